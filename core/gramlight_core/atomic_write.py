"""Writing a file so that it is either whole or as it was."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from gramlight_core.file_system import (
    IN_USE,
    cause_of,
    check_name,
    copy_permissions,
    is_read_only,
    patiently,
    plain_cause_of,
    remove,
    remove_folder,
)
from gramlight_core.messages import InputError, Message


class FileInUse(Message):
    """Another program has the file open, so the same write can succeed once that lets go."""


def _refusal(path: Path, cause: Message | str | None) -> InputError:
    kind = FileInUse if cause is IN_USE else Message
    return InputError(kind("{file} cannot be written: {cause}.", file=path, cause=cause))


def check_place(path: Path) -> None:
    """Refuses what can be told without writing, so that a dialog can ask for another name."""
    check_name(path)
    try:
        if not path.parent.is_dir():
            raise _refusal(path, Message("its folder does not exist"))
        if is_read_only(path):
            raise _refusal(path, Message("it is read-only"))
    except OSError as error:
        raise _refusal(path, plain_cause_of(error)) from error


@contextmanager
def replacing(path: Path, check: Callable[[Path], None] | None = None) -> Iterator[Path]:
    """A draft beside the file, which takes its place only once it is whole and on the disk.

    `check` gets the draft at the very last moment, and can still raise.
    """
    check_place(path)
    final = path.resolve()
    draft = _draft_of(path)

    def take_place() -> None:
        if check:
            check(draft)
        draft.replace(final)

    try:
        discard_draft(path)
        draft.touch(exist_ok=False)
        try:
            if final.is_file():
                copy_permissions(final, draft)
            yield draft
            flush_to_disk(draft)
            try:
                patiently(take_place)
            except OSError as error:
                raise _refusal(path, cause_of(error)) from error
            _sync_folder(final.parent)
        finally:
            discard_draft(path)
    except OSError as error:
        raise _refusal(path, plain_cause_of(error)) from error


def flush_to_disk(path: Path) -> None:
    with patiently(lambda: path.open("r+b")) as file:
        os.fsync(file.fileno())
        if sys.platform == "darwin":
            import fcntl

            # On macOS, fsync leaves the data in the drive's own cache.
            with suppress(OSError):
                fcntl.fcntl(file, fcntl.F_FULLFSYNC)


def discard_draft(path: Path) -> None:
    """Removes the draft of `path` and its scratch folder, such as a killed writer leaves."""
    draft = _draft_of(path)
    remove_folder(scratch_folder(draft))
    with suppress(OSError):
        remove(draft)


def _draft_of(path: Path) -> Path:
    final = path.resolve()
    return final.parent / f".{final.name}.part"


def scratch_folder(path: Path) -> Path:
    """For a writer's own files, which belong beside the draft and not in a shared folder."""
    return path.with_name(f"{path.name}s")


def _sync_folder(folder: Path) -> None:
    """Makes a rename survive a power cut. Windows and some network shares do not allow it."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
