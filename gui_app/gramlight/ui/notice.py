"""The bar that shows the window's messages."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import zip_longest

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QFrame, QPushButton, QSizePolicy, QToolButton, QWidget

from gramlight.process.pause import Pause
from gramlight.ui.widgets import row
from gramlight.ui.wording import plain_label, say, tr
from gramlight_core.messages import InputError, Message

_TYPING_PAUSE_MS = 400
NoticeAction = tuple[str, Callable[[], object]]  # a button's label, and what it does


class Notice(QFrame):
    """A message above the editors that interrupts nothing and stays until dismissed."""

    answered = Signal()  # by one of its buttons, whose focus would now go to any widget at all

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "notice")
        self.label = plain_label(wrap=True)
        self.label.setObjectName("notice")
        self.label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        # A long path has nowhere to wrap, and must not widen the window.
        self.label.setMinimumWidth(1)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self._offers: list[NoticeAction] = []
        self._holds: Callable[[], object] | None = None
        self._pause = Pause(self, self._hide_if_outdated, _TYPING_PAUSE_MS)
        self._buttons, dismiss = (QPushButton(), QPushButton()), QToolButton()
        for number, button in enumerate(self._buttons):
            button.clicked.connect(partial(self._take_offer, number))
        dismiss.setText(tr("Dismiss"))
        dismiss.clicked.connect(self._close)
        self.setLayout(row((self.label, 1), *self._buttons, dismiss, margin=6))
        self.hide()

    @staticmethod
    def nearest(widget: QWidget) -> "Notice":
        """The notice of the main window that the widget, or its dialog, belongs to."""
        while parent := widget.parentWidget():
            widget = parent
        notice = widget.findChild(Notice)
        assert notice
        return notice

    def tell(
        self,
        message: Message | str,
        *offers: NoticeAction | None,
        is_hint: bool = False,
        holds: Callable[[], object] | None = None,
    ) -> None:
        """Shows the message, with up to two buttons. It goes once it no longer `holds`."""
        self._holds = holds
        self.label.setText(say(message))
        self.setProperty("role", "hint" if is_hint else "notice")
        self.style().polish(self)
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, self.label.text()))
        self._offers = [each for each in offers if each]
        self._show_offers()
        self.show()

    def check_cause(self) -> None:
        """After a pause, so that the texts do not move under a word that is being typed."""
        if self._holds and not self.isHidden():
            self._pause.start()

    def _hide_if_outdated(self) -> None:
        # A hidden message may be about another job by now.
        if self._holds and not self.isHidden() and not self._holds():
            self.hide()

    def add_offer(self, offer: NoticeAction) -> None:
        """Gives the message on show one more button, if there is room."""
        self._offers = [*self._offers, offer][: len(self._buttons)]
        self._show_offers()

    def remove_offer(self, offer: NoticeAction) -> None:
        self._offers = [each for each in self._offers if each != offer]
        self._show_offers()

    @contextmanager
    def telling(self) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            self.tell(error.message)

    def _show_offers(self) -> None:
        for button, offer in zip_longest(self._buttons, self._offers):
            button.setVisible(offer is not None)
            button.setText(offer[0] if offer else "")

    def _close(self) -> None:
        self.hide()
        self.answered.emit()

    def _take_offer(self, number: int, _checked: bool = False) -> None:
        self._close()
        self._offers[number][1]()
