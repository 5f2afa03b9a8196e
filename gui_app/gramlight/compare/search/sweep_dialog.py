"""The same search at every width from 1 to 10."""

import pyqtgraph as pg
from PySide6.QtWidgets import QWidget

from gramlight.compare.search.controller import BeamSearchController
from gramlight.ui.dialogs import Dialog
from gramlight.ui.plotting import colour_plot, quiet_plot
from gramlight.ui.theme import Theme
from gramlight.ui.widgets import framed, read_only_text, row
from gramlight.ui.wording import say, tr
from gramlight_core.scoring.exploration import SWEPT_WIDTHS, SweepPoint

_CHANNEL = "sweep"


class SweepDialog(Dialog):
    def __init__(self, parent: QWidget, beam_search: BeamSearchController, theme: Theme) -> None:
        super().__init__(parent, tr("Widths 1 to 10"))
        self.resize(900, 440)
        self._worker, colours = beam_search.neural, theme.colours
        self.points: list[SweepPoint] = []
        self.curves, plots = {}, []
        for name, title in (
            ("score", tr("model score")),
            ("quality", tr("chrF")),
            ("seconds", tr("seconds")),
        ):
            plots.append(plot := pg.PlotWidget(enableMenu=False))
            quiet_plot(plot, title, self.font())
            colour_plot(plot, colours, title, tr("width"))
            plot.setXRange(SWEPT_WIDTHS[0], SWEPT_WIDTHS[-1])
            plot.getAxis("bottom").setTickSpacing(levels=[(1, 0)])
            pen = pg.mkPen(colours.accent, width=2)
            self.curves[name] = plot.plot(
                pen=pen, symbol="o", symbolSize=6, symbolPen=None, symbolBrush=colours.accent
            )
        self.winners = read_only_text(tr("Best hypothesis by width"), lines=5)
        self.winners.setPlaceholderText(tr("Searching…"))
        self.lay_out((framed(row(*plots, margin=8), "card"), 1), self.winners, spacing=6, margin=12)
        self._worker.submit(
            _CHANNEL,
            beam_search.sweep_task(),
            on_step=self._add,
            on_failure=lambda reason: self.winners.appendPlainText(say(reason)),
        )

    def _add(self, point: SweepPoint) -> None:
        if not self.points or point.text != self.points[-1].text:
            self.winners.appendPlainText(
                tr("From width {width}: {text}").format(width=point.width, text=point.text)
            )
        self.points.append(point)
        for name, curve in self.curves.items():
            known = [each for each in self.points if getattr(each, name) is not None]
            # Rounded, or noise in the last digits would fill a plot that is really flat.
            curve.setData(
                [each.width for each in known], [round(getattr(each, name), 4) for each in known]
            )

    def done(self, result: int) -> None:
        self._worker.cancel(_CHANNEL)
        super().done(result)
