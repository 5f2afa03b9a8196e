"""Corpus scores, a row for each system."""

from PySide6.QtCore import QModelIndex, Qt, QTimer
from PySide6.QtGui import QGuiApplication, QShowEvent, QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QHeaderView, QPushButton, QWidget

from gramlight.state.scoreboard import Scoreboard
from gramlight.state.workspace import Workspace
from gramlight.widgets import column, quiet_table, row
from gramlight.wording import plain_label, say, tooltip, tr
from gramlight_core.formats.writers.records import inert
from gramlight_core.messages import Message
from gramlight_core.metrics.working import format_score
from gramlight_core.review.job import Changes, Field
from gramlight_core.review.scoresheet import FINAL, HTER
from gramlight_core.scoring.notes import departures

_REDRAW_MS = 250


class SystemsPanel(QWidget):
    def __init__(self, workspace: Workspace, scoreboard: Scoreboard) -> None:
        super().__init__()
        self._workspace, self._board = workspace, scoreboard
        self._model = QStandardItemModel(self)
        self.table = quiet_table(tr("Corpus scores"), self._model)
        self.table.setObjectName("systemsTable")
        self.table.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignRight)
        self.table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.table.clicked.connect(self._show_system)
        self.notes = plain_label(role="quiet", wrap=True)
        self._copy = QPushButton(tr("Copy with signatures"))
        self._copy.clicked.connect(self._copy_table)
        self.setLayout(column((self.table, 1), row((self.notes, 1), self._copy), margin=4))
        self._soon = QTimer(self, singleShot=True, interval=_REDRAW_MS)
        self._soon.timeout.connect(self._refresh)
        self._departures: list[Message] | None = None
        scoreboard.sheet_replaced.connect(self._forget_departures)
        workspace.changed.connect(self._note_changes)
        scoreboard.changed.connect(self._refresh_soon)
        workspace.job_opened.connect(self._refresh_soon)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _refresh_soon(self) -> None:
        if self.isVisible() and not self._soon.isActive():
            self._soon.start()

    def _show_system(self, index: QModelIndex) -> None:
        self._workspace.show_system(index.row())

    def _rows(self) -> list[list[str]]:
        job, sheet = self._workspace.job, self._board.sheet

        def total(system: int, key: str) -> str:
            counts = sheet.counts[system]
            return format_score(counts.total(key)[key]) if counts.is_complete() else "…"

        names = {system: job.columns[system].name for system in job.systems}
        if job.references and any(cell.field in (Field.EDIT, Field.PICK) for cell in job.work):
            names[FINAL] = tr("Final text")
        rows = [[tr("System"), *(say(metric.name) for metric in sheet.metrics.values())]]
        if not job.is_scratch:
            rows += [
                [name, *(total(system, key) for key in sheet.metrics)]
                for system, name in names.items()
            ]
        return rows

    def _signatures(self) -> list[str]:
        sheet = self._board.sheet
        return [sheet.counts[FINAL].signature(key) for key in sheet.metrics]

    def _refresh(self) -> None:
        headings, *rows = self._rows()
        self._model.setRowCount(len(rows))
        self._model.setHorizontalHeaderLabels(headings)
        self._model.setHeaderData(
            0,
            Qt.Orientation.Horizontal,
            Qt.AlignmentFlag.AlignLeft,
            Qt.ItemDataRole.TextAlignmentRole,
        )
        complete = bool(rows) and not self._board.owed()
        tips = ["", *self._signatures()] if complete else [""] * len(headings)
        for number, cells in enumerate(rows):
            for place, text in enumerate(cells):
                item = QStandardItem(text)
                item.setToolTip(tooltip(tips[place]))
                if place:
                    item.setTextAlignment(
                        Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
                    )
                self._model.setItem(number, place, item)
        self._copy.setEnabled(complete)
        self.notes.setText(" ".join(map(say, self._notes(complete))))

    def _notes(self, complete: bool) -> list[Message]:
        workspace, job = self._workspace, self._workspace.job
        if job.is_scratch:
            return [Message("Open files (Ctrl+O) to see scores over a whole corpus.")]
        if self._board.failure:
            return [self._board.failure]
        if not complete:
            return [Message("Segments still to be scored: {count:,}.", count=self._board.owed())]
        notes = []
        edited = self._board.sheet.counts[HTER]
        if (hter := edited.total("ter")["ter"]) is not None:
            template = "HTER {hter:.1f} over the edited or confirmed segments ({count:,})."
            notes.append(Message(template, hter=hter, count=int((edited.references > 0).sum())))
        if not job.references:
            return [
                *notes,
                Message("With no references, outputs are scored against the post-edits."),
            ]
        notes.append(Message("Systems are scored on their original output."))
        if corrected := sum(cell.column in job.references for cell in job.cells(Field.EDIT)):
            notes.append(Message("References that you corrected: {count:,}.", count=corrected))
        if any(job.cells(Field.CLEANING)):
            notes.append(Message("Signs of damage were cleaned first."))
        if self._departures is None:
            outputs = [job.columns[system].texts for system in job.systems]
            self._departures = departures(workspace.resolved, outputs, job.all_references())
        return notes + workspace.warnings + self._departures

    def _forget_departures(self) -> None:
        self._departures = None

    def _note_changes(self, changes: Changes) -> None:
        if any(
            cell.column in self._workspace.job.references
            for cell in changes
            if cell.field is Field.EDIT
        ):
            self._forget_departures()

    def _copy_table(self) -> None:
        rows = [*self._rows(), [tr("Signature"), *self._signatures()]]
        lines = [
            "\t".join(inert(" ".join(cell.replace('"', "'").split())) for cell in cells)
            for cells in rows
        ]
        QGuiApplication.clipboard().setText("\n".join([*lines, self.notes.text()]))
