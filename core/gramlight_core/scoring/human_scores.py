"""A job's scores from its ratings: one for each numeric criterion of its rubric."""

from gramlight_core.job.job import Job
from gramlight_core.job.work import Output
from gramlight_core.metrics.scale import Scale
from gramlight_core.rating.ratings import BEST, left_out_of, rated_in, ratings_of
from gramlight_core.rating.results import output_score
from gramlight_core.rating.rubric import Criterion, Kind
from gramlight_core.rating.scheme import RatingScheme, measurable, scheme_of
from gramlight_core.scoring.source import Counts

HUMAN = "human"  # the first criterion; each other one is "human:" and its name


def is_human(key: str) -> bool:
    return key.partition(":")[0] == HUMAN


class HumanScale(Scale):
    def __init__(self, key: str, scheme: RatingScheme, criterion: Criterion) -> None:
        self.key, self.name = key, scheme.name_of(criterion)
        self.lower_is_better = criterion.lower_is_better
        self.bounds = None if criterion.kind is Kind.PENALTY else (criterion.low, criterion.high)
        self.digits = 1 if criterion.high - criterion.low >= BEST else 2


def _criteria(scheme: RatingScheme) -> dict[str, Criterion]:
    return {
        f"{HUMAN}:{each.name.casefold()}" if place else HUMAN: each
        for place, each in enumerate(scheme.rubric.scored)
    }


class HumanScores:
    """An edited translation has no human score, as it was the output that was rated."""

    def __init__(self, job: Job) -> None:
        self._job = job

    @property
    def scales(self) -> dict[str, Scale]:
        job, scheme = self._job, scheme_of(self._job)
        is_rated = any(rated_in(job, system, scheme.method) for system in job.systems)
        criteria = _criteria(scheme) if is_rated else {}
        usable = measurable(job, scheme)
        return {key: HumanScale(key, scheme, c) for key, c in criteria.items() if c in usable}

    def counts(self, key: str, column: int, segments: range) -> Counts:
        job, scheme = self._job, scheme_of(self._job)
        rated, criterion = rated_in(job, column, scheme.method), _criteria(scheme)[key]

        def score(output: Output) -> float:
            ratings = ratings_of(job, output, scheme.method)
            return output_score([each for each in ratings if each.is_complete], scheme, criterion)

        return Counts.of_values(
            [score(Output(n, column)) if (n, column) in rated else None for n in segments]
        )

    def signature(self, key: str, references: int | str, corpus: bool) -> str:
        scheme, left_out = scheme_of(self._job), len(left_out_of(self._job))
        signature = scheme.signature(_criteria(scheme)[key])
        return f"{signature}|left-out:{left_out}" if left_out else signature
