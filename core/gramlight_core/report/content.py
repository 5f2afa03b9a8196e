"""What the report says, as blocks that are never split between pages if that can be helped."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from math import ceil
from typing import NamedTuple

import numpy as np

from gramlight_core.analysis.charts import Chart, IntervalChart
from gramlight_core.analysis.comparison import ComparisonResult, compare_systems
from gramlight_core.analysis.raters import study_notes
from gramlight_core.analysis.request import ComparisonRequest
from gramlight_core.analysis.sample import Sample
from gramlight_core.analysis.tables import ResultTable, Wording, figure, with_arrow
from gramlight_core.importing.roles.label_columns import labels_of
from gramlight_core.messages import Message
from gramlight_core.rating.results import Grouping, tallies
from gramlight_core.rating.scheme import scheme_of
from gramlight_core.report.decision import Decision, breakdown, decisions
from gramlight_core.report.examples import Loss, SegmentExample, extremes
from gramlight_core.report.tables import (
    choices_table,
    findings_table,
    study_design,
)
from gramlight_core.scoring.human_scores import HUMAN
from gramlight_core.scoring.table import ScoreTable
from gramlight_core.version import __version__

_MOST_COLUMNS = 6  # of systems side by side
_MOST_MEASURES = 3
_MOST_REMARKS = 10
_MOST_LOSSES = 3
_MOST_ROWS = 30  # in a chart of intervals
_MOST_DOCUMENTS = 15  # that get a chart
# These scores explain a segment in the window, but nobody ranks systems by them.
_FOR_TEACHING = ("precision", "recall", "f1", "accuracy")
_FEWEST_TO_PLOT = 10  # segments
_FILE_COUNT = re.compile(r" \+\d+$")  # ends the title of a job that is named after one of its files


class Tile(NamedTuple):
    """A large figure, with its name above and its yardstick below."""

    label: Wording
    value: Wording
    remark: Wording = ""
    style: str = ""


@dataclass(frozen=True)
class Block:
    """A block's parts are shown in the order of these fields."""

    title: Wording = ""
    section: Wording = ""
    heading: Wording = ""
    lead: Wording = ""
    tiles: Sequence[Tile] = ()
    statements: Sequence[Wording] = ()
    warnings: Sequence[Wording] = ()
    quotation: str = ""
    legend: str = ""  # which legend explains the highlights
    table: ResultTable | None = None
    has_total: bool = False  # in the table's last row
    example: SegmentExample | None = None
    losses: Sequence[Loss] = ()
    notes: Sequence[Wording] = ()
    signatures: Sequence[tuple[Wording, str]] = ()
    chart: Chart | IntervalChart | None = None


def report_blocks(scores: ScoreTable, request: ComparisonRequest) -> Iterator[Block]:
    job = scores.job
    segments = np.arange(len(job)) if request.segments is None else request.segments
    sample = Sample.of(scores, segments, labels_of(job))
    *_, decision = decisions(scores, sample, request)
    found = compare_systems(sample, request)
    scope = (
        "Segments: {count:,}"
        if len(segments) == len(job)
        else "Segments: {count:,}, filtered from {total:,}"
    )
    baseline = Message(" · Baseline: {name}", name=decision.names[decision.baseline])
    facts = Message(
        "{scope} · Systems: {systems}{baseline} · References: {references} · {day}",
        scope=Message(scope, count=len(segments), total=len(job)),
        systems=len(job.systems),
        baseline=baseline if decision.is_paired else "",
        references=len(job.references),
        day=date.today().isoformat(),
    )
    title = "" if _FILE_COUNT.search(job.title) else job.title
    yield Block(title=title or Message("Systems compared"), notes=[facts])
    yield from _first_page(decision, _filter_warnings(len(segments), len(job)))
    columns_per_measure = 2 if len(job.systems) > 1 else 1  # the score, and its p
    tested = _split_table(found.tables["verdict"], _MOST_MEASURES * columns_per_measure, step=2)
    yield from _in_section(Message("Scores"), tested)
    if 2 < len(job.systems) <= _MOST_COLUMNS:
        yield Block(heading=Message("Every pair"), table=found.tables["pairs"])
    elif len(job.systems) > _MOST_COLUMNS:
        yield _groups(found)
    yield from _in_section(
        Message("Where the differences are"), _breakdowns(sample, found, decision)
    )
    findings = findings_table(job, sample, found.ranking)
    yield from _in_section(Message("Automatic checks"), _split_table(findings))
    yield from _in_section(Message("Errors that raters marked"), _errors(scores, sample, found))
    if notes := study_notes(job):
        yield Block(section=Message("The raters"), statements=[*study_design(job), *notes])
        if instructions := scheme_of(job).instructions.strip():
            yield Block(heading=Message("Their instructions"), quotation=instructions)
        ranked = [job.systems[n] for n in found.ranking]
        if choices := choices_table(job, ranked, set(segments.tolist())):
            yield Block(heading=Message("Their choices"), table=choices)
    if found.correlated:
        yield Block(section=Message("Which metric to trust"), table=found.tables["trust"])
    yield from _examples(scores, sample, found)
    further = [key for key in sample.measures if key not in (*found.signatures, *_FOR_TEACHING)]
    if further:
        table = _further_scores(sample, found, further)
        yield from _in_section(Message("Further scores"), _split_table(table))
    signatures = [
        (each.scale.name, found.signatures.get(key, each.signature))
        for key, each in sample.measures.items()
        if key in (*found.signatures, *further, *found.correlated)
    ]
    made = Message("Made with Gramlight {version}.", version=__version__)
    yield Block(section=Message("Method"), notes=[*decision.method, made], signatures=signatures)


def _first_page(decision: Decision, warnings: Sequence[Message]) -> Iterator[Block]:
    yield Block(lead=decision.sentence, warnings=warnings)
    yield _chart_block(decision.systems)
    if remarks := decision.remarks[:_MOST_REMARKS]:
        yield Block(
            heading=Message("Worth knowing"),
            statements=[each.text for each in remarks],
        )
    yield from map(_chart_block, decision.breakdowns or ())
    if decision.losses:
        yield Block(heading=decision.losses_title, losses=decision.losses[:_MOST_LOSSES])


def _chart_block(chart: IntervalChart) -> Block:
    if len(chart.rows) <= _MOST_ROWS:
        return Block(heading=chart.title, chart=chart)
    template = "{title} (the first {count} of {total:,})"
    heading = Message(template, title=chart.title, count=_MOST_ROWS, total=len(chart.rows))
    return Block(heading=heading, chart=replace(chart, rows=chart.rows[:_MOST_ROWS]))


def _in_section(section: Message, blocks: Iterator[Block]) -> Iterator[Block]:
    for place, block in enumerate(blocks):
        yield block if place else replace(block, section=section)


def _split_table(table: ResultTable, most: int = _MOST_COLUMNS, step: int = 1) -> Iterator[Block]:
    """Cuts a wide table into even ones of up to `most` columns, in multiples of `step`."""
    figures = len(table.headings) - 1
    slices = ceil(figures / most)
    width = ceil(figures / slices / step) * step
    for start in range(1, figures + 1, width):
        headings, *rows = (
            [row[0], *row[start : start + width]] for row in (table.headings, *table.rows)
        )
        yield Block(
            table=ResultTable(headings, rows, table.caption if start + width > figures else "")
        )


def _further_scores(sample: Sample, found: ComparisonResult, keys: Sequence[str]) -> ResultTable:
    measures = [sample.measures[key] for key in keys]
    headings = [Message("System"), *(with_arrow(each.scale) for each in measures)]
    rows = [
        [sample.names[n], *(figure(each.total(n), each.scale.digits) for each in measures)]
        for n in found.ranking
    ]
    return ResultTable(headings, rows)


def _groups(found: ComparisonResult) -> Block:
    """Takes the place of the table of every pair, where that would be too wide for a page."""
    groups: dict[str, list[str]] = {}
    for name, letters, *_ in found.tables["pairs"].rows:
        for letter in str(letters).split():
            groups.setdefault(letter, []).append(str(name))
    note = Message(
        "By {metric}, the best first, with Holm's correction for the number of pairs.",
        metric=found.metrics[found.key],
    )
    return Block(
        heading=Message("Groups that cannot be told apart"),
        statements=[f"{n}. {', '.join(names)}" for n, names in enumerate(groups.values(), 1)],
        notes=[note],
    )


def _filter_warnings(count: int, total: int) -> list[Message]:
    template = "This covers only the {count:,} of {total:,} segments that a filter let through."
    return [Message(template, count=count, total=total)] if count < total else []


def _breakdowns(sample: Sample, found: ComparisonResult, decision: Decision) -> Iterator[Block]:
    """Only what can be read on paper: a dot for each of many documents needs a click."""
    if 1 < len(set(sample.documents)) <= _MOST_DOCUMENTS and (
        chart := breakdown(sample, decision, Message("document"), sample.documents)
    ):
        yield _chart_block(chart)
    keys = ["series"] if "series" in found.charts else []
    if len(sample.segments) >= _FEWEST_TO_PLOT:
        if len(found.charts["length"].labels) > 1:
            keys.append("length")
        keys.append("duel" if "duel" in found.charts else "distribution")
    yield from (Block(heading=found.charts[key].title, chart=found.charts[key]) for key in keys)


def _errors(scores: ScoreTable, sample: Sample, found: ComparisonResult) -> Iterator[Block]:
    job, among = scores.job, set(sample.segments.tolist())
    systems = [n for n in found.ranking if HUMAN in found.scored and len(found.scored[HUMAN][n])]
    spellings: dict[str, str] = {}
    rates: dict[str, dict[int, float]] = {}
    for system in systems:
        for tally in tallies(job, scheme_of(job), Grouping.CATEGORY, job.systems[system], among):
            name = spellings.setdefault(tally.name.casefold(), tally.name)
            rates.setdefault(name, {})[system] = tally.errors_per_thousand or 0
    if rates:
        rows = [
            [name, *(figure(rates[name].get(system, 0)) for system in systems)]
            for name in sorted(rates, key=lambda name: -sum(rates[name].values()))
        ]
        caption = Message("Errors per 1,000 words of the source, in the segments that were rated.")
        table = ResultTable(
            [Message("Category"), *(sample.names[n] for n in systems)], rows, caption
        )
        yield from _split_table(table, _MOST_COLUMNS - 1)


def _examples(scores: ScoreTable, sample: Sample, found: ComparisonResult) -> Iterator[Block]:
    systems = list(dict.fromkeys((found.challenger, found.baseline)))
    names = {"first": sample.names[systems[0]], "second": sample.names[systems[-1]]}
    titles = (
        ("Largest wins of {first} over {second}", "Largest losses of {first} to {second}")
        if len(systems) > 1
        else ("Segments with the best scores", "Segments with the worst scores")
    )
    if sample.measures[found.key].is_rating:
        legend = "marks" if scheme_of(scores.job).rubric.has_spans else ""
    else:
        legend = "matches" if scores.job.references else ""
    for sign, title in zip((1, -1), titles, strict=True):
        examples = extremes(scores, sample, sample.measures[found.key], systems, sign)
        blocks = (
            Block(example=each, legend="" if n else legend) for n, each in enumerate(examples)
        )
        yield from _in_section(Message(title, **names), blocks)
