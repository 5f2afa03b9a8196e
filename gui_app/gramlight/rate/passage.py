"""A text to be rated, in which words can be selected, between its neighbours."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QMouseEvent, QResizeEvent, QTextCursor
from PySide6.QtWidgets import QWidget

from gramlight.compare.pane import TEXT_SCALE
from gramlight.ui.editors.formatted_text import FormattedText
from gramlight.ui.editors.marked_editor import MarkedEditor
from gramlight.ui.editors.text_editor import TextEditor
from gramlight.ui.widgets import column, scaled
from gramlight.ui.wording import tr
from gramlight_core.arrays import Span
from gramlight_core.job.job import Job
from gramlight_core.job.work import Output
from gramlight_core.rating.packages import neighbour_text
from gramlight_core.rating.snapping import character_spans, token_spans, units_under

_KEY = Qt.Key
_MOVE = QTextCursor.MoveOperation
_STRIDE = 5  # words at a time with Ctrl
_NEIGHBOUR_LINES = 3
_ROOM_FOR_NEIGHBOURS = 12  # lines


class SpanPicker(MarkedEditor):
    """A read-only text in which whole words are selected, by mouse or by arrow keys."""

    picked = Signal()  # the user selected something else

    def __init__(self, object_name: str) -> None:
        super().__init__()
        self.setObjectName(object_name)
        self.setReadOnly(True)
        # Else a Korean input method would take the letter keys.
        self.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled, False)
        font = scaled(self.font(), TEXT_SCALE)
        font.setWordSpacing(3)
        self.setFont(font)
        self.show_text("", "none")

    def show_text(
        self, text: str, tokenizer: str, token: str = "", is_right_to_left: bool | None = None
    ) -> None:
        """`token` stands under the text, and is selected only on its own."""
        self._rated_text, self._tokenizer = text, tokenizer
        self.load(f"{text}\n{token}" if token else text, is_right_to_left)
        self.token_span = (len(text) + 1, len(self.text)) if token else None
        self._anchor = self._head = -1
        self.snap(by_character=False)

    def snap(self, by_character: bool) -> None:
        span, self.by_character = self.span(), by_character
        self._units = (
            character_spans(self._rated_text)
            if by_character
            else token_spans(self._rated_text, self._tokenizer)
        )
        self._units += filter(None, [self.token_span])
        self._head = min(self._head, len(self._units) - 1)
        if span:
            self._select_under(span)

    def span(self) -> Span | None:
        (start, end), text_end = self.selected_span(), len(self._rated_text)
        if start == end:
            return None
        if self.token_span and end > text_end:
            return self.token_span if start >= text_end else (start, text_end)
        return start, end

    def rest_at(self, span: Span | None) -> None:
        """Nothing is selected, and the arrow keys go on from here."""
        if span:
            self.select_span(span[1], span[1])
            self._anchor, self._head = units_under(self._units, span) or (-1, -1)
        else:
            _, end = self.selected_span()
            self.select_span(end, end)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        standard = QKeySequence.StandardKey
        if any(map(event.matches, (standard.Copy, standard.Undo, standard.Redo))):
            super().keyPressEvent(event)
        elif self._units and event.matches(standard.SelectAll):
            left_out = 1 if self.token_span and len(self._units) > 1 else 0
            self._select(0, len(self._units) - 1 - left_out)
        elif self._units and (head := self._destination(event)) is not None:
            head = max(0, min(head, len(self._units) - 1))
            extends = event.modifiers() & Qt.KeyboardModifier.ShiftModifier and self.span()
            self._select(self._anchor if extends else head, head)
        else:
            event.ignore()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if event.button() is Qt.MouseButton.LeftButton:
            self._select_under(self.selected_span())

    def _destination(self, event: QKeyEvent) -> int | None:
        key, cursor = event.key(), self.textCursor()
        if key in (_KEY.Key_Left, _KEY.Key_Right):
            leftwards = cursor.block().textDirection() is Qt.LayoutDirection.RightToLeft
            step = 1 if (key == _KEY.Key_Right) != leftwards else -1
            step *= _STRIDE if event.modifiers() & Qt.KeyboardModifier.ControlModifier else 1
            return (self._head if self._head >= 0 or step > 0 else len(self._units)) + step
        if key in (_KEY.Key_Up, _KEY.Key_Down):
            if self._head < 0:
                return 0
            middle = sum(self._units[self._head]) // 2
            cursor.setPosition(self.positions.after(middle))
            cursor.movePosition(_MOVE.Up if key == _KEY.Key_Up else _MOVE.Down)
            offset = self.positions.from_qt(cursor.position())
            return (units_under(self._units, (offset, offset)) or (0, 0))[0]
        return {_KEY.Key_Home.value: 0, _KEY.Key_End.value: len(self._units)}.get(key)

    def _select_under(self, span: Span) -> None:
        if under := units_under(self._units, span):
            self._select(*under)

    def _select(self, anchor: int, head: int) -> None:
        self._anchor, self._head = anchor, head
        start, end = self._units[min(anchor, head)][0], self._units[max(anchor, head)][1]
        self.select_span(*((start, end) if head >= anchor else (end, start)))
        self.picked.emit()


class _Neighbour(TextEditor):
    """Shows the end that is nearer to the segment being rated."""

    def __init__(self, name: str, shows_end: bool) -> None:
        super().__init__(line_gap=0)
        self.setProperty("role", "strip")
        self.setAccessibleName(name)
        self.setReadOnly(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.document().setDocumentMargin(0)
        self.setViewportMargins(14, 0, 4, 0)
        self.setMaximumHeight(_NEIGHBOUR_LINES * self.fontMetrics().lineSpacing() + 3)
        self.setMinimumHeight(self.fontMetrics().lineSpacing())
        if shows_end:
            bar = self.verticalScrollBar()
            bar.rangeChanged.connect(lambda _, highest: bar.setValue(highest))


class Passage(QWidget):
    """A text between its neighbours in the document."""

    def __init__(self, object_name: str, name: str) -> None:
        super().__init__()
        self.picker = SpanPicker(object_name)
        self.picker.setAccessibleName(name)
        self.before = _Neighbour(tr("The segment before"), shows_end=True)
        self.after = _Neighbour(tr("The segment after"), shows_end=False)
        self.formatted, self._has_neighbours = FormattedText(name, TEXT_SCALE), True
        texts = (self.picker, 4), (self.formatted, 4)
        self.setLayout(column((self.before, 1), *texts, (self.after, 1), spacing=4))

    def format(self, markdown: str | None) -> None:
        """None shows the text as it is written."""
        self.formatted.show_text(markdown or "", is_markdown=True)
        self.formatted.setVisible(markdown is not None)
        self.picker.setVisible(markdown is None)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._make_room()

    def _make_room(self) -> None:
        """In a low window, the neighbours are hidden."""
        has_room = self.height() >= _ROOM_FOR_NEIGHBOURS * self.fontMetrics().height()
        for strip in (self.before, self.after):
            strip.setVisible(has_room and self._has_neighbours)

    def surround(self, job: Job, column: int | None, segment: int, is_wanted: bool) -> None:
        self._has_neighbours = is_wanted
        self._make_room()
        for strip, step in ((self.before, -1), (self.after, 1)):
            strip.load("" if column is None else neighbour_text(job, Output(segment, column), step))
        self.before.verticalScrollBar().setValue(self.before.verticalScrollBar().maximum())
