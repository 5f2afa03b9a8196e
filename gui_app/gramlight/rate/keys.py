"""Single keys, whichever keyboard layout is on."""

import string
import sys
from collections.abc import Iterable
from itertools import chain

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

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
_AZERTY_DIGITS = {"&": "1", "É": "2", '"': "3"}
_X11_CODES = dict(zip((*range(24, 34), *range(38, 47), *range(52, 59)), _QWERTY, strict=True))
_MAC_ROWS = (
    (12, 13, 14, 15, 17, 16, 32, 34, 31, 35),
    (0, 1, 2, 3, 5, 4, 38, 40, 37),
    (6, 7, 8, 9, 11, 45, 46),
)
_MAC_CODES = dict(zip(chain(*_MAC_ROWS), _QWERTY, strict=True))
_KEY, _MODIFIER = Qt.Key, Qt.KeyboardModifier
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
