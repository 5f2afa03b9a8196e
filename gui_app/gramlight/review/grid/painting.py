"""Painting the grid's rows and its heading."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from gramlight.review.grid.cell import MARGIN, Cell
from gramlight.review.grid.columns import GridColumn
from gramlight.review.grid.gutters import Sign, paint_label, paint_signs
from gramlight.ui.editors.marks import Marks
from gramlight.ui.theme import Colours, Theme, mixed
from gramlight_core.scoring.source import TRANSLATION


class ShownRow(NamedTuple):
    segment: int
    box: QRect
    cells: Mapping[GridColumn, Cell]
    marks: Mapping[int, Sequence[Marks]]
    label: str
    signs: tuple[Sign, ...]
    is_current: bool
    is_locked: bool
    document: str
    starts_document: bool = False

    def looks_like(self, other: "ShownRow") -> bool:
        if self._replace(marks={}) != other._replace(marks={}):
            return False
        return self.marks is other.marks or self._spans() == other._spans()

    def _spans(self) -> dict[int, list[tuple[object, bytes]]]:
        """The marks of the painted cells only, as an editor repaints its own."""
        return {
            each.column: [(m.look, m.spans.tobytes()) for m in self.marks[each.column]]
            for each in self.cells
        }


def _paint_row(
    painter: QPainter, row: ShownRow, columns: Sequence[GridColumn], area: QRect, colours: Colours
) -> None:
    box, right = row.box, columns[-1].left + columns[-1].width
    if row.is_current:
        painter.fillRect(box, mixed(colours.paper, colours.tint, 0.6))
        painter.fillRect(QRect(0, box.top(), 3, box.height()), QColor(colours.accent))
    elif row.is_locked:
        painter.fillRect(box, mixed(colours.paper, colours.window, 0.8))
    painter.fillRect(
        QRect(0, box.bottom(), box.width(), 1), mixed(colours.paper, colours.line, 0.7)
    )
    if row.starts_document:
        painter.fillRect(QRect(0, box.top(), box.width(), 1), QColor(colours.quiet))
    top, height = box.top() + MARGIN + 1, box.height() - MARGIN
    paint_label(painter, QRect(0, top, columns[0].left - 3, height), row.label, colours)
    paint_signs(painter, QRect(right + 2, top - 1, box.width() - right - 4, height), row.signs)
    for (column, left, width), cell in row.cells.items():
        if area.left() < left + width and left <= area.right():
            ink = colours.quiet if row.is_locked and column == TRANSLATION else colours.text
            cell.paint(painter, QPoint(left, box.top()), area, row.marks[column], ink)


class RowPictures:
    """Keeps a picture of each row in view, so that scrolling need not paint the rows again."""

    def __init__(self, viewport: QWidget) -> None:
        self._viewport = viewport
        self._kept: dict[int, tuple[ShownRow, QPixmap]] = {}

    def keep_only(self, rows: Sequence[ShownRow]) -> None:
        self._kept = {r.segment: self._kept[r.segment] for r in rows if r.segment in self._kept}

    def paint(
        self,
        painter: QPainter,
        row: ShownRow,
        columns: Sequence[GridColumn],
        area: QRect,
        colours: Colours,
    ) -> None:
        if row.is_current or row.box.height() > self._viewport.height():
            _paint_row(painter, row, columns, area, colours)
            return
        at_origin = row._replace(box=QRect(QPoint(), row.box.size()))
        ratio = self._viewport.devicePixelRatio()
        before, picture = self._kept.get(row.segment, (None, None))
        if not (
            before
            and picture
            and at_origin.looks_like(before)
            and picture.devicePixelRatio() == ratio
        ):
            picture = QPixmap(at_origin.box.size() * ratio)
            picture.setDevicePixelRatio(ratio)
            picture.fill(QColor(colours.paper))
            with QPainter(picture) as inner:
                inner.setFont(painter.font())
                _paint_row(inner, at_origin, columns, at_origin.box, colours)
            self._kept[row.segment] = at_origin, picture
        painter.drawPixmap(row.box.topLeft(), picture)


class Heading(QWidget):
    def __init__(self, theme: Theme, parent: QWidget) -> None:
        super().__init__(parent)
        self._theme = theme
        self.titles: dict[GridColumn, str] = {}

    def set_titles(self, titles: dict[GridColumn, str]) -> None:
        if titles != self.titles:
            self.titles = titles
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, metrics = self._theme.colours, self.fontMetrics()
        with QPainter(self) as painter:
            painter.fillRect(0, self.height() - 1, self.width(), 1, QColor(colours.line))
            painter.setPen(QColor(colours.quiet))
            for (_, left, width), title in self.titles.items():
                box = QRect(left + MARGIN, 0, width - 2 * MARGIN, self.height())
                text = metrics.elidedText(title, Qt.TextElideMode.ElideMiddle, box.width())
                painter.drawText(box, Qt.AlignmentFlag.AlignVCenter, text)
