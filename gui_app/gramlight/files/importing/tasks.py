"""Reading files in a worker. Nothing here may import Qt."""

from collections.abc import Generator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from gramlight.workers.protocol import SentOnce
from gramlight_core.formats.other_kinds import NoReaderError
from gramlight_core.formats.table import ReadOptions, Table, Upload
from gramlight_core.formats.xliff.languages import SeveralLanguagesError
from gramlight_core.importing.aligned.aligning import (
    MeaningCache,
    aligning,
    can_be_aligned,
    wants_aligning,
)
from gramlight_core.importing.assembling import ExistingJob, assemble
from gramlight_core.importing.file_choice import FileChoice
from gramlight_core.importing.joining.rows import Part
from gramlight_core.importing.joining.stacking import are_documents, names_after, stack
from gramlight_core.importing.preview import (
    Preview,
    in_terms_of_files,
    parts_of,
    preview_of,
    stacked_preview,
)
from gramlight_core.importing.shaping import read_for_import
from gramlight_core.importing.strings.pairing import is_keyed, sources_of, with_sources
from gramlight_core.importing.subtitles.own_cues import with_own_cues
from gramlight_core.job.damage import Damage, find_damage
from gramlight_core.messages import InputError, Message
from gramlight_core.store.database import Rows
from gramlight_core.store.saved_job import new_job_rows
from gramlight_core.store.schema import batches, import_rows


@dataclass(frozen=True)
class ImportContext:
    """Stays in the worker while the dialog is open, so that changing a role reads nothing again."""

    existing: ExistingJob | None  # of the job that the files are added to
    meanings: MeaningCache | None  # None to align without the meaning model
    # By name: the options that were asked for, and the file as it was read with them.
    files: dict[str, tuple[ReadOptions, Upload, Table]] = field(default_factory=dict)


class _JoinedFiles(NamedTuple):
    parts: list[Part]
    is_stacked: bool
    could_stack: bool
    is_aligned: bool
    could_align: bool
    unpaired: Sequence[Part] = ()  # the files of strings, before each was given its source


class _UnreadableError(InputError):
    def __init__(self, error: InputError, index: int) -> None:
        super().__init__(error.message)
        self.is_hopeless = isinstance(error, NoReaderError)
        self.languages = error.languages if isinstance(error, SeveralLanguagesError) else ()
        self.index = index  # among the chosen files


def preview_files(
    choices: Sequence[FileChoice], context: SentOnce[ImportContext], stacks: bool | None
) -> Generator[Message, None, Preview]:
    """`stacks` says whether the files follow each other, or the job. None leaves it to a guess."""
    try:
        joined = yield from _join(choices, context.value, stacks)
    except _UnreadableError as error:
        return Preview(
            problem=error.message,
            unreadable=error.index,
            is_hopeless=error.is_hopeless,
            languages=error.languages,
        )
    if joined.is_stacked:
        preview = stacked_preview(joined.parts)
    else:
        preview = preview_of(joined.parts, context.value.existing, stacks is False)
    if joined.unpaired:
        preview = in_terms_of_files(preview, joined.unpaired)
    return replace(
        preview,
        can_be_stacked=joined.could_stack,
        can_be_aligned=joined.could_align,
        is_aligned=joined.is_aligned,
    )


def import_files(
    choices: Sequence[FileChoice], context: SentOnce[ImportContext], stacks: bool | None
) -> Generator[Message | Rows, None, list[Damage]]:
    """Yields what it is doing, and then the job's rows in batches."""
    parts, is_stacked, *_ = yield from _join(choices, context.value, stacks)
    existing = context.value.existing
    names = names_after(existing, parts) if existing and is_stacked else None
    if is_stacked:
        imported = stack(parts, names)
    else:
        imported = assemble(with_own_cues(parts, existing), existing)
    damage = find_damage(imported.columns)
    if existing and not is_stacked:
        rows = import_rows(imported.columns, imported.attachments)
    else:
        rows = new_job_rows(imported.job())
    # The window is about to hold the job, and there may not be room for it twice.
    context.value.files.clear()
    del imported, parts
    yield from batches(rows)
    return damage


def _join(
    choices: Sequence[FileChoice], context: ImportContext, stacks: bool | None
) -> Generator[Message, None, _JoinedFiles]:
    existing, cache = context.existing, context.files
    read = []
    for index, choice in enumerate(choices):
        plain = replace(choice.options, row_fixes=(), join=None)
        if choice.name not in cache or cache[choice.name][0] != plain:
            yield Message("Reading {file}…", file=Path(choice.name).name)
            try:
                upload = replace(choice, options=plain).upload()
                cache[choice.name] = plain, *read_for_import(upload)
            except InputError as error:
                raise _UnreadableError(error, index) from error
        _, upload, table = cache[choice.name]
        options = replace(
            upload.options, row_fixes=choice.options.row_fixes, join=choice.options.join
        )
        read.append((replace(upload, options=options), table))
    yield Message("Joining the segments…")
    if all(is_keyed(table) for _, table in read):
        files = parts_of(choices, read, adding=existing is not None)
        if sources_of(files):
            parts = with_sources(files)
            could_stack = existing.takes_documents if existing else len(parts) > 1
            is_stacked = could_stack and (
                are_documents(parts, existing) if stacks is None else stacks
            )
            return _JoinedFiles(parts, is_stacked, could_stack, False, False, files)
    could_stack = existing.takes_documents if existing else len(choices) > 1
    if is_stacked := could_stack and stacks is not False:
        # Each document has all the roles, so those of each file are guessed on their own.
        parts = [parts_of([c], [file], False)[0] for c, file in zip(choices, read, strict=True)]
        is_stacked = stacks or are_documents(parts, existing)
    if not is_stacked:
        parts = parts_of(choices, read, adding=existing is not None)
    could_align = can_be_aligned(parts) and bool(existing or parts[1:])
    if is_aligned := not is_stacked and wants_aligning(parts, may_guess=True):
        parts = yield from aligning(parts, existing.anchor if existing else None, context.meanings)
    return _JoinedFiles(parts, is_stacked, could_stack, is_aligned, could_align)
