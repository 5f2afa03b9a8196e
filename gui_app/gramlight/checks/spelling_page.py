"""The dictionary and the word list in the Checks dialog."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFileDialog, QPlainTextEdit, QWidget

from gramlight.ui.widgets import ElidedLabel, column, push_button, row
from gramlight.ui.wording import plain_label, tr


class SpellingPage(QWidget):
    folder_changed = Signal()

    def __init__(self, folder: str, words: tuple[str, ...]) -> None:
        super().__init__()
        self.state = plain_label(tr("Looking for a dictionary…"), wrap=True)
        self.state.setMinimumWidth(1)
        self._folder_label = ElidedLabel()
        choose = push_button(tr("Choose a folder…"), self._choose)
        self._forget = push_button(tr("Remove"), lambda: self._use(""))
        self.word_list = QPlainTextEdit(tabChangesFocus=True)
        self.word_list.setPlainText("\n".join(words))
        self.word_list.setAccessibleName(tr("Word list"))
        where = tr(
            "Hunspell dictionaries, such as LibreOffice's, are found in the usual places. A folder "
            "of your own with .dic and .aff files is used for every job on this computer."
        )
        what = tr("Words that count as spelled right, one on a line. They are kept with the job.")
        dictionary = column(
            plain_label(tr("Dictionary"), "heading"),
            self.state,
            row((self._folder_label, 1), choose, self._forget),
            plain_label(where, "quiet", wrap=True),
        )
        self.setLayout(
            column(
                dictionary,
                plain_label(tr("Word list"), "heading"),
                (self.word_list, 1),
                plain_label(what, "quiet", wrap=True),
                spacing=8,
                margin=10,
            )
        )
        self._use(folder)

    def words(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(self.word_list.toPlainText().split()))

    def _choose(self) -> None:
        if folder := QFileDialog.getExistingDirectory(self, tr("Dictionary"), self.folder):
            self._use(folder)

    def _use(self, folder: str) -> None:
        self.folder = folder
        self._folder_label.setText(folder or tr("No folder of your own"))
        self._forget.setEnabled(bool(folder))
        self.folder_changed.emit()
