"""Counting many segments and systems at once."""

from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

import numpy as np

from gramlight_core.arrays import Floats
from gramlight_core.metrics.base import Metric
from gramlight_core.metrics.batch import Batch, Segment
from gramlight_core.text.tokenizing.tokens import Text, is_blank

# Small enough to stay in the processor's cache and to report progress often.
_CHARACTERS_PER_CHUNK = 32_000

_System = TypeVar("_System", bound=Hashable)


@dataclass(frozen=True)
class Row(Generic[_System]):
    number: int
    references: Sequence[str]
    candidates: Mapping[_System, str]


class SystemCounts(NamedTuple):
    """One system's counts for some segments."""

    numbers: list[int]
    references: list[int]  # how many each segment has
    counts: Floats  # the metrics' rows side by side; zeros where there is no reference


def chunked(rows: Iterable[Row[_System]]) -> Iterator[list[Row[_System]]]:
    chunk, size = [], 0
    for row in rows:
        chunk.append(row)
        # The constant keeps a chunk of very short texts from growing very long.
        size += 40 + sum(map(len, row.references)) + sum(map(len, row.candidates.values()))
        if size >= _CHARACTERS_PER_CHUNK:
            yield chunk
            chunk, size = [], 0
    if chunk:
        yield chunk


def count_rows(
    rows: Sequence[Row[_System]], metrics: Sequence[Metric], nfc: bool
) -> dict[_System, SystemCounts]:
    """A reference is prepared once, and so is an output that several systems have."""
    present = {row.number: sum(not is_blank(text) for text in row.references) for row in rows}
    places: dict[tuple[int, str], int] = {}
    segments: list[Segment] = []
    for row in (row for row in rows if present[row.number]):
        references = [Text(text, nfc) for text in row.references]
        for text in dict.fromkeys(row.candidates.values()):
            places[row.number, text] = len(segments)
            segments.append(Segment(Text(text, nfc), references, row.number))
    # The last row stays at zero, for segments with no reference.
    counts = np.zeros((len(segments) + 1, sum(metric.width for metric in metrics)))
    if segments:
        batch = Batch(segments)
        counts[:-1] = np.hstack([metric.count(batch) for metric in metrics])
    counted = {}
    for system in dict.fromkeys(system for row in rows for system in row.candidates):
        outputs = [(row.number, row.candidates[system]) for row in rows if system in row.candidates]
        numbers = [number for number, _ in outputs]
        counted[system] = SystemCounts(
            numbers,
            [present[n] for n in numbers],
            counts[[places.get(each, -1) for each in outputs]],
        )
    return counted
