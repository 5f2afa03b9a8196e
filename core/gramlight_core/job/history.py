"""Undo and redo over a whole job.

A step holds only what it changed. So whatever is no step, such as added files or the keys to
raters' packages, stays when an earlier step is taken back.
"""

from collections import deque
from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import NamedTuple

from gramlight_core.job.columns import Attachment, Column, Role, SegmentIndex
from gramlight_core.job.job import Job
from gramlight_core.job.work import Changes, Output, Work
from gramlight_core.messages import InputError
from gramlight_core.text.changes import splice_between
from gramlight_core.text.labels import unused_name
from gramlight_core.text.tags.tagged import TaggedText

_DEPTH = 1_000
_PAUSE_SECONDS = 3.0
# An input method commits a syllable or a short word at a time; a paste is a step of its own.
_LONGEST_KEYSTROKE = 3


class _Keystroke(NamedTuple):
    place: Output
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


class _Layout(NamedTuple):
    """The rows, columns and files that a step puts back."""

    segment_index: SegmentIndex
    columns: Sequence[Column]
    attachments: Sequence[Attachment]
    # How many columns and files the step left in the job. Any further ones were added since.
    column_count: int
    file_count: int

    @classmethod
    def of(cls, old: Job, new: Job) -> "_Layout":
        parts = old.segment_index, tuple(old.columns), tuple(old.attachments)
        return cls(*parts, len(new.columns), len(new.attachments))


class _Step(NamedTuple):
    changes: Changes
    layout: _Layout | None = None  # None if the step changed only the work


class History:
    """Its methods return the changes they made to the work.

    A step that changes rows or columns makes `job` another object.
    """

    def __init__(self, job: Job) -> None:
        self.job = job
        self._undoing: deque[_Step] = deque(maxlen=_DEPTH)
        self._redoing: deque[_Step] = deque()
        self._last: _Keystroke | None = None

    def do(self, changes: Changes) -> Changes:
        changes = self.job.work.differing(changes)
        if changes:
            self._add(_Step(self.job.apply(changes)))
        return changes

    def type(self, output: Output, text: str | TaggedText, now: float) -> Changes:
        """A run of typing, or of deleting, is undone as one step."""
        plain = text if isinstance(text, str) else text.plain
        start, old_end, end = splice_between(self.job.text(output), plain)
        stroke = _Keystroke(output, end == start, start, end, now)
        last = self._last
        changes = self.do(self.job.edit_changes(output, text))
        # A change to the tags alone is a step of its own.
        if changes and max(old_end, end) > start and end - start <= _LONGEST_KEYSTROKE:
            if last and old_end - start <= _LONGEST_KEYSTROKE and stroke.continues(last):
                newer, older = self._undoing.pop(), self._undoing.pop()
                self._undoing.append(_Step(newer.changes | older.changes))
            self._last = stroke
        return changes

    def amend(self, changes: Changes) -> Changes:
        """Joins the last undo step if that changed the same places, as when typing a comment."""
        last = self._undoing[-1] if self._undoing and not self._redoing else None
        if last is None or last.layout or not last.changes.has_same_places(changes):
            return self.do(changes)
        self.job.apply(changes)
        return changes

    def take_version(self, new: Job) -> None:
        """A step to a job with other rows or columns, as after an update or a renaming."""
        work = new.work.as_changes()
        cleared = Changes.joined(kind.at_each(dict.fromkeys(work[kind])) for kind in work)
        undoing = new.work.differing(cleared | self.job.work.as_changes())
        self._add(_Step(undoing, _Layout.of(self.job, new)))
        self.job = new

    def extend(self, columns: Sequence[Column], attachments: Sequence[Attachment]) -> None:
        """Adds to the job for good. It is no step, as a model may add its outputs at any moment."""
        self.job.extend(columns, attachments)
        self._redoing.clear()

    def record(self, changes: Changes) -> Changes:
        """Changes job settings for good: no earlier step can take them back either."""
        self.job.apply(changes)
        steps = (_without(step, changes) for step in self._undoing)
        self._undoing = deque((step for step in steps if step.changes or step.layout), _DEPTH)
        self._redoing.clear()
        self._last = None
        return changes

    def undo(self, sent_columns: Collection[int] = ()) -> Changes:
        """Raises InputError if something that stays in the job was made for the step's texts.

        `sent_columns` are those whose texts are in raters' packages.
        """
        if self._undoing and (layout := self._undoing[-1].layout):
            _check_nothing_needs(self.job, layout, sent_columns)
        return self._move(self._undoing, self._redoing)

    def redo(self) -> Changes:
        return self._move(self._redoing, self._undoing)

    def _add(self, step: _Step) -> None:
        self._undoing.append(step)
        self._redoing.clear()
        self._last = None

    def _move(self, source: deque[_Step], target: deque[_Step]) -> Changes:
        self._last = None
        if not source:
            return Changes()
        changes, layout = source.pop()
        if layout is None:
            target.append(_Step(self.job.apply(changes)))
            return changes
        # Outside any job, as the changes name places of both the old rows and the new.
        work, old = Work(), self.job
        work.apply(old.work.as_changes())
        reverse = work.apply(changes)
        self.job = _with_layout(old, layout)
        self.job.apply(_without_stray_caches(work.as_changes(), self.job))
        target.append(_Step(reverse, _Layout.of(old, self.job)))
        return changes


def _without(step: _Step, recorded: Changes) -> _Step:
    kept = {kind: dict(step.changes[kind]) for kind in step.changes if kind not in recorded}
    return step._replace(changes=Changes(kept))


def _without_stray_caches(work: Changes, job: Job) -> Changes:
    """What was cached since a step may be about outputs that the step takes away."""
    kept = {kind: dict(work[kind]) for kind in work}
    for kind in (each for each in work if each.is_cache):
        kept[kind] = {
            output: value
            for output, value in work[kind].items()
            if output.segment < len(job) and output.column in job.systems
        }
    return Changes(kept)


def _check_nothing_needs(job: Job, layout: _Layout, sent_columns: Collection[int]) -> None:
    changes_rows = layout.segment_index is not job.segment_index
    pairs = enumerate(zip(layout.columns, job.columns, strict=False))
    changed = {n for n, (old, new) in pairs if changes_rows or old.texts is not new.texts}
    if not changed.isdisjoint(sent_columns):
        raise InputError(
            "Undo stops here. The next step would change texts that are in raters' packages, "
            "which could then not be merged."
        )
    added = job.columns[layout.column_count :]
    needing: list[Column | Attachment] = [c for c in added if c.score and c.score.system in changed]
    if changes_rows:
        needing = [*job.attachments[layout.file_count :], *added]
    if needing:
        raise InputError(
            "Undo stops here. The next step would change the texts that “{name}” was added to.",
            name=needing[0].name,
        )


def _with_layout(job: Job, layout: _Layout) -> Job:
    """A job without work. The columns that were added after the step keep their places."""
    columns = list(layout.columns)
    if added := job.columns[layout.column_count :]:
        taken = {(each.role, each.name) for each in added}
        for place, column in enumerate(columns):
            if (column.role, column.name) in taken and column.name:
                names = [each.name for each in (*columns, *added)]
                columns[place] = replace(column, name=unused_name(column.name, names))
        blank = Column("", Role.IGNORE, [""] * len(job))
        columns += [*[blank] * (layout.column_count - len(columns)), *added]
    files = [*layout.attachments, *job.attachments[layout.file_count :]]
    return Job(job.title, columns, layout.segment_index, files)
