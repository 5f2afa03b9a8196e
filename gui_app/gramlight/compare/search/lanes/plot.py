"""The plot that shows the lanes, and says what is pointed at or clicked."""

from collections.abc import Callable
from typing import Any

import pyqtgraph as pg
from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QResizeEvent, QWheelEvent

from gramlight.compare.search.lanes.layout import LEAST_WIDTH, Layout, Patch, Viewport
from gramlight.compare.search.lanes.picture import paint_lanes
from gramlight.compare.search.pointing import Pointed
from gramlight.ui.theme import Theme, mixed
from gramlight.ui.wording import say, tr
from gramlight_core.search.lanes import Lanes

_STEPS = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}


class _Painted(pg.GraphicsObject):  # type: ignore[misc]
    def __init__(self, bounds: Callable[[], QRectF], paint: Callable[[QPainter], None]) -> None:
        super().__init__()
        self._bounds, self._paint = bounds, paint

    def boundingRect(self) -> QRectF:
        return self._bounds()

    def paint(self, painter: QPainter, *_: Any) -> None:
        self._paint(painter)


class LanesPlot(pg.PlotWidget):  # type: ignore[misc]
    pointed = Signal(object)  # Pointed, or None
    clicked = Signal(object, QPoint)  # Pointed, and where on the screen
    laid_out = Signal()
    turned = Signal(object)  # QWheelEvent, for a scroll bar to take
    moved_sideways = Signal(int)  # by so many places

    def __init__(self, theme: Theme) -> None:
        self.lanes: Lanes | None = None
        super().__init__(enableMenu=False)
        self.shown: Layout | None = None
        self._theme, self._scroll = theme, tuple[int, int | None]((0, None))
        self._lit: Pointed | None = None
        self._chosen: int | None = None
        self.setObjectName("beamPlot")
        self.setAccessibleName(tr("Lanes"))
        self.setMinimumWidth(LEAST_WIDTH * self.fontMetrics().height())
        self.getPlotItem().hide()
        self._item = _Painted(lambda: QRectF(self.viewport().rect()), self._paint)
        self.scene().addItem(self._item)
        theme.changed.connect(self._lay_out)
        self._lay_out()

    def show_lanes(self, lanes: Lanes) -> None:
        self.lanes, self._lit, self._chosen = lanes, None, None
        self.setAccessibleDescription(" ".join(map(say, (lanes.headline, *lanes.remarks))))
        self._lay_out()

    def scroll_to(self, first_row: int, first_place: int | None) -> None:
        if self._scroll != (first_row, first_place):
            self._scroll = first_row, first_place
            self._lay_out()

    def choose(self, lane: int | None) -> None:
        self._chosen = lane
        self._item.update()

    def light(self, pointed: Pointed | None) -> None:
        if pointed != self._lit:
            self._lit = pointed
            self._item.update()

    def fade(self, is_outdated: bool) -> None:
        self._item.setOpacity(0.35 if is_outdated else 1)

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        super().resizeEvent(event)
        if self.lanes:
            self._lay_out()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() is QEvent.Type.FontChange and self.lanes:
            self._lay_out()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._point(self._at(event.position()))

    def leaveEvent(self, event: QEvent) -> None:
        self._point(None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() is Qt.MouseButton.LeftButton and (pointed := self._at(event.position())):
            self.clicked.emit(pointed, event.globalPosition().toPoint())

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.turned.emit(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.lanes and (step := _STEPS.get(Qt.Key(event.key()))):
            lane = 0 if self._chosen is None else self._chosen + step
            self.clicked.emit(Pointed(min(max(lane, 0), len(self.lanes.lanes) - 1)), QPoint())
        elif event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            self.moved_sideways.emit(1 if event.key() == Qt.Key.Key_Right else -1)
        else:
            event.ignore()

    def _at(self, point: QPointF) -> Pointed | None:
        if self.shown and (found := self.shown.phrase_at(point)):
            return Pointed(found[0].lane, found[0].chip, found[1])
        lane = self.shown.lane_at(point) if self.shown else None
        return None if lane is None else Pointed(lane)

    def _point(self, pointed: Pointed | None) -> None:
        if pointed != self._lit:
            shape = Qt.CursorShape.PointingHandCursor if pointed else Qt.CursorShape.ArrowCursor
            self.viewport().setCursor(shape)
            self.light(pointed)
            self.pointed.emit(pointed)

    def _lay_out(self) -> None:
        self.setBackground(self._theme.colours.paper)
        if self.lanes:
            width = max(self.viewport().width(), self.minimumWidth())
            view = Viewport(width, self.viewport().height(), *self._scroll)
            self._item.prepareGeometryChange()
            self.shown = Layout(self.lanes, self.font(), self._theme.colours, view)
            self._item.update()
            self.laid_out.emit()

    def _paint(self, painter: QPainter) -> None:
        if layout := self.shown:
            colours = layout.colours
            faint = mixed(colours.paper, colours.tint, 0.55).name()
            fills = {self._lit.lane if self._lit else None: faint, self._chosen: colours.tint}
            lit = [Patch(box, fills[n], 4) for n, box in layout.rows.items() if n in fills]
            paint_lanes(painter, layout, lit)
