"""The page that says whether to ship a system, and why. The window and the report both draw it.

It is yielded again and again as it fills, the quickest parts first.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from math import nan

import numpy as np

from gramlight_core.analysis.charts import (
    IntervalChart,
    IntervalRow,
    Tone,
    axis_title,
    label_groups,
    length_labels,
)
from gramlight_core.analysis.comparison import coverage_notes, deciding_measure
from gramlight_core.analysis.domains import domain_differences
from gramlight_core.analysis.faults import find_faults
from gramlight_core.analysis.raters import RaterCare, care_of_raters, study_notes
from gramlight_core.analysis.remark import Remark
from gramlight_core.analysis.request import ComparisonRequest
from gramlight_core.analysis.resampling import (
    BUNDLES,
    MOST_SINGLE_UNITS,
    Resampling,
    SystemPair,
    document_numbers,
)
from gramlight_core.analysis.sample import Sample
from gramlight_core.analysis.tables import Wording
from gramlight_core.analysis.totals import text_notes
from gramlight_core.analysis.typography import typography_notes
from gramlight_core.analysis.verdict import Verdict, difference_text, name_of_test, second_opinion
from gramlight_core.job.job import Job
from gramlight_core.job.work import Output
from gramlight_core.messages import Message
from gramlight_core.metrics.base import Metric
from gramlight_core.rating.ratings import CRITICAL, MAJOR, counted_ratings, ratings_of
from gramlight_core.rating.scheme import scheme_of
from gramlight_core.report.examples import Loss, losses
from gramlight_core.scoring.imported_scores import ImportedScale
from gramlight_core.scoring.measure import Measure
from gramlight_core.scoring.notes import job_departures
from gramlight_core.scoring.table import ScoreTable
from gramlight_core.text.labels import shortened

_MOST_LOSSES = 12


@dataclass(frozen=True)
class Decision:
    """A part that is None is still to come."""

    names: Sequence[str]
    key: str
    metrics: dict[str, Message]  # the names of all scores that could decide, by key
    challenger: int
    baseline: int
    resampling: Resampling
    sentence: Message
    systems: IntervalChart
    remarks: Sequence[Remark]
    signature: str
    method: Sequence[Message] = ()
    breakdowns: Sequence[IntervalChart] | None = None
    losses: Sequence[Loss] | None = None
    stage: int = 0  # how many pages came before it
    is_complete: bool = False

    @property
    def pair(self) -> SystemPair:
        return self.challenger, self.baseline

    @property
    def is_paired(self) -> bool:
        return self.challenger != self.baseline

    @property
    def losses_title(self) -> Message:
        first, second = (self.names[system] for system in self.pair)
        if self.is_paired:
            return Message("Where {first} loses most to {second}", first=first, second=second)
        return Message("The worst segments")


def decisions(table: ScoreTable, sample: Sample, request: ComparisonRequest) -> Iterator[Decision]:
    """The page as it fills, the quickest parts first. Nothing that a page has is changed later.

    A page may come several times over. Raises InputError if the sample has no scores.
    """
    measure = deciding_measure(sample, request.key)
    page = _first_page(sample, measure, request)
    # The remarks wait for the warnings, which come first but take every rating to find.
    yield replace(page, remarks=())
    raters = care_of_raters(table.job, scheme_of(table.job)) if measure.is_rating else []
    warnings = [Remark(each, is_warning=True) for each in _warnings(sample, raters)]
    systems = list(dict.fromkeys(page.pair))
    page = replace(
        page,
        stage=1,
        remarks=[*warnings, *page.remarks],
        method=_method(table, measure, page.resampling),
        breakdowns=_breakdowns(sample, page),
        losses=list(islice(losses(table, sample, measure, systems), _MOST_LOSSES)),
    )
    yield page
    for remarks in _later_remarks(table, sample, page, raters):
        if remarks:
            page = replace(page, stage=page.stage + 1, remarks=[*page.remarks, *remarks])
        yield page
    yield replace(page, stage=page.stage + 1, is_complete=True)


def _first_page(sample: Sample, measure: Measure, request: ComparisonRequest) -> Decision:
    documents = document_numbers(sample.documents)
    verdict = Verdict.of_measures(
        sample.names, [measure], request.test, documents, request.by_document
    )
    pair = verdict.pair(request.challenger, request.baseline)
    remarks = []
    if needed := verdict.ratings_needed(*pair):
        remarks.append(Remark(needed))
    if not {*verdict.best_two()} <= {*pair}:
        remarks.append(Remark(Message("The best two: {verdict}", verdict=verdict.sentence())))
    remarks += coverage_notes(sample, measure.key)
    return Decision(
        names=sample.names,
        key=measure.key,
        metrics={key: each.scale.name for key, each in sample.measures.items()},
        challenger=pair[0],
        baseline=pair[1],
        resampling=verdict.resampling,
        sentence=verdict.sentence(pair),
        systems=_systems(sample, verdict, pair),
        remarks=remarks,
        signature=f"{measure.signature}|{verdict.resampling.signature()}",
    )


def _systems(sample: Sample, verdict: Verdict, pair: SystemPair) -> IntervalChart:
    measure = verdict.measures[0]
    rows = [
        IntervalRow(
            sample.names[system],
            measure.total(system),
            verdict.estimates.intervals.get((measure.key, system)),
            verdict.with_interval(measure, system),
            Tone.CHOSEN if system in pair else Tone.PLAIN,
            sample.segments[measure.present[system]],
            system,
        )
        for system in verdict.ranking()
    ]
    return IntervalChart(Message("{metric}, with 95% intervals", metric=axis_title(measure)), rows)


def _breakdowns(sample: Sample, page: Decision) -> list[IntervalChart]:
    """One for each column of labels. A job with none is broken down by length."""
    found = [breakdown(sample, page, name, labels) for name, labels in sample.labels.items()]
    return list(filter(None, found if any(found) else [_breakdown_by_length(sample, page)]))


def _breakdown_by_length(sample: Sample, page: Decision) -> IntervalChart | None:
    """From the shortest segments to the longest."""
    labels = length_labels(sample)
    if chart := breakdown(sample, page, Message("length in words"), labels):
        lengths = dict(zip(labels, sample.lengths, strict=True))
        return replace(chart, rows=sorted(chart.rows, key=lambda row: lengths[str(row.label)]))
    return None


def breakdown(
    sample: Sample, page: Decision, name: Wording, labels: Sequence[str]
) -> IntervalChart | None:
    """The pair's difference for each label, or a lone system's score. None if nothing is split."""
    measure, (first, second) = sample.measures[page.key], page.pair
    if not page.is_paired:
        return _scores_by_label(sample, page, name, labels)
    if len(found := domain_differences(sample, measure, page.pair, labels, *page.resampling)) < 2:
        return None
    rows = []
    for each in found:
        tone = Tone.PLAIN
        if each.interval and not each.interval[0] <= 0 <= each.interval[1]:
            tone = Tone.BETTER if measure.scale.sign * each.value > 0 else Tone.WORSE
        text = difference_text(each.value, each.interval, measure.scale.digits)
        value = each.value
        if not each.interval:
            # Drawn, so small a group's difference would dwarf the others.
            template = (
                "{value} (too few documents)"
                if page.resampling.by_document
                else "{value} (too few to tell)"
            )
            value, text = nan, Message(template, value=text)
        rows.append(IntervalRow(each.label, value, each.interval, text, tone, each.segments, first))
    template = "By {column}: {first} minus {second}"
    title = Message(template, column=name, first=page.names[first], second=page.names[second])
    return IntervalChart(title, rows, shows_zero=any(row.interval for row in rows))


def _scores_by_label(
    sample: Sample, page: Decision, name: Wording, labels: Sequence[str]
) -> IntervalChart | None:
    measure, rows = sample.measures[page.key], []
    for label, members in label_groups(measure, labels).items():
        part = measure._replace(
            counts=[measure.counts[0][members]], present=[measure.present[0][members]]
        )
        verdict = Verdict.of_measures(page.names, [part], page.resampling.test, None, False)
        interval = verdict.estimates.intervals.get((measure.key, 0))
        value, text = part.total(0) if interval else nan, verdict.with_interval(part, 0)
        segments = sample.segments[members]
        rows.append(IntervalRow(label, value, interval, text, Tone.CHOSEN, segments, 0))
    rows.sort(key=lambda row: -len(row.segments))
    title = Message("{metric} by {column}", metric=measure.scale.name, column=name)
    return IntervalChart(title, rows) if len(rows) > 1 else None


def _warnings(sample: Sample, raters: Sequence[RaterCare]) -> Iterator[Message]:
    if sample.unweighed:
        yield sample.unweighed
    doubted = [r.rater for r in raters if any(r.warnings()) and not r.is_left_out]
    if names := shortened(", ".join(doubted), 80):
        yield Message("This counts raters who may have been careless: {names}.", names=names)


def _later_remarks(
    table: ScoreTable, sample: Sample, page: Decision, raters: Sequence[RaterCare]
) -> Iterator[list[Remark]]:
    """An empty list is a chance to stop, as these read every output."""
    job, measure = table.job, sample.measures[page.key]
    if measure.is_rating:
        yield [*_major_errors(job, sample, page), *map(Remark, study_notes(job, raters)[:1])]
    if page.is_paired:
        if opinion := second_opinion(sample, page.key, page.pair, page.resampling):
            yield [Remark(opinion)]
        yield from typography_notes(
            table, sample.segments, *page.pair, page.key, *page.resampling, page.names
        )
    for faults in find_faults(job, sample.segments, page.names, page.baseline, page.challenger):
        yield [Remark(each.sentence, each.segments, each.system) for each in faults]


def _major_errors(job: Job, sample: Sample, page: Decision) -> Iterator[Remark]:
    method = scheme_of(job).method

    def is_major(output: Output) -> bool:
        ratings = counted_ratings(ratings_of(job, output, method))
        marks = (mark for rating in ratings for mark in rating.errors)
        return any(mark.severity.capitalize() in (MAJOR, CRITICAL) for mark in marks)

    for system in dict.fromkeys(page.pair):
        rated = sample.segments[sample.measures[page.key].present[system]].tolist()
        if marked := [n for n in rated if is_major(Output(n, job.systems[system]))]:
            template = "{name} has a major error in {count:,} of {total:,} rated segments."
            text = Message(template, name=page.names[system], count=len(marked), total=len(rated))
            yield Remark(text, np.array(marked), system)


def _method(table: ScoreTable, measure: Measure, resampling: Resampling) -> list[Message]:
    notes = [Message("Systems are scored on their original translations, never on edits.")]
    if isinstance(measure.scale, Metric) and measure.scale.needs_reference:
        notes.append(Message("A metric measures likeness to the reference, not quality itself."))
    elif isinstance(measure.scale, ImportedScale):
        template = "{name} was imported. A system's figure is the mean over its segments."
        notes.append(Message(template, name=measure.scale.name))
    intervals = Message(
        "Figures in brackets are 95% intervals: the values that the data do not rule out. A "
        "score's comes from 1,000 resamples. Both systems had the same segments, so a difference "
        "can be clear though their own intervals overlap."
    )
    test = Message(
        "{test}, with {trials:,} trials. p is how often chance alone gives so large "
        "a difference. A lead is clear if p stays under 0.05 when every pair of systems is tested.",
        test=name_of_test(resampling),
        trials=resampling.test.trials,
    )
    if measure.is_bundled:
        test = Message(
            "{test} For speed, the window first deals more than {most:,} segments or documents at "
            "random into {bundles:,} bundles. The report and the command line do not, so their p "
            "and intervals can differ slightly.",
            test=test,
            most=MOST_SINGLE_UNITS,
            bundles=BUNDLES,
        )
    examples = Message(
        "Each domain and each other score is tested by itself, so among many, one can look clear "
        "by chance. Losses are the segments with the largest difference, which for an automatic "
        "score is weighted by their length."
    )
    departures = job_departures(table.job, table.settings)
    return [*notes, intervals, test, examples, *text_notes(table), *departures]
