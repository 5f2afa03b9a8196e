from html import escape

from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QLabel, QSlider, QSplitter, QStackedWidget, QWidget

from gramlight.panels.search.controls import SearchControls
from gramlight.panels.search.hypotheses import NUMBER, QUALITY, SCORE, Hypotheses
from gramlight.panels.search.quality import QualityPlot
from gramlight.panels.search.tree import SearchTree
from gramlight.state.explorer import Explorer
from gramlight.state.workspace import Workspace
from gramlight.theme import Theme
from gramlight.widgets import column, framed, quiet_table, row, scaled
from gramlight.wording import plain_label, say, tr
from gramlight_core.scoring.exploration import Exploration


class SearchPanel(QWidget):
    def __init__(self, workspace: Workspace, explorer: Explorer, theme: Theme) -> None:
        super().__init__()
        self._workspace, self._explorer, self._theme = workspace, explorer, theme
        self._found: Exploration | None = None
        self.controls = SearchControls(explorer.settings)
        self.about = plain_label(role="quiet", wrap=True)
        self.about.setFont(scaled(self.font(), 0.9))
        self.about.setContentsMargins(6, 0, 6, 0)
        self.tree, self.quality = SearchTree(theme), QualityPlot(theme)
        self._key = QLabel()
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setMinimum(1)
        self.slider.setAccessibleName(tr("Step"))
        self._step = plain_label(role="quiet")
        self._step.setMinimumWidth(self.fontMetrics().horizontalAdvance("0") * 14)
        self._hypotheses = Hypotheses(self)
        self.table = quiet_table(tr("Finished hypotheses"), self._hypotheses)
        self.table.setObjectName("hypothesisTable")
        self.table.horizontalHeader().setStretchLastSection(True)
        self.table.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        for place, widest in ((NUMBER, "10★"), (SCORE, "−0.000"), (QUALITY, "100.0")):
            self.table.setColumnWidth(place, self.fontMetrics().horizontalAdvance(widest) + 15)
        self.message = plain_label(role="quiet", wrap=True)
        self.message.setAlignment(Qt.AlignmentFlag.AlignCenter)

        self.splitter = QSplitter(childrenCollapsible=False)
        self.splitter.setObjectName("searchSplitter")
        stepping = row(self._key, (self.slider, 1), self._step, spacing=10)
        growth = framed(column((self.tree, 1), stepping, spacing=0))
        for part in (growth, framed(column((self.table, 1), self.about)), self.quality):
            part.setMinimumSize(130, 90)
            self.splitter.addWidget(part)
        self.splitter.setSizes([5400, 2900, 1700])
        self._pages = QStackedWidget()
        self._pages.addWidget(self.message)
        self._pages.addWidget(self.splitter)
        self.setLayout(column(self._pages, margin=4))

        self.controls.changed.connect(explorer.configure)
        self.slider.valueChanged.connect(self._draw_tree)
        self.table.selectionModel().selectionChanged.connect(self._preview)
        self.quality.chosen.connect(self.table.selectRow)
        workspace.preview_changed.connect(self._follow_preview)
        explorer.outdated.connect(self._mark_outdated)
        explorer.finished.connect(self._show_result)
        theme.changed.connect(self._draw)

    def showEvent(self, event: QShowEvent) -> None:
        self.controls.show()
        if self._found is None:
            self._show_result()

    def hideEvent(self, event: QHideEvent) -> None:
        self.controls.hide()

    def _mark_outdated(self) -> None:
        self._found = None
        self._step.setText(tr("Searching…"))

    def _show_result(self) -> None:
        result = self._explorer.result
        if result is None or not self.isVisible():
            return
        if not isinstance(result, Exploration):
            self.message.setText(say(result))
            self._pages.setCurrentWidget(self.message)
            return
        self.about.setText(
            tr("One output, mixed with the reference: this only illustrates the search.")
            if result.only_illustrates
            else tr(
                "Probabilities are the agreement of {count} outputs, not a system's confidence."
            ).format(count=result.mixed_outputs)
        )
        self._hypotheses.show(result)
        self.table.setColumnHidden(QUALITY, result.qualities is None)
        self.quality.setVisible(result.qualities is not None)
        self.slider.setMaximum(result.trace.steps)
        self.slider.setValue(result.trace.steps)
        self._pages.setCurrentWidget(self.splitter)
        self._found = result
        self._draw()

    def _chosen(self) -> int | None:
        return next(map(QModelIndex.row, self.table.selectionModel().selectedRows()), None)

    def _preview(self) -> None:
        if self._found and (chosen := self._chosen()) is not None:
            self._workspace.show_preview(self._found.trace.hypotheses[chosen].text)
        self._draw()

    def _follow_preview(self) -> None:
        if self._workspace.preview is None:
            self.table.clearSelection()

    def _draw(self) -> None:
        colours = self._theme.colours
        key = (
            (colours.accent, "●", tr("live")),
            (colours.quiet, "×", tr("pruned")),
            (colours.good, "■", tr("finished")),
            (colours.hot_fill, "▬", tr("greedy")),
        )
        entries = (f"<font color='{ink}'>{sign}</font> {escape(name)}" for ink, sign, name in key)
        self._key.setText(" &nbsp;".join(entries))
        self._draw_tree()
        if self._found:
            self.quality.draw(self._found, self._chosen())

    def _draw_tree(self) -> None:
        if self._found:
            step, steps = self.slider.value(), self._found.trace.steps
            self._step.setText(tr("Step {step} of {steps}").format(step=step, steps=steps))
            self.tree.draw(self._found, step, self._chosen() or 0)
