"""Draws a chart, and says which of its values was clicked."""

from html import escape
from typing import Any

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent

from gramlight.ui.plotting import colour_plot, quiet_plot
from gramlight.ui.theme import Theme
from gramlight.ui.widgets import scaled
from gramlight.ui.wording import say, tooltip, tr
from gramlight_core.analysis.charts import Chart, Series, Shape
from gramlight_core.report.svg import SERIES_COLOURS
from gramlight_core.text.labels import shortened

_SYMBOLS = ("o", "s", "t1", "d")
_MOST_POINTS = 20_000
_STEPS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Return: 0}
_REACH = 8  # pixels within which a point takes a click


class ChartPlot(pg.PlotWidget):  # type: ignore[misc]
    chosen = Signal(str, object, int)  # a name for the value, its segments, and its system
    pointed = Signal(str)  # the name of the value that the arrow keys have reached

    def __init__(self, theme: Theme) -> None:
        super().__init__(enableMenu=False)
        self._theme = theme
        self.chart: Chart | None = None
        self.setObjectName("systemsPlot")
        quiet_plot(self, tr("Comparison of systems"), scaled(self.font(), 0.92))
        self._legend = pg.LegendItem(frame=False, verSpacing=-6)
        self._legend.setAcceptedMouseButtons(Qt.MouseButton.NoButton)
        self.plotItem.layout.addItem(self._legend, 2, 3)
        self.plotItem.layout.setAlignment(self._legend, Qt.AlignmentFlag.AlignTop)
        self.scene().sigMouseClicked.connect(self._clicked)
        self.scene().sigMouseMoved.connect(self._hovered)

    def draw(self, chart: Chart) -> None:
        self.chart, colours = chart, self._theme.colours
        self._place = -1
        self.clear()
        self._legend.clear()
        self.setAccessibleName(say(chart.title))
        colour_plot(self, colours, escape(say(chart.y_title)), escape(say(chart.x_title)))
        self._legend.setLabelTextColor(colours.text)
        for place, series in enumerate(chart.series):
            self.addItem(item := self._item(chart, series, place))
            if chart.shape is Shape.LINE:
                self._join(series, place)
            elif chart.shape is not Shape.SCATTER:
                self._legend.addItem(item, escape(shortened(series.name, 24)))
                self._legend.items[-1][0].setAcceptedMouseButtons(Qt.MouseButton.NoButton)
        # Stretched to the plot's height, the legend would part each name from its swatch.
        self._legend.setMaximumHeight(len(chart.series) * (self.fontMetrics().height() + 6))
        low, span, count = chart.bottom, chart.top - chart.bottom, max(len(chart.labels), 1)
        top = low + 1.04 * span
        ticks = [[(tick, f"{tick:,g}") for tick in chart.ticks]]
        self.getAxis("left").setTicks(ticks)
        if chart.shape is Shape.SCATTER:
            self.addItem(pg.PlotCurveItem([low, top], [low, top], pen=pg.mkPen(colours.quiet)))
            self.getAxis("bottom").setTicks(ticks)
            self.setRange(xRange=(low - span / 100, top), yRange=(low - span / 40, top), padding=0)
        else:
            self.getAxis("bottom").setTicks([chart.shown_labels])
            low -= span / 25 if chart.shape is Shape.LINE else 0
            self.setRange(xRange=(-0.6, count - 0.4), yRange=(low, top), padding=0)

    def _join(self, series: Series, place: int) -> None:
        colour, shown = SERIES_COLOURS[place], ~np.isnan(series.y)
        self.addItem(
            pg.PlotCurveItem(
                series.x[shown], series.y[shown], pen=pg.mkPen(colour, width=2), antialias=True
            )
        )
        if series.intervals is not None and (known := ~np.isnan(series.intervals[:, 0])).any():
            ends = series.x[known].repeat(2), series.intervals[known].ravel()
            self.addItem(pg.PlotCurveItem(*ends, connect="pairs", pen=pg.mkPen(colour)))

    def _item(self, chart: Chart, series: Series, place: int) -> Any:
        colour, shown = QColor(SERIES_COLOURS[place]), np.flatnonzero(~np.isnan(series.y))
        if chart.shape is Shape.BARS:
            x, width = self._bar_centres(chart, place)[shown], 0.76 / len(chart.series)
            return pg.BarGraphItem(
                x=x, height=series.y[shown], width=width, brush=colour, pen=pg.mkPen(None)
            )
        shown = shown[:: len(shown) // _MOST_POINTS + 1]
        colour.setAlphaF(0.45 if len(shown) > 200 else 0.9)
        size = 5 if len(shown) > 40 else 9
        return pg.ScatterPlotItem(
            series.x[shown],
            series.y[shown],
            symbol=_SYMBOLS[place],
            size=size,
            brush=colour,
            pen=None,
        )

    def _bar_centres(self, chart: Chart, place: int) -> Any:
        count = len(chart.series)
        return chart.series[place].x + 0.8 * (place - (count - 1) / 2) / count

    def _at(self, position: QPointF) -> tuple[str, list[int], int] | None:
        """A bar takes its whole column, and a spot in a scatter all the points under it."""
        chart, view = self.chart, self.getViewBox()
        if chart is None or not view.sceneBoundingRect().contains(position):
            return None
        point, (per_x, per_y) = view.mapSceneToView(position), view.viewPixelSize()
        distances = np.array(
            [
                abs(self._bar_centres(chart, place) - point.x()) * len(chart.series) * 2 * _REACH
                + 0 * each.y  # NaN where there is no bar
                if chart.shape is Shape.BARS
                else np.hypot((each.x - point.x()) / per_x, (each.y - point.y()) / per_y)
                for place, each in enumerate(chart.series)
            ]
        )
        if not (distances <= _REACH).any():
            return None
        place, index = divmod(int(np.nanargmin(distances)), distances.shape[1])
        series = chart.series[place]
        if chart.shape is Shape.SCATTER:
            under = np.flatnonzero(distances[0] <= distances[0, index] + 1).tolist()
            return (
                _value(chart, series, index)[0],
                [int(series.segments[n][0]) for n in under],
                series.system,
            )
        return _value(chart, series, index)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Left and Right go through the values, and Enter lists the segments of one."""
        chart, step = self.chart, _STEPS.get(event.key())
        if chart is None or step is None:
            event.ignore()
            return
        order = np.argsort(chart.series[0].x, kind="stable").tolist()
        values = [(each, n) for n in order for each in chart.series if not np.isnan(each.y[n])]
        if values:
            self._place = max(0, min(self._place + step, len(values) - 1))
            found = _value(chart, *values[self._place])
            self.setAccessibleDescription(found[0])
            self.pointed.emit(found[0])
            if not step:
                self.chosen.emit(*found)

    def _hovered(self, position: QPointF) -> None:
        found = self._at(position)
        text = found and tr("{name}\nSegments: {count:,}").format(
            name=found[0], count=len(found[1])
        )
        self.setToolTip(tooltip(text or ""))
        self.viewport().setCursor(
            Qt.CursorShape.PointingHandCursor if found else Qt.CursorShape.ArrowCursor
        )

    def _clicked(self, event: Any) -> None:
        if event.button() is Qt.MouseButton.LeftButton and (found := self._at(event.scenePos())):
            self.chosen.emit(*found)


def _value(chart: Chart, series: Series, index: int) -> tuple[str, list[int], int]:
    y = f"{round(series.y[index], 3):g}"
    name = (
        f"{chart.labels[index]} · {series.name}: {y}"
        if chart.labels
        else f"{y} : {round(series.x[index], 3):g}"
    )
    system = series.systems[index] if series.systems else series.system
    return name, series.segments[index].tolist(), system
