"""Words and time: a summary of the work, for the invoice."""

from PySide6.QtWidgets import QFileDialog

from gramlight.files.exporter import Exporter
from gramlight.files.feature import WindowParts
from gramlight.results.tasks import effort_figures
from gramlight.state.active_time import LONGEST_PAUSE_MINUTES
from gramlight.ui.dialogs import Dialog, ProblemLabel, path_to_save
from gramlight.ui.figure_table import FigureTable
from gramlight.ui.widgets import STRETCH, push_button, row
from gramlight.ui.wording import plain_label, say, tr
from gramlight.workers.protocol import call
from gramlight_core.analysis.effort import EffortSummary
from gramlight_core.analysis.tables import figure

_CHANNEL = "effort"


class EffortDialog(Dialog):
    def __init__(self, parts: WindowParts, exporter: Exporter) -> None:
        super().__init__(parts.window, tr("Words and time"))
        self._parts, self._document = parts, parts.state.document
        self._exporter = exporter
        hours, minutes = divmod(round(self._document.active_seconds / 60), 60)
        spent = tr("Active time: {hours} h {minutes} min").format(hours=hours, minutes=minutes)
        self.time = plain_label(spent, role="heading")
        self.table = FigureTable("effortTable", tr("Words by document and match"))
        self._notes = plain_label(tr("Working…"), role="quiet", wrap=True)
        self._problem = ProblemLabel()
        self._export = push_button(tr("Export…"), self._choose_file)
        self._export.setEnabled(False)
        buttons = row(STRETCH, self._export, push_button(tr("Close"), self.reject))
        self.lay_out(self.time, (self.table, 1), self._notes, self._problem, buttons)
        self.resize_within(parts.window, 860, 420)

        worker = parts.state.job_worker
        self.finished.connect(lambda: worker.cancel(_CHANNEL))
        task = call(effort_figures, self._document.table)
        worker.submit(_CHANNEL, task, on_result=self._show, on_failure=self._problem.tell)

    def _show(self, summary: EffortSummary) -> None:
        rows = []
        for names, (*counts, percent_changed) in summary.rows():
            self.table.text_columns = len(names)
            rows.append([*map(say, names), *map(str, counts), figure(percent_changed)])
        self.table.fill([*map(say, summary.headings())], rows)
        breaks = tr("A pause of over {minutes} minutes is not active time.")
        notes = *map(say, summary.notes()), breaks.format(minutes=LONGEST_PAUSE_MINUTES)
        self._notes.setText(" ".join(notes))
        self.table.footnotes = [self.time.text(), self._notes.text()]
        self._export.setEnabled(True)

    def _choose_file(self) -> None:
        proposed = self._parts.files.folder / f"{tr('Words and time')}.xlsx"
        name, _ = QFileDialog.getSaveFileName(self, tr("Export"), str(proposed), "Excel (*.xlsx)")
        if name:
            with self._problem.telling():
                path = path_to_save(name, ".xlsx")
                self._parts.state.read_files().refuse_to_replace(path)
                self.accept()
                self._exporter.write_effort(path)
