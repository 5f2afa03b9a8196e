"""Reads the new files as their old versions were read, into a job with the same columns."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import PurePath
from typing import TypeVar

from rapidfuzz.distance import Indel

from gramlight_core.arrays import NOWHERE
from gramlight_core.formats.catalog import FORMATS
from gramlight_core.formats.reading import read_table
from gramlight_core.formats.table import Join, Table, Upload
from gramlight_core.importing.aligned.aligning import MeaningCache, aligning, finished, sentences_of
from gramlight_core.importing.assembling import ExistingJob, Imported, assemble, guessed_parts
from gramlight_core.importing.joining.rows import Anchor, Part
from gramlight_core.importing.joining.stacking import is_stacked, stack
from gramlight_core.importing.roles.guessing import guess_roles
from gramlight_core.importing.strings.updating import new_strings
from gramlight_core.importing.updating.matching import Identity, match_segments
from gramlight_core.job.columns import Attachment, Column, Role
from gramlight_core.job.job import Job
from gramlight_core.job.work import Output
from gramlight_core.meaning.location import find_meaning_model
from gramlight_core.messages import InputError, Message

_LEAST_ALIKE_NAMES = 0.75  # among many documents, below which a file is a further one
_NO_COLUMN = (Role.ID, Role.NOTE, Role.LIMIT)
_Value = TypeVar("_Value")


@dataclass(frozen=True)
class Reread:
    job: Job  # with no work yet
    moved: Mapping[int, int]  # from the old job's segments to this one's
    notes: Sequence[Message]


def reread(old: Job, uploads: Sequence[Upload]) -> Reread:
    strings = new_strings(old, uploads)
    uploads = strings.others
    tables = [read_table(each) for each in uploads]
    replaced = _pair_files(old, uploads, tables)
    notes = strings.notes + [
        Message(
            "{new} takes the place of {old}.",
            new=PurePath(uploads[n].name).name,
            old=old.attachments[file].name,
        )
        for file, n in replaced.items()
    ]
    further = [n for n in range(len(uploads)) if n not in replaced.values()]
    if further and not is_stacked(old):
        raise InputError(
            "{file} is no new version of any file of this job: {names}.",
            file=uploads[further[0]].name,
            names=", ".join(each.name for each in old.attachments),
        )
    fresh = {file: uploads[n] for file, n in replaced.items()} | strings.files
    fresh = dict(sorted(fresh.items()))
    if not is_stacked(old):
        return _rejoined(old, _with_dependent_files(old, fresh), notes)
    documents = {
        file: fresh.get(file)
        for file, each in enumerate(old.attachments)
        if old.systems[0] in each.columns
    }
    read = _restacked(old, documents, [uploads[n] for n in further], notes)
    # A file that was added to the documents, such as a second system, is fitted to the new ones.
    if added := {file: each for file, each in fresh.items() if file not in documents}:
        return replace(_rejoined(read.job, added, read.notes), moved=read.moved)
    return read


def _with_dependent_files(old: Job, fresh: Mapping[int, Upload]) -> Mapping[int, Upload | None]:
    """A new source document is aligned with its translations again, as its rows depend on them.

    Likewise, the source of subtitles is put beside the cues of a new translation.
    """
    files = old.attachments
    if any(old.systems[0] in files[n].columns for n in fresh):
        speech = {n for n, each in enumerate(files) if each.options.get("join") == Join.SPEECH}
        if speech:
            return {n: fresh.get(n) for n in sorted(speech.union(fresh))}
    aligned = {n for n, each in enumerate(files) if each.options.get("join") == Join.SENTENCES}
    if not any(old.source in files[n].columns for n in aligned.intersection(fresh)):
        return fresh
    return {n: fresh.get(n) for n in sorted(aligned.union(fresh))}


def _restacked(
    old: Job,
    documents: Mapping[int, Upload | None],
    further: Sequence[Upload],
    notes: Sequence[Message],
) -> Reread:
    """The documents with no new version are read again too, which puts all of them in order."""
    parts, origins = _read_files(old, documents)
    parts += [part for each in further for part in guessed_parts([each])]
    new_names = [PurePath(each.name).name for each in further]
    imported = stack(parts, [old.attachments[file].name for file in documents] + new_names)
    added = (Message("{file} is added as a further document.", file=name) for name in new_names)
    return _rebuilt(old, imported, origins, [*notes, *added])


def _rejoined(old: Job, fresh: Mapping[int, Upload | None], notes: Sequence[Message]) -> Reread:
    """For files that lie side by side. Unless one of them gave the job its segments, those stay."""
    parts, origins = _read_files(old, fresh)
    lead = old.systems[0] if any(part.is_speech for part in parts) else old.source
    keeps_segments = lead is not None and not any(lead in n for n in origins.values())
    if keeps_segments or is_stacked(old):
        existing = replace(ExistingJob.of(old), names=[], single={})
        lined_up = [
            _lined_up(old, [part], _as_corrected(old, existing.anchor, columns[0]))[0]
            for part, columns in zip(parts, origins.values(), strict=True)
        ]
        imported = assemble(lined_up, existing)
        return _rebuilt(old, imported, origins, notes, keeps_segments=True)
    return _rebuilt(old, assemble(_lined_up(old, parts, None)), origins, notes)


def _read_files(
    old: Job, uploads: Mapping[int, Upload | None]
) -> tuple[list[Part], dict[int, list[int]]]:
    """`uploads` has the new version of some of the job's files, or None to read the old one."""
    # A file that has to line up with one that stays must be read by the same rules as that one.
    stands_alone = len(uploads) == len(old.attachments) and (
        is_stacked(old) or all(uploads.values())
    )
    parts, origins = [], {}
    for file, upload in uploads.items():
        part, origins[file] = _read_like(old, old.attachments[file], upload, stands_alone)
        parts.append(part)
    return parts, origins


def _as_corrected(job: Job, anchor: Anchor, column: int) -> Anchor:
    """A document's new version is most like its old one with the user's corrections."""
    if column == NOWHERE:
        return anchor
    texts = [job.text(Output(n, column)) or source for n, source in enumerate(anchor.texts)]
    return replace(anchor, texts=texts)


def _lined_up(old: Job, parts: Sequence[Part], anchor: Anchor | None) -> Sequence[Part]:
    if not all(part.upload.options.join == Join.SENTENCES for part in parts):
        return parts
    cache = MeaningCache() if find_meaning_model() else None
    # Work belongs to its row, so what has not changed must be cut as it was.
    return finished(aligning(parts, anchor, cache, kept=sentences_of(old.attachments)))


def _pair_files(old: Job, uploads: Sequence[Upload], tables: Sequence[Table]) -> dict[int, int]:
    """From the job's files to the new ones: of the same format, and with the most similar name."""
    likely = []
    for file, each in enumerate(old.attachments):
        old_path = PurePath(each.name.casefold())
        for number, (upload, table) in enumerate(zip(uploads, tables, strict=True)):
            path = PurePath(upload.name.casefold())
            is_same_path = path.parts[-len(old_path.parts) :] == old_path.parts
            alike = Indel.normalized_similarity(old_path.name, path.name)
            if is_same_path:
                alike += len(old_path.parts)
            is_close = (
                alike >= _LEAST_ALIKE_NAMES
                or path.stem.startswith(old_path.stem)
                or not is_stacked(old)
            )
            # The job read plain text as paragraphs, which a new file does not tell.
            kinds = {FORMATS[n].detected_as or n for n in (each.format, table.format)}
            if is_close and each.content and len(kinds) == 1:
                # Documents in different folders may have one name, so their sources come first.
                is_last = is_same_path and is_stacked(old) and not _shares_sources(old, file, table)
                likely.append((is_last, -alike, file, number))
    pairs: dict[int, int] = {}
    for _, unlike, file, number in sorted(likely):
        is_free = file not in pairs and number not in pairs.values()
        if is_free and (
            not is_stacked(old) or _shares_sources(old, file, tables[number]) or -unlike > 1
        ):
            pairs[file] = number
    return pairs


def _shares_sources(old: Job, file: int, table: Table) -> bool:
    """Whether the table has many of the file's sources. By name, chapter3 passes for chapter2."""
    sources = {old.source_text(n) for n in old.attachments[file].segments if n != NOWHERE} - {""}
    return any(3 * len(sources.intersection(each.texts)) > len(sources) for each in table.columns)


def _read_like(
    old: Job, file: Attachment, upload: Upload | None, stands_alone: bool
) -> tuple[Part, list[int]]:
    """Reads a file like its old version, and gives each column's place in the job, or NOWHERE."""
    current = Upload.of(file)
    before = table = read_table(current)
    if upload:
        # Strings come with their options, as those hold the new source.
        options = upload.options if upload.options.source_name else current.options
        same = replace(
            options, encoding=None, row_fixes=(), sheet=before.sheet, header=before.header
        )
        if stands_alone:
            same = same.with_texts_as_shown()
        table = read_table(current := replace(upload, options=replace(same, sheet=None)))
        if table.sheet != before.sheet and before.sheet in table.sheets:
            table = read_table(current := replace(upload, options=same))
    origins = [NOWHERE] * len(table.columns)
    names, old_names = ([each.name for each in read.columns] for read in (table, before))
    for place, (column, became) in enumerate(zip(before.columns, file.columns, strict=False)):
        if became == NOWHERE:
            continue
        is_renamed = len(names) == len(old_names) and names[place] not in old_names
        if column.name in names or is_renamed:
            origins[names.index(column.name) if column.name in names else place] = became
        elif old.columns[became].role is not Role.DOCUMENT:
            template = "{file} lacks the column {column}, which the job has from its old version."
            raise InputError(template, file=current.name, column=column.name)
    guessed = guess_roles([table])[0]
    roles = [
        old.columns[n].role if n != NOWHERE else role if role in _NO_COLUMN else Role.IGNORE
        for n, role in zip(origins, guessed, strict=True)
    ]
    return Part(current, table, roles), origins


def _rebuilt(
    old: Job,
    imported: Imported,
    origins: Mapping[int, Sequence[int]],
    notes: Sequence[Message],
    keeps_segments: bool = False,
) -> Reread:
    """Columns and files that have no new version follow their segments."""
    became = {NOWHERE: NOWHERE}  # from the import's columns to the job's
    for old_columns, attachment in zip(origins.values(), imported.attachments, strict=False):
        became |= {
            n: column
            for n, column in zip(attachment.columns, old_columns, strict=True)
            if n != NOWHERE
        }
    if is_stacked(old) and old.document is not None and not keeps_segments:
        became[[each.role for each in imported.columns].index(Role.DOCUMENT)] = old.document
    fresh = {
        column: replace(
            imported.columns[n], name=old.columns[column].name, score=old.columns[column].score
        )
        for n, column in became.items()
        if n != NOWHERE
    }
    files = [
        replace(
            each,
            columns=tuple(became.get(n, NOWHERE) for n in each.columns),
            target_column=None if each.target_column is None else became.get(each.target_column),
        )
        for each in imported.attachments
    ]
    count = imported.segment_index.count
    if keeps_segments:
        moved = {n: n for n in range(count)}
    else:
        lead = old.systems[0] if old.source is None else old.source
        compared = lead if lead in fresh else min(fresh)
        draft = Job("", [fresh[compared]], imported.segment_index, files)
        moved = match_segments(_identities(old, compared), _identities(draft, 0))
    back = {after: before for before, after in moved.items()}

    def following(values: Sequence[_Value], blank: _Value) -> list[_Value]:
        return [values[back[n]] if n in back else blank for n in range(count)] if values else []

    columns: list[Column] = [
        fresh.get(n)
        or replace(
            each,
            texts=following(each.texts, ""),
            tags=following(each.tags, ()),
            cues=following(each.cues, ()),
        )
        for n, each in enumerate(old.columns)
    ]
    new_files = dict(zip(origins, files, strict=False))
    attachments = [
        new_files.get(n)
        or replace(
            each,
            segments=[moved.get(segment, NOWHERE) for segment in each.segments],
            contexts=following(each.contexts, None),
        )
        for n, each in enumerate(old.attachments)
    ]
    job = Job(old.title, columns, imported.segment_index, [*attachments, *files[len(origins) :]])
    return Reread(job, moved, [*notes, *imported.notes])


def _identities(job: Job, column: int) -> list[Identity]:
    lasting = job.segment_index.lasting_ids or map(job.segment_index.label, range(len(job)))
    texts = job.columns[column].texts
    return [Identity(name, texts[n], job.context(n).use) for n, name in enumerate(lasting)]
