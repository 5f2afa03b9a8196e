"""No command replaces a file that it or its job read, unless told to."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import click

from gramlight_core.messages import InputError
from gramlight_core.store.read_files import READ_FILES, ReadFiles
from gramlight_core.store.saved_job import SavedJob

overwrite_option = click.option(
    "--overwrite", is_flag=True, help="Allow replacing a file that the command or its job read."
)


def check_is_no_input(output: Path, inputs: Iterable[Path | str | None]) -> None:
    for each in filter(None, inputs):
        with suppress(OSError):
            if output.samefile(each):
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
