"""Undo and redo over a whole job."""

from collections import deque
from typing import NamedTuple

from gramlight_core.job.job import Job
from gramlight_core.job.work import Changes
from gramlight_core.text.difference import splice_between
from gramlight_core.text.tagged import TaggedText

_DEPTH = 1_000
_PAUSE_SECONDS = 3.0
# An input method commits a syllable or a short word at a time; a paste is a step of its own.
_LONGEST_KEYSTROKE = 3


class _Keystroke(NamedTuple):
    place: tuple[int, int]
    deletes: bool
    start: int
    end: int
    time: float

    def continues(self, last: "_Keystroke") -> bool:
        return (
            (self.place, self.deletes) == (last.place, last.deletes)
            and abs(self.start - last.end) <= _LONGEST_KEYSTROKE
            and self.time - last.time < _PAUSE_SECONDS
        )


class History:
    """Every method returns the changes it made to the job."""

    def __init__(self, job: Job) -> None:
        self._job = job
        self._undoing: deque[Changes] = deque(maxlen=_DEPTH)
        self._redoing: deque[Changes] = deque()
        self._last: _Keystroke | None = None

    @property
    def can_undo(self) -> bool:
        return bool(self._undoing)

    @property
    def can_redo(self) -> bool:
        return bool(self._redoing)

    def do(self, changes: Changes) -> Changes:
        changes = self._job.work.differing(changes)
        if changes:
            self._undoing.append(self._job.apply(changes))
            self._redoing.clear()
            self._last = None
        return changes

    def type(self, column: int, segment: int, text: str | TaggedText, now: float) -> Changes:
        """A run of typing, or of deleting, is undone as one step."""
        plain = text if isinstance(text, str) else text.plain
        start, old_end, end = splice_between(self._job.text(column, segment), plain)
        stroke = _Keystroke((column, segment), end == start, start, end, now)
        last = self._last
        changes = self.do(self._job.editing(column, segment, text))
        # A change to the tags alone is a step of its own.
        if changes and max(old_end, end) > start and end - start <= _LONGEST_KEYSTROKE:
            if last and old_end - start <= _LONGEST_KEYSTROKE and stroke.continues(last):
                newer, older = self._undoing.pop(), self._undoing.pop()
                self._undoing.append(newer | older)
            self._last = stroke
        return changes

    def amend(self, changes: Changes) -> Changes:
        """Joins the last undo step if that changed the same places, as when typing a comment."""
        continues = (
            not self._redoing and self._undoing and self._undoing[-1].has_same_places(changes)
        )
        if not continues:
            return self.do(changes)
        self._job.apply(changes)
        return changes

    def undo(self) -> Changes:
        return self._move(self._undoing, self._redoing)

    def redo(self) -> Changes:
        return self._move(self._redoing, self._undoing)

    def _move(self, source: deque[Changes], target: deque[Changes]) -> Changes:
        self._last = None
        if not source:
            return Changes()
        changes = source.pop()
        target.append(self._job.apply(changes))
        return changes
