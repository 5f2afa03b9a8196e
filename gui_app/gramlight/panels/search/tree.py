"""Cumulative log-probability by step, as a tree."""

from collections.abc import Sequence

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QFont, QHelpEvent, QResizeEvent
from PySide6.QtWidgets import QToolTip

from gramlight.panels.search.branches import Branches, words_up_to
from gramlight.panels.search.labels import Label, Labels
from gramlight.panels.search.plotting import colour_plot, quiet_plot
from gramlight.theme import Theme, mixed
from gramlight.widgets import scaled
from gramlight.wording import shortened, tooltip, tr
from gramlight_core.arrays import Floats
from gramlight_core.scoring.exploration import Exploration
from gramlight_core.search.trace import ROOT, Node, Trace

_LINE_HEIGHTS_PER_STEP = 1.9
_MOST_NODES = 3_000  # in a group; exhaustive search has more than can be told apart
_HOVER_PIXELS = 12


class SearchTree(pg.PlotWidget):  # type: ignore[misc]
    def __init__(self, theme: Theme) -> None:
        self._found: Exploration | None = None
        self._shown: list[Node] = []
        self._greedy: list[Node] = []
        super().__init__(enableMenu=False)
        self._theme = theme
        self.setObjectName("beamPlot")
        self._font, self._bold = (
            scaled(self.font(), 0.92),
            scaled(self.font(), 0.92, QFont.Weight.DemiBold),
        )
        quiet_plot(self, tr("Search tree"), self._font)
        self.setMouseEnabled(x=True, y=False)
        self.getAxis("bottom").setTickSpacing(levels=[(1, 0)])
        self.curves = {
            name: pg.PlotCurveItem(connect="pairs", antialias=True, name=name)
            for name in ("greedy", "pruned", "live", "finished", "chosen")
        }
        self.dots = {
            name: pg.ScatterPlotItem(symbol=symbol, size=size, pen=None)
            for name, symbol, size in (
                ("pruned", "x", 7),
                ("live", "o", 6),
                ("finished", "o", 4),
                ("ended", "s", 8),
            )
        }
        self.labels = Labels()
        for item in (*self.curves.values(), *self.dots.values(), self.labels):
            self.addItem(item, ignoreBounds=True)
        self.disableAutoRange()
        self.sigXRangeChanged.connect(self._fit_height)

    def draw(self, found: Exploration, step: int, chosen: int) -> None:
        self._found = found
        colours, trace = self._theme.colours, found.trace
        colour_plot(self, colours, tr("log-probability"), "")
        branches = Branches.at(trace, step)
        ended = step >= trace.steps
        path = [trace.nodes[n] for n in trace.hypotheses[chosen].path] if ended else []
        greedy = [found.greedy.nodes[n] for n in found.greedy.hypotheses[0].path]
        greedy = greedy if ended else greedy[:step]
        faint = mixed(colours.quiet, colours.paper, 0.35)
        for name, source, nodes, pen in (
            (
                "greedy",
                found.greedy,
                greedy,
                pg.mkPen(mixed(colours.hot_fill, colours.paper, 0.25), width=7),
            ),
            ("pruned", trace, branches.pruned, pg.mkPen(faint, width=1, style=Qt.PenStyle.DotLine)),
            ("live", trace, branches.live, pg.mkPen(colours.accent, width=1.5, dash=[4, 2])),
            ("finished", trace, branches.finished, pg.mkPen(colours.good, width=1.2)),
            ("chosen", trace, path, pg.mkPen(colours.good, width=2.6)),
        ):
            self.curves[name].setData(
                *_edges(source, nodes[:_MOST_NODES]), pen=pen, connect="pairs"
            )
        for name, nodes, colour in (
            ("pruned", branches.dead_ends, faint),
            ("live", branches.live, colours.accent),
            ("finished", branches.finished, colours.good),
            ("ended", branches.endings, colours.good),
        ):
            self.dots[name].setData(
                *_points(nodes[:_MOST_NODES]), brush=pg.mkBrush(colour), pen=None
            )

        kept = (
            [*branches.finished, *branches.live] if ended else [*branches.live, *branches.finished]
        )
        self._shown, self._greedy = [*kept, *branches.pruned], greedy
        labels = [
            Label(node.step, node.logprob, shortened(node.text, 18), colour, font)
            for nodes, colour, font in (
                (path, colours.text, self._bold),
                (kept, colours.text, self._font),
                (branches.pruned, colours.quiet, self._font),
            )
            for node in nodes
        ]
        self.labels.set_labels(labels, colours.paper)
        self._fit_width()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._found:
            self._fit_width()

    def _fit_width(self) -> None:
        """As many steps as leave room for their words, ending at the current one."""
        last = max(node.step for node in (*self._shown, *self._greedy))
        room = max(4, int(self.width() / (_LINE_HEIGHTS_PER_STEP * self.fontMetrics().height())))
        total = max(last, self._found.trace.steps if self._found else 0)
        end = max(last, min(room, total))
        self.setLimits(xMin=-0.3, xMax=total + 0.7, minXRange=min(3, total))
        self.setXRange(max(end - room, 0) - 0.3, end + 0.7, padding=0)
        self._fit_height()

    def _fit_height(self) -> None:
        left, right = self.viewRange()[0]
        self.getAxis("bottom").setTickSpacing(levels=[(1 + (right - left) // 25, 0)])
        if self._found:
            values = [n.logprob for n in (*self._shown, *self._greedy) if left <= n.step <= right]
            values += [0.0] if left <= 0 or not values else []
            margin = max(max(values) - min(values), 1) * 0.13
            self.setYRange(min(values) - margin, max(values) + margin, padding=0)

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            QToolTip.showText(event.globalPos(), tooltip(self.describe(event.pos())), self)
            return True
        return bool(super().viewportEvent(event))

    def describe(self, position: QPoint) -> str:
        """The node nearest the pointer, which may have had no room for a label."""
        if not self._found:
            return ""
        box = self.getViewBox()
        point, pixel = box.mapSceneToView(self.mapToScene(position)), box.viewPixelSize()
        steps, logprobs = _points(self._shown)
        distances = np.hypot((steps - point.x()) / pixel[0], (logprobs - point.y()) / pixel[1])
        if distances.min() > _HOVER_PIXELS:
            return ""
        node = self._shown[int(distances.argmin())]
        return tr("{words}\nThis token: {chance:.1%}. Log-probability so far: {total:.2f}").format(
            words=" ".join(words_up_to(self._found.trace, node, 10)),
            chance=np.exp(node.token_logprob),
            total=node.logprob,
        )


def _points(nodes: Sequence[Node]) -> tuple[Floats, Floats]:
    return np.array([n.step for n in nodes], float), np.array([n.logprob for n in nodes], float)


def _edges(trace: Trace, nodes: Sequence[Node]) -> tuple[Floats, Floats]:
    steps, ends = _points(nodes)
    starts = [0.0 if node.parent == ROOT else trace.nodes[node.parent].logprob for node in nodes]
    return np.column_stack([steps - 1, steps]).ravel(), np.column_stack([starts, ends]).ravel()
