"""An editor that gives back exactly the characters and tags that it was given."""

from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import QMimeData, Qt, Signal
from PySide6.QtGui import (
    QAction,
    QContextMenuEvent,
    QGuiApplication,
    QInputMethodEvent,
    QKeyEvent,
    QKeySequence,
    QTextCharFormat,
    QTextCursor,
)

from gramlight.ui.editors.document_text import Positions, TaggedDocument, chip_extras, space_lines
from gramlight.ui.editors.zoom import ZoomedText
from gramlight.ui.widgets import is_stray_mnemonic, scaled
from gramlight_core.messages import InputError, Message
from gramlight_core.text.changes import splice_between
from gramlight_core.text.languages.direction import reads_right_to_left
from gramlight_core.text.limits import check_length
from gramlight_core.text.tags.tagged import Part, Tag, TaggedText

_WITH_TAGS = "application/x-gramlight-tagged"


class TextEditor(ZoomedText):
    """A view, never the store: it reports edits, and undo belongs to the job."""

    edited = Signal(str)  # the plain text, also where only `tagged` changed
    replaced_whole = Signal()
    composed = Signal()
    zoomed = Signal()
    refused = Signal(object)  # Message
    undo_requested = Signal()
    redo_requested = Signal()

    def __init__(self, line_gap: float = 6) -> None:
        super().__init__()
        self._line_gap = line_gap
        self.setProperty("role", "editor")
        self.setAcceptRichText(False)
        self.setTabChangesFocus(True)
        self.document().setDocumentMargin(10)
        self._composing, self._zoom = "", 1.0
        self.known_tags: Sequence[Tag] = ()  # those that can be pasted
        self.more_actions: Sequence[QAction] = ()  # for the context menu
        self.load("")
        self.textChanged.connect(self._report)

    def load(self, text: str | TaggedText, is_right_to_left: bool | None = None) -> None:
        """Without a direction, the text's own letters decide."""
        tagged, self._direction = _as_shown(text), is_right_to_left
        blocked = self.blockSignals(True)
        self.document().setUndoRedoEnabled(False)
        super().setPlainText("")
        self.setCurrentCharFormat(QTextCharFormat())
        self._content = TaggedDocument(self.document(), tagged.plain, self._runs_left(tagged.plain))
        self._remember(tagged)
        space_lines(self.document(), self._line_gap)
        self._content.insert(QTextCursor(self.document()), tagged.parts)
        self.setTextCursor(QTextCursor(self.document()))
        self.document().setUndoRedoEnabled(True)
        self.blockSignals(blocked)

    def follow(self, text: str | TaggedText) -> None:
        """Catch up with a change made elsewhere, and put the cursor where it happened."""
        tagged = _as_shown(text)
        if tagged == self.tagged:
            return
        start, old_end, new_end = splice_between(self.text, tagged.plain)
        if tagged.tags or self.tagged.tags or not self._content.stand_ins.cover(tagged.plain):
            if tagged.plain == self.text:
                new_end = self.selected_span()[1]
            self.load(tagged, self._direction)
            self.select_span(new_end, new_end)
        else:
            blocked = self.blockSignals(True)
            self.select_span(start, old_end)
            self._content.insert(self.textCursor(), [tagged.plain[start:new_end]])
            self.blockSignals(blocked)
            self._remember(tagged)

    def apply_zoom(self, zoom: float) -> None:
        if zoom != self._zoom:
            self.scale_font(zoom / self._zoom)
            self._zoom = zoom
            self.zoomed.emit()

    def scale_font(self, factor: float) -> None:
        self.setFont(scaled(self.font(), factor))
        # Chips are pictures, which have to be drawn anew. Marks and the cursor stay.
        if self.tagged.tags:
            self.commit_composition()
            cursor = self.textCursor()
            anchor, position = cursor.anchor(), cursor.position()
            TextEditor.load(self, self.tagged, self._direction)
            cursor.setPosition(anchor)
            cursor.setPosition(position, QTextCursor.MoveMode.KeepAnchor)
            self.setTextCursor(cursor)

    def insert_parts(self, parts: Sequence[Part]) -> None:
        """As if the user had typed them."""
        added = len(TaggedText.from_parts(parts).plain) - len(self.selection().plain)
        if not self.isReadOnly() and self._fits(len(self.text) + added):
            self._content.insert(self.textCursor(), parts)
            self.ensureCursorVisible()

    def selection(self) -> TaggedText:
        cursor = self.textCursor()
        return self._content.read(cursor.selectedText(), cursor.selectionStart())

    def selected_span(self) -> tuple[int, int]:
        cursor, offset = self.textCursor(), self.positions.from_qt
        return offset(cursor.selectionStart()), offset(cursor.selectionEnd())

    def select_span(self, start: int, end: int) -> None:
        anchor, position = self.positions.to_qt(np.array([start, end])).tolist()
        cursor = self.textCursor()
        cursor.setPosition(anchor)
        cursor.setPosition(position, QTextCursor.MoveMode.KeepAnchor)
        self.setTextCursor(cursor)

    def scroll_to(self, offset: int) -> None:
        """Scrolls only if the offset is out of sight. The cursor stays."""
        cursor = QTextCursor(self.document())
        cursor.setPosition(self.positions.after(offset))
        line, area = self.cursorRect(cursor), self.viewport().rect()
        if line.top() < 0 or line.bottom() > area.bottom():
            bar = self.verticalScrollBar()
            bar.setValue(bar.value() + line.center().y() - area.center().y())

    def commit_composition(self) -> None:
        if self._composing:
            QGuiApplication.inputMethod().commit()
        # Not every input method answers that request at once.
        if self._composing:
            event = QInputMethodEvent()
            event.setCommitString(self._composing)
            self.inputMethodEvent(event)
            QGuiApplication.inputMethod().reset()

    def setPlainText(self, text: str) -> None:
        if self._fits(len(text)):
            self.selectAll()
            self.insertPlainText(text)

    def insertPlainText(self, text: str) -> None:
        replaced = len(self.selection().plain)
        if self._fits(len(self.text) - replaced + len(text)):
            whole = replaced == len(self.text)
            super().insertPlainText(text)
            self.ensureCursorVisible()
            if whole:
                self.replaced_whole.emit()

    def undo(self) -> None:
        self.undo_requested.emit()

    def redo(self) -> None:
        self.redo_requested.emit()

    def insertFromMimeData(self, source: QMimeData) -> None:
        if source.hasFormat(_WITH_TAGS):
            written = bytes(source.data(_WITH_TAGS).data()).decode("utf-8", "surrogatepass")
            pasted = TaggedText.from_written(written, self.known_tags, strict=False)
            self.insert_parts(pasted.parts)
            if pasted.written != written:
                self.refused.emit(Message("Tags that this segment does not have were left out."))
        elif source.hasText():
            self.insertPlainText(source.text())
        else:
            super().insertFromMimeData(source)

    def canInsertFromMimeData(self, source: QMimeData) -> bool:
        # Dropped files are for the window to open.
        files = any(url.isLocalFile() for url in source.urls())
        return not files and (source.hasFormat(_WITH_TAGS) or super().canInsertFromMimeData(source))

    def createMimeDataFromSelection(self) -> QMimeData:
        copied, selection = QMimeData(), self.selection()
        copied.setText(selection.plain)
        if selection.tags:
            copied.setData(_WITH_TAGS, selection.written.encode("utf-8", "surrogatepass"))
        return copied

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        self._composing = "" if self.isReadOnly() else event.preeditString()
        super().inputMethodEvent(event)
        self.composed.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if event.matches(QKeySequence.StandardKey.Undo):
            self.undo()
        elif event.matches(QKeySequence.StandardKey.Redo):
            self.redo()
        elif enter and not self.isReadOnly():
            # Qt's Shift+Enter gives U+2028, and its Enter on an empty line only resets spacing.
            self.textCursor().insertText("\n", QTextCharFormat())
            self.ensureCursorVisible()
        elif not is_stray_mnemonic(event):
            super().keyPressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        menu = self.createStandardContextMenu()
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for action in menu.actions():
            if handler := {"edit-undo": self.undo, "edit-redo": self.redo}.get(action.objectName()):
                menu.insertAction(action, ours := menu.addAction(action.text()))
                ours.triggered.connect(handler)
                menu.removeAction(action)
        if self.more_actions:
            menu.insertActions(menu.insertSeparator(menu.actions()[0]), list(self.more_actions))
        menu.popup(event.globalPos())

    def _fits(self, length: int) -> bool:
        try:
            check_length(length, Message("That text"))
        except InputError as error:
            self.refused.emit(error.message)
            return False
        return True

    def _runs_left(self, text: str) -> bool:
        return reads_right_to_left(text) if self._direction is None else self._direction

    def _remember(self, tagged: TaggedText) -> None:
        self.tagged, self.text = tagged, tagged.plain
        self.positions = Positions(self.text, chip_extras(tagged))
        self._content.turn(self._runs_left(self.text))

    def _report(self) -> None:
        # Composing a syllable also counts as a change to Qt, though the text is the same.
        before, tagged = self.tagged, self._content.read(self.document().toRawText())
        if tagged != before:
            self._remember(tagged)
            if self._fits(len(tagged.plain)):
                self.edited.emit(tagged.plain)
            else:
                self.follow(before)


def _as_shown(text: str | TaggedText) -> TaggedText:
    return TaggedText(text) if isinstance(text, str) else text.visible
