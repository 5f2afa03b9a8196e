"""How well each group of sentences on one side fits each on the other."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from gramlight_core.alignment.linking import Links
from gramlight_core.alignment.paths import Row, Shape
from gramlight_core.arrays import Flags, Floats, Ints, Vectors

SHAPES = [(a, b) for a in range(1, 6) for b in range(1, 6) if a + b <= 6]
MOST_FRAGMENTS = 12  # on one side of a group
_ROWS_AT_ONCE = 32


class Weights(NamedTuple):
    """How much each kind of evidence adds to a group's gain, or takes from it, in log-odds."""

    meaning: float  # for a cosine of 1
    anchors: float
    damping: float  # a group with few anchors says little by them
    length: float  # for a mismatch of the two sides' lengths
    spread: float  # how much the lengths usually differ
    pairing: float  # what a group costs before any evidence
    merging: float  # for each sentence beyond one on each side
    crossing: float  # for several on both sides
    skipping: float  # for a sentence with no partner
    skipping_long: float  # more for a sentence of twice the usual length
    link: float = 0  # for each pair of linked pieces inside a group


WITH_MODEL = Weights(
    meaning=14,
    anchors=6,
    damping=5,
    length=2.5,
    spread=0.35,
    pairing=5,
    merging=2,
    crossing=0.5,
    skipping=2,
    skipping_long=0.5,
    link=0.5,
)
WITHOUT_MODEL = WITH_MODEL._replace(
    meaning=0, anchors=10, length=3.75, pairing=0, merging=2.5, skipping=4, link=0
)
_AT_PARAGRAPHS = 2.0  # the gain of a group that opens a paragraph on both sides
_ACROSS_PARAGRAPHS = 2.5  # the cost of each paragraph break inside a group
_WEAK_CUT = 0.15  # what it costs to cut where a sentence is unlikely to end
_WEAK_ON_BOTH_SIDES = 2.0  # more for a cut that neither text vouches for


@dataclass(frozen=True)
class Side:
    """A row for each sentence or fragment. All but `starts` add up over a group."""

    lengths: Floats  # on a scale that both sides share
    anchors: Vectors
    meanings: Vectors  # with no columns where there is no model
    starts: Flags  # of paragraphs
    ends: Floats  # the chance that a sentence ends with each

    def __len__(self) -> int:
        return len(self.lengths)

    def halved(self) -> tuple["Side", Ints]:
        """The side with about each two sentences merged into one, and the cuts that are left."""
        counts = np.cumsum(self.ends) - self.ends
        firsts = np.unique(counts // 2, return_index=True)[1]
        lengths, anchors, meanings = (
            np.add.reduceat(each, firsts) for each in (self.lengths, self.anchors, self.meanings)
        )
        starts, ends = np.zeros(len(firsts), bool), np.ones(len(firsts))
        return Side(lengths / 2, anchors, meanings, starts, ends), np.append(firsts, len(self))


def band_rows(
    source: Side,
    target: Side,
    band: Ints,
    shapes: Sequence[Shape],
    weights: Weights,
    links: Links | None = None,
) -> Iterator[Row]:
    """`band` has the first and the last node of each row."""
    for top in range(0, len(band), _ROWS_AT_ONCE):
        block = band[top : top + _ROWS_AT_ONCE]
        left = int(block.min())
        ours, theirs = _Ends(source, top, len(block)), _Ends(target, left, block.max() + 1 - left)
        gains = _gains(ours, theirs, shapes, weights)
        if links:
            sums = _link_sums(links, top, left, ours.count, theirs.count)
            for shape in shapes:
                gains[shape] += weights.link * _inside(sums, shape)
        for row, (first, last) in enumerate(block.tolist()):
            inside = slice(first - left, last + 1 - left)
            yield Row(first, {shape: each[row, inside].copy() for shape, each in gains.items()})


class _Ends:
    """Running sums over one side, for the groups that end at each of `count` cuts in a row."""

    def __init__(self, side: Side, first: int, count: int) -> None:
        def running(values: Floats | Vectors | Flags) -> Floats:
            window = values[
                np.arange(first - MOST_FRAGMENTS, first + count - 1).clip(0, len(side) - 1)
            ]
            return np.cumsum(np.insert(window, 0, 0, axis=0), axis=0, dtype=np.float64)

        self.sums = {name: running(values) for name, values in vars(side).items()}
        self.count = count
        # Before the first sentence is the end of the last, which is certain.
        cuts = np.arange(first - MOST_FRAGMENTS, first + count).clip(0, len(side))
        self._weakness: Floats = np.log((1 / side.ends[cuts - 1] - 1).clip(1))

    def weakness(self, size: int) -> Floats:
        """The log-odds against a sentence's end `size` fragments before each cut, or 0."""
        return self._weakness[MOST_FRAGMENTS - size :][: self.count]

    def total(self, name: str, size: int, skipped: int = 0) -> Floats:
        """The sum over the `size` sentences before each cut, leaving out the last `skipped`."""
        sums = self.sums[name]
        return (
            sums[MOST_FRAGMENTS - skipped :][: self.count]
            - sums[MOST_FRAGMENTS - size :][: self.count]
        )


def _gains(
    source: _Ends, target: _Ends, shapes: Sequence[Shape], weights: Weights
) -> dict[Shape, Floats]:
    area = source.count, target.count
    skips = [
        -weights.skipping - weights.skipping_long * np.log2(e.total("lengths", 1))
        for e in (source, target)
    ]
    gains = {
        (1, 0): np.broadcast_to(skips[0][:, None], area),
        (0, 1): np.broadcast_to(skips[1], area),
    }
    meanings, anchors = (
        _cosines(source, target, name, shapes, damping)
        for name, damping in (("meanings", 1e-9), ("anchors", weights.damping**2))
    )

    def cut_cost(a: int, b: int) -> Floats:
        one, other = source.weakness(a)[:, None], target.weakness(b)
        cost: Floats = _WEAK_CUT * (one**2 + other**2) + _WEAK_ON_BOTH_SIDES * one * other
        return cost

    at_the_end = cut_cost(0, 0)
    for a, b in shapes:
        # How many sentences each side has beyond its first.
        more = source.total("ends", a, 1)[:, None], target.total("ends", b, 1)
        one, other = source.total("lengths", a)[:, None], target.total("lengths", b)
        misfit = (one - other) ** 2 / (one + other) / weights.spread**2
        gain = weights.meaning * meanings[a, b] + weights.anchors * anchors[a, b] - weights.pairing
        gain *= (1 + (more[0] + more[1]) / 2) ** 0.5
        gain -= (
            weights.length * np.log1p(misfit)
            + weights.merging * (more[0] + more[1])
            + weights.crossing * np.minimum(*more)
            + cut_cost(a, b)
            + at_the_end
        )
        opens = source.total("starts", a, a - 1)[:, None], target.total("starts", b, b - 1)
        inner = source.total("starts", a - 1)[:, None] + target.total("starts", b - 1)
        gains[a, b] = gain + _AT_PARAGRAPHS * opens[0] * opens[1] - _ACROSS_PARAGRAPHS * inner
    return gains


def _cosines(
    source: _Ends, target: _Ends, name: str, shapes: Sequence[Shape], damping: float
) -> dict[Shape, Floats]:
    """The cosines of the groups of every shape, from one product of the running sums."""
    products = source.sums[name] @ target.sums[name].T
    sizes = range(1, max(map(max, shapes)) + 1)
    rows, columns = (
        {n: np.sqrt(np.square(each.total(name, n)).sum(1) + damping) for n in sizes}
        for each in (source, target)
    )

    return {(a, b): _inside(products, (a, b)) / np.outer(rows[a], columns[b]) for a, b in shapes}


def _link_sums(links: Links, top: int, left: int, height: int, width: int) -> Floats:
    rows = range(top - MOST_FRAGMENTS - 1, top + height - 1)
    columns = range(left - MOST_FRAGMENTS - 1, left + width - 1)
    return np.array([[links.get((i, j), 0.0) for j in columns] for i in rows]).cumsum(0).cumsum(1)


def _inside(sums: Floats, shape: Shape) -> Floats:
    """From running sums over both sides, the sum inside the group that ends at each node."""
    height, width = (size - MOST_FRAGMENTS for size in sums.shape)

    def corner(a: int, b: int) -> Floats:
        return sums[MOST_FRAGMENTS - a :, MOST_FRAGMENTS - b :][:height, :width]

    return corner(0, 0) - corner(shape[0], 0) - corner(0, shape[1]) + corner(*shape)
