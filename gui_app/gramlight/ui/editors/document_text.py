"""Between a stored text and what a Qt document holds. The only place that knows they differ."""

import re
from collections.abc import Iterable
from itertools import chain

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QTextBlockFormat, QTextCharFormat, QTextCursor, QTextDocument

from gramlight.ui.editors.chips import chip_format
from gramlight_core.arrays import Spans
from gramlight_core.text.tags.tagged import Part, Tag, TaggedText

_PARAGRAPH = "\u2029"
_CHIP = "\ufffc"
# Qt would turn each of these into a line end, so a visible sign stands in for it.
_STAND_INS = {"\r": "␍", _PARAGRAPH: "¶", "\ufdd0": "⟦", "\ufdd1": "⟧"}
_PRIVATE_USE = range(0xE000, 0xF900)
_ASTRAL = re.compile("[\U00010000-\U0010ffff]")


class StandIns:
    """Character for character, so offsets are the same on both sides."""

    def __init__(self, text: str) -> None:
        self._signs: dict[str, str] = {}
        for character, usual in _STAND_INS.items():
            if character in text:
                signs = chain(usual, map(chr, _PRIVATE_USE))
                taken = {*text, *self._signs.values()}
                self._signs[character] = next((s for s in signs if s not in taken), usual)

    def cover(self, text: str) -> bool:
        return all(each in self._signs or each not in text for each in _STAND_INS)

    def to_document(self, text: str) -> str:
        for character, sign in self._signs.items():
            text = text.replace(character, sign)
        return text

    def from_document(self, raw: str) -> str:
        text = raw.replace(_PARAGRAPH, "\n")
        for character, sign in self._signs.items():
            text = text.replace(sign, character)
        return text


class Positions:
    """Python counts code points. Qt counts UTF-16 units, and also what is not in the plain text."""

    def __init__(self, text: str, extras: Iterable[tuple[int, int]] = ()) -> None:
        """`extras` are the offset and Qt's length of each chip or other insertion, in order."""
        # In half characters, as the second unit of a surrogate pair lies inside its character.
        added = [(2 * found.start() + 1, 1) for found in _ASTRAL.finditer(text)]
        added += ((2 * offset, length) for offset, length in extras)
        self._halves, self._lengths = np.array(sorted(added), np.int64).reshape(-1, 2).T
        self._before = np.append(0, np.cumsum(self._lengths))

    def to_qt(self, spans: Spans) -> Spans:
        """A span leaves out the chips at its two ends."""
        if not len(self._halves):
            return spans
        ends = spans + self._before[np.searchsorted(self._halves, 2 * spans)]
        starts = spans + self._before[np.searchsorted(self._halves, 2 * spans, "right")]
        chosen: Spans = np.where(spans < spans[..., ::-1], starts, ends)
        return chosen

    def after(self, offset: int) -> int:
        """Qt's position behind any chips at an offset."""
        return offset + int(self._before[np.searchsorted(self._halves, 2 * offset, "right")])

    def from_qt(self, position: int) -> int:
        starts = (self._halves + 1) // 2 + self._before[:-1]
        return position - int((position - starts).clip(0, self._lengths).sum())


def qt_length(text: str) -> int:
    return len(text) + len(_ASTRAL.findall(text))


def chip_extras(text: TaggedText) -> list[tuple[int, int]]:
    """A line break's chip stands in for its character, and so adds nothing."""
    return [(tag.offset, 1) for tag in text.visible_tags if not tag.width]


class TaggedDocument:
    """Writes a text with its tags into a Qt document, and reads it back."""

    def __init__(self, document: QTextDocument, text: str, is_right_to_left: bool) -> None:
        self._document, self.stand_ins = document, StandIns(text)
        self._tags: dict[str, Tag] = {}
        self.turn(is_right_to_left)

    def turn(self, is_right_to_left: bool) -> None:
        self._is_right_to_left = is_right_to_left
        set_direction(self._document, is_right_to_left)

    def insert(self, cursor: QTextCursor, parts: Iterable[Part]) -> None:
        """Replaces what is selected, as one change."""
        cursor.beginEditBlock()
        cursor.removeSelectedText()
        for part in parts:
            if isinstance(part, str):
                cursor.insertText(self.stand_ins.to_document(part), QTextCharFormat())
            elif not part.is_hidden:
                self._tags[name := f"tag:{len(self._tags)}"] = part
                cursor.insertImage(chip_format(part, name, self._document, self._is_right_to_left))
        cursor.endEditBlock()

    def read(self, raw: str, position: int = 0) -> TaggedText:
        """`raw` is the document's text from a position on."""
        if _CHIP not in raw:
            return TaggedText(self.stand_ins.from_document(raw))
        cursor, (first, *others) = QTextCursor(self._document), raw.split(_CHIP)
        parts: list[Part] = [self.stand_ins.from_document(first)]
        position += qt_length(first)
        for piece in others:
            cursor.setPosition(position + 1)
            look = cursor.charFormat()
            tag = self._tags.get(look.toImageFormat().name()) if look.isImageFormat() else None
            parts += [tag or _CHIP, self.stand_ins.from_document(piece)]
            position += 1 + qt_length(piece)
        return TaggedText.from_parts(parts)


def set_direction(document: QTextDocument, is_right_to_left: bool) -> None:
    """Qt would go by the first letter, which in an Arabic text may be that of a Latin name."""
    option, way = document.defaultTextOption(), Qt.LayoutDirection
    direction = way.RightToLeft if is_right_to_left else way.LeftToRight
    if option.textDirection() != direction:
        option.setTextDirection(direction)
        document.setDefaultTextOption(option)


def space_lines(document: QTextDocument, gap: float) -> None:
    spacing = QTextBlockFormat()
    spacing.setLineHeight(gap, QTextBlockFormat.LineHeightTypes.LineDistanceHeight.value)
    everything = QTextCursor(document)
    everything.select(QTextCursor.SelectionType.Document)
    everything.mergeBlockFormat(spacing)
