"""One score over some segments, in the forms that tables and statistics take."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from gramlight_core.arrays import Flags, Floats, Ints
from gramlight_core.metrics.scale import Scale
from gramlight_core.scoring.human_scores import is_human


class Total(NamedTuple):
    """One score of one system over the whole job."""

    values: Mapping[str, float | None]  # with its parts; None if nothing is scored or any pending
    signature: str
    segment_signature: str
    scored: int
    pending: int


class Measure(NamedTuple):
    """Both lists run by system, and their arrays by segment."""

    scale: Scale
    signature: str
    counts: Sequence[Floats]
    present: Sequence[Flags]
    pending: int = 0  # outputs
    is_bundled: bool = False  # when it is resampled; see `resampling.for_quick_tests`

    @property
    def key(self) -> str:
        return self.scale.key

    @property
    def is_rating(self) -> bool:
        return is_human(self.key)

    @property
    def is_usable(self) -> bool:
        """Whether systems can be compared by it: some outputs are scored, and none is pending."""
        return bool(np.any(self.present)) and not self.pending

    def scored_systems(self) -> list[int]:
        return [system for system, present in enumerate(self.present) if present.any()]

    def shared(self) -> Flags:
        """Which segments have a score for every system that has any."""
        return np.asarray(np.all([self.present[n] for n in self.scored_systems()], axis=0))

    def count_shared(self) -> int:
        return int(self.shared().sum())

    def total(self, system: int, among: Flags | Ints | slice = slice(None)) -> float:
        """NaN where there is nothing to score."""
        counts = self.counts[system][among][self.present[system][among]]
        if not len(counts):
            return np.nan
        return float(self.scale.scores(counts.sum(axis=0, keepdims=True), corpus=True)[0])

    def by_segment(self, system: int) -> Floats:
        present = self.present[system]
        scores = np.full(len(present), np.nan)
        scores[present] = self.scale.scores(self.counts[system][present], corpus=False)
        return scores


def reference_count(states: Iterable[int]) -> int | str:
    """For a signature, from the distinct states of the segments."""
    sizes = [state for state in states if state > 0]
    return "var" if len(sizes) > 1 else sum(sizes)
