"""The comparison of systems over the filtered segments, worked out while somebody looks at it."""

from dataclasses import replace
from typing import TYPE_CHECKING, Any

import numpy as np
from PySide6.QtCore import QObject, Signal

from gramlight.process.pause import Pause
from gramlight.state.shared import SharedState
from gramlight.state.updates import Topic, Update
from gramlight.workers.protocol import Task, steps
from gramlight.workers.query import LiveQuery
from gramlight_core.analysis.request import ComparisonRequest
from gramlight_core.job.job import EDIT
from gramlight_core.messages import Message
from gramlight_core.rating.ratings import RATINGS

if TYPE_CHECKING:
    from gramlight_core.analysis.comparison import ComparisonResult, PhraseResult

_PAUSE_MS = 200
_WORKING = Message("Working…")


class SystemComparer(QObject):
    """The results are always those for the job as it is now, or else None."""

    changed = Signal()

    def __init__(self, state: SharedState) -> None:
        super().__init__(state.updates)
        self._document, self._corpus_scorer = state.document, state.corpus_scorer
        self._segment_filter, worker = state.segment_filter, state.job_worker
        self._request = ComparisonRequest()
        self._is_watched = self._wants_phrases = False
        self._segments = state.segment_filter.filtered
        # Their inputs are inside the job, so their answers hold until `_forget`.
        self._systems = LiveQuery(
            self, worker, self._systems_task, pause_ms=_PAUSE_MS, subject=lambda: None
        )
        self._phrases = LiveQuery(
            self, worker, self._phrases_task, pause_ms=_PAUSE_MS, subject=lambda: None
        )
        for query in (self._systems, self._phrases):
            query.answered.connect(self.changed)
            query.failed.connect(self.changed)
        self._systems.answered.connect(self._work_soon)
        self._progress = Pause(self, self.changed.emit, _PAUSE_MS)
        state.corpus_scorer.progressed.connect(self._work_soon)
        state.segment_filter.changed.connect(self._follow_filter)

    @property
    def result(self) -> "ComparisonResult | None":
        return self._systems.answer

    @property
    def phrases(self) -> "PhraseResult | None":
        return self._phrases.answer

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
        return self._systems.failure or self._phrases.failure or _WORKING

    def ask(self, **changes: Any) -> None:
        self._request = replace(self._request, **changes)
        self._forget()

    def watch(self, is_watched: bool, wants_phrases: bool = False) -> None:
        self._is_watched, self._wants_phrases = is_watched, wants_phrases
        if not is_watched:
            # The other panels need the worker.
            self._systems.cancel()
            self._phrases.cancel()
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

    def _forget(self) -> None:
        self._systems.forget()
        self._phrases.forget()
        self._work_soon()
        self._document.updates.notify(self.changed)

    def _work_soon(self) -> None:
        if not self._is_watched:
            return
        if self.result is None:
            self._systems.ask_shortly()
            # The obstacle counts the segments that are still to be scored.
            self._progress.start_unless_running()
        elif self._wants_phrases and self.phrases is None:
            self._phrases.ask_shortly()

    def _systems_task(self) -> "Task[None, ComparisonResult] | None":
        from gramlight.results.tasks import systems_compared

        if self.result or self.obstacle not in (_WORKING, self._systems.failure):
            return None
        return steps(systems_compared, self._document.table, self.request)

    def _phrases_task(self) -> "Task[None, PhraseResult] | None":
        from gramlight.results.tasks import phrases_compared

        if not (found := self.result):
            return None
        systems = found.charted, found.names, found.challenger, found.baseline
        return steps(phrases_compared, self._document.table, self._segments, *systems)
