"""All outputs of a segment side by side, for picking the better one."""

from collections.abc import Sequence
from functools import partial
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor, QResizeEvent, QTextCursor
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QTextEdit, QWidget

from gramlight.rate.answer_form import answer_button
from gramlight.ui.editors.document_text import Positions
from gramlight.ui.editors.formatted_text import FormattedText
from gramlight.ui.widgets import column
from gramlight.ui.wording import no_mnemonic, tooltip, tr
from gramlight_core.arrays import Span
from gramlight_core.text.changes import replacements
from gramlight_core.text.labels import shortened

_NARROWEST_LINES = 10


class Option(NamedTuple):
    title: str
    text: str
    is_picked: bool


class _Card(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.button, self.text = answer_button(), FormattedText(tr("Translation"), 1.08)
        self.text.setMinimumHeight(2 * self.fontMetrics().height())
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setLayout(column(self.button, (self.text, 1), spacing=4))

    def shade(self, spans: Sequence[Span], colour: str) -> None:
        """The spans are in the text as it is shown, which for Markdown is not as it is written."""
        positions, selections = Positions(self.text.toPlainText()), []
        for start, end in spans:
            cursor, selection = QTextCursor(self.text.document()), QTextEdit.ExtraSelection()
            cursor.setPosition(positions.after(start))
            cursor.setPosition(positions.after(end), QTextCursor.MoveMode.KeepAnchor)
            selection.cursor = cursor
            selection.format.setBackground(QColor(colour))
            selections.append(selection)
        self.text.setExtraSelections(selections)


class SideBySide(QWidget):
    """Each output has the same room and scrolls by itself, so a long one hides no other."""

    toggled = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.cards: list[_Card] = []
        self._count, self._grid = 0, QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName(tr("Translations"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def offer(self, options: Sequence[Option], is_markdown: bool) -> None:
        while len(self.cards) < len(options):
            self.cards.append(card := _Card())
            card.button.clicked.connect(partial(self._toggle, len(self.cards) - 1))
        if self._count != len(options):
            self._count = len(options)
            self._arrange()
        for card, option in zip(self.cards, options, strict=False):
            title = no_mnemonic(shortened(option.title, 40))
            card.button.setText(f"{title} ★" if option.is_picked else title)
            card.button.setToolTip(tooltip(option.title))
            card.button.setChecked(option.is_picked)
            card.text.setAccessibleName(option.title)
            card.text.show_text(option.text, is_markdown)

    def shade_differences(self, colour: str | None) -> None:
        """Of two outputs, shades the words that only one has. None takes the shades away."""
        pair = self.cards[:2]
        texts = (card.text.toPlainText() for card in pair)
        changes = replacements(*texts) if colour and self._count == 2 else []
        for side, card in enumerate(pair):
            card.shade([each[side] for each in changes], colour or "")

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _toggle(self, place: int) -> None:
        self.toggled.emit(place)

    def _arrange(self) -> None:
        """In one row, unless the columns would be too narrow to read."""
        fitting = max(self.width() // (_NARROWEST_LINES * self.fontMetrics().height()), 2)
        across = ceil(self._count / ceil(self._count / fitting)) if self._count else 1
        for place, card in enumerate(self.cards):
            self._grid.addWidget(card, *divmod(place, across))
            card.setVisible(place < self._count)
