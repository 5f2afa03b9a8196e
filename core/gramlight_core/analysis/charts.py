"""Where systems differ, as data that the window and the report each draw in their own way."""

import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from gramlight_core.analysis.resampling import Interval
from gramlight_core.analysis.sample import Sample
from gramlight_core.analysis.tables import Wording
from gramlight_core.arrays import Floats, Ints
from gramlight_core.messages import Message
from gramlight_core.scoring.measure import Measure
from gramlight_core.text.labels import shortened

_MOST_LABELS = 12
_LENGTHS = (0, 10, 20, 30, 40, 60, 100)
_PENALTIES = (0, 0.05, 1, 2, 5, 10, 25)

_FEWEST_IN_A_SERIES = 3
_NUMBER = re.compile(r"([0-9]+(?:\.[0-9]+)?)(k(?![a-z]))?", re.IGNORECASE)


class Shape(Enum):
    BARS = auto()
    DOTS = auto()  # over labels, like bars
    LINE = auto()  # dots that are joined, with their intervals
    SCATTER = auto()


@dataclass(frozen=True)
class Series:
    system: int
    name: str
    x: Floats
    y: Floats  # NaN where there is no value
    segments: Sequence[Ints] | Ints  # by value, the job's segments behind it
    systems: Sequence[int] = ()  # by value, where they are not all of `system`
    intervals: Floats | None = None  # by value, the low and the high end


@dataclass(frozen=True)
class Chart:
    title: Message
    shape: Shape
    x_title: Wording
    y_title: Wording
    series: Sequence[Series]
    labels: Sequence[str] = ()  # at x = 0, 1, 2 and so on
    shows_counts: bool = False

    @property
    def top(self) -> float:
        highest = float(self._values().max(initial=-np.inf if self._is_zoomed() else 0))
        return highest if highest > self.bottom else self.bottom + 1

    @property
    def bottom(self) -> float:
        """The low end of the axis. Bars start at 0, but dots would then crowd together."""
        lowest = float(self._values().min(initial=np.inf if self._is_zoomed() else 0))
        return lowest if self.shape is Shape.LINE else lowest - 0.1 * abs(lowest)

    @property
    def ticks(self) -> list[float]:
        """Round values, from the bottom or below to the top or above."""
        bottom, top = self.bottom, self.top
        step = _round_step(top - bottom, 6)
        step = max(step, 1) if self.shows_counts else step
        return [
            step * n for n in range(math.floor(bottom / step), math.ceil(top / step - 1e-9) + 1)
        ]

    @property
    def shown_labels(self) -> list[tuple[int, str]]:
        """Places and labels. If they are too many, a line shows every nth, and others show none."""
        step = math.ceil(len(self.labels) / _MOST_LABELS)
        if not step or (step > 1 and self.shape is not Shape.LINE):
            return []
        shown = list(enumerate(self.labels))[::step]
        return [(place, shortened(label, 96 // len(shown))) for place, label in shown]

    def texts(self) -> list[str]:
        return [*self.labels, *(each.name for each in self.series)]

    def _values(self) -> Floats:
        across = [each.x for each in self.series if self.shape is Shape.SCATTER]
        across += [each.intervals.ravel() for each in self.series if each.intervals is not None]
        values: Floats = np.concatenate([*(each.y for each in self.series), *across])
        return values[~np.isnan(values)]

    def _is_zoomed(self) -> bool:
        return self.shape in (Shape.DOTS, Shape.LINE) and len(self._values()) > 0


class Tone(StrEnum):
    """The values name colours of the window's theme."""

    CHOSEN = "accent"
    PLAIN = "quiet"
    BETTER = "good"
    WORSE = "bad"


class IntervalRow(NamedTuple):
    label: Wording
    value: float  # NaN where there is nothing to draw
    interval: Interval | None
    text: Wording  # the two in figures
    tone: Tone
    segments: Ints
    system: int


@dataclass(frozen=True)
class IntervalChart:
    """A row for each value: a dot on a line as long as its interval."""

    title: Message
    rows: Sequence[IntervalRow]
    shows_zero: bool = False

    def share(self, value: float) -> float:
        """How far along the axis a value stands, from 0 to 1."""
        low, high = self._ends
        return (value - low) / (high - low) if high > low else 0.5

    def texts(self) -> list[str]:
        return [str(row.label) for row in self.rows]

    @cached_property
    def _ends(self) -> Interval:
        values = [n for row in self.rows for n in (row.value, *(row.interval or ()))]
        values = [n for n in values if not math.isnan(n)] + [0] * self.shows_zero
        return min(values, default=0), max(values, default=0)


def _round_step(span: float, most_steps: int) -> float:
    magnitude = 10.0 ** math.floor(math.log10(span / most_steps))
    return next(n * magnitude for n in (1, 2, 5, 10) if most_steps * n * magnitude >= span)


def ranges(starts: Sequence[int]) -> list[str]:
    """Labels for bins of whole numbers, such as 1, 2–4, 5+."""
    closed = (f"{a}–{b - 1}" if b - a > 1 else str(a) for a, b in pairwise(starts))
    return [*closed, f"{starts[-1]}+"]


def axis_title(measure: Measure) -> Wording:
    if measure.scale.lower_is_better:
        return Message("{metric} (lower is better)", metric=measure.scale.name)
    return measure.scale.name


def _bins(measure: Measure) -> tuple[Sequence[float], list[str]]:
    """Each bin's start and label. The first and the last bin also take what lies beyond them."""
    starts: Sequence[float] = _PENALTIES
    if not (is_penalty := measure.is_rating and not measure.scale.bounds):
        scores = np.concatenate([measure.by_segment(n) for n in range(len(measure.present))])
        low, high = measure.scale.bounds or (np.nanmin(scores), np.nanmax(scores))
        step = _round_step(high - low or 1, 10)
        first = math.floor(low / step + 1e-9)
        starts = [round(step * n, 12) for n in range(first, max(math.ceil(high / step), first + 1))]
    to = " to " if starts[0] < 0 else "–"
    labels = [f"{a:g}{to}{b:g}" for a, b in pairwise(starts)] + [f"{starts[-1]:g}+"]
    return starts, ["0", "< 1", *labels[2:]] if is_penalty else labels


def distribution(sample: Sample, measure: Measure, systems: Sequence[int]) -> Chart:
    starts, labels = _bins(measure)
    series = []
    for system in systems:
        scores = measure.by_segment(system)
        bins = np.where(np.isnan(scores), -1, np.searchsorted(starts[1:], scores, side="right"))
        groups = [sample.segments[bins == place] for place in range(len(starts))]
        series.append(_over_labels(sample, system, list(map(len, groups)), groups))
    title = Message("Distribution of segment scores")
    return Chart(
        title,
        Shape.BARS,
        axis_title(measure),
        Message("segments"),
        series,
        labels,
        shows_counts=True,
    )


def head_to_head(sample: Sample, measure: Measure, first: int, second: int) -> Chart:
    y, x = measure.by_segment(first), measure.by_segment(second)
    both = ~np.isnan(x + y)
    gaps = measure.scale.sign * (y - x)[both]
    title = Message(
        "Of the segments, {first} is ahead in {wins:,} and {second} in {losses:,}; "
        "level in {ties:,}",
        first=sample.names[first],
        second=sample.names[second],
        wins=int((gaps > 0).sum()),
        losses=int((gaps < 0).sum()),
        ties=int((gaps == 0).sum()),
    )
    x_title, y_title = (
        Message("{metric}: {name}", metric=axis_title(measure), name=sample.names[n])
        for n in (second, first)
    )
    series = Series(first, sample.names[first], x[both], y[both], sample.segments[both, None])
    return Chart(title, Shape.SCATTER, x_title, y_title, [series])


def length_labels(sample: Sample) -> list[str]:
    """By row, the range of words that it falls in."""
    labels = ranges(_LENGTHS)
    return [labels[n - 1] for n in np.searchsorted(_LENGTHS, sample.lengths, side="right")]


def by_length(sample: Sample, measure: Measure, systems: Sequence[int]) -> Chart:
    found = label_groups(measure, length_labels(sample))
    groups = {label: found[label] for label in ranges(_LENGTHS) if label in found}
    title = Message("{metric} by segment length", metric=measure.scale.name)
    series = _totals(sample, measure, systems, list(groups.values()))
    return Chart(title, Shape.BARS, Message("words"), axis_title(measure), series, list(groups))


def by_document(sample: Sample, measure: Measure, systems: Sequence[int]) -> Chart:
    """The documents stand in the order of the first system's scores, the worst first."""
    groups = label_groups(measure, sample.documents)
    merits = [measure.scale.sign * measure.total(systems[0], rows) for rows in groups.values()]
    names = np.array(list(groups), object)[np.argsort(merits, kind="stable")].tolist()
    title = Message("{metric} by document", metric=measure.scale.name)
    series = _totals(sample, measure, systems, [groups[each] for each in names])
    return Chart(title, Shape.DOTS, Message("documents"), axis_title(measure), series, names)


def label_groups(measure: Measure, labels: Sequence[str]) -> dict[str, Ints]:
    """By label, the rows that have a score."""
    places: dict[str, list[int]] = {}
    for row in np.flatnonzero(np.any(measure.present, axis=0)).tolist():
        places.setdefault(labels[row].replace("\t", " ") or "–", []).append(row)
    return {label: np.array(rows) for label, rows in places.items()}


def _totals(
    sample: Sample, measure: Measure, systems: Sequence[int], groups: Sequence[Ints]
) -> list[Series]:
    segments = [sample.segments[rows] for rows in groups]
    return [
        _over_labels(sample, system, [measure.total(system, rows) for rows in groups], segments)
        for system in systems
    ]


def _over_labels(
    sample: Sample, system: int, values: Sequence[float], segments: Sequence[Ints]
) -> Series:
    places = np.arange(len(values), dtype=np.float64)
    return Series(system, sample.names[system], places, np.array(values, np.float64), segments)


def steps_of(names: Sequence[str]) -> list[tuple[float, str]] | None:
    """If the names differ only in numbers: each name's step, as a value and as written."""
    if len(names) < _FEWEST_IN_A_SERIES or len({_NUMBER.sub("#", name) for name in names}) > 1:
        return None
    numbers = zip(*(_NUMBER.finditer(name) for name in names), strict=False)
    # Of several that vary, as in epoch3-step900, the first that tells all of them apart.
    for matches in numbers:
        steps = [(float(each[1]) * (1000 if each[2] else 1), each[0]) for each in matches]
        if len({value for value, _ in steps}) == len(names):
            return steps
    return None


def series_chart(
    sample: Sample, measure: Measure, intervals: Mapping[tuple[str, int], tuple[float, float]]
) -> Chart | None:
    """Checkpoints of one training run, by the numbers in their names. None for other systems."""
    if not (steps := steps_of(sample.names)):
        return None
    order = sorted(range(len(steps)), key=steps.__getitem__)
    series = Series(
        order[0],
        str(measure.scale.name),
        np.arange(len(order), dtype=np.float64),
        np.array([measure.total(system) for system in order]),
        [sample.segments[measure.present[system]] for system in order],
        systems=order,
        intervals=np.array([intervals.get((measure.key, n), (np.nan, np.nan)) for n in order]),
    )
    title = Message("{metric} along the series, with 95% intervals", metric=measure.scale.name)
    labels, x_title = [steps[n][1] for n in order], Message("checkpoints, evenly spaced")
    return Chart(title, Shape.LINE, x_title, axis_title(measure), [series], labels)
