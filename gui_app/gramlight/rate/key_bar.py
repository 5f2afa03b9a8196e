"""The keys that work just now, each also a button."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QGridLayout, QSizePolicy, QWidget

from gramlight.ui.theme import Theme
from gramlight.ui.wording import no_mnemonic, tooltip

_COLUMNS = 4


class KeyAction(NamedTuple):
    key: str
    label: str
    run: Callable[[], object]


class _KeyButton(QAbstractButton):
    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._theme = theme
        self.choice: KeyAction | None = None
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.clicked.connect(lambda: self.choice and self.choice.run())

    def offer(self, choice: KeyAction | None) -> None:
        self.choice = choice
        self.setEnabled(choice is not None)
        self.setText(no_mnemonic(choice.label) if choice else "")
        self.setToolTip(tooltip(f"{choice.label} ({choice.key})") if choice else "")
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(40, self.fontMetrics().height() + 10)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.choice:
            return
        colours, metrics, area = self._theme.colours, self.fontMetrics(), QRectF(self.rect())
        width = max(metrics.horizontalAdvance(self.choice.key) + 10, area.height() - 6)
        cap, words = QRectF(3.5, 3.5, width, area.height() - 7), area.adjusted(width + 10, 0, 0, 0)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.underMouse():
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(colours.tint))
                painter.drawRoundedRect(area, 6, 6)
            painter.setPen(QColor(colours.line))
            painter.setBrush(QColor(colours.paper))
            painter.drawRoundedRect(cap, 4, 4)
            painter.setPen(QColor(colours.accent))
            painter.drawText(cap, Qt.AlignmentFlag.AlignCenter, self.choice.key)
            painter.setPen(QColor(colours.text))
            label = metrics.elidedText(
                self.choice.label, Qt.TextElideMode.ElideRight, int(words.width())
            )
            painter.drawText(words, Qt.AlignmentFlag.AlignVCenter, label)


class KeyBar(QWidget):
    """The bar keeps its height, so that the texts above it do not jump."""

    def __init__(self, theme: Theme, least_rows: int = 3) -> None:
        super().__init__()
        self._theme, self.least_rows = theme, least_rows
        self._choices: list[KeyAction] = []
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(0)
        self._buttons: list[_KeyButton] = []

    def offer(self, choices: Sequence[KeyAction], unseen: Iterable[KeyAction] = ()) -> None:
        """`unseen` keys have their buttons elsewhere."""
        self._choices = [*choices, *unseen]
        shown = max(len(choices), _COLUMNS * self.least_rows)
        while len(self._buttons) < shown:
            self._grid.addWidget(
                button := _KeyButton(self._theme), *divmod(len(self._buttons), _COLUMNS)
            )
            self._buttons.append(button)
        for place, button in enumerate(self._buttons):
            button.offer(choices[place] if place < len(choices) else None)
            button.setVisible(place < shown)

    def press(self, key: str) -> bool:
        choice = next((each for each in self._choices if each.key == key), None)
        if choice:
            choice.run()
        return choice is not None
