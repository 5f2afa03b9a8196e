from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor, QFont
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from gramlight.rating.showing import described
from gramlight.state.desk import Desk
from gramlight.state.workspace import Workspace
from gramlight.theme import Theme
from gramlight.widgets import scaled, wrapping_list
from gramlight.wording import say, tr
from gramlight_core.annotation.offers import Offer
from gramlight_core.annotation.ratings import Mark, Method, Rating, ratings_of
from gramlight_core.annotation.scheme import Study


def verdict(rating: Rating, study: Study) -> str:
    """Who said it, and what it comes to."""
    if rating.method is Method.BETTER:
        outcome = tr("preferred") if rating.score else tr("not preferred")
    elif not rating.is_complete:
        outcome = tr("no score yet")
    elif rating.method is Method.MQM and not rating.errors:
        outcome = tr("no errors")
    else:
        what = tr("penalty {score:g}") if study.lower_is_better else tr("score {score:g}")
        outcome = what.format(score=study.score(rating))
    kind = tr("ruling") if rating.ruling else tr("carried") if rating.carried else ""
    return f"{rating.rater} ({kind}): {outcome}" if kind else f"{rating.rater}: {outcome}"


class Ledger(QListWidget):
    """Everyone's marks on the output, and what is suggested."""

    chosen = Signal(object)  # a Mark or an Offer

    def __init__(self, workspace: Workspace, desk: Desk, theme: Theme) -> None:
        super().__init__()
        wrapping_list(self, "marksList", tr("Marks"))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._workspace, self._desk, self._theme = workspace, desk, theme
        self._entries: list[Mark | Offer | None] = []
        self.clicked.connect(lambda index: self.chosen.emit(self._entries[index.row()]))

    def fill(self, offers: Sequence[Offer], current: Mark | Offer | None) -> None:
        job, desk, own = self._workspace.job, self._desk, self._desk.rating
        self.clear()
        self._entries.clear()
        ratings = ratings_of(job, desk.output, desk.study.method)
        for rating in sorted(ratings, key=lambda each: (each is not own, not each.ruling)):
            self._add(verdict(rating, desk.study), None)
            for mark in rating.errors:
                self._add(described(mark, job, desk.output), mark)
        if not ratings:
            self._add(tr("Not rated yet"), None)
        if offers:
            self._add(tr("Suggested"), None)
        for offer in offers:
            self._add(say(offer.message), offer).setForeground(QColor(self._theme.colours.quiet))
        if current:
            self.setCurrentRow(next((n for n, e in enumerate(self._entries) if e is current), -1))

    def _add(self, text: str, entry: Mark | Offer | None) -> QListWidgetItem:
        item = QListWidgetItem(text, self)
        self._entries.append(entry)
        if entry is None:
            item.setFont(scaled(self.font(), 1, QFont.Weight.DemiBold))
            item.setFlags(Qt.ItemFlag.ItemIsEnabled)
        return item
