"""What frames the tree: the headings, the folds, the final scores and the key."""

import pyqtgraph as pg
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen, QTransform

from gramlight.compare.search.plot.drawing import Drawing
from gramlight.compare.search.plot.labels import Overlay
from gramlight.ui.theme import Colours, mixed
from gramlight.ui.wording import tr

_CENTRED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip
SCORE_INDENT = 14  # pixels from the last cell to a hypothesis's final point
_KEY_LINE = 16  # pixels of each sample line in the key


def fold_pen(colours: Colours) -> QPen:
    return QPen(mixed(colours.paper, colours.line, 0.45), 9, c=Qt.PenCapStyle.FlatCap)


class Margins(Overlay):
    def __init__(self, font: QFont, bold: QFont, colours: Colours) -> None:
        super().__init__()
        self._font, self._bold, self.colours = font, bold, colours
        self._metrics = QFontMetricsF(font)
        self.line_height = round(self._metrics.height()) - 2
        self.drawing: Drawing | None = None
        self.key: list[tuple[str, QPen]] = []
        self.pointed: float | None = None  # the x of a column that is pointed at
        self.bands = _Bands(self)

    @property
    def top(self) -> float:
        """The height of the headings."""
        return self.line_height * (2 if self.drawing and self.drawing.view.by_distance else 1) + 2

    def paint(self, painter: QPainter, *_: object) -> None:
        if not (drawing := self.drawing):
            return
        to_pixels, colours = painter.transform(), self.colours
        frame = to_pixels.mapRect(self.boundingRect().normalized())
        painter.resetTransform()
        paper = QColor(colours.paper)
        painter.fillRect(QRectF(frame.left(), frame.top(), frame.width(), self.top), paper)
        foot = QRectF(frame.bottomLeft(), frame.bottomRight()).adjusted(0, -self.line_height, 0, 0)
        painter.fillRect(foot.adjusted(0, 0, 0, 2), paper)

        def write(left: float, right: float, row: int, text: str, is_strong: bool = False) -> None:
            painter.setFont(self._bold if is_strong else self._font)
            painter.setPen(QColor(colours.good if is_strong else colours.quiet))
            box = QRectF(left, row * self.line_height, right - left, self.line_height)
            painter.drawText(box.translated(frame.topLeft()), _CENTRED, text)

        for cell in drawing.cells:
            if cell.is_folded:
                write(cell.left, cell.right, 0, f"+{len(cell.columns)}")
            else:
                is_disputed = drawing.view.by_distance and cell.columns[0] in drawing.disputed
                for row, text in enumerate(drawing.heading(cell.columns[0])):
                    write(cell.left, cell.right, row, text, is_disputed)
        if drawing.endings:
            write(drawing.right + SCORE_INDENT, frame.width(), 0, tr("score"))
            if drawing.view.by_distance and drawing.weighs_length:
                write(drawing.right + SCORE_INDENT, frame.width(), 1, tr("by length"))
            self._paint_scores(painter, drawing, to_pixels, frame)
        self._paint_key(painter, foot)

    def _paint_scores(
        self, painter: QPainter, drawing: Drawing, to_pixels: QTransform, frame: QRectF
    ) -> None:
        """As many final scores as have room, pushed apart where they would overlap."""
        line, lowest = self.line_height - 1, frame.bottom() - self.line_height / 2
        highest = frame.top() + self.top + self.line_height / 2 - 2
        shown = drawing.endings[: max(int((lowest - highest) / line) + 1, 1)]
        above = highest - line
        for place, ending in enumerate(sorted(shown, key=lambda each: -round(each.y, 9))):
            point = to_pixels.map(QPointF(drawing.right + SCORE_INDENT, ending.y))
            above = min(max(point.y(), above + line), lowest - (len(shown) - 1 - place) * line)
            painter.setFont(self._font if ending.branch.rank else self._bold)
            painter.setPen(QColor(self.colours.text if ending.branch.rank else self.colours.good))
            painter.drawText(QRectF(point.x() + 8, above - line / 2, 1, line), _LEFT, ending.text)

    def _paint_key(self, painter: QPainter, foot: QRectF) -> None:
        left, middle = foot.left() + 4, foot.center().y()
        painter.setFont(self._font)
        for name, pen in self.key:
            painter.setPen(pen)
            painter.drawLine(QPointF(left, middle), QPointF(left + _KEY_LINE, middle))
            painter.setPen(QColor(self.colours.quiet))
            left += _KEY_LINE + 6
            painter.drawText(QRectF(left, foot.top(), 1, foot.height()), _LEFT, name)
            left += self._metrics.horizontalAdvance(name) + 12


class _Bands(Overlay):
    """Behind the lines: the folds, and the column that is pointed at."""

    def __init__(self, margins: Margins) -> None:
        super().__init__()
        self._margins = margins

    def paint(self, painter: QPainter, *_: object) -> None:
        margins, frame = self._margins, self.boundingRect().normalized()
        colours = margins.colours

        def fill(left: float, right: float, colour: QColor) -> None:
            painter.fillRect(QRectF(left, frame.top(), right - left, frame.height()), colour)

        for cell in margins.drawing.cells if margins.drawing else ():
            if cell.is_folded:
                fill(cell.left + 2, cell.right - 2, fold_pen(colours).color())
        if margins.pointed is not None:
            fill(margins.pointed - 5, margins.pointed + 5, pg.mkColor(colours.warm_fill))
