"""The rows of the list of segments: number, status, score and text."""

from typing import Any

import numpy as np
from PySide6.QtCore import QAbstractTableModel, Qt

from gramlight.state.shared import SharedState
from gramlight.ui.widgets import TOP, Index
from gramlight.ui.wording import say, tooltip, tr
from gramlight_core.analysis.selection import SortOrder, difference_text
from gramlight_core.arrays import Ints
from gramlight_core.job.job import COMMENT, FLAGGED, Status
from gramlight_core.job.work import Output
from gramlight_core.metrics.working import format_score
from gramlight_core.rating.scheme import scheme_of
from gramlight_core.scoring.human_scores import HUMAN
from gramlight_core.scoring.source import TRANSLATION
from gramlight_core.text.labels import shortened

# The table's columns.
NUMBER = 0
STATUS = 1
SCORE = 2
TEXT = 3


class SegmentsModel(QAbstractTableModel):
    """Each visible cell is read from the job when it is painted."""

    def __init__(self, state: SharedState) -> None:
        super().__init__(state.updates)
        self._document, self._place, self._job_checks = (
            state.document,
            state.place,
            state.job_checks,
        )
        self._job, self.segments = state.document.job, np.arange(1)

    def show(self, segments: Ints) -> None:
        self.beginResetModel()
        self._job, self.segments = self._document.job, segments
        self.endResetModel()

    def rowCount(self, parent: Index = TOP) -> int:
        return 0 if parent.isValid() else len(self.segments)

    def columnCount(self, parent: Index = TOP) -> int:
        return 4

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        if role != Qt.ItemDataRole.DisplayRole or orientation != Qt.Orientation.Horizontal:
            return None
        job, query = self._document.job, self._place.query
        if self._place.is_rating and section in (SCORE, TEXT):
            scheme = scheme_of(job)
            main = None if scheme.rubric.compares else scheme.main
            scored = "" if main is None else tr("Score") if scheme.is_own else main.name
            if section == SCORE and scored and len(job.systems) > 1:
                # The scores are those of the output on screen, and must not pass for the segment's.
                return f"{scored}\n{shortened(job.short_name(self._place.output.column), 4)}"
            if section == SCORE:
                return scored
            if job.source is None:
                return tr("Reference") if job.references else tr("Translation")
            return tr("Source")
        if section == SCORE:
            return shortened(say(self._document.table.scale(query.score).name), 9)
        if section == TEXT:
            return (
                tr("Translation") if query.system == TRANSLATION else job.short_name(query.system)
            )
        return "#" if section == NUMBER else ""

    def data(self, index: Index, role: int = 0) -> Any:
        if role not in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.ToolTipRole):
            return None
        # Between a new job's arrival and `show`, the rows are still those of the last job.
        if self._job is not self._document.job:
            return None
        job, system = self._document.job, self._place.query.system
        segment = int(self.segments[index.row()])
        if role == Qt.ItemDataRole.ToolTipRole:
            needs_reasons = self._place.query.order == SortOrder.ATTENTION
            parts = [
                job.segment_index.label(segment),
                job.document_name(segment),
                *self._signs(segment).values(),
                job.comment(segment),
                *map(say, self._job_checks.reasons(segment, system) if needs_reasons else ()),
            ]
            return tooltip("\n".join(shortened(part, 300) for part in parts if part))
        if index.column() == NUMBER:
            return str(segment + 1)
        if index.column() == STATUS:
            return "".join(self._signs(segment))
        if index.column() == SCORE:
            return self._score(segment)
        text = (
            job.translation(segment)
            if system == TRANSLATION
            else job.unedited_text(Output(segment, system))
        )
        if self._place.is_rating:
            given = job.given_references(segment) if job.source is None else ()
            text = job.source_text(segment) or next(iter(given), text)
        return " ".join((text or job.source_text(segment))[:200].split())

    def _signs(self, segment: int) -> dict[str, str]:
        job = self._document.job
        is_rating = self._place.is_rating
        status = None if is_rating else job.status(segment)
        own_ratings = self._place.own_ratings
        signs = (
            (is_rating and own_ratings.has_finished(segment), "✓", tr("Rated by you")),
            (status is Status.CONFIRMED, "✓", tr("Confirmed")),
            (status is Status.EDITED, "•", tr("Edited")),
            (not is_rating and job.is_rejected(segment), "✕", tr("Rejected")),
            (segment in job.work[FLAGGED], "⚑", tr("Flagged")),
            (segment in job.work[COMMENT], "❝", tr("Comment:")),
        )
        return {sign: name for holds, sign, name in signs if holds}

    def _score(self, segment: int) -> str:
        table, query = self._document.table, self._place.query
        key, column = query.score, query.system
        if self._place.is_rating:
            if scheme_of(self._job).rubric.compares:
                return ""
            key, column = HUMAN, self._place.output.column
        if key not in table.scales:
            return ""
        if not self._place.is_rating and (gap := difference_text(table, query, segment)):
            return gap
        if (scores := table.reported(key, column, segment)) is None:
            return "…"
        if scores[key] is None and self._place.is_rating:
            return ""
        return format_score(scores[key], 1 if key == HUMAN else table.scale(key).digits)
