"""The best way through two texts, within a band. A node (i, j) is a cut after i and j sentences."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from gramlight_core.arrays import Floats

Shape = tuple[int, int]  # how many sentences a group has on each side
Node = tuple[int, int]


class Row(NamedTuple):
    """The nodes (i, first), (i, first + 1) and so on, for one i."""

    first: int
    gains: Mapping[Shape, Floats]  # of the group that ends at each node


class Cuts(NamedTuple):
    nodes: list[Node]
    certainty: list[float]  # of each cut, from 0 to 1


def best_path(rows: Sequence[Row]) -> list[Node]:
    totals = _forward(rows, np.maximum)
    path = [(len(rows) - 1, rows[-1].first + len(totals[-1]) - 1)]
    while path[-1] != (0, 0):
        i, j = path[-1]
        steps = (
            (_at(rows, totals, i - a, j - b) + gains[j - rows[i].first], i - a, j - b)
            for (a, b), gains in rows[i].gains.items()
        )
        path.append(max(steps)[1:])
    return path[::-1]


def with_certainty(rows: Sequence[Row], path: list[Node]) -> Cuts:
    """Gains count as log-odds, and a cut is as certain as the paths through it are likely."""
    before, after = _forward(rows, np.logaddexp), _backward(rows)
    through = np.array([_at(rows, before, *node) + _at(rows, after, *node) for node in path])
    return Cuts(path, np.exp(through - before[-1][-1]).tolist())


def _at(rows: Sequence[Row], totals: Sequence[Floats], i: int, j: int) -> float:
    is_inside = i >= 0 and 0 <= j - rows[i].first < len(totals[i])
    return totals[i][j - rows[i].first] if is_inside else -np.inf


def _overlap(later: Row, earlier: Row, shift: int) -> tuple[slice, slice]:
    """The places in two rows of nodes that a group with `shift` target sentences connects."""
    offset = later.first - shift - earlier.first
    start = max(-offset, 0)
    end = max(min(len(later.gains[0, 1]), len(earlier.gains[0, 1]) - offset), start)
    return slice(start, end), slice(start + offset, end + offset)


def _forward(rows: Sequence[Row], combine: np.ufunc) -> list[Floats]:
    totals: list[Floats] = []
    for i, row in enumerate(rows):
        arriving = np.full(len(row.gains[0, 1]), -np.inf)
        arriving[0] = -np.inf if i else 0
        for (a, b), gains in row.gains.items():
            if 0 < a <= i:
                here, there = _overlap(row, rows[i - a], b)
                combine(arriving[here], totals[i - a][there] + gains[here], out=arriving[here])
        skipped = np.cumsum(row.gains[0, 1])
        totals.append(combine.accumulate(arriving - skipped) + skipped)
    return totals


def _backward(rows: Sequence[Row]) -> list[Floats]:
    totals = [np.full(len(row.gains[0, 1]), -np.inf) for row in rows]
    totals[-1][-1] = 0
    for i, row in reversed(list(enumerate(rows))):
        skipped = np.cumsum(row.gains[0, 1])
        leaving = totals[i] = np.logaddexp.accumulate((totals[i] + skipped)[::-1])[::-1] - skipped
        for (a, b), gains in row.gains.items():
            if 0 < a <= i:
                here, there = _overlap(row, rows[i - a], b)
                earlier = totals[i - a][there]
                np.logaddexp(earlier, leaving[here] + gains[here], out=earlier)
    return totals
