"""A translator's objections to marked errors, and what the reviewer decides about them."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain
from typing import NamedTuple

from gramlight_core.job.job import COMMENT, Job
from gramlight_core.job.work import Changes, Output
from gramlight_core.rating.marked_version import (
    CHANGED_OUTPUTS,
    WITHDRAWN,
    QuotedError,
    reviewed_output,
    withdraw_error,
)
from gramlight_core.rating.preferential import set_preferential
from gramlight_core.rating.ratings import (
    RATINGS,
    ErrorSpan,
    Outcome,
    counted_ratings,
    ratings_of,
    set_ratings,
    stored_ratings,
)
from gramlight_core.rating.scheme import scheme_of


class MarkedError(NamedTuple):
    output: Output
    mark: ErrorSpan  # the very object that the job holds, as two marks can be equal
    words: str

    @property
    def is_withdrawn(self) -> bool:
        return bool(self.mark.objection and self.mark.objection.outcome is Outcome.WITHDRAWN)


def marked_errors(job: Job, output: Output) -> list[MarkedError]:
    """Those in the present text, those whose words an update has taken, and the withdrawn ones."""
    ratings = counted_ratings(ratings_of(job, output, scheme_of(job).method))
    marks = [mark for rating in ratings for mark in rating.errors]
    quoted = *_earlier_errors(job, output), *job.work[WITHDRAWN].get(output, ())
    return [
        *(MarkedError(output, mark, mark.words(job, output)) for mark in marks),
        *(MarkedError(output, each.mark, each.words) for each in quoted),
    ]


def errors_in_segment(job: Job, segment: int) -> Iterator[MarkedError]:
    for system in job.systems:
        yield from marked_errors(job, Output(segment, system))


def marked_segments(job: Job) -> set[int]:
    """The segments that can have a marked error."""
    outputs = chain(job.work[RATINGS], job.work[CHANGED_OUTPUTS], job.work[WITHDRAWN])
    return {each.segment for each in outputs}


def has_marked_errors(job: Job) -> bool:
    return any(any(errors_in_segment(job, segment)) for segment in marked_segments(job))


def has_comments(job: Job) -> bool:
    """On a segment or on a marked error."""
    return bool(job.work[COMMENT] or job.work.find(RATINGS, "note"))


def has_objections(job: Job) -> bool:
    earlier = (each for at in job.work[CHANGED_OUTPUTS] for each in _earlier_errors(job, at))
    in_ratings = job.work.find(RATINGS, "objection")
    return bool(in_ratings or job.work[WITHDRAWN]) or any(each.mark.objection for each in earlier)


def has_open_objection(job: Job, segment: int) -> bool:
    objections = (each.mark.objection for each in errors_in_segment(job, segment))
    return any(each and each.outcome is Outcome.OPEN for each in objections)


def milder_severities(job: Job, mark: ErrorSpan) -> list[str]:
    """The gravest first."""
    scheme = scheme_of(job)
    gravity = scheme.gravity(mark.severity)
    return [each for each in reversed(scheme.severities) if scheme.gravity(each) < gravity]


def uphold(job: Job, error: MarkedError, severity: str) -> Changes:
    """Keeps a mark against its objection, with its own severity or a lower one."""
    objection, gravity = error.mark.objection, scheme_of(job).gravity
    assert objection
    is_lower = gravity(severity) < gravity(objection.severity)
    decided = replace(objection, outcome=Outcome.LOWERED if is_lower else Outcome.KEPT)
    return change_mark(job, error, replace(error.mark, severity=severity, objection=decided))


def take_as_agreement(job: Job, error: MarkedError) -> Changes:
    assert error.mark.objection
    accepted = replace(error.mark.objection, outcome=Outcome.ACCEPTED)
    return change_mark(job, error, replace(error.mark, objection=accepted))


def withdraw(job: Job, error: MarkedError) -> Changes:
    """The mark stays on record. A correction that is left with no error becomes preferential."""
    output, mark, words = error
    assert mark.objection
    record = replace(mark, objection=replace(mark.objection, outcome=Outcome.WITHDRAWN))
    records = *job.work[WITHDRAWN].get(output, ()), QuotedError(record, words)
    earlier = next((each for each in _earlier_errors(job, output) if each.mark is mark), None)
    changes = withdraw_error(job, output, earlier) if earlier else _change_rating(job, error, None)
    reviewed = reviewed_output(job, output)
    if reviewed and reviewed.correction and sum(len(r.errors) for r in reviewed.ratings) == 1:
        changes |= set_preferential({output: reviewed.correction})
    return changes | WITHDRAWN.at(output, records)


def change_mark(job: Job, error: MarkedError, new: ErrorSpan) -> Changes:
    """Replaces the mark, wherever the job keeps it."""
    output, old, _ = error

    def changed(errors: tuple[QuotedError, ...]) -> tuple[QuotedError, ...]:
        return tuple(replace(each, mark=new) if each.mark is old else each for each in errors)

    if error.is_withdrawn:
        return WITHDRAWN.at(output, changed(job.work[WITHDRAWN][output]))
    if any(each.mark is old for each in _earlier_errors(job, output)):
        earlier = job.work[CHANGED_OUTPUTS][output]
        ratings = tuple(replace(each, errors=changed(each.errors)) for each in earlier.ratings)
        return CHANGED_OUTPUTS.at(output, replace(earlier, ratings=ratings))
    return _change_rating(job, error, new)


def _change_rating(job: Job, error: MarkedError, new: ErrorSpan | None) -> Changes:
    ratings = []
    for rating in stored_ratings(job, error.output):
        marks = (new if each is error.mark else each for each in rating.marks)
        ratings.append(replace(rating, marks=tuple(filter(None, marks))))
    return set_ratings({error.output: ratings})


def _earlier_errors(job: Job, output: Output) -> list[QuotedError]:
    earlier = job.work[CHANGED_OUTPUTS].get(output)
    return [error for each in earlier.ratings for error in each.errors] if earlier else []
