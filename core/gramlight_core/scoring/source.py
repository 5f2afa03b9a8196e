"""Where a score table gets its numbers. Each kind of score has a source, and all answer alike."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from gramlight_core.arrays import Floats
from gramlight_core.job.job import Job
from gramlight_core.job.work import Output
from gramlight_core.metrics.scale import Scale, as_mean

# These two stand among the systems' columns.
TRANSLATION = -1  # each segment's translation, whichever system it comes from
EDITED = -2  # only those translations that differ from their output

PENDING = -1  # the state of a segment that still has to be scored


def scored_text(job: Job, segment: int, column: int) -> str:
    """A system's original output, or else the translation."""
    if column in (TRANSLATION, EDITED):
        return job.translation(segment)
    return job.unedited_text(Output(segment, column))


class Counts(NamedTuple):
    """One score's rows for some segments. A row means nothing unless its state is above 0."""

    states: NDArray[np.int16]  # PENDING, 0 for no score, or else the number of references
    rows: Floats

    @classmethod
    def unscored(cls, segments: int, width: int) -> "Counts":
        return cls(np.zeros(segments, np.int16), np.zeros((segments, width)))

    @classmethod
    def of_values(cls, values: Sequence[float | None]) -> "Counts":
        numbers = np.array(values, np.float64)
        return cls((~np.isnan(numbers)).astype(np.int16), as_mean(numbers))


class ScoreSource(Protocol):
    @property
    def scales(self) -> Mapping[str, Scale]:
        """The scores that the job has from this source, by key."""

    def counts(self, key: str, column: int, segments: range) -> Counts:
        """For a system's original outputs, or for EDITED."""

    def signature(self, key: str, references: int | str, corpus: bool) -> str: ...
