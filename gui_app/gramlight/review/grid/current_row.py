"""The editors that lie over the current row, kept up with the job."""

from PySide6.QtCore import QObject, QSizeF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QTextCursor, QWheelEvent
from PySide6.QtWidgets import QWidget

from gramlight.review.grid.cell import LINE_GAP, MARGIN
from gramlight.review.grid.rows import RowMarks, Rows
from gramlight.state.document import Document
from gramlight.state.place import Place
from gramlight.ui.editors.marked_editor import MarkedEditor
from gramlight.ui.editors.marks import Marks, deleted_look
from gramlight.ui.widgets import without
from gramlight.ui.wording import tr
from gramlight_core.job.job import Job
from gramlight_core.job.work import Output
from gramlight_core.scoring.source import TRANSLATION
from gramlight_core.text.changes import Replacement, replacements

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
        key = event.key()
        is_unmodified = not without(event.modifiers(), Qt.KeyboardModifier.KeypadModifier)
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


class CurrentRow(QObject):
    def __init__(self, document: Document, place: Place, rows: Rows, parent: QWidget) -> None:
        super().__init__(parent)
        self._document, self._place, self._rows = document, place, rows
        self.source = CellEditor("gridSource", tr("Source"), parent)
        self.translation = CellEditor("gridEditor", tr("Translation"), parent)
        self.translation.setProperty("role", "edited cell")
        self.translation.edited.connect(self._type)
        self._changes: tuple[tuple[str, str], list[Replacement]] = ("", ""), []
        for editor in (self.source, self.translation):
            editor.undo_requested.connect(document.undo)
            editor.redo_requested.connect(document.redo)
        document.updates.leaving.connect(self.translation.commit_composition)

    def editors(self) -> dict[int, CellEditor]:
        """The editors in use, by their column."""
        source = self._document.job.source
        return {TRANSLATION: self.translation} | ({} if source is None else {source: self.source})

    def follow(self) -> None:
        job, segment = self._document.job, self._place.segment
        self.translation.show_text(job, self._place.output, job.is_locked(segment))
        self.source.setVisible(job.source is not None)
        if job.source is not None:
            self.source.show_text(job, Output(segment, job.source), is_read_only=True)

    def height(self) -> int:
        width = self._rows.columns[0].width
        return max(editor.height_for(width) for editor in self.editors().values())

    def move_to(self, y: int, height: int) -> None:
        for each in self._rows.columns:
            if editor := self.editors().get(each.column):
                editor.setGeometry(each.left, y, each.width, height)

    def mark(self) -> RowMarks:
        """Marks the editors. They keep their old marks until the worker's findings are there."""
        (segment, column), text = self._place.output, self.translation.text
        texts = self._document.job.unedited_text(self._place.output), text
        if texts != self._changes[0]:
            self._changes = texts, replacements(*texts)
        marks = self._rows.marks(segment, self._changes[1])
        gaps = (min(new[0], len(text) - 1) for _, new in self._changes[1] if new[0] == new[1])
        if notches := [(at, at + 1) for at in gaps if at >= 0]:
            marks.by_column[TRANSLATION].append(Marks.of(deleted_look(self._rows.colours), notches))
        for column, editor in self.editors().items():
            if marks.is_complete or not editor.marks:
                editor.show_marks(marks.by_column[column])
        return marks

    def _type(self) -> None:
        self._document.type(
            Output(self._place.segment, self._place.system), self.translation.tagged
        )
