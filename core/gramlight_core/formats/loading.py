"""A file's bytes, from a path or from standard input."""

import os
import sys
from pathlib import Path

from gramlight_core.file_system import cause_of, patiently
from gramlight_core.formats.limits import MAX_BYTES, check_size
from gramlight_core.formats.table import ReadOptions, Upload
from gramlight_core.messages import InputError

STANDARD_INPUT = Path("-")


def load(path: Path, options: ReadOptions | None = None) -> Upload:
    """Reads a file that the user chose, and refuses it if it is of a kind that has no reader."""
    from gramlight_core.formats.other_kinds import refuse_other_kinds

    name = "stdin" if path == STANDARD_INPUT else str(path)
    upload = Upload(name, _content(path), options or ReadOptions())
    refuse_other_kinds(upload)
    return upload


def _content(path: Path) -> bytes:
    try:
        if path == STANDARD_INPUT:
            return _standard_input()
        check_size(path.stat().st_size, str(path))
        return patiently(path.read_bytes)
    except OSError as error:
        # Windows denies access to a folder, too.
        cause = error.strerror if os.path.isdir(path) else cause_of(error)  # noqa: PTH112
        raise InputError("{file} cannot be read: {cause}.", file=path, cause=cause) from error


def _standard_input() -> bytes:
    if sys.stdin is None or sys.stdin.closed:
        raise InputError("Standard input can be read only once. Give - for one file at most.")
    with sys.stdin:
        content = sys.stdin.buffer.read(MAX_BYTES + 1)
    check_size(len(content), "stdin")
    return content
