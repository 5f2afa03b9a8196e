"""The legend of the highlights in the two texts."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from gramlight.compare.highlights import BITS_PER_LEVEL, Highlights
from gramlight.ui.editors.marks import SURPRISAL_LEVELS, Look, look_of, other_reference_look
from gramlight.ui.theme import Colours, Theme
from gramlight.ui.widgets import scaled
from gramlight.ui.wording import say, tooltip, tr
from gramlight_core.messages import Message
from gramlight_core.metrics.evidence import MatchKind

KIND_NAMES = {
    MatchKind.NGRAM: "{n}-gram",
    MatchKind.CHARACTERS: "{n} char",
    MatchKind.CLIPPED: "clipped",
    MatchKind.MISSING: "missing",
    MatchKind.LCS: "LCS",
    MatchKind.POSITION: "same position",
    MatchKind.SHIFT: "shift",
    MatchKind.SUBSTITUTION: "replace",
    MatchKind.EXTRA: "delete",
    MatchKind.EXACT: "exact",
    MatchKind.STEM: "stem",
    MatchKind.SYNONYM: "synonym",
    MatchKind.UNREAD: "not read",
    MatchKind.LINKED: "linked",
}
_GAP = 8
_MARGIN = 5.0
_TOP = 1.0


class Legend(QWidget):
    """Names each kind of highlight, painted in that highlight's own look."""

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._theme = theme
        self._entries: Sequence[tuple[str, Look]] = ()
        self._remark = ""
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setFont(scaled(self.font(), 0.92))
        self.setAccessibleName(tr("Legend"))

    def sizeHint(self) -> QSize:
        return QSize(0, self.fontMetrics().height() + 5)

    def describe(self, highlights: Highlights, remark: str) -> None:
        entries = list(dict(_entries(highlights, self._theme.colours)).items())
        if (entries, remark) != (self._entries, self._remark):
            self._entries, self._remark = entries, remark
            description = ", ".join([*(name for name, _ in entries), remark])
            self.setToolTip(tooltip(description))
            self.setAccessibleDescription(description)
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        metrics, colours = self.fontMetrics(), self._theme.colours
        left, height = _MARGIN, metrics.height() + 1
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for name, look in self._entries:
                box = QRectF(left, _TOP, metrics.horizontalAdvance(name) + 6, height)
                if box.right() > self.width():
                    return
                look.paint(painter, [box])
                painter.setPen(QColor(colours.text))
                painter.drawText(box, Qt.AlignmentFlag.AlignCenter, name)
                left = box.right() + _GAP
            room = QRectF(left + _GAP, _TOP, self.width() - left - _GAP - _MARGIN, height)
            remark = metrics.elidedText(
                self._remark, Qt.TextElideMode.ElideRight, int(room.width())
            )
            painter.setPen(QColor(colours.quiet))
            painter.drawText(room, Qt.AlignmentFlag.AlignRight, remark)


def _entries(highlights: Highlights, colours: Colours) -> Iterator[tuple[str, Look]]:
    for layer in highlights.layers:
        if layer.kind is MatchKind.SURPRISAL:
            for level in range(1, SURPRISAL_LEVELS + 1):
                name = tr("{bits}+ bits").format(bits=(level - 1) * BITS_PER_LEVEL)
                yield name, look_of(layer.kind, level, colours)
        elif layer.kind is MatchKind.SIMILAR:
            names = tr("loosely alike"), tr("alike"), tr("close"), tr("nearly equal")
            yield names[layer.order - 1], look_of(layer.kind, layer.order, colours)
        else:
            name = say(Message(KIND_NAMES[layer.kind], n=layer.order))
            yield name, look_of(layer.kind, layer.order, colours)
    for layer in highlights.elsewhere:
        if layer.kind is not MatchKind.LCS:
            yield tr("in another reference"), other_reference_look(layer.kind, colours)
        elif len(layer):
            yield tr("LCS with another"), other_reference_look(layer.kind, colours)
