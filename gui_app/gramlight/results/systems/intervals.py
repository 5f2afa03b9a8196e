"""A chart of intervals. It is a table, so that it can be copied, read aloud and used by keys."""

import math

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QResizeEvent
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem

from gramlight.ui.figure_table import FigureTable
from gramlight.ui.theme import Colours
from gramlight.ui.widgets import Index
from gramlight.ui.wording import say, tr
from gramlight_core.analysis.charts import IntervalChart

_MARGIN = 10
_RADIUS = 3
_FEW_ROWS = 6  # which get more room


class IntervalTable(FigureTable):
    def __init__(self, chart: IntervalChart, colours: Colours) -> None:
        super().__init__("intervalTable", say(chart.title))
        self.chart = chart
        rows = [[say(row.label), say(row.text), f"{len(row.segments):,}"] for row in chart.rows]
        self.fill(["", say(chart.title), tr("Segments")], rows)
        self.setItemDelegateForColumn(1, _IntervalDelegate(self, colours))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.horizontalHeader().hide()
        self.horizontalHeader().setMaximumSectionSize(-1)
        if len(rows) <= _FEW_ROWS:
            self.verticalHeader().setDefaultSectionSize(2 * self.fontMetrics().height())
        self.setFixedHeight(self.verticalHeader().length() + 2)

    def resizeEvent(self, event: QResizeEvent) -> None:
        names, counts = self.width() // 5, self.fontMetrics().horizontalAdvance("1,000,000")
        for place, width in enumerate((names, self.width() - names - counts, counts)):
            self.setColumnWidth(place, width)
        super().resizeEvent(event)


class _IntervalDelegate(QStyledItemDelegate):
    """Draws a row's dot and line to the left of its figures."""

    def __init__(self, table: IntervalTable, colours: Colours) -> None:
        super().__init__(table)
        self._chart, self._colours = table.chart, colours
        texts = [say(row.text) for row in table.chart.rows]
        self._text_width = max(map(table.fontMetrics().horizontalAdvance, texts))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        chart, row, area = self._chart, self._chart.rows[index.row()], option.rect.toRectF()
        if (width := area.width() - self._text_width - 3 * _MARGIN) <= 0:
            return

        def at(value: float, y: float = area.center().y()) -> QPointF:
            return QPointF(area.left() + _MARGIN + chart.share(value) * width, y)

        painter.save()
        if chart.shows_zero:
            painter.setPen(QColor(self._colours.quiet))
            painter.drawLine(at(0, area.top()), at(0, area.bottom()))
        colour = QColor(getattr(self._colours, row.tone))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(colour, 2))
        painter.setBrush(colour)
        if row.interval:
            painter.drawLine(at(row.interval[0]), at(row.interval[1]))
        if not math.isnan(row.value):
            painter.drawEllipse(at(row.value), _RADIUS, _RADIUS)
        painter.restore()
