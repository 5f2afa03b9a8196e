"""The segments that the filter lets through, in order. Moving on follows this list."""

from collections.abc import Generator, Iterator

import numpy as np
from PySide6.QtCore import QObject, QTimer, Signal

from gramlight.state.scoreboard import Scoreboard
from gramlight.state.workspace import Workspace
from gramlight_core.arrays import Ints
from gramlight_core.review.selection import Order, select


class Listing(QObject):
    """An edit does not reorder the list or drop its row: that waits for the next `refresh`."""

    about_to_change = Signal()
    changed = Signal()

    def __init__(self, workspace: Workspace, scoreboard: Scoreboard) -> None:
        super().__init__(workspace)
        self._workspace, self._scoreboard = workspace, scoreboard
        self.segments: Ints = np.arange(1)
        self._selecting: Generator[None, None, Ints] | None = None
        self._awaits_scores = self._may_move = False
        self._slices = QTimer(self)
        self._slices.timeout.connect(self._advance)
        workspace.query_changed.connect(self.refresh)
        workspace.moved.connect(self._stay)
        workspace.changed.connect(self._stay)
        scoreboard.sheet_replaced.connect(self._start_over)
        scoreboard.changed.connect(self._check_scores)

    @property
    def is_settled(self) -> bool:
        return not (self._selecting or self._awaits_scores)

    def row(self) -> int | None:
        rows = np.flatnonzero(self.segments == self._workspace.segment)
        return int(rows[0]) if len(rows) else None

    def onward(self) -> Iterator[int]:
        """Every listed segment, from the next one round to the current."""
        row = self.row()
        return map(int, self.segments if row is None else np.roll(self.segments, -row - 1))

    def step(self, distance: int) -> None:
        row = self.row()
        row = 0 if row is None else row + distance
        if 0 <= row < len(self.segments):
            self._workspace.go_to(int(self.segments[row]))

    def refresh(self) -> None:
        self._may_move = True
        self._select()

    def _stay(self) -> None:
        self._may_move = False

    def _start_over(self) -> None:
        self._may_move = False
        self._show(np.arange(len(self._workspace.job)))
        self._select()

    def _check_scores(self) -> None:
        if self._awaits_scores and not self._scoreboard.owed():
            self._select()

    def _select(self) -> None:
        query = self._workspace.query
        self._awaits_scores = query.needs_scores and self._scoreboard.owed() > 0
        self._selecting = select(self._scoreboard.sheet, query)
        self._slices.start()
        self._advance()

    def _advance(self) -> None:
        try:
            if self._selecting:
                next(self._selecting)
        except StopIteration as finished:
            self._selecting = None
            self._slices.stop()
            self._show(finished.value)
            reordered = self._workspace.query.order != Order.FILE
            if self._may_move and len(self.segments) and (reordered or self.row() is None):
                self._workspace.go_to(int(self.segments[0]))
                self._may_move = self._awaits_scores

    def _show(self, segments: Ints) -> None:
        self.about_to_change.emit()
        self.segments = segments
        self.changed.emit()
