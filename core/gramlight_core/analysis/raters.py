"""How carefully each rater worked, and what a reader of their scores should be told."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby
from statistics import median

from gramlight_core.analysis.agreement import agreement, agreement_notes
from gramlight_core.job.job import Job
from gramlight_core.job.work import Output
from gramlight_core.messages import Message
from gramlight_core.rating.merging import trial_ratings
from gramlight_core.rating.packages import PackageKey, keys_of
from gramlight_core.rating.ratings import Rating, left_out_of, raters_ratings, votes
from gramlight_core.rating.scheme import RatingScheme, scheme_of
from gramlight_core.rating.trials import Trial, TrialUse, passes_check

_ENOUGH_PASSED = 0.75
_FASTEST_READING = 60  # characters a second, which is about 600 words a minute
_FEWEST_TO_JUDGE = 10
_CHANCE = 0.01  # of a warning about the position for a rater who has no such habit

_Ratings = dict[Output, Rating]


@dataclass
class RaterCare:
    rater: str
    is_left_out: bool = False
    checks: int = 0  # attention checks that could be judged
    passed: int = 0
    seconds: float | None = None  # the median, for an output
    is_hasty: bool = False
    is_uniform: bool = False
    favoured: Counter[int] = field(default_factory=Counter)  # how often each place came out best
    is_biased: bool = False

    @property
    def favourite(self) -> tuple[int, int]:
        """The place, from 0, whose output the rater most often found best, and how often."""
        return self.favoured.most_common(1)[0]

    def warnings(self) -> Iterator[Message]:
        name = self.rater
        if self.passed < _ENOUGH_PASSED * self.checks:
            yield Message(
                "{name} got {failed} of {count} answers wrong in the attention checks.",
                name=name,
                failed=self.checks - self.passed,
                count=self.checks,
            )
        if self.is_hasty:
            yield Message(
                "{name} took {seconds:.1f} seconds for a translation, too little to read it.",
                name=name,
                seconds=self.seconds,
            )
        if self.is_uniform:
            yield Message("{name} gave every translation the same rating.", name=name)
        if self.is_biased:
            place, times = self.favourite
            yield Message(
                "{name} favoured the output in position {place}, {share:.0%} of the time.",
                name=name,
                place=place + 1,
                share=times / self.favoured.total(),
            )


def study_notes(job: Job, raters: Sequence[RaterCare] | None = None) -> list[Message]:
    """The agreement and the warnings about raters, which go with any human score.

    A caller that already has `care_of_raters` passes it as `raters`.
    """
    scheme = scheme_of(job)
    raters = care_of_raters(job, scheme) if raters is None else raters
    return [*agreement_notes(agreement(job, scheme)), *rater_notes(raters)] if raters else []


def rater_notes(raters: Sequence[RaterCare]) -> list[Message]:
    notes: list[Message] = []
    for each in raters:
        notes += each.warnings()
        if each.is_left_out:
            notes.append(Message("{name} is left out of all scores.", name=each.rater))
    return notes


def care_of_raters(job: Job, scheme: RatingScheme) -> list[RaterCare]:
    """Sorted by name, and including the raters who are left out."""
    given: dict[str, _Ratings] = defaultdict(dict)
    for output, rating in raters_ratings(job, scheme.method, with_left_out=True):
        given[rating.rater][output] = rating
    return [_care(job, scheme, name, ratings) for name, ratings in sorted(given.items())]


def _care(job: Job, scheme: RatingScheme, name: str, ratings: _Ratings) -> RaterCare:
    keys = [key for key in keys_of(job) if key.assignment.rater == name]
    outcomes = [each for key in keys for each in _checks(job, scheme, key, ratings)]
    care = RaterCare(name, name in left_out_of(job), len(outcomes), sum(outcomes))
    # The times in WMT's ESA files are often near zero, and are not those of reading.
    ours = {output: each for output, each in ratings.items() if "spans" not in each.kept}
    if timed := [(o, r.seconds) for o, r in ours.items() if r.seconds and not r.carried]:
        care.seconds = median(seconds for _, seconds in timed)
        pace = median(len(job.text_in_file(output)) / seconds for output, seconds in timed)
        care.is_hasty = len(timed) >= _FEWEST_TO_JUDGE and pace > _FASTEST_READING
    # Finding no errors in a good text is no sign of carelessness, so only answers count.
    asked = [each for each in scheme.rubric.criteria if each.is_required]
    said = [tuple(c.answer_in(each) for c in asked) for each in votes([*ratings.values()])]
    care.is_uniform = bool(asked) and len(said) >= _FEWEST_TO_JUDGE and len(set(said)) == 1
    _find_position_bias(care, scheme, keys, ratings)
    return care


def _merit(scheme: RatingScheme, rating: Rating | None) -> float:
    """A rating's scores in one number, each as a share of its range. Higher is better."""
    if rating is None:
        return math.nan
    if not scheme.rubric.scored:
        return 1 / (1 + len(rating.errors))
    merit = 0.0
    for each in scheme.rubric.scored:
        share = (scheme.score(rating, each) - each.low) / (each.high - each.low)
        merit += 1 - share if each.lower_is_better else share
    return merit


def _checks(job: Job, scheme: RatingScheme, key: PackageKey, ratings: _Ratings) -> Iterator[bool]:
    returned = {
        place: each
        for place, each in trial_ratings(job, key).items()
        if each.method is scheme.method and each.is_complete
    }
    for trial in (each for each in key.trials if each.use is TrialUse.CHECK):
        columns, segment = key.columns[trial.row], key.assignment.segments[trial.row]
        given = [returned.get((trial.row, place)) for place in range(len(columns))]
        yield from _pick_passes(scheme, trial, given)
        if not scheme.rubric.only_compares:
            originals = [ratings.get(Output(segment, n)) for n in columns]
            one_by_one = replace(scheme, own=scheme.rubric.without_pick)
            yield from _output_passes(one_by_one, trial, given, originals)


def _output_passes(
    scheme: RatingScheme, trial: Trial, given: list[Rating | None], originals: list[Rating | None]
) -> Iterator[bool]:
    rubric = scheme.rubric
    for rating, expected in zip(given, trial.expected, strict=False):
        if rating and expected and (rubric.measured or rubric.has_spans):
            yield passes_check(scheme, rating, expected)
    for rating, original, damaged in zip(given, originals, trial.damaged, strict=False):
        if damaged and (rubric.scored or rubric.has_spans):
            spoilt, whole = _merit(scheme, rating), _merit(scheme, original)
            # An original that was rated lowest leaves no room below, and so tells nothing.
            if not math.isnan(spoilt + whole) and max(spoilt, whole) > 0:
                yield spoilt < whole


def _pick_passes(scheme: RatingScheme, trial: Trial, given: list[Rating | None]) -> Iterator[bool]:
    if picked := [place for place, each in enumerate(given) if scheme.is_picked(each)]:
        right = [text is None for text in trial.damaged] or [
            each is None or scheme.is_picked(each) for each in trial.expected
        ]
        yield all(right[place] for place in picked)


def _find_position_bias(
    care: RaterCare, scheme: RatingScheme, keys: list[PackageKey], ratings: _Ratings
) -> None:
    """Rows in one order count as one run, as a better system would win them all from one place."""
    runs, winners, width = Counter[int](), Counter[tuple[int, int]](), 2
    for key in keys:
        for columns, rows in groupby(key.rated_rows(), lambda row: row[1]):
            width, best = max(width, len(columns)), Counter[int]()
            for segment, _ in rows:
                merits = [_merit(scheme, ratings.get(Output(segment, n))) for n in columns]
                is_decided = not math.isnan(sum(merits)) and merits.count(max(merits)) == 1
                if is_decided and columns[1:]:
                    best[place := merits.index(max(merits))] += 1
                    winners[place, columns[place]] += 1
            care.favoured += best
            if best and list(best.values()).count(max(best.values())) == 1:
                runs[best.most_common(1)[0][0]] += 1
    if not care.favoured:
        return
    (place, wins), count = care.favourite, care.favoured.total()
    is_unlikely = _at_least(runs[place], runs.total(), 1 / width) * width < _CHANCE
    # A few long documents give too few runs. Bias then shows as a place that wins with any system.
    most = max(times for (at, _), times in winners.items() if at == place)
    is_constant = count >= 2 * _FEWEST_TO_JUDGE and wins / count >= 0.95 and most <= 0.75 * count
    care.is_biased = is_unlikely or is_constant


def _at_least(hits: int, tries: int, chance: float) -> float:
    """The binomial tail, in logarithms, as the terms overflow for a large study."""
    return sum(
        math.exp(
            math.lgamma(tries + 1)
            - math.lgamma(n + 1)
            - math.lgamma(tries - n + 1)
            + n * math.log(chance)
            + (tries - n) * math.log(1 - chance)
        )
        for n in range(hits, tries + 1)
    )
