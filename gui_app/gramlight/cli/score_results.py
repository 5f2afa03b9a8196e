"""What `gramlight score` prints."""

from collections.abc import Sequence
from typing import Any

import click
import numpy as np

from gramlight.cli.output import print_table, printable
from gramlight_core.analysis.resampling import Estimates, PairedTest, estimate_ci_and_p
from gramlight_core.analysis.tables import figure
from gramlight_core.analysis.totals import coverage_notes
from gramlight_core.analysis.typography import typography_notes
from gramlight_core.analysis.units import documents_of, too_few_notes
from gramlight_core.messages import Message
from gramlight_core.metrics.scale import Scale
from gramlight_core.metrics.working import format_score
from gramlight_core.scoring.table import ScoreTable

System = dict[str, Any]  # one entry of "systems" in the JSON
_MOST_SYSTEM_COLUMNS = 4  # more systems get a row each
_BORDERLINE = (
    "{name}'s difference in {metric} is borderline: its p and its interval disagree. "
    "--paired randomization settles it."
)


def corpus_results(
    table: ScoreTable, keys: Sequence[str], is_one_sentence: bool
) -> tuple[list[System], list[Message]]:
    totals, systems = table.totals(keys, table.job.systems), []
    for system in table.job.systems:
        by_key = {key: totals[key, system] for key in keys}
        scores = {name: value for total in by_key.values() for name, value in total.values.items()}
        systems.append(
            {
                "name": table.job.columns[system].name,
                "scores": segment_scores(table, keys, system, 0) if is_one_sentence else scores,
                "signatures": {
                    key: total.segment_signature if is_one_sentence else total.signature
                    for key, total in by_key.items()
                },
            }
        )
    return systems, coverage_notes(table, totals)


def segment_scores(
    table: ScoreTable, keys: Sequence[str], system: int, segment: int
) -> dict[str, float | None]:
    scores: dict[str, float | None] = {}
    for key in keys:
        scores |= table.reported(key, system, segment) or dict.fromkeys(
            table.scale(key).reported_keys
        )
    return scores


def add_estimates(
    systems: Sequence[System],
    table: ScoreTable,
    keys: Sequence[str],
    test: PairedTest,
    by_document: bool,
) -> tuple[Estimates, list[Message]]:
    every = table.measures(keys, np.arange(len(table.job))).values()
    measures = [each for each in every if not each.pending]
    pairs = [(place, 0) for place in range(1, len(systems))]
    documents = documents_of(table.job, is_required=by_document)
    found = estimate_ci_and_p(measures, pairs, test, documents, by_document)
    notes = []
    for place, system in enumerate(systems):
        differences = {key: found.difference(key, place, 0) for key in keys}
        system["intervals"] = {key: found.intervals.get((key, place)) for key in keys}
        system["p_values"] = {key: each and each.p for key, each in differences.items()}
        if place:
            system["difference_intervals"] = {
                key: each and each.interval for key, each in differences.items()
            }
            notes += [
                Message(_BORDERLINE, name=system["name"], metric=table.scale(key).name)
                for key, each in differences.items()
                if each and each.is_borderline
            ]
        system["signatures"] = {
            key: f"{text}|{found.resamplings.get(key, test).signature()}"
            for key, text in system["signatures"].items()
        }
    if len(systems) == 1:
        notes.append(Message("With one candidate, there is nothing to test it against."))
    return found, notes + too_few_notes(measures, found, documents)


def notes_on_leads(
    systems: Sequence[System],
    table: ScoreTable,
    keys: Sequence[str],
    test: PairedTest,
    by_document: bool,
) -> list[Message]:
    """Where typography explains a difference from the first system, or between the best two."""
    key = next((each for each in ("chrf", *keys) if each in {*keys} & {*table.lexical.scales}), "")
    if not key or len(systems) < 2:
        return []
    merits = [table.scale(key).sign * (each["scores"][key] or 0) for each in systems]
    best = sorted(range(len(systems)), key=lambda place: -merits[place])[:2]
    pairs = [*((0, place) for place in range(1, len(systems))), (min(best), max(best))]
    names, segments = [each["name"] for each in systems], np.arange(len(table.job))
    return [
        note.text
        for pair in dict.fromkeys(pairs)
        for notes in typography_notes(table, segments, *pair, key, test, by_document, names)
        for note in notes
    ]


def print_tables(systems: Sequence[System], scales: Sequence[Scale]) -> None:
    for system in systems:
        if "segments" in system:
            print_table(
                [system["name"], *(str(scale.name) for scale in scales)],
                (
                    [str(number), *(format_score(scores[s.key], s.digits) for s in scales)]
                    for number, scores in enumerate(system["segments"], 1)
                ),
            )
            click.echo()
    grid: list[Sequence[str]] = [["", *(system["name"] for system in systems)]]
    grid += [[str(scale.name), *(_cell(system, scale) for system in systems)] for scale in scales]
    if any("difference_intervals" in system for system in systems):
        grid += [[f"{s.name} difference", *(_difference(n, s) for n in systems)] for s in scales]
    headings, *rows = zip(*grid, strict=True) if len(systems) > _MOST_SYSTEM_COLUMNS else grid
    print_table(headings, rows)
    click.echo()
    for scale in scales:
        click.echo(printable(f"{scale.name!s:14} {systems[0]['signatures'][scale.key]}"))


def _cell(system: System, scale: Scale) -> str:
    text = format_score(system["scores"][scale.key], scale.digits)
    if interval := system.get("intervals", {}).get(scale.key):
        text += f" ({'–'.join(format_score(end, scale.digits) for end in interval)})"
    if p := system.get("p_values", {}).get(scale.key):
        text += f" p={p:.4f}"
    return text


def _difference(system: System, scale: Scale) -> str:
    """The interval of the system's score less the first one's."""
    interval = system.get("difference_intervals", {}).get(scale.key) or ()
    return " to ".join(figure(end, scale.digits, signed=True) for end in interval)
