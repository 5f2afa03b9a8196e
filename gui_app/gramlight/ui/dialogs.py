"""Small dialogs that hold up the window."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QMessageBox, QProgressBar, QWidget

from gramlight.ui.widgets import column
from gramlight.ui.wording import plain_label


def ask(window: QWidget, title: str, text: str, choices: QMessageBox.StandardButton) -> int:
    cancel = QMessageBox.StandardButton.Cancel
    question = QMessageBox(QMessageBox.Icon.Warning, title, "", choices | cancel, window)
    question.setTextFormat(Qt.TextFormat.PlainText)
    question.setText(text)
    question.setDefaultButton(cancel)
    return question.exec()


class WaitDialog(QDialog):
    """For a step that is often over at once, in which case it is never shown."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.setWindowTitle("Gramlight")
        self.setWindowFlag(Qt.WindowType.WindowCloseButtonHint, False)
        self.setWindowModality(Qt.WindowModality.WindowModal)
        self.setMinimumWidth(280)
        self.is_expected = False
        self._label = plain_label()
        self.setLayout(column(self._label, QProgressBar(maximum=0, textVisible=False), margin=16))

    def expect(self, text: str) -> None:
        self.is_expected = True
        self._label.setText(text)

    def show_if_expected(self) -> None:
        self.setVisible(self.is_expected)

    def end(self) -> None:
        self.is_expected = False
        if self.isVisible():
            self.hide()
            self.parentWidget().activateWindow()  # type: ignore[union-attr]

    def reject(self) -> None:
        """The step cannot be broken off."""
