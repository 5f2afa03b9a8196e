"""What every score has, whether a metric, an imported column or a rater gave it."""

import math
from collections.abc import Sequence

import numpy as np

from gramlight_core.arrays import Floats
from gramlight_core.messages import Message


class Scale:
    """A segment has a row of counts, and rows add up: a corpus score is that of their sum."""

    key: str
    name: Message
    lower_is_better = False
    bounds: tuple[float, float] | None = (0, 100)  # None where it has no fixed range
    digits = 1  # decimals to show
    parts: tuple[str, ...] = ()  # reported beside the score as KEY_PART
    is_by_system = True  # else a segment has one value, whichever output is shown

    def scores(self, rows: Floats, corpus: bool) -> Floats:
        """The score of each row on its own, NaN if undefined. By default a mean: see `as_mean`."""
        return rows[:, 0] / rows[:, -1]

    def weights(self, rows: Floats) -> Floats:
        """About how much each row weighs in a corpus score."""
        return rows[:, -1]

    def reported(self, counts: Sequence[float], corpus: bool) -> list[float | None]:
        """The score and its parts, which are means, with None for one that is undefined."""
        score = float(self.scores(np.array([counts], np.float64), corpus)[0])
        parts = (total / counts[-1] for total in counts[1 : 1 + len(self.parts)])
        return [None if math.isnan(value) else value for value in (score, *parts)]

    @property
    def width(self) -> int:
        """The length of a row of counts."""
        return len(self.parts) + 2

    @property
    def reported_keys(self) -> list[str]:
        return [self.key, *(f"{self.key}_{part}" for part in self.parts)]

    @property
    def sign(self) -> int:
        """A score multiplied by this is better when it is higher."""
        return -1 if self.lower_is_better else 1


def as_mean(scores: Floats | Sequence[float]) -> Floats:
    """Rows for a score whose corpus value is a plain mean: the scores, then a count of 1."""
    return np.column_stack([scores, np.ones(len(scores))])
