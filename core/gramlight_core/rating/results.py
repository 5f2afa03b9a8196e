"""Human scores by output, system, category or rater, and how far each rater has come."""

import math
from collections import Counter, defaultdict
from collections.abc import Container, Iterator
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from functools import cache
from statistics import fmean

from gramlight_core.job.columns import Side
from gramlight_core.job.job import Job
from gramlight_core.job.work import Output
from gramlight_core.messages import Message
from gramlight_core.rating.packages import keys_of
from gramlight_core.rating.ratings import (
    CRITICAL,
    ErrorSpan,
    Method,
    Rating,
    all_ratings,
    counted_ratings,
    rated_in,
    raters_ratings,
)
from gramlight_core.rating.rubric import PENALTY, RUBRICS, Criterion
from gramlight_core.rating.scheme import OTHER, RatingScheme, measurable, unweighed_note
from gramlight_core.rating.trials import KNOWN
from gramlight_core.text.counting import count_words


class Grouping(StrEnum):
    SYSTEM = auto()
    CATEGORY = auto()
    RATER = auto()


@dataclass
class Tally:
    """An output counts once in every figure, however many rated it: its ratings are averaged."""

    name: str
    column: int | None = None
    total: float = 0.0
    outputs: float = 0.0
    words: float = 0.0
    severities: dict[str, float] = field(default_factory=dict)  # how many errors of each
    rated: set[Output] = field(default_factory=set)
    faulty: set[Output] = field(default_factory=set)
    has_score: bool = True

    @property
    def score(self) -> float | None:
        return self.total / self.outputs if self.has_score and self.outputs else None

    @property
    def errors(self) -> float:
        return math.fsum(self.severities.values())

    @property
    def errors_per_thousand(self) -> float | None:
        return 1000 * self.errors / self.words if self.words else None

    def count(self, mark: ErrorSpan, output: Output, share: float) -> None:
        severity = mark.severity.capitalize()
        self.severities[severity] = self.severities.get(severity, 0.0) + share
        self.faulty.add(output)


def output_score(
    ratings: list[Rating], scheme: RatingScheme, criterion: Criterion | None = None
) -> float:
    """NaN if no rating answers the criterion, as when the criterion was added later."""
    scores = (scheme.score(each, criterion) for each in counted_ratings(ratings))
    return fmean([each for each in scores if not math.isnan(each)] or [math.nan])


def tallies(
    job: Job,
    scheme: RatingScheme,
    by: Grouping,
    column: int | None = None,
    among: Container[int] | None = None,
) -> list[Tally]:
    """Systems come best first, and categories with the costliest first."""
    groups: dict[object, Tally] = {}
    # A category's score is its share of the penalty.
    criterion = PENALTY if by is Grouping.CATEGORY else scheme.main
    whole, words_in = Tally(""), cache(count_words)
    for output, rating, share in weighted_ratings(job, scheme, by, column, among):
        if by is Grouping.SYSTEM:
            name = job.columns[output.column].name
            tally = groups.setdefault(output.column, Tally(name, output.column))
        elif by is Grouping.RATER:
            tally = groups.setdefault(rating.rater, Tally(rating.rater, column))
        else:
            tally = whole
        if not math.isnan(score := scheme.score(rating, criterion)):
            tally.total += share * score
            tally.outputs += share
        tally.words += share * words_in(
            job.text_in_file(output, Side.SOURCE) or job.text_in_file(output)
        )
        tally.rated.add(output)
        for mark in rating.errors:
            if by is Grouping.CATEGORY:
                name = _category_of(mark, scheme)
                tally = groups.setdefault(name.casefold(), Tally(name, column))
                tally.total += 0 if math.isnan(score) else share * (scheme.penalty(mark) or 0)
            tally.count(mark, output, share)
    has_score = criterion in measurable(job, scheme)
    for tally in groups.values():
        tally.has_score = has_score
    if by is Grouping.CATEGORY:
        for tally in groups.values():
            tally.outputs, tally.words = whole.outputs, whole.words
        return sorted(groups.values(), key=lambda t: (-(t.score or 0), -t.errors))
    sign = 1 if scheme.lower_is_better else -1
    return sorted(groups.values(), key=lambda tally: sign * (tally.score or 0))


def random_sample_size(job: Job, method: Method) -> int:
    """How many segments the study drew, if all of them are rated and no others. Else 0."""
    drawn = {segment for key in keys_of(job) for segment, _ in key.rated_rows()}
    shared = _rated_for_all(job, method) if drawn else None
    # The lead's own answers for practice and checks come with the study.
    return len(shared) if shared and drawn <= shared <= {*drawn, *job.work[KNOWN]} else 0


def _rated_for_all(job: Job, method: Method) -> set[int] | None:
    """The segments in which every system that has any ratings is rated. None if none has."""
    rated: dict[int, set[int]] = defaultdict(set)
    for output, _ in all_ratings(job, method):
        rated[output.column].add(output.segment)
    systems = [rated[system] for system in job.systems if system in rated]
    return set.intersection(*systems) if systems else None


def partly_rated_note(shared: int, total: int, drawn: int = 0) -> Message:
    """`shared` counts the segments in which every system that has any ratings is rated.

    `drawn` is from `random_sample_size`.
    """
    if drawn and shared == drawn:
        template = "The ratings are of a random sample: {count:,} of {total:,} segments."
        return Message(template, count=shared, total=total)
    template = (
        "Partly rated: the rated systems all have a rating in {count:,} of {total:,} segments. "
        "Unless those were drawn at random, and not worst first, the ranking may be biased."
    )
    return Message(template, count=shared, total=total)


def other_rubric_notes(job: Job, scheme: RatingScheme) -> list[Message]:
    """So that ratings do not seem lost once the rubric has changed."""
    template = "Translations rated by {name}, which count only under that rubric: {count:,}."
    return [
        Message(template, name=rubric.scored[0].name, count=count)
        for method, rubric in RUBRICS.items()
        if method is not scheme.method
        and (count := sum(len(rated_in(job, n, method)) for n in job.systems))
    ]


def caveats(job: Job, scheme: RatingScheme) -> list[Message]:
    """What a reader of the scores should know."""
    severities, answered = Counter[str](), Counter[str]()
    for _, ratings in all_ratings(job, scheme.method):
        severities.update(mark.severity.capitalize() for each in ratings for mark in each.errors)
        answered.update(key for each in ratings for key in each.answers)
    notes = [
        Message(
            "The rubric no longer asks {name}, so its answers count nowhere. Answers: {count:,}.",
            name=key,
            count=answered[key],
        )
        for key in sorted(answered.keys() - {each.key for each in scheme.rubric.criteria})
    ]
    notes += other_rubric_notes(job, scheme)
    if (shared := _rated_for_all(job, scheme.method)) is not None and len(shared) < len(job):
        drawn = random_sample_size(job, scheme.method)
        notes.append(partly_rated_note(len(shared), len(job), drawn))
    if unweighed := unweighed_note(job, scheme):
        notes.append(unweighed)
    elif severities[CRITICAL] and scheme.rubric.has_categories and not scheme.knows(CRITICAL):
        template = "Critical errors cost as much as Major ones, as in WMT's ranking: {count:,}."
        notes.append(Message(template, count=severities[CRITICAL]))
    return notes


def weighted_ratings(
    job: Job, scheme: RatingScheme, by: Grouping, column: int | None, among: Container[int] | None
) -> Iterator[tuple[Output, Rating, float]]:
    """Each rating with its weight. An output weighs 1 in all or, by rater, 1 for each rater."""
    for output, ratings in all_ratings(job, scheme.method):
        if column not in (None, output.column) or (
            among is not None and output.segment not in among
        ):
            continue
        if by is Grouping.RATER:
            cast = [each for each in ratings if not each.ruling]
            times = Counter(each.rater for each in cast)
            yield from ((output, each, 1 / times[each.rater]) for each in cast)
        else:
            counted = counted_ratings(ratings)
            yield from ((output, each, 1 / len(counted)) for each in counted)


def _category_of(mark: ErrorSpan, scheme: RatingScheme) -> str:
    if scheme.rubric.has_categories:
        return mark.category or OTHER
    return "Omission" if mark.side is Side.MISSING else "In the text"


@dataclass
class Progress:
    rater: str
    assigned: set[Output] = field(default_factory=set)
    rated: set[Output] = field(default_factory=set)
    carried: int = 0
    seconds: float = 0.0


def progress(job: Job, method: Method) -> list[Progress]:
    raters: dict[str, Progress] = defaultdict(lambda: Progress(""))
    for key in keys_of(job):
        for segment, columns in key.rated_rows():
            raters[key.assignment.rater].assigned.update(Output(segment, n) for n in columns)
    for output, rating in raters_ratings(job, method, with_left_out=True):
        so_far = raters[rating.rater]
        so_far.rated.add(output)
        so_far.carried += rating.carried
        so_far.seconds += rating.seconds
    return [replace(so_far, rater=name) for name, so_far in sorted(raters.items())]
