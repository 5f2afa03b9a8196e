"""Keeps the search up with the texts on screen."""

from PySide6.QtCore import QObject, QTimer, Signal

from gramlight.state.workspace import Workspace
from gramlight.workers.tasks import once
from gramlight.workers.worker import Worker
from gramlight_core.messages import Message
from gramlight_core.scoring.exploration import Exploration, explore
from gramlight_core.search.beam import SearchSettings

_CHANNEL = "search"
# Redrawing the plots takes about a frame, which a burst of typing should not pay for each key.
_TYPING_PAUSE_MS = 50


class Explorer(QObject):
    outdated = Signal()
    finished = Signal()

    def __init__(self, workspace: Workspace, worker: Worker) -> None:
        super().__init__(workspace)
        self._workspace, self._worker = workspace, worker
        self.settings = SearchSettings()
        self.result: Exploration | Message | None = None  # None while it is pending
        self._question: tuple[object, ...] = ()
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._submit)
        workspace.texts_changed.connect(self._ask)

    def configure(self, settings: SearchSettings) -> None:
        self.settings = settings
        self._ask(wait_ms=0)

    def _ask(self, wait_ms: int = _TYPING_PAUSE_MS) -> None:
        workspace, job = self._workspace, self._workspace.job
        question = (
            [job.text(system, workspace.segment) for system in job.systems],
            job.text(workspace.system, workspace.segment),
            job.reference_texts(workspace.segment) if job.references else (),
            workspace.resolved,
            self.settings,
        )
        if question != self._question:
            self._question, self.result = question, None
            self._worker.cancel(_CHANNEL)
            self._pause.start(wait_ms)
            self.outdated.emit()

    def _submit(self) -> None:
        self._worker.submit(
            _CHANNEL, once, explore, *self._question, on_result=self._done, on_failure=self._done
        )

    def _done(self, result: Exploration | Message) -> None:
        self.result = result
        self.finished.emit()
