"""How often each text has each n-gram, for several orders from a single sort."""

from typing import NamedTuple

import numpy as np

from gramlight_core.arrays import Ints

_KEY_BITS = 62
_MOST_ORDERS = 6


class NgramCounts(NamedTuple):
    """The n-grams of one order. A group is one n-gram within one segment."""

    counts: Ints  # [side, group]
    firsts: Ints  # each segment's first group, and then the number of groups

    def per_segment(self, values: Ints) -> Ints:
        sums = np.zeros(len(values) + 1, np.int64)
        values.cumsum(out=sums[1:])
        totals = sums.take(self.firsts)
        return totals[1:] - totals[:-1]


def orders_that_fit(id_bits: int, segments: int, sides: int) -> int:
    room = _KEY_BITS - (segments - 1).bit_length() - (sides - 1).bit_length()
    return min(room // id_bits, _MOST_ORDERS)


class SortedNgrams:
    """A key for each position: its segment, the tokens from there on, and its side.

    Once they are sorted, keys that begin alike stand together, whatever the length of that
    beginning. `sizes` is [segment, side], and says how many of the `ids` each text has.
    """

    def __init__(self, ids: Ints, id_bits: int, sizes: Ints) -> None:
        segments, sides = sizes.shape
        highest, side_bits = orders_that_fit(id_bits, segments, sides), (sides - 1).bit_length()
        self._shifts = [side_bits + id_bits * n for n in range(highest, -1, -1)]
        labels = np.arange(segments)[:, None] << self._shifts[0] | np.arange(sides)
        keys = labels.ravel().repeat(sizes.ravel())
        for offset, shift in enumerate(self._shifts[1 : len(ids) + 1]):
            keys[: len(ids) - offset] |= ids[offset:] << shift
        keys.sort()
        self._changes = np.full(len(keys) + 1, 1 << _KEY_BITS)
        np.bitwise_xor(keys[1:], keys[:-1], out=self._changes[1:-1])
        side = keys & (1 << side_bits) - 1
        self._references_before = np.zeros((sides - 1, len(keys) + 1), np.int64)
        for reference, before in enumerate(self._references_before, 1):
            (side if sides == 2 else side == reference).cumsum(out=before[1:])
        self._segment_edges = np.append(0, sizes.sum(axis=1).cumsum())

    def tally(self, order: int) -> NgramCounts:
        edges = (self._changes >= 1 << self._shifts[order]).nonzero()[0]
        counts = np.empty((len(self._references_before) + 1, len(edges) - 1), np.int64)
        np.subtract(edges[1:], edges[:-1], out=counts[0])
        for own, before in zip(counts[1:], self._references_before, strict=True):
            at_edges = before.take(edges)
            counts[0] -= np.subtract(at_edges[1:], at_edges[:-1], out=own)
        return NgramCounts(counts, edges.searchsorted(self._segment_edges))
