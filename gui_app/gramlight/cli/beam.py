"""`gramlight beam`: the hypotheses of a search, or of an n-best list."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from gramlight.cli.models import fetch_if_absent
from gramlight.cli.output import json_option, print_json, print_notes, print_table
from gramlight_core.formats import nbest
from gramlight_core.formats.loading import load
from gramlight_core.messages import InputError, Message
from gramlight_core.metrics.settings import TOKENIZE_CHOICES, Settings
from gramlight_core.models.recombiner import Recombiner
from gramlight_core.scoring.exploration import ModelSearch
from gramlight_core.scoring.notes import resolve_tokenizer
from gramlight_core.search.beam import SearchSettings, Strategy, search
from gramlight_core.search.mbr import rerank
from gramlight_core.search.trace import Trace, trace_of_list
from gramlight_core.text.limits import check_length
from gramlight_core.text.tokenizing.tokenizers import Words


@click.command()
@click.option("--output", "outputs", multiple=True, metavar="TEXT", help="Repeat it for each one.")
@click.option(
    "--model", metavar="NAME|FOLDER", help="A hub name, downloaded if need be, or a folder."
)
@click.option("--source", metavar="TEXT", help="What the model translates or continues.")
@click.option("--from", "source_language", default="", metavar="CODE")
@click.option("--to", "target_language", default="", metavar="CODE")
@click.option("--8-bit", "eight_bit", is_flag=True, help="Faster, and slightly different.")
@click.option("--nbest", "nbest_file", type=click.Path(path_type=Path), metavar="FILE")
@click.option("--segment", default=1, show_default=True, help="Which list of the n-best file.")
@click.option("--search", "strategy", type=click.Choice([*map(str, Strategy)]), default="beam")
@click.option("--width", default=5, show_default=True)
@click.option("--length-penalty", default=1.0, show_default=True)
@click.option("--max-length", type=int, help="In tokens, the end included.")
@click.option("--mbr", is_flag=True, help="Rerank by minimum Bayes risk: expected chrF.")
@click.option("--tokenize", type=click.Choice(TOKENIZE_CHOICES), default="auto")
@json_option
def beam(
    outputs: Sequence[str],
    model: str | None,
    source: str | None,
    source_language: str,
    target_language: str,
    eight_bit: bool,
    nbest_file: Path | None,
    segment: int,
    strategy: str,
    tokenize: str,
    as_json: bool,
    **limits: Any,
) -> None:
    """Search a neural model or the mix of several outputs, or show an n-best list.

    A mix's probabilities are the outputs' agreement, not any system's confidence.
    """
    if sum(map(bool, (outputs, model, nbest_file))) != 1 or bool(model) != bool(source):
        raise click.UsageError("Give --output, or --model with --source, or --nbest.")
    settings = SearchSettings(strategy=Strategy(strategy), **limits)
    if nbest_file:
        trace = _listed(nbest_file, segment)
        trace = rerank(trace) if settings.mbr else trace
    elif model and source:
        fetch_if_absent(model)
        if eight_bit:
            print_notes(["In 8 bits, so only close to the model itself."])
        steps = ModelSearch(source, model, source_language, target_language, eight_bit).model(
            settings.max_length
        )
        trace = search(steps, settings)
    else:
        trace = search(_mix(outputs, tokenize), settings)
    if as_json:
        print_json({"hypotheses": _described(trace)})
    else:
        _print_hypotheses(trace, settings.mbr)


def _print_hypotheses(trace: Trace, is_reranked: bool) -> None:
    def figure(value: float | None, digits: int = 3) -> str:
        return "" if value is None else f"{value:.{digits}f}"

    skipped = 0 if is_reranked else 1
    headings = ["Expected chrF", "Score", "Log-prob", "Hypothesis"][skipped:]
    rows = (
        [figure(each.expected_chrf, 1), figure(each.score), figure(each.logprob), each.text]
        for each in trace.hypotheses
    )
    print_table(headings, (row[skipped:] for row in rows), text_columns=[len(headings) - 1])


def _mix(outputs: Sequence[str], tokenize: str) -> Recombiner:
    for number, output in enumerate(outputs, 1):
        check_length(len(output), Message("Output {number}", number=number))
    settings, notes = resolve_tokenizer(Settings(tokenize=tokenize), [outputs])
    print_notes(notes)
    return Recombiner(outputs, Words(settings.tokenize))


def _listed(file: Path, segment: int) -> Trace:
    lists = nbest.parse(load(file)).in_order()
    if not 1 <= segment <= len(lists):
        raise InputError("{file} has segments 1 to {count:,}.", file=file, count=len(lists))
    if len(lists) > 1:
        print_notes([f"Segment {segment} of {len(lists):,}. Choose another with --segment."])
    return trace_of_list(lists[segment - 1])


def _described(trace: Trace) -> list[dict[str, object]]:
    return [
        {
            "text": each.text,
            "logprob": each.logprob,
            "score": each.score,
            **({} if each.expected_chrf is None else {"expected_chrf": each.expected_chrf}),
            "tokens": [
                {"text": trace.nodes[node].text, "logprob": trace.nodes[node].token_logprob}
                for node in each.path
            ],
        }
        for each in trace.hypotheses
    ]
