"""Has a model server read the rows in view and, once that is asked for, the whole job."""

import time
from collections import deque
from collections.abc import Iterable, Sequence
from enum import Enum, auto
from functools import partial
from pathlib import Path
from statistics import fmean
from typing import Any

from PySide6.QtCore import Signal

from gramlight.process.pause import Pause
from gramlight.state.document import Document
from gramlight.state.findings import CheckedText
from gramlight.state.model_server import ModelServer
from gramlight.state.place import Place, View
from gramlight.state.updates import Topic, Update
from gramlight.workers.protocol import call
from gramlight.workers.sweep import Piece, Sweep
from gramlight.workers.worker import Worker
from gramlight_core.job.job import CLEANING, EDIT, PICK
from gramlight_core.job.work import Output
from gramlight_core.messages import InputError, Message
from gramlight_core.models.chat.failures import Cause
from gramlight_core.models.chat.server import Server
from gramlight_core.qa.catalog import CHECKS, SECOND_READER
from gramlight_core.qa.reader.asking import ask
from gramlight_core.qa.reader.question import READER_PROMPT, Question
from gramlight_core.qa.reader.second_reader import Reply, SecondReader
from gramlight_core.qa.settings import CHECK_SETTINGS, check_settings_of
from gramlight_core.rating.scheme import SCHEME

_SCROLLING_PAUSE_MS = 300
_TYPING_PAUSE_MS = 3_000
_MOST_FAULTS = 3  # timeouts or refusals in a row, before the server is given up
_MOST_PASSED_OVER = 30  # texts that need no question, before the window gets its turn
_ANSWERS_TIMED = 20


class Reading(Enum):
    READ = auto()
    WAITING = auto()
    UNREAD = auto()


class SecondReading(Sweep):
    """One question is under way at a time, in a process that has nothing else to do."""

    switched = Signal()  # `reader` is another
    gave_up = Signal()  # `failure` says why
    finished = Signal()  # with what `read_all` was given
    _backlog: deque[CheckedText]
    _unread: set[CheckedText]

    def __init__(
        self, document: Document, place: Place, model_server: ModelServer, home: Path | None
    ) -> None:
        super().__init__(document.updates, Worker(document.updates))
        self._document, self._place, self._model_server = document, place, model_server
        self.home = home
        self.reader: SecondReader | None = None  # None while nothing may be sent
        self._server: Server | None = None
        self._rows: Sequence[Output] = ()
        self._typing = Pause(self, self._send, _TYPING_PAUSE_MS)
        self._seconds: deque[float] = deque(maxlen=_ANSWERS_TIMED)
        self._forget()
        model_server.changed.connect(self.reconsider)

    def pending(self) -> int:
        return len(self._backlog)

    @property
    def share_done(self) -> float:
        return 1 - len(self._backlog) / max(self._backlog_size, 1)

    @property
    def seconds_left(self) -> float | None:
        return fmean(self._seconds) * len(self._backlog) if self._seconds else None

    def unread_segments(self) -> list[int]:
        """Those that the model was asked about in vain."""
        return sorted({text.output.segment for text in self._unread})

    def state_of(self, output: Output) -> tuple[Reading | None, Message | None]:
        """None where there is nothing to read. An unread text comes with the cause."""
        question = self.reader and self.reader.question(output)
        if not (self.reader and question):
            return None, None
        if self.reader.is_read(question):
            return Reading.READ, None
        cause = self._causes.get(question.key) or self.failure
        return Reading.UNREAD if cause else Reading.WAITING, cause

    def read_rows(self, outputs: Sequence[Output]) -> None:
        """Those that the Review grid shows."""
        self._rows = outputs
        self._go_on_after_scrolling()

    def read_all(self, texts: Iterable[CheckedText]) -> None:
        self._backlog, self._was_asked_for_all = deque(texts), True
        self._backlog_size, self.is_stopped = len(self._backlog), False
        self._ask_again()

    def retry(self) -> None:
        """The unread texts go to the end of the queue, so that they cannot hold up the rest."""
        if not self.is_stopped:
            self._backlog_size = len(self._unread) + (self._backlog_size if self._backlog else 0)
            self._backlog.extend(sorted(self._unread))
        self._ask_again()

    def stop_or_go_on(self) -> None:
        """A stop leaves the rows in view to be read."""
        if self.is_stopped or self.is_halted:
            self.is_stopped = False
            self.retry()
        else:
            self.is_stopped = True
            self._cancel()
            self._send()

    def reconsider(self) -> None:
        """Takes up the server and the prompt as they are now."""
        job, server = self._document.job, self._model_server.usable
        reader = problem = None
        if server and CHECKS[SECOND_READER].is_on(check_settings_of(job)):
            try:
                prompt = READER_PROMPT.text(self.home)
            except InputError as error:
                prompt, problem = READER_PROMPT.default, error.message
            reader = SecondReader(job, server.model, prompt)
        if not (reader and reader.can_read):
            reader = server = problem = None
        if (server, _setup_of(reader)) != (self._server, _setup_of(self.reader)):
            self._forget()
            self.reader, self._server = reader, server
            self._document.updates.notify(self.switched)
            self._document.updates.notify(self.progressed)
        if problem:
            self.halt(problem)
        self._go_on_after_scrolling()

    def follow(self, update: Update) -> None:
        if update.concerns(Topic.JOB, Topic.VIEW):
            self._rows = ()
        if update.concerns(Topic.JOB):
            self._forget()
        if update.concerns(Topic.JOB, CHECK_SETTINGS, SCHEME):
            self.reconsider()
        if self.reader is None:
            return
        if edited := {output.segment for output in update.changes[EDIT]}:
            self._unread = {each for each in self._unread if each.output.segment not in edited}
            self._typing.start()
        if update.concerns(Topic.POSITION, Topic.VIEW, EDIT, PICK, CLEANING):
            self._go_on_after_scrolling()

    def halt(self, failure: Message | None = None) -> None:
        self.is_halted, self.failure = True, failure
        self._document.updates.notify(self.progressed)
        self._document.updates.notify(self.gave_up)

    def _ask_again(self) -> None:
        self._causes.clear()
        if not self.is_stopped:
            self._unread.clear()
        self.is_halted, self.failure, self._faults = False, None, 0
        self.reconsider()
        self._send()

    def _go_on_after_scrolling(self) -> None:
        if self.reader:
            self._go_on(_SCROLLING_PAUSE_MS)

    def _forget(self) -> None:
        self._cancel()
        self._backlog, self._unread = deque(), set()
        self._causes: dict[str, Message] = {}  # by the key of each question that failed
        self._backlog_size = self._faults = 0
        self.is_stopped = self._was_asked_for_all = False
        self._seconds.clear()

    def _cancel(self) -> None:
        """Ending the process closes the connection, so the server stops working on the answer."""
        self._worker.abort()
        super()._cancel()

    def _send(self) -> None:
        super()._send()
        self.progressed.emit()

    def _next_piece(self) -> Piece[Any, Any] | None:
        question = self._next_in_view() or self._next_in_backlog()
        if not (self._server and question):
            return None
        return Piece(call(ask, self._server, question), partial(self._arrived, time.monotonic()))

    def _next_in_view(self) -> Question | None:
        place = self._place
        if place.view in (View.REVIEW, View.COMPARE):
            for output in (place.output, *self._rows):
                is_being_typed = output.segment == place.segment and self._typing.isActive()
                if not is_being_typed and (question := self._open_question(CheckedText(output))):
                    return question
        return None

    def _next_in_backlog(self) -> Question | None:
        if self.is_stopped or not self._backlog:
            return None
        for _ in range(min(len(self._backlog), _MOST_PASSED_OVER)):
            if question := self._open_question(self._backlog[0]):
                return question
            self._backlog.popleft()
        if self._backlog:
            self._go_on()
        elif self._was_asked_for_all:
            self.finished.emit()
        return None

    def _open_question(self, text: CheckedText) -> Question | None:
        """None if it has been asked already. A text whose question failed is noted as unread."""
        question = self.reader and self.reader.question(*text)
        if not (self.reader and question) or self.reader.is_read(question):
            self._unread.discard(text)
        elif question.key in self._causes:
            self._unread.add(text)
        else:
            return question
        return None

    def _arrived(self, asked_at: float, reply: Reply) -> None:
        assert self.reader
        self._seconds.append(time.monotonic() - asked_at)
        self._faults = self._faults + 1 if reply.cause in (Cause.TIMEOUT, Cause.REFUSED) else 0
        if reply.unread is None:
            self._document.keep(self.reader.remember(reply))
        elif reply.cause is Cause.UNREACHABLE or self._faults >= _MOST_FAULTS:
            self.halt(reply.unread)
        else:
            self._causes[reply.question.key] = reply.unread


def _setup_of(reader: SecondReader | None) -> object:
    return reader and (reader.job, reader.prompt)
