"""From the files, columns or texts on a command line to a job."""

import os
from collections.abc import Callable, Container, Sequence
from dataclasses import replace
from functools import wraps
from pathlib import Path
from typing import Any

import click

from gramlight_core.formats.catalog import FORMATS
from gramlight_core.formats.loading import STANDARD_INPUT, load
from gramlight_core.formats.table import Join, ReadOptions, TableColumn
from gramlight_core.formats.xliff.languages import SeveralLanguagesError
from gramlight_core.importing.aligned.aligning import aligning, finished, wants_aligning
from gramlight_core.importing.assembling import assemble, guessed_parts
from gramlight_core.importing.folders import files_in
from gramlight_core.importing.joining.rows import NoSharedKeyError, Part
from gramlight_core.importing.joining.same_document import check_same_document
from gramlight_core.importing.joining.stacking import (
    are_documents,
    on_their_own,
    rivals_among,
    stack,
)
from gramlight_core.importing.roles.language_pairs import check_language_pairs
from gramlight_core.importing.shaping import pooling_note
from gramlight_core.importing.strings.pairing import is_keyed, sources_of, with_sources
from gramlight_core.job.columns import Column, Role
from gramlight_core.job.job import Job
from gramlight_core.meaning.location import find_meaning_model
from gramlight_core.messages import InputError, Message
from gramlight_core.text.limits import check_length

Named = Sequence[tuple[str, Role]]  # the values of -s, -r and -c
Needed = Sequence[Role]  # the roles that a command cannot do without
_SCORED = (Role.REFERENCE, Role.SYSTEM)
_NOT_TEXTS = (Role.ID, Role.DOCUMENT, Role.NOTE, Role.LIMIT)
_FLAGS = {Role.SOURCE: "-s", Role.REFERENCE: "-r", Role.SYSTEM: "-c"}


def role_options(command: Callable[..., None]) -> Callable[..., None]:
    """Adds -s, -r and -c, and passes them on as `named`."""

    @click.option("-s", "--source", metavar="FILE|COLUMN", help="What was translated.")
    @click.option("-r", "--reference", "references", multiple=True, metavar="FILE|COLUMN")
    @click.option("-c", "--candidate", "candidates", multiple=True, metavar="FILE|COLUMN")
    @wraps(command)
    def with_options(**given: Any) -> None:
        source = given.pop("source")
        is_empty_text = source == "" and given.get("text")
        # The source comes first, so that it overrules one that a candidate's file brings.
        named = [(source, Role.SOURCE)] if source or is_empty_text else []
        named += [(each, Role.REFERENCE) for each in given.pop("references")]
        named += [(each, Role.SYSTEM) for each in given.pop("candidates")]
        command(named=named, **given)

    return with_options


def reading_options(command: Callable[..., None]) -> Callable[..., None]:
    """Adds the flags that overrule a guess, and passes them on as `reading`."""

    @click.option(
        "--format",
        type=click.Choice(list(FORMATS)),
        metavar="NAME",
        help=f"One of: {', '.join(FORMATS)}.",
    )
    @click.option(
        "--encoding", metavar="NAME", help="Such as cp949, for a file that is not Unicode."
    )
    @click.option(
        "--sheet", metavar="NAME", help="By default the largest, with any that have its columns."
    )
    @click.option("--language", metavar="CODE", help="One of a package's or folder's languages.")
    @click.option("--header/--no-header", default=None, help="Whether a table has headings.")
    @click.option(
        "--quoted/--not-quoted", default=None, help="Whether quotes wrap a table's cells."
    )
    @click.option(
        "--system-column",
        metavar="NAME",
        help='In a table with a row for each system, the column that names them. "" for none.',
    )
    @click.option(
        "--join",
        type=click.Choice([str(each) for each in Join if each is not Join.SPEECH]),
        help="For files that name their rows: keep the shared ones, keep all, or go by position. "
        "For whole documents: align their sentences.",
    )
    @wraps(command)
    def with_options(**given: Any) -> None:
        names = ("format", "encoding", "sheet", "header", "quoted", "system_column", "join")
        reading = ReadOptions(**{name: given.pop(name) for name in (*names, "language")})
        try:
            command(reading=reading, **given)
        except SeveralLanguagesError as error:
            raise InputError("{problem} That is --language.", problem=error.message) from error

    return with_options


source_option = click.option(
    "-s", "--source", type=click.Path(path_type=Path), help="The source of software strings."
)


def documents_in(paths: Sequence[Path], source: Path | None, reading: ReadOptions) -> list[Part]:
    """Files, or those of folders, each with the roles that it has on its own.

    Software strings get their sources, from `source` if it is given.
    """

    def read(paths: Sequence[Path]) -> list[Part]:
        files = files_in(paths, reading.language)
        return [part for file in files for part in guessed_parts([load(file, reading)])]

    parts = read(paths)
    if reading.join and (source or parts[1:]):
        raise InputError("--join puts files side by side, which only score, check and report do.")
    if source:
        files = [replace(each, roles=[Role.SOURCE]) for each in read([source])]
        files += (replace(each, roles=[Role.SYSTEM]) for each in parts)
        if not sources_of(files):
            template = (
                "{file} has no sources for {others}. -s is for software strings with its keys."
            )
            raise InputError(template, file=source, others=", ".join(map(str, paths)))
        return with_sources(files)
    if parts[1:] and all(is_keyed(part.table) for part in parts):
        return guessed_parts([part.upload for part in parts])
    return parts


def job_of_arguments(
    tables: Sequence[Path],
    named: Named,
    reading: ReadOptions,
    needed: Needed = _SCORED,
    are_texts: bool = False,
) -> tuple[Job, list[Message]]:
    """The flags name columns of the `tables`. With none, they name files or give the texts."""
    if tables:
        return _job_of_tables(tables, named, reading, needed)
    if set(needed) - {role for _, role in named}:
        flags = [flag for role, flag in _FLAGS.items() if role in needed]
        listed = " and ".join(filter(None, (", ".join(flags[:-1]), flags[-1])))
        both = "both " if len(flags) == 2 else ""
        raise click.UsageError(f"Give a JOB or a TABLE, or {both}{listed}.")
    return _job_of_texts(named) if are_texts else _job_of_files(named, reading, needed)


def _job_of_texts(named: Named) -> tuple[Job, list[Message]]:
    columns: list[Column] = []
    for text, role in named:
        name = f"{role} {1 + sum(column.role is role for column in columns)}"
        check_length(len(text), Message("The text of {name}", name=name))
        columns.append(Column(name, role, [text]))
    return Job("", columns), []


def _job_of_files(named: Named, reading: ReadOptions, needed: Needed) -> tuple[Job, list[Message]]:
    """Each file gives its columns of the role it was named for, or else its translation."""
    parts = []
    for name, role in named:
        (part,) = guessed_parts([load(Path(name), reading)])
        guessed = list(part.roles)
        wanted = (
            [n for n, guess in enumerate(guessed) if guess is role]
            or [n for n, guess in enumerate(guessed) if guess in _SCORED]
            or [n for n, column in enumerate(part.table.columns) if column.is_target]
            or [n for n, guess in enumerate(guessed) if guess not in _NOT_TEXTS][-1:]
        )
        part.roles = [
            role if n in wanted else Role.IGNORE if guess in _SCORED else guess
            for n, guess in enumerate(guessed)
        ]
        parts.append(part)
    job, notes = _job_of(with_sources(parts), needed, trusts_outputs=True)
    template = "{doubt} To choose, give the file as a TABLE and name its columns with -r and -c."
    doubts = (doubt for part in parts for doubt in part.doubts.values())
    return job, notes + [Message(template, doubt=doubt) for doubt in doubts]


def _job_of_tables(
    files: Sequence[Path], named: Named, reading: ReadOptions, needed: Needed
) -> tuple[Job, list[Message]]:
    """Columns that are not named keep their guessed role, unless others were named for it."""
    parts = guessed_parts([load(file, reading) for file in files_in(files, reading.language)])
    columns = [column for part in parts for column in part.table.columns]
    chosen: dict[str, Role] = {}
    for name, role in named:
        matches = _columns_called(name, columns)
        if not matches and (Path(name) == STANDARD_INPUT or os.path.isfile(name)):  # noqa: PTH113
            raise InputError(
                "Each file needs a flag of its own, as in -c A -c B, and {files} came with none. "
                "A file with no flag is a TABLE, and {flag} then names a column, "
                "but {name} is a file.",
                files=", ".join(map(str, files)),
                flag=_FLAGS[role],
                name=name,
            )
        if not matches:
            raise InputError(
                "{file} has no column called {name!r}. It has: {columns}.",
                file=", ".join(map(str, files)),
                name=name,
                columns=", ".join(column.name for column in columns),
            )
        if any(chosen.setdefault(each, role) is not role for each in matches):
            raise InputError(
                "The column {name!r} cannot be both reference and candidate.", name=name
            )
    documents = on_their_own(parts) if parts[1:] else []
    for part in (*parts, *documents):
        guessed = (Role.IGNORE if role in chosen.values() else role for role in part.roles)
        part.roles = [
            chosen.get(c.name, role) for c, role in zip(part.table.columns, guessed, strict=True)
        ]
    parts = documents if _follow_each_other(documents) else parts
    job, notes = _job_of(parts, needed, trusts_outputs=Role.SYSTEM in chosen.values())
    if not set(chosen.values()) >= set(needed) or not chosen:
        notes += doubts_of(parts, settled=chosen)
    is_plain = (
        Role.REFERENCE not in needed
        and job.source is not None
        and len(job.columns) == (3 if parts is documents else 2)
    )
    if not (is_plain or set(chosen.values()) >= set(needed)):
        template = (
            "References: {references}. Candidates: {candidates}. Choose others with -r and -c."
        )
        references, candidates = (
            ", ".join(job.columns[n].name for n in job.with_role(r)) or "none" for r in _SCORED
        )
        notes.append(Message(template, references=references, candidates=candidates))
        if ignored := [column.name for part in parts for column in part.with_role(Role.IGNORE)]:
            notes.append(Message("Columns left out: {names}.", names=", ".join(ignored)))
    return job, notes


def doubts_of(parts: Sequence[Part], settled: Container[str] = ()) -> list[Message]:
    """A note for each column whose role the window would ask about."""
    return [
        Message("{doubt} Name the reference with -r and the outputs with -c.", doubt=doubt)
        for part in parts
        for name, doubt in part.doubts.items()
        if name not in settled
    ]


def _columns_called(name: str, columns: Sequence[TableColumn]) -> list[str]:
    """The column of that name, or all that it was reshaped into, such as one for each system."""
    names = [each.name for each in columns]
    found = [each for each in names if each == name] or [
        each for each in names if each.casefold() == name.casefold()
    ]
    return found[:1] or [
        c.name for c in columns if c.heading and c.heading.casefold() == name.casefold()
    ]


def _job_of(
    parts: Sequence[Part], needed: Needed, trusts_outputs: bool
) -> tuple[Job, list[Message]]:
    for role in needed:
        if not any(role in part.roles for part in parts):
            raise InputError(
                "{file}: no column looks like a {role}. Name one with {flag}: {columns}.",
                file=", ".join(part.table.name for part in parts),
                role=role,
                flag=_FLAGS[role],
                columns=", ".join(column.name for part in parts for column in part.table.columns),
            )
    for part in parts:
        if (note := pooling_note(part.table)) and Role.REFERENCE in needed:
            raise InputError(
                "{file}: a system in the column {column} has several rows for one segment, so the "
                'systems cannot be scored apart. Keep one row for each, or give --system-column "" '
                "for one score over all rows.",
                **note.values,
            )
    if _follow_each_other(parts):
        return _job_of_documents(parts, needed, trusts_outputs)
    if is_aligned := wants_aligning(parts):
        parts = finished(aligning(parts, None, {} if find_meaning_model() else None))
    remarks = check_language_pairs(parts, trusts_outputs=trusts_outputs)
    try:
        check_same_document(parts)
        imported = assemble(parts)
    except NoSharedKeyError as error:
        raise InputError("{problem} That is --join position.", problem=error.message) from error
    if is_aligned and parts[1:]:
        doubtful = sum(bool(each and each.is_doubtful) for each in parts[0].table.contexts)
        template = (
            "The sentences were aligned into {count:,} segments. Doubtful ones: {doubtful:,}."
        )
        remarks.append(Message(template, count=len(parts[0].table), doubtful=doubtful))
    return imported.job(), imported.notes + remarks


def _follow_each_other(parts: Sequence[Part]) -> bool:
    """--join says that they do not."""
    return not any(part.upload.options.join for part in parts) and are_documents(parts)


def _job_of_documents(
    parts: Sequence[Part], needed: Needed, trusts_outputs: bool
) -> tuple[Job, list[Message]]:
    rivals = rivals_among(parts)
    # One score for all would pool rival systems.
    if rivals and Role.REFERENCE in needed:
        raise InputError(rivals[0])
    remarks = check_language_pairs(parts, trusts_outputs=trusts_outputs)
    imported = stack(parts)
    note = Message("The files are different documents, so they follow each other.")
    return imported.job(), [note, *rivals, *imported.notes, *remarks]
