"""The answers to each criterion, summed up by system or by rater."""

from collections import defaultdict
from collections.abc import Callable, Container, Sequence
from dataclasses import dataclass
from functools import partial
from statistics import fmean

from gramlight_core.job.job import Job
from gramlight_core.job.work import Output
from gramlight_core.messages import Message
from gramlight_core.rating.ratings import BEST, Answer, Rating
from gramlight_core.rating.results import Grouping, weighted_ratings
from gramlight_core.rating.rubric import Criterion, Kind
from gramlight_core.rating.scheme import RatingScheme, measurable


@dataclass(frozen=True)
class Figure:
    """A criterion's mean or, for a choice, the share of one of its answers."""

    name: Message
    criterion: Criterion
    means: dict[int | str, float]  # by a system's column, or by rater
    counts: dict[int | str, int]  # of the outputs that have an answer

    @property
    def digits(self) -> int:
        if self.criterion.kind is Kind.PENALTY:
            return 3
        return 2 if self.criterion.high - self.criterion.low < BEST else 1


def answer_figures(
    job: Job,
    scheme: RatingScheme,
    by: Grouping,
    column: int | None = None,
    among: Container[int] | None = None,
) -> list[Figure]:
    """Several ratings of one output are averaged first, so that every output weighs the same."""
    groups: dict[int | str, dict[Output, list[Rating]]] = defaultdict(lambda: defaultdict(list))
    for output, rating, _ in weighted_ratings(job, scheme, by, column, among):
        groups[rating.rater if by is Grouping.RATER else output.column][output].append(rating)
    figures = []
    for criterion in measurable(job, scheme):
        answers = {
            group: [
                given
                for ratings in outputs.values()
                if (given := [a for r in ratings if (a := scheme.answer(r, criterion)) is not None])
            ]
            for group, outputs in groups.items()
        }
        counts = {group: len(by_output) for group, by_output in answers.items()}
        if criterion.is_numeric:
            figures.append(
                Figure(scheme.name_of(criterion), criterion, _means(answers, float), counts)
            )
            continue
        # Also an answer that the rubric has since dropped, or the shares would not add up.
        chosen = sorted(
            {str(a) for by_output in answers.values() for given in by_output for a in given}
        )
        for option in dict.fromkeys([*criterion.options, *chosen]):
            name = Message("{name} %", name=f"{criterion.name}: {option}")
            figures.append(
                Figure(name, criterion, _means(answers, partial(_share, option)), counts)
            )
    return figures


def _share(option: str, answer: Answer) -> float:
    return BEST if answer == option else 0.0


def _means(
    answers: dict[int | str, list[list[Answer]]], number: Callable[[Answer], float]
) -> dict[int | str, float]:
    def mean(given: Sequence[Answer]) -> float:
        return fmean(map(number, given))

    return {group: fmean(map(mean, by_output)) for group, by_output in answers.items() if by_output}
