"""The field for the comment on the current segment."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLineEdit, QWidget

from gramlight.state.document import Document
from gramlight.state.place import Place
from gramlight.state.updates import Topic
from gramlight.ui.widgets import on_escape, row
from gramlight.ui.wording import plain_label, tr
from gramlight_core.job.job import COMMENT


class CommentBar(QWidget):
    """Shown while the segment has a comment or one is being written; with `stays`, always."""

    left = Signal()  # the user is done here and wants the editor

    def __init__(
        self, document: Document, place: Place, name: str = "commentField", stays: bool = False
    ) -> None:
        super().__init__()
        self._document, self._place, self._stays = document, place, stays
        self.field = QLineEdit()
        self.field.setObjectName(name)
        self.field.setAccessibleName(tr("Comment"))
        if stays:
            self.field.setPlaceholderText(tr("Comment"))
            self.setLayout(row(self.field))
        else:
            self.setLayout(row(plain_label(tr("Comment"), "heading"), (self.field, 1)))
            self.setContentsMargins(4, 0, 0, 0)
        self.field.textEdited.connect(self._type)
        self.field.returnPressed.connect(self._leave)
        on_escape(self.field, self._leave)
        document.updates.leaving.connect(self._commit_composition)
        document.updates.watch(self._arrive, Topic.POSITION)
        document.updates.watch(self._follow, COMMENT)
        self.field.setText(document.job.comment(place.segment))
        if not (stays or self.field.text()):
            self.hide()

    def begin(self) -> None:
        self.show()
        self.field.setFocus()
        self.field.end(False)

    def _type(self, text: str) -> None:
        self._document.amend(COMMENT.at(self._place.segment, text))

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
        if comment != self.field.text():
            self.field.setText(comment)
            self.field.setCursorPosition(0)
        self.setVisible(self._stays or bool(comment) or self.field.hasFocus())
