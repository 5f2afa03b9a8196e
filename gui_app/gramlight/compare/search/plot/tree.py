"""The search as a tree. Its x is in pixels, since columns fold and differ in width."""

import math
from collections.abc import Sequence
from functools import cache
from statistics import median

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPen

from gramlight.compare.search.plot.branches import MOST_RANKED, Branch, Branches, Kind, Point
from gramlight.compare.search.plot.drawing import Drawing, Viewpoint
from gramlight.compare.search.plot.labels import Label, Labels
from gramlight.compare.search.plot.margins import SCORE_INDENT, Margins, fold_pen
from gramlight.compare.search.plot.shapes import (
    XY,
    cut_stray_lines,
    edges_and_dots,
    line_edges,
    separate_equal_lines,
)
from gramlight.ui.plotting import colour_plot, quiet_plot
from gramlight.ui.theme import Colours, Theme, mixed
from gramlight.ui.widgets import scaled
from gramlight.ui.wording import tr
from gramlight_core.scoring.exploration import Exploration

_CURVES = ("greedy", "pruned", "live", "finished", "scored", "forced", "chosen", "pointed")
_DOTS = (
    ("pruned", "x", 7),
    ("live", "o", 7),
    ("forks", "o", 5),
    ("ended", "s", 7),
    ("fell", "t", 12),
)
_MINOR_KINDS = Kind.PRUNED, Kind.GREEDY
_FAR_OFF = 6  # times the median depth of the hypotheses


class SearchTree(pg.PlotWidget):  # type: ignore[misc]
    def __init__(self, theme: Theme) -> None:
        self.drawing: Drawing | None = None
        super().__init__(enableMenu=False)
        self._theme = theme
        self._found: Exploration | None = None
        self._chosen, self._style = 0, tuple[object, ...]()
        self.setObjectName("beamPlot")
        self._font = scaled(self.font(), 0.92)
        self._bold = scaled(self.font(), 0.92, QFont.Weight.DemiBold)
        self._measure = cache(QFontMetricsF(self._font).horizontalAdvance)
        quiet_plot(self, tr("Search tree"), self._font)
        self.hideAxis("bottom")
        self.getAxis("left").setWidth(3.3 * self.fontMetrics().height())
        self.curves = {
            n: pg.PlotCurveItem(connect="pairs", antialias=True, name=n) for n in _CURVES
        }
        self.dots = {n: pg.ScatterPlotItem(symbol=s, size=size, pen=None) for n, s, size in _DOTS}
        self.labels, self.margins = Labels(), Margins(self._font, self._bold, theme.colours)
        lines = self.margins.bands, *self.curves.values()
        for item in (*lines, self.margins, *self.dots.values(), self.labels):
            self.addItem(item, ignoreBounds=True)
        self.disableAutoRange()
        self.getViewBox().sigResized.connect(self._redraw)
        theme.changed.connect(self._redraw)
        self._restyle(True)

    def draw(self, found: Exploration, step: int, chosen: int, by_distance: bool) -> None:
        last = self.drawing
        is_known = found is self._found and max(chosen, self._chosen) < MOST_RANKED
        branches = last.branches if last and is_known else Branches(found, chosen)
        self._found, self._chosen = found, chosen
        self._show(branches, by_distance, step, last.view.columns if last else None)

    def show_columns(self, columns: range | None) -> None:
        if last := self.drawing:
            self._show(last.branches, last.view.by_distance, last.view.step, columns)

    def light(self, branch: Branch | None, point: Point | None) -> None:
        """Highlights a branch's line and a point's column."""
        if drawing := self.drawing:
            lines = [line for line in drawing.lines if line.branch is branch]
            self._set_curve("pointed", [each for line in lines for each in line_edges(line)])
            self.margins.pointed = point and drawing.x(drawing.column(point))
            self.margins.bands.update()

    def _redraw(self) -> None:
        if self.drawing:
            self.show_columns(self.drawing.view.columns)

    def _show(
        self, branches: Branches, by_distance: bool, step: int, columns: range | None
    ) -> None:
        width = max(self.getViewBox().width(), 120)
        drawing = Drawing(branches, Viewpoint(by_distance, step, columns, width, self._measure))
        self.drawing = self.margins.drawing = drawing
        self.margins.pointed = None
        self._restyle(by_distance)
        low, high, pixel = self._fit(drawing)
        separate_equal_lines(drawing, pixel)
        cut_stray_lines(drawing, low, high)
        edges, dots = edges_and_dots(drawing, self._chosen)
        fell = drawing.forced_off_beam
        if fell and drawing.is_open(fell) and (drawing.is_ended or fell.node.step <= step):
            dots["fell"] = [(drawing.x(drawing.column(fell)), min(max(drawing.y(fell), low), high))]
        for name in self.curves:
            self._set_curve(name, edges[name])
        for name, item in self.dots.items():
            inside = [each for each in dots[name] if low <= each[1] <= high]
            if inside or len(item.data):
                item.setData(*np.array(inside, float).reshape(-1, 2).T)
        self._label(drawing, low, high)
        names = {
            "finished": tr("finished"),
            "live": tr("live"),
            "pruned": tr("pruned"),
            "greedy": tr("greedy"),
            "forced": tr("forced"),
        }
        self.margins.key = [
            (text, self.curves[n].opts["pen"]) for n, text in names.items() if edges[n]
        ]
        if any(cell.is_folded for cell in drawing.cells):
            self.margins.key.append((tr("folded: click to zoom"), fold_pen(self._theme.colours)))
        self.viewport().update()

    def _set_curve(self, name: str, ends: Sequence[XY]) -> None:
        curve = self.curves[name]
        if ends or curve.xData is None or len(curve.xData):
            curve.setData(*np.array(ends, float).reshape(-1, 2).T, connect="pairs")

    def _label(self, drawing: Drawing, low: float, high: float) -> None:
        colours = self._theme.colours
        best, candidate = drawing.branches.all[0], drawing.branches.candidate
        inks = {Kind.FORCED: colours.bad, Kind.GREEDY: colours.warm, Kind.PRUNED: colours.quiet}
        captions = sorted(
            drawing.captions(),
            key=lambda each: each.branch.kind in _MINOR_KINDS and each.branch is not candidate,
        )
        tops = {each.x: each.y for each in sorted(captions, key=lambda each: each.y)}
        labels = [
            Label(
                each.x,
                min(max(each.y, low), high),
                each.text,
                inks.get(each.branch.kind, colours.text),
                self._bold if each.branch is best else self._font,
                prefers_below=each.y <= 0 if drawing.view.by_distance else each.y < tops[each.x],
                subject=(each.branch, each.point),
            )
            for each in captions
            if low <= each.y <= high
            or each.branch.kind not in _MINOR_KINDS
            or each.branch is candidate
        ]
        right = drawing.view.width - drawing.right - SCORE_INDENT
        self.labels.margins = 0, self.margins.top, right, self.margins.line_height
        self.labels.set_labels(labels, colours.paper)

    def _fit(self, drawing: Drawing) -> tuple[float, float, float]:
        """Sets the range. Gives the lowest and highest value in sight, and a pixel's height."""
        leading: list[float] = []
        others: list[float] = []
        # One far-off hypothesis must not squash the rest.
        depths = [max(each.ys) - min(each.ys) for each in drawing.lines if each.branch.rank]
        deepest = _FAR_OFF * max(median(depths), 0.5) if depths[2:] else math.inf
        ends = {each.branch: each.y for each in drawing.endings}
        for line in drawing.lines:
            is_live = line.points[-1].node.step == drawing.view.step and not drawing.is_ended
            leads = line.branch.kind is Kind.FINISHED or line is drawing.lines[0]
            leads |= line.branch.kind is Kind.PRUNED and (is_live or drawing.branches.is_small)
            leads &= line is drawing.lines[0] or max(line.ys) - min(line.ys) <= deepest
            (leading if leads else others).extend([*line.ys, ends.get(line.branch, line.ys[0])])
        low, high = min(leading, default=0.0), max(leading, default=0.0)
        # Other branches can plunge, and must not squash the leading ones.
        reach = max(high - low, 0.3) / 2 if high - low > 1e-6 else 3.0
        low = min(low, max(min(others, default=low), low - reach))
        high = max(high, min(max(others, default=high), high + reach / 2))
        low = min(low, high - 0.1) if high - low > 1e-6 else high - 1
        line_height = self.margins.line_height
        above = self.margins.top + (6 if drawing.view.by_distance else line_height + 4)
        below = 2 * line_height + 2
        pixel = (high - low) / max(self.getViewBox().height() - above - below, 20)
        ranges = (0, drawing.view.width), (low - below * pixel, high + above * pixel)
        self.setRange(xRange=ranges[0], yRange=ranges[1], padding=0)
        ticks = _ticks(low, high, 1.7 * line_height * pixel)
        self.getAxis("left").setTicks([[(y, f"{y + 0.0:g}".replace("-", "−")) for y in ticks]])
        return low - line_height * pixel / 2, high + pixel, pixel

    def _restyle(self, by_distance: bool) -> None:
        colours = self._theme.colours
        if self._style != (style := (colours, by_distance)):
            self._style, self.margins.colours = style, colours
            title = tr("distance from best") if by_distance else tr("log-probability")
            colour_plot(self, colours, title, "")
            for name, pen in _pens(colours).items():
                self.curves[name].setPen(pen)
            inks = {"pruned": colours.quiet, "live": colours.accent, "fell": colours.bad}
            for name, dots in self.dots.items():
                dots.setBrush(inks.get(name, colours.good))


def _pens(colours: Colours) -> dict[str, QPen]:
    faint = mixed(colours.quiet, colours.paper, 0.25)
    return {
        "greedy": pg.mkPen(mixed(colours.hot_fill, colours.paper, 0.25), width=6),
        "pruned": pg.mkPen(faint, width=1, style=Qt.PenStyle.DotLine),
        "live": pg.mkPen(colours.accent, width=1.5, dash=[4, 2]),
        "finished": pg.mkPen(colours.good, width=1.2),
        "scored": pg.mkPen(colours.good, width=1, dash=[2, 2]),
        "forced": pg.mkPen(colours.bad, width=2, dash=[3, 1, 1, 1]),
        "chosen": pg.mkPen(colours.good, width=2.8),
        "pointed": pg.mkPen(colours.warm, width=3),
    }


def _ticks(low: float, high: float, least: float) -> list[float]:
    power = 10.0 ** math.floor(math.log10(least))
    stride = next(each * power for each in (1, 2, 5, 10) if each * power >= least)
    first, last = math.ceil(low / stride - 1e-9), math.floor(high / stride + 1e-9)
    return [round(n * stride, 9) for n in range(first, last + 1)]
