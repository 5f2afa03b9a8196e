"""Scores the whole job with the chosen models, and keeps those scores up with later edits."""

from collections import deque
from collections.abc import Iterator
from functools import partial
from typing import Any

from PySide6.QtCore import Signal

from gramlight.compare.scores.live import LiveScores
from gramlight.models.tasks import score_by_model
from gramlight.state.document import Document
from gramlight.state.job_meanings import JobMeanings
from gramlight.state.updates import Topic, Update
from gramlight.workers.protocol import call
from gramlight.workers.sweep import Piece, Sweep
from gramlight.workers.worker import STOPPED, Worker
from gramlight_core.job.job import EDIT, PICK
from gramlight_core.messages import Message
from gramlight_core.scoring.model_scores import ScoreBatch

_TYPING_PAUSE_MS = 1_500
_SEGMENTS_LOOKED_AT = 200  # at a time, before the window gets its turn
_MOST_FAILURES_IN_A_ROW = 5


class ModelJobScorer(Sweep):
    """A run only scores what is not stored yet, so starting again goes on where it stopped."""

    scored = Signal()
    told = Signal(object)  # Message

    def __init__(
        self, document: Document, live: LiveScores, job_meanings: JobMeanings, worker: Worker
    ) -> None:
        """`worker` is that of the live scores, which has the models loaded already."""
        super().__init__(document.updates, worker)
        self._document, self._live, self._job_meanings = document, live, job_meanings
        self.share: float | None = None  # how much of a run is done; None without a run
        self._run: Iterator[tuple[str, int, float]] = iter(())
        self._edited: deque[tuple[str, int]] = deque()
        self._failures: dict[int, Message] = {}  # by segment, which may fail with several models
        self._failures_in_a_row = 0

    def pending(self) -> int:
        left = 0 if self.share is None else round((1 - self.share) * len(self._document.job))
        return left + len(self._edited)

    def start(self) -> None:
        keys, count = list(self._document.table.models.chosen), len(self._document.job)
        if self._job_meanings.is_on:
            self._job_meanings.start_again()
        elif not keys:
            self.told.emit(Message("Choose a model for a score first, with the command “Models”."))
        if keys and self.share is None:
            steps = ((key, segment) for key in keys for segment in range(count))
            self._run = ((*step, done / (len(keys) * count)) for done, step in enumerate(steps))
            self.share, self._failures, self._failures_in_a_row = 0.0, {}, 0
            self.is_halted = False
            self._go_on()
            self.progressed.emit()

    def cancel(self) -> None:
        self._stop()
        self._document.announce_scores()

    def follow(self, update: Update) -> None:
        if update.concerns(Topic.JOB, Topic.MODELS):
            self._stop()
            self._failures_in_a_row = 0
        elif update.concerns(EDIT, PICK) and (keys := self._stored_keys()):
            edited = {*update.changes[PICK], *(each.segment for each in update.changes[EDIT])}
            self._edited += sorted({(key, n) for key in keys for n in edited} - set(self._edited))
            self._go_on(_TYPING_PAUSE_MS if self.share is None else 0)

    def _stored_keys(self) -> set[str]:
        models = self._document.table.models
        return models.scales.keys() & models.chosen.keys()

    def _stop(self) -> None:
        self._cancel()
        self._edited.clear()
        self.share, self._run = None, iter(())
        self._document.updates.notify(self.progressed)

    def _next_piece(self) -> Piece[Any, Any] | None:
        table = self._document.table
        for _ in range(_SEGMENTS_LOOKED_AT):
            if self._edited:
                key, segment = self._edited.popleft()
            elif step := next(self._run, None):
                key, segment, self.share = step
            else:
                self._finish()
                return None
            if inputs := table.models.missing(key, segment):
                task = call(score_by_model, key, table.settings, self._live.resources, inputs)
                return Piece(task, self._arrived, on_failure=partial(self._failed, segment))
        self._go_on()
        self.progressed.emit()
        return None

    def _arrived(self, batch: ScoreBatch) -> None:
        stored = self._document.table.stored
        is_first = batch.setup not in stored.counts
        self._failures_in_a_row = 0
        stored.add(batch)
        if is_first:
            self._document.announce_scores()
        self.scored.emit()

    def _failed(self, segment: int, reason: Message) -> None:
        """One text may be too long for a model. If all fail, the model itself is at fault."""
        self._failures.setdefault(segment, reason)
        self._failures_in_a_row += 1
        if reason is STOPPED or self._failures_in_a_row >= _MOST_FAILURES_IN_A_ROW:
            if self.share is not None:
                self.told.emit(Message("Scoring the job stopped. {why}", why=reason))
            self.cancel()
            if reason is not STOPPED:
                self.halt(reason)

    def _finish(self) -> None:
        was_run = self.share is not None
        self.cancel()
        if was_run and self._failures:
            template = "Segments that could not be scored: {count:,}, first {first:,}. {why}"
            first, why = min(self._failures.items())
            self.told.emit(Message(template, count=len(self._failures), first=first + 1, why=why))
        elif was_run and (scales := self._document.table.models.scales):
            names = ", ".join(str(each.name) for each in scales.values())
            template = "The job is scored by {names}: see the segment list and Results."
            self.told.emit(Message(template, names=names))
        elif was_run:
            self.told.emit(Message("No segment has the texts that this score needs."))
