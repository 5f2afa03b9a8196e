"""Keeps the job's lexical scores up with its texts, in the background."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from gramlight.process.cores import cores
from gramlight.process.pause import Pause
from gramlight.state.document import Document
from gramlight.state.updates import Topic, Update
from gramlight.workers.protocol import call
from gramlight.workers.sweep import Piece, Sweep
from gramlight.workers.worker import Worker
from gramlight_core.job.job import CONFIRMED, EDIT, PICK
from gramlight_core.messages import Message
from gramlight_core.scoring.lexical_scores import count_chunk

_TYPING_PAUSE_MS = 250
_ANNOUNCE_WITHIN_MS = 50
_MOST_WORKERS = 4
_OUTPUTS_WORTH_HELP = 1_500


class CorpusScorer(Sweep):
    def __init__(self, document: Document, worker: Worker) -> None:
        super().__init__(document.updates, worker)
        self._document = document
        # The lists and totals that show a pending score can wait until the key is painted.
        self._announcement = Pause(self, self.progressed.emit, _ANNOUNCE_WITHIN_MS)
        self._helpers = [Worker(self) for _ in range(min(cores(), _MOST_WORKERS) - 1)]

    def pending(self) -> int:
        return 0 if self._document.job.is_scratch else self._document.table.lexical.pending()

    def halt_or_resume(self) -> None:
        (self.resume if self.is_halted else self.halt)()

    def follow(self, update: Update) -> None:
        if update.concerns(Topic.JOB, Topic.SETTINGS, Topic.MODELS):
            self._cancel()
            self._go_on()
            self._document.updates.notify(self.progressed)
        elif update.concerns(EDIT, PICK, CONFIRMED):
            self._go_on(_TYPING_PAUSE_MS)
            self._announcement.start_unless_running()

    def _workers(self) -> Iterable[Worker]:
        backlog = self.pending() * len(self._document.job.systems)
        return self._worker, *(self._helpers if backlog > _OUTPUTS_WORTH_HELP else ())

    def _next_piece(self) -> Piece[Any, Any] | None:
        scores = self._document.table.lexical
        if self._document.job.is_scratch or not (chunk := scores.next_chunk()):
            return None

        def give_up(reason: Message) -> None:
            scores.give_up(chunk)
            self.halt(reason)

        return Piece(call(count_chunk, chunk), partial(scores.take, chunk), on_failure=give_up)
