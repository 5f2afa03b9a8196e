"""Measuring, folding and wrapping text, so that each piece fits the room that it is given."""

import unicodedata
from functools import cache
from typing import NamedTuple

from PySide6.QtGui import QFont, QFontMetricsF, QTextLayout, QTextOption

from gramlight.ui.widgets import scaled
from gramlight_core.arrays import Span
from gramlight_core.search.words import whole_word_spans
from gramlight_core.text.surrogates import encodable

ELLIPSIS = "…"
_LONGEST_SHOWN = 300  # characters at each end of a phrase; no screen has room for more


def one_line(text: str) -> str:
    """Line breaks and control characters become spaces, and offsets stay the same."""
    if text.isprintable():
        return text
    breaks = ("Cc", "Zl", "Zp")
    return "".join(" " if unicodedata.category(c) in breaks else c for c in encodable(text))


def _around_ellipsis(text: str, head: Span, tail: Span) -> str:
    return one_line(f"{text[slice(*head)]} {ELLIPSIS} {text[slice(*tail)]}").strip()


class Folded(NamedTuple):
    """A phrase as it is shown: its beginning and, if the middle is left out, its end."""

    label: str
    width: float
    head: Span
    tail: Span


class Typeface:
    def __init__(self, font: QFont, weight: QFont.Weight = QFont.Weight.Normal) -> None:
        self.font = scaled(font, 1, weight)
        self.metrics = QFontMetricsF(self.font)
        self.width = cache(self.metrics.horizontalAdvance)

    def phrase_width(self, text: str, span: Span) -> float:
        return self.width(one_line(text[span[0] : min(span[1], span[0] + _LONGEST_SHOWN)]))

    def fold(self, text: str, span: Span, room: float) -> Folded:
        """Keeps as many words from both ends as fit."""
        start, end = span
        if end - start <= _LONGEST_SHOWN and (width := self.phrase_width(text, span)) <= room:
            return Folded(one_line(text[start:end]), width, span, (end, end))
        late = max(end - _LONGEST_SHOWN, start)
        ends = [start + e for _, e in whole_word_spans(text[start:end][:_LONGEST_SHOWN])[:-1]]
        starts = [late + s for s, _ in whole_word_spans(text[late:end])[:-1]]
        best = Folded(ELLIPSIS, self.width(ELLIPSIS), (start, start), (end, end))
        while ends or starts:
            head, tail = best.head[1], best.tail[0]
            takes_head = bool(ends) and (not starts or head - start <= end - tail)
            head, tail = (ends.pop(0), tail) if takes_head else (head, starts.pop())
            label = _around_ellipsis(text, (start, head), (tail, end))
            if head < tail and (width := self.metrics.horizontalAdvance(label)) <= room:
                best = Folded(label, width, (start, head), (tail, end))
            else:
                (ends if takes_head else starts).clear()
        # A lone mark beside the ellipsis would only be noise.
        head_span, tail_span = (
            each if any(map(str.isalnum, text[slice(*each)])) else (edge, edge)
            for each, edge in ((best.head, start), (best.tail, end))
        )
        label = _around_ellipsis(text, head_span, tail_span)
        return Folded(label, self.width(label), head_span, tail_span)

    def fold_or_cut(self, text: str, span: Span, room: float) -> Folded:
        """Where not even the first word fits, its first letters stand for the phrase."""
        folded = self.fold(text, span, room)
        if folded.head[1] > span[0]:
            return folded
        end = min(span[1], span[0] + _LONGEST_SHOWN)
        for stop in range(end - 1, span[0], -1):
            label = one_line(text[span[0] : stop]) + ELLIPSIS
            if (width := self.metrics.horizontalAdvance(label)) <= room:
                return Folded(label, width, (span[0], stop), (span[1], span[1]))
        return folded

    def offset_at(self, text: str, folded: Folded, distance: float) -> int | None:
        """The offset of the word at a distance from where the label begins, if there is one."""
        for (start, end), is_tail in ((folded.head, False), (folded.tail, True)):
            shown = one_line(text[start:end])
            left = folded.width - self.width(shown) if is_tail else 0
            for first, last in whole_word_spans(shown)[:-1]:
                if left + self.width(shown[:first]) <= distance <= left + self.width(shown[:last]):
                    return start + first
        return None

    def wrap(self, text: str, room: float) -> list[str]:
        text = one_line(text)
        layout, option = QTextLayout(text, self.font), QTextOption()
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        layout.setTextOption(option)
        units, lines = text.encode("utf-16-le"), []
        layout.beginLayout()
        while (line := layout.createLine()).isValid():
            # A line that is shaped alone can come out a little wider.
            line.setLineWidth(room - self.metrics.averageCharWidth())
            start = 2 * line.textStart()
            lines.append(units[start : start + 2 * line.textLength()].decode("utf-16-le").strip())
        layout.endLayout()
        return lines
