"""The window's end of a worker process."""

import atexit
import os
import pickle
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import count
from typing import Any, NamedTuple, Protocol
from weakref import WeakSet

from PySide6.QtCore import QObject, QProcess, QProcessEnvironment, QTimer
from shiboken6 import isValid

from gramlight.process.pause import Pause
from gramlight.workers.protocol import (
    HEADER_BYTES,
    Reply,
    ReplyKind,
    Request,
    Result,
    SentOnce,
    Step,
    Task,
    frame,
)
from gramlight_core.messages import Message

STOPPED = Message("It was stopped.")
DIED = Message("A background process stopped, perhaps for lack of memory.")
CHILD_ARGUMENTS = ["-P", "-m", "gramlight.workers.child"]  # for Python
_TRIES = 3
_NICENESS = 10  # so that the window gets a core before any worker does
_IDLE_NICENESS = 19


_all_workers: "WeakSet[Worker]" = WeakSet()


@atexit.register
def _stop_all() -> None:
    """For a script that ends without closing its window."""
    for worker in filter(isValid, list(_all_workers)):
        worker.stop()


@contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    """A process that starts meanwhile inherits this, so Ctrl+C cannot break into its imports."""
    if sys.platform == "win32":
        yield
    else:
        before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


def ignore(_: object) -> None:
    pass


class TaskRunner(Protocol):
    """On each channel, the newest task wins."""

    def submit(
        self,
        channel: str,
        task: Task[Step, Result],
        *,
        on_failure: Callable[[Message], object],
        on_result: Callable[[Result], object] = ignore,
        on_step: Callable[[Step], object] = ignore,
        repeatable: bool = False,
    ) -> None: ...

    def cancel(self, channel: str) -> None: ...


@dataclass
class _OpenRequest:
    request: Request
    on_result: Callable[[Any], object]
    on_step: Callable[[Any], object]
    on_failure: Callable[[Message], object]
    repeatable: bool
    has_delivered: bool = False
    crashes: int = 0

    @property
    def may_start_over(self) -> bool:
        return self.crashes < _TRIES and (self.repeatable or not self.has_delivered)


class Worker(QObject):
    """A process, as a thread would take the interpreter lock from typing and cannot be stopped.

    Results of a superseded request are never delivered. A process that is stuck on one for longer
    than `patience_ms` is replaced, and so is one that dies. The new process starts the open
    requests over. One that has killed it a few times, or would deliver a step twice, fails.
    """

    def __init__(
        self,
        parent: QObject,
        *,
        patience_ms: int = 20_000,
        threads: int = 1,
        only_when_idle: bool = False,
    ) -> None:
        """`threads` is how many NumPy may multiply matrices on. Idle ones cost time too.

        With `only_when_idle` it gives way to the other workers as well, except on Windows.
        """
        super().__init__(parent)
        self._threads = threads
        self._niceness = _IDLE_NICENESS if only_when_idle else _NICENESS
        self._process: QProcess | None = None
        _all_workers.add(self)
        self._stopped = self._flushing = False
        self._received = bytearray()
        self._numbers = count()
        self._active: dict[str, _OpenRequest] = {}
        self._superseding: set[int] = set()
        self._sent_number: int | None = None
        self._working: int | None = None  # the number of the request that the process is busy with
        self._watchdog = Pause(self, lambda: self._replace_process(STOPPED), patience_ms)
        self._restart_soon = Pause(self, self._start_if_needed)

    @property
    def is_idle(self) -> bool:
        return not self._active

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
        """`repeatable` says that after a crash the task may deliver its steps a second time."""
        if self._stopped:
            return
        request = Request(channel, next(self._numbers), task)
        self._supersede(request)
        self._active[channel] = _OpenRequest(request, on_result, on_step, on_failure, repeatable)
        self._send(request)

    def cancel(self, channel: str) -> None:
        if channel in self._active:
            request = Request(channel, next(self._numbers), None)
            self._supersede(request)
            self._send(request)

    def flush(self) -> None:
        """Sends the requests now, which Qt on Unix would put off until the window is idle."""
        process = self._process
        if sys.platform != "win32" and process and process.state() == QProcess.ProcessState.Running:
            self._flushing = True
            process.waitForBytesWritten(0)
            self._flushing = False

    def read_before_painting(self) -> None:
        """Delivers the replies that are there by then, so that one paint can show them too."""

        def read() -> None:
            if self._process and self._process.state() == QProcess.ProcessState.Running:
                self._process.waitForReadyRead(0)

        QTimer.singleShot(0, self, read)

    def stop(self) -> None:
        self._stopped = True
        self.abort()

    def abort(self) -> None:
        """Ends all its work at once and frees its memory. The next request starts it anew."""
        self._active.clear()
        self._discard_process()

    def _supersede(self, request: Request) -> None:
        if self._active.pop(request.channel, None) and self._process:
            self._superseding.add(request.number)
            self._watchdog.start_unless_running()

    def _send(self, request: Request) -> None:
        if self._process:
            self._write(self._process, request)
        else:
            self._start_if_needed()

    def _start_if_needed(self) -> None:
        if self._active and not self._process:
            process = self._start()
            # A start can fail on the spot.
            if process is self._process:
                for active in list(self._active.values()):
                    self._write(process, active.request)

    def _write(self, process: QProcess, request: Request) -> None:
        task = request.task and request.task.with_arguments(self._to_send)
        process.write(frame(request._replace(task=task)))

    def _to_send(self, argument: object) -> object:
        """Leaves out the value of the `SentOnce` argument that the process has already."""
        if isinstance(argument, SentOnce):
            if argument.number == self._sent_number:
                return SentOnce(None, argument.number)
            self._sent_number = argument.number
        return argument

    def _start(self) -> QProcess:
        process = self._process = QProcess(self)
        environment = QProcessEnvironment.systemEnvironment()
        environment.insert("PYTHONPATH", os.pathsep.join(filter(None, sys.path)))
        # PyTorch's idle threads otherwise spin, and two busy workers slow each other tenfold.
        environment.insert("OMP_WAIT_POLICY", os.environ.get("OMP_WAIT_POLICY", "PASSIVE"))
        environment.insert("OPENBLAS_NUM_THREADS", str(self._threads))
        process.setProcessEnvironment(environment)
        # A program with no console has none to pass on.
        if sys.stderr is None:
            process.setStandardErrorFile(QProcess.nullDevice())
        else:
            process.setProcessChannelMode(QProcess.ProcessChannelMode.ForwardedErrorChannel)
        process.readyReadStandardOutput.connect(self._read)
        process.errorOccurred.connect(self._died)
        process.finished.connect(self._died)
        with _ctrl_c_held_back():
            process.start(sys.executable, CHILD_ARGUMENTS)
        if sys.platform != "win32" and process.processId():
            with suppress(OSError):
                os.setpriority(os.PRIO_PROCESS, process.processId(), self._niceness)
        return process

    def _read(self) -> None:
        if self._flushing:
            # Whoever called `flush` does not expect results in the middle of it.
            QTimer.singleShot(0, self, self._read)
            return
        if self._process:
            self._received += self._process.readAllStandardOutput().data()
        while len(self._received) >= HEADER_BYTES:
            end = HEADER_BYTES + int.from_bytes(self._received[:HEADER_BYTES])
            if len(self._received) < end:
                return
            with memoryview(self._received)[HEADER_BYTES:end] as body:
                reply = pickle.loads(body)
            del self._received[:end]
            self._deliver(reply)

    def _deliver(self, reply: Reply) -> None:
        self._superseding.discard(reply.number)
        if self._superseding:
            self._watchdog.start()
        else:
            self._watchdog.stop()
        if reply.status is ReplyKind.WORKING:
            self._working = reply.number
        elif reply.status in (ReplyKind.DONE, ReplyKind.FAILED):
            self._working = None
        active = self._active.get(reply.channel)
        if active is None or active.request.number != reply.number:
            return
        if reply.status is ReplyKind.STEP:
            active.has_delivered = True
            active.on_step(reply.value)
        elif reply.status in (ReplyKind.DONE, ReplyKind.FAILED):
            del self._active[reply.channel]
            (active.on_result if reply.status is ReplyKind.DONE else active.on_failure)(reply.value)

    def interrupt(self) -> None:
        """Like `abort`, but each open request gets its `on_failure`."""
        self._discard_process()
        self._fail(list(self._active), STOPPED)

    def _died(self) -> None:
        for active in self._active.values():
            # If it was busy with none, any of them may be the cause.
            if self._working in (None, active.request.number):
                active.crashes += 1
        self._replace_process(DIED)

    def _replace_process(self, reason: Message) -> None:
        self._discard_process()
        self._restart_soon.start()
        self._fail([name for name, each in self._active.items() if not each.may_start_over], reason)

    def _fail(self, channels: list[str], reason: Message) -> None:
        # All are taken off first, since a callback may submit a new request.
        for active in [self._active.pop(channel) for channel in channels]:
            active.on_failure(reason)

    def _discard_process(self) -> None:
        process, self._process = self._process, None
        self._watchdog.stop()
        self._superseding.clear()
        self._received.clear()
        self._sent_number = self._working = None
        if process:
            process.blockSignals(True)
            process.kill()
            process.waitForFinished()
            process.deleteLater()


def is_idle(window: QObject) -> bool:
    """Whether all background work under this object is done, and none waits out a pause."""
    is_waiting = any(pause.isActive() for pause in window.findChildren(Pause))
    return not is_waiting and all(worker.is_idle for worker in window.findChildren(Worker))


class Workers(NamedTuple):
    """Those that the features share."""

    quick: Worker  # the short work of a keystroke
    slow: Worker  # corpus scores, a long text's slow scores, and whatever has to train
    neural: Worker
    checks: Worker  # for the texts on screen; scores must not wait while it loads a dictionary
    meaning: Worker
