"""How each kind of evidence looks. Every kind differs by more than its colour."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import zip_longest
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from gramlight.ui.theme import Colours, mixed
from gramlight_core.arrays import NO_SPANS, Spans
from gramlight_core.metrics.evidence import MatchKind

SURPRISAL_LEVELS = 5
_SOLID = Qt.PenStyle.SolidLine
_DASHED = Qt.PenStyle.DashLine
_DOTTED = Qt.PenStyle.DotLine
_RADIUS = 4.0
_PADDING = 1.5
_BEYOND_ANY_TEXT = 1 << 31


class Look(NamedTuple):
    fill: str | None = None
    ink: str | None = None
    outline: Qt.PenStyle | None = None
    underline: Qt.PenStyle | None = None
    struck: bool = False
    wavy: bool = False
    notched: bool = False
    barred: bool = False  # an upright line through the middle, dotted to be unlike the cursor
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
            below = 2 if self.weight >= 1 else 0.5
            painter.setPen(self._pen(self.underline, 2 * self.weight))
            painter.drawLines([_across(box, round(box.bottom()) + below) for box in boxes])
        if self.struck:
            painter.setPen(self._pen(_SOLID, 1))
            painter.drawLines([_across(box, round(box.center().y()) + 1.5) for box in boxes])
        if self.notched:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(self.ink or "black"))
            for box in boxes:
                foot = QPointF(box.center().x(), box.bottom() + 1)
                painter.drawPolygon([foot + QPointF(*step) for step in ((-4, 0), (4, 0), (0, -6))])
        if self.barred:
            painter.setPen(self._pen(_DOTTED, 2))
            for box in boxes:
                middle = box.center().x()
                painter.drawLine(QLineF(middle, box.top(), middle, box.bottom()))
        if self.wavy:
            painter.setPen(self._pen(_SOLID, 1.3))
            for box in boxes:
                steps = range(max(round(box.width() / 2.5), 2) + 1)
                painter.drawPolyline(
                    [QPointF(box.left() + 2.5 * n, box.bottom() - 2.5 * (n % 2)) for n in steps]
                )

    def _pen(self, style: Qt.PenStyle, width: float) -> QPen:
        return QPen(QColor(self.ink or "black"), width, style, Qt.PenCapStyle.FlatCap)


def _across(box: QRectF, y: float) -> QLineF:
    return QLineF(box.left(), y, box.right(), y)


@dataclass(frozen=True, eq=False)
class Marks:
    """Stretches of one text that look the same."""

    look: Look
    spans: Spans

    @classmethod
    def of(cls, look: Look, spans: Iterable[tuple[int, int] | None]) -> "Marks":
        return cls(look, np.array([*filter(None, spans)], np.int64).reshape(-1, 2))

    def after_edit(self, start: int, old_end: int, new_end: int) -> tuple["Marks", Spans]:
        """The marks, moved with their words, and the spans that the edit touched and dropped."""
        is_before, is_after = self.spans[:, 1] < start, self.spans[:, 0] > old_end
        is_kept = is_before | is_after
        moved = self.spans + (new_end - old_end) * is_after[:, None]
        return Marks(self.look, moved.compress(is_kept, 0)), self.spans.compress(~is_kept, 0)


def differing(old: Sequence[Marks], new: Sequence[Marks]) -> Spans | None:
    """The spans that only one of the two has; None if they do not even have the same looks."""
    if old and new and [each.look for each in old] != [each.look for each in new]:
        return None
    changed = [NO_SPANS]
    for before, after in zip_longest(old, new):
        was, now = (each.spans if each else NO_SPANS for each in (before, after))
        if not np.array_equal(was, now):
            changed.append(_in_only_one(was, now))
    return np.concatenate(changed)


def _in_only_one(first: Spans, second: Spans) -> Spans:
    # A key seldom changes more than a few rows in one place, so those around it go at once.
    shorter = min(len(first), len(second))
    head = _equal_rows(first[:shorter], second[:shorter])
    tail = _equal_rows(first[::-1][: shorter - head], second[::-1][: shorter - head])
    # One number for each span: thousands of tuples would set off the garbage collector.
    ours, theirs = (
        set((spans[head : len(spans) - tail] @ (_BEYOND_ANY_TEXT, 1)).tolist())
        for spans in (first, second)
    )
    return np.column_stack(divmod(np.fromiter(ours ^ theirs, np.int64), _BEYOND_ANY_TEXT))


def _equal_rows(first: Spans, second: Spans) -> int:
    """How many are equal before the first that is not."""
    return int(np.append(first != second, True).argmax()) // 2


def uncovered(marks: Sequence[Marks], start: int, end: int) -> list[Marks]:
    """The marks that show between two offsets. Most short n-grams lie under a longer one."""
    shaded = np.zeros(end - start + 1, np.int64)  # how many shades begin, less end, at each offset
    showing = []
    for each in reversed(marks):
        spans = each.spans.compress((each.spans[:, 1] > start) & (each.spans[:, 0] < end), 0)
        if not len(spans):
            continue
        if each.look.only_shades:
            first, last = (spans.clip(start, end) - start).T
            bare_before = np.append(0, np.cumsum(np.cumsum(shaded) == 0))
            spans = spans[bare_before[last] > bare_before[first]]
            np.add.at(shaded, first, 1)
            np.add.at(shaded, last, -1)
        showing.append(Marks(each.look, spans))
    return showing[::-1]


@cache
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
        MatchKind.MISSING: Look(
            mixed(colours.bad_fill, colours.paper, 0.2).name(),
            mixed(colours.bad, colours.paper, 0.55).name(),
            underline=_DOTTED,
            weight=0.5,
        ),
        MatchKind.CLIPPED: Look(ink=colours.quiet, outline=_DOTTED),
        MatchKind.POSITION: Look(depths[2]),
        MatchKind.SHIFT: Look(depths[1], colours.accent, outline=_SOLID),
        MatchKind.SUBSTITUTION: Look(colours.warm_fill, colours.warm, underline=_DOTTED),
        MatchKind.EXTRA: Look(colours.bad_fill, colours.bad, struck=True),
        MatchKind.UNREAD: Look(ink=colours.quiet, struck=True),
        MatchKind.LINKED: Look(depths[1]),
        MatchKind.EXACT: Look(depths[2]),
        MatchKind.STEM: Look(colours.good_fill, colours.good, underline=_DOTTED),
        MatchKind.SYNONYM: Look(colours.warm_fill, colours.warm, outline=_SOLID),
    }[kind]


def other_reference_look(kind: MatchKind, colours: Colours) -> Look:
    """For a match with a reference that is not the one on screen."""
    if kind is MatchKind.LCS:
        return Look(ink=colours.good, underline=_DASHED)
    return Look(colours.good_fill, mixed(colours.good, colours.paper, 0.4).name(), _DASHED)


def hover_look(colours: Colours) -> Look:
    return Look(ink=colours.warm, outline=_SOLID, weight=2)


def link_look(colours: Colours) -> Look:
    fill, ink = (mixed(colours.paper, colours.link, share).name() for share in (0.2, 0.6))
    return Look(fill, ink, _SOLID)


def disputed_look(colours: Colours) -> Look:
    return Look(ink=colours.warm, underline=_SOLID)


def finding_look(colours: Colours) -> Look:
    return Look(ink=colours.bad, wavy=True)


def inserted_look(colours: Colours) -> Look:
    return Look(colours.good_fill, colours.good, underline=_SOLID)


def deleted_look(colours: Colours) -> Look:
    """For the place of words that are not shown."""
    return Look(ink=colours.bad, notched=True)


def cue_end_look(colours: Colours) -> Look:
    """For the space between two subtitle cues that are one segment."""
    return Look(ink=colours.accent, barred=True)


def severity_look(severity: str, colours: Colours) -> Look:
    match severity.casefold():
        case "minor":
            return Look(colours.warm_fill, colours.warm, underline=_DOTTED)
        case "neutral":
            return Look(ink=colours.quiet, outline=_DASHED)
    return Look(colours.bad_fill, colours.bad, outline=_SOLID)
