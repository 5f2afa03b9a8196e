"""Scrolling through rows of which only those near the view have a known height."""

from collections.abc import Callable
from typing import NamedTuple

STEPS = 100  # of the scroll bar for each row


class PlacedRow(NamedTuple):
    row: int
    y: int
    height: int

    @property
    def bottom(self) -> int:
        return self.y + self.height


class RowScroll:
    """The view begins `offset` pixels into the row `top`."""

    def __init__(self, height_of: Callable[[int], int]) -> None:
        self._height_of = height_of
        self.count = self.room = 0  # rows in all, and pixels in view
        self.top = self.offset = 0

    def placed(self) -> list[PlacedRow]:
        """The rows in view, after moving the view back if it is past either end of the list."""
        if not self.count:
            self.top = self.offset = 0
            return []
        self.top = min(self.top, self.count - 1)
        rows = self._from_top()
        gap = self.room - rows[-1].bottom
        if gap > 0 and (self.top or self.offset):
            self.offset -= gap
            rows = self._from_top()
        return rows

    def jump(self, value: int) -> None:
        if self.count:
            self.top = min(value // STEPS, self.count - 1)
            self.offset = self._height_of(self.top) * (value - self.top * STEPS) // STEPS

    def bar_range(self, rows: list[PlacedRow]) -> tuple[int, int]:
        """The scroll bar's value, and the steps that are in view."""
        if not rows:
            return 0, 0
        first, last = rows[0], rows[-1]
        value = first.row * STEPS - first.y * STEPS // first.height
        end = last.row * STEPS + min((self.room - last.y) * STEPS // last.height, STEPS)
        return value, max(end - value, 1)

    def reveal(self, row: int, start: int, end: int, margin: int) -> None:
        """Brings a row's pixels from `start` to `end` into view, and up to `margin` around them."""
        margin = max(min(margin, (self.room - end + start) // 2), 0)
        rows = self.placed()
        y = next((y for each, y, _ in rows if each == row), None)
        if y is None and rows and row == rows[-1].row + 1:
            y = rows[-1].bottom
        if y is None and row != self.top - 1:
            self.top, self.offset = row, start - max(self.room - end + start, 0) // 3
        elif y is None or y + start < margin or end - start > self.room:
            self.top, self.offset = row, start - margin
        elif y + end > self.room - margin:
            self.offset += y + end - self.room + margin

    def _from_top(self) -> list[PlacedRow]:
        while self.offset < 0 and self.top:
            self.top -= 1
            self.offset += self._height_of(self.top)
        self.offset = max(self.offset, 0)
        while self.top < self.count - 1 and self.offset >= (height := self._height_of(self.top)):
            self.top, self.offset = self.top + 1, self.offset - height
        rows: list[PlacedRow] = []
        y = -self.offset
        while (y < self.room or not rows) and (row := self.top + len(rows)) < self.count:
            rows.append(PlacedRow(row, y, self._height_of(row)))
            y = rows[-1].bottom
        return rows
