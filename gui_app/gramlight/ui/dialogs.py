"""What all dialogs share, and the small ones that hold up the window."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QLabel, QMessageBox, QProgressBar, QWidget

from gramlight.ui.widgets import LayoutPart, column
from gramlight.ui.wording import plain_label, say, tr
from gramlight_core.messages import InputError, Message


class Dialog(QDialog):
    """It is deleted when it closes."""

    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(title)

    def resize_within(self, parent: QWidget, width: int, height: int) -> None:
        self.resize(min(width, parent.width() - 40), min(height, parent.height() - 40))

    def lay_out(self, *parts: LayoutPart, spacing: int = 10, margin: int = 16) -> None:
        self.setLayout(column(*parts, spacing=spacing, margin=margin))

    def ok_or_cancel(self, verb: str, cancel: str = "") -> QDialogButtonBox:
        """The button with the verb is kept as `_ok`."""
        buttons, role = QDialogButtonBox(self), QDialogButtonBox.ButtonRole
        self._ok = buttons.addButton(verb, role.AcceptRole)
        self._ok.setDefault(True)
        buttons.addButton(cancel or tr("Cancel"), role.RejectRole).setAutoDefault(False)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        return buttons


def make_room(dialog: QWidget) -> None:
    """Qt lets a window be too low for wrapped text, and squeezes the other parts instead."""
    if layout := dialog.layout():
        layout.activate()
        needed = layout.totalMinimumHeightForWidth(dialog.width())
        dialog.resize(dialog.width(), max(dialog.height(), needed))


class ProblemLabel(QLabel):
    """Says why a dialog cannot go on."""

    def __init__(self) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self.setProperty("role", "problem")

    def tell(self, problem: Message | str) -> None:
        self.setText(say(problem))
        make_room(self.window())

    @contextmanager
    def telling(self) -> Iterator[None]:
        self.clear()
        try:
            yield
        except InputError as error:
            self.tell(error.message)


def path_to_save(typed: str, suffix: str) -> Path:
    """Adds a missing ending. The file dialog asked about replacing only the name as typed."""
    if typed.lower().endswith(suffix):
        return Path(typed)
    path = Path(typed + suffix)
    if path.exists():
        raise InputError("{file} exists. Choose it by its whole name to replace it.", file=path)
    return path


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
