"""Keeps the job's corpus scores up with its texts, in the background."""

from PySide6.QtCore import QObject, QTimer, Signal

from gramlight.state.workspace import Workspace
from gramlight.workers.tasks import once
from gramlight.workers.worker import Worker
from gramlight_core.messages import Message
from gramlight_core.review.job import Changes
from gramlight_core.review.scoresheet import Scoresheet, count_chunk
from gramlight_core.scoring.corpus import Counted

_CHANNEL = "corpus"
_TYPING_PAUSE_MS = 250


class Scoreboard(QObject):
    sheet_replaced = Signal()
    changed = Signal()

    def __init__(self, workspace: Workspace, worker: Worker) -> None:
        super().__init__(workspace)
        self._workspace, self._worker = workspace, worker
        self.stopped = self._waiting = False
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._send_next)
        workspace.job_opened.connect(self._start_over)
        workspace.settings_changed.connect(self._start_over)
        workspace.changed.connect(self._note_changes)
        self._start_over()

    def owed(self) -> int:
        return 0 if self._workspace.job.is_scratch else int(self.sheet.owed().sum())

    def toggle_stopped(self) -> None:
        self.stopped = not self.stopped
        self._send_next()
        self.changed.emit()

    def _start_over(self) -> None:
        self._worker.cancel(_CHANNEL)
        self.sheet = Scoresheet(self._workspace.job, self._workspace.resolved)
        self.failure: Message | None = None
        self.stopped = self._waiting = False
        self.sheet_replaced.emit()
        self._pause.start(0)
        self.changed.emit()

    def _note_changes(self, changes: Changes) -> None:
        self.sheet.invalidate(changes)
        self._pause.start(_TYPING_PAUSE_MS)
        self.changed.emit()

    def _send_next(self) -> None:
        if self._waiting or self.stopped or self._workspace.job.is_scratch:
            return
        if chunk := self.sheet.next_chunk():
            self._waiting, self.failure = True, None
            self._worker.submit(
                _CHANNEL,
                once,
                count_chunk,
                *chunk,
                self.sheet.settings,
                on_result=self._arrived,
                on_failure=self._failed,
            )

    def _arrived(self, results: dict[int, Counted]) -> None:
        self._waiting = False
        self.sheet.take(results)
        # The segment being typed in can wait for a pause; a backlog cannot.
        if not self._pause.isActive() or self.owed() > 1:
            self._send_next()
        self.changed.emit()

    def _failed(self, reason: Message) -> None:
        self._waiting, self.failure = False, reason
        self.changed.emit()
