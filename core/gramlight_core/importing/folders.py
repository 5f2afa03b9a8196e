"""The files that a dropped folder stands for."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path

from gramlight_core.formats.catalog import FORMATS
from gramlight_core.messages import InputError

MAX_FILES = 1_000
_MOST_SEARCHED = 50_000
_BILINGUAL = {
    end for each in FORMATS.values() if each.is_bilingual for end in each.suffixes.split()
}


def files_in(paths: Sequence[Path]) -> list[Path]:
    return [file for path in paths for file in (_in_folder(path) if path.is_dir() else [path])]


def _in_folder(folder: Path) -> list[Path]:
    """A folder's bilingual files at any depth or, if it has none, whatever lies directly in it."""
    try:
        seen = list(islice(_visible(folder), _MOST_SEARCHED))
    except OSError as error:
        raise InputError(
            "{file} cannot be read: {cause}.", file=error.filename, cause=error.strerror
        ) from error
    files = [each for each in seen if each.suffix.lower() in _BILINGUAL]
    # A template beside its translations has nothing to review.
    files = [each for each in files if each.suffix.lower() != ".pot"] or files
    files = files or [
        each for each in seen if each.parent == folder and each.suffix.lower() != ".gramlight"
    ]
    if len(files) > MAX_FILES or len(seen) == _MOST_SEARCHED:
        raise InputError("{folder} has too many files. Choose a smaller folder.", folder=folder)
    if not files:
        raise InputError("{folder} has no files to open.", folder=folder)
    return files


def _visible(folder: Path) -> Iterator[Path]:
    """In the order of a file manager: chapter2 comes before chapter10."""
    for path in sorted(folder.iterdir(), key=_natural_order):
        if path.name.startswith((".", "~$", "__MACOSX")):
            continue
        if path.is_file():
            yield path
        elif path.is_dir() and not path.is_symlink():
            yield from _visible(path)


def _natural_order(path: Path) -> str:
    return re.sub(r"\d+", lambda number: number[0].zfill(20), path.name.casefold())
