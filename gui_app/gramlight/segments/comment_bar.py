"""The field for the comment on the current segment."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent, QTextCursor
from PySide6.QtWidgets import QLayout, QTextEdit, QWidget

from gramlight.state.document import Document
from gramlight.state.place import Place
from gramlight.state.updates import Topic
from gramlight.ui.widgets import is_stray_mnemonic, on_escape, row
from gramlight.ui.wording import plain_label, tr
from gramlight_core.job.job import COMMENT
from gramlight_core.job.work import Changes

_MOST_LINES = 6


class CommentField(QTextEdit):
    """It wraps, and grows with its text. Enter ends the comment, and Shift+Enter only a line."""

    edited = Signal(str)  # by the user
    finished = Signal()

    def __init__(self, name: str) -> None:
        super().__init__(acceptRichText=False, tabChangesFocus=True)
        self.setObjectName(name)
        self.setAccessibleName(tr("Comment"))
        self.setProperty("role", "comment")
        self._known = ""
        self.textChanged.connect(self._report_edit)
        self.document().documentLayout().documentSizeChanged.connect(self._fit)
        on_escape(self, self.finished.emit)
        self._fit()

    def text(self) -> str:
        """Unlike `toPlainText`, it keeps no-break spaces."""
        return self.document().toRawText().replace("\u2029", "\n").replace("\u2028", "\n")

    def show_text(self, text: str) -> None:
        if text != self.text():
            self.blockSignals(True)
            self.setPlainText(text)
            self.blockSignals(False)
        self._known = self.text()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        is_shifted = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and not is_shifted:
            self.finished.emit()
        elif not is_stray_mnemonic(event):
            super().keyPressEvent(event)

    def _report_edit(self) -> None:
        """Qt also signals while an input method is still composing."""
        if self.text() != self._known:
            self._known = self.text()
            self.edited.emit(self._known)

    def _fit(self) -> None:
        line, margins = self.fontMetrics().lineSpacing(), 2 * self.document().documentMargin()
        height = max(self.document().size().height(), line + margins)
        self.setFixedHeight(
            round(min(height, _MOST_LINES * line + margins)) + 2 * self.frameWidth()
        )


class CommentBar(QWidget):
    """Shown while the segment has a comment or one is being written."""

    left = Signal()  # the user is done here and wants the editor

    def __init__(self, document: Document, place: Place, name: str = "commentField") -> None:
        super().__init__()
        self._document, self._place = document, place
        self.field = CommentField(name)
        self.setLayout(self._lay_out())
        self.field.edited.connect(lambda text: document.amend(self._changes_for(text)))
        self.field.finished.connect(self._leave)
        document.updates.leaving.connect(self._commit_composition)
        document.updates.watch(self._arrive, Topic.POSITION)
        document.updates.watch(self._follow, COMMENT)
        self._follow()

    def begin(self) -> None:
        self.show()
        self.field.setFocus()
        self.field.moveCursor(QTextCursor.MoveOperation.End)

    def _lay_out(self) -> QLayout:
        self.setContentsMargins(4, 0, 0, 0)
        return row(plain_label(tr("Comment"), "heading"), (self.field, 1))

    def _changes_for(self, text: str) -> Changes:
        return COMMENT.at(self._place.segment, text)

    def _commit_composition(self) -> None:
        if self.field.hasFocus():
            QGuiApplication.inputMethod().commit()

    def _arrive(self) -> None:
        if self.field.hasFocus():
            self.left.emit()
        self._follow()

    def _leave(self) -> None:
        self.left.emit()
        self._follow()

    def _follow(self) -> None:
        comment = self._document.job.comment(self._place.segment)
        self.field.show_text(comment)
        is_wanted = bool(comment) or self.field.hasFocus()
        if self.parentWidget() or not is_wanted:  # with no parent yet, it would be a window
            self.setVisible(is_wanted)
