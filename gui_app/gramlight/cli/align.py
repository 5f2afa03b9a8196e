"""`gramlight align`: which sentences or words of two texts belong together."""

from collections.abc import Sequence
from pathlib import Path

import click

from gramlight.cli.models import fetch_if_absent
from gramlight.cli.output import json_option, print_json, print_notes, print_table, with_progress
from gramlight_core.alignment.sentences import Sentences, align_sentences
from gramlight_core.formats.loading import load
from gramlight_core.formats.reading import read_lines, read_table
from gramlight_core.importing.aligned.aligning import (
    as_paragraphs,
    can_be_aligned,
    documents_of,
    finished,
    with_meanings,
)
from gramlight_core.importing.joining.rows import Part
from gramlight_core.job.columns import Role
from gramlight_core.meaning.comparison import link_words
from gramlight_core.meaning.location import MODEL
from gramlight_core.meaning.result import LONGEST_SOURCE, MeaningInput
from gramlight_core.messages import InputError


@click.command()
@click.argument("source", type=click.Path(path_type=Path))
@click.argument("target", type=click.Path(path_type=Path))
@click.option("--meaning", is_flag=True, help="Use the meaning model, and download it if need be.")
@click.option("--sentences-as-given", is_flag=True, help="Each line is one sentence.")
@click.option("--words", is_flag=True, help="Link the words, line by line, by the meaning model.")
@json_option
def align(
    source: Path, target: Path, meaning: bool, sentences_as_given: bool, words: bool, as_json: bool
) -> None:
    """Align the sentences, or the words, of a text and its translation."""
    if words:
        _link_words(source, target, as_json)
        return
    texts = _sentences([source, target], sentences_as_given)
    if meaning:
        fetch_if_absent(MODEL)
        texts = finished(with_meanings(texts, {}))
    groups = align_sentences(*texts)
    if as_json:
        found = [{"source": [*s], "target": [*t], "doubtful": doubt} for s, t, doubt in groups]
        sentences = {"source": texts[0].texts, "target": texts[1].texts}
        print_json({"groups": found, "sentences": sentences})
        return
    rows = (
        [
            "?" if each.is_doubtful else "",
            _joined(texts[0], each.source),
            _joined(texts[1], each.target),
        ]
        for each in groups
    )
    print_table(["", "Source", "Target"], rows, text_columns=range(3))


def _joined(sentences: Sentences, group: range) -> str:
    return " ".join(sentences.texts[group.start : group.stop])


def _sentences(paths: Sequence[Path], as_given: bool) -> list[Sentences]:
    uploads = [load(path) for path in paths]
    parts = [Part(each, read_table(each), [Role.SYSTEM]) for each in uploads]
    for part in parts:
        if not can_be_aligned([part]):
            template = "{file} is read as {format}. Only text and Word's paragraphs can be aligned."
            raise InputError(template, file=part.table.name, format=part.table.format)
    if as_given:
        return [Sentences(part.texts(0)) for part in parts]
    return [each.sentences for each in documents_of([*map(as_paragraphs, parts)])]


def _link_words(source: Path, target: Path, as_json: bool) -> None:
    sources, targets = read_lines(source), read_lines(target)
    if len(sources) != len(targets):
        template = "--words goes line by line, but {source} has {ours:,} and {target} {theirs:,}."
        counts = {"ours": len(sources), "theirs": len(targets)}
        raise InputError(template, source=source, target=target, **counts)
    fetch_if_absent(MODEL)
    pairs, lines = list(zip(sources, targets, strict=True)), []
    for pair in with_progress(pairs, len(pairs), "Linking"):
        links = link_words(MeaningInput(*pair))
        lines.append(list(zip(links.source.tolist(), links.output.tolist(), strict=True)))
    print_notes(
        f"Line {number:,} has over {LONGEST_SOURCE:,} characters, and is not linked."
        for number, text in enumerate(sources, 1)
        if len(text) > LONGEST_SOURCE
    )
    if as_json:
        print_json({"lines": lines})
        return
    rows = (
        [str(number), *(text[start:end] for text, (start, end) in zip(pair, link, strict=True))]
        for number, (pair, links) in enumerate(zip(pairs, lines, strict=True), 1)
        for link in links
    )
    print_table(["Line", "Source", "Target"], rows, text_columns=(1, 2))
