"""The n-grams that candidates share with their references, for many segments at once."""

from collections.abc import Sequence
from functools import cached_property
from itertools import chain, count, repeat
from typing import NamedTuple

import numpy as np
from rapidfuzz.distance import LCSseq

from gramlight_core.arrays import Ints, code_points

_KEY_BITS = 62
_MOST_ORDERS = 6

_CANDIDATE_END = 0
_REFERENCE_END = 1
_FIRST_ID = 2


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
        for in_reference, before in zip(counts[1:], self._references_before, strict=True):
            at_edges = before.take(edges)
            counts[0] -= np.subtract(at_edges[1:], at_edges[:-1], out=in_reference)
        return NgramCounts(counts, edges.searchsorted(self._segment_edges))


class SharedNgrams(NamedTuple):
    """The n-grams of one order. A group is one n-gram within one segment, found on both sides."""

    positions: Ints  # where each occurrence starts; sorted by group, then position
    groups: Ints  # the group of each occurrence
    counts: Ints  # [side, group]; side 0 is the candidate
    segments: Ints  # the segment of each group


class NgramOverlap:
    """`texts` run segment by segment: the candidate, then `sides - 1` references.

    To say where the shared n-grams are, each order refines the groups of the one before by their
    next token. If they are only counted, one sort serves all orders that fit into a key.
    """

    def __init__(self, texts: Sequence[Sequence[str]], sides: int) -> None:
        lengths = np.fromiter(map(len, texts), np.int64, len(texts))
        self.lengths = lengths.reshape(-1, sides)
        ends = (lengths + 1).cumsum() - 1
        self.starts = ends - lengths
        self._ids = _token_ids(texts)
        # An end mark that differs by side keeps n-grams from running into the next text.
        self._ids[ends] = _REFERENCE_END
        self._ids[ends[::sides]] = _CANDIDATE_END
        self._id_bits = int(self._ids.max()).bit_length()
        self._orders: list[SharedNgrams] = []

    @cached_property
    def _side(self) -> Ints:
        return (np.arange(self.lengths.size) % self.lengths.shape[1]).repeat(
            self.lengths.ravel() + 1
        )

    @cached_property
    def _sorted(self) -> SortedNgrams:
        return SortedNgrams(self._ids, self._id_bits, self.lengths + 1)

    def shared(self, order: int) -> SharedNgrams:
        if not self._orders:
            segments = np.arange(len(self.lengths))
            by_segment = segments.repeat((self.lengths + 1).sum(axis=1))
            self._orders = [
                SharedNgrams(np.arange(len(self._ids)), by_segment, self.lengths.T, segments)
            ]
        while len(self._orders) <= order:
            self._orders.append(self._extend(self._orders[-1], len(self._orders) - 1))
        return self._orders[order]

    def totals(self, order: int) -> Ints:
        """[segment, side]: how many n-grams each text has."""
        return np.maximum(self.lengths - (order - 1), 0)

    def matches(self, order: int) -> Ints:
        """[segment, reference]: matches, clipped by each reference on its own."""
        tally = self._tally(order)
        clipped = np.minimum(tally.counts[0], tally.counts[1:])
        return np.array([tally.per_segment(row) for row in clipped]).T

    def pooled_matches(self, order: int) -> Ints:
        """[segment]: matches, clipped by the highest count in any one reference."""
        tally = self._tally(order)
        return tally.per_segment(np.minimum(tally.counts[0], tally.counts[1:].max(axis=0)))

    @cached_property
    def spelled(self) -> list[str]:
        """The texts with each token as one character, the form that RapidFuzz is fastest on."""
        letters = self._ids.astype("<u4").tobytes().decode("utf-32-le", "surrogatepass")
        places = zip(self.starts.tolist(), self.lengths.ravel().tolist(), strict=True)
        return [letters[start : start + length] for start, length in places]

    def lcs_lengths(self) -> Ints:
        """[segment, reference]: the length of the longest common subsequence."""
        texts, sides = self.spelled, self.lengths.shape[1]
        columns = (map(LCSseq.similarity, texts[::sides], texts[n::sides]) for n in range(1, sides))
        return np.column_stack([list(column) for column in columns])

    def _tally(self, order: int) -> NgramCounts:
        if len(self._orders) <= order <= orders_that_fit(self._id_bits, *self.lengths.shape):
            return self._sorted.tally(order)
        shared = self.shared(order)
        return NgramCounts(
            shared.counts, shared.segments.searchsorted(np.arange(len(self.lengths) + 1))
        )

    def _extend(self, shorter: SharedNgrams, offset: int) -> SharedNgrams:
        if not len(shorter.positions):
            return shorter
        keys = shorter.groups << self._id_bits | self._ids[offset:].take(shorter.positions)
        keys, positions = _sort_together(keys, shorter.positions, len(self._ids).bit_length())
        edges = np.concatenate([[0], np.flatnonzero(keys[1:] != keys[:-1]) + 1, [len(keys)]])
        # A segment's candidate comes before its references, so a group's ends tell its sides.
        side = self._side.take(positions)
        on_both_sides = (side.take(edges[:-1]) == 0) & (side.take(edges[1:] - 1) > 0)
        sizes = np.diff(edges)
        kept = np.flatnonzero(np.repeat(on_both_sides, sizes))
        survivors = np.flatnonzero(on_both_sides)
        groups = np.repeat(np.arange(len(survivors)), sizes.take(survivors))
        shape = (self.lengths.shape[1], len(survivors))
        counts = np.bincount(side.take(kept) * shape[1] + groups, minlength=shape[0] * shape[1])
        parents = keys.take(edges.take(survivors)) >> self._id_bits
        return SharedNgrams(
            positions.take(kept), groups, counts.reshape(shape), shorter.segments.take(parents)
        )


def _token_ids(texts: Sequence[Sequence[str]]) -> Ints:
    """Numbered without gaps, and with room for an end mark after each text."""
    strings = [text for text in texts if isinstance(text, str)]
    if len(strings) == len(texts):
        sparse = code_points(" ".join([*strings, ""]))
    else:
        # At first, a word's id is the place where it first stands.
        words = chain.from_iterable(chain.from_iterable(zip(texts, repeat(" "))))
        places = map(dict[str, int]().setdefault, words, count())
        sparse = np.fromiter(places, np.int64, sum(map(len, texts)) + len(texts))
    used = np.zeros(sparse.max() + 1, bool)
    used[sparse] = True
    dense: Ints = (used.cumsum() + (_FIRST_ID - 1)).take(sparse)
    return dense


def _sort_together(keys: Ints, positions: Ints, position_bits: int) -> tuple[Ints, Ints]:
    if int(keys.max()).bit_length() + position_bits > 63:
        order = np.lexsort((positions, keys))
        return keys[order], positions[order]
    # Sorting one packed array is several times faster than an argsort.
    packed = keys << position_bits | positions
    packed.sort()
    return packed >> position_bits, packed & (1 << position_bits) - 1
