"""Every finding in the job's translations, under a heading for each kind."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

import numpy as np
from PySide6.QtCore import QAbstractTableModel, QItemSelectionModel, QModelIndex, Qt, Signal
from PySide6.QtGui import QFocusEvent, QFont, QKeyEvent, QKeySequence

from gramlight.state.findings import CheckedText
from gramlight.state.shared import SharedState
from gramlight.ui.widgets import TOP, Index, QuietTable
from gramlight.ui.wording import say, tooltip, tr
from gramlight_core.arrays import Ints
from gramlight_core.job.work import Changes, Output
from gramlight_core.qa.catalog import CHECKS
from gramlight_core.qa.finding import Finding

_HEADING = -1  # in place of a segment
_ROLE = Qt.ItemDataRole
_ONLY_THIS_ROW = (
    QItemSelectionModel.SelectionFlag.ClearAndSelect | QItemSelectionModel.SelectionFlag.Rows
)


class FindingsModel(QAbstractTableModel):
    """A row holds only a kind and a segment. Its words are looked up when it is painted."""

    def __init__(self, state: SharedState) -> None:
        super().__init__(state.updates)
        self._document, self._place, self._checks = state.document, state.place, state.job_checks
        self._store, self._keys = state.job_checks.store, list(CHECKS)
        # In order of both: the kind, by its place among the checks, and the segment.
        self.rows = np.empty((0, 2), np.int64)

    def reload(self) -> bool:
        """Says whether the rows are others now."""
        counts, parts = self._checks.count_findings(self._place.query.system), [self.rows[:0]]
        for kind, key in enumerate(self._keys):
            if key in counts:
                segments = np.repeat(np.arange(len(counts[key])), counts[key])
                segments = np.insert(segments, 0, _HEADING)
                parts.append(np.column_stack([np.full(len(segments), kind), segments]))
        rows, self._store = np.concatenate(parts), self._checks.store
        if np.array_equal(rows, self.rows):
            return False
        self.beginResetModel()
        self.rows = rows
        self.endResetModel()
        return True

    def is_heading(self, row: int) -> bool:
        return bool(self.rows[row, 1] == _HEADING)

    def rows_of(self, key: str) -> range:
        """The heading of a kind, and its findings."""
        kind = self._keys.index(key)
        return range(*np.searchsorted(self.rows[:, 0], [kind, kind + 1]))

    def key_of(self, row: int) -> str:
        return self._keys[int(self.rows[row, 0])]

    def output_of(self, row: int) -> Output:
        segment = int(self.rows[row, 1])
        return Output(segment, self._place.listed_column(segment))

    def finding(self, row: int) -> Finding | None:
        """None for a heading, and for a text that has changed since it was checked."""
        if self.is_heading(row) or self._store is not self._checks.store:
            return None
        first, key = row, self.key_of(row)
        while self.rows[first - 1, 1] == self.rows[row, 1]:
            first -= 1
        found = self._store.to_show(CheckedText(self.output_of(row))) or ()
        return next(iter([each for each in found if each.check == key][row - first :]), None)

    def rowCount(self, parent: Index = TOP) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = TOP) -> int:
        return 2

    def data(self, index: Index, role: int = 0) -> Any:
        row, is_text = index.row(), index.column() == 1
        if role == _ROLE.FontRole and self.is_heading(row):
            bold = QFont()
            bold.setBold(True)
            return bold
        if role == _ROLE.ToolTipRole and is_text:
            return tooltip(self._words(row))
        if role != _ROLE.DisplayRole:
            return None
        if is_text:
            return self._words(row)
        return "" if self.is_heading(row) else str(self.rows[row, 1] + 1)

    def _words(self, row: int) -> str:
        if self.is_heading(row):
            key = self.key_of(row)
            return f"{say(CHECKS[key].name)} ({len(self.rows_of(key)) - 1:,})"
        finding = self.finding(row)
        return say(finding.message) if finding else "…"


class FindingList(QuietTable):
    """Moving in it goes to each finding. Del dismisses the selected ones, or a heading's."""

    pointed = Signal(object)  # Finding
    entered = Signal()  # the user is done here and wants the editor
    dismissed = Signal(str)  # how many, in words

    def __init__(self, state: SharedState) -> None:
        self.findings = FindingsModel(state)
        super().__init__(tr("Findings in the job"), self.findings)
        self.setObjectName("jobFindings")
        self._document, self._place, self._checks = state.document, state.place, state.job_checks
        self._is_following = False  # the row is being set by code, not by the user
        self.setSelectionMode(QuietTable.SelectionMode.ExtendedSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.horizontalHeader().hide()
        self.horizontalHeader().setStretchLastSection(True)
        self.selectionModel().currentRowChanged.connect(self._go_to)
        self.clicked.connect(self._go_to)
        self.doubleClicked.connect(self._enter)

    def refresh(self) -> None:
        """While the job is being checked, new findings wait for as long as several are selected."""
        if not (self._checks.pending() and self.hasFocus() and self._selected_rows()[1:]):
            self._reload()

    def _reload(self) -> None:
        """Stays at the current finding or, if that is gone, at the one that followed it."""
        model, old_rows = self.findings, self.findings.rows
        current, scrolled = max(self.currentIndex().row(), 0), self.verticalScrollBar().value()
        if model.reload() and len(model.rows):
            self._select(_same_row(old_rows, current, model.rows) if len(old_rows) else 0)
            self.verticalScrollBar().setValue(scrolled)
        self.setColumnWidth(
            0, self.fontMetrics().horizontalAdvance(f"{len(self._document.job)}000")
        )
        self.viewport().update()

    def show_kind(self, key: str) -> None:
        if rows := self.findings.rows_of(key):
            self._select(rows[0])
            self.scrollTo(self.currentIndex(), self.ScrollHint.PositionAtTop)

    def _show_current_segment(self) -> None:
        rows = np.flatnonzero(self.findings.rows[:, 1] == self._place.segment)
        if len(rows) and self.currentIndex().row() not in rows:
            self._select(int(rows[0]))

    def go_to_current(self) -> Finding | None:
        row = self.currentIndex().row()
        finding = self.findings.finding(row) if row >= 0 else None
        if finding:
            self._place.go_to(*self.findings.output_of(row))
            self.pointed.emit(finding)
        return finding

    def dismiss_selected(self) -> None:
        """A heading stands for its findings only by itself, as a range may just pass over it."""
        rows = self._selected_rows()
        if len(rows) == 1 and self.findings.is_heading(rows[0]):
            self.dismiss_kind(self.findings.key_of(rows[0]))
        else:
            self._dismiss(rows)
            self.go_to_current()

    def dismiss_kind(self, key: str) -> None:
        self._dismiss(self.findings.rows_of(key))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Delete):
            self.dismiss_selected()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._enter()
        elif event.key() == Qt.Key.Key_Escape:
            self.entered.emit()
        elif (row := self._row_for(event.key())) is not None:
            self._select(row)
            self.go_to_current()
        else:
            super().keyPressEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() is Qt.FocusReason.ShortcutFocusReason:
            self._show_current_segment()
        super().focusInEvent(event)

    def _row_for(self, key: int) -> int | None:
        """Left and Right go from heading to heading, and Home and End to the list's ends."""
        rows, current = self.findings.rows, self.currentIndex().row()
        headings = np.flatnonzero(rows[:, 1] == _HEADING).tolist()
        if not headings:
            return None
        by_key: dict[int, int] = {
            Qt.Key.Key_Left: max((n for n in headings if n < current), default=0),
            Qt.Key.Key_Right: min((n for n in headings if n > current), default=headings[-1]),
            Qt.Key.Key_Home: 0,
            Qt.Key.Key_End: len(rows) - 1,
        }
        return by_key.get(key)

    def _select(self, row: int) -> None:
        self._is_following = True
        self.selectionModel().setCurrentIndex(self.findings.index(row, 1), _ONLY_THIS_ROW)
        self._is_following = False

    def _selected_rows(self) -> list[int]:
        ranges = self.selectionModel().selection().toList()
        return sorted({row for each in ranges for row in range(each.top(), each.bottom() + 1)})

    def _go_to(self, _: QModelIndex) -> None:
        if not (self._is_following or self._document.updates.is_under_way):
            self.go_to_current()

    def _enter(self) -> None:
        if self.go_to_current():
            self.entered.emit()

    def _dismiss(self, rows: Iterable[int]) -> None:
        by_output, context = defaultdict(list), self._checks.context
        for row in rows:
            if finding := self.findings.finding(row):
                by_output[self.findings.output_of(row)].append(finding)
        changes = (context.dismissing_all(*each) for each in by_output.items())
        self._document.do(Changes.joined(changes))
        self._reload()
        count = sum(map(len, by_output.values()))
        self.dismissed.emit(tr("Findings dismissed: {count:,}.").format(count=count))


def _same_row(old_rows: Ints, row: int, new_rows: Ints) -> int:
    """Where an old row is among the new ones, or else the next one that is left."""
    old, new = (each[:, 0] << 32 | (each[:, 1] + 1) for each in (old_rows, new_rows))
    within_segment = row - np.searchsorted(old, old[row])
    first, end = np.searchsorted(new, [old[row], old[row] + 1])
    same = int(min(first + within_segment, end, len(new) - 1))
    # From a finding never to a heading, where one more Del would dismiss a whole kind.
    return same + int(new_rows[same, 1] == _HEADING != old_rows[row, 1])
