"""Words beside the nodes of a plot, placed so that none covers another."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import pyqtgraph as pg
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QTransform

_MOST_TRIED = 400
_MOST_AT_ONE_STEP = 4


class Label(NamedTuple):
    x: float
    y: float
    text: str
    colour: str
    font: QFont
    clearance: int = 4


class Labels(pg.GraphicsObject):  # type: ignore[misc]
    """Earlier labels get the better places. One that finds no room is left out."""

    def __init__(self) -> None:
        super().__init__()
        self.labels: Sequence[Label] = ()
        self._backing = QColor()

    def set_labels(self, labels: Sequence[Label], paper: str) -> None:
        self.labels, self._backing = labels, QColor(paper)
        self._backing.setAlphaF(0.8)
        self.update()

    def boundingRect(self) -> QRectF:
        return self.viewRect() or QRectF()

    def viewTransformChanged(self) -> None:
        super().viewTransformChanged()
        self.prepareGeometryChange()

    def placed(self, to_pixels: QTransform) -> Iterator[tuple[Label, QRectF]]:
        view = self.boundingRect().normalized()
        frame = to_pixels.mapRect(view)
        taken: list[QRectF] = []
        # Parallel branches mostly repeat each other, so a word is named once at each step.
        named: dict[float, set[str]] = defaultdict(set)
        for label in [each for each in self.labels if view.contains(each.x, each.y)][:_MOST_TRIED]:
            if label.text in named[label.x] or len(named[label.x]) >= _MOST_AT_ONE_STEP:
                continue
            point, metrics = to_pixels.map(QPointF(label.x, label.y)), QFontMetricsF(label.font)
            width, height = metrics.horizontalAdvance(label.text) + 4, metrics.ascent() + 1
            left = max(frame.left(), min(point.x() - width / 2, frame.right() - width))
            above, below = point.y() - height - label.clearance - 1, point.y() + label.clearance
            # The chosen path is worth reading whole, even from a line further off.
            for top in (above, below, *[above - height] * label.font.bold()):
                box = QRectF(left, top, width, height)
                if frame.top() <= top <= frame.bottom() - height and not any(
                    map(box.intersects, taken)
                ):
                    taken.append(box)
                    named[label.x].add(label.text)
                    yield label, box
                    break

    def paint(self, painter: QPainter, *_: object) -> None:
        placed = list(self.placed(painter.transform()))
        painter.resetTransform()
        for label, box in placed:
            painter.fillRect(box.adjusted(1, 2, -1, 0), self._backing)
            painter.setFont(label.font)
            painter.setPen(QColor(label.colour))
            painter.drawText(
                box, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, label.text
            )
