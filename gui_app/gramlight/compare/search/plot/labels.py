"""Words beside the nodes of a plot, placed so that none covers another."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import pyqtgraph as pg
from PySide6.QtCore import QMarginsF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QTransform

_MOST_TRIED = 400


class Label(NamedTuple):
    x: float
    y: float
    text: str
    colour: str
    font: QFont
    clearance: int = 4
    sideways: bool = False  # may also stand left or right of its point
    prefers_below: bool = False
    subject: object = None  # what the label stands for when it is pointed at


class Symbol(NamedTuple):
    """A symbol that labels keep clear of where they can."""

    x: float
    y: float
    pixels: int

    def box(self, to_pixels: QTransform) -> QRectF:
        box = QRectF(0, 0, self.pixels, self.pixels)
        box.moveCenter(to_pixels.map(QPointF(self.x, self.y)))
        return box


class Overlay(pg.GraphicsObject):  # type: ignore[misc]
    """An item that covers whatever its plot shows."""

    def boundingRect(self) -> QRectF:
        return self.viewRect() or QRectF()

    def viewTransformChanged(self) -> None:
        super().viewTransformChanged()
        self.prepareGeometryChange()


class Labels(Overlay):
    """Earlier labels get the better places. One that finds no room is left out."""

    def __init__(self) -> None:
        super().__init__()
        self.labels: Sequence[Label] = ()
        self._symbols: Sequence[Symbol] = ()
        self._backing = QColor()
        self.margins = 0.0, 0.0, 0.0, 0.0  # pixels kept free: left, top, right and bottom

    def set_labels(
        self, labels: Sequence[Label], paper: str, symbols: Sequence[Symbol] = ()
    ) -> None:
        self.labels, self._symbols, self._backing = labels, symbols, QColor(paper)
        self._backing.setAlphaF(0.8)
        self.update()

    def placed(self, to_pixels: QTransform) -> Iterator[tuple[Label, QRectF]]:
        view = self.boundingRect().normalized()
        frame = to_pixels.mapRect(view) - QMarginsF(*self.margins)
        symbols = [each.box(to_pixels) for each in self._symbols]
        taken: list[QRectF] = []
        for label in [each for each in self.labels if view.contains(each.x, each.y)][:_MOST_TRIED]:
            places = _places(label, to_pixels.map(QPointF(label.x, label.y)), frame)
            for box in sorted(places, key=lambda place: any(map(place.intersects, symbols))):
                if not any(map(box.intersects, taken)):
                    taken.append(box)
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


def _places(label: Label, point: QPointF, frame: QRectF) -> list[QRectF]:
    """Where the label could stand inside the frame, the best place first."""
    metrics, gap = QFontMetricsF(label.font), label.clearance
    width, height = metrics.horizontalAdvance(label.text) + 4, metrics.ascent() + 1
    centred, above = point.x() - width / 2, point.y() - height - gap - 1
    corners = [(centred, above), (centred, point.y() + gap)]
    if label.prefers_below:
        corners.reverse()
    corners.append((centred, point.y() + gap + height if label.prefers_below else above - height))
    if label.sideways:
        level = point.y() - height / 2
        corners += [(point.x() + gap, level), (point.x() - gap - width, level)]
    return [
        QRectF(max(frame.left(), min(left, frame.right() - width)), top, width, height)
        for left, top in corners
        if frame.top() <= top <= frame.bottom() - height
    ]
