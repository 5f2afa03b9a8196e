"""How many words of each sentence find their partner in each of the sentences across from it."""

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from gramlight_core.alignment.paths import Node
from gramlight_core.arrays import Vectors

Packed = NDArray[np.int8]  # a row for each piece of a sentence
Links = dict[Node, float]  # by the two sentences

_SCALE = 500  # of a packed vector
_TEMPERATURE = 0.05
_REACH = 4  # sentences to either side
_NO_PARTNER = 0.35  # a similarity that each piece has to beat


def packed(vectors: Vectors) -> Packed:
    """The vectors in a quarter of the memory, as those of two whole documents are held at once."""
    return np.round(vectors * _SCALE).clip(-127, 127).astype(np.int8)


def links_near(path: Sequence[Node], source: Sequence[Packed], target: Sequence[Packed]) -> Links:
    """A pair of pieces counts by how much each prefers the other to all that are near."""
    starts = np.cumsum([0, *map(len, target)])
    floor = np.exp(_NO_PARTNER / _TEMPERATURE)
    totals, links = np.full(starts[-1], floor), Links()
    for _, near, weights in _weights(path, source, target):
        totals[starts[near.start] : starts[near.stop]] += weights.sum(0)
    for i, near, weights in _weights(path, source, target):
        edges = starts[near.start : near.stop + 1]
        shares = (
            weights
            / (weights.sum(1, keepdims=True) + floor)
            * weights
            / totals[edges[0] : edges[-1]]
        )
        sums = np.add.reduceat(shares.sum(0), edges[:-1] - edges[0])
        links.update(((i, j), total) for j, total in zip(near, sums.tolist(), strict=True))
    return links


def _weights(
    path: Sequence[Node], source: Sequence[Packed], target: Sequence[Packed]
) -> Iterator[tuple[int, range, Vectors]]:
    rows, columns = np.array(path).T
    for i, pieces in enumerate(source):
        # From the last cut at or before the sentence to the first after it.
        first, last = columns[np.searchsorted(rows, i, "right") - np.array([1, 0])]
        near = range(max(first - _REACH, 0), min(last + _REACH, len(target)))
        near_pieces = np.concatenate(target[near.start : near.stop]).astype(np.float32)
        yield (
            i,
            near,
            np.exp(pieces.astype(np.float32) @ near_pieces.T / (_SCALE**2 * _TEMPERATURE)),
        )
