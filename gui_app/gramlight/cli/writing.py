"""Writing the files of a command. None replaces a file that it or its job read, unless told to."""

import os
from collections.abc import Iterable
from pathlib import Path

import click

from gramlight.cli.output import print_notes
from gramlight.files.writers import WRITERS
from gramlight_core.exporting.catalog import export_job
from gramlight_core.exporting.records import Export
from gramlight_core.file_system import is_same_file
from gramlight_core.messages import InputError
from gramlight_core.store.read_files import READ_FILES, ReadFiles
from gramlight_core.store.saved_job import SavedJob

overwrite_option = click.option(
    "--overwrite", is_flag=True, help="Allow replacing a file that the command or its job read."
)
# Where one ending ends in another, the longer comes first.
_KINDS = {
    **{f".scorecard.{kind}": f"scorecard.{kind}" for kind in ("xlsx", "html", "pdf")},
    ".scorecard.htm": "scorecard.html",
    ".queries.xlsx": "queries.xlsx",
    ".esa.csv": "esa.csv",
    ".criteria.csv": "criteria.csv",
    ".tsv": "mqm.tsv",
    ".htm": "html",
    **{f".{kind}": kind for kind in ("xlsx", "csv", "jsonl", "txt", "tmx", "html", "pdf")},
}


def check_is_no_input(output: Path, inputs: Iterable[Path | str | None]) -> None:
    if any(is_same_file(output, Path(each)) for each in inputs if each):
        raise InputError(
            "{file} is read by this command. Choose another name, or add --overwrite to "
            "replace it.",
            file=output,
        )


def check_job_read_none(
    outputs: Iterable[Path], saved: SavedJob, job_path: Path, is_hand_back: bool = False
) -> None:
    read = ReadFiles(saved.job, saved.state.get(READ_FILES, ()), job_path)
    for output in outputs:
        if read.include(output, is_hand_back):
            raise InputError(
                "{file} is a file that the job read. Choose another name, or add --overwrite to "
                "replace it.",
                file=output,
            )


def kind_of(path: Path) -> str | None:
    """The writer that a file's ending asks for."""
    name = f".{path.name.lower()}" if path.suffix else ""  # so that scorecard.pdf is one too
    return next((kind for ending, kind in _KINDS.items() if name.endswith(ending)), None)


def write(export: Export, kind: str, path: Path) -> None:
    """What could not be written as it was is told in notes."""
    for _ in export_job(export, WRITERS[kind], path):
        pass
    print_problems(export)


def print_problems(export: Export) -> None:
    label = export.job.segment_index.label
    print_notes(f"segment {label(segment)}: {why}" for segment, why in export.listed_problems())


def check_is_no_folder(output: Path) -> None:
    # Path.is_dir raises for a name that is too long, which writing reports in plain words.
    if os.path.isdir(output):  # noqa: PTH112
        raise InputError("{file} is a folder. Name a file to write.", file=output)
