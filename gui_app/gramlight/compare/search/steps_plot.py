"""The log-probability of each live hypothesis, step by step. Only what is pointed at is named."""

from collections.abc import Iterable

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QMouseEvent

from gramlight.compare.search.steps_tab import about_path
from gramlight.ui.plotting import colour_plot, quiet_plot
from gramlight.ui.theme import Theme, mixed
from gramlight.ui.wording import tr
from gramlight_core.search.trace import ROOT, Fate, Node, Trace

_REACH = 30  # pixels from the pointer to a node
_MOST_DRAWN = 12  # nodes of one step
_MOST_DOTTED_STEPS = 40


class StepsPlot(pg.PlotWidget):  # type: ignore[misc]
    def __init__(self, theme: Theme) -> None:
        super().__init__(enableMenu=False)
        self._theme, self._trace, self._step = theme, Trace((), ()), 0
        self._drawn: list[Node] = []
        self.setObjectName("stepsPlot")
        quiet_plot(self, tr("Log-probability by step"), self.font())
        names = "pruned", "live", "winner", "pointed"
        self.curves = {name: pg.PlotCurveItem(antialias=True) for name in names}
        self.dots = pg.ScatterPlotItem(size=7, pen=None)
        self.label = pg.TextItem()
        self.label.setFont(self.font())
        for item in (*self.curves.values(), self.dots, self.label):
            self.addItem(item, ignoreBounds=True)
        theme.changed.connect(self._recolour)

    def draw(self, trace: Trace, step: int) -> None:
        """The axes are those of the whole search, so that they stand still in a replay."""
        self._trace, self._step, colours = trace, step, self._theme.colours
        colour_plot(self, colours, tr("log-probability"), tr("step"))
        by_step: dict[int, list[Node]] = {}
        for node in trace.nodes:
            by_step.setdefault(node.step, []).append(node)
        leading = [node for nodes in by_step.values() for node in nodes[:_MOST_DRAWN]]
        # In a long search, pruned twigs would hide the rest, so only this step's are drawn.
        is_short = trace.steps <= 6
        self._drawn = [
            node
            for node in leading
            if node.step == step
            or (node.step < step and (is_short or node.fate is not Fate.PRUNED))
        ]
        kept = [node for node in self._drawn if node.fate is not Fate.PRUNED]
        is_over = trace.hypotheses and step >= trace.steps
        winner = [trace.nodes[n] for n in trace.hypotheses[0].path] if is_over else []
        faint = mixed(colours.quiet, colours.paper, 0.3)
        pruned = (node for node in self._drawn if node.fate is Fate.PRUNED)
        self._set("pruned", pruned, pg.mkPen(faint, style=Qt.PenStyle.DotLine))
        self._set("live", kept, pg.mkPen(faint, width=1.2))
        self._set("winner", winner, pg.mkPen(colours.accent, width=3))
        dotted = [n for n in kept if trace.steps <= _MOST_DOTTED_STEPS or n.fate is Fate.FINISHED]
        self.dots.setData(
            [node.step for node in dotted],
            [node.logprob for node in dotted],
            symbol=["s" if node.fate is Fate.FINISHED else "o" for node in dotted],
            size=[8 if node.fate is Fate.FINISHED else 4 for node in dotted],
            brush=colours.quiet,
        )
        lowest = min(
            (n.logprob for n in leading if is_short or n.fate is not Fate.PRUNED), default=0
        )
        self.setRange(xRange=(0, max(trace.steps, 1)), yRange=(min(lowest, -0.1), 0), padding=0.04)
        stride = max(trace.steps // 12, 1)
        self.getAxis("bottom").setTicks([[(n, str(n)) for n in range(0, trace.steps + 1, stride)]])
        self._point_at(None)

    def _recolour(self) -> None:
        self.draw(self._trace, self._step)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        box = self.getViewBox()
        at: QPointF = box.mapSceneToView(self.mapToScene(event.position().toPoint()))
        across, down = box.viewPixelSize()

        def distance(node: Node) -> float:
            return float(np.hypot((node.step - at.x()) / across, (node.logprob - at.y()) / down))

        nearest = min(self._drawn, key=distance, default=None)
        self._point_at(nearest if nearest and distance(nearest) < _REACH else None)

    def leaveEvent(self, event: QEvent) -> None:
        self._point_at(None)

    def _point_at(self, node: Node | None) -> None:
        colours, path = self._theme.colours, self._trace.path_to(node) if node else []
        self._set("pointed", path, pg.mkPen(colours.warm, width=3))
        self.label.setVisible(node is not None)
        if node:
            (left, right), (bottom, top) = self.viewRange()
            # The label opens towards the middle, so that it stays inside the plot.
            is_right, is_low = node.step > (left + right) / 2, node.logprob < (bottom + top) / 2
            self.label.fill = pg.mkBrush(colours.warm_fill)
            self.label.setText(about_path(path), colours.text)
            self.label.setAnchor((1.02 if is_right else -0.02, 1.6 if is_low else -0.6))
            self.label.setPos(node.step, node.logprob)

    def _set(self, name: str, nodes: Iterable[Node], pen: object) -> None:
        ends = []
        for node in nodes:
            before = 0 if node.parent == ROOT else self._trace.nodes[node.parent].logprob
            ends += [(node.step - 1, before), (node.step, node.logprob)]
        self.curves[name].setData(*np.array(ends, float).reshape(-1, 2).T, connect="pairs", pen=pen)
