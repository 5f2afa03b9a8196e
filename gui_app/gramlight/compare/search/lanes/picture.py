"""Painting the lanes, on screen or as a picture that stands alone."""

import math
from collections.abc import Iterable, Sequence

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter

from gramlight.compare.search.lanes.layout import Layout, Patch, Viewport
from gramlight.compare.search.lanes.typesetting import one_line
from gramlight.ui.pictures import Picture
from gramlight.ui.theme import Colours
from gramlight.ui.wording import say
from gramlight_core.search.lanes import Lanes

_PICTURE_WIDTHS = (70, 85, 100, 120)  # line heights; the first that shows every fork is taken
_MARGIN = 12


def paint_lanes(painter: QPainter, layout: Layout, lit: Iterable[Patch] = ()) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    for box, fill, radius in (*layout.bands, *lit, *layout.patches):
        painter.setBrush(QColor(fill))
        painter.drawRoundedRect(box, radius, radius)
    for box, text, ink, face, runs_left in layout.labels:
        painter.setFont(face.font)
        painter.setPen(QColor(ink))
        baseline = box.center().y() + (face.metrics.ascent() - face.metrics.descent()) / 2
        # Qt takes a line's direction from its first letter, which may be a Latin name.
        mark = "\u200f" if runs_left else "" if text.isascii() else "\u200e"
        painter.drawText(QPointF(box.left(), baseline), mark + text)


def picture_of(searches: Sequence[Lanes], font: QFont, colours: Colours) -> Picture:
    """With the texts and settings, and one search under the other."""
    for lines in _PICTURE_WIDTHS:
        width = lines * QFontMetrics(font).height()
        layouts = [Layout(each, font, colours, Viewport(width)) for each in searches]
        if all(each.lanes.forks.issubset(each.shown) for each in layouts):
            break
    height = math.ceil(sum(each.height + _MARGIN for each in layouts))
    size = QSize(width + 2 * _MARGIN, height + _MARGIN)

    def paint(painter: QPainter) -> None:
        painter.fillRect(QRectF(0, 0, size.width(), size.height()), QColor(colours.paper))
        painter.translate(_MARGIN, _MARGIN)
        for layout in layouts:
            paint_lanes(painter, layout)
            painter.translate(0, layout.height + _MARGIN)

    return Picture(size, one_line(say(searches[0].headline)), paint)
