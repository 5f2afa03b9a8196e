"""The finished hypotheses, as a table."""

from typing import Any

from PySide6.QtCore import QAbstractTableModel, QObject, Qt
from rapidfuzz.distance import Prefix

from gramlight.widgets import TOP, Index
from gramlight.wording import shortened, tooltip, tr
from gramlight_core.metrics.working import format_score
from gramlight_core.scoring.exploration import Exploration

NUMBER, SCORE, QUALITY, TEXT = range(4)


class Hypotheses(QAbstractTableModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._rows: list[tuple[str, str, str, str]] = []
        self._texts: list[str] = []

    def show(self, found: Exploration) -> None:
        self.beginResetModel()
        hypotheses, best = found.trace.hypotheses, found.best_available
        self._texts = [each.text for each in hypotheses]
        # Hypotheses often begin alike, and the column is narrow: start where they part.
        first, last = min(self._texts), max(self._texts)
        shared = first[: Prefix.similarity(first, last)] if len(hypotheses) > 1 else ""
        cut = shared.rfind(" ") + 1 if " " in shared else max(len(shared) - 8, 0)
        self._rows = [
            (
                f"{index + 1}★" if index == best else str(index + 1),
                f"{each.score:.3f}".replace("-", "−"),
                format_score(found.qualities[index] if found.qualities else None),
                ("… " if cut else "") + shortened(each.text[cut:], 200),
            )
            for index, each in enumerate(hypotheses)
        ]
        self.endResetModel()

    def rowCount(self, parent: Index = TOP) -> int:
        return 0 if parent.isValid() else len(self._rows)

    def columnCount(self, parent: Index = TOP) -> int:
        return 4

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        if role == Qt.ItemDataRole.DisplayRole and orientation == Qt.Orientation.Horizontal:
            return ["#", tr("Score"), tr("chrF"), tr("Hypothesis")][section]
        return None

    def data(self, index: Index, role: int = 0) -> Any:
        if role == Qt.ItemDataRole.ToolTipRole:
            return tooltip(shortened(self._texts[index.row()], 1000))
        return (
            self._rows[index.row()][index.column()] if role == Qt.ItemDataRole.DisplayRole else None
        )
