"""`gramlight beam`: the hypotheses of a search, or of an n-best list."""

import math
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from statistics import fmean
from typing import Any, NamedTuple

import click

from gramlight.cli.models import fetch_if_absent
from gramlight.cli.output import json_option, print_json, print_notes, print_table
from gramlight.cli.writing import check_is_no_input, overwrite_option
from gramlight.process.tuning import paint_without_display
from gramlight_core.formats import nbest
from gramlight_core.formats.loading import load
from gramlight_core.messages import InputError, Message
from gramlight_core.metrics.settings import TOKENIZE_CHOICES, Settings
from gramlight_core.scoring.edit_search import (
    EDIT_METRICS,
    MOST_EDITS,
    USUAL_EDITS,
    EditSearch,
    lanes_of_edits,
    search_edits,
)
from gramlight_core.scoring.exploration import (
    GivenTexts,
    Mix,
    explore,
    lanes_of_list,
    lanes_of_search,
)
from gramlight_core.scoring.notes import resolve_tokenizer
from gramlight_core.scoring.translating import ModelSearch, best_combinations, counterparts_of
from gramlight_core.search.beam import SearchSettings, Strategy
from gramlight_core.search.explanations import fault_of
from gramlight_core.search.lanes import Lanes
from gramlight_core.search.mbr import rerank
from gramlight_core.search.trace import Hypothesis, Trace, trace_of_list
from gramlight_core.search.words import words_of
from gramlight_core.text.limits import check_length

_PICTURE_KINDS = (".svg", ".png")
_Described = dict[str, Any]


class _Found(NamedTuple):
    result: _Described  # as the JSON has it
    lanes: list[Lanes]  # for each sentence that was searched


@click.command()
@click.option("--output", "outputs", multiple=True, metavar="TEXT", help="Repeat it for each one.")
@click.option("--reference", "references", multiple=True, metavar="TEXT", help="Gets a lane.")
@click.option(
    "--edits",
    type=click.IntRange(1, MOST_EDITS),
    help=f"With one output and a reference: how many phrases to take. [default: {USUAL_EDITS}]",
)
@click.option("--metric", type=click.Choice(EDIT_METRICS), help="What the edits raise.")
@click.option(
    "--model", metavar="NAME|FOLDER", help="A hub name, downloaded if need be, or a folder."
)
@click.option("--source", metavar="TEXT", help="What the model translates or continues.")
@click.option("--from", "source_language", default="", metavar="CODE")
@click.option("--to", "target_language", default="", metavar="CODE")
@click.option("--prompt", default="", metavar="TEXT", help="What a chat model is told first.")
@click.option("--8-bit", "eight_bit", is_flag=True, help="Faster, and slightly different.")
@click.option("--nbest", "nbest_file", type=click.Path(path_type=Path), metavar="FILE")
@click.option("--segment", default=1, show_default=True, help="Which list of the n-best file.")
@click.option("--search", "strategy", type=click.Choice([*map(str, Strategy)]), default="beam")
@click.option("--width", default=5, show_default=True)
@click.option("--length-penalty", default=1.0, show_default=True)
@click.option("--max-length", type=int, help="In tokens, the end included.")
@click.option("--mbr", is_flag=True, help="Rerank by minimum Bayes risk: expected chrF.")
@click.option("--tokenize", type=click.Choice(TOKENIZE_CHOICES), default="auto")
@click.option(
    "-o", "picture", type=click.Path(path_type=Path), help="Draw the lanes, as .svg or .png."
)
@overwrite_option
@json_option
def beam(
    outputs: Sequence[str],
    references: tuple[str, ...],
    edits: int | None,
    metric: str | None,
    model: str | None,
    source: str | None,
    source_language: str,
    target_language: str,
    prompt: str,
    eight_bit: bool,
    nbest_file: Path | None,
    segment: int,
    strategy: str,
    tokenize: str,
    picture: Path | None,
    overwrite: bool,
    as_json: bool,
    **limits: Any,
) -> None:
    """Search a neural model or the mix of several outputs, or show an n-best list.

    With one output and a reference, search the few edits that raise its score most.
    A mix's probabilities are the outputs' agreement, not any system's confidence.
    """
    if sum(map(bool, (outputs, model, nbest_file))) != 1 or bool(model) != bool(source):
        raise click.UsageError("Give --output, or --model with --source, or --nbest.")
    is_edits = len(outputs) == 1 and bool(references)
    if (edits or metric) and not is_edits:
        raise click.UsageError("--edits and --metric need one --output and a --reference.")
    if is_edits and not (outputs[0].strip() and references[0].strip()):
        raise InputError("The output or the reference is empty, so there is nothing to edit.")
    if is_edits and limits["mbr"]:
        raise click.UsageError("Edits are ranked by their score, so --mbr does not apply.")
    if picture and picture.suffix.lower() not in _PICTURE_KINDS:
        raise InputError("{file} must end in .svg or .png.", file=picture)
    if picture and not overwrite:
        check_is_no_input(picture, [nbest_file])
    settings = SearchSettings(strategy=Strategy(strategy), **limits)
    given = _given(source or "", outputs, references, tokenize)
    if nbest_file:
        found = _listed(nbest_file, segment, settings.mbr, given)
    elif model and source:
        fetch_if_absent(model)
        subject = ModelSearch(source, model, source_language, target_language, eight_bit, prompt)
        found = _translated(subject, settings, given)
    elif is_edits:
        texts = outputs[0], references[0], references
        wanted = metric or EDIT_METRICS[0], edits or USUAL_EDITS
        found = _edited(EditSearch(*texts, given.settings, *wanted), settings)
    else:
        *_, mixed = explore(Mix(tuple(outputs), given.settings), settings)
        found = _Found(_described(mixed.trace, outputs[0]), [lanes_of_search(mixed, given)])
    if picture:
        _draw(found.lanes, picture)
    if as_json:
        print_json(found.result)
    else:
        _print_hypotheses(found.result["hypotheses"], 1 if is_edits else 3)


def _given(
    source: str, outputs: Sequence[str], references: tuple[str, ...], tokenize: str
) -> GivenTexts:
    for template, texts in (("Output {number}", outputs), ("Reference {number}", references)):
        for number, text in enumerate(texts, 1):
            check_length(len(text), Message(template, number=number))
    settings, notes = resolve_tokenizer(Settings(tokenize=tokenize), [references or outputs])
    print_notes(notes if outputs else ())
    return GivenTexts(source, "", references[0] if references else "", references, settings)


def _listed(file: Path, segment: int, mbr: bool, given: GivenTexts) -> _Found:
    lists = nbest.parse(load(file)).in_order()
    if not 1 <= segment <= len(lists):
        raise InputError("{file} has segments 1 to {count:,}.", file=file, count=len(lists))
    if len(lists) > 1:
        print_notes([f"Segment {segment} of {len(lists):,}. Choose another with --segment."])
    as_given = trace_of_list(lists[segment - 1])
    natural = trace_of_list([each.with_natural_tokens() for each in lists[segment - 1]])
    if mbr:
        as_given, natural = rerank(as_given), rerank(natural)
    return _Found(_described(as_given, ""), [lanes_of_list(natural, file.name, given)])


def _translated(subject: ModelSearch, settings: SearchSettings, given: GivenTexts) -> _Found:
    if subject.eight_bit:
        print_notes(["In 8 bits, so only close to the model itself."])
    if instruction := subject.instruction_given():
        print_notes([f"The prompt is: {instruction}"])
    elif subject.instruction:
        raise InputError("{name} is no chat model, so it takes no prompt.", name=subject.name)
    parts = subject.parts()
    sources = [subject.source[slice(*span)] for span, _ in parts]
    references = counterparts_of(sources, given.reference, subject.target_language)
    traces, lanes = [], []
    for (_, part), source, reference in zip(parts, sources, references, strict=True):
        *_, searched = explore(part, settings)
        traces.append(searched.trace)
        own = (
            given
            if len(parts) == 1
            else given.of_sentence(source, "", reference.of(given.reference))
        )
        lanes.append(lanes_of_search(searched, own))
    sentences = [_described(trace, source) for trace, source in zip(traces, sources, strict=True)]
    if len(parts) == 1:
        return _Found(sentences[0], lanes)
    print_notes([f"The model takes one sentence at a time, and there are {len(parts)}."])
    hypotheses = []
    for ranks in best_combinations(traces):
        chosen = [each["hypotheses"][rank] for each, rank in zip(sentences, ranks, strict=True)]
        whole: _Described = {"text": subject.joined([each["text"] for each in chosen])}
        whole["logprob"] = math.fsum(each["logprob"] for each in chosen)
        for key in ("score", "expected_chrf"):
            if all(key in each for each in chosen):
                whole[key] = fmean(each[key] for each in chosen)
        for key in ("tokens", "words"):
            whole[key] = [entry for each in chosen for entry in each[key]]
        hypotheses.append(whole)
    named = [{"source": source, **each} for source, each in zip(sources, sentences, strict=True)]
    result = {"hypotheses": hypotheses, "sentences": named}
    return _Found(result, lanes)


def _edited(subject: EditSearch, settings: SearchSettings) -> _Found:
    *_, found = search_edits(subject, settings)
    assert found
    lanes = lanes_of_edits(found)
    print_notes([lanes.headline, *lanes.remarks, lanes.about])

    def edits(hypothesis: Hypothesis) -> list[_Described]:
        tokens = found.edits_of(found.ranked, hypothesis)
        return [
            {"old": subject.candidate[slice(*span)].strip(), "new": text.strip(), "gain": gain}
            for (span, text), gain in zip(
                (found.model.edits[token - 1] for token in tokens), found.gains(tokens), strict=True
            )
        ]

    hypotheses = [
        _hypothesis(replace(each, path=()), found.ranked) | {"edits": edits(each)}
        for each in found.ranked.hypotheses
    ]
    result = {"hypotheses": hypotheses, "metric": subject.metric, "before": found.model.score(())}
    return _Found(result, [lanes])


def _described(trace: Trace, source: str) -> _Described:
    print_notes(
        f"Hypothesis {rank} {fault}."
        for rank, each in enumerate(trace.hypotheses[:10], 1)
        if (fault := fault_of(each, source))
    )
    return {"hypotheses": [_hypothesis(each, trace) for each in trace.hypotheses]}


def _hypothesis(hypothesis: Hypothesis, trace: Trace) -> _Described:
    text, expected = hypothesis.text, hypothesis.expected_chrf
    nodes = [trace.nodes[n] for n in hypothesis.path]
    return {
        "text": text,
        "logprob": hypothesis.logprob,
        "score": hypothesis.score,
        **({} if expected is None else {"expected_chrf": expected}),
        "tokens": [{"text": node.text, "logprob": node.token_logprob} for node in nodes],
        "words": [
            {"text": text[word.start : word.end] or nodes[-1].text, "logprob": word.logprob}
            for word in words_of(text, nodes)
            if word.tokens or (word.logprob is not None and word.start < word.end)
        ],
    }


def _print_hypotheses(hypotheses: Sequence[_Described], digits: int) -> None:
    columns = {
        "expected_chrf": ("Expected chrF", 1),
        "score": ("Score", digits),
        "logprob": ("Log-prob", 3),
    }
    shown = {
        key: column
        for key, column in columns.items()
        if any(each.get(key) is not None for each in hypotheses)
    }
    rows = (
        [
            *(
                "" if each.get(key) is None else f"{each[key]:.{n}f}"
                for key, (_, n) in shown.items()
            ),
            each["text"],
        ]
        for each in hypotheses
    )
    headings = [*(heading for heading, _ in shown.values()), "Hypothesis"]
    print_table(headings, rows, text_columns=[len(shown)])


def _draw(lanes: Sequence[Lanes], path: Path) -> None:
    paint_without_display()
    from PySide6.QtGui import QGuiApplication

    from gramlight.compare.search.lanes.picture import picture_of
    from gramlight.ui.theme import LIGHT

    _application = QGuiApplication.instance() or QGuiApplication(["gramlight"])
    picture_of(lanes, QGuiApplication.font(), LIGHT).write(path)
