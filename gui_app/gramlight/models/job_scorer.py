"""Scores the whole job with the chosen models, and keeps those scores up with later edits."""

from collections import deque
from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any

from PySide6.QtCore import Signal

from gramlight.compare.scores.live import LiveScores
from gramlight.models.tasks import score_by_model
from gramlight.process.pause import Pause
from gramlight.state.shared import SharedState
from gramlight.state.updates import Topic, Update
from gramlight.workers.protocol import call
from gramlight.workers.sweep import Piece, Sweep
from gramlight.workers.worker import STOPPED, Worker
from gramlight_core.job.job import EDIT, PICK
from gramlight_core.messages import InputError, Message
from gramlight_core.models.chat.server import Server
from gramlight_core.models.choices import ModelChoices
from gramlight_core.models.neural.geval import GEval, Plan
from gramlight_core.scoring.geval_plan import with_plan
from gramlight_core.scoring.model_scores import Scored

_TYPING_PAUSE_MS = 1_500
_SEGMENTS_LOOKED_AT = 200  # at a time, before the window gets its turn
_MOST_FAILURES_IN_A_ROW = 5
_NO_SERVER = Message("G-Eval needs a server that this job may go to. See “Language model server”.")


class ModelJobScorer(Sweep):
    """A run only scores what is not stored yet, so starting again goes on where it stopped."""

    scored = Signal()
    told = Signal(object)  # Message, on what went wrong
    succeeded = Signal(object)  # Message

    def __init__(self, state: SharedState, live: LiveScores, worker: Worker) -> None:
        """`worker` is that of the live scores, which has the models loaded already."""
        super().__init__(state.updates, worker)
        self._document, self._live, self._job_meanings = state.document, live, state.job_meanings
        self._model_server, self._home = state.model_server, state.autosave.home
        self._server: Server | None = None  # only during a run, so nothing else sends any text
        self._server_worker = Worker(self)  # which is ended with the run, even in mid-question
        self._cancel_soon = Pause(self, self.cancel)
        self._models_before: ModelChoices | None = None  # those that a run of G-Eval replaced
        self._model_server.changed.connect(self._check_server)
        self.share: float | None = None  # how much of a run is done; None without a run
        self._run: Iterator[tuple[str, int, float]] = iter(())
        self._edited: deque[tuple[str, int]] = deque()
        self._failures: dict[int, Message] = {}  # by segment, which may fail with several models
        self._failures_in_a_row = 0

    def pending(self) -> int:
        left = 0 if self.share is None else round((1 - self.share) * len(self._document.job))
        return left + len(self._edited)

    def start(self) -> None:
        chosen = self._document.table.models.chosen
        if self._job_meanings.is_on:
            self._job_meanings.start_again()
        elif not chosen:
            self.told.emit(Message("Choose a model for a score first, with the command “Models”."))
        if chosen and self.share is None:
            is_served = any(each.is_served for each in chosen.values())
            self._start(self._model_server.usable if is_served else None, is_geval_only=False)
            if is_served and not self._server:
                self.told.emit(_NO_SERVER)

    def start_geval(self) -> None:
        """G-Eval through the server, whichever model the job had for it."""
        if not self._model_server.usable:
            self.told.emit(_NO_SERVER)
        elif not self._server:
            self.cancel()
            self._start(self._model_server.usable, is_geval_only=True)

    def _start(self, server: Server | None, is_geval_only: bool) -> None:
        document, before = self._document, self._document.models
        # Finished scores from before there were plans are not made again unasked.
        is_kept = not Plan.of(before) and document.table.models.is_complete(GEval.key)
        if server or (before.model_for(GEval.key) and not is_kept):
            try:
                served_model = server.model if server else ""
                document.set_models(with_plan(before, document.job, self._home, served_model))
            except InputError as error:
                self.told.emit(error.message)
                return
            self._models_before = before
        keys = [
            key
            for key, metric in document.table.models.chosen.items()
            if (server if metric.is_served else not is_geval_only)
        ]
        if keys:
            count, self._server = len(document.job), server
            steps = ((key, segment) for key in keys for segment in range(count))
            self._run = ((*step, done / (len(keys) * count)) for done, step in enumerate(steps))
            self.share, self._failures, self._failures_in_a_row = 0.0, {}, 0
            self.is_halted = False
            self._go_on()
            self.progressed.emit()

    def cancel(self) -> None:
        before = self._models_before
        self._stop()
        if before and not self._document.table.models.has_scores(GEval.key):
            self._document.set_models(before)  # a run that gave nothing hides no earlier scores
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
        return {
            key for key, each in models.chosen.items() if key in models.scales and each.can_go_on
        }

    def _check_server(self) -> None:
        if self._server and self._server != self._model_server.usable:
            self._cancel()
            self.halt()
            self._cancel_soon.start()  # as the document cannot change during an update

    def _workers(self) -> Iterable[Worker]:
        return [self._server_worker if self._server else self._worker]

    def _stop(self) -> None:
        self._cancel()
        self._edited.clear()
        self._cancel_soon.stop()
        self._models_before = None
        self.share, self._run, self._server = None, iter(()), None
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
                task = call(
                    score_by_model, key, table.settings, self._live.resources, inputs, self._server
                )
                return Piece(
                    task,
                    partial(self._arrived, key, segment),
                    on_failure=partial(self._failed, segment),
                )
        self._go_on()
        self.progressed.emit()
        return None

    def _arrived(self, key: str, segment: int, scored: Scored) -> None:
        (batch, failure), stored = scored, self._document.table.stored
        is_first = batch.setup not in stored.counts
        self._failures_in_a_row = 0
        stored.add(batch)
        if is_first:
            self._document.announce_scores()
        self.scored.emit()
        if failure:
            self._failures.setdefault(segment, failure)
            if self._document.table.models.is_hopeless(key):
                self._give_up(failure)

    def _failed(self, segment: int, reason: Message) -> None:
        """One text may be too long for a model. If all fail, the model itself is at fault."""
        self._failures.setdefault(segment, reason)
        self._failures_in_a_row += 1
        if reason is STOPPED or self._failures_in_a_row >= _MOST_FAILURES_IN_A_ROW:
            self._give_up(reason)

    def _give_up(self, reason: Message) -> None:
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
            self.succeeded.emit(Message(template, names=names))
        elif was_run:
            self.told.emit(Message("No segment has the texts that this score needs."))
