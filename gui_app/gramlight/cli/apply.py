"""`gramlight apply`: a table of edits, written into a copy of a file."""

from collections.abc import Sequence
from pathlib import Path

import click

from gramlight.cli.handing_back import hand_back, hand_back_options, with_author
from gramlight.cli.inputs import documents_in, reading_options, source_option
from gramlight.cli.output import print_notes
from gramlight.cli.writing import check_is_no_folder, check_is_no_input, overwrite_option
from gramlight_core.exporting.original import endings_for, files_to_hand_back, paths_in
from gramlight_core.exporting.records import Export, HandBack
from gramlight_core.formats.loading import load
from gramlight_core.formats.reading import read_table
from gramlight_core.formats.table import ReadOptions
from gramlight_core.importing.assembling import assemble
from gramlight_core.importing.edits import apply_edits
from gramlight_core.importing.folders import files_in
from gramlight_core.importing.joining.rows import Part
from gramlight_core.importing.joining.stacking import stack
from gramlight_core.job.columns import Role
from gramlight_core.messages import InputError, Message
from gramlight_core.metrics.settings import Settings
from gramlight_core.scoring.table import ScoreTable


@click.command()
@click.argument("files", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.argument("edits", type=click.Path(path_type=Path))
@click.option("-o", "--output", required=True, type=click.Path(path_type=Path), help="The copy.")
@source_option
@overwrite_option
@hand_back_options
@reading_options
def apply(
    files: Sequence[Path],
    edits: Path,
    source: Path | None,
    output: Path,
    overwrite: bool,
    choices: HandBack,
    reading: ReadOptions,
) -> None:
    """Write a table of edits into a copy of a file, or of a folder's files.

    EDITS has the columns id, text, status and comment. Ids and tags are those of `read --tags`.
    """
    parts = documents_in(files, source, reading)
    is_folder = bool(parts[1:]) or any(each.is_dir() for each in files)
    file = files[-1] if is_folder else Path(parts[0].upload.name)
    if not is_folder:
        check_is_no_folder(output)
    notes = [note for part in parts for note in _choose_translation(part, choices.column)]
    imported = stack(parts) if parts[1:] else assemble(parts)
    job = imported.job()
    paths = paths_in(output, job) if is_folder else {0: output}
    read = [edits, *files_in([*files, source] if source else files, reading.language)]
    for path in () if overwrite else paths.values():
        check_is_no_input(path, read)
    endings = {file.suffix.lower(), endings_for(job.attachments[0])[0].lower()}
    if not is_folder and output.suffix.lower() not in endings:
        raise InputError(
            "{file}: a copy of {name} must have the same ending.", file=output, name=file
        )
    if not files_to_hand_back(job):
        template = "Edits cannot be written into {file}, which is read as {format}."
        raise InputError(template, file=file, format=parts[0].table.format)
    table = read_table(load(edits, ReadOptions(header=True)))
    print_notes([*imported.notes, *notes, *apply_edits(job, table, str(file))])
    hand_back(Export(ScoreTable(job, Settings()), hand_back=with_author(choices)), paths, is_folder)


def _choose_translation(part: Part, into: str) -> list[Message]:
    """The edits are for one column: the file's target, its first output, or its first reference."""
    columns, roles = part.table.columns, list(part.roles)
    places = [n for n, each in enumerate(columns) if each.is_target]
    places = places or [
        n
        for role in (Role.SYSTEM, Role.REFERENCE)
        for n, guessed in enumerate(roles)
        if guessed is role
    ]
    part.roles = [
        Role.SYSTEM if n in places[:1] else Role.IGNORE if role is Role.SYSTEM else role
        for n, role in enumerate(roles)
    ]
    if into or not places[1:]:
        return []
    template = "The edits go into the column {column}. Choose another with --into."
    return [Message(template, column=columns[places[0]].name)]
