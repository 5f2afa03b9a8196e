"""The comparison of systems over the filtered segments, worked out while somebody looks at it."""

from dataclasses import replace
from typing import TYPE_CHECKING, Any

import numpy as np
from PySide6.QtCore import QObject, QTimer, Signal

from gramlight.state.corpus_scorer import CorpusScorer
from gramlight.state.document import Document
from gramlight.state.job_worker import JobWorker
from gramlight.state.segment_filter import SegmentFilter
from gramlight.state.updates import Topic, Update
from gramlight.workers.protocol import Task
from gramlight_core.analysis.request import ComparisonRequest
from gramlight_core.job.job import EDIT
from gramlight_core.messages import Message
from gramlight_core.rating.ratings import RATINGS

if TYPE_CHECKING:
    from gramlight_core.analysis.comparison import ComparisonResult, PhraseResult

_CHANNEL = "comparison"
_PAUSE_MS = 200
_WORKING = Message("Working…")


class SystemComparer(QObject):
    """The results are always those for the job as it is now, or else None."""

    changed = Signal()

    def __init__(
        self,
        document: Document,
        corpus_scorer: CorpusScorer,
        segment_filter: SegmentFilter,
        worker: JobWorker,
    ) -> None:
        super().__init__(document.updates)
        self._document, self._corpus_scorer = document, corpus_scorer
        self._segment_filter, self._worker = segment_filter, worker
        self._request = ComparisonRequest()
        self._is_watched = self._wants_phrases = self._is_working = False
        self._segments = segment_filter.filtered
        self.result: ComparisonResult | None = None
        self.phrases: PhraseResult | None = None
        self._failure: Message | None = None
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._work)
        corpus_scorer.changed.connect(self._work_soon)
        segment_filter.changed.connect(self._follow_filter)

    @property
    def request(self) -> ComparisonRequest:
        return replace(self._request, segments=self._segments)

    @property
    def obstacle(self) -> Message:
        """Why a result is lacking."""
        job, scorer = self._document.job, self._corpus_scorer
        if job.is_scratch:
            return Message("Open files (Ctrl+O) to compare systems over a whole corpus.")
        if job.references and scorer.pending():
            return scorer.failure or Message(
                "Segments still to be scored: {count:,}.", count=scorer.pending()
            )
        if not len(self._segments):
            return Message("The filter lets no segment through.")
        return self._failure or _WORKING

    def ask(self, **changes: Any) -> None:
        self._request = replace(self._request, **changes)
        self._forget()

    def watch(self, is_watched: bool, wants_phrases: bool = False) -> None:
        self._is_watched, self._wants_phrases = is_watched, wants_phrases
        if not is_watched:
            # The other panels need the worker.
            self._stop()
        self._work_soon()

    def follow(self, update: Update) -> None:
        if update.concerns(Topic.JOB):
            self._request = ComparisonRequest(test=self._request.test)
            self._segments = self._segment_filter.filtered
        job = self._document.job
        is_input_edited = any(output.column not in job.systems for output in update.changes[EDIT])
        if is_input_edited or update.concerns(Topic.JOB, Topic.SETTINGS, Topic.SCORES, RATINGS):
            self._forget()

    def _follow_filter(self) -> None:
        segments = np.sort(self._segment_filter.filtered)
        if not np.array_equal(segments, self._segments):
            self._segments = segments
            self._forget()

    def _stop(self) -> None:
        self._worker.cancel(_CHANNEL)
        self._is_working = False

    def _forget(self) -> None:
        self._stop()
        self.result = self.phrases = self._failure = None
        self._pause.start()
        self._document.updates.notify(self.changed)

    def _work_soon(self) -> None:
        if self._is_watched and not self._pause.isActive():
            self._pause.start()

    def _work(self) -> None:
        if not self._is_watched or self._is_working:
            return
        from gramlight.results.tasks import phrases_compared, systems_compared

        found = self.result
        if found is None and self.obstacle is _WORKING:
            self._submit(systems_compared, self.request)
        elif found is None:
            self.changed.emit()
        elif self._wants_phrases and not (self.phrases or self._failure):
            systems = found.charted, found.names, found.challenger, found.baseline
            self._submit(phrases_compared, self._segments, *systems)

    def _submit(self, task: Task, *arguments: object) -> None:
        self._is_working = True
        self._worker.submit(
            _CHANNEL, task, *arguments, on_result=self._arrived, on_failure=self._fail
        )

    def _arrived(self, result: "ComparisonResult | PhraseResult") -> None:
        from gramlight_core.analysis.comparison import ComparisonResult

        self._is_working = False
        if isinstance(result, ComparisonResult):
            self.result = result
        else:
            self.phrases = result
        self._work_soon()
        self.changed.emit()

    def _fail(self, reason: Message) -> None:
        self._failure, self._is_working = reason, False
        self.changed.emit()
