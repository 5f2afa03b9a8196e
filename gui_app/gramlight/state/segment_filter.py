"""The segments that the filter lets through, in order. Moving on follows this list."""

from collections.abc import Generator, Iterator

import numpy as np
from PySide6.QtCore import QObject, Signal

from gramlight.process.pause import Pause
from gramlight.state.corpus_scorer import CorpusScorer
from gramlight.state.document import Document
from gramlight.state.job_checks import JobChecks
from gramlight.state.place import Place, Subset
from gramlight.state.slices import Slices
from gramlight.state.updates import Topic, Update
from gramlight_core.analysis.context_filters import WITH_TERMS
from gramlight_core.analysis.selection import Query, Showing, SortOrder, select
from gramlight_core.arrays import Ints
from gramlight_core.scoring.source import TRANSLATION


class SegmentFilter(QObject):
    """An edit does not reorder the list or drop its row: that waits for the next `refresh`."""

    changed = Signal()
    reordered = Signal()  # late, by the meaning model, and without moving the user
    narrowed = Signal()  # by a click on a figure

    def __init__(
        self, document: Document, place: Place, corpus_scorer: CorpusScorer, job_checks: JobChecks
    ) -> None:
        super().__init__(document.updates)
        self._document, self._place = document, place
        self._corpus_scorer, self._job_checks = corpus_scorer, job_checks
        self.segments: Ints = np.arange(1)
        self.filtered = self.segments  # before a figure narrowed them further
        self._awaits_scores = self._awaits_rules = self._may_move = False
        self._awaits_meaning = False
        self._slices = Slices(self)
        self._arrival = Pause(self, self._go_to_first)
        corpus_scorer.progressed.connect(self._check_scores)
        job_checks.progressed.connect(self._check_scores)

    @property
    def is_settled(self) -> bool:
        return not (self._slices.is_running or self._awaits_scores or self._arrival.isActive())

    def row(self) -> int | None:
        rows = np.flatnonzero(self.segments == self._place.segment)
        return int(rows[0]) if len(rows) else None

    def with_current(self) -> tuple[Ints, int]:
        """The list and the current row, which is put in if the filter leaves it out."""
        if (row := self.row()) is not None:
            return self.segments, row
        return np.insert(self.segments, row := self._gap(), self._place.segment), row

    def onward(self) -> Iterator[int]:
        """Every listed segment, from the next one round to the current."""
        row = self.row()
        return map(int, self.segments if row is None else np.roll(self.segments, -row - 1))

    def step(self, distance: int) -> None:
        row = self.row()
        row = max(self._gap() + distance - (distance > 0), 0) if row is None else row + distance
        if 0 <= row < len(self.segments):
            self._place.go_to(int(self.segments[row]))

    def refresh(self) -> None:
        self._may_move = True
        self._select()

    def stay(self) -> None:
        """The user has turned to this segment, so a late result must not take it away."""
        self._may_move = False

    def show_only(
        self, subset: Subset | None, system: int | None = None, within_filter: bool = False
    ) -> None:
        """Lists the segments behind a figure. A figure about the whole job lifts the filter."""
        job, query = self._document.job, self._place.query
        if subset:
            shown = system if system is not None and system in job.systems else TRANSLATION
            if not within_filter or len(self.filtered) == len(job):
                query = Query(score=query.score, order=query.order, system=shown)
            if len(subset.segments):
                self._place.go_to(
                    int(subset.segments.min()), None if shown == TRANSLATION else shown
                )
        self._place.set_subset(subset, query)
        if subset:
            self.narrowed.emit()

    def follow(self, update: Update) -> None:
        if update.has_work or update.concerns(Topic.POSITION):
            self._may_move = False
        if update.concerns(Topic.JOB, Topic.SETTINGS):
            self._may_move = False
            self._show(np.arange(len(self._document.job)))
            self._select()
        elif update.concerns(Topic.SCORES):
            if self._place.query.needs_scores or update.concerns(Topic.QUERY):
                self._select()
        elif update.concerns(Topic.QUERY):
            self.refresh()

    def _gap(self) -> int:
        """Where a segment that is not listed would stand."""
        in_order = self._place.query.order == SortOrder.FILE
        return int(np.searchsorted(self.segments, self._place.segment)) if in_order else 0

    def _is_early(self) -> bool:
        """Whether scores or checks that the query needs are still to come."""
        query = self._place.query
        counted = query.score in self._document.table.lexical.scales
        return (query.needs_scores and counted and self._corpus_scorer.pending() > 0) or (
            query.needs_checks and self._job_checks.pending() > 0
        )

    def _check_scores(self) -> None:
        has_rules = self._awaits_rules and self._job_checks.has_seen_all
        if self._place.query.needs_checks and self._job_checks.job_meanings.is_running:
            self._awaits_scores = self._awaits_meaning = True
        if self._awaits_scores and not self._is_early():
            is_late, self._awaits_meaning = self._awaits_meaning, False
            self._may_move &= not is_late
            self._select()
            if is_late and self._place.query.order == SortOrder.ATTENTION:
                self._document.updates.notify(self.reordered)
        elif self._awaits_scores and has_rules:
            self._select()

    def _select(self) -> None:
        if self._place.query.needs_checks:
            self._job_checks.start()
        self._awaits_scores = self._is_early()
        self._awaits_rules = self._place.query.needs_checks and not self._job_checks.has_seen_all
        self._slices.run(self._selecting(self._place.query), self._selected)

    def _selecting(self, query: Query) -> Generator[None, None, Ints]:
        among = risks = None
        if query.showing == Showing.WITH_FINDINGS:
            among = self._job_checks.with_findings(query.system)
        elif query.showing == WITH_TERMS:
            among = self._job_checks.with_terms
        if query.order == SortOrder.ATTENTION:
            risks = yield from self._job_checks.risks(query.system)
        return (yield from select(self._document.table, query, self._place.rater, among, risks))

    def _selected(self, segments: Ints) -> None:
        self._show(segments)
        if self._may_move:
            self._arrival.start()

    def _go_to_first(self) -> None:
        query = self._place.query
        is_reordered = query.order != SortOrder.FILE
        if self._may_move and len(self.segments) and (is_reordered or self.row() is None):
            system = None if query.system == TRANSLATION else query.system
            self._place.go_to(int(self.segments[0]), system)
            self._may_move = self._awaits_scores

    def _show(self, segments: Ints) -> None:
        self.filtered = self.segments = segments
        subset = self._place.subset
        if subset and subset.is_ranked and self._place.query.order == SortOrder.LEAST_FIRST:
            self.segments = subset.segments[np.isin(subset.segments, segments)]
        elif subset:
            self.segments = segments[np.isin(segments, subset.segments)]
        self._document.updates.notify(self.changed)
