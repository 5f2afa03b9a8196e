"""What the panel beside the grid asks workers about the current segment."""

from typing import Any, Never

from PySide6.QtCore import QObject, Signal

from gramlight.checks.live import LiveChecks
from gramlight.compare.tracked import tracked_changes_query
from gramlight.review.memory import memory_task
from gramlight.review.tasks import Suggestions, similar_to_segment, spelling_suggestions
from gramlight.state.place import View
from gramlight.state.shared import SharedState
from gramlight.state.updates import Topic
from gramlight.workers.protocol import Task, call, steps
from gramlight.workers.query import LiveQuery
from gramlight_core.job.client import CLIENT, client_link_of
from gramlight_core.job.job import CONFIRMED
from gramlight_core.job.memory import MEMORIES, MemoryMatch, memories_of
from gramlight_core.qa.settings import check_settings_of
from gramlight_core.qa.vocabulary.glossary import terms_to_show
from gramlight_core.qa.vocabulary.terms import Term

SPELLING = "spelling"
_MOST_WORDS = 8
_MEMORY_PAUSE_MS = 120


class SegmentLookups(QObject):
    """Terms and suggestions fail only when the checks do, which report it."""

    changed = Signal()

    def __init__(self, state: SharedState, checks: LiveChecks) -> None:
        super().__init__(state.updates)
        self._state, self._document, self._place = state, state.document, state.place
        self._job_checks, self._checks = state.job_checks, checks
        workers = state.workers
        self.edit = tracked_changes_query(self, state.document, workers.slow, self._edited_texts)
        self.terms = LiveQuery(self, workers.checks, self._terms_task, subject=self._terms_subject)
        self.suggestions: LiveQuery[None, Suggestions] = LiveQuery(
            self, workers.checks, self._suggestions_task, subject=lambda: state.job_checks.context
        )
        self.memory = LiveQuery(
            self, state.job_worker, self._memory_task, pause_ms=_MEMORY_PAUSE_MS
        )
        for query in (self.edit, self.terms, self.suggestions, self.memory):
            query.answered.connect(self.changed)
        checks.changed.connect(self._look_up_words)
        state.updates.watch(self.edit.ask_soon, Topic.PAIR, Topic.POSITION, Topic.VIEW)
        state.updates.watch(
            self._search_memory, Topic.JOB, Topic.POSITION, Topic.VIEW, MEMORIES, CLIENT
        )
        state.job_client.memory_changed.connect(self._search_memory)

    def look_up_all(self) -> None:
        self._look_up_words()
        self._search_memory()
        self.edit.ask_soon()

    @property
    def _is_shown(self) -> bool:
        return self._place.view is View.REVIEW

    def _look_up_words(self) -> None:
        self.terms.ask()
        self.suggestions.ask()

    def _search_memory(self) -> None:
        self.memory.forget()
        self.memory.ask_soon()

    def _edited_texts(self) -> tuple[str, str] | None:
        job = self._document.job
        if self._is_shown and job.is_edited(self._place.output):
            return job.unedited_text(self._place.output), job.text(self._place.output)
        return None

    def _terms_task(self) -> Task[Never, list[Term]] | None:
        if not (self._is_shown and check_settings_of(self._document.job).glossary):
            return None
        return call(terms_to_show, self._job_checks.context.input_for(self._place.output))

    def _terms_subject(self) -> object:
        """The output is left out, so that the terms stay while the user types."""
        job, segment = self._document.job, self._place.segment
        return segment, job.source_text(segment), check_settings_of(job).glossary

    def _suggestions_task(self) -> Task[None, Suggestions] | None:
        known = self.suggestions.answer or {}
        words = [each.words for each in self._checks.findings() if each.check == SPELLING]
        if not self._is_shown or known.keys() >= set(words[:_MOST_WORDS]):
            return None
        given = self._job_checks.context.input_for(self._place.output)
        return steps(spelling_suggestions, words[:_MOST_WORDS], given, known)

    def _memory_task(self) -> Task[Any, list[MemoryMatch]] | None:
        job = self._document.job
        if self._is_shown and (job.work[CONFIRMED] or client_link_of(job) or memories_of(job)):
            return memory_task(self._state, similar_to_segment, self._place.segment)
        return None
