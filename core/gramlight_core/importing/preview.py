"""What an import would give, small enough to show while the user decides."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from gramlight_core.formats.table import Table, Upload
from gramlight_core.importing.assembling import ExistingJob, assemble
from gramlight_core.importing.file_choice import FileChoice
from gramlight_core.importing.joining.gathering import gathered
from gramlight_core.importing.joining.rows import DriftError, Part, join
from gramlight_core.importing.joining.same_document import check_same_document
from gramlight_core.importing.joining.stacking import rivals_among, stack
from gramlight_core.importing.roles.guessing import guesses_for
from gramlight_core.importing.roles.language_pairs import check_language_pairs
from gramlight_core.importing.shaping import POOLED_SYSTEMS, pooling_note
from gramlight_core.importing.strings.pairing import sources_of
from gramlight_core.importing.subtitles.own_cues import with_own_cues
from gramlight_core.job.columns import Role
from gramlight_core.job.damage import find_damage
from gramlight_core.messages import InputError, Message

_ROWS_SHOWN = 100
_CHARACTERS_SHOWN = 300


@dataclass(frozen=True)
class PreviewColumn:
    file: int | None  # None for the open job's own text, shown for comparison
    name: str
    role: Role
    cells: Sequence[str]


@dataclass
class Preview:
    files: list[Table] = field(default_factory=list)  # how each was read; no columns
    counts: list[int] = field(default_factory=list)
    columns: list[PreviewColumn] = field(default_factory=list)
    first_row: int = 0
    drift_row: int | None = None
    segments: int = 0
    notes: list[Message] = field(default_factory=list)
    doubts: list[Message] = field(default_factory=list)  # for the user to settle
    has_keys: bool = False  # so that the files could be joined in several ways
    damage: list[Message] = field(default_factory=list)
    problem: Message | None = None
    is_stacked: bool = False
    can_be_stacked: bool = False
    can_be_aligned: bool = False
    is_aligned: bool = False
    unreadable: int | None = None  # the file that the problem is with
    is_hopeless: bool = False  # no choice of format or encoding would get that file read
    languages: Sequence[str] = ()  # of that file, if one has to be chosen


def parts_of(
    choices: Sequence[FileChoice], read: Sequence[tuple[Upload, Table]], adding: bool
) -> list[Part]:
    tables = [table for _, table in read]
    chosen = (t for c, t in zip(choices, tables, strict=True) if Role.SOURCE in c.roles.values())
    guesses = guesses_for(tables, adding, next(chosen, None))
    return [
        Part(
            upload,
            table,
            [choice.roles.get(c.name, r) for c, r in zip(table.columns, guess.roles, strict=True)],
            {name: doubt for name, doubt in guess.doubts.items() if name not in choice.roles},
        )
        for choice, (upload, table), guess in zip(choices, read, guesses, strict=True)
    ]


def _without_rows(table: Table) -> Table:
    return replace(table, columns=[], ids=None, times=None, addresses=(), keys=(), contexts=())


def _has_keys(part: Part) -> bool:
    keys = {Role.ID, Role.DOCUMENT, Role.SOURCE}.intersection(part.roles)
    return bool(part.table.ids or (keys and part.roles[1:]))


def _check_systems_apart(parts: Sequence[Part]) -> None:
    """Refuses to pool the rows of several systems, as their score would pass for one system's."""
    for note in filter(None, (pooling_note(part.table) for part in parts)):
        raise InputError(
            "{file}: a system in the column {column} has several rows for one segment, so the "
            "systems cannot be scored apart. Keep one row for each, or untick “A column for each "
            "system” to take all rows as one system's.",
            **note.values,
        )


def stacked_preview(parts: Sequence[Part]) -> Preview:
    """The preview of files that follow each other. It shows the first file's columns."""
    preview = preview_of(parts[:1], None)
    preview.files = [_without_rows(part.table) for part in parts]
    preview.counts, preview.is_stacked = [len(part.rows) for part in parts], True
    doubts = {name: doubt for part in reversed(parts) for name, doubt in part.doubts.items()}
    preview.doubts = list(doubts.values())
    try:
        _check_systems_apart(parts)
        imported = stack(parts)
        imported.notes.extend(check_language_pairs(parts) + rivals_among(parts))
    except InputError as error:
        preview.problem = error.message
    else:
        preview.segments, preview.notes = imported.segment_index.count, imported.notes
        preview.damage = [each.message for each in find_damage(imported.columns)]
    return preview


def in_terms_of_files(preview: Preview, files: Sequence[Part]) -> Preview:
    """Of strings that were given their sources: each column is shown as its own file's."""
    pairs = list(sources_of(files).items())
    columns = []
    for shown in preview.columns:
        if shown.file is not None:
            file = pairs[shown.file][shown.role is Role.SOURCE]
            shown = replace(shown, file=file, name=files[file].table.columns[0].name)
        columns.append(shown)
    # Each translation brings its source, and one of them is enough to show.
    columns = list({each.file: each for each in columns}.values())
    # A file that the user chose to ignore must stay on offer.
    columns += (
        PreviewColumn(n, part.table.columns[0].name, Role.IGNORE, ())
        for n, part in enumerate(files)
        if Role.IGNORE in part.roles
    )
    tables, counts = [_without_rows(each.table) for each in files], [len(f.rows) for f in files]
    return replace(preview, columns=columns, files=tables, counts=counts, has_keys=False)


def preview_of(
    parts: Sequence[Part], existing: ExistingJob | None, are_rivals: bool = False
) -> Preview:
    """The preview of files that lie side by side. `are_rivals` if the user has said so."""
    preview = Preview(
        files=[_without_rows(part.table) for part in parts],
        counts=[len(part.rows) for part in parts],
        doubts=[doubt for part in parts for doubt in part.doubts.values()],
        has_keys=bool(existing or parts[1:]) and any(map(_has_keys, parts)),
    )
    placements, speech = None, None
    try:
        _check_systems_apart(parts)
        if not are_rivals:
            check_same_document(parts, existing)
        remarks = check_language_pairs(parts, existing.references if existing else ())
        parts = with_own_cues(parts, existing)
        joined = join(parts, existing.anchor if existing else None)
        placements, preview.segments = joined.placements, joined.segment_index.count
        imported = assemble(parts, existing)
        speech = next((c.texts for c in imported.columns if c.role is Role.SOURCE), None)
        preview.notes = imported.notes + remarks
        preview.damage = [each.message for each in find_damage(imported.columns)]
        if not imported.columns:
            raise InputError("No column is chosen that the job does not have already.")
    except InputError as error:
        preview.problem = error.message
        notes = (note for part in parts for note in part.table.notes)
        preview.notes = [note for note in notes if note.template != POOLED_SYSTEMS]
        preview.drift_row = error.row if isinstance(error, DriftError) else None
    fixes = [row for part in parts for row, _ in part.upload.options.row_fixes]
    centre = max(fixes, default=0) if preview.drift_row is None else preview.drift_row
    preview.first_row = max(centre - _ROWS_SHOWN // 2, 0)

    def shown(texts: Sequence[str]) -> list[str]:
        return [text[:_CHARACTERS_SHOWN] for text in texts[preview.first_row :][:_ROWS_SHOWN]]

    if existing:
        preview.columns.append(
            PreviewColumn(None, existing.anchor.name, Role.IGNORE, shown(existing.anchor.texts))
        )
    for file, part in enumerate(parts):
        for index, (column, role) in enumerate(zip(part.table.columns, part.roles, strict=True)):
            texts = (
                gathered(column.texts, placements[file], preview.segments)
                if placements
                else part.texts(index)
            )
            in_rows = speech if speech and part.is_speech else texts
            preview.columns.append(PreviewColumn(file, column.name, role, shown(in_rows)))
    return preview
