"""How much the current translation was changed."""

from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from gramlight.state.document import Document
from gramlight.state.place import Place, View
from gramlight.state.updates import Topic
from gramlight.workers.protocol import once
from gramlight.workers.worker import Worker
from gramlight_core.scoring.differences import TrackedChanges, track_changes
from gramlight_core.text.changes import replacements

_CHANNEL = "edit"
_TYPING_PAUSE_MS = 120


class EditSummary(QObject):
    changed = Signal()

    def __init__(self, document: Document, place: Place, worker: Worker) -> None:
        super().__init__(document.updates)
        self._document, self._place, self._worker = document, place, worker
        self._known: tuple[object, float | None] = None, None
        self._pause = QTimer(self, singleShot=True, interval=_TYPING_PAUSE_MS)
        self._pause.timeout.connect(self._submit)
        document.updates.watch(self._pause.start, Topic.PAIR, Topic.POSITION, Topic.VIEW)

    @property
    def figures(self) -> tuple[int, float | None]:
        """The number of changed stretches, and the HTER once it is known."""
        texts, hter = self._known
        return len(replacements(*self._texts())), hter if texts == self._texts() else None

    def _texts(self) -> tuple[str, str]:
        job, (segment, column) = self._document.job, self._place.output
        return job.original(column, segment), job.text(column, segment)

    def _submit(self) -> None:
        segment, column = self._place.output
        if self._place.view is View.REVIEW and self._document.job.is_edited(column, segment):
            self._worker.submit(
                _CHANNEL,
                once,
                track_changes,
                *self._texts(),
                self._document.resolved,
                on_result=partial(self._arrived, self._texts()),
                on_failure=lambda _: None,
            )

    def _arrived(self, texts: tuple[str, str], changes: TrackedChanges) -> None:
        self._known = texts, changes.hter
        self.changed.emit()
