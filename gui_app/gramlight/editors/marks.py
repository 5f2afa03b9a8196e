"""How each kind of evidence looks. Every kind differs by more than its colour."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from gramlight.theme import Colours, mixed
from gramlight_core.arrays import Spans
from gramlight_core.metrics.evidence import MatchKind

SURPRISAL_LEVELS = 5
_SOLID, _DASHED, _DOTTED = Qt.PenStyle.SolidLine, Qt.PenStyle.DashLine, Qt.PenStyle.DotLine
_RADIUS = 4.0
_PADDING = 1.5


@dataclass(frozen=True)
class Look:
    fill: str | None = None
    ink: str | None = None
    outline: Qt.PenStyle | None = None
    underline: Qt.PenStyle | None = None
    struck: bool = False
    weight: float = 1.0

    @property
    def only_shades(self) -> bool:
        return self == Look(self.fill)

    def paint(self, painter: QPainter, boxes: Sequence[QRectF]) -> None:
        if self.fill or self.outline:
            painter.setBrush(QColor(self.fill) if self.fill else Qt.BrushStyle.NoBrush)
            painter.setPen(self._pen(self.outline or Qt.PenStyle.NoPen, self.weight))
            for box in boxes:
                painter.drawRoundedRect(box.adjusted(-_PADDING, 0, _PADDING, 0), _RADIUS, _RADIUS)
        if self.underline:
            painter.setPen(self._pen(self.underline, 2))
            painter.drawLines([_across(box, round(box.bottom()) + 2) for box in boxes])
        if self.struck:
            painter.setPen(self._pen(_SOLID, 1))
            painter.drawLines([_across(box, round(box.center().y()) + 1.5) for box in boxes])

    def _pen(self, style: Qt.PenStyle, width: float) -> QPen:
        return QPen(QColor(self.ink or "black"), width, style, Qt.PenCapStyle.FlatCap)


def _across(box: QRectF, y: float) -> QLineF:
    return QLineF(box.left(), y, box.right(), y)


@dataclass(frozen=True, eq=False)
class Marks:
    """Stretches of one text that look the same."""

    look: Look
    spans: Spans


def uncovered(marks: Sequence[Marks], start: int, end: int) -> list[Marks]:
    """Those that show between two offsets. Most short n-grams lie under a longer one's shade."""
    shaded = np.zeros(end - start + 1, np.int64)  # how many shades begin, less end, at each offset
    showing = []
    for each in reversed(marks):
        spans = each.spans[(each.spans[:, 1] > start) & (each.spans[:, 0] < end)]
        if each.look.only_shades:
            first, last = (spans.clip(start, end) - start).T
            bare_before = np.append(0, np.cumsum(np.cumsum(shaded) == 0))
            spans = spans[bare_before[last] > bare_before[first]]
            np.add.at(shaded, first, 1)
            np.add.at(shaded, last, -1)
        showing.append(Marks(each.look, spans))
    return showing[::-1]


def look_of(kind: MatchKind, level: int, colours: Colours) -> Look:
    """`level` is an n-gram's order, or how surprising a word is."""
    depths = colours.depths
    match kind:
        case MatchKind.NGRAM | MatchKind.SIMILAR:
            return Look(depths[min(level, len(depths)) - 1])
        case MatchKind.CHARACTERS:
            return Look(mixed(depths[0], depths[-1], (level - 1) / 5).name())
        case MatchKind.SURPRISAL:
            return Look(mixed(colours.paper, colours.hot_fill, level / SURPRISAL_LEVELS).name())
    return {
        MatchKind.LCS: Look(ink=colours.accent, underline=_SOLID),
        MatchKind.MISSING: Look(colours.bad_fill, colours.bad, outline=_DASHED),
        MatchKind.CLIPPED: Look(ink=colours.quiet, outline=_DOTTED),
        MatchKind.POSITION: Look(depths[2]),
        MatchKind.SHIFT: Look(depths[1], colours.accent, outline=_SOLID),
        MatchKind.SUBSTITUTION: Look(colours.warm_fill, colours.warm, underline=_DOTTED),
        MatchKind.EXTRA: Look(colours.bad_fill, colours.bad, struck=True),
        MatchKind.UNREAD: Look(ink=colours.quiet, struck=True),
        MatchKind.EXACT: Look(depths[2]),
        MatchKind.STEM: Look(colours.good_fill, colours.good, underline=_DOTTED),
        MatchKind.SYNONYM: Look(colours.warm_fill, colours.warm, outline=_SOLID),
    }[kind]


def hover_look(colours: Colours) -> Look:
    return Look(ink=colours.warm, outline=_SOLID, weight=2)


def disputed_look(colours: Colours) -> Look:
    return Look(ink=colours.warm, underline=_SOLID)
