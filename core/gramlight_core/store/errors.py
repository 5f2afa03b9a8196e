"""Why a job's file cannot be used."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from gramlight_core.file_system import TOO_LONG, cause_of, is_too_long
from gramlight_core.messages import InputError, Message


class JobFileError(InputError):
    def __init__(self, path: Path, cause: Message | str | None) -> None:
        super().__init__("{file} cannot be used: {cause}.", file=path, cause=cause)


class MissingError(JobFileError):
    def __init__(self, path: Path, cause: Message | None = None) -> None:
        super().__init__(path, cause or Message("it or its folder is missing"))


class DamagedError(JobFileError):
    def __init__(self, path: Path) -> None:
        super().__init__(path, Message("it is damaged, or not a Gramlight job"))


class NewerFormatError(JobFileError):
    def __init__(self, path: Path) -> None:
        super().__init__(path, Message("a newer Gramlight wrote it. Update Gramlight to open it"))


class LockedError(JobFileError):
    def __init__(self, path: Path) -> None:
        super().__init__(path, Message("it is open in another window"))


class ChangedError(JobFileError):
    """The path no longer names the file as we last read or wrote it."""

    def __init__(self, path: Path) -> None:
        super().__init__(path, Message("another program keeps changing it"))


_FULL = Message("the disk is full")
_READ_ONLY = Message("it or its folder is read-only")
_SYSTEM_CAUSES = {errno.ENOSPC: _FULL, errno.EROFS: _READ_ONLY}
_SQLITE_CAUSES = {
    sqlite3.SQLITE_FULL: _FULL,
    sqlite3.SQLITE_IOERR: Message("the disk is full, failing or disconnected"),
    sqlite3.SQLITE_TOOBIG: Message("one of its columns or files is larger than 1 GB"),
}


@contextmanager
def as_job_errors(path: Path) -> Iterator[None]:
    """Turns the errors of the system, of SQLite and of parsing into ones that name the file."""
    try:
        yield
    except InputError:
        raise
    except FileNotFoundError as error:
        raise MissingError(path, TOO_LONG if is_too_long(error) else None) from error
    except OSError as error:
        raise JobFileError(path, _SYSTEM_CAUSES.get(error.errno or 0, cause_of(error))) from error
    except (sqlite3.Error, ValueError, LookupError, TypeError) as error:
        cause = _SQLITE_CAUSES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)
        raise (JobFileError(path, cause) if cause else DamagedError(path)) from error
