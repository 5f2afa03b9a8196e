from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QToolButton

from gramlight.widgets import row
from gramlight.wording import plain_label, say, tr
from gramlight_core.messages import Message


class Notice(QFrame):
    """A message above the editors that interrupts nothing and stays until dismissed."""

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "notice")
        self.label = plain_label(wrap=True)
        self.label.setObjectName("notice")
        self.label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        dismiss = QToolButton()
        dismiss.setText(tr("Dismiss"))
        dismiss.clicked.connect(self.hide)
        self.setLayout(row((self.label, 1), dismiss, margin=6))
        self.hide()

    def tell(self, message: Message | str) -> None:
        self.label.setText(say(message))
        self.show()
