"""Runs tasks on the whole job in a process that has a copy of it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, QTimer

from gramlight.state.document import Document
from gramlight.workers.job_task import JobLost, call, on_job, take_rows
from gramlight.workers.protocol import Task, once
from gramlight.workers.worker import DIED, Worker
from gramlight_core.messages import InputError, Message
from gramlight_core.store.encoder import Backlog, JobEncoder
from gramlight_core.store.schema import take_batch

_ROWS = "rows"
_VALUES_AT_ONCE = 500
_TRIES = 3


@dataclass
class _Call:
    task: Task
    arguments: tuple[object, ...]
    on_result: Callable[[Any], None]
    on_failure: Callable[[Message], None]
    losses: int = 0


class JobWorker(QObject):
    """The copy is sent in small batches when first needed, and after that only what changed.

    A task gets the job's `ScoreTable` as its first argument, and must not change it.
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
        self._soon = QTimer(self, singleShot=True)
        self._soon.timeout.connect(self._send)

    @property
    def is_idle(self) -> bool:
        return not self._waiting and self._worker.is_idle

    def submit(
        self,
        channel: str,
        task: Task,
        *arguments: object,
        on_result: Callable[[Any], None],
        on_failure: Callable[[Message], None],
    ) -> None:
        """As for a `Worker`: on each channel the newest call wins."""
        if self._encoder is not self._document.encoder:
            self._encoder, self._backlog = self._document.encoder, None
        self._worker.cancel(channel)
        self._waiting[channel] = _Call(task, arguments, on_result, on_failure)
        self._soon.start()

    def ask(
        self,
        function: Callable[..., object],
        *arguments: object,
        on_result: Callable[[Any], None],
        on_failure: Callable[[Message], None],
    ) -> None:
        """Calls a plain function: on the spot for a small job, or else in the worker.

        A call that is running is left to finish, or steady editing would never get an answer.
        """
        name = function.__name__

        def answered(callback: Callable[[Any], None], answer: object) -> None:
            again = self._asked.pop(name, None)
            callback(answer)
            if again:
                again()

        if name in self._asked:
            callbacks = {"on_result": on_result, "on_failure": on_failure}
            self._asked[name] = partial(self.ask, function, *arguments, **callbacks)
        elif self._document.is_large:
            self._asked[name] = None
            self.submit(
                name,
                call,
                function,
                *arguments,
                on_result=partial(answered, on_result),
                on_failure=partial(answered, on_failure),
            )
        else:
            try:
                result = function(self._document.table, *arguments)
            except InputError as error:
                on_failure(error.message)
            else:
                on_result(result)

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
                _ROWS, once, take_rows, number, batch, on_result=self._sent, on_failure=self._fail
            )
        while self._waiting and not (self._backlog and self._backlog.rows):
            channel, own = self._waiting.popitem()
            self._worker.submit(
                channel,
                on_job,
                self._batches,
                own.task,
                *own.arguments,
                on_result=partial(self._arrived, channel, own),
                on_failure=own.on_failure,
            )

    def _sent(self, _: None) -> None:
        self._is_sending = False
        self._send()

    def _fail(self, reason: Message) -> None:
        waiting, self._waiting, self._backlog, self._is_sending = self._waiting, {}, None, False
        for each in waiting.values():
            each.on_failure(reason)

    def _arrived(self, channel: str, own: _Call, result: object) -> None:
        if not isinstance(result, JobLost):
            own.on_result(result)
            return
        own.losses, self._backlog = own.losses + 1, None
        if own.losses < _TRIES:
            self._waiting.setdefault(channel, own)
            self._soon.start()
        else:
            own.on_failure(DIED)
