"""The editor that lies over a cell of the current row."""

from PySide6.QtCore import QSizeF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QTextCursor, QWheelEvent
from PySide6.QtWidgets import QWidget

from gramlight.review.grid.cell import LINE_GAP, MARGIN
from gramlight.ui.editors.marked_editor import MarkedEditor
from gramlight_core.job.job import Job
from gramlight_core.job.work import Output

_KEY = Qt.Key
_MOVE = QTextCursor.MoveOperation


class CellEditor(MarkedEditor):
    """As tall as its text, so that only the grid scrolls."""

    left_by_line = Signal(int)  # 1 for downwards, -1 for upwards
    left_by_page = Signal(int)
    typed_while_read_only = Signal()

    def __init__(self, name: str, title: str, parent: QWidget) -> None:
        super().__init__(LINE_GAP)
        self.setParent(parent)
        self.setObjectName(name)
        self.setAccessibleName(title)
        self.setProperty("role", "cell")
        self.setFrameShape(self.Shape.NoFrame)
        self.document().setDocumentMargin(MARGIN)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setLineWrapMode(self.LineWrapMode.FixedPixelWidth)
        self.verticalScrollBar().valueChanged.connect(lambda: self.verticalScrollBar().setValue(0))
        # A double click's first click may go to the painted row, before the editor lies over it.
        self.missed_first_click = False
        self._shown: tuple[Job, Output] | None = None

    def show_text(self, job: Job, output: Output, is_read_only: bool) -> None:
        column = output.column
        text = job.tagged(output)
        if self._shown != (job, output):
            self._shown, self.known_tags = (job, output), job.known_tags(output)
            self.load(text, job.columns[column].is_right_to_left)
        else:
            self.follow(text)
        if is_read_only != self.isReadOnly():
            self.setReadOnly(is_read_only)
        if is_read_only:
            flag = Qt.TextInteractionFlag
            self.setTextInteractionFlags(flag.TextSelectableByMouse | flag.TextSelectableByKeyboard)

    def height_for(self, width: int) -> int:
        if width != self.lineWrapColumnOrWidth():
            self.setLineWrapColumnOrWidth(width)
        if self.document().pageSize().width() != width:
            self.document().setPageSize(QSizeF(width, -1))
        return round(self.document().size().height())

    def enter_at(self, x: int, from_above: bool) -> None:
        """Puts the cursor on the first or the last line, as near to `x` as that line goes."""
        self.moveCursor(_MOVE.Start if from_above else _MOVE.End)
        place = self.cursorRect().center()
        place.setX(x)
        self.setTextCursor(self.cursorForPosition(place))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, is_unmodified = (
            event.key(),
            not event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier,
        )
        if is_unmodified and key in (_KEY.Key_Up, _KEY.Key_Down):
            is_down = key == _KEY.Key_Down
            if not self.textCursor().movePosition(_MOVE.Down if is_down else _MOVE.Up):
                self.left_by_line.emit(1 if is_down else -1)
                return
        if is_unmodified and key in (_KEY.Key_PageUp, _KEY.Key_PageDown):
            self.left_by_page.emit(1 if key == _KEY.Key_PageDown else -1)
            return
        if self.isReadOnly() and event.text().isprintable() and event.text():
            self.typed_while_read_only.emit()
        super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.missed_first_click = False
        super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self.missed_first_click:
            cursor = self.textCursor()
            cursor.select(QTextCursor.SelectionType.WordUnderCursor)
            self.setTextCursor(cursor)
        else:
            super().mouseDoubleClickEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()
