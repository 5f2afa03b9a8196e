"""The figures of the results panels, for a worker. Nothing here may import Qt.

They come back small: arrays in place of sets, and only as many disputes as are listed.
"""

from collections.abc import Generator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from gramlight_core.analysis.agreement import Dispute, agreement, agreement_notes
from gramlight_core.analysis.comparison import (
    ComparisonResult,
    PhraseResult,
    compare_phrases,
    compare_systems,
    deciding_measure,
)
from gramlight_core.analysis.effort import EffortSummary, effort_of
from gramlight_core.analysis.losses import reading_order
from gramlight_core.analysis.phrases import ComparedTexts
from gramlight_core.analysis.raters import RaterCare, care_of_raters, rater_notes
from gramlight_core.analysis.request import ComparisonRequest
from gramlight_core.analysis.resampling import SystemPair, for_quick_tests
from gramlight_core.analysis.sample import Sample
from gramlight_core.analysis.totals import Totals, corpus_totals, hter_note, text_notes
from gramlight_core.arrays import Ints
from gramlight_core.importing.roles.label_columns import labels_of
from gramlight_core.messages import InputError, Message
from gramlight_core.rating.answers import Figure, answer_figures
from gramlight_core.rating.ratings import RATINGS, left_out_of
from gramlight_core.rating.results import (
    Grouping,
    Tally,
    caveats,
    other_rubric_notes,
    progress,
    tallies,
)
from gramlight_core.rating.scheme import RatingScheme, scheme_of, unweighed_severities
from gramlight_core.report.decision import Decision, decisions
from gramlight_core.scorecard.card import Scorecard, scorecard_of
from gramlight_core.scoring.notes import job_departures
from gramlight_core.scoring.table import ScoreTable

_MOST_DISPUTES = 300


def _sample(table: ScoreTable, request: ComparisonRequest) -> Sample:
    assert request.segments is not None
    sample = Sample.of(table, request.segments, labels_of(table.job))
    return replace(sample, measures={k: for_quick_tests(m) for k, m in sample.measures.items()})


def decided(
    table: ScoreTable, request: ComparisonRequest
) -> Generator[Decision | None, None, None]:
    """Each step is the page as far as it is known, or None if nothing was added."""
    sent = None
    for page in decisions(table, _sample(table, request), request):
        yield None if page is sent else page
        sent = page


def systems_compared(
    table: ScoreTable, request: ComparisonRequest
) -> Generator[None, None, ComparisonResult]:
    sample = _sample(table, request)
    yield
    return compare_systems(sample, request)


def changes_in_order(table: ScoreTable, segments: Ints, key: str, pair: SystemPair) -> Ints:
    sample = Sample.of(table, segments)
    return reading_order(table.job, sample, deciding_measure(sample, key), pair)


def phrases_compared(
    table: ScoreTable,
    segments: Ints,
    systems: Sequence[int],
    names: Sequence[str],
    challenger: int,
    baseline: int,
) -> Generator[None, None, PhraseResult]:
    texts = ComparedTexts.of(table.job, segments, systems, table.settings)
    if not texts.segments:
        raise InputError("This takes references, and these segments have none.")
    yield
    return compare_phrases(texts, names, challenger, baseline)


def all_scores(table: ScoreTable) -> Totals:
    totals, job = corpus_totals(table), table.job
    notes = hter_note(table)
    if job.references:
        notes.append(Message("Systems are scored on their text before your edits."))
        notes += text_notes(table) + table.warnings + job_departures(job, table.settings)
    for key, metric in table.models.chosen.items():
        if key not in table.scales:
            template = "For {name}, choose Model, Score the whole job."
            notes.append(Message(template, name=metric.name))
    return replace(totals, notes=notes)


@dataclass(frozen=True)
class TallyRow:
    tally: Tally  # without its sets
    count: int  # of its outputs
    has_errors: bool
    outputs: Ints  # rows of segment and column: those with errors, or else all


@dataclass(frozen=True)
class ErrorFigures:
    scheme: RatingScheme
    grouping: Grouping
    rated_columns: list[int]
    rows: list[TallyRow]
    caveats: list[Message]
    answers: list[Figure]  # by criterion; none for the categories
    unweighed: list[str]  # severities


def error_figures(table: ScoreTable, grouping: Grouping, column: int | None) -> ErrorFigures:
    job, scheme = table.job, scheme_of(table.job)
    rows = [
        TallyRow(
            replace(each, rated=set(), faulty=set()),
            len(each.rated or each.faulty),
            bool(each.faulty),
            np.array(sorted(each.faulty or each.rated), np.int64),
        )
        for each in tallies(job, scheme, grouping, column)
    ]
    rated = sorted({output.column for output in job.work[RATINGS]})
    answers = [] if grouping is Grouping.CATEGORY else answer_figures(job, scheme, grouping, column)
    unweighed = unweighed_severities(job, scheme)
    return ErrorFigures(scheme, grouping, rated, rows, caveats(job, scheme), answers, unweighed)


def effort_figures(table: ScoreTable) -> EffortSummary:
    return effort_of(table.job)


def scorecard_figures(table: ScoreTable) -> Scorecard:
    return scorecard_of(table.job)


@dataclass(frozen=True)
class RaterRow:
    name: str
    rated: int
    assigned: int
    rated_of_assigned: int
    carried: int
    seconds: float
    care: RaterCare


@dataclass(frozen=True)
class RaterFigures:
    raters: list[RaterRow]
    worst_disputes: list[Dispute]
    disputes: int
    unruled: int
    notes: list[Message]  # on the agreement
    warnings: list[Message]


def rater_figures(table: ScoreTable) -> RaterFigures:
    job, scheme = table.job, scheme_of(table.job)
    cares = {each.rater: each for each in care_of_raters(job, scheme)}
    raters = [
        RaterRow(
            p.rater,
            len(p.rated),
            len(p.assigned),
            len(p.rated & p.assigned),
            p.carried,
            p.seconds,
            cares.get(p.rater, RaterCare(p.rater, p.rater in left_out_of(job))),
        )
        for p in progress(job, scheme.method)
    ]
    found = agreement(job, scheme)
    unruled = sum(not each.is_ruled for each in found.disputes)
    return RaterFigures(
        raters,
        found.disputes[:_MOST_DISPUTES],
        len(found.disputes),
        unruled,
        agreement_notes(found),
        [*other_rubric_notes(job, scheme), *rater_notes([*cares.values()])],
    )
