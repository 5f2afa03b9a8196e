"""Wires the grid, the panel beside it and their commands together."""

from collections.abc import Mapping

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QShowEvent
from PySide6.QtWidgets import QSplitter, QWidget

from gramlight.checks.live import LiveChecks
from gramlight.checks.word_links import LinkLighter
from gramlight.review.concordance import Concordance
from gramlight.review.corrections import Corrections
from gramlight.review.details.lookups import SegmentLookups
from gramlight.review.details.panel import DetailsPanel
from gramlight.review.grid.grid import SegmentGrid
from gramlight.review.marking import ErrorMarking
from gramlight.segments.actions import ReviewActions
from gramlight.state.shared import SharedState
from gramlight.ui.notice import Notice
from gramlight.ui.theme import Theme
from gramlight.ui.widgets import column, framed

_PANEL_WIDTH = 14  # line heights
_IN_CONTEXT_MENU = (
    "markError",
    "concordance",
    "insertTag",
    "copySource",
    "addTerm",
    "revert",
    "lock",
)
_FOR_ROWS = "joinRows", "splitRow", "shiftDown", "shiftUp"


class ReviewView(QWidget):
    def __init__(
        self,
        state: SharedState,
        actions: ReviewActions,
        checks: LiveChecks,
        commands: Mapping[str, QAction],
        notice: Notice,
        theme: Theme,
    ) -> None:
        super().__init__()
        self.grid = SegmentGrid(state, checks, theme)
        self.lookups, row = SegmentLookups(state, checks), self.grid.current
        self.editor, self.source = row.translation, row.source
        LinkLighter(row.source, row.translation, state.meanings, theme)
        self.corrections = Corrections(state, row, actions, notice)
        self.marking = ErrorMarking(state, row, checks, notice)
        self.details = DetailsPanel(
            state, checks, self.corrections, self.marking, self.lookups, theme
        )
        self.comment = self.details.comment
        self.details.command_wanted.connect(lambda name: commands[name].trigger())
        self.concordance = Concordance(state, row, self.corrections, theme)
        texts = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False)
        texts.addWidget(framed(column(self.grid, margin=1), "card"))
        texts.addWidget(self.concordance)
        texts.setSizes([600, 400])
        self._splitter = QSplitter(childrenCollapsible=False)
        self._splitter.addWidget(texts)
        self._splitter.addWidget(self.details)
        self._splitter.setStretchFactor(0, 1)
        self.setLayout(column(self._splitter))
        self.setFocusProxy(self.editor)
        self._was_shown = False

        self.grid.verticalScrollBar().valueChanged.connect(lambda: state.active_time.note_action())
        self.comment.left.connect(self.editor.setFocus)
        self.lookups.memory.failed.connect(notice.tell)
        self.editor.refused.connect(notice.tell)
        self.editor.typed_while_read_only.connect(actions.tell_locked)
        for editor in (self.editor, self.source):
            editor.pressed.connect(state.segment_filter.stay)
            editor.more_actions = [commands[name] for name in (*_IN_CONTEXT_MENU, *_FOR_ROWS)]

    def reset_layout(self) -> None:
        width = _PANEL_WIDTH * self.fontMetrics().height()
        self._splitter.setSizes([self._splitter.width() - width, width])

    def showEvent(self, event: QShowEvent) -> None:
        if not self._was_shown:
            self._was_shown = True
            self.reset_layout()
