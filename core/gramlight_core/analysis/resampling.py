"""Intervals and paired tests, by resampling rows of counts. The tests are sacreBLEU's.

What is drawn or swapped is a unit: a segment, or a whole document. Where many pairs are tested
at once, `holm` corrects their p.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from string import ascii_lowercase
from typing import NamedTuple

import numpy as np

from gramlight_core.arrays import Flags, Floats, Ints
from gramlight_core.metrics.scale import Scale
from gramlight_core.scoring.measure import Measure

SEED = 12345
LEVEL = 0.05
_FEWEST_FOR_AN_INTERVAL = 6  # documents; resampling fewer gives one that is far too narrow
MOST_SINGLE_UNITS = 20_000
BUNDLES = 5_000
_WEIGHTS_AT_ONCE = 200_000
_LEAST_TRIALS_AT_ONCE = 20
ROUNDING = 1e-9  # sums taken in another order differ by this little, and still tie

Interval = tuple[float, float]
SystemPair = tuple[int, int]
_Part = tuple[str, int, bytes]  # a measure's key, a system, and which segments
# The generator's type is in quotes, so that numpy.random is not imported at the start.
_Draw = Callable[["np.random.Generator", int, int], Floats]


class PairedTest(StrEnum):
    BOOTSTRAP = auto()
    RANDOMIZATION = auto()

    @property
    def trials(self) -> int:
        return 1_000 if self is PairedTest.BOOTSTRAP else 10_000

    @property
    def fewest_units(self) -> int:
        """With fewer units, the bootstrap finds false leads, and randomization can find none."""
        return 20 if self is PairedTest.BOOTSTRAP else 6

    def has_trials_for(self, tests: int) -> bool:
        """Whether its smallest p is still small after the correction for so many tests."""
        return tests / (self.trials + 1) < LEVEL

    def signature(self) -> str:
        return f"{'bs' if self is PairedTest.BOOTSTRAP else 'ar'}:{self.trials}|seed:{SEED}"


def document_numbers(names: Sequence[str]) -> Ints | None:
    """A number for each segment's document, or None if no two segments share a document.

    A segment with no document's name is a document of its own.
    """
    numbers: dict[str | int, int] = {}
    found = [numbers.setdefault(name or n, len(numbers)) for n, name in enumerate(names)]
    return np.array(found, np.int64) if len(numbers) < len(found) else None


def count_units(rows: Flags, documents: Ints | None) -> int:
    return int(rows.sum()) if documents is None else len(np.unique(documents[rows]))


class Resampling(NamedTuple):
    """How one score is tested."""

    test: PairedTest
    by_document: bool

    def signature(self) -> str:
        return self.test.signature() + ("|unit:document" if self.by_document else "")


@dataclass(frozen=True)
class Difference:
    """The first system's score less the second's, over the segments that both have."""

    value: float
    segments: int
    p: float | None  # None for fewer than two units
    units: int
    resampling: Resampling
    interval: Interval | None = None  # 95%; None with too few units to tell

    @property
    def can_tell(self) -> bool:
        return self.p is not None and self.units >= self.resampling.test.fewest_units

    @property
    def is_clear(self) -> bool:
        return self.can_tell and (self.p or 1) < LEVEL

    @property
    def is_borderline(self) -> bool:
        """Whether p and the interval disagree, as only the bootstrap's lenient p can."""
        return bool(self.interval and self.is_clear == (self.interval[0] <= 0 <= self.interval[1]))

    def reversed(self) -> "Difference":
        interval = self.interval and (0 - self.interval[1], 0 - self.interval[0])
        return replace(self, value=-self.value, interval=interval)


class Estimates(NamedTuple):
    """Intervals by a measure's key and a system, and differences by key and pair of systems."""

    intervals: dict[tuple[str, int], Interval]
    differences: dict[tuple[str, SystemPair], Difference]
    resamplings: dict[str, Resampling]

    def difference(self, key: str, first: int, second: int) -> Difference | None:
        if found := self.differences.get((key, (second, first))):
            return found.reversed()
        return self.differences.get((key, (first, second)))


def for_quick_tests(measure: Measure) -> Measure:
    """With very many segments, its p and intervals come sooner, but are not quite sacreBLEU's."""
    if max(map(np.count_nonzero, measure.present)) <= MOST_SINGLE_UNITS:
        return measure
    signature = f"{measure.signature}|bundled-over:{MOST_SINGLE_UNITS}"
    return measure._replace(signature=signature, is_bundled=True)


def estimate_ci_and_p(
    measures: Sequence[Measure],
    pairs: Iterable[SystemPair],
    test: PairedTest,
    documents: Ints | None,
    by_document: bool,
) -> Estimates:
    """A score's interval is the bootstrap's middle 95%. `documents` is from `document_numbers`.

    `test` and `by_document` are for automatic scores. Ratings always go by document, whose
    segments share a rater and an order, and by randomization, as the bootstrap names a false
    winner too often.
    """
    automatic = Resampling(test, by_document and documents is not None)
    rated = Resampling(PairedTest.RANDOMIZATION, documents is not None)
    found = Estimates({}, {}, {m.key: rated if m.is_rating else automatic for m in measures})
    pairs = list(pairs)
    for how in set(found.resamplings.values()):
        tested = [each for each in measures if found.resamplings[each.key] == how]
        _estimate(found, tested, pairs, how, documents if how.by_document else None)
    return found


def _estimate(
    found: Estimates,
    measures: Sequence[Measure],
    pairs: Sequence[SystemPair],
    how: Resampling,
    documents: Ints | None,
) -> None:
    """Adds the intervals and the differences of these measures to `found`."""
    by_key = {measure.key: measure for measure in measures}
    alone = [(m.key, n, rows.tobytes()) for m in measures for n, rows in enumerate(m.present)]
    shared = {
        (m.key, pair): (m.present[pair[0]] & m.present[pair[1]]).tobytes()
        for pair in pairs
        for m in measures
    }
    paired = [(key, system, mask) for (key, pair), mask in shared.items() for system in pair]
    sums = _sums(by_key, alone + paired, _resample, PairedTest.BOOTSTRAP.trials, documents)
    resampled = {part: by_key[part[0]].scale.scores(sums[part], corpus=True) for part in sums}
    swapped = _sums(by_key, paired, _swap, how.test.trials, documents)
    for part in alone:
        if how.by_document and count_units(_flags(part[2]), documents) < _FEWEST_FOR_AN_INTERVAL:
            continue
        if part in resampled and not np.isnan(resampled[part]).any():
            scores = np.sort(resampled[part])
            tail = len(scores) // 40
            found.intervals[part[:2]] = float(scores[tail]), float(scores[-tail - 1])
    for (key, pair), mask in shared.items():
        measure, rows = by_key[key], _flags(mask)
        value = measure.total(pair[0], rows) - measure.total(pair[1], rows)
        if np.isnan(value):
            continue
        first, second = ((key, system, mask) for system in pair)
        p = interval = None
        units = count_units(rows, documents)
        if first in swapped:
            ours, theirs = (measure.counts[system][rows].sum(axis=0) for system in pair)
            gaps, kept = _after_swaps(measure.scale, ours, theirs, swapped[first], swapped[second])
            redrawn = resampled[first] - resampled[second]
            if units >= how.test.fewest_units and (interval := _interval(value, gaps, kept)):
                interval = _allowing_for_skew(interval, redrawn)
            if how.test is PairedTest.BOOTSTRAP:
                p = _p_value(abs(redrawn) - abs(redrawn).mean(), value)
            else:
                p = _p_value(abs(gaps), value)
        found.differences[key, pair] = Difference(value, int(rows.sum()), p, units, how, interval)


def _after_swaps(
    scale: Scale, ours: Floats, theirs: Floats, given: Floats, taken: Floats
) -> tuple[Floats, Floats]:
    """By trial, the difference, and the share of the text that was not swapped."""
    moved = taken - given
    gaps = scale.scores(ours + moved, True) - scale.scores(theirs - moved, True)
    return gaps, 1 - scale.weights(given + taken) / scale.weights((ours + theirs)[None])


def _interval(observed: float, gaps: Floats, kept: Floats) -> Interval | None:
    """The true differences that the randomization test would not reject.

    So it leaves out 0 exactly when that test's p is small, and it holds with few units, where
    the bootstrap's is too narrow. A trial splits the units into the kept and the swapped, and is
    as extreme as the observation for any true difference between those of its two parts.
    """
    parts = np.array([observed + gaps, observed - gaps])
    parts[abs(parts) <= ROUNDING] = 0
    is_split = (kept > ROUNDING) & (kept < 1 - ROUNDING)
    parts = parts[:, is_split] / (2 * np.array([kept, 1 - kept])[:, is_split])
    # A trial that swaps all or nothing is always as extreme, and so is the observation itself.
    needed = math.ceil(LEVEL * (len(gaps) + 1)) - 1 - int((~is_split).sum())
    if needed < 1 or not np.isfinite(parts).all():
        return None
    return float(np.sort(parts.min(axis=0))[needed - 1]), float(np.sort(parts.max(axis=0))[-needed])


def _allowing_for_skew(interval: Interval, redrawn: Floats) -> Interval:
    """Longer on the side of rare, large gaps, of which a sample tends to have too few.

    The amount is Johnson's (1978). An end is not moved across 0, which is for the test to decide.
    """
    errors = redrawn - redrawn.mean()
    if not (variance := np.mean(errors**2)) > ROUNDING:
        return interval
    shift = float(np.mean(errors**3) / variance * (2 * 1.96**2 + 1) / 6)
    low, high = interval
    wider = low + min(shift, 0), high + max(shift, 0)
    return interval if wider[0] <= 0 < low or high < 0 <= wider[1] else wider


def _p_value(by_chance: Floats, observed: float) -> float:
    """A tie counts as being at least as extreme, and no difference at all is certain to recur."""
    if abs(observed) <= ROUNDING:
        return 1.0
    return (int((by_chance >= abs(observed) - ROUNDING).sum()) + 1) / (len(by_chance) + 1)


def _flags(mask: bytes) -> Flags:
    return np.frombuffer(mask, bool)


def _sums(
    measures: dict[str, Measure],
    parts: Iterable[_Part],
    draw: _Draw,
    trials: int,
    documents: Ints | None,
) -> dict[_Part, Floats]:
    """Each part's summed counts, as [trial, count]. Parts over the same segments share draws."""
    groups = defaultdict(list)
    for part in dict.fromkeys(parts):
        groups[part[2]].append(part)
    sums: dict[_Part, Floats] = {}
    for mask, group in groups.items():
        if _flags(mask).sum() < 2:
            continue
        blocks = [measures[key].counts[system][_flags(mask)] for key, system, _ in group]
        counts, generator = np.hstack(blocks), np.random.default_rng(SEED)
        if documents is not None:
            counts = summed_by(documents[_flags(mask)], counts)
            if len(counts) < 2:
                continue
        if all(measures[key].is_bundled for key, _, _ in group):
            counts = _bundled(counts)
        step = max(_WEIGHTS_AT_ONCE // len(counts), _LEAST_TRIALS_AT_ONCE)
        totals = np.vstack(
            [
                draw(generator, min(step, trials - done), len(counts)) @ counts
                for done in range(0, trials, step)
            ]
        )
        edges = np.cumsum([block.shape[1] for block in blocks])[:-1]
        sums.update(zip(group, np.split(totals, edges, axis=1), strict=True))
    return sums


def _bundled(counts: Floats) -> Floats:
    """Very many units are dealt at random into bundles, which are then drawn or swapped whole.

    Bundles are as independent as their units, so the tests hold, and take far less time.
    """
    if len(counts) <= MOST_SINGLE_UNITS:
        return counts
    return summed_by(np.random.default_rng(SEED).permutation(len(counts)) % BUNDLES, counts)


def summed_by(documents: Ints, rows: Floats) -> Floats:
    """The sum of each document's rows."""
    order = np.argsort(documents, kind="stable")
    starts = np.unique(documents[order], return_index=True)[1]
    return np.add.reduceat(rows[order], starts)


def _resample(generator: "np.random.Generator", trials: int, units: int) -> Floats:
    """How often each trial draws each unit."""
    drawn = generator.integers(units, size=(trials, units))
    return np.array([np.bincount(each, minlength=units) for each in drawn], np.float64)


def _swap(generator: "np.random.Generator", trials: int, units: int) -> Floats:
    """Whether each trial swaps the two systems' outputs of each unit."""
    return generator.integers(2, size=(trials, units), dtype=bool).astype(np.float64)


def holm(p_values: Sequence[float]) -> list[float]:
    """Holm's correction: the chance of even one false difference stays within the level."""
    corrected, highest = [1.0] * len(p_values), 0.0
    for rank, place in enumerate(sorted(range(len(p_values)), key=p_values.__getitem__)):
        highest = max(highest, min((len(p_values) - rank) * p_values[place], 1.0))
        corrected[place] = highest
    return corrected


def alike_runs(ranking: Sequence[int], differ: Callable[[int, int], bool]) -> list[Sequence[int]]:
    """The longest runs of the ranking in which no two systems differ."""
    runs: list[Sequence[int]] = []
    end = 0
    for start in range(len(ranking)):
        reached = end
        while end < len(ranking) and not any(differ(n, ranking[end]) for n in ranking[start:end]):
            end += 1
        if end > reached:
            runs.append(ranking[start:end])
    return runs


def letters_of(system: int, runs: Sequence[Sequence[int]]) -> str:
    """A letter for each run that the system is in."""
    numbers = (n for n, run in enumerate(runs) if system in run)
    return " ".join(ascii_lowercase[n % 26] * (n // 26 + 1) for n in numbers)
