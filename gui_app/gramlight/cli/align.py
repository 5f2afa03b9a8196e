"""`gramlight align`: which sentences or words of two texts belong together."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import click

from gramlight.cli.models import fetch_if_absent
from gramlight.cli.output import json_option, print_json, print_notes, print_table, with_progress
from gramlight_core.alignment.sentences import Sentences, align_sentences
from gramlight_core.formats.loading import load
from gramlight_core.formats.reading import read_lines
from gramlight_core.importing.aligned.aligning import (
    MeaningCache,
    SplitDocument,
    as_paragraphs,
    can_be_aligned,
    finished,
    pairing,
    with_meanings,
)
from gramlight_core.importing.assembling import guessed_parts
from gramlight_core.importing.joining.rows import Part
from gramlight_core.meaning.comparison import link_words
from gramlight_core.meaning.location import MODEL, find_meaning_model
from gramlight_core.meaning.result import LONGEST_SOURCE, MeaningInput
from gramlight_core.messages import InputError


class _Row(NamedTuple):
    sentences: list[Sequence[str]]  # of the source and of the target
    is_doubtful: bool


@click.command()
@click.argument("source", type=click.Path(path_type=Path))
@click.argument("target", type=click.Path(path_type=Path))
@click.option("--meaning", is_flag=True, help="Download the meaning model if it is not here yet.")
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
    parts = guessed_parts([load(source), load(target)])
    for part in parts:
        if not can_be_aligned([part]):
            template = "{file} is read as {format}. Only text and Word's paragraphs can be aligned."
            raise InputError(template, file=part.table.name, format=part.table.format)
    if meaning:
        fetch_if_absent(MODEL)
    cache = MeaningCache() if find_meaning_model() else None
    rows = (_rows_of_lines if sentences_as_given else _rows_of_documents)(parts, cache)
    if as_json:
        print_json(_numbered(rows))
        return
    cells = (["?" if row.is_doubtful else "", *map(" ".join, row.sentences)] for row in rows)
    print_table(["", "Source", "Target"], cells, text_columns=range(3))


def _rows_of_documents(parts: Sequence[Part], cache: MeaningCache | None) -> list[_Row]:
    """The rows that `check` and the window get for these files."""
    documents, groups, _ = finished(pairing([*map(as_paragraphs, parts)], None, cache))
    return [
        _Row([*map(SplitDocument.texts_in, documents, group.sentences)], group.is_doubtful)
        for group in groups
    ]


def _rows_of_lines(parts: Sequence[Part], cache: MeaningCache | None) -> list[_Row]:
    texts = [Sentences(part.texts(0)) for part in parts]
    source, target = texts if cache is None else finished(with_meanings(texts, cache))
    return [
        _Row([[source.texts[n] for n in ours], [target.texts[n] for n in theirs]], is_doubtful)
        for ours, theirs, is_doubtful in align_sentences(source, target)
    ]


def _numbered(rows: Sequence[_Row]) -> dict[str, object]:
    sentences: dict[str, list[str]] = {"source": [], "target": []}
    groups = []
    for row in rows:
        group: dict[str, object] = {}
        for (side, so_far), texts in zip(sentences.items(), row.sentences, strict=True):
            group[side] = [*range(len(so_far), len(so_far) + len(texts))]
            so_far += texts
        groups.append(group | {"doubtful": row.is_doubtful})
    return {"groups": groups, "sentences": sentences}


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
