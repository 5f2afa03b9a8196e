from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, Qt
from PySide6.QtWidgets import QFrame

from gramlight.state.scoreboard import Scoreboard
from gramlight.state.workspace import Workspace
from gramlight.widgets import TOP, Index, column, quiet_table
from gramlight.wording import shortened, tr
from gramlight_core.metrics.working import format_score


class _Segments(QAbstractTableModel):
    def __init__(self, workspace: Workspace, scoreboard: Scoreboard) -> None:
        super().__init__(workspace)
        self._workspace, self._scoreboard = workspace, scoreboard

    def rowCount(self, parent: Index = TOP) -> int:
        return 0 if parent.isValid() else len(self._workspace.job)

    def columnCount(self, parent: Index = TOP) -> int:
        return 3

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        if role == Qt.ItemDataRole.DisplayRole and orientation == Qt.Orientation.Horizontal:
            return ["#", tr("chrF"), tr("Output")][section]
        return None

    def data(self, index: Index, role: int = 0) -> Any:
        if role != Qt.ItemDataRole.DisplayRole:
            return None
        segment, system, board = index.row(), self._workspace.system, self._scoreboard
        if index.column() == 0:
            return str(segment + 1)
        if index.column() == 2:
            return shortened(self._workspace.job.original(system, segment), 200)
        if not board.is_current(system, segment):
            return "…"
        return format_score(board.counts[system].segment(board.metrics["chrf"], segment)["chrf"])


class SegmentsPanel(QFrame):
    def __init__(self, workspace: Workspace, scoreboard: Scoreboard) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._workspace = workspace
        self._model = _Segments(workspace, scoreboard)
        self.table = quiet_table(tr("Segments"), self._model)
        self.table.setObjectName("segmentTable")
        self.table.horizontalHeader().setStretchLastSection(True)
        self.table.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setLayout(column(self.table, margin=4))
        self.table.selectionModel().currentRowChanged.connect(self._go)
        workspace.job_opened.connect(self._reset)
        workspace.moved.connect(self._follow)
        scoreboard.changed.connect(self.table.viewport().update)

    def _reset(self) -> None:
        self._model.beginResetModel()
        self._model.endResetModel()
        for index, widest in enumerate([str(len(self._workspace.job)), "100.0"]):
            self.table.setColumnWidth(index, self.fontMetrics().horizontalAdvance(widest) + 18)

    def _go(self, index: QModelIndex) -> None:
        if index.isValid():
            self._workspace.go_to(index.row())

    def _follow(self) -> None:
        self.table.selectRow(self._workspace.segment)
        self.table.viewport().update()
