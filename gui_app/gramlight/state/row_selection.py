"""The rows that the user has selected, to decide about them together."""

from collections.abc import Iterable

import numpy as np
from PySide6.QtCore import QObject, Signal

from gramlight.state.document import Document
from gramlight.state.place import Place
from gramlight.state.segment_filter import SegmentFilter
from gramlight.state.updates import Topic, Update
from gramlight_core.job.job import EDIT


class RowSelection(QObject):
    """Only listed rows can be selected, and the current row by itself is no selection.

    Moving or editing ends it, so that no key acts on rows that the user has forgotten.
    """

    changed = Signal()

    def __init__(self, document: Document, place: Place, segment_filter: SegmentFilter) -> None:
        super().__init__(document.updates)
        self._document, self._place, self._filter = document, place, segment_filter
        self.segments: frozenset[int] = frozenset()
        self._anchor = 0  # the segment where a range begins
        self._before_range: frozenset[int] = frozenset()
        self._is_moving = False
        segment_filter.changed.connect(self._keep_listed)

    def select_all(self) -> None:
        listed = self._filter.segments.tolist()
        self._anchor, self._before_range = next(iter(listed), 0), frozenset()
        self._set(listed)

    def clear(self) -> None:
        self._set(())

    def toggle(self, segment: int) -> None:
        selected = (self.segments or {self._place.segment}) ^ {segment}
        if segment in selected:
            self._move_to(segment)
        self._anchor, self._before_range = segment, frozenset(selected - {segment})
        self._set(self._listed_among(selected))

    def extend_to(self, segment: int) -> None:
        if not self.segments:
            self._anchor, self._before_range = self._place.segment, frozenset()
        listed, _ = self._filter.with_current()
        ends = np.flatnonzero((listed == self._anchor) | (listed == segment))
        if len(ends):
            self._move_to(segment)
            in_range = listed[ends[0] : ends[-1] + 1].tolist()
            self._set(self._listed_among(self._before_range.union(in_range)))

    def extend_by(self, rows: int) -> None:
        listed, row = self._filter.with_current()
        self.extend_to(int(listed[max(0, min(row + rows, len(listed) - 1))]))

    def follow(self, update: Update) -> None:
        has_moved = update.concerns(Topic.POSITION) and not self._is_moving
        if has_moved or update.concerns(Topic.JOB, Topic.VIEW, EDIT):
            self.clear()

    def _move_to(self, segment: int) -> None:
        self._is_moving = True
        self._place.go_to(segment)
        self._is_moving = False

    def _keep_listed(self) -> None:
        if self.segments:
            self._set(self._listed_among(self.segments))

    def _listed_among(self, segments: Iterable[int]) -> Iterable[int]:
        listed = self._filter.segments
        found: list[int] = listed[np.isin(listed, np.fromiter(segments, np.int64))].tolist()
        return found

    def _set(self, segments: Iterable[int]) -> None:
        selected = frozenset(segments)
        if selected == {self._place.segment}:
            selected = frozenset()
        if selected != self.segments:
            self.segments = selected
            self._document.updates.notify(self.changed)
