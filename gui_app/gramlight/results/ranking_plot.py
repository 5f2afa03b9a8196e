from collections.abc import Sequence
from typing import Any

import pyqtgraph as pg
from PySide6.QtCore import Signal

from gramlight.ui.plotting import colour_plot, quiet_plot
from gramlight.ui.theme import Theme
from gramlight.ui.widgets import scaled
from gramlight_core.text.labels import shortened

_MOST_BARS = 16


class RankingPlot(pg.PlotWidget):  # type: ignore[misc]
    """A horizontal bar for each name, the first on top."""

    chosen = Signal(int)

    def __init__(self, object_name: str, name: str, theme: Theme) -> None:
        super().__init__(enableMenu=False)
        self._theme, self._count = theme, 0
        self.setObjectName(object_name)
        quiet_plot(self, name, scaled(self.font(), 0.85))
        self.invertY()
        self.getAxis("left").setStyle(hideOverlappingLabels=False, textFillLimits=[(0, 2)])
        self.bars = pg.BarGraphItem(x0=0, y=[], width=[], height=0.7)
        self.addItem(self.bars)
        self.scene().sigMouseClicked.connect(self._clicked)

    def draw(self, names: Sequence[str], values: Sequence[float], unit: str) -> None:
        colours, axis = self._theme.colours, self.getAxis("left")
        names, values = [shortened(each, 30) for each in names[:_MOST_BARS]], values[:_MOST_BARS]
        self._count = len(names)
        colour_plot(self, colours, "", unit)
        self.bars.setOpts(
            y=list(range(len(names))),
            width=list(values),
            brush=colours.depths[3],
            pen=pg.mkPen(None),
        )
        axis.setTicks([list(enumerate(names))])
        axis.setWidth(max(map(self.fontMetrics().horizontalAdvance, names), default=0) * 0.9 + 12)
        self.setRange(
            xRange=(1.05 * min([0, *values]), 1.05 * max([0, *values]) or 1),
            yRange=(-0.6, max(len(names), 3) - 0.4),
            padding=0,
        )

    def _clicked(self, event: Any) -> None:
        place = round(self.getViewBox().mapSceneToView(event.scenePos()).y())
        if 0 <= place < self._count:
            self.chosen.emit(place)
