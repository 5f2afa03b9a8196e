"""Many segments and systems. Counts are kept by segment, so an edit redoes one row."""

from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import compress
from typing import Generic, NamedTuple, TypeVar

import numpy as np

from gramlight_core.arrays import Floats
from gramlight_core.metrics.base import Metric
from gramlight_core.metrics.batch import Batch, Segment
from gramlight_core.text.tokens import Text, is_blank

# Small enough to stay in the processor's cache and to report progress often.
_CHARACTERS_PER_CHUNK = 40_000

_System = TypeVar("_System", bound=Hashable)


@dataclass(frozen=True)
class Row(Generic[_System]):
    number: int
    references: Sequence[str]
    candidates: Mapping[_System, str]


class Counted(NamedTuple):
    """One system's counts for some segments."""

    numbers: list[int]
    references: list[int]  # how many each segment has
    counts: dict[str, Floats]  # by metric, for the segments that have any


def chunked(rows: Iterable[Row[_System]]) -> Iterator[list[Row[_System]]]:
    chunk, size = [], 0
    for row in rows:
        chunk.append(row)
        # The constant keeps a chunk of very short texts from growing very long.
        size += 40 + sum(map(len, row.references)) + max(map(len, row.candidates.values()))
        if size >= _CHARACTERS_PER_CHUNK:
            yield chunk
            chunk, size = [], 0
    if chunk:
        yield chunk


def count_rows(
    rows: Sequence[Row[_System]], metrics: Sequence[Metric], nfc: bool
) -> dict[_System, Counted]:
    """References are prepared once, for all the systems."""
    references = {row.number: [Text(text, nfc) for text in row.references] for row in rows}
    counted = {}
    for system in dict.fromkeys(system for row in rows for system in row.candidates):
        own = [row for row in rows if system in row.candidates]
        present = [sum(not is_blank(text) for text in row.references) for row in own]
        segments = [
            Segment(Text(row.candidates[system], nfc), references[row.number], row.number)
            for row, scorable in zip(own, present, strict=True)
            if scorable
        ]
        batch = Batch(segments)
        counts = {metric.key: metric.count(batch) for metric in metrics if segments}
        counted[system] = Counted([row.number for row in own], present, counts)
    return counted


class CorpusCounts:
    """One system's counts over a corpus."""

    def __init__(self, segments: int) -> None:
        self._references = np.zeros(segments, np.int64)
        self._counts: dict[str, Floats] = {}

    def update(self, counted: Counted) -> None:
        self._references[counted.numbers] = counted.references
        scored = list(compress(counted.numbers, counted.references))
        for key, rows in counted.counts.items():
            if key not in self._counts:
                self._counts[key] = np.zeros((len(self._references), rows.shape[1]))
            self._counts[key][scored] = rows

    def total(self, metric: Metric, corpus: bool = True) -> dict[str, float | None]:
        scored = self._references > 0
        if not scored.any():
            return dict.fromkeys(metric.reported_keys)
        return _named(metric, self._counts[metric.key][scored].sum(axis=0), corpus)

    def segment(self, metric: Metric, number: int) -> dict[str, float | None]:
        if not self._references[number]:
            return dict.fromkeys(metric.reported_keys)
        return _named(metric, self._counts[metric.key][number], corpus=False)

    def signature(self, metric: Metric, corpus: bool = True) -> str:
        sizes = np.unique(self._references[self._references > 0])
        return metric.signature("var" if len(sizes) > 1 else int(sizes.sum()), corpus)


def _named(metric: Metric, counts: Floats, corpus: bool) -> dict[str, float | None]:
    return dict(zip(metric.reported_keys, metric.score(counts.tolist(), corpus), strict=True))
