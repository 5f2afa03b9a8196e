"""Which outputs a scorecard rests on, and what each error in them counts."""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from typing import NamedTuple

from gramlight_core.job.columns import Side
from gramlight_core.job.job import Job, Status
from gramlight_core.job.work import Output
from gramlight_core.rating.ratings import ErrorSpan, Method, rated_in, ratings_of, standing
from gramlight_core.rating.scheme import category_path, scheme_of
from gramlight_core.scorecard.profile import SCORED_SYSTEM, profile_of


class CountedError(NamedTuple):
    mark: ErrorSpan
    share: float  # 1 divided by the output's raters; 0 for a repeat that does not count


class Evaluation(NamedTuple):
    output: Output
    errors: list[CountedError]
    raters: int


def scored_system(job: Job) -> int | None:
    """None stands for the output that each segment's translation comes from."""
    system = job.work.setting(SCORED_SYSTEM)
    return system if system in job.systems else None


def scored_outputs(job: Job) -> Iterator[Output]:
    """One for each segment."""
    system = scored_system(job)
    return (Output(n, job.base(n) if system is None else system) for n in range(len(job)))


def evaluations(job: Job) -> Iterator[Evaluation]:
    """The outputs that somebody confirmed, corrected or rated by MQM, in the job's order."""
    # By another method, a confirmed output may have errors that MQM knows nothing of.
    reviewing_counts = scheme_of(job).method is Method.MQM
    repeats = _Repeats(job) if profile_of(job).repeats_count_once else None
    for output in scored_outputs(job):
        segment, column = output
        is_reviewed = job.base(segment) == column and job.status(segment) is not Status.UNTOUCHED
        is_rated = output in rated_in(job, column, Method.MQM)
        if not (is_rated or (is_reviewed and reviewing_counts)) or job.is_locked(segment):
            continue
        ratings = standing(ratings_of(job, output, Method.MQM))
        marks = [rating.errors for rating in ratings]
        if repeats:
            errors = repeats.count(output, marks)
        else:
            errors = [CountedError(mark, 1 / len(marks)) for own in marks for mark in own]
        yield Evaluation(output, errors, len(ratings))


class _Repeats:
    """Lets an error count once in all, however many outputs and raters have it."""

    def __init__(self, job: Job) -> None:
        self._job = job
        self._counted: dict[Hashable, float] = defaultdict(float)

    def count(self, output: Output, by_rater: list[list[ErrorSpan]]) -> list[CountedError]:
        errors, raters = [], defaultdict[Hashable, set[int]](set)
        for rater, marks in enumerate(by_rater):
            for mark in marks:
                raters[key := self._key(output, mark)].add(rater)
                share = max(len(raters[key]) / len(by_rater) - self._counted[key], 0)
                self._counted[key] += share
                errors.append(CountedError(mark, round(share, 12)))
        return errors

    def _key(self, output: Output, mark: ErrorSpan) -> Hashable:
        job = self._job
        # A mark on no words is the same error only in the same texts.
        what = mark.words(job, output).strip().casefold() or (
            job.imported(output, Side.SOURCE),
            job.imported(output),
        )
        return mark.severity.casefold(), category_path(mark.category), mark.side, what
