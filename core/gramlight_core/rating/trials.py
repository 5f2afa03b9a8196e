"""Rows of a package that test the rater and not the systems: practice and attention checks."""

from dataclasses import dataclass
from enum import StrEnum, auto

from gramlight_core.job.job import Job
from gramlight_core.job.work import Output, by_segment
from gramlight_core.rating.own_ratings import OwnRatings
from gramlight_core.rating.ratings import ErrorSpan, Rating
from gramlight_core.rating.rubric import NEAR, Criterion, Kind
from gramlight_core.rating.scheme import RatingScheme, scheme_of


class TrialUse(StrEnum):
    PRACTICE = auto()
    CHECK = auto()


@dataclass(frozen=True)
class KnownSegment:
    """The lead's mark on a segment, which makes their own ratings of it the right answers."""

    use: TrialUse
    rater: str


@dataclass(frozen=True)
class Trial:
    """A practice or check row. `expected` and `damaged` go by an output's place in the package."""

    row: int
    use: TrialUse
    expected: tuple[Rating | None, ...] = ()  # where the lead gave the answers
    explanation: str = ""
    damaged: tuple[str | None, ...] = ()  # in a damaged copy, the texts that replace the outputs


KNOWN = by_segment("known", KnownSegment)
PRACTICE = by_segment("practice", Trial)  # in a package, which never holds a check's answers


def known_answer(job: Job, output: Output) -> Rating | None:
    lead = OwnRatings(job, job.work[KNOWN][output.segment].rater, scheme_of(job).method)
    return lead.rating(output) if lead.has_rated(output) else None


def expected_in_practice(package: Job, output: Output) -> Rating | None:
    trial = package.work[PRACTICE].get(output.segment)
    return trial.expected[package.systems.index(output.column)] if trial else None


def is_near(criterion: Criterion, given: Rating, expected: Rating) -> bool:
    """Whether two answers agree: on a scale, within a quarter of its range; texts always do."""
    ours, theirs = criterion.answer_in(given), criterion.answer_in(expected)
    if criterion.kind is Kind.SCALE and ours is not None and theirs is not None:
        return abs(float(ours) - float(theirs)) <= NEAR * (criterion.high - criterion.low)
    return ours == theirs or theirs is None or criterion.kind is Kind.TEXT


def is_found(mark: ErrorSpan, given: Rating) -> bool:
    """Whether the rater marked any word of the lead's mark."""
    return any(
        each.side is mark.side
        and (
            not (each.span and mark.span)
            or max(each.span[0], mark.span[0]) < min(each.span[1], mark.span[1])
        )
        for each in given.errors
    )


def passes_check(scheme: RatingScheme, given: Rating, expected: Rating) -> bool:
    """Whether a rating passes a check. Raters differ on details, so one found error is enough."""
    if expected.errors:
        has_spans = any(is_found(mark, given) for mark in expected.errors)
    else:
        has_spans = not given.errors or bool(scheme.rubric.criteria)
    return has_spans and all(is_near(each, given, expected) for each in scheme.rubric.criteria)
