"""The n-grams that candidates share with their references, for many segments at once."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, count

import numpy as np
from rapidfuzz.distance import LCSseq

from gramlight_core.arrays import Ints

_CANDIDATE_END, _REFERENCE_END, _FIRST_ID = 0, 1, 2


@dataclass(frozen=True)
class SharedNgrams:
    """One order. A group is one n-gram within one segment, found on both sides."""

    positions: Ints  # where each occurrence starts; sorted by group, then position
    groups: Ints  # the group of each occurrence
    counts: Ints  # [side, group]; side 0 is the candidate
    segments: Ints  # the segment of each group


class NgramOverlap:
    """`texts` run segment by segment: the candidate, then `sides - 1` references.

    Each order refines the groups of the one before by their next token, so an n-gram that
    cannot match is dropped before it grows.
    """

    def __init__(self, texts: Sequence[Sequence[str]], sides: int) -> None:
        lengths = np.fromiter(map(len, texts), np.int64, len(texts))
        self.lengths = lengths.reshape(-1, sides)
        self.starts = np.cumsum(lengths + 1) - (lengths + 1)
        side = np.arange(len(texts)) % sides
        self._side = np.repeat(side, lengths + 1)
        # An end mark that differs by side keeps n-grams from running into the next text.
        end_marks = np.where(side == 0, _CANDIDATE_END, _REFERENCE_END)
        self._ids = np.insert(_token_ids(texts) + _FIRST_ID, np.cumsum(lengths), end_marks)
        self._id_bits = int(self._ids.max()).bit_length()
        segments = np.arange(len(self.lengths))
        by_segment = np.repeat(segments, self.lengths.sum(axis=1) + sides)
        everything = SharedNgrams(np.arange(len(self._ids)), by_segment, self.lengths.T, segments)
        self._orders = [everything]

    def shared(self, order: int) -> SharedNgrams:
        while len(self._orders) <= order:
            self._orders.append(self._extend(self._orders[-1], len(self._orders) - 1))
        return self._orders[order]

    def totals(self, order: int) -> Ints:
        """[segment, side]: how many n-grams each text has."""
        return np.maximum(self.lengths - (order - 1), 0)

    def matches(self, order: int) -> Ints:
        """[segment, reference]: matches, clipped by each reference on its own."""
        shared = self.shared(order)
        clipped = np.minimum(shared.counts[0], shared.counts[1:])
        return np.column_stack([self._per_segment(shared, row) for row in clipped])

    def pooled_matches(self, order: int) -> Ints:
        """[segment]: matches, clipped by the highest count in any one reference."""
        shared = self.shared(order)
        clipped = np.minimum(shared.counts[0], shared.counts[1:].max(axis=0))
        return self._per_segment(shared, clipped)

    def lcs_lengths(self) -> Ints:
        """[segment, reference]: the longest common subsequence, with each token as a character."""
        dense = np.cumsum(np.bincount(self._ids) > 0).take(self._ids)
        spelled = dense.astype("<u4").tobytes().decode("utf-32-le", "surrogatepass")
        places = zip(self.starts.tolist(), self.lengths.ravel().tolist(), strict=True)
        texts, sides = (
            [spelled[start : start + length] for start, length in places],
            self.lengths.shape[1],
        )
        columns = (map(LCSseq.similarity, texts[::sides], texts[n::sides]) for n in range(1, sides))
        return np.column_stack([list(column) for column in columns])

    def _per_segment(self, shared: SharedNgrams, values: Ints) -> Ints:
        return np.bincount(shared.segments, values, len(self.lengths)).astype(np.int64)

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
    strings = [text for text in texts if isinstance(text, str)]
    if len(strings) == len(texts):
        code_points = "".join(strings).encode("utf-32-le", "surrogatepass")
        return np.frombuffer(code_points, "<u4").astype(np.int64)
    # A word's id is the place where it first stands.
    places = map(dict[str, int]().setdefault, chain.from_iterable(texts), count())
    return np.fromiter(places, np.int64, sum(map(len, texts)))


def _sort_together(keys: Ints, positions: Ints, position_bits: int) -> tuple[Ints, Ints]:
    if int(keys.max()).bit_length() + position_bits > 63:
        order = np.lexsort((positions, keys))
        return keys[order], positions[order]
    # Sorting one packed array is several times faster than an argsort.
    packed = keys << position_bits | positions
    packed.sort()
    return packed >> position_bits, packed & (1 << position_bits) - 1
