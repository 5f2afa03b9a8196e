"""Which segments are listed, and in what order."""

import unicodedata
from collections.abc import Container, Generator, Iterable
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import reduce
from operator import itemgetter

import numpy as np

from gramlight_core.analysis.context_filters import WITH_TERMS, context_test, context_words
from gramlight_core.analysis.tables import figure
from gramlight_core.arrays import Flags, Floats, Ints
from gramlight_core.job.columns import TEXT_ROLES
from gramlight_core.job.job import COMMENT, CONFIRMED, EDIT, FLAGGED, REJECTED, SKIPPED, Job
from gramlight_core.job.queries import answer_to
from gramlight_core.job.work import Output
from gramlight_core.rating.objections import errors_in_segment, marked_segments
from gramlight_core.rating.ratings import rated_by, with_errors
from gramlight_core.rating.scheme import scheme_of
from gramlight_core.scoring.source import TRANSLATION, scored_text
from gramlight_core.scoring.table import ScoreTable, stripes


class Showing(StrEnum):
    ALL = auto()
    UNFINISHED = auto()
    CONFIRMED = auto()
    EDITED = auto()
    FLAGGED = auto()
    COMMENTED = auto()
    UNRATED = auto()
    WITH_ERRORS = auto()
    WITH_FINDINGS = auto()


class SortOrder(StrEnum):
    FILE = auto()
    LEAST_FIRST = auto()  # the worst score first, which for TER is the highest
    MOST_FIRST = auto()
    ATTENTION = auto()


@dataclass(frozen=True, kw_only=True)
class Query:
    text: str = ""
    showing: str = Showing.ALL.value  # or one of the context filters
    document: str | None = None
    score: str = "chrf"  # a key of the score table
    system: int = TRANSLATION
    # A second system. Only segments where the two differ are listed, scored by the difference.
    against: int | None = None
    lowest: float | None = None
    highest: float | None = None
    order: str = SortOrder.FILE.value

    @property
    def needs_checks(self) -> bool:
        return self.order == SortOrder.ATTENTION or self.showing in (
            Showing.WITH_FINDINGS,
            WITH_TERMS,
        )

    @property
    def needs_scores(self) -> bool:
        is_by_score = self.order in (SortOrder.LEAST_FIRST, SortOrder.MOST_FIRST)
        return is_by_score or (self.lowest, self.highest) != (None, None)


def select(
    table: ScoreTable,
    query: Query,
    rater: str = "",
    among: Flags | None = None,
    risks: Floats | None = None,
) -> Generator[None, None, Ints]:
    """Yields every few milliseconds, for the window's sake. Segments with no score come last.

    For a query that needs the checks, `among` is what has findings or terms, and `risks` has each
    segment's risk of a major error.
    """
    job = table.job
    wanted = _with_status(job, query, rater)
    if among is not None:
        wanted &= among
    marked = marked_segments(job) if query.text.strip() else set()
    scores = np.full(len(job) if query.needs_scores else 0, np.nan)
    for segments in stripes(len(job)):
        rows = slice(segments.start, segments.stop)
        if query.document is not None and job.document is not None:
            wanted[rows] &= [name == query.document for name in job.texts(job.document, segments)]
        if holds := context_test(query.showing):
            wanted[rows] &= [bool(holds(job, n)) for n in segments]
        if query.showing == Showing.UNFINISHED and any(each.contexts for each in job.attachments):
            wanted[rows] &= [not job.is_locked(n) for n in segments]
        if query.against is not None:
            wanted[rows] &= [
                scored_text(job, n, query.system) != scored_text(job, n, query.against)
                for n in segments
            ]
        if query.text.strip():
            wanted[rows] &= _segments_containing(job, query.text.strip(), segments, marked)
        # The job may lose the score in between, as when the last rating is taken back.
        if query.needs_scores and query.score in table.scales:
            scores[rows] = listed_scores(table, query, segments)
        if segments.stop < len(job):
            yield
    scale = table.scale(query.score) if query.needs_scores and query.score in table.scales else None
    # Compared as they are shown, so that a listed 40.0 is within "up to 40".
    if scale and query.lowest is not None:
        wanted &= scores.round(scale.digits) >= query.lowest
    if scale and query.highest is not None:
        wanted &= scores.round(scale.digits) <= query.highest
    listed = np.flatnonzero(wanted)
    if risks is not None:
        return listed[np.argsort(-risks[listed], kind="stable")]
    if scale is None or query.order == SortOrder.FILE:
        return listed
    sign = scale.sign if query.order == SortOrder.LEAST_FIRST else -scale.sign
    return listed[np.argsort(sign * scores[listed], kind="stable")]


def listed_scores(table: ScoreTable, query: Query, segments: range) -> Floats:
    """The scores that the query sorts and filters by."""
    scores = table.by_segment(query.score, query.system, segments)
    if query.against is None or not table.scale(query.score).is_by_system:
        return scores
    return scores - table.by_segment(query.score, query.against, segments)


def difference_text(table: ScoreTable, query: Query, segment: int) -> str | None:
    """The difference of two systems' scores as a list shows it; None if the query wants none."""
    if query.against is None or not (scale := table.scale(query.score)).is_by_system:
        return None
    (gap,) = listed_scores(table, query, range(segment, segment + 1))
    return figure(gap, scale.digits, signed=True)


def _with_status(job: Job, query: Query, rater: str) -> Flags:
    def at(segments: Iterable[int]) -> Flags:
        flags = np.zeros(len(job), bool)
        flags[np.fromiter(segments, np.int64)] = True
        return flags

    def of(outputs: Iterable[Output]) -> Flags:
        return at(map(itemgetter(0), outputs))

    method = scheme_of(job).method
    match query.showing:
        case Showing.UNFINISHED:
            return ~(at(job.work[CONFIRMED]) | at(job.work[REJECTED]) | at(job.work[SKIPPED]))
        case Showing.CONFIRMED:
            return at(job.work[CONFIRMED])
        case Showing.EDITED:
            return of(job.work[EDIT])
        case Showing.FLAGGED:
            return at(job.work[FLAGGED])
        case Showing.COMMENTED:
            errors = (each for n in marked_segments(job) for each in errors_in_segment(job, n))
            return at(job.work[COMMENT]) | of(each.output for each in errors if each.mark.note)
        case Showing.UNRATED:
            rated = (of(rated_by(job, system, method, rater)) for system in job.systems)
            return ~reduce(np.logical_and, rated)
        case Showing.WITH_ERRORS:
            columns = (
                job.systems + job.references if query.system == TRANSLATION else [query.system]
            )
            return of(output for n in columns for output in with_errors(job, n, method))
    return np.ones(len(job), bool)


def _folded(text: str) -> str:
    return unicodedata.normalize("NFC", text).casefold()


def _remarks(job: Job, segment: int, is_marked: bool) -> str:
    """The comments on a segment and its errors, and the replies to them."""
    marks = [each.mark for each in errors_in_segment(job, segment)] if is_marked else []
    objections = (each.objection.text for each in marks if each.objection)
    notes = (each.note for each in marks)
    return "\n".join((job.comment(segment), answer_to(job, segment), *notes, *objections))


def _segments_containing(job: Job, text: str, segments: range, marked: Container[int]) -> Flags:
    """Which segments have `text` in a current text, a remark or the context, or as their id."""
    needle, found = _folded(text), np.zeros(len(segments), bool)
    columns = (n for role in TEXT_ROLES for n in job.with_role(role))
    beside = (_remarks(job, n, n in marked) for n in segments), context_words(job, segments)
    for texts in (*(job.texts(column, segments) for column in columns), *beside):
        found |= [needle in _folded(each) for each in texts]
    if ids := job.segment_index.ids:
        found |= [name == text for name in ids[segments.start : segments.stop]]
    return found
