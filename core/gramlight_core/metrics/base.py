import math
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from gramlight_core.arrays import Floats
from gramlight_core.messages import Message
from gramlight_core.metrics.batch import Batch
from gramlight_core.metrics.evidence import Evidence
from gramlight_core.metrics.settings import Settings
from gramlight_core.metrics.working import Working
from gramlight_core.text.tokenizers import Words
from gramlight_core.version import __version__


@dataclass(frozen=True)
class Explanation:
    counts: Sequence[float]
    evidence: Evidence
    working: Working


class Metric(ABC):
    """A segment becomes a row of counts, and rows add up: a corpus score is that of their sum."""

    key: str
    name: Message
    about: Message
    lower_is_better = False
    # Reported beside the score as KEY_PART.
    parts: tuple[str, ...] = ()

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.words = Words(settings.tokenize, settings.lowercase)

    @abstractmethod
    def count(self, batch: Batch) -> Floats:
        """One row for each segment."""

    @abstractmethod
    def explain(self, batch: Batch) -> Explanation:
        """The row of a batch of one, with the evidence and working that lead to it."""

    @abstractmethod
    def fields(self, corpus: bool) -> dict[str, str]:
        """The settings that matter, for the signature."""

    def scores(self, rows: Floats, corpus: bool) -> Floats:
        """The score of each row on its own, NaN if undefined. By default a mean: see `as_mean`."""
        return rows[:, 0] / rows[:, -1]

    def reported(self, counts: Sequence[float], corpus: bool) -> list[float | None]:
        """The score and its parts, which are means, with None for one that is undefined."""
        score = float(self.scores(np.array([counts], np.float64), corpus)[0])
        parts = (total / counts[-1] for total in counts[1 : 1 + len(self.parts)])
        return [None if math.isnan(value) else value for value in (score, *parts)]

    @property
    def width(self) -> int:
        """Of a row of counts."""
        return len(self.parts) + 2

    @property
    def reported_keys(self) -> list[str]:
        return [self.key, *(f"{self.key}_{part}" for part in self.parts)]

    def signature(self, references: int | str, corpus: bool) -> str:
        fields = {
            "nrefs": references,
            **self.fields(corpus),
            "nfc": yes_no(self.settings.nfc),
            "version": f"gramlight-{__version__}",
        }
        return "|".join(f"{name}:{value}" for name, value in fields.items())

    def word_fields(self) -> dict[str, str]:
        return {"case": "lc" if self.words.lowercase else "mixed", "tok": self.words.signature()}


def as_mean(scores: Floats | Sequence[float]) -> Floats:
    """Rows for a metric whose corpus score is a plain mean: the scores, then a count of 1."""
    return np.column_stack([scores, np.ones(len(scores))])


def yes_no(flag: bool) -> str:
    return "yes" if flag else "no"
