"""Where stretches of a document lie on screen."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
import regex
from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QTextBlock, QTextLine
from PySide6.QtWidgets import QTextEdit

from gramlight.ui.editors.document_text import Positions, qt_length
from gramlight.ui.editors.marks import Marks, uncovered
from gramlight_core.arrays import Spans, sorted_edges

OVERHANG = 4  # pixels by which a mark may reach out of its line
_RIGHT_TO_LEFT = regex.compile(r"[\p{Bidi_Class=R}\p{Bidi_Class=AL}\u202b\u202e\u2067]")


class _Line(NamedTuple):
    line: QTextLine
    start: int
    end: int
    block_start: int
    origin: float  # the x of the block
    box: tuple[float, float, float, float]  # left, top, right, bottom
    mixes_directions: bool
    # Qt counts positions with the text being composed in them: its place and length.
    composing: tuple[int, int]

    def boxes(self, start: int, end: int) -> Iterator[QRectF]:
        start, end = max(start, self.start), min(end, self.end)
        if start >= end:
            return
        at, extra = self.composing
        start, end = start - self.block_start, end - self.block_start
        start += extra if start >= at else 0
        end += extra if end > at else 0
        leftmost, top, rightmost, bottom = self.box
        for left, right in self._extents(start, end):
            # The space at which a line wraps hangs outside it.
            left, right = max(self.origin + left, leftmost), min(self.origin + right, rightmost)
            if left < right:
                yield QRectF(left, top, right - left, bottom - top)

    def _extents(self, start: int, end: int) -> list[tuple[float, float]]:
        if not self.mixes_directions:
            return [(self.line.cursorToX(start)[0], self.line.cursorToX(end)[0])]  # type: ignore[index]
        pieces = [run.boundingRect() for run in self.line.glyphRuns(start, end - start)]
        extents: list[tuple[float, float]] = []
        for left, right in sorted((piece.left(), piece.right()) for piece in pieces):
            if extents and left <= extents[-1][1] + 2:
                left, earlier = extents.pop()
                right = max(right, earlier)
            extents.append((left, right))
        return extents


class VisibleLines:
    """Only lines in view get their marks, so a long text costs no more than a short one."""

    def __init__(self, block: QTextBlock, scrolled: QPointF, area: QRect) -> None:
        """From `block` on, for a document that is shown moved by `scrolled`."""
        top, bottom = area.top() - OVERHANG, area.bottom() + OVERHANG
        self._lines = list(_visible_lines(block, scrolled, top, bottom))
        self._ends = [line.end for line in self._lines]
        self.extent = (self._lines[0].start, self._ends[-1]) if self._lines else (0, 0)

    @classmethod
    def of(cls, editor: QTextEdit, area: QRect | None = None) -> "VisibleLines":
        area = area or editor.viewport().rect()
        scrolled = QPointF(editor.horizontalScrollBar().value(), editor.verticalScrollBar().value())
        margin = round(editor.document().documentMargin())
        block = editor.cursorForPosition(QPoint(margin, max(area.top() - OVERHANG, margin))).block()
        return cls(block.previous() if block.previous().isValid() else block, scrolled, area)

    def paint(self, painter: QPainter, marks: Sequence[Marks], positions: Positions) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for each in uncovered(marks, *map(positions.from_qt, self.extent)):
            if len(each.spans):
                each.look.paint(painter, [*self.boxes(positions.to_qt(each.spans))])

    def boxes(self, spans: Spans) -> Iterator[QRectF]:
        """For spans in Qt's positions."""
        for start, end in merged(spans).tolist():
            for line in self._lines[bisect_right(self._ends, start) :]:
                if line.start >= end:
                    break
                yield from line.boxes(start, end)


def merged(spans: Spans) -> Spans:
    """Those that touch or overlap become one."""
    if len(spans) < 2:
        return spans
    starts, ends = sorted_edges(spans)
    apart = starts[1:] > ends[:-1]
    return np.column_stack([starts[np.append(True, apart)], ends[np.append(apart, True)]])


def _visible_lines(block: QTextBlock, scrolled: QPointF, top: int, bottom: int) -> Iterator[_Line]:
    while block.isValid():
        layout = block.layout()
        origin = layout.position() - scrolled
        if origin.y() > bottom or not layout.lineCount():
            return
        runs_left = block.textDirection() is Qt.LayoutDirection.RightToLeft
        mixes = runs_left or _RIGHT_TO_LEFT.search(block.text()) is not None
        composing = (layout.preeditAreaPosition(), qt_length(layout.preeditAreaText()))
        lines = range(layout.lineCount())
        first = bisect_right(lines, top - origin.y(), key=lambda n: layout.lineAt(n).y())
        for number in lines[max(first - 1, 0) :]:
            line = layout.lineAt(number)
            box = line.naturalTextRect().translated(origin)
            if box.top() > bottom:
                return
            at, extra = composing
            start, end = (
                block.position() + (position if position <= at else max(at, position - extra))
                for position in (line.textStart(), line.textStart() + line.textLength())
            )
            edges = box.left(), box.top(), box.right(), box.bottom()
            yield _Line(line, start, end, block.position(), origin.x(), edges, mixes, composing)
        block = block.next()
