"""A reviewer's decisions about many rows, each as one step of Undo."""

import time
from collections.abc import Iterable
from functools import partial

import numpy as np
from PySide6.QtCore import QObject, Signal

from gramlight.state.place import Subset, View
from gramlight.state.shared import SharedState
from gramlight.state.slices import Slices
from gramlight.state.updates import Topic
from gramlight.ui.wording import say, tr
from gramlight_core.job.job import CLEANING, CONFIRMED, EDIT, PICK, SKIPPED, UNLOCKED
from gramlight_core.job.work import Output
from gramlight_core.qa import bulk
from gramlight_core.qa.bulk import Decision
from gramlight_core.rating.ratings import RATINGS

_DECIDED_BY = Topic.JOB, CLEANING, EDIT, PICK, CONFIRMED, UNLOCKED, SKIPPED, RATINGS


class BulkActions(QObject):
    remark = Signal(str)
    passed_over = Signal(str, object)  # what was done and what not, and a Subset of the latter

    def __init__(self, state: SharedState) -> None:
        super().__init__(state.updates)
        self._document, self._place, self._selection = state.document, state.place, state.selection
        self._slices = Slices(self)
        state.updates.watch(self._cancel, *_DECIDED_BY)

    def confirm(self) -> None:
        self.confirm_outputs(self._selected())

    def confirm_outputs(self, outputs: Iterable[Output]) -> None:
        rater = self._place.own_ratings if self._place.view is View.REVIEW else None
        job = self._document.job
        change = partial(bulk.confirm_rows, job, rater, time.time())
        self._run(
            outputs,
            Decision(change, partial(bulk.obstacle_to_confirming, job)),
            tr("Confirmed: {count:,}."),
        )

    def reject(self) -> None:
        self._run(self._selected(), Decision(bulk.reject_rows), tr("Rejected: {count:,}."))

    def reopen(self) -> None:
        self._run(self._selected(), Decision(bulk.reopen_rows), tr("Reopened: {count:,}."))

    def revert(self) -> None:
        decision = Decision(partial(bulk.revert_rows, self._document.job))
        self._run(self._selected(), decision, tr("Reverted: {count:,}."))

    def toggle_flags(self) -> None:
        is_on = not bulk.are_all_flagged(self._document.job, self._selection.segments)
        words = tr("Flagged: {count:,}.") if is_on else tr("Flags removed: {count:,}.")
        self._run(self._selected(), Decision(partial(bulk.flag_rows, is_on)), words)

    def _selected(self) -> Iterable[Output]:
        """The texts that the rows show."""
        column_of = self._place.listed_column
        return (Output(n, column_of(n)) for n in sorted(self._selection.segments))

    def _run(self, outputs: Iterable[Output], decision: Decision, words: str) -> None:
        self._document.updates.leaving.emit()
        self.remark.emit(tr("Working…"))
        steps = bulk.decide(self._document.job, outputs, decision)
        self._slices.run(steps, partial(self._apply, words))

    def _apply(self, words: str, outcome: bulk.Outcome) -> None:
        self._document.do(outcome.changes)
        self._selection.clear()
        done = words.format(count=outcome.changed)
        self.remark.emit(done)
        if passed := outcome.passed_over:
            counts = ", ".join(f"{len(rows):,} {say(why.value)}" for why, rows in passed.items())
            told = tr("{done} Passed over: {counts}.").format(done=done, counts=counts)
            segments = np.concatenate(list(passed.values()))
            self.passed_over.emit(told, Subset(tr("Passed over"), segments))

    def _cancel(self) -> None:
        """What was decided about the old rows must not be applied to the changed ones."""
        if self._slices.is_running:
            self._slices.cancel()
            self.remark.emit(tr("Stopped, as a text changed"))
