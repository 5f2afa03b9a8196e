from PySide6.QtCore import QEvent, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QEnterEvent, QFont, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from gramlight.process.pause import Pause
from gramlight.ui.theme import Theme
from gramlight.ui.widgets import scaled
from gramlight.ui.wording import say, tr
from gramlight_core.metrics.base import Metric
from gramlight_core.metrics.working import format_score

_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_PENDING = "…"
_PENDING_DELAY_MS = 150


class ScoreButton(QAbstractButton):
    """A score and its change: as a card if it is a leading score, or else on one line."""

    hovered = Signal(str)  # the score's key, or "" on leaving

    def __init__(self, metric: Metric, theme: Theme, leading: bool) -> None:
        super().__init__()
        self._metric, self._theme, self._leading = metric, theme, leading
        self._name = say(metric.name)
        # Not the button's text, as each change of that lays the panel out anew and repaints.
        self._current: tuple[str, float | None] = "", None
        self._painted: tuple[str, float | None] = _PENDING, None
        self._pending_delay = Pause(self, self._paint_current, _PENDING_DELAY_MS)
        self.setObjectName(f"score_{metric.key}")
        self.setCheckable(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self._large = scaled(self.font(), 1.9, QFont.Weight.DemiBold)

    def show_score(self, value: float | None, change: float | None) -> None:
        self._show(format_score(value, self._metric.digits), change)

    def show_pending(self) -> None:
        self._show(_PENDING, None)

    def _show(self, text: str, change: float | None) -> None:
        change = change if change and round(change, self._metric.digits) else None
        if (text, change) != self._current:
            self._current = text, change
            spoken = {_PENDING: tr("pending"), format_score(None): tr("undefined")}.get(text, text)
            self.setAccessibleName(f"{self._name} {spoken}")
            since = tr("{change} since the text was loaded").format(
                change=_signed(change, self._metric.digits)
            )
            self.setAccessibleDescription(since if change else "")
            # The old figure stays unless the new one is late, or each key would make it flicker.
            if text == _PENDING:
                self._pending_delay.start()
            else:
                self._paint_current()

    def _paint_current(self) -> None:
        self._pending_delay.stop()
        if self._painted != self._current:
            self._painted = self._current
            self.update()

    def sizeHint(self) -> QSize:
        line = self.fontMetrics().height()
        return QSize(
            7 * line, line + (QFontMetrics(self._large).height() + 10 if self._leading else 3)
        )

    def enterEvent(self, event: QEnterEvent) -> None:
        self.hovered.emit(self._metric.key)
        self.update()

    def leaveEvent(self, event: QEvent) -> None:
        self.hovered.emit("")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = self._theme.colours
        box = QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5)
        marked, lit = self.isChecked() or self.hasFocus(), self.isChecked() or self.underMouse()
        value, change = self._painted
        closer = ((change or 0) < 0) == self._metric.lower_is_better
        change_colour = colours.good if closer else colours.bad
        value_colour = colours.quiet if value == _PENDING else colours.text
        with QPainter(self) as painter:

            def write(area: QRectF, side: Qt.AlignmentFlag, text: str, colour: str) -> None:
                painter.setPen(QColor(colour))
                painter.drawText(area, side, text)

            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self._leading or marked or lit:
                painter.setPen(QColor(colours.accent if marked else colours.line))
                painter.setBrush(QColor(colours.tint if lit else colours.paper))
                painter.drawRoundedRect(box, 7, 7)
            inner = box.adjusted(10, 0, -10, 0)
            line = self.fontMetrics().height()
            if self._leading:
                top = QRectF(inner.left(), 6, inner.width(), line)
                write(top, _LEFT, self._name, colours.quiet)
                write(top, _RIGHT, _signed(change, self._metric.digits), change_colour)
                painter.setFont(self._large)
                write(inner.adjusted(0, line + 3, 0, -2), _LEFT, value, value_colour)
            else:
                write(inner, _LEFT, self._name, colours.quiet)
                write(inner, _RIGHT, _signed(change, self._metric.digits), change_colour)
                write(inner.adjusted(0, 0, -3.8 * line, 0), _RIGHT, value, value_colour)


def _signed(change: float | None, digits: int) -> str:
    return f"{'+' if change > 0 else '−'}{format_score(abs(change), digits)}" if change else ""
