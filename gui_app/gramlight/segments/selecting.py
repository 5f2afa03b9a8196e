"""The keys and clicks that select rows, and the bar that says how many are selected."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence, QMouseEvent
from PySide6.QtWidgets import QFrame, QWidget

from gramlight.segments.bulk_actions import BulkActions
from gramlight.state.place import Subset
from gramlight.state.row_selection import RowSelection
from gramlight.state.shared import SharedState
from gramlight.ui.notice import Notice
from gramlight.ui.widgets import push_button, row, tool_button
from gramlight.ui.wording import plain_label, tr

_STANDARD = QKeySequence.StandardKey
_PAGE = 10  # rows
_ALL = 1 << 40
_ROWS_BY_KEY = {
    _STANDARD.SelectNextLine: 1,
    _STANDARD.SelectPreviousLine: -1,
    _STANDARD.SelectNextPage: _PAGE,
    _STANDARD.SelectPreviousPage: -_PAGE,
    _STANDARD.SelectEndOfDocument: _ALL,
    _STANDARD.SelectStartOfDocument: -_ALL,
}


class SelectionKeys(QObject):
    """Shift with a key that moves extends the selection, and Esc ends it.

    `can_begin` is asked, with the rows that a key would add, while nothing is selected yet.
    """

    def __init__(
        self, widget: QWidget, selection: RowSelection, can_begin: Callable[[int], bool]
    ) -> None:
        super().__init__(widget)
        self._selection, self._can_begin = selection, can_begin
        widget.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        if event.key() == Qt.Key.Key_Escape and self._selection.segments:
            self._selection.clear()
            return True
        rows = next((rows for key, rows in _ROWS_BY_KEY.items() if event.matches(key)), 0)
        if rows and (self._selection.segments or self._can_begin(rows)):
            self._selection.extend_by(rows)
            return True
        return False


class SelectionClicks(QObject):
    """`segment_at` gives the segment at a height in the viewport. None leaves a click alone."""

    def __init__(
        self, viewport: QWidget, selection: RowSelection, segment_at: Callable[[int], int | None]
    ) -> None:
        super().__init__(viewport)
        self._selection, self._segment_at = selection, segment_at
        viewport.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QMouseEvent):
            return False
        if event.type() != QEvent.Type.MouseButtonPress:
            # Or the widget would select what is under the pointer by itself.
            return bool(self._selection.segments)
        segment = self._segment_at(int(event.position().y()))
        return segment is not None and select_by_click(self._selection, segment, event)


def select_by_click(selection: RowSelection, segment: int, event: QMouseEvent) -> bool:
    """Says whether Shift or Ctrl made it a click that selects. A plain one ends the selection."""
    if event.button() != Qt.MouseButton.LeftButton:
        return segment in selection.segments
    if event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
        selection.extend_to(segment)
    elif event.modifiers() & Qt.KeyboardModifier.ControlModifier:
        selection.toggle(segment)
    else:
        selection.clear()
        return False
    return True


class SelectionBar(QFrame):
    """It shows for as long as rows are selected, as they may all be scrolled out of sight."""

    def __init__(
        self, state: SharedState, bulk: BulkActions, commands: Mapping[str, QAction], notice: Notice
    ) -> None:
        super().__init__()
        self.setProperty("role", "hint")
        self._selection, self._filter, self._notice = state.selection, state.segment_filter, notice
        self.label, self._commands = plain_label(), commands
        labels = {
            "confirm": tr("Confirm them"),
            "flag": tr("Flag them"),
            "revert": tr("Revert them"),
        }
        buttons = [push_button(text, partial(self._run, name)) for name, text in labels.items()]
        close = tool_button(tr("Cancel"), tr("Esc"))
        close.clicked.connect(self._selection.clear)
        for button in (*buttons, close):
            # The cursor stays in the text, where the keys go on selecting.
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setLayout(row((self.label, 1), *buttons, close, margin=6))
        self._selection.changed.connect(self._count)
        bulk.passed_over.connect(self._offer_list)
        self.hide()

    def _run(self, name: str) -> None:
        self._commands[name].trigger()

    def _count(self) -> None:
        count = len(self._selection.segments)
        self.label.setText(tr("Selected rows: {count:,}").format(count=count))
        self.setVisible(bool(count))

    def _offer_list(self, words: str, passed_over: Subset) -> None:
        offer = tr("List them"), partial(self._filter.show_only, passed_over)
        self._notice.tell(words, offer, is_hint=True)
