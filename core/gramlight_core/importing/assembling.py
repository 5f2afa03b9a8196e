"""From files and their columns' roles to a job, or to more columns for one."""

import re
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from itertools import takewhile, zip_longest
from pathlib import PurePath
from typing import NamedTuple

from gramlight_core.arrays import NOWHERE
from gramlight_core.formats.catalog import FORMATS
from gramlight_core.formats.table import Join, Table, TableColumn, Upload
from gramlight_core.formats.tables.grid import value_of
from gramlight_core.importing.joining.gathering import (
    by_segment,
    gathered,
    gathered_cues,
    gathered_tags,
)
from gramlight_core.importing.joining.keys import Keys
from gramlight_core.importing.joining.lasting_ids import lasting_ids
from gramlight_core.importing.joining.rows import Anchor, Part, join
from gramlight_core.importing.joining.speech import repeated_for_rows
from gramlight_core.importing.roles.contents import sample_of
from gramlight_core.importing.roles.guessing import guesses_for
from gramlight_core.importing.roles.score_columns import guess_score_columns
from gramlight_core.importing.row_contexts import with_contexts
from gramlight_core.importing.shaping import read_for_import
from gramlight_core.importing.strings.pairing import with_sources
from gramlight_core.job.columns import TEXT_ROLES, Attachment, Column, Role, SegmentIndex, as_number
from gramlight_core.job.context import SegmentContext
from gramlight_core.job.cues import can_be_recut
from gramlight_core.job.job import Job
from gramlight_core.messages import InputError, Message
from gramlight_core.text.labels import unused_name
from gramlight_core.text.limits import check_length
from gramlight_core.text.tags.numbering import numbered_by_label
from gramlight_core.text.tokenizing.tokens import is_blank

_SHORTEST_TITLE = 4
ONE_PER_JOB = (Role.SOURCE, Role.DOCUMENT)


class SourceFile(NamedTuple):
    """One of a job's files that has sources."""

    name: str
    segments: Sequence[int]
    language: str  # of its translation
    is_table: bool


@dataclass(frozen=True)
class ExistingJob:
    """What an import needs to know about the job that it adds files to."""

    anchor: Anchor
    names: Sequence[tuple[Role, str]]
    single: dict[Role, Column]  # its columns of the roles in ONE_PER_JOB
    references: Sequence[TableColumn] = ()  # a sample of each, to tell its language by
    source_files: Sequence[SourceFile] = ()
    # Each of its files is a bilingual document, so that more of those can follow.
    takes_documents: bool = False
    has_own_cues: bool = False  # its rows are the cues of its one translation

    @classmethod
    def of(cls, job: Job) -> "ExistingJob":
        texts = job.columns[job.systems[0] if job.source is None else job.source].texts
        single = {column.role: column for column in job.columns if column.role in ONE_PER_JOB}
        index = job.segment_index
        documents = [job.columns[n].texts for n in job.with_role(Role.DOCUMENT)]
        # A lasting id may be a digest of the text, which no file has.
        names = [index.lasting_ids if index.ids else (), *documents]
        keys = Keys(index.count, index.ids or (), names, () if job.source is None else texts)
        references = (job.columns[n] for n in job.references)
        files = [
            SourceFile(
                each.name,
                each.segments,
                next((job.columns[n].language for n in each.columns if n in job.systems), ""),
                is_table=FORMATS[each.format].is_table or not set(each.columns) & set(job.systems),
            )
            for each in job.attachments
            if job.source in each.columns
        ]
        are_documents = [{job.source, job.systems[0]} <= set(f.columns) for f in job.attachments]
        return cls(
            Anchor(job.title, index, texts, keys),
            [(c.role, c.name) for c in job.columns],
            single,
            [TableColumn(c.name, sample_of(c.texts), language=c.language) for c in references],
            files,
            bool(are_documents) and all(are_documents),
            can_be_recut(job),
        )


@dataclass(frozen=True)
class Imported:
    """The columns that an import gives: a new job, or more columns for one."""

    title: str
    segment_index: SegmentIndex
    columns: list[Column]
    attachments: list[Attachment]
    notes: list[Message]

    def job(self) -> Job:
        columns = self.columns
        if not any(column.role is Role.SYSTEM for column in columns):
            columns = [*columns, Column("", Role.SYSTEM, [""] * self.segment_index.count)]
        return Job(self.title, columns, self.segment_index, self.attachments)


def guessed_parts(uploads: Sequence[Upload]) -> list[Part]:
    read = [read_for_import(upload) for upload in uploads]
    guesses = guesses_for([table for _, table in read])
    pairs = zip(read, guesses, strict=True)
    return with_sources([Part(*file, each.roles, each.doubts) for file, each in pairs])


def assemble(parts: Sequence[Part], existing: ExistingJob | None = None) -> Imported:
    joined = join(parts, existing.anchor if existing else None)
    names = list(existing.names) if existing else []
    single = dict(existing.single) if existing else {}
    columns: list[Column] = []
    attachments, notes = [], []
    count = joined.segment_index.count
    subtitles: list[int] = []  # in `columns`
    for part, segments, remarks in zip(parts, joined.placements, joined.notes, strict=True):
        table = with_contexts(part.table, part.roles)
        notes += [*table.notes, *remarks]
        target_role, target_column = Role.IGNORE, None
        became = [NOWHERE] * len(part.roles)
        shown, places = part.table, segments
        if part.is_speech and joined.segment_index.times:
            shown, places = repeated_for_rows(part.table, joined.segment_index.times)
        for index, (in_file, role) in enumerate(zip(shown.columns, part.roles, strict=True)):
            if in_file.is_target:
                target_role, target_column = role, len(names) if role is Role.REFERENCE else None
            if role in (Role.ID, Role.NOTE, Role.LIMIT, Role.IGNORE):
                continue
            name = unused_name(
                _column_name(part, index, parts, bool(existing)),
                (taken for kind, taken in names if kind is role),
            )
            cells = list(map(value_of, in_file.texts)) if role is Role.SCORE else in_file.texts
            texts = gathered(cells, places, count)
            tags = gathered_tags(in_file, places, count)
            cues = gathered_cues(shown, places, count)
            column = Column(name, role, texts, in_file.language, tags, cues=cues)
            check_length(
                max(map(len, column.texts)), Message("A segment of {file}", file=part.table.name)
            )
            notes += _notes_on(column, single.get(role), part.table.name)
            if role in single:
                if not existing:
                    first = became[index] = columns.index(single[role])
                    columns[first] = single[role] = _filled_from(single[role], column)
                continue
            if role in ONE_PER_JOB:
                single[role] = column
            elif part.table.times:
                subtitles.append(len(columns))
            became[index] = len(names)
            columns.append(column)
            names.append((role, name))
        how = str(part.upload.options.join or Join.SHARED)
        options = asdict(replace(part.upload.options, encoding=part.table.encoding, join=how))
        file = PurePath(part.table.name).name
        attachments.append(
            Attachment(
                file,
                part.upload.content,
                part.table.format,
                options,
                segments,
                target_role,
                target_column,
                table.addresses,
                contexts_by_segment(table, segments, count),
                tuple(became),
            )
        )
    if not any(existing or column.role in TEXT_ROLES for column in columns):
        raise InputError(
            "No column is a source, reference or translation, so there is nothing to open."
        )
    first_new = len(names) - len(columns)
    files = {
        n: file for file, each in enumerate(attachments) for n in each.columns if n >= first_new
    }
    for index, guess in guess_score_columns(names, files).items():
        columns[index - first_new] = replace(columns[index - first_new], score=guess)
    if Role.SOURCE in single:
        for index in subtitles:
            columns[index] = numbered_like(columns[index], single[Role.SOURCE])
    segment_index = joined.segment_index
    if not existing:
        placed = [(part, each.segments) for part, each in zip(parts, attachments, strict=True)]
        segment_index = with_lasting_ids(segment_index, columns, placed)
    title = title_for(parts, sum(each.role is Role.SYSTEM for each in columns))
    return Imported(title, segment_index, columns, attachments, notes)


def title_for(parts: Sequence[Part], systems: int = 1) -> str:
    """A Trados project's name, what the files' names begin with, or else what the job holds."""
    if len(projects := set(map(_project_of, parts))) == 1 and (project := projects.pop()):
        return project
    reviewed = sorted(parts, key=lambda each: Role.SYSTEM not in each.roles)
    stems = [PurePath(each.table.name).stem for each in reviewed]
    if len(stems) == 1:
        return stems[0]
    # Whole words and numbers: chapter1 and chapter2 share "chapter", but menu and meta nothing.
    parts_of_names = zip(*(re.findall(r"[^\W\d_]+|\d+|.", stem) for stem in stems), strict=False)
    same = takewhile(lambda each: len(set(each)) == 1, parts_of_names)
    shared = "".join(each[0] for each in same).rstrip(" ._-(")
    if len(shared) >= _SHORTEST_TITLE:
        return shared
    if systems < 2:
        return f"{stems[0]} +{len(stems) - 1}"
    folder = PurePath(reviewed[-1].table.name).parent.name
    return f"{folder}, {systems} systems" if folder else f"{systems} systems"


def _project_of(part: Part) -> str:
    """A Trados project has a folder for each language. Blank for a file that is in none."""
    path = PurePath(part.table.name)
    languages = {each.language.lower() for each in part.table.columns if each.is_target} - {""}
    folders = path.parents if path.suffix.lower() == ".sdlxliff" else ()
    return next((each.parent.name for each in folders if each.name.lower() in languages), "")


def with_lasting_ids(
    segment_index: SegmentIndex,
    columns: Sequence[Column],
    placed: Sequence[tuple[Part, Sequence[int]]],
) -> SegmentIndex:
    """`placed` has each file with the segments of its rows. One with a source names them first."""
    keys: list[str] = []
    for part, segments in sorted(placed, key=lambda each: Role.SOURCE not in each[0].roles):
        if (not keys or not all(keys)) and (of_file := part.keys()):
            found = by_segment(of_file, segments, segment_index.count)
            keys = [first or later or "" for first, later in zip_longest(keys, found)]
    texts = min(columns, key=lambda c: (c.role is not Role.SOURCE, c.role not in TEXT_ROLES)).texts
    lasting = lasting_ids(keys, texts)
    # One list serves both where they are the same, which saves its memory.
    same = segment_index.ids if lasting == segment_index.ids else None
    return replace(segment_index, lasting_ids=same or lasting)


def contexts_by_segment(
    table: Table, segments: Sequence[int], count: int
) -> Sequence[SegmentContext | None]:
    return by_segment(table.contexts, segments, count) if any(table.contexts) else ()


def numbered_like(column: Column, source: Column) -> Column:
    """Numbers a column's tags like the source's. Subtitles have their source in another file."""
    if not (column.tags and source.tags):
        return column
    return replace(column, tags=list(map(numbered_by_label, column.tags, source.tags)))


def _filled_from(column: Column, other: Column) -> Column:
    """A later file may know the source of segments that the first one lacks."""
    texts = [a or b for a, b in zip(column.texts, other.texts, strict=True)]
    if not (column.tags or other.tags):
        return replace(column, texts=texts)
    owners = (
        other if text and not first else column
        for first, text in zip(column.texts, texts, strict=True)
    )
    return replace(column, texts=texts, tags=[c.tagged(n).tags for n, c in enumerate(owners)])


def _column_name(part: Part, index: int, parts: Sequence[Part], adding: bool) -> str:
    """Among several files, a file's only output or reference goes by the file's name."""
    column, role = part.table.columns[index], part.roles[index]
    alone = role in (Role.SYSTEM, Role.REFERENCE) and list(part.roles).count(role) == 1
    if not alone or column.role or (len(parts) == 1 and not adding):
        return column.name
    path = PurePath(part.table.name)
    namesakes = {
        other.table.name for other in parts if PurePath(other.table.name).name == path.name
    }
    return str(PurePath(*path.parts[-2:])) if len(namesakes) > 1 else path.name


def _notes_on(column: Column, earlier: Column | None, file: str) -> list[Message]:
    """On scores that are no numbers, and on sources that differ from those of an `earlier` file."""
    if column.role is Role.SCORE:
        template = (
            "{file}: cells of {column} that are not numbers: {count:,}, first in segment {first:,}."
        )
        odd = [
            n
            for n, text in enumerate(column.texts)
            if not is_blank(text) and as_number(text) is None
        ]
    elif earlier and column.role is Role.SOURCE:
        template = (
            "{file}: sources that differ from the job's: {count:,}, first in segment "
            "{first:,}. Do the files belong together?"
        )
        pairs = enumerate(zip(column.texts, earlier.texts, strict=True))
        odd = [
            n for n, (ours, theirs) in pairs if ours and theirs and ours.split() != theirs.split()
        ]
    else:
        return []
    if not odd:
        return []
    return [Message(template, file=file, column=column.name, count=len(odd), first=odd[0] + 1)]
