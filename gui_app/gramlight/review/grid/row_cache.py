"""Rows as they were last worked out, so that a key costs only its own row."""

from collections.abc import Iterable

from PySide6.QtCore import QRect

from gramlight.review.grid.cell import Cell
from gramlight.review.grid.current_row import CurrentRow
from gramlight.review.grid.kinds import kind_of_row
from gramlight.review.grid.painting import ShownRow, label_of, signs_of
from gramlight.review.grid.rows import Rows
from gramlight.state.document import Document
from gramlight.state.place import Place
from gramlight_core.job.work import Changes, Scope

_REMEMBERED = 150


class RowCache:
    """The current row is never kept."""

    def __init__(self, document: Document, place: Place, rows: Rows, current: CurrentRow) -> None:
        self._document, self._place, self._rows, self._current = document, place, rows, current
        self._known: dict[int, ShownRow] = {}

    def forget(self, segments: Iterable[int] | None = None) -> None:
        for segment in list(self._known) if segments is None else segments:
            self._known.pop(segment, None)

    def follow(self, changes: Changes) -> None:
        for kind in changes:
            if kind.scope is Scope.OUTPUT:
                self.forget(segment for segment, _ in changes[kind])
            else:
                self.forget(changes[kind] if kind.scope is Scope.SEGMENT else None)

    def cells(self, segment: int) -> Iterable[Cell]:
        is_current = segment == self._place.segment
        return (self._rows.cells(segment) if is_current else self.row(segment).cells).values()

    def row(self, segment: int) -> ShownRow:
        """The row's `box` is empty. The grid sets it when it places the row."""
        if segment == self._place.segment:
            return self._work_out(segment, is_current=True)
        if segment not in self._known:
            if len(self._known) > _REMEMBERED:
                del self._known[next(iter(self._known))]
            self._known[segment] = self._work_out(segment, is_current=False)
        return self._known[segment]

    def _work_out(self, segment: int, is_current: bool) -> ShownRow:
        job, rows = self._document.job, self._rows
        cells = rows.cells(segment)
        changes = [change for cell in cells.values() for change in cell.changes]
        marks = self._current.mark() if is_current else rows.marks(segment, changes)
        return ShownRow(
            segment,
            QRect(),
            cells,
            marks.by_column,
            label_of(self._document, self._place, segment),
            signs_of(job, rows.output(segment), bool(marks.findings), marks.reading, rows.colours),
            is_current,
            job.is_locked(segment),
            job.document_name(segment),
            kind_of_row(job, segment),
        )
