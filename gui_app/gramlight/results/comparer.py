"""The comparison of systems over the filtered segments, worked out while somebody looks at it."""

from dataclasses import replace
from enum import IntEnum, auto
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
    from gramlight_core.report.decision import Decision

_PAUSE_MS = 200
_WORKING = Message("Working…")


class Wanted(IntEnum):
    """What is being looked at. Phrases need the analyses."""

    NOTHING = auto()
    DECISION = auto()
    ANALYSES = auto()
    PHRASES = auto()


class SystemComparer(QObject):
    """The results are always those for the job as it is now, or else None."""

    changed = Signal()
    forgot = Signal()

    def __init__(self, state: SharedState) -> None:
        super().__init__(state.updates)
        self._document, self._corpus_scorer = state.document, state.corpus_scorer
        self._segment_filter, worker = state.segment_filter, state.job_worker
        self._request = ComparisonRequest()
        self._wanted = Wanted.NOTHING
        self.decision: Decision | None = None  # as far as it is known
        self._segments = state.segment_filter.filtered
        # Their inputs are inside the job, so their answers hold until `_forget`.
        self._deciding = LiveQuery(
            self,
            worker,
            self._decision_task,
            pause_ms=_PAUSE_MS,
            subject=lambda: None,
            on_step=self._take_page,
        )
        self._systems = LiveQuery(
            self, worker, self._systems_task, pause_ms=_PAUSE_MS, subject=lambda: None
        )
        self._phrases = LiveQuery(
            self, worker, self._phrases_task, pause_ms=_PAUSE_MS, subject=lambda: None
        )
        self._queries = self._deciding, self._systems, self._phrases
        for query in self._queries:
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
        return self.failure or _WORKING

    @property
    def failure(self) -> Message | None:
        return self._deciding.failure or self._systems.failure or self._phrases.failure

    def ask(self, **changes: Any) -> None:
        self._request = replace(self._request, **changes)
        self._forget()

    def watch(self, wanted: Wanted) -> None:
        self._wanted = wanted
        # The worker does one thing at a time, and the other panels need it too.
        if wanted is not Wanted.DECISION:
            self._deciding.cancel()
        if wanted < Wanted.ANALYSES:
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
        for query in self._queries:
            query.forget()
        self.decision = None
        self.forgot.emit()
        self._work_soon()
        self._document.updates.notify(self.changed)

    def _take_page(self, page: "Decision | None") -> None:
        """A task that starts over goes through pages that are already known."""
        if page and (self.decision is None or page.stage > self.decision.stage):
            self.decision = page
            self.changed.emit()

    def _work_soon(self) -> None:
        if self._wanted is Wanted.NOTHING:
            return
        query = self._deciding if self._wanted is Wanted.DECISION else self._systems
        if not (self._is_decided() if query is self._deciding else self.result):
            query.ask_shortly()
            # The obstacle counts the segments that are still to be scored.
            self._progress.start_unless_running()
        elif self._wanted is Wanted.PHRASES and self.phrases is None:
            self._phrases.ask_shortly()

    def _is_decided(self) -> bool:
        return self.decision is not None and self.decision.is_complete

    def _is_held_up(self) -> bool:
        return self.obstacle not in (_WORKING, self.failure)

    def _decision_task(self) -> "Task[Decision | None, None] | None":
        from gramlight.results.tasks import decided

        if self._is_decided() or self._is_held_up():
            return None
        return steps(decided, self._document.table, self.request)

    def _systems_task(self) -> "Task[None, ComparisonResult] | None":
        from gramlight.results.tasks import systems_compared

        if self.result or self._is_held_up():
            return None
        return steps(systems_compared, self._document.table, self.request)

    def _phrases_task(self) -> "Task[None, PhraseResult] | None":
        from gramlight.results.tasks import phrases_compared

        if not (found := self.result):
            return None
        systems = found.charted, found.names, found.challenger, found.baseline
        return steps(phrases_compared, self._document.table, self._segments, *systems)
