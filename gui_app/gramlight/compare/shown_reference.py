"""Which of several references stands in the left editor."""

from PySide6.QtCore import QObject

from gramlight.compare.highlight_modes import HighlightChoice
from gramlight.compare.scores.pair_scorer import PairScorer
from gramlight.state.document import Document
from gramlight.state.updates import Topic, Update
from gramlight_core.job.job import EDIT


class ShownReference(QObject):
    """Switches to the reference that a score took as the best, as only that one has evidence.

    It does not switch while the user types, nor once they have chosen a reference themselves.
    """

    def __init__(self, document: Document, scorer: PairScorer, highlight: HighlightChoice) -> None:
        super().__init__(document.updates)
        self._document, self._scorer, self._highlight = document, scorer, highlight
        self.column = next(iter(document.job.references), None)
        self._is_pinned = self._may_switch = False
        scorer.changed.connect(self._switch)

    def choose(self, column: int) -> None:
        if column != self.column:
            self._document.updates.leaving.emit()
            self.column = column
            self._document.updates.publish(Update({Topic.REFERENCE}))

    def pin(self) -> None:
        self._is_pinned = True

    def switch_to_best(self) -> None:
        """Now, or as soon as the scores are there."""
        self._may_switch = True
        self._switch()

    def best(self) -> int | None:
        """The best reference's index, if there are several and the shown score took one."""
        scores = [self._scorer.scores.get(key) for key in self._highlight.shown.keys]
        last = next(filter(None, reversed(scores)), None)
        return last.evidence.reference if last and self._document.job.references[1:] else None

    def follow(self, update: Update) -> None:
        references, before = self._document.job.references, self.column
        if update.concerns(Topic.JOB):
            self.column, self._is_pinned = next(iter(references), None), False
        if update.concerns(Topic.POSITION, Topic.PREVIEW):
            self._may_switch = True
        if update.concerns(EDIT):
            self._may_switch = False
            undone = (each.column for each in update.changes[EDIT] if update.is_undo)
            self.column = next((each for each in undone if each in references), self.column)
        self.column = self._wanted()
        if self.column != before:
            update.topics.add(Topic.REFERENCE)

    def _switch(self) -> None:
        if (column := self._wanted()) is not None:
            self.choose(column)

    def _wanted(self) -> int | None:
        if self._is_pinned or not self._may_switch:
            return self.column
        if not self._scorer.has_evidence(self._highlight.shown.keys):
            return self.column
        self._may_switch, best = False, self.best()
        return self.column if best is None else self._document.job.references[best]
