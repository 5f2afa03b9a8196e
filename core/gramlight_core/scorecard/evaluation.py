"""Which outputs a scorecard rests on, and what each error in them counts."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from gramlight_core.job.job import Job
from gramlight_core.job.work import Changes, Output
from gramlight_core.rating.marked_version import (
    REMOVED_OUTPUTS,
    WITHDRAWN,
    QuotedError,
    RemovedOutput,
    ReviewedOutput,
    removed_outputs,
    reviewed_output,
)
from gramlight_core.rating.preferential import is_preferential, set_preferential
from gramlight_core.rating.ratings import ErrorSpan, Method, left_out_of
from gramlight_core.rating.scheme import category_path, scheme_of
from gramlight_core.scorecard.profile import SCORED_SYSTEM, profile_of


class CountedError(NamedTuple):
    mark: ErrorSpan
    words: str
    share: float  # 1 divided by the output's raters; 0 for a repeat that does not count


class Evaluation(NamedTuple):
    place: Output | RemovedOutput
    reviewed: ReviewedOutput
    errors: list[CountedError]
    raters: int
    is_preferential: bool  # a correction with no error, which the reviewer has called so

    @property
    def is_unclassified(self) -> bool:
        return bool(self.reviewed.correction) and not (self.errors or self.is_preferential)


def scored_system(job: Job) -> int | None:
    """None stands for the output that each segment's translation comes from."""
    system = job.work.setting(SCORED_SYSTEM)
    return system if system in job.systems else None


def scored_outputs(job: Job) -> Iterator[Output]:
    """One for each segment."""
    system = scored_system(job)
    return (Output(n, job.base(n) if system is None else system) for n in range(len(job)))


def evaluations(job: Job) -> Iterator[Evaluation]:
    """The outputs that somebody confirmed, corrected or rated by MQM, in the job's order.

    Those that an update has removed come last.
    """
    # By another method, a confirmed output may have errors that MQM knows nothing of.
    reviewing_counts = scheme_of(job).method is Method.MQM
    repeats = _Repeats() if profile_of(job).repeats_count_once else None
    left_out = left_out_of(job)
    for place, reviewed, preferential in _reviewed(job):
        rulings = [each.errors for each in reviewed.ratings if each.is_ruling]
        by_rater = rulings or [e.errors for e in reviewed.ratings if e.rater not in left_out]
        if not (by_rater or (reviewed.is_reviewed and reviewing_counts)):
            continue
        if repeats:
            errors = repeats.count(reviewed, by_rater)
        else:
            share = 1 / max(len(by_rater), 1)
            errors = [CountedError(e.mark, e.words, share) for marked in by_rater for e in marked]
        yield Evaluation(place, reviewed, errors, len(by_rater), preferential and not errors)


def withdrawn_errors(job: Job, evaluation: Evaluation) -> tuple[QuotedError, ...]:
    place = evaluation.place
    return job.work[WITHDRAWN].get(place, ()) if isinstance(place, Output) else place.withdrawn


def call_rest_preferential(job: Job) -> Changes:
    """The changes that classify every correction of the scorecard that has no marked error."""
    corrections, removed = {}, set()
    for each in evaluations(job):
        if each.is_unclassified and (correction := each.reviewed.correction):
            if isinstance(each.place, Output):
                corrections[each.place] = correction
            else:
                removed.add(id(each.place))
    classified = (
        replace(each, is_preferential=True) if id(each) in removed else each
        for each in removed_outputs(job)
    )
    return set_preferential(corrections) | REMOVED_OUTPUTS.to(tuple(classified))


def _reviewed(job: Job) -> Iterator[tuple[Output | RemovedOutput, ReviewedOutput, bool]]:
    """Each with its place, and with whether its correction was called preferential."""
    for output in scored_outputs(job):
        if reviewed := reviewed_output(job, output):
            correction = reviewed.correction
            yield output, reviewed, bool(correction and is_preferential(job, output, correction))
    system = scored_system(job)
    for each in removed_outputs(job):
        is_scored = each.is_picked if system is None else each.column == system
        if is_scored and each.column in job.systems:
            yield each, each.reviewed, each.is_preferential


class _Repeats:
    """Lets an error count once in all, however many outputs and raters have it."""

    def __init__(self) -> None:
        self._counted: dict[Hashable, float] = defaultdict(float)

    def count(
        self, reviewed: ReviewedOutput, by_rater: Sequence[Sequence[QuotedError]]
    ) -> list[CountedError]:
        errors, raters = [], defaultdict[Hashable, set[int]](set)
        for rater, marked in enumerate(by_rater):
            for error in marked:
                raters[key := _repeat_key(reviewed, error)].add(rater)
                share = max(len(raters[key]) / len(by_rater) - self._counted[key], 0)
                self._counted[key] += share
                errors.append(CountedError(error.mark, error.words, round(share, 12)))
        return errors


def _repeat_key(reviewed: ReviewedOutput, error: QuotedError) -> Hashable:
    mark = error.mark
    # A mark on no words is the same error only in the same texts.
    what = error.words.strip().casefold() or (reviewed.source.plain, reviewed.text.plain)
    return mark.severity.casefold(), category_path(mark.category), mark.side, what
