"""Corpus scores, a row for each system."""

from PySide6.QtCore import QModelIndex, Qt, QTimer
from PySide6.QtGui import QGuiApplication, QShowEvent, QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QHeaderView, QPushButton, QWidget

from gramlight.state.scoreboard import FINAL, Scoreboard
from gramlight.state.workspace import Workspace
from gramlight.widgets import column, quiet_table, row
from gramlight.wording import plain_label, say, tooltip, tr
from gramlight_core.messages import Message
from gramlight_core.metrics.working import format_score
from gramlight_core.scoring.notes import departures

_REDRAW_MS = 100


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
        scoreboard.changed.connect(self._refresh_soon)
        workspace.job_opened.connect(self._refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _refresh_soon(self) -> None:
        if self.isVisible() and not self._soon.isActive():
            self._soon.start()

    def _show_system(self, index: QModelIndex) -> None:
        self._workspace.show_system(index.row())

    def _rows(self) -> list[list[str]]:
        job, board = self._workspace.job, self._board
        names = {system: job.columns[system].name for system in job.systems}
        if job.work:
            names[FINAL] = tr("Final text")
        rows = [[tr("System"), *(say(metric.name) for metric in board.metrics.values())]]
        for system, name in names.items() if not job.is_scratch else ():
            counts, ready = board.counts[system], board.is_current(system)
            scores = (
                format_score(counts.total(metric)[key]) if ready else "…"
                for key, metric in board.metrics.items()
            )
            rows.append([name, *scores])
        return rows

    def _signatures(self) -> list[str]:
        counts = self._board.counts[self._workspace.job.systems[0]]
        return [counts.signature(metric) for metric in self._board.metrics.values()]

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
        complete = bool(rows) and all(map(self._board.is_current, self._board.counts))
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
            return [Message("Scoring… {share:.0%}", share=self._board.progress())]
        notes = [Message("Each system's original output, over {count:,} segments.", count=len(job))]
        if corrected := sum(cell.column in job.references for cell in job.edits()):
            notes.append(Message("References that you edited: {count:,}.", count=corrected))
        outputs = [job.columns[system].texts for system in job.systems]
        return (
            notes
            + workspace.warnings
            + departures(workspace.resolved, outputs, job.all_references())
        )

    def _copy_table(self) -> None:
        rows = [*self._rows(), [tr("Signature"), *self._signatures()]]
        lines = ["\t".join(map(inert_cell, cells)) for cells in rows]
        QGuiApplication.clipboard().setText("\n".join([*lines, self.notes.text()]))


def inert_cell(text: str) -> str:
    """A spreadsheet must not take a pasted name for a formula."""
    text = " ".join(text.split())
    return f"'{text}" if text.startswith(("=", "+", "-", "@", '"')) else text
