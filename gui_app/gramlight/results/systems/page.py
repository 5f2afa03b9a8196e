"""What stands under the verdict's sentence. Each part has its place before it arrives."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QScrollArea, QWidget

from gramlight.results.systems.intervals import IntervalTable
from gramlight.results.systems.losses import LossList
from gramlight.ui.theme import Colours
from gramlight.ui.widgets import (
    STRETCH,
    ElidedLabel,
    column,
    framed,
    row,
    tool_button,
    wrapping_list,
)
from gramlight.ui.wording import plain_label, say, tr
from gramlight_core.analysis.charts import IntervalChart
from gramlight_core.messages import Message
from gramlight_core.report.decision import Decision


class DecisionPage(QWidget):
    chosen = Signal(str, object, object)  # a name for the segments, they, and their system or None

    def __init__(self) -> None:
        super().__init__()
        self._decision: Decision | None = None
        self._colours: Colours | None = None
        self.charts: list[IntervalTable] = []
        self._left = QScrollArea(widgetResizable=True)
        self._left.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._left.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._chart_column = column()
        self.remarks = QListWidget()
        wrapping_list(self.remarks, "worthKnowing", tr("Worth knowing"))
        self.remarks.setProperty("role", "plain")
        self._status = plain_label(role="quiet")
        self.losses, self._losses_title = LossList(), ElidedLabel("heading")
        self._sides = [ElidedLabel(), ElidedLabel()]
        self.read = tool_button(
            tr("Read the changes"), tr("All outputs that differ, the largest loss first")
        )
        self.read.setProperty("role", "link")
        remarks = column(
            row(plain_label(tr("Worth knowing"), "heading"), self._status, STRETCH),
            self.remarks,
            spacing=2,
        )
        losses = column(
            row((self._losses_title, 1), self.read),
            row(*((side, 1) for side in self._sides), spacing=0),
            self.losses,
            spacing=2,
        )
        right = column((framed(remarks), 4), (framed(losses), 5), spacing=10)
        self.setLayout(row((self._left, 4), (framed(right), 5), spacing=28))
        for signal in (self.remarks.itemClicked, self.remarks.itemActivated):
            signal.connect(self._open_remark)
        self.losses.chosen.connect(self._open_loss)

    def forget(self) -> None:
        self._decision = None

    def draw(self, decision: Decision, colours: Colours, failure: Message | None) -> None:
        """Until `forget`, each decision is a fuller one, and only adds to what is on screen."""
        if colours is not self._colours or self._decision is None:
            self._clear(decision)
        self._decision, self._colours = decision, colours
        for chart in [decision.systems, *(decision.breakdowns or ())][len(self.charts) :]:
            self._add_chart(chart, colours, [say(decision.sentence), decision.signature])
        for remark in decision.remarks[self.remarks.count() :]:
            item = QListWidgetItem(say(remark.text), self.remarks)
            if remark.segments is not None:
                item.setForeground(QColor(colours.accent))
            elif remark.is_warning:
                item.setForeground(QColor(colours.warm))
        if decision.losses is not None and self.losses.document().isEmpty():
            self.losses.fill(decision.losses, colours)
        if decision.is_complete:
            self._status.setText("" if decision.remarks else tr("Nothing stands out."))
        else:
            self._status.setText(say(failure) if failure else tr("Still looking…"))

    def _clear(self, decision: Decision) -> None:
        self.charts, self._chart_column = [], column(spacing=2)
        self._left.setWidget(framed(column(self._chart_column, STRETCH)))
        self.remarks.clear()
        self.losses.clear()
        self._losses_title.setText(say(decision.losses_title))
        for side, system in zip(self._sides, decision.pair, strict=True):
            side.setText(decision.names[system])
            side.setVisible(decision.is_paired)
        self.read.setVisible(decision.is_paired)

    def _add_chart(self, chart: IntervalChart, colours: Colours, footnotes: Sequence[str]) -> None:
        def open_row(place: int) -> None:
            chosen = chart.rows[place]
            self.chosen.emit(say(chosen.label), chosen.segments, chosen.system)

        table, title = IntervalTable(chart, colours), ElidedLabel("heading")
        title.setText(say(chart.title))
        table.footnotes = footnotes
        table.chosen.connect(lambda place, _: open_row(place))
        self._chart_column.addLayout(row((title, 1), plain_label(tr("Segments"), "quiet")))
        self._chart_column.addWidget(table)
        self._chart_column.addSpacing(self.fontMetrics().height())
        self.charts.append(table)

    def _open_remark(self, item: QListWidgetItem) -> None:
        remark = self._decision and self._decision.remarks[self.remarks.row(item)]
        if remark and remark.segments is not None:
            self.chosen.emit(item.text(), remark.segments, remark.system)

    def _open_loss(self, place: int) -> None:
        if self._decision and self._decision.losses:
            loss = self._decision.losses[place]
            name = say(loss.repeated or loss.title)
            self.chosen.emit(name, loss.segments, self._decision.challenger)
