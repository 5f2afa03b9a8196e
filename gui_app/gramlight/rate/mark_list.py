"""The list of an output's ratings, marks and suggestions."""

import math
from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor, QFont
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from gramlight.rate.mark_display import described
from gramlight.rate.session import RatingSession
from gramlight.state.document import Document
from gramlight.ui.theme import Theme
from gramlight.ui.widgets import scaled, wrapping_list
from gramlight.ui.wording import say, tr
from gramlight_core.rating.ratings import ErrorSpan, Rating, ratings_of
from gramlight_core.rating.scheme import RatingScheme
from gramlight_core.rating.suggestions import SuggestedError


def rating_summary(rating: Rating, scheme: RatingScheme) -> str:
    """The rater's name, and the outcome of their rating."""
    rubric = scheme.rubric
    if rubric.only_compares:
        outcome = tr("preferred") if scheme.is_picked(rating) else tr("not preferred")
    elif rating.answers:
        answers = ((each, each.answer_in(rating)) for each in rubric.criteria)
        outcome = " · ".join(f"{c.name}: {say(c.in_words(a))}" for c, a in answers if a is not None)
    elif not rating.is_complete:
        outcome = tr("no score yet")
    elif rubric.needs_no_answer and not rating.errors:
        outcome = tr("no errors")
    elif math.isnan(scheme.score(rating)):
        outcome = tr("errors: {count}").format(count=len(rating.errors))
    else:
        what = tr("penalty {score:g}") if scheme.lower_is_better else tr("score {score:g}")
        outcome = what.format(score=scheme.score(rating))
    kind = tr("ruling") if rating.ruling else tr("carried") if rating.carried else ""
    return f"{rating.rater} ({kind}): {outcome}" if kind else f"{rating.rater}: {outcome}"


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
        job, session, own_rating = self._document.job, self._session, self._session.rating
        self.clear()
        self._entries.clear()
        ratings = ratings_of(job, session.output, session.scheme.method)
        for rating in sorted(ratings, key=lambda each: (each is not own_rating, not each.ruling)):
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
