"""What raters say about outputs. Offsets are into the texts as imported, which never change."""

import re
from collections.abc import Hashable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from typing import Any, NamedTuple

from gramlight_core.arrays import Span
from gramlight_core.job.columns import Side
from gramlight_core.job.job import Job
from gramlight_core.job.work import Changes, JobSetting, Output, by_output

Answer = float | str

NEUTRAL = "Neutral"
MINOR = "Minor"
MAJOR = "Major"
CRITICAL = "Critical"
NO_ERROR = "No-error"
BEST = 100.0
_NOT_ERRORS = (NO_ERROR.casefold(), "hotw-test")
# WMT pads raters' batches with repeated and cut documents, and opens its texts with a marker line.
_FILLER_DOCUMENT = re.compile("#dup|#incomplete|^canary$")

LEFT_OUT = JobSetting("left out", tuple[str, ...])  # raters' names, to leave out later ratings too


class Method(StrEnum):
    """Which rubric a rating was given by. What each asks is in `rubric.py`."""

    MQM = auto()
    ESA = auto()
    BETTER = auto()  # picking the better output
    OWN = auto()


class Outcome(StrEnum):
    OPEN = auto()
    KEPT = auto()
    LOWERED = auto()
    WITHDRAWN = auto()
    ACCEPTED = auto()  # the translator agrees with the mark, so the reply is no objection


@dataclass(frozen=True)
class Objection:
    """The translator's reply to a marked error."""

    text: str
    severity: str  # the mark's, when it was first objected to
    outcome: Outcome = Outcome.OPEN


@dataclass(frozen=True)
class ErrorSpan:
    severity: str
    category: str = ""
    side: Side = Side.OUTPUT
    span: Span | None = None
    note: str = ""
    # Cells of an imported row that only its export needs.
    kept: Mapping[str, str] = field(default_factory=dict)
    objection: Objection | None = None

    @property
    def is_error(self) -> bool:
        """An imported row may also be an attention check, or a remark on a faultless output."""
        return self.severity.casefold() not in _NOT_ERRORS

    def words(self, job: Job, output: Output) -> str:
        return job.text_in_file(output, self.side)[slice(*self.span)] if self.span else ""


@dataclass(frozen=True)
class Rating:
    """One rater on one output."""

    rater: str
    method: Method
    marks: tuple[ErrorSpan, ...] = ()
    score: float | None = None  # ESA's 0 to 100; BEST for the better output and 0 for the others
    seconds: float = 0.0
    at: float = 0.0  # when it last changed, in seconds since 1970
    carried: bool = False  # from an identical output
    ruling: bool = False  # stands in for the votes, which stay beside it
    control: bool = False  # an imported attention check, on an altered text that the job lacks
    package: str = ""
    kept: Mapping[str, str] = field(default_factory=dict)
    answers: Mapping[str, Any] = field(default_factory=dict)  # to a lead's own criteria, by key
    draft: bool = False  # a required criterion still has no answer
    weighed: bool = False  # by an own rubric with categories, so no marks means a penalty of 0
    left_out: bool = False  # its rater is left out of all scores

    @property
    def errors(self) -> list[ErrorSpan]:
        return [mark for mark in self.marks if mark.is_error]

    @property
    def is_complete(self) -> bool:
        needs_score = self.method in (Method.ESA, Method.BETTER)
        return self.score is not None if needs_score else not self.draft

    @property
    def is_filler(self) -> bool:
        """Whether this is a row of WMT's ESA file that its own ranking drops."""
        return bool(self.kept and _FILLER_DOCUMENT.search(self.kept.get("document", "")))

    @property
    def judgement(self) -> tuple[object, ...]:
        """What the rating says of the output, without who said it and when."""
        return self.marks, self.score, self.answers

    @property
    def is_empty(self) -> bool:
        return self.judgement == ((), None, {})

    @property
    def counts_as(self) -> str:
        """How the rating counts, in the word that exports use."""
        kinds = {
            "left out": self.left_out,
            "ruling": self.ruling,
            "carried": self.carried,
            "control": self.control,
            "filler": self.is_filler,
        }
        return next((word for word, applies in kinds.items() if applies), "vote")

    def with_marks_only(self, marks: tuple[ErrorSpan, ...]) -> "Rating":
        """The rating for a text that has changed, so that its score and answers no longer hold."""
        return replace(
            self, marks=marks, score=None, answers={}, draft=bool(self.answers) or self.draft
        )


Ratings = tuple[Rating, ...]


class _ErrorKind(NamedTuple):
    method: Method
    severity: str
    category: str


def superseded(ratings: Sequence[Rating]) -> list[Rating]:
    """The ESA ratings of one output that their rater replaced by a later one."""
    given = [
        each
        for each in ratings
        if each.method is Method.ESA
        and each.is_complete
        and not (each.ruling or each.control or each.is_filler)
    ]
    latest = {each.rater: each for each in sorted(given, key=lambda each: each.at)}
    return [each for each in given if each is not latest[each.rater]]


def _current(ratings: Ratings) -> list[Rating]:
    """The ratings, without those that are kept only for the exports."""
    replaced = set(map(id, superseded(ratings))) if ratings[1:] else ()
    return [
        each for each in ratings if not (each.control or each.is_filler or id(each) in replaced)
    ]


def _index_entries(output: Output, ratings: Ratings) -> Iterator[Hashable]:
    complete = [each for each in _current(ratings) if each.is_complete]
    for rating in complete:
        method = rating.method
        if not rating.ruling:
            yield "rated by", method, output.column, rating.rater
        if rating.left_out:
            continue
        yield "rated", method, output.column
        yield from (_ErrorKind(method, each.severity, each.category) for each in rating.errors)
        if any(each.objection for each in rating.errors):
            yield "objection"
        if any(each.note for each in rating.errors):
            yield "note"
        is_overruled = not rating.ruling and any(r.ruling and r.method is method for r in complete)
        if rating.errors and not is_overruled:
            yield "with errors", method, output.column


RATINGS = by_output("ratings", tuple[Rating, ...], _index_entries)  # every rater's


def left_out_of(job: Job) -> tuple[str, ...]:
    return job.work.setting(LEFT_OUT) or ()


def flag_if_left_out(job: Job, rating: Rating) -> Rating:
    """A rating that is new to the job, with `left_out` set if its rater is left out."""
    is_out = rating.rater in left_out_of(job) and not rating.ruling
    return rating if is_out == rating.left_out else replace(rating, left_out=is_out)


def rated_in(job: Job, column: int, method: Method) -> Set[Output]:
    return job.work.find(RATINGS, ("rated", method, column))


def rated_by(job: Job, column: int, method: Method, rater: str) -> Set[Output]:
    return job.work.find(RATINGS, ("rated by", method, column, rater))


def with_errors(job: Job, column: int, method: Method) -> Set[Output]:
    return job.work.find(RATINGS, ("with errors", method, column))


def error_kinds(job: Job, method: Method) -> list[ErrorSpan]:
    """A mark for each pair of severity and category that the raters who count have used."""
    kinds = (each for each in job.work.entries(RATINGS) if isinstance(each, _ErrorKind))
    return [ErrorSpan(each.severity, each.category) for each in kinds if each.method is method]


def stored_ratings(job: Job, output: Output) -> Ratings:
    return job.work[RATINGS].get(output, ())


def ratings_of(
    job: Job, output: Output, method: Method, with_left_out: bool = False
) -> list[Rating]:
    return [
        each
        for each in _current(stored_ratings(job, output))
        if each.method is method and (with_left_out or not each.left_out)
    ]


def rated_outputs(job: Job) -> list[Output]:
    return sorted(job.work[RATINGS])


def all_ratings(
    job: Job, method: Method, with_left_out: bool = False
) -> Iterator[tuple[Output, list[Rating]]]:
    """The outputs that have complete ratings, in the job's order."""
    for output in rated_outputs(job):
        given = ratings_of(job, output, method, with_left_out)
        if ratings := [each for each in given if each.is_complete]:
            yield output, ratings


def raters_ratings(
    job: Job, method: Method, with_left_out: bool = False
) -> Iterator[tuple[Output, Rating]]:
    """Each complete rating that is no ruling, with its output."""
    for output, ratings in all_ratings(job, method, with_left_out):
        yield from ((output, each) for each in ratings if not each.ruling)


def counted_ratings(ratings: Sequence[Rating]) -> Sequence[Rating]:
    """The ratings that make an output's score: its ruling, or else all."""
    return [each for each in ratings if each.ruling] or ratings


def votes(ratings: Sequence[Rating]) -> list[Rating]:
    """The ratings that were given independently, by looking at this very output."""
    return [each for each in ratings if not (each.ruling or each.carried)]


def set_ratings(ratings: Mapping[Output, Sequence[Rating]]) -> Changes:
    """The changes that give these outputs exactly these ratings."""
    return RATINGS.at_each({output: tuple(given) for output, given in ratings.items()})


def add_ratings(job: Job, ratings: Mapping[Output, Sequence[Rating]]) -> Changes:
    """The changes that add these ratings, except those that the job already has."""
    merged = {}
    for output, new in ratings.items():
        old = stored_ratings(job, output)
        known = list(map(_exported_part, old))
        merged[output] = [
            *old,
            *(flag_if_left_out(job, each) for each in new if _exported_part(each) not in known),
        ]
    return set_ratings(merged)


def _exported_part(rating: Rating) -> tuple[object, ...]:
    """What is left of a rating after an export and an import."""
    marks = [(mark.severity, mark.category, mark.side, mark.span) for mark in rating.errors]
    kind = rating.ruling, rating.is_filler
    altered = rating.kept.get("spans") if rating.control else None
    return rating.rater, rating.method, rating.score, rating.answers, marks, kind, altered


def set_left_out(job: Job, rater: str, is_out: bool) -> Changes:
    """Leaves a rater out of every score, or takes them back in. Their ratings stay in the job.

    Each of those is flagged too, as the job's indexes are made from ratings alone.
    """
    names = {*left_out_of(job), rater} if is_out else set(left_out_of(job)) - {rater}
    changed = {
        output: [
            replace(each, left_out=is_out) if each.rater == rater and not each.ruling else each
            for each in ratings
        ]
        for output, ratings in job.work[RATINGS].items()
        if any(each.rater == rater for each in ratings)
    }
    return job.work.differing(set_ratings(changed) | LEFT_OUT.to(tuple(sorted(names))))
