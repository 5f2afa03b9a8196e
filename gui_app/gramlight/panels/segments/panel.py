from dataclasses import replace

from PySide6.QtCore import QModelIndex, Qt, QTimer, Signal
from PySide6.QtWidgets import QFrame

from gramlight.panels.segments.filters import Filters
from gramlight.panels.segments.model import NUMBER, SCORE, STATUS, SegmentsModel
from gramlight.state.desk import Desk
from gramlight.state.listing import Listing
from gramlight.state.scoreboard import Scoreboard
from gramlight.state.survey import Survey
from gramlight.state.workspace import Workspace
from gramlight.widgets import ElidedLabel, column, framed, quiet_table, row, tool_button
from gramlight.wording import plain_label, tr
from gramlight_core.review.selection import Order

_REPAINT_MS = 150


class SegmentsPanel(QFrame):
    entered = Signal()  # the user is done here and wants the editor

    def __init__(
        self,
        workspace: Workspace,
        listing: Listing,
        scoreboard: Scoreboard,
        desk: Desk,
        survey: Survey,
    ) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._workspace, self._listing = workspace, listing
        self._following = False
        self.filters = Filters(workspace, listing)
        self.table = quiet_table(
            tr("Segments"), SegmentsModel(workspace, listing, scoreboard, desk, survey)
        )
        self.table.setObjectName("segmentTable")
        self.table.horizontalHeader().setStretchLastSection(True)
        self.table.horizontalHeader().setMinimumSectionSize(8)
        self.table.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.count = plain_label(role="quiet")
        self.count.setIndent(4)
        self.subset, lift = ElidedLabel(role=""), tool_button("✕", tr("Show all segments"))
        lift.setAccessibleName(lift.toolTip())
        lift.clicked.connect(lambda: listing.show_only(None))
        self._subset_size = plain_label(role="quiet")
        self._subset_bar = framed(
            row((self.subset, 1), self._subset_size, lift, margin=2), "notice"
        )
        self.subset.setContentsMargins(6, 0, 0, 0)
        self.setLayout(
            column(self.filters, self._subset_bar, (self.table, 1), self.count, spacing=2, margin=5)
        )
        self.setTabOrder(self.filters.highest, self.table)
        self.table.selectionModel().currentRowChanged.connect(self._go)
        self.table.horizontalHeader().sectionClicked.connect(self._sort_by)
        self.table.activated.connect(self.entered)
        self.table.clicked.connect(self._hand_over_keys)
        self.filters.text.returnPressed.connect(self.entered)
        listing.changed.connect(self._relist)
        workspace.moved.connect(self._follow)
        # Repainting the table on every key would cost more than scoring does.
        self._soon = QTimer(self, singleShot=True, interval=_REPAINT_MS)
        self._soon.timeout.connect(self.table.viewport().update)
        for signal in (scoreboard.changed, desk.turned):
            signal.connect(lambda: self._soon.isActive() or self._soon.start())
        desk.turned.connect(self.table.horizontalHeader().viewport().update)

    def _relist(self) -> None:
        total, listed = len(self._workspace.job), len(self._listing.segments)
        for place, widest in ((NUMBER, str(total)), (STATUS, "✓⚑"), (SCORE, "100.0")):
            self.table.setColumnWidth(place, self.fontMetrics().horizontalAdvance(widest) + 15)
        self.count.setText(
            tr("{listed:,} of {total:,} segments").format(listed=listed, total=total)
        )
        subset = self._listing.subset
        self.subset.setText(subset.name if subset else "")
        self._subset_bar.setVisible(subset is not None)
        self._subset_size.setText(f"{listed:,}")
        self.count.setVisible(listed < total and subset is None)
        self._follow()

    def _hand_over_keys(self) -> None:
        if self._workspace.is_rating:
            self.entered.emit()

    def _sort_by(self, place: int) -> None:
        if self._workspace.is_rating:
            return
        query = self._workspace.query
        flipped = Order.MOST_FIRST if query.order == Order.LEAST_FIRST else Order.LEAST_FIRST
        self._workspace.set_query(
            replace(query, order=str(flipped if place == SCORE else Order.FILE))
        )

    def _go(self, index: QModelIndex) -> None:
        if index.isValid() and not self._following:
            self._workspace.go_to(int(self._listing.segments[index.row()]))

    def _follow(self) -> None:
        self._following = True
        if (place := self._listing.row()) is None:
            self.table.clearSelection()
        else:
            self.table.selectRow(place)
        self._following = False
