"""A question for a worker that is asked again whenever its inputs change."""

from collections.abc import Callable
from typing import Generic

from PySide6.QtCore import QObject, Signal

from gramlight.process.pause import Pause
from gramlight.workers.protocol import Result, Step, Task
from gramlight.workers.worker import TaskRunner, ignore
from gramlight_core.messages import Message


class LiveQuery(QObject, Generic[Step, Result]):
    """It remembers the last answer, and never gives one that is about other inputs."""

    answered = Signal()
    failed = Signal(object)  # Message

    def __init__(
        self,
        parent: QObject,
        worker: TaskRunner,
        task: Callable[[], Task[Step, Result] | None],
        *,
        pause_ms: int = 0,
        subject: Callable[[], object] | None = None,
        on_step: Callable[[Step], object] = ignore,
    ) -> None:
        """`task` makes the question from the present inputs, or None if there is nothing to ask.

        An answer stays on show while `subject` returns the same; by default, while the task does.
        `on_step` may get a step twice, as the task starts over after a crash.
        """
        super().__init__(parent)
        self._worker, self._task, self._on_step = worker, task, on_step
        self._subject, self._pause_ms = subject, pause_ms
        self._channel = f"query {id(self)}"
        self._pause = Pause(self, self.ask)
        self._asked: Task[Step, Result] | None = None
        self._known: tuple[object, Result] | None = None  # a subject and its answer
        self.failure: Message | None = None

    @property
    def answer(self) -> Result | None:
        if self._known and self._known[0] == (self._subject or self._task)():
            return self._known[1]
        return None

    def ask_soon(self, pause_ms: int | None = None) -> None:
        """Asks once the inputs have stayed the same for the pause."""
        self._pause.start(self._pause_ms if pause_ms is None else pause_ms)

    def ask_shortly(self) -> None:
        """Asks within the pause, however often it is called."""
        if not self._pause.isActive():
            self.ask_soon()

    def ask(self) -> None:
        """Does nothing if the question is the last one."""
        self._pause.stop()
        task = self._task()
        if task == self._asked:
            return
        self._asked, self.failure = task, None
        if task is None:
            self._worker.cancel(self._channel)
            return
        subject = self._subject() if self._subject else task

        def remember(result: Result) -> None:
            self._known = subject, result
            self.answered.emit()

        self._worker.submit(
            self._channel,
            task,
            on_result=remember,
            on_step=self._on_step,
            on_failure=self._fail,
            repeatable=True,
        )

    def cancel(self) -> None:
        """Keeps the answer, but the next `ask` goes to the worker even with the same inputs."""
        self._pause.stop()
        self._worker.cancel(self._channel)
        self._asked = self.failure = None

    def move_to(self, worker: TaskRunner) -> None:
        """Cancels the question, and asks this worker from now on."""
        self.cancel()
        self._worker = worker

    def forget(self) -> None:
        """For a change that the task's arguments do not show, such as one inside the job."""
        self.cancel()
        self._known = None

    def _fail(self, reason: Message) -> None:
        self.failure = reason
        self.failed.emit(reason)
