"""Model score against quality: is the model's favourite also the closest to the reference?"""

from collections.abc import Sequence
from typing import Any

import pyqtgraph as pg
from PySide6.QtCore import Qt, Signal

from gramlight.compare.search.captions import score_digits, score_text
from gramlight.compare.search.plot.labels import Label, Labels, Symbol
from gramlight.ui.plotting import colour_plot, quiet_plot
from gramlight.ui.theme import Theme
from gramlight.ui.widgets import scaled
from gramlight.ui.wording import tr
from gramlight_core.scoring.exploration import Exploration

_MOST_NUMBERED = 10
_DOT = 7  # pixels across
_STAR = 17  # pixels across


class QualityPlot(pg.PlotWidget):  # type: ignore[misc]
    chosen = Signal(int)

    def __init__(self, theme: Theme) -> None:
        super().__init__(enableMenu=False)
        self._theme = theme
        self._font = scaled(self.font(), 0.92)
        self.setObjectName("qualityPlot")
        quiet_plot(self, tr("Model score against chrF"), self._font)
        self.dots, self.best = pg.ScatterPlotItem(), pg.ScatterPlotItem(symbol="star", size=_STAR)
        self._candidate_line = pg.InfiniteLine(angle=0)
        self.labels = Labels()
        for item in (self._candidate_line, self.labels, self.best, self.dots):
            self.addItem(item, ignoreBounds=True)
        self.dots.sigClicked.connect(self._clicked)
        colour_plot(self, theme.colours, tr("chrF"), tr("model score"))

    def draw(self, found: Exploration, chosen: int | None) -> None:
        colours = self._theme.colours
        colour_plot(self, colours, tr("chrF"), tr("model score"))
        qualities, best, candidate = found.qualities, found.best_available, found.candidate_quality
        if qualities is None or best is None or candidate is None:
            return
        scores = [hypothesis.score for hypothesis in found.trace.hypotheses]
        self.dots.setData(scores, qualities, size=_DOT, pen=None, brush=pg.mkBrush(colours.good))
        if chosen is not None:
            self.dots.points()[chosen].setPen(pg.mkPen(colours.text, width=2))
        self.best.setData(
            [scores[best]], [qualities[best]], pen=pg.mkPen(colours.warm), brush=colours.hot_fill
        )
        self._candidate_line.setPen(pg.mkPen(colours.quiet, style=Qt.PenStyle.DashLine))
        self._candidate_line.setValue(candidate)
        left, right = _padded(scores, least=0.002)
        numbered = [n for n in range(min(len(scores), _MOST_NUMBERED)) if n != best]
        symbols = [Symbol(scores[n], qualities[n], _DOT) for n in numbered]
        symbols.append(Symbol(scores[best], qualities[best], _STAR))
        labels = [
            Label(
                scores[best],
                qualities[best],
                tr("closest: {n}").format(n=best + 1),
                colours.warm,
                self._font,
                _STAR // 2 + 1,
                sideways=True,
            ),
            Label(
                right - (right - left) / 100,
                candidate,
                tr("candidate"),
                colours.quiet,
                self._font,
                1,
            ),
            *(
                Label(scores[n], qualities[n], str(n + 1), colours.text, self._font, sideways=True)
                for n in numbered
            ),
        ]
        # Ticks stand only at the extremes, as the padding reaches values that cannot occur.
        digits, shown = score_digits(scores), [*qualities, candidate]
        ticks = [(score, score_text(score, digits)) for score in {min(scores), max(scores)}]
        self.getAxis("bottom").setTicks([ticks])
        self.getAxis("left").setTicks([[(y, f"{y:.1f}") for y in {min(shown), max(shown)}]])
        self.labels.set_labels(labels, colours.paper, symbols)
        self.setRange(xRange=(left, right), yRange=_padded(shown, least=5), padding=0)

    def _clicked(self, _item: object, points: Sequence[Any]) -> None:
        self.chosen.emit(points[0].index())


def _padded(values: Sequence[float], least: float) -> tuple[float, float]:
    margin = 0.22 * max(max(values) - min(values), least)
    return min(values) - margin, max(values) + margin
