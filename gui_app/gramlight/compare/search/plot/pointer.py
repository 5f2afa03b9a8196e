"""Zooming, panning and pointing in the tree."""

import numpy as np
from PySide6.QtCore import QEvent, QObject, QPoint, QPointF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QWheelEvent

from gramlight.compare.search.plot.branches import Branch, Point
from gramlight.compare.search.plot.drawing import Drawing, within
from gramlight.compare.search.plot.folding import Cell
from gramlight.compare.search.plot.tree import SearchTree

_REACH = 10  # pixels
_LEAST_DRAG = 4  # pixels
_FEWEST_COLUMNS = 4
_ZOOM_PER_NOTCH = 1.5
_Key = Qt.Key

Pointed = tuple[Branch, Point]


class TreePointer(QObject):
    pointed = Signal(object)  # Pointed, a folded Cell, or None
    clicked = Signal(object, object, QPoint)  # Trace, Node, and where on the screen
    zoomed = Signal()

    def __init__(self, tree: SearchTree) -> None:
        super().__init__(tree)
        self._tree = tree
        self._press: tuple[QPointF, range] | None = None
        self._has_dragged, self._wheel_angle = False, 0
        tree.viewport().installEventFilter(self)
        tree.installEventFilter(self)

    def show(self, columns: range | None) -> None:
        if drawing := self._tree.drawing:
            columns = within(columns, drawing.all_columns)
            self._tree.show_columns(None if columns == drawing.all_columns else columns)
            self.pointed.emit(None)
            self.zoomed.emit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        is_ours = isinstance(event, QMouseEvent | QWheelEvent | QKeyEvent)
        if event.type() == QEvent.Type.Leave:
            self.pointed.emit(None)
        if not (is_ours and (drawing := self._tree.drawing)):
            return False
        if isinstance(event, QKeyEvent):
            return event.type() == QEvent.Type.KeyPress and self._take_key(drawing, event)
        if watched is self._tree:
            return False
        if isinstance(event, QWheelEvent):
            return self._turn_wheel(drawing, event)
        assert isinstance(event, QMouseEvent)
        if event.type() == QEvent.Type.MouseMove:
            self._move(drawing, event)
        elif event.button() != Qt.MouseButton.LeftButton:
            return False
        elif event.type() == QEvent.Type.MouseButtonPress:
            self._press, self._has_dragged = (event.position(), drawing.columns), False
        elif event.type() == QEvent.Type.MouseButtonRelease and self._press:
            self._press = None
            if not self._has_dragged:
                self._click(drawing, event)
        return True

    def _take_key(self, drawing: Drawing, event: QKeyEvent) -> bool:
        shown, stride = drawing.columns, max(len(drawing.columns) // 3, 1)
        zooms = {_Key.Key_Plus: 1, _Key.Key_Equal: 1, _Key.Key_Minus: -1}
        moves = {_Key.Key_Left: -stride, _Key.Key_Right: stride}
        if notches := zooms.get(_Key(event.key())):
            self._zoom(drawing, notches, drawing.right / 2)
        elif move := moves.get(_Key(event.key())):
            self.show(range(shown.start + move, shown.stop + move))
        return event.key() in zooms or event.key() in moves

    def _turn_wheel(self, drawing: Drawing, event: QWheelEvent) -> bool:
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            return False
        # A touchpad sends many small turns.
        self._wheel_angle += event.angleDelta().y()
        if notches := int(self._wheel_angle / 120):
            self._wheel_angle = 0
            self._zoom(drawing, notches, self._in_view(event.position()).x())
        return True

    def _zoom(self, drawing: Drawing, notches: int, x: float) -> None:
        """The column at `x` stays about where it is."""
        count = max(round(len(drawing.columns) / _ZOOM_PER_NOTCH**notches), _FEWEST_COLUMNS)
        column = min(drawing.columns, key=lambda each: abs(drawing.x(each) - x))
        start = column - round(min(max(x / drawing.right, 0), 1) * (count - 1))
        self.show(range(start, start + count))

    def _move(self, drawing: Drawing, event: QMouseEvent) -> None:
        if self._press:
            origin, shown = self._press
            moved = origin.x() - event.position().x()
            self._has_dragged |= abs(moved) > _LEAST_DRAG
            shift = round(moved * len(shown) / drawing.right)
            if self._has_dragged and shown.start + shift != drawing.columns.start:
                self.show(range(shown.start + shift, shown.stop + shift))
        else:
            subject = self._subject_at(drawing, event.position())
            hand = Qt.CursorShape.PointingHandCursor if subject else Qt.CursorShape.ArrowCursor
            self._tree.viewport().setCursor(hand)
            self.pointed.emit(subject)

    def _click(self, drawing: Drawing, event: QMouseEvent) -> None:
        subject = self._subject_at(drawing, event.position())
        if isinstance(subject, Cell):
            self.show(_zoomed_into(subject.columns, drawing.columns))
        elif subject and subject[1].node.alternatives:
            self.clicked.emit(subject[0].trace, subject[1].node, event.globalPosition().toPoint())

    def _in_view(self, position: QPointF) -> QPointF:
        tree = self._tree
        return QPointF(tree.getViewBox().mapSceneToView(tree.mapToScene(position.toPoint())))

    def _subject_at(self, drawing: Drawing, position: QPointF) -> Pointed | Cell | None:
        """What is pointed at. Labels come first, then headings, then the nearest line or a fold."""
        tree, place = self._tree, self._in_view(position)
        in_scene, best = tree.mapToScene(position.toPoint()), drawing.branches.all[0]
        for label, area in tree.labels.placed(tree.labels.sceneTransform()):
            if area.contains(in_scene):
                return label.subject  # type: ignore[return-value]
        cell = drawing.cell_at(place.x())
        fold = cell if cell and cell.is_folded else None
        if in_scene.y() - tree.getViewBox().sceneBoundingRect().top() < tree.margins.top:
            if cell and not cell.is_folded and cell.columns[0] <= len(best.points):
                return best, best.points[cell.columns[0] - 1]
            return fold
        nearest = _nearest(drawing, place, abs(tree.getViewBox().viewPixelSize()[1]))
        return nearest if nearest and not (fold and nearest[0] is best) else fold


def _zoomed_into(fold: range, shown: range) -> range:
    """The fold with a column on each side, or half of it if that would not zoom in."""
    wider = range(fold.start - 1, fold.stop + 1)
    return wider if len(wider) < len(shown) else fold[: max(len(fold) // 2, _FEWEST_COLUMNS)]


def _nearest(drawing: Drawing, place: QPointF, pixel: float) -> Pointed | None:
    """`pixel` is a pixel's height on the y axis. Points are complex numbers, in pixels."""
    found, least, pointer = None, float(_REACH), complex(place.x(), place.y() / pixel)
    for line in (each for each in drawing.lines if each.points[1:]):
        points = np.array(line.xs) + 1j * np.array(line.ys) / pixel
        starts, edges = points[:-1], np.diff(points)
        along = ((pointer - starts) * edges.conj()).real / np.maximum(abs(edges) ** 2, 1e-9)
        distances = abs(starts + along.clip(0, 1) * edges - pointer)
        # Where lines lie on each other, the earlier one wins, which is the better hypothesis.
        if distances.min() < least - 0.5:
            found, least = (line.branch, line.points[distances.argmin() + 1]), distances.min()
    return found
