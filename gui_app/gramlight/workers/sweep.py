"""Work on the whole job, sent to a worker a piece at a time so that typing comes in between."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic

from PySide6.QtCore import QObject, Signal

from gramlight.process.pause import Pause
from gramlight.workers.protocol import Result, Step, Task
from gramlight.workers.worker import Worker, ignore
from gramlight_core.messages import Message


@dataclass(frozen=True)
class Piece(Generic[Step, Result]):
    task: Task[Step, Result]
    on_result: Callable[[Result], object]
    on_step: Callable[[Step], object] = ignore
    on_failure: Callable[[Message], object] | None = None  # None halts the sweep


class Sweep(QObject):
    """A subclass says what is pending and what the next piece is."""

    progressed = Signal()

    def __init__(self, parent: QObject, worker: Worker) -> None:
        super().__init__(parent)
        self._worker, self._channel = worker, f"sweep {id(self)}"
        self._busy: set[Worker] = set()
        self._pause = Pause(self, self._send)
        self.is_halted = False
        self.failure: Message | None = None  # why it halted, if not at the user's wish

    def pending(self) -> int:
        """How many segments are still to do."""
        raise NotImplementedError

    def halt(self, failure: Message | None = None) -> None:
        """Sends no more pieces until `resume`. Those under way still count."""
        self.is_halted, self.failure = True, failure
        self.progressed.emit()

    def resume(self) -> None:
        self.is_halted, self.failure = False, None
        self._send()
        self.progressed.emit()

    def _next_piece(self) -> Piece[Any, Any] | None:
        raise NotImplementedError

    def _workers(self) -> Iterable[Worker]:
        """Those that may take a piece now. Any but the first is ended when it has none."""
        return [self._worker]

    def _go_on(self, pause_ms: int = 0) -> None:
        self._pause.start(pause_ms)

    def _cancel(self) -> None:
        """Drops the pieces under way, and any halt."""
        self._worker.cancel(self._channel)
        for helper in self._busy - {self._worker}:
            helper.abort()
        self._pause.stop()
        self._busy, self.is_halted, self.failure = set(), False, None

    def _send(self) -> None:
        for worker in self._workers():
            if not self.is_halted and worker not in self._busy and (piece := self._next_piece()):
                self._busy.add(worker)
                worker.submit(
                    self._channel,
                    piece.task,
                    on_step=piece.on_step,
                    on_result=partial(self._take, worker, piece.on_result),
                    on_failure=partial(self._take, worker, piece.on_failure or self.halt),
                    repeatable=True,
                )

    def _take(self, worker: Worker, handle: Callable[[Any], object], outcome: object) -> None:
        self._busy.discard(worker)
        handle(outcome)
        # The segment being typed in can wait for a pause; a backlog cannot.
        if not self._pause.isActive() or self.pending() > 1:
            self._send()
        if worker is not self._worker and worker not in self._busy:
            self._release(worker)
        self.progressed.emit()

    def _release(self, helper: Worker) -> None:
        """It has no piece to go on with."""
        helper.abort()
