"""One text of the grid, laid out for painting, with the words that an edit deleted."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import (
    QAbstractTextDocumentLayout,
    QColor,
    QFont,
    QPainter,
    QPalette,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextOption,
)

from gramlight.ui.editors.document_text import (
    Positions,
    TaggedDocument,
    chip_extras,
    qt_length,
    space_lines,
)
from gramlight.ui.editors.lines import VisibleLines
from gramlight.ui.editors.marks import Marks
from gramlight.ui.theme import Colours
from gramlight_core.arrays import NOWHERE, Span
from gramlight_core.text.changes import Replacement, replacements
from gramlight_core.text.languages.direction import reads_right_to_left
from gramlight_core.text.tags.tagged import TaggedText

MARGIN = 7
LINE_GAP = 3
_HAIR_SPACE = "\u200a"  # parts deleted words from their replacement, and lets the line wrap
_SPACES = re.compile(r"[\s\ufdd0\ufdd1]+")


class CellText(NamedTuple):
    text: TaggedText
    is_right_to_left: bool | None
    before_edit: str | None = None
    changes: tuple[Replacement, ...] = ()  # to that, where the file says what they were


class StruckMarks(Marks):
    """Marks on the words that an edit deleted. Their spans lie in the text before the edit."""


class Cell:
    def __init__(self, shown: CellText, width: int, font: QFont, colours: Colours) -> None:
        text, direction, before, known = shown
        self.plain, self._document = text.plain, QTextDocument()
        document = self._document
        document.setUndoRedoEnabled(False)
        document.setDefaultFont(font)
        document.setDocumentMargin(MARGIN)
        option = QTextOption()
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        document.setDefaultTextOption(option)
        space_lines(document, LINE_GAP)
        runs_left = reads_right_to_left(text.plain) if direction is None else direction
        TaggedDocument(document, text.plain, runs_left).insert(QTextCursor(document), text.parts)
        extras = chip_extras(text)
        self._positions = Positions(text.plain, extras)
        self.changes = list(known) or ([] if before is None else replacements(before, text.plain))
        self._before = before or ""
        if deleted := [
            (new[0], before[slice(*old)]) for old, new in self.changes if before and old[0] < old[1]
        ]:
            extras += self._strike(deleted, colours)
            self._positions = Positions(text.plain, extras)
        document.setTextWidth(width)
        self.height = round(document.size().height())

    def paint(
        self, painter: QPainter, origin: QPoint, area: QRect, marks: Sequence[Marks], ink: str
    ) -> None:
        """`area` is what needs painting, in the painter's coordinates."""
        area = area.translated(-origin)
        painter.save()
        painter.translate(origin)
        if marks:
            lines = VisibleLines(self._document.begin(), QPointF(), area)
            struck = [each for each in marks if isinstance(each, StruckMarks)]
            lines.paint(painter, [each for each in marks if each not in struck], self._positions)
            for each in struck:
                shown = Marks.of(each.look, self._struck_within(*each.spans[0].tolist()))
                each.look.paint(painter, [*lines.boxes(shown.spans)])
        context = QAbstractTextDocumentLayout.PaintContext()
        palette = QPalette()
        palette.setColor(QPalette.ColorRole.Text, QColor(ink))
        context.palette, context.clip = palette, QRectF(area)
        self._document.documentLayout().draw(painter, context)
        painter.restore()

    def offset_at(self, point: QPoint) -> int:
        position = self._document.documentLayout().hitTest(point, Qt.HitTestAccuracy.FuzzyHit)
        return self._positions.from_qt(max(position, 0))

    def character_at(self, point: QPoint) -> int:
        """The offset of the character under the point, or NOWHERE if there is none."""
        position = self._document.documentLayout().hitTest(point, Qt.HitTestAccuracy.ExactHit)
        return NOWHERE if position < 0 else self._positions.from_qt(position)

    def _struck_within(self, start: int, end: int) -> Iterator[Span]:
        """Qt's positions of the deleted words that lay between these offsets before the edit."""
        for (first, last), (offset, _) in self.changes:
            if max(first, start) < min(last, end):
                words = self._before[first:last]
                at = self._positions.after(offset) - qt_length(_as_struck(words) + _HAIR_SPACE)
                before, through = words[: max(start - first, 0)], words[: end - first]
                yield at + qt_length(_as_struck(before)), at + qt_length(_as_struck(through))

    def _strike(self, deleted: list[tuple[int, str]], colours: Colours) -> list[tuple[int, int]]:
        look, cursor, extras = QTextCharFormat(), QTextCursor(self._document), []
        look.setFontStrikeOut(True)
        look.setForeground(QColor(colours.bad))
        for offset, words in reversed(deleted):
            shown = _as_struck(words) + _HAIR_SPACE
            cursor.setPosition(self._positions.after(offset))
            cursor.insertText(shown, look)
            extras.append((offset, qt_length(shown)))
        return extras


def _as_struck(words: str) -> str:
    return "·" if words.isspace() else _SPACES.sub(" ", words)
