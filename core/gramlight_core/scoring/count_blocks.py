"""Rows of counts for a whole corpus, compressed in blocks, as a large job has gigabytes."""

import zlib
from collections.abc import Iterator

import numpy as np

from gramlight_core.arrays import Floats
from gramlight_core.scoring.corpus import SystemCounts
from gramlight_core.scoring.source import Counts

_BLOCK = 128  # segments
_MOST_UNPACKED = 32


class CountBlocks:
    """A packed block is its states, then its compressed counts. One that is absent holds zeros."""

    def __init__(self, segments: int, width: int, state: int) -> None:
        self.states = np.full(segments, state, "<i2")
        self._width = width
        self._packed: dict[int, bytes] = {}
        self._unpacked: dict[int, Floats] = {}  # the least recently used first
        self._outdated: set[int] = set()  # blocks whose packed form is behind
        self._changed: set[int] = set()

    def read(self, segments: range, columns: slice) -> Counts:
        numbers = range(segments.start // _BLOCK, -(-segments.stop // _BLOCK))
        rows = np.concatenate([self._rows(number)[:, columns] for number in numbers])
        rows = rows[segments.start % _BLOCK :][: len(segments)]
        return Counts(self.states[segments.start : segments.stop].copy(), rows)

    def update(self, counted: SystemCounts) -> None:
        segments = np.array(counted.numbers, np.int64)
        self.states[segments] = counted.references
        for number in sorted({segment // _BLOCK for segment in counted.numbers}):
            in_block = segments // _BLOCK == number
            self._rows(number)[segments[in_block] % _BLOCK] = counted.counts[in_block]
            self._outdated.add(number)
            self._changed.add(number)

    def set_state(self, segment: int, state: int) -> None:
        if self.states[segment] != state:
            self.states[segment] = state
            self._changed.add(segment // _BLOCK)

    def blocks(self, only_changed: bool) -> Iterator[tuple[int, bytes]]:
        """For saving. `only_changed` gives the blocks changed since the last call with it."""
        numbers = sorted(self._changed if only_changed else {*self._packed, *self._changed})
        for number in numbers:
            self._pack(number)
            packed = self._packed.setdefault(number, b"")
            yield number, self.states[self._span(number)].tobytes() + packed
        if only_changed:
            self._changed.clear()

    def load(self, number: int, block: bytes) -> None:
        states = self.states[self._span(number)]
        states[:] = np.frombuffer(block, "<i2", len(states))
        self._packed[number] = block[states.nbytes :]
        self._changed.discard(number)

    def _span(self, number: int) -> slice:
        return slice(number * _BLOCK, (number + 1) * _BLOCK)

    def _rows(self, number: int) -> Floats:
        rows = self._unpacked.pop(number, None)
        if rows is None:
            packed = self._packed.get(number)
            flat = np.frombuffer(bytearray(zlib.decompress(packed)), "<f8") if packed else None
            # Stored count by count, which compresses better than segment by segment.
            rows = np.zeros((_BLOCK, self._width)) if flat is None else flat.reshape(-1, _BLOCK).T
        self._unpacked[number] = rows
        if len(self._unpacked) > _MOST_UNPACKED:
            self._pack(oldest := next(iter(self._unpacked)))
            del self._unpacked[oldest]
        return rows

    def _pack(self, number: int) -> None:
        if number in self._outdated:
            self._outdated.remove(number)
            rows = self._unpacked[number].T.astype("<f8")
            self._packed[number] = zlib.compress(rows.tobytes(), 1)
