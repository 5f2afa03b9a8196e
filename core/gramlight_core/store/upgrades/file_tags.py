"""Gives a job of format 1 or 2 what those formats did not keep of its files.

Its stored files are read again. A cell only takes their tags where its text is still the file's.
"""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import PurePath

from gramlight_core.arrays import NOWHERE
from gramlight_core.formats.reading import read_table
from gramlight_core.formats.table import ReadOptions, TableColumn, Upload
from gramlight_core.importing.assembling import (
    ONE_PER_JOB,
    attachment_details,
    numbered_like,
    with_lasting_ids,
)
from gramlight_core.importing.joining.gathering import gathered, gathered_tags
from gramlight_core.importing.joining.rows import Part
from gramlight_core.importing.roles.guessing import guess_roles
from gramlight_core.job.columns import Attachment, Column, Role
from gramlight_core.job.job import EDIT, Job
from gramlight_core.job.work import Changes
from gramlight_core.messages import InputError
from gramlight_core.rating.ratings import RATINGS, set_ratings
from gramlight_core.store.upgrades.line_breaks import (
    edited_without_breaks,
    moved_ratings,
    without_break_characters,
)


def with_file_details(job: Job) -> Job:
    upgrade = _Upgrade(job)
    attachments = list(map(upgrade.add_file, job.attachments))
    columns = upgrade.numbered_columns()
    segment_index = with_lasting_ids(job.segment_index, columns, upgrade.placed)
    new = Job(job.title, columns, segment_index, attachments)
    new.apply(job.work.as_changes() | upgrade.tagged_edits(columns))
    if any(tag.width for column in columns for tags in column.tags for tag in tags):
        from gramlight_core.store.upgrades.dismissals import moved_dismissals

        ratings = {each: moved_ratings(job, each, new, each) for each in job.work[RATINGS]}
        new.apply(set_ratings(ratings) | moved_dismissals(job, new))
    return new


class _Upgrade:
    def __init__(self, job: Job) -> None:
        self._job = job
        self._columns = list(job.columns)
        self._matched: set[int] = set()
        self._subtitles: list[int] = []
        self._sources: dict[int, Column] = {}  # for a target's column, the source in its file
        self.placed: list[tuple[Part, Sequence[int]]] = []

    def add_file(self, attachment: Attachment) -> Attachment:
        upload = Upload(attachment.name, attachment.content, ReadOptions.stored(attachment.options))
        try:
            table = read_table(upload)
        except InputError:
            return attachment
        segments, count = attachment.segments, len(self._job)
        if len(table) != len(segments):
            return attachment
        (roles,) = guess_roles([table])
        became, source = [], None
        for own, role in zip(table.columns, roles, strict=True):
            tags = gathered_tags(own, segments, count)
            read = Column(own.name, role, gathered(own.texts, segments, count), tags=tags)
            source = read if own.role is Role.SOURCE else source
            became.append(index := self._match(attachment, own, read))
            if index != NOWHERE:
                self._add_tags(index, read)
                if own.is_target and source:
                    self._sources[index] = source
                if table.times and index != self._job.source:
                    self._subtitles.append(index)
        if set(became) == {NOWHERE}:
            return attachment
        roles = [
            self._role(*each, segments) for each in zip(table.columns, roles, became, strict=True)
        ]
        self.placed.append((Part(upload, table, roles), segments))
        addresses, contexts = attachment_details(table, segments, count)
        return replace(attachment, addresses=addresses, contexts=contexts, columns=tuple(became))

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

    def _match(self, attachment: Attachment, own: TableColumn, read: Column) -> int:
        """The job's column that this one became. The user may have overruled any guessed role."""
        old_texts = _old_texts(read)
        for index, column in enumerate(self._job.columns):
            if index in self._matched or not _is_named_after(column, own, attachment):
                continue
            if own.is_target and column.role is not attachment.target_role:
                continue
            # Later files may have filled the gaps in a source.
            if column.texts == old_texts or (
                column.role in ONE_PER_JOB
                and all(a in ("", b) for a, b in zip(old_texts, column.texts, strict=True))
            ):
                self._matched.add(index)
                return index
        role = attachment.target_role if own.is_target else read.role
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

    def _role(self, own: TableColumn, guessed: Role, index: int, segments: Sequence[int]) -> Role:
        """The role that a column was imported with. A job keeps the ids, but not their column."""
        if index != NOWHERE:
            return self._job.columns[index].role
        if not (ids := self._job.segment_index.ids):
            return Role.IGNORE
        # An id may have had its document put before it, or a count after it.
        pairs = zip(own.texts, segments, strict=True)
        fits = all(text.strip() in ids[segment] for text, segment in pairs if segment != NOWHERE)
        is_id = guessed is Role.ID or [text.strip() for text in own.texts] == ids
        return Role.ID if fits and is_id else Role.IGNORE


def _old_texts(column: Column) -> Sequence[str]:
    if not any(tag.width for tags in column.tags for tag in tags):
        return column.texts
    return [without_break_characters(column.tagged(n)).plain for n in range(len(column.texts))]


def _is_named_after(column: Column, own: TableColumn, attachment: Attachment) -> bool:
    """A name is the file's or its column's, perhaps with a folder before it or a count after."""
    return column.name.startswith(own.name) or PurePath(column.name).name.startswith(
        attachment.name
    )
