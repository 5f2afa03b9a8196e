"""The figures of a scorecard."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Set
from dataclasses import dataclass, field

from gramlight_core.job.cues import own_source, shares_source
from gramlight_core.job.job import CONFIRMED, PICK, Job
from gramlight_core.job.versions import EARLIER
from gramlight_core.job.work import Output
from gramlight_core.rating.marked_version import CHANGED_OUTPUTS
from gramlight_core.rating.ratings import CRITICAL, Method, Outcome
from gramlight_core.rating.scheme import OTHER, category_path, scheme_of
from gramlight_core.scorecard.evaluation import (
    CountedError,
    Evaluation,
    evaluations,
    scored_outputs,
    scored_system,
    withdrawn_errors,
)
from gramlight_core.scorecard.profile import Profile, Unit, profile_of
from gramlight_core.text.counting import count_characters, count_words, has_unspaced_words

# Shares such as a third do not add up exactly, and that must not decide a verdict.
_DIGITS = 6
_WITHOUT_SOURCE = {
    Unit.SOURCE_WORDS: Unit.TARGET_WORDS,
    Unit.SOURCE_CHARACTERS: Unit.TARGET_CHARACTERS,
}


@dataclass
class CategoryRow:
    name: str
    weight: float
    errors: dict[str, float] = field(default_factory=lambda: defaultdict(float))  # by severity
    points: float = 0.0


@dataclass(frozen=True)
class Coverage:
    """How much of the job was evaluated."""

    unit: Unit  # the profile's, unless the job has no source
    segments: int
    all_segments: int
    length: int  # in the unit
    whole_length: int
    words: int  # whatever the unit
    is_estimate: bool  # words in a script without spaces
    locked: int


@dataclass(frozen=True)
class Scorecard:
    profile: Profile
    coverage: Coverage
    rows: list[CategoryRow]  # the costliest first
    systems: list[tuple[str, int]]  # whose outputs were evaluated, and in how many segments
    # The segments where another system's output was taken, and this one's was not rated.
    picked_elsewhere: list[int]
    is_mqm: bool  # whether the job is rated by MQM just now
    corrections: int
    preferential: int
    unclassified: int  # corrections that are neither marked as an error nor called preferential
    unclassified_segments: list[int]  # those of them that no update has removed
    earlier: int  # segments that count as they were before an update
    lost_marks: int  # in a job that was updated without keeping the marked version
    shared: int  # segments with several raters
    repeats: int  # marks that did not count again
    objections: Counter[Outcome]

    @property
    def severities(self) -> list[str]:
        points = self.profile.severity_points
        return [*sorted(points, key=points.__getitem__), *self.unpriced]

    @property
    def unpriced(self) -> list[str]:
        """Severities that were marked, and that the profile has no points for."""
        marked = {severity for row in self.rows for severity in row.errors}
        return sorted(marked - self.profile.severity_points.keys())

    def errors(self, severity: str) -> float:
        return sum(row.errors.get(severity, 0) for row in self.rows)

    @property
    def has_critical(self) -> bool:
        """A category that weighs nothing is not held against the translation."""
        return any(row.weight and row.errors.get(CRITICAL) for row in self.rows)

    @property
    def points(self) -> float:
        return round(sum(row.points for row in self.rows), _DIGITS)

    @property
    def per_thousand(self) -> float | None:
        """None where there is nothing to score, or the points would be too few."""
        is_incomplete = self.unclassified or self.picked_elsewhere or self.lost_marks
        if not self.coverage.length or self.unpriced or is_incomplete:
            return None
        return 1000 * self.points / self.coverage.length

    @property
    def raw(self) -> float | None:
        return None if self.per_thousand is None else 100 - self.per_thousand / 10

    @property
    def calibrated(self) -> float | None:
        if self.per_thousand is None:
            return None
        profile = self.profile
        return 100 - self.per_thousand * (100 - profile.pass_mark) / profile.allowed_points

    @property
    def is_over_allowance(self) -> bool:
        return round(self.per_thousand or 0, _DIGITS) > self.profile.allowed_points

    @property
    def passes(self) -> bool | None:
        if self.per_thousand is None:
            return None
        return not (self.is_over_allowance or self.has_critical)


def scorecard_of(job: Job) -> Scorecard:
    profile, system, found = profile_of(job), scored_system(job), list(evaluations(job))
    errors = [error for each in found for error in each.errors]
    systems = Counter(each.place.column for each in found).most_common()
    in_job = {each.place.segment: each for each in found if isinstance(each.place, Output)}
    decided = {*job.work[PICK], *job.work[CONFIRMED]} - in_job.keys()
    changed = job.work[CHANGED_OUTPUTS]
    withdrawn = [error for each in found for error in withdrawn_errors(job, each)]
    marks = [*(each.mark for each in errors), *(each.mark for each in withdrawn)]
    is_mqm = scheme_of(job).method is Method.MQM
    outcomes = (each.objection.outcome for each in marks if each.objection)
    return Scorecard(
        profile,
        _coverage(job, profile.unit, found),
        _rows(profile, errors),
        [(job.columns[column].name, count) for column, count in systems],
        picked_elsewhere=[
            n for n in sorted(decided) if system not in (None, job.base(n)) and not job.is_locked(n)
        ],
        is_mqm=is_mqm,
        corrections=sum(each.reviewed.correction is not None for each in found),
        preferential=sum(each.is_preferential for each in found),
        unclassified=sum(each.is_unclassified for each in found),
        unclassified_segments=[n for n, each in in_job.items() if each.is_unclassified],
        earlier=len(found) - sum(each.place not in changed for each in in_job.values()),
        lost_marks=_count_lost_marks(job) if is_mqm else 0,
        shared=sum(each.raters > 1 for each in found),
        repeats=sum(not error.share for error in errors),
        objections=Counter(each for each in outcomes if each is not Outcome.ACCEPTED),
    )


def points_of(profile: Profile, error: CountedError) -> float:
    mark = error.mark
    points = profile.severity_points.get(mark.severity.capitalize(), 0)
    return error.share * points * profile.weight(mark.category or OTHER)


def _count_lost_marks(job: Job) -> int:
    kept = {output.segment for output in job.work[CHANGED_OUTPUTS]}
    earlier = job.work[EARLIER].items()
    return sum(len(each.marks) for n, each in earlier if n not in kept and not job.is_locked(n))


def _rows(profile: Profile, errors: Iterable[CountedError]) -> list[CategoryRow]:
    rows: dict[str, CategoryRow] = {}
    for error in errors:
        name = error.mark.category or OTHER
        if (path := category_path(name)) not in rows:
            rows[path] = CategoryRow(name, profile.weight(name))
        rows[path].errors[error.mark.severity.capitalize()] += error.share
        rows[path].points += points_of(profile, error)
    return sorted(rows.values(), key=lambda row: (-row.points, row.name))


def _coverage(job: Job, unit: Unit, found: list[Evaluation]) -> Coverage:
    if job.source is None or not job.columns[job.source].has_text:
        unit = _WITHOUT_SOURCE.get(unit, unit)

    def text_of(output: Output) -> str:
        """The output counts as it was delivered, as its errors do."""
        segment = output.segment
        return own_source(job, segment) if unit.is_source else job.unedited_text(output)

    def length(texts: Iterable[str], in_words: bool) -> int:
        exact = sum(map(count_words if in_words else count_characters, texts))
        return max(round(exact), exact > 0)

    def evaluated_text(each: Evaluation, counted: Set[Output]) -> str:
        """A source that two cues share is not counted again if the first of them is `counted`."""
        place = each.place
        if unit.is_source and isinstance(place, Output) and shares_source(job, place.segment):
            is_counted = Output(place.segment - 1, place.column) in counted
            return text_of(place) if is_counted else job.source_text(place.segment)
        return (each.reviewed.source if unit.is_source else each.reviewed.text).plain

    evaluated = {each.place for each in found if isinstance(each.place, Output)}
    texts = [evaluated_text(each, evaluated) for each in found]
    others = [output for output in scored_outputs(job) if output not in evaluated]
    everything = evaluated.union(others)
    whole = [*(evaluated_text(each, everything) for each in found), *map(text_of, others)]
    return Coverage(
        unit,
        segments=len(found),
        all_segments=len(found) + len(others),
        length=length(texts, unit.is_words),
        whole_length=length(whole, unit.is_words),
        words=length(texts, in_words=True),
        is_estimate=unit.is_words and any(map(has_unspaced_words, texts)),
        locked=sum(job.is_locked(output.segment) for output in others),
    )
