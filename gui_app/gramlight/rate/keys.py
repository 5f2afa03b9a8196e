"""The single keys of rating, on any keyboard layout, and the bar that shows them as buttons."""

import string
import sys
from collections.abc import Callable, Iterable, Sequence
from itertools import chain
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QGridLayout, QSizePolicy, QWidget

from gramlight.ui.theme import Theme
from gramlight.ui.wording import no_mnemonic, tooltip

_QWERTY = "QWERTYUIOPASDFGHJKLZXCVBNM"
# What the same keys give in the Russian and Korean layouts.
_BY_LETTER = {
    letter: latin
    for letters in (
        "ЙЦУКЕНГШЩЗФЫВАПРОЛДЯЧСМИТЬ",
        "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡ",
    )
    for letter, latin in zip(letters, _QWERTY, strict=True)
}
# What the first digit keys give without Shift in the French layout.
_AZERTY_DIGITS = {"À": "0", "&": "1", "É": "2", '"': "3"}
_X11_CODES = dict(zip((*range(24, 34), *range(38, 47), *range(52, 59)), _QWERTY, strict=True))
_MAC_ROWS = (
    (12, 13, 14, 15, 17, 16, 32, 34, 31, 35),
    (0, 1, 2, 3, 5, 4, 38, 40, 37),
    (6, 7, 8, 9, 11, 45, 46),
)
_MAC_CODES = dict(zip(chain(*_MAC_ROWS), _QWERTY, strict=True))
_KEY = Qt.Key
_MODIFIER = Qt.KeyboardModifier
_NAMED = {
    _KEY.Key_Return: "Enter",
    _KEY.Key_Enter: "Enter",
    _KEY.Key_Space: "Space",
    _KEY.Key_Escape: "Esc",
    _KEY.Key_Delete: "Del",
    _KEY.Key_Backspace: "Del",
    _KEY.Key_PageUp: "PgUp",
    _KEY.Key_PageDown: "PgDn",
}
_COLUMNS = 4
_DISABLED_OPACITY = 0.35


def key_name(event: QKeyEvent) -> str:
    """A capital Latin letter, a digit or a name such as Enter; else nothing."""
    if event.modifiers() & (
        _MODIFIER.ControlModifier | _MODIFIER.AltModifier | _MODIFIER.MetaModifier
    ):
        return ""
    if event.key() in _NAMED:
        return _NAMED[_KEY(event.key())]
    letter = (chr(event.key()) if 0 < event.key() < 0x10000 else event.text()).upper()
    if letter in _AZERTY_DIGITS:
        return _AZERTY_DIGITS[letter]
    if letter.isascii():
        return letter if letter.isalnum() else ""
    return _BY_LETTER.get(letter) or _by_place(event)


def _by_place(event: QKeyEvent) -> str:
    if sys.platform == "win32":
        code = event.nativeVirtualKey()
        return chr(code) if ord("A") <= code <= ord("Z") else ""
    if sys.platform == "darwin":
        return _MAC_CODES.get(event.nativeVirtualKey(), "")
    return _X11_CODES.get(event.nativeScanCode(), "")


def letters_for(names: Iterable[str]) -> list[str]:
    """A key for each name: its first free initial, else another of its letters, else any."""
    taken: list[str] = []
    for name in names:
        initials = "".join(word[0] for word in name.split())
        choices = (initials + name).upper() + string.ascii_uppercase
        taken.append(next(c for c in choices if c in string.ascii_uppercase and c not in taken))
    return taken


class KeyAction(NamedTuple):
    key: str
    label: str
    run: Callable[[], object]
    is_enabled: bool = True


class _KeyButton(QAbstractButton):
    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._theme = theme
        self.choice: KeyAction | None = None
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.clicked.connect(lambda: self.choice and self.choice.run())

    def offer(self, choice: KeyAction | None) -> None:
        self.choice = choice
        self.setEnabled(choice is not None and choice.is_enabled)
        self.setText(no_mnemonic(choice.label) if choice else "")
        self.setToolTip(tooltip(f"{choice.label} ({choice.key})") if choice else "")
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(40, self.fontMetrics().height() + 10)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.choice:
            return
        colours, metrics, area = self._theme.colours, self.fontMetrics(), QRectF(self.rect())
        width = max(metrics.horizontalAdvance(self.choice.key) + 10, area.height() - 6)
        cap, words = QRectF(3.5, 3.5, width, area.height() - 7), area.adjusted(width + 10, 0, 0, 0)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if not self.isEnabled():
                painter.setOpacity(_DISABLED_OPACITY)
            elif self.underMouse():
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(colours.tint))
                painter.drawRoundedRect(area, 6, 6)
            painter.setPen(QColor(colours.line))
            painter.setBrush(QColor(colours.paper))
            painter.drawRoundedRect(cap, 4, 4)
            painter.setPen(QColor(colours.accent))
            painter.drawText(cap, Qt.AlignmentFlag.AlignCenter, self.choice.key)
            painter.setPen(QColor(colours.text))
            label = metrics.elidedText(
                self.choice.label, Qt.TextElideMode.ElideRight, int(words.width())
            )
            painter.drawText(words, Qt.AlignmentFlag.AlignVCenter, label)


class KeyBar(QWidget):
    """The keys as buttons. One that does not work just now is greyed, so that no other moves."""

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._theme = theme
        self.room = 0  # for how many keys, so that the bar keeps its height while fewer are shown
        self._choices: list[KeyAction] = []
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(0)
        self._buttons: list[_KeyButton] = []

    def offer(
        self,
        first: Sequence[KeyAction],
        last: Sequence[KeyAction],
        unseen: Iterable[KeyAction] = (),
    ) -> None:
        """The `last` keys end in the bar's corner. `unseen` keys have their buttons elsewhere."""
        self._choices = [each for each in (*first, *last, *unseen) if each.is_enabled]
        count = len(first) + len(last)
        shown = _COLUMNS * ceil(max(count, self.room) / _COLUMNS)
        places = [*first, *[None] * (shown - count), *last]
        while len(self._buttons) < shown:
            self._grid.addWidget(
                button := _KeyButton(self._theme), *divmod(len(self._buttons), _COLUMNS)
            )
            self._buttons.append(button)
        for place, button in enumerate(self._buttons):
            button.offer(places[place] if place < shown else None)
            button.setVisible(place < shown)

    def press(self, key: str) -> bool:
        choice = next((each for each in self._choices if each.key == key), None)
        if choice:
            choice.run()
        return choice is not None
