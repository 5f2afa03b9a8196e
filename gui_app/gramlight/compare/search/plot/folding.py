"""Shares the plot's width among its columns, and folds those that there is no room for."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

_MOST_REFUSED = 8  # groups that did not fit, before the rest are given up
_MOST_WIDENING = 1.5  # factor for an open column, while there are folds to take the spare room


class Cell(NamedTuple):
    columns: range  # one, or several that are folded
    left: float
    right: float

    @property
    def is_folded(self) -> bool:
        return len(self.columns) > 1

    @property
    def middle(self) -> float:
        return (self.left + self.right) / 2


def lay_out(
    columns: range,
    wanted: Iterable[Iterable[int]],
    width_of: Callable[[int], float],
    fold_width: float,
    room: float,
) -> list[Cell]:
    """Opens all columns if they fit, or else as many of the `wanted` groups, in their order."""
    width_of = cache(width_of)

    def width(stretch: range) -> float:
        return fold_width if len(stretch) > 1 else width_of(stretch[0])

    # The first test spares measuring every word of a long text.
    if len(columns) * fold_width / 4 <= room and sum(map(width_of, columns)) <= room:
        opened = set(columns)
    else:
        opened, refused = set(), 0
        for group in wanted:
            more = opened.union(each for each in group if each in columns)
            if more == opened or sum(map(width, _stretches(columns, more))) <= room:
                opened = more
            elif (refused := refused + 1) == _MOST_REFUSED:
                break
    stretches = list(_stretches(columns, opened))
    return list(_placed(stretches, list(map(width, stretches)), room))


def _stretches(columns: range, opened: set[int]) -> Iterator[range]:
    start = columns.start
    for column in sorted(opened):
        if column > start:
            yield range(start, column)
        yield range(column, column + 1)
        start = column + 1
    if start < columns.stop:
        yield range(start, columns.stop)


def _placed(stretches: Sequence[range], widths: Sequence[float], room: float) -> Iterator[Cell]:
    folded = sum(len(each) for each in stretches if len(each) > 1)
    in_open = sum(width for each, width in zip(stretches, widths, strict=True) if len(each) == 1)
    widening = (room - sum(widths) + in_open) / (in_open or 1)
    widening = min(widening, _MOST_WIDENING) if folded else widening
    spare, left = room - sum(widths) - in_open * (widening - 1), 0.0
    for each, width in zip(stretches, widths, strict=True):
        right = left + (width + spare * len(each) / folded if len(each) > 1 else width * widening)
        yield Cell(each, left, right)
        left = right
