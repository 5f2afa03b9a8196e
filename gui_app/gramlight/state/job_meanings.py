"""The meaning model over the whole job, once it is asked for. Its score is stored on the way."""

import sys
from collections.abc import Iterable
from functools import partial
from typing import Any

import numpy as np
from PySide6.QtCore import Signal

from gramlight.process.cores import cores
from gramlight.state.document import Document
from gramlight.state.meanings import Meanings
from gramlight.state.tasks import Texts
from gramlight.state.updates import Topic, Update
from gramlight.workers.sweep import Piece, Sweep
from gramlight.workers.worker import Worker
from gramlight_core.arrays import Flags
from gramlight_core.job.job import CLEANING, EDIT, PICK
from gramlight_core.job.work import Output
from gramlight_core.meaning.location import MOST_COPIES
from gramlight_core.models.neural.meaning_overlap import MeaningOverlap, counts_of
from gramlight_core.scoring.model_scores import ModelInput, ScoreBatch

_OUTPUTS_AT_ONCE = 16
_OUTPUTS_WORTH_HELP = 200
_TYPING_PAUSE_MS = 1_000
_SPARE_CORES = 1 if sys.platform == "win32" else 0  # where helpers do not give way to typing


class JobMeanings(Sweep):
    """A backlog goes to helpers on the idle cores, and leaves the model's worker free for keys."""

    scored = Signal()
    stopped = Signal()
    _pending: Flags

    def __init__(self, document: Document, meanings: Meanings, worker: Worker) -> None:
        super().__init__(document.updates, worker)
        self._document, self._meanings = document, meanings
        count = max(min(cores() - _SPARE_CORES, MOST_COPIES), 1)
        self._helpers = [Worker(self, only_when_idle=True) for _ in range(count)]
        self._under_way: dict[int, bool] = {}  # by segment, whether it is unedited since
        self._forget()
        meanings.switched.connect(self._cancel)
        meanings.switched.connect(self._start_over)

    @property
    def is_on(self) -> bool:
        return self._meanings.is_on

    @property
    def is_running(self) -> bool:
        """Whether it is reading the whole job, and not just an edit."""
        return self._is_running and self.is_on

    def pending(self) -> int:
        return int(np.count_nonzero(self._pending)) if self.is_on else 0

    def start(self) -> None:
        """Starts only once for a job, so that the user's Stop holds."""
        if not self._started:
            self.start_again()

    def start_again(self) -> None:
        self._cancel()
        self._started = self._is_running = self._pending[:] = True
        self._go_on()

    def stop(self) -> None:
        self._pending[:] = False
        self._cancel()
        self._finish()
        self.stopped.emit()

    def follow(self, update: Update) -> None:
        edited = [*update.changes[PICK], *(each.segment for each in update.changes[EDIT])]
        if update.concerns(Topic.JOB):
            self._forget()
            self._document.updates.notify(self.progressed)
        elif update.concerns(CLEANING):
            self._start_over()
        elif edited and (self._started or MeaningOverlap.key in self._document.table.models.scales):
            # The run pauses, so that the word links keep up with typing.
            if not self._has_backlog:
                self._cancel()
            self._under_way |= dict.fromkeys(self._under_way.keys() & edited, False)
            self._pending[edited] = True
            self._go_on(_TYPING_PAUSE_MS)

    def _start_over(self) -> None:
        if self._started:
            self.start_again()

    def _forget(self) -> None:
        self._cancel()
        self._started, self._pending = False, np.zeros(len(self._document.job), bool)
        self._has_scored = self._is_running = False

    def _cancel(self) -> None:
        super()._cancel()
        for helper in self._helpers:
            helper.abort()
        self._under_way.clear()

    @property
    def _has_backlog(self) -> bool:
        return self.pending() * len(self._document.job.systems) > _OUTPUTS_WORTH_HELP

    def _workers(self) -> Iterable[Worker]:
        if not self._has_backlog:
            return [self._worker]
        return [] if self._pause.isActive() else self._helpers

    def _release(self, helper: Worker) -> None:
        """It keeps its model through a pause for typing."""
        if not self._has_backlog:
            helper.abort()

    def _next_segments(self) -> list[int]:
        """Those in view come first."""
        count = _OUTPUTS_AT_ONCE // len(self._document.job.systems) + 1
        first = np.flatnonzero(self._pending)[: count + len(self._under_way)].tolist()
        in_view = (n for n in self._meanings.segments_in_view if self._pending[n])
        return [n for n in dict.fromkeys([*in_view, *first]) if n not in self._under_way][:count]

    def _next_piece(self) -> Piece[Any, Any] | None:
        job, table = self._document.job, self._document.table
        if not self.pending():
            self._cancel()
            self._finish()
            return None
        if not (segments := self._next_segments()):
            return None
        self._under_way |= dict.fromkeys(segments, True)
        wanted: list[Texts] = []
        unscored: dict[Texts, ModelInput] = {}
        for n in segments:
            source = job.source_text(n)
            missing = {
                (n, source, m.candidate): m for m in table.models.missing(MeaningOverlap.key, n)
            }
            wanted += [
                *((n, source, job.text(Output(n, system))) for system in job.systems),
                *missing,
            ]
            unscored |= missing
        done = partial(self._done, segments, unscored)
        unread = [each for each in dict.fromkeys(wanted) if not self._meanings.knows(each)]
        self.progressed.emit()
        if self._has_backlog:  # even with nothing to read, so that each helper goes on
            task = self._meanings.batch_reading(unread)
        elif unread:
            task = self._meanings.reading(unread, with_links=False)
        else:
            done()
            self._go_on()
            return None
        return Piece(task, lambda _: done(), self._meanings.take, self._meanings.fail)

    def _done(self, segments: list[int], unscored: dict[Texts, ModelInput]) -> None:
        for segment in segments:
            self._pending[segment] = not self._under_way.pop(segment)
        table = self._document.table
        if unscored:
            metric = table.models.metrics[MeaningOverlap.key]
            counts = {
                given.digest(): counts_of(self._meanings.of(*texts))
                for texts, given in unscored.items()
            }
            table.stored.add(ScoreBatch(metric.setup, metric.fields(corpus=True), counts))
            self._has_scored = True
            self.scored.emit()

    def _finish(self) -> None:
        self._is_running = False
        if self._has_scored:
            self._has_scored = False
            self._document.announce_scores()
        self.progressed.emit()
