"""Gives a job of format 1 or 2 the tags, contexts and lasting ids that it did not keep.

Its stored files are read again. A cell only takes their tags where its text is still the file's.
"""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import PurePath

from gramlight_core.arrays import NOWHERE
from gramlight_core.formats.table import TableColumn, Upload
from gramlight_core.importing.assembling import (
    ONE_PER_JOB,
    contexts_by_segment,
    numbered_like,
    with_lasting_ids,
)
from gramlight_core.importing.joining.gathering import gathered, gathered_tags
from gramlight_core.importing.joining.rows import Part
from gramlight_core.importing.roles.guessing import guess_roles
from gramlight_core.job.columns import Attachment, Column, Role
from gramlight_core.job.job import EDIT, Job
from gramlight_core.job.work import Changes
from gramlight_core.store.upgrades.dismissals import move_dismissals
from gramlight_core.store.upgrades.file_details import read_again
from gramlight_core.store.upgrades.line_breaks import (
    edited_without_breaks,
    move_marks,
    without_break_characters,
)


def with_file_tags(job: Job) -> Job:
    finder = _TagFinder(job)
    attachments = list(map(finder.add_file, job.attachments))
    columns = finder.numbered_columns()
    segment_index = with_lasting_ids(job.segment_index, columns, finder.placed)
    new = Job(job.title, columns, segment_index, attachments)
    new.apply(job.work.as_changes() | finder.tagged_edits(columns))
    if any(tag.width for column in columns for tags in column.tags for tag in tags):
        new.apply(move_marks(job, new) | move_dismissals(job, new))
    return new


class _TagFinder:
    """Finds the job's column that each column of a file became, and gives it that one's tags."""

    def __init__(self, job: Job) -> None:
        self._job = job
        self._columns = list(job.columns)
        self._matched: set[int] = set()
        self._subtitles: list[int] = []
        self._sources: dict[int, Column] = {}  # for a target's column, the source in its file
        self.placed: list[tuple[Part, Sequence[int]]] = []

    def add_file(self, attachment: Attachment) -> Attachment:
        table, segments, count = read_again(attachment), attachment.segments, len(self._job)
        if table is None or len(table) != len(segments):
            return attachment
        (roles,) = guess_roles([table])
        became, source = [], None
        for file_column, role in zip(table.columns, roles, strict=True):
            tags = gathered_tags(file_column, segments, count)
            read = Column(
                file_column.name, role, gathered(file_column.texts, segments, count), tags=tags
            )
            source = read if file_column.role is Role.SOURCE else source
            became.append(index := self._match(attachment, file_column, read))
            if index != NOWHERE:
                self._add_tags(index, read)
                if file_column.is_target and source:
                    self._sources[index] = source
                if table.times and index != self._job.source:
                    self._subtitles.append(index)
        if set(became) == {NOWHERE}:
            return attachment
        roles = [
            self._role(*each, segments) for each in zip(table.columns, roles, became, strict=True)
        ]
        self.placed.append((Part(Upload.of(attachment), table, roles), segments))
        contexts = contexts_by_segment(table, segments, count)
        return replace(
            attachment, addresses=table.addresses, contexts=contexts, columns=tuple(became)
        )

    def numbered_columns(self) -> list[Column]:
        if self._job.source is None:
            return self._columns
        source = self._columns[self._job.source]
        return [
            numbered_like(column, source) if index in self._subtitles else column
            for index, column in enumerate(self._columns)
        ]

    def tagged_edits(self, columns: Sequence[Column]) -> Changes:
        """Gives edits their tags as the old export did. An empty target took its source's."""
        edits = {}
        for output, edit in self._job.work[EDIT].items():
            original = columns[output.column].tagged(output.segment)
            if not (original.plain or original.tags) and output.column in self._sources:
                original = self._sources[output.column].tagged(output.segment)
            if original.tags:
                edits[output] = edited_without_breaks(original, edit.plain)
        return EDIT.at_each(edits)

    def _match(self, attachment: Attachment, file_column: TableColumn, read: Column) -> int:
        """The job's column that this one became. The user may have overruled any guessed role."""
        old_texts = _old_texts(read)
        for index, column in enumerate(self._job.columns):
            if index in self._matched or not _is_named_after(column, file_column, attachment):
                continue
            if file_column.is_target and column.role is not attachment.target_role:
                continue
            # Later files may have filled the gaps in a source.
            if column.texts == old_texts or (
                column.role in ONE_PER_JOB
                and all(a in ("", b) for a, b in zip(old_texts, column.texts, strict=True))
            ):
                self._matched.add(index)
                return index
        role = attachment.target_role if file_column.is_target else read.role
        earlier = self._matched.intersection(self._job.with_role(role))
        return min(earlier) if earlier and role in ONE_PER_JOB else NOWHERE

    def _add_tags(self, index: int, read: Column) -> None:
        if not read.tags:
            return
        column = self._columns[index]
        texts, tags = list(column.texts), list(column.tags or [()] * len(column.texts))
        for segment, old_text in enumerate(_old_texts(read)):
            if not tags[segment] and old_text == texts[segment]:
                texts[segment], tags[segment] = read.texts[segment], read.tags[segment]
        self._columns[index] = replace(column, texts=texts, tags=tags if any(tags) else ())

    def _role(
        self, file_column: TableColumn, guessed: Role, index: int, segments: Sequence[int]
    ) -> Role:
        """The role that a column was imported with. A job keeps the ids, but not their column."""
        if index != NOWHERE:
            return self._job.columns[index].role
        if not (ids := self._job.segment_index.ids):
            return Role.IGNORE
        # An id may have had its document put before it, or a count after it.
        pairs = zip(file_column.texts, segments, strict=True)
        fits = all(text.strip() in ids[segment] for text, segment in pairs if segment != NOWHERE)
        is_id = guessed is Role.ID or [text.strip() for text in file_column.texts] == ids
        return Role.ID if fits and is_id else Role.IGNORE


def _old_texts(column: Column) -> Sequence[str]:
    if not any(tag.width for tags in column.tags for tag in tags):
        return column.texts
    return [without_break_characters(column.tagged(n)).plain for n in range(len(column.texts))]


def _is_named_after(column: Column, file_column: TableColumn, attachment: Attachment) -> bool:
    """A name is the file's or its column's, perhaps with a folder before it or a count after."""
    return column.name.startswith(file_column.name) or PurePath(column.name).name.startswith(
        attachment.name
    )
