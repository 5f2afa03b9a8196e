"""How each kind of evidence looks. Every kind differs by more than its colour."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt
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

    def paint(self, painter: QPainter, box: QRectF) -> None:
        if self.fill or self.outline:
            painter.setBrush(QColor(self.fill) if self.fill else Qt.BrushStyle.NoBrush)
            painter.setPen(self._pen(self.outline or Qt.PenStyle.NoPen, self.weight))
            painter.drawRoundedRect(box.adjusted(-_PADDING, 0, _PADDING, 0), _RADIUS, _RADIUS)
        if self.underline:
            self._rule(painter, box, round(box.bottom()) + 2, self._pen(self.underline, 2))
        if self.struck:
            self._rule(painter, box, round(box.center().y()) + 1.5, self._pen(_SOLID, 1))

    def _pen(self, style: Qt.PenStyle, width: float) -> QPen:
        return QPen(QColor(self.ink or "black"), width, style, Qt.PenCapStyle.FlatCap)

    @staticmethod
    def _rule(painter: QPainter, box: QRectF, y: float, pen: QPen) -> None:
        painter.setPen(pen)
        painter.drawLine(QPointF(box.left(), y), QPointF(box.right(), y))


@dataclass(frozen=True, eq=False)
class Marks:
    """Stretches of one text that look the same."""

    look: Look
    spans: Spans


def look_of(kind: MatchKind, level: int, colours: Colours) -> Look:
    """`level` is an n-gram's order, or how surprising a word is."""
    depths = colours.depths
    match kind:
        case MatchKind.NGRAM:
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
        MatchKind.EXACT: Look(depths[2]),
        MatchKind.STEM: Look(colours.good_fill, colours.good, underline=_DOTTED),
        MatchKind.SYNONYM: Look(colours.warm_fill, colours.warm, outline=_SOLID),
    }[kind]


def hover_look(colours: Colours) -> Look:
    return Look(ink=colours.warm, outline=_SOLID, weight=2)
