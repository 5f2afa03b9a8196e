"""Runs tasks on the whole job in a process that has a copy of it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, Never

from PySide6.QtCore import QObject

from gramlight.process.pause import Pause
from gramlight.state.document import Document
from gramlight.workers.job_task import JobLost, TheTable, on_job, take_rows
from gramlight.workers.protocol import Result, Step, Task, call, steps
from gramlight.workers.worker import DIED, Worker, ignore
from gramlight_core.messages import InputError, Message
from gramlight_core.scoring.table import ScoreTable
from gramlight_core.store.live_rows import Backlog, JobEncoder
from gramlight_core.store.schema import take_batch

_ROWS = "rows"
_VALUES_AT_ONCE = 500
_TRIES = 3


@dataclass
class _Call:
    task: Task[Any, Any]
    on_result: Callable[[Any], object]
    on_step: Callable[[Any], object]
    on_failure: Callable[[Message], object]
    repeatable: bool
    losses: int = 0


class JobWorker(QObject):
    """The copy is sent in small batches when first needed, and after that only what changed.

    Among a task's arguments, the job's `ScoreTable` is swapped for the copy's, which the task must
    not change.
    """

    def __init__(self, document: Document, parent: QObject | None = None) -> None:
        super().__init__(parent or document.updates)
        self._document, self._worker = document, Worker(self, patience_ms=1_000)
        self._encoder: JobEncoder | None = None
        self._backlog: Backlog | None = None
        self._batches, self._is_sending = 0, False
        self._waiting: dict[str, _Call] = {}
        self._asked: dict[str, Callable[[], None] | None] = {}  # what to ask once each is answered
        self.needs_files = False  # the contents of the imported files
        self._soon = Pause(self, self._send)

    @property
    def is_idle(self) -> bool:
        return not self._waiting and self._worker.is_idle

    def submit(
        self,
        channel: str,
        task: Task[Step, Result],
        *,
        on_failure: Callable[[Message], object],
        on_result: Callable[[Result], object] = ignore,
        on_step: Callable[[Step], object] = ignore,
        repeatable: bool = False,
    ) -> None:
        """As for a `Worker`. But on a small job, a task with no steps is run on the spot."""
        self.cancel(channel)
        if task.has_steps or self._document.is_large:
            if self._encoder is not self._document.encoder:
                self._encoder, self._backlog = self._document.encoder, None
            task = task.with_arguments(lambda a: TheTable if isinstance(a, ScoreTable) else a)
            self._waiting[channel] = _Call(task, on_result, on_step, on_failure, repeatable)
            self._soon.start()
            return
        try:
            result = task.function(*task.arguments, **task.keywords)
        except InputError as error:
            on_failure(error.message)
        else:
            on_result(result)

    def ask(
        self,
        task: Task[Never, Result],
        *,
        on_result: Callable[[Result], object],
        on_failure: Callable[[Message], object],
    ) -> None:
        """Lets a running call of the function finish, or steady editing would get no answer."""
        name = task.function.__name__

        def answered(callback: Callable[[Any], object], answer: object) -> None:
            again = self._asked.pop(name, None)
            callback(answer)
            if again:
                again()

        if name in self._asked:
            self._asked[name] = partial(self.ask, task, on_result=on_result, on_failure=on_failure)
        else:
            self._asked[name] = None
            on_result, on_failure = partial(answered, on_result), partial(answered, on_failure)
            self.submit(name, task, on_result=on_result, on_failure=on_failure)

    def cancel(self, channel: str) -> None:
        self._waiting.pop(channel, None)
        self._worker.cancel(channel)

    def abort(self) -> None:
        """Ends all its work and frees the copy."""
        self._worker.abort()
        self._encoder = self._backlog = None
        self._waiting, self._asked, self._is_sending = {}, {}, False

    def _send(self) -> None:
        if self._is_sending or not self._waiting or not self._encoder:
            return
        if not self._encoder.encode({}, _VALUES_AT_ONCE):
            self._soon.start()
            return
        if self._backlog is None:
            self._backlog, self._batches = self._encoder.backlog(from_the_start=True), 0
        if batch := take_batch(self._backlog.rows):
            batch |= {key: b"" for key in batch if key[0] == "contents" and not self.needs_files}
            self._is_sending, number, self._batches = True, self._batches, self._batches + 1
            self._worker.submit(
                _ROWS, call(take_rows, number, batch), on_result=self._sent, on_failure=self._fail
            )
        while self._waiting and not (self._backlog and self._backlog.rows):
            channel, waiting = self._waiting.popitem()
            self._worker.submit(
                channel,
                steps(on_job, self._batches, waiting.task),
                on_result=partial(self._arrived, channel, waiting),
                on_step=waiting.on_step,
                on_failure=waiting.on_failure,
                repeatable=waiting.repeatable,
            )

    def _sent(self, _: None) -> None:
        self._is_sending = False
        self._send()

    def _fail(self, reason: Message) -> None:
        waiting, self._waiting, self._backlog, self._is_sending = self._waiting, {}, None, False
        for each in waiting.values():
            each.on_failure(reason)

    def _arrived(self, channel: str, asked: _Call, result: object) -> None:
        if not isinstance(result, JobLost):
            asked.on_result(result)
            return
        asked.losses, self._backlog = asked.losses + 1, None
        if asked.losses < _TRIES:
            self._waiting.setdefault(channel, asked)
            self._soon.start()
        else:
            asked.on_failure(DIED)
