"""Corpus scores, filled in the background and kept up with the edits."""

from collections.abc import Iterable

import numpy as np
from PySide6.QtCore import QObject, QTimer, Signal

from gramlight.state.workspace import Workspace
from gramlight.workers.tasks import count_chunk
from gramlight.workers.worker import Worker
from gramlight_core.messages import Message
from gramlight_core.metrics.base import Metric
from gramlight_core.review.job import Changes, Field
from gramlight_core.scoring.catalog import DEFAULT_KEYS, make_metrics
from gramlight_core.scoring.corpus import CorpusCounts, Counted, Row, chunked

FINAL = -1  # stands for the final text among the systems' columns
_KEYS = (*DEFAULT_KEYS, "chrf++")
_CHANNEL = "corpus"
_TYPING_PAUSE_MS = 250


class Scoreboard(QObject):
    """A system's counts are those of its original output. The final text has its own."""

    changed = Signal()

    def __init__(self, workspace: Workspace, worker: Worker) -> None:
        super().__init__(workspace)
        self._workspace, self._worker = workspace, worker
        self._pause = QTimer(self, singleShot=True, interval=_TYPING_PAUSE_MS)
        self._pause.timeout.connect(self._send_next)
        workspace.job_opened.connect(self._start_over)
        workspace.settings_changed.connect(self._start_over)
        workspace.changed.connect(self._note_changes)
        self._start_over()

    def progress(self) -> float:
        return 1 - float(self._owed[self._workspace.job.systems[0]].mean())

    def is_current(self, system: int, segment: int | None = None) -> bool:
        owed = self._owed[system]
        return not (owed.any() if segment is None else owed[segment])

    def _start_over(self) -> None:
        job = self._workspace.job
        self._worker.cancel(_CHANNEL)
        self.metrics: dict[str, Metric] = {
            metric.key: metric for metric in make_metrics(_KEYS, self._workspace.resolved)
        }
        self.counts = {system: CorpusCounts(len(job)) for system in (*job.systems, FINAL)}
        self.failure: Message | None = None
        self._owed = {system: np.full(len(job), not job.is_scratch) for system in self.counts}
        self._in_flight: set[int] | None = None
        self._send_next()
        self.changed.emit()

    def _note_changes(self, changes: Changes) -> None:
        job = self._workspace.job
        if job.is_scratch:
            return
        for cell in changes:
            corrects_reference = cell.field is Field.EDIT and cell.column in job.references
            for system in self._owed if corrects_reference else [FINAL]:
                self._owed[system][cell.segment] = True
            if self._in_flight:
                self._in_flight.discard(cell.segment)
        self._pause.start()
        self.changed.emit()

    def _rows(self) -> Iterable[Row[int]]:
        job = self._workspace.job
        for number in map(int, np.flatnonzero(np.any(list(self._owed.values()), axis=0))):
            candidates = {
                system: job.final(number) if system == FINAL else job.original(system, number)
                for system, owed in self._owed.items()
                if owed[number]
            }
            yield Row(number, job.reference_texts(number), candidates)

    def _send_next(self) -> None:
        if self._in_flight is None and (rows := next(chunked(self._rows()), None)):
            self._in_flight, self.failure = {row.number for row in rows}, None
            self._worker.submit(
                _CHANNEL,
                count_chunk,
                rows,
                _KEYS,
                self._workspace.resolved,
                on_result=self._arrived,
                on_failure=self._failed,
            )

    def _arrived(self, results: dict[int, Counted]) -> None:
        # Segments edited since they were sent have left this set, and stay owed.
        unchanged, self._in_flight = self._in_flight or set(), None
        for system, counted in results.items():
            self.counts[system].update(counted)
            self._owed[system][list(unchanged.intersection(counted.numbers))] = False
        if unchanged or not self._pause.isActive():
            self._send_next()
        self.changed.emit()

    def _failed(self, reason: Message) -> None:
        self._in_flight, self.failure = None, reason
        self.changed.emit()
