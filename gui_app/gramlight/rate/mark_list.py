from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor, QFont
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from gramlight.rate.mark_display import described, rating_summary
from gramlight.rate.session import RatingSession
from gramlight.state.document import Document
from gramlight.ui.theme import Theme
from gramlight.ui.widgets import scaled, wrapping_list
from gramlight.ui.wording import say, tr
from gramlight_core.rating.ratings import ErrorSpan, ratings_of
from gramlight_core.rating.suggestions import SuggestedError


class MarkList(QListWidget):
    """Everyone's marks on the output, and what is suggested."""

    chosen = Signal(object)  # an ErrorSpan, a SuggestedError, or None for a heading

    def __init__(self, document: Document, session: RatingSession, theme: Theme) -> None:
        super().__init__()
        wrapping_list(self, "marksList", tr("Marks"))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._document, self._session, self._theme = document, session, theme
        self._entries: list[ErrorSpan | SuggestedError | None] = []
        self.clicked.connect(lambda index: self.chosen.emit(self._entries[index.row()]))

    def fill(
        self, suggestions: Sequence[SuggestedError], current: ErrorSpan | SuggestedError | None
    ) -> None:
        job, session, own = self._document.job, self._session, self._session.rating
        self.clear()
        self._entries.clear()
        ratings = ratings_of(job, session.output, session.scheme.method)
        for rating in sorted(ratings, key=lambda each: (each is not own, not each.ruling)):
            self._add(rating_summary(rating, session.scheme), None)
            for mark in rating.errors:
                self._add(described(mark, job, session.output), mark)
        if not ratings:
            self._add(tr("Not rated yet"), None)
        if suggestions:
            self._add(tr("Suggested"), None)
        for suggestion in suggestions:
            self._add(say(suggestion.message), suggestion).setForeground(
                QColor(self._theme.colours.quiet)
            )
        if current:
            self.setCurrentRow(next((n for n, e in enumerate(self._entries) if e is current), -1))

    def _add(self, text: str, entry: ErrorSpan | SuggestedError | None) -> QListWidgetItem:
        item = QListWidgetItem(text, self)
        self._entries.append(entry)
        if entry is None:
            item.setFont(scaled(self.font(), 1, QFont.Weight.DemiBold))
            item.setFlags(Qt.ItemFlag.ItemIsEnabled)
        return item
