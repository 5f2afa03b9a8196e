"""The concordance below the grid: every use of some words, in the job and its client's memory."""

from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import (
    QBrush,
    QColor,
    QKeyEvent,
    QShortcut,
    QTextCharFormat,
    QTextCursor,
    QTextLength,
    QTextTable,
    QTextTableFormat,
)
from PySide6.QtWidgets import QFrame, QLineEdit, QTextEdit

from gramlight.review.corrections import Corrections
from gramlight.review.grid.current_row import CurrentRow
from gramlight.review.memory import memory_task
from gramlight.review.tasks import uses_of_words
from gramlight.state.shared import SharedState
from gramlight.state.updates import Topic
from gramlight.ui.theme import Theme
from gramlight.ui.widgets import ElidedLabel, choice_box, column, on_escape, row, tool_button
from gramlight.ui.wording import say, tr
from gramlight.workers.protocol import Task
from gramlight.workers.query import LiveQuery
from gramlight_core.arrays import Span
from gramlight_core.clients.concordance import Lookup, Use, Uses
from gramlight_core.job.client import CLIENT
from gramlight_core.job.job import CONFIRMED, EDIT, PICK, Job
from gramlight_core.job.memory import MEMORIES
from gramlight_core.text.languages.direction import reads_right_to_left
from gramlight_core.text.surrogates import encodable

_TYPING_PAUSE_MS = 250
_EDITING_PAUSE_MS = 800
_LONGEST_WORDS = 500  # characters
_LONGEST_SHOWN = 1_500
_COLUMN_WIDTHS = 42, 42, 16  # per cent, for the source, the translation and their origin
_TRANSLATION_COLUMN = 1
_KEY = Qt.Key


class UseTable(QTextEdit):
    """It is a text, so that a part of a translation can be selected by keyboard."""

    insertion_wanted = Signal(str)
    segment_wanted = Signal(int)
    left_by_page = Signal(int)  # 1 for downwards, -1 for upwards

    def __init__(self, theme: Theme) -> None:
        super().__init__(readOnly=True, tabChangesFocus=True, undoRedoEnabled=False)
        flag = Qt.TextInteractionFlag
        self.setTextInteractionFlags(flag.TextSelectableByMouse | flag.TextSelectableByKeyboard)
        self.setAccessibleName(tr("Uses of the words"))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self._theme = theme
        self._table: QTextTable | None = None
        self.uses: list[Use] = []
        self.current = 0
        self.cursorPositionChanged.connect(self._follow_cursor)

    def show_uses(self, uses: list[Use], in_translations: bool, job: Job) -> None:
        self._table, self.uses, self.current = None, uses, 0
        self.clear()
        if not uses:
            return
        layout, share = QTextTableFormat(), QTextLength.Type.PercentageLength
        layout.setColumnWidthConstraints([QTextLength(share, each) for each in _COLUMN_WIDTHS])
        layout.setBorder(0)
        layout.setCellSpacing(0)
        layout.setCellPadding(5)
        cursor = QTextCursor(self.document())
        cursor.beginEditBlock()
        table = cursor.insertTable(len(uses), len(_COLUMN_WIDTHS), layout)
        quiet = QTextCharFormat()
        quiet.setForeground(QColor(self._theme.colours.quiet))
        for number, (entry, spans) in enumerate(uses):
            source, target, origin = (table.cellAt(number, n) for n in range(len(_COLUMN_WIDTHS)))
            self._write(
                source.firstCursorPosition(), entry.source, [] if in_translations else spans
            )
            self._write(
                target.firstCursorPosition(), entry.target, spans if in_translations else []
            )
            origin.firstCursorPosition().insertText(_origin_name(entry.origin, job), quiet)
        cursor.endEditBlock()
        self._table = table
        self._fill_current_row(QBrush(QColor(self._theme.colours.tint)))
        self.go_to(0)

    def go_to(self, number: int) -> None:
        if self._table:
            cell = self._table.cellAt(min(number, len(self.uses) - 1), _TRANSLATION_COLUMN)
            # By way of its end, so that the whole translation comes into view.
            self.setTextCursor(cell.lastCursorPosition())
            self.setTextCursor(cell.firstCursorPosition())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, is_shifted = event.key(), event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        if key in (_KEY.Key_Up, _KEY.Key_Down) and not is_shifted:
            step = 1 if key == _KEY.Key_Down else -1
            if 0 <= self.current + step < len(self.uses):
                self.go_to(self.current + step)
            else:
                self.left_by_page.emit(step)
        elif key in (_KEY.Key_Return, _KEY.Key_Enter) and self.uses:
            entry, cursor = self.uses[self.current].entry, self.textCursor()
            if not is_shifted:
                words = "" if cursor.hasComplexSelection() else cursor.selectedText().strip()
                self.insertion_wanted.emit(words.replace("\u2029", "\n") or entry.target)
            elif isinstance(entry.origin, int):
                self.segment_wanted.emit(entry.origin)
        else:
            super().keyPressEvent(event)

    def _write(self, cursor: QTextCursor, text: str, spans: list[Span]) -> None:
        """Of a very long text, only the stretch around the first use."""
        block, plain, lit = cursor.blockFormat(), QTextCharFormat(), QTextCharFormat()
        if reads_right_to_left(text):
            block.setLayoutDirection(Qt.LayoutDirection.RightToLeft)
            cursor.setBlockFormat(block)
        lit.setBackground(QColor(self._theme.colours.warm_fill))
        lit.setFontWeight(600)
        at = max(spans[0][0] - _LONGEST_SHOWN // 2, 0) if spans and text[_LONGEST_SHOWN:] else 0
        text, last = encodable(text), at + _LONGEST_SHOWN
        cursor.insertText("…" if at else "", plain)
        for start, end in (span for span in spans if span[1] <= last):
            cursor.insertText(text[at:start], plain)
            cursor.insertText(text[max(at, start) : end], lit)
            at = end
        cursor.insertText(text[at:last] + ("…" if text[last:] else ""), plain)

    def _follow_cursor(self) -> None:
        cell = self._table.cellAt(self.textCursor()) if self._table else None
        if cell and cell.isValid() and cell.row() != self.current:
            self._fill_current_row(QBrush())
            self.current = cell.row()
            self._fill_current_row(QBrush(QColor(self._theme.colours.tint)))

    def _fill_current_row(self, brush: QBrush) -> None:
        assert self._table
        for number in range(len(_COLUMN_WIDTHS)):
            cell = self._table.cellAt(self.current, number)
            look = cell.format()
            look.setBackground(brush)
            cell.setFormat(look)


def _origin_name(origin: int | str, job: Job) -> str:
    if isinstance(origin, str):
        return origin
    is_confirmed = origin in job.work[CONFIRMED]
    words = tr("Segment {number:,}, confirmed") if is_confirmed else tr("Segment {number:,}")
    return words.format(number=origin + 1)


class Concordance(QFrame):
    def __init__(
        self, state: SharedState, current: CurrentRow, corrections: Corrections, theme: Theme
    ) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._state, self._row, self._corrections = state, current, corrections
        self._page = 0
        self._shown: tuple[Lookup, Uses] | None = None
        self.words = QLineEdit(placeholderText=tr("Words to look up"), maxLength=_LONGEST_WORDS)
        self.words.setAccessibleName(tr("Words to look up"))
        sides = (tr("In the source"), False), (tr("In the translation"), True)
        self.side = choice_box(tr("Where to look"), sides)
        self.status, self.table = ElidedLabel(), UseTable(theme)
        self.earlier, self.later = tool_button(tr("Back")), tool_button(tr("More"))
        close = tool_button(tr("Close"))
        heading = row((self.words, 1), self.side, (self.status, 2), self.earlier, self.later, close)
        self.setLayout(column(heading, (self.table, 1), margin=5))
        self._query = LiveQuery(self, state.job_worker, self._task)

        self._query.answered.connect(self._show_answer)
        self._query.failed.connect(lambda reason: self.status.setText(say(reason)))
        self.words.textEdited.connect(lambda: self._ask(0, _TYPING_PAUSE_MS))
        self.words.returnPressed.connect(self.table.setFocus)
        down = QShortcut(_KEY.Key_Down, self.words, context=Qt.ShortcutContext.WidgetShortcut)
        down.activated.connect(self.table.setFocus)
        self.side.activated.connect(lambda: self._ask(0))
        self.earlier.clicked.connect(lambda: self._turn(-1))
        self.later.clicked.connect(lambda: self._turn(1))
        close.clicked.connect(self._close)
        on_escape(self, self._close)
        self.table.left_by_page.connect(self._turn)
        self.table.insertion_wanted.connect(self._insert)
        self.table.segment_wanted.connect(self._go_to)
        state.updates.watch(self.hide, Topic.JOB)
        state.updates.watch(self._refresh, EDIT, PICK, CONFIRMED, MEMORIES, CLIENT)
        state.job_client.memory_changed.connect(self._refresh)
        theme.changed.connect(self._repaint)
        self.hide()

    def look_up(self) -> None:
        """The selection on the side that has the cursor, or else on the other side."""
        editors = sorted((self._row.source, self._row.translation), key=lambda e: not e.hasFocus())
        selected = next((each for each in editors if each.selection().plain.strip()), None)
        self.show()
        if selected and not self.table.hasFocus():
            self.words.setText(" ".join(selected.selection().plain.split()))
            self.side.setCurrentIndex(int(selected is self._row.translation))
            self.table.setFocus()
        else:
            self.words.selectAll()
            self.words.setFocus()
        if self._state.document.job.source is None:
            self.side.setCurrentIndex(1)
        self._ask(0)

    def _lookup(self) -> Lookup:
        return Lookup(self.words.text().strip(), self.side.currentData(), self._page)

    def _task(self) -> Task[Any, Uses] | None:
        if self.isHidden() or not self._lookup().words:
            return None
        return memory_task(self._state, uses_of_words, self._lookup())

    def _ask(self, page: int, pause_ms: int = 0) -> None:
        """The table is emptied at once, so that Enter never inserts from an earlier search."""
        self._page, self._shown = page, None
        self._repaint()
        self._query.forget()
        self._query.ask_soon(pause_ms)

    def _refresh(self) -> None:
        if not self.isHidden():
            self._query.forget()
            self._query.ask_soon(_EDITING_PAUSE_MS)

    def _turn(self, step: int) -> None:
        if (self.later if step > 0 else self.earlier).isVisible():
            self._ask(self._page + step)
            self.table.setFocus()
        elif step < 0:
            self.words.setFocus()

    def _show_answer(self) -> None:
        if (uses := self._query.answer) is not None and (self._lookup(), uses) != self._shown:
            self._shown = self._lookup(), uses
            self._repaint()

    def _repaint(self) -> None:
        lookup, uses = self._shown or (self._lookup(), Uses([], has_more=False))
        # Enter should not insert the very translation that is being corrected.
        segment = self._state.place.segment
        others = (n for n, use in enumerate(uses.found) if use.entry.origin != segment)
        current = self.table.current or next(others, 0)
        self.table.show_uses(uses.found, lookup.in_translations, self._state.document.job)
        self.table.go_to(current)
        self.earlier.setVisible(lookup.page > 0)
        self.later.setVisible(uses.has_more)
        if uses.found:
            self.status.setText(tr("Enter inserts the translation, or the words you select in it."))
        elif self._shown:
            self.status.setText(tr("Not found."))
        else:
            self.status.setText(tr("Searching…") if lookup.words else "")

    def _insert(self, words: str) -> None:
        if self._row.translation.isReadOnly():
            self._row.translation.typed_while_read_only.emit()
        else:
            self._close()
            self._corrections.insert(words)

    def _go_to(self, segment: int) -> None:
        self._state.place.go_to(segment)
        self._row.translation.setFocus()

    def _close(self) -> None:
        self._row.translation.setFocus()
        self.hide()
        self._query.cancel()
