"""The list of segments beside Compare and Rate, under its filters."""

from dataclasses import replace

import numpy as np
from PySide6.QtCore import QItemSelection, QItemSelectionModel, QModelIndex, Qt, Signal
from PySide6.QtWidgets import QFrame

from gramlight.process.pause import Pause
from gramlight.segments.filters import Filters, SubsetBar
from gramlight.segments.model import NUMBER, SCORE, STATUS, TEXT, SegmentsModel
from gramlight.segments.selecting import SelectionClicks, SelectionKeys
from gramlight.state.shared import SharedState
from gramlight.state.updates import Topic
from gramlight.ui.widgets import DirectedItems, QuietTable, column
from gramlight.ui.wording import plain_label, tr
from gramlight_core.analysis.selection import SortOrder
from gramlight_core.job.job import COMMENT, FLAGGED
from gramlight_core.rating.ratings import RATINGS
from gramlight_core.scoring.human_scores import HUMAN

_REPAINT_MS = 150


class SegmentsPanel(QFrame):
    entered = Signal()  # the user is done here and wants the editor

    def __init__(self, state: SharedState) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._document, self._place = state.document, state.place
        self._segment_filter, self._selection = state.segment_filter, state.selection
        self._model = SegmentsModel(state)
        self._following = False  # the selection is being set by code, not by the user
        self.filters = Filters(state)
        self.table = QuietTable(tr("Segments"), self._model)
        self.table.setObjectName("segmentTable")
        self.table.setItemDelegateForColumn(TEXT, DirectedItems(self))
        self.table.horizontalHeader().setStretchLastSection(True)
        self.table.horizontalHeader().setMinimumSectionSize(8)
        self.table.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.count = plain_label(role="quiet")
        self.count.setIndent(4)
        self.subset = SubsetBar(state)
        self.setLayout(
            column(self.filters, self.subset, (self.table, 1), self.count, spacing=2, margin=5)
        )
        self.setTabOrder(self.filters.highest, self.table)
        self.table.selectionModel().currentRowChanged.connect(self._go)
        self.table.horizontalHeader().sectionClicked.connect(self._sort_by)
        self.table.activated.connect(self.entered)
        self.table.clicked.connect(self._leave_if_rating)
        self.filters.text.returnPressed.connect(self.entered)
        state.segment_filter.changed.connect(self._relist)
        state.selection.changed.connect(self._follow)
        SelectionKeys(self.table, state.selection, lambda _: not self._place.is_rating)
        SelectionClicks(self.table.viewport(), state.selection, self._segment_at)
        # Repainting the table on every key would cost more than scoring does.
        self._soon = Pause(self, self._fit_columns, _REPAINT_MS)
        self._soon.timeout.connect(self.table.viewport().update)
        self._soon.timeout.connect(self.table.horizontalHeader().viewport().update)
        state.corpus_scorer.progressed.connect(self.repaint_soon)
        state.updates.watch(self._follow, Topic.POSITION)
        state.updates.watch(
            self.repaint_soon, Topic.POSITION, Topic.VIEW, Topic.SCORES, RATINGS, FLAGGED, COMMENT
        )

    def repaint_soon(self) -> None:
        self._soon.start_unless_running()

    def _segment_at(self, y: int) -> int | None:
        row = self.table.rowAt(y)
        return None if row < 0 or self._place.is_rating else int(self._model.segments[row])

    def _relist(self) -> None:
        self._following = True
        self._model.show(self._segment_filter.segments)
        total, listed = len(self._document.job), len(self._segment_filter.segments)
        self._fit_columns()
        self.count.setText(
            tr("{listed:,} of {total:,} segments").format(listed=listed, total=total)
        )
        self.count.setVisible(listed < total and self._place.subset is None)
        self._follow()

    def _fit_columns(self) -> None:
        heading = self._model.headerData(SCORE, Qt.Orientation.Horizontal)
        widest = {
            NUMBER: [str(len(self._document.job))],
            STATUS: ["✓⚑"],
            SCORE: [*heading.split("\n"), "100.0"],
        }
        for section, texts in widest.items():
            width = max(map(self.fontMetrics().horizontalAdvance, texts))
            self.table.setColumnWidth(section, width + 15)
        has_no_ratings = self._place.is_rating and HUMAN not in self._document.table.scales
        self.table.setColumnHidden(SCORE, has_no_ratings or not heading)

    def _leave_if_rating(self) -> None:
        if self._place.is_rating:
            self.entered.emit()

    def _sort_by(self, section: int) -> None:
        if self._place.is_rating:
            return
        query = self._place.query
        flipped = (
            SortOrder.MOST_FIRST if query.order == SortOrder.LEAST_FIRST else SortOrder.LEAST_FIRST
        )
        self._place.set_query(
            replace(query, order=str(flipped if section == SCORE else SortOrder.FILE))
        )

    def _go(self, index: QModelIndex) -> None:
        if index.isValid() and not self._following:
            self._place.go_to(int(self._model.segments[index.row()]))

    def _follow(self) -> None:
        self._following = True
        if (listed := self._segment_filter.row()) is None:
            self.table.clearSelection()
        else:
            self.table.selectRow(listed)
        if self._selection.segments:
            self._show_selection()
        self._following = False

    def _show_selection(self) -> None:
        is_selected = np.isin(self._model.segments, list(self._selection.segments))
        runs = np.flatnonzero(np.diff(is_selected, prepend=False, append=False)).reshape(-1, 2)
        rows = QItemSelection()
        for start, end in runs.tolist():
            rows.select(self._model.index(start, NUMBER), self._model.index(end - 1, TEXT))
        self.table.selectionModel().select(rows, QItemSelectionModel.SelectionFlag.ClearAndSelect)
