"""The one thread that reads and writes job files.

A thread will do here, as SQLite and the disk work without the interpreter lock.
"""

from collections import deque
from collections.abc import Callable
from concurrent import futures
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, QTimer

from gramlight.process.tuning import uncollected
from gramlight_core.messages import InputError

_POLL_MS = 10


class _Step(NamedTuple):
    future: "futures.Future[Any]"
    done: Callable[[Any], None]
    failed: Callable[[InputError], None]
    is_long: bool


class FileThread(QObject):
    """Steps run in order, and so do their callbacks, on the window's thread."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._executor = futures.ThreadPoolExecutor(1, "job files")
        self._steps: deque[_Step] = deque()
        self._poll = QTimer(self, interval=_POLL_MS)
        self._poll.timeout.connect(self._deliver)

    @property
    def is_idle(self) -> bool:
        return not self._steps

    @property
    def has_long_step(self) -> bool:
        return any(step.is_long for step in self._steps)

    def start(
        self,
        work: Callable[[], Any],
        done: Callable[[Any], None],
        failed: Callable[[InputError], None],
        is_long: bool,
    ) -> None:
        self._steps.append(_Step(self._executor.submit(uncollected, work), done, failed, is_long))
        self._poll.start()

    def wait_if_quick(self, patience: float = 0) -> None:
        """Waits for all steps if none is long, or else for `patience` seconds."""
        # A callback may add a long step, such as closing the last job.
        while self._steps and self._finish(patience if self.has_long_step else None):
            self._deliver()

    def wait(self) -> None:
        while self._steps and self._finish(None):
            self._deliver()

    def _finish(self, seconds: float | None) -> bool:
        return not futures.wait([step.future for step in self._steps], seconds).not_done

    def _deliver(self) -> None:
        while self._steps and self._steps[0].future.done():
            step = self._steps.popleft()
            try:
                result = step.future.result()
            except InputError as error:
                step.failed(error)
            else:
                step.done(result)
        if not self._steps:
            self._poll.stop()
