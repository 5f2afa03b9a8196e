"""Rows in one file: a database, then a log of changes.

The file is only appended to or replaced whole, so neither a crash nor a copy can find it half
written. It is opened by name for each step, and other programs are free to move it in between.
"""

import os
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO, NamedTuple

from gramlight_core.atomic_write import flush_to_disk, replacing
from gramlight_core.file_system import lasting_status, patiently, still_names
from gramlight_core.store import database, log
from gramlight_core.store.database import FIRST_WITH_LOG, FORMAT_VERSION, Header, Rows
from gramlight_core.store.errors import ChangedError, NewerFormatError, as_job_errors
from gramlight_core.store.upgrades.old_files import read_old_database

_COPY_BYTES = 1 << 20
_SMALL_LOG = 4 << 20
ATTEMPTS = 5  # when another program swaps the file in mid-step


class Stamp(NamedTuple):
    """Differs once a file is replaced or written to."""

    inode: int  # 0 on a drive that has no lasting ones
    size: int
    modified: int

    @classmethod
    def of(cls, path: Path) -> "Stamp | None":
        try:
            inode, status = lasting_status(path)
        except OSError:
            return None
        return cls(inode, status.st_size, status.st_mtime_ns)

    def fits(self, status: os.stat_result) -> bool:
        return self == (self.inode and status.st_ino, status.st_size, status.st_mtime_ns)


@dataclass
class RowFile:
    """Its methods raise ChangedError if the file is no longer as this object last saw it."""

    path: Path
    stamp: Stamp | None
    log_start: int
    log_end: int
    version: int = FORMAT_VERSION  # of the file and of its rows

    @classmethod
    def read(cls, path: Path, tables: Iterable[str] | None = None) -> tuple["RowFile", Rows]:
        for _ in range(ATTEMPTS):
            # Taken first: should the file change meanwhile, the next step will notice.
            stamp = Stamp.of(path)
            with as_job_errors(path), path.open("rb") as file, suppress(ChangedError):
                try:
                    return cls._read(path, stamp, file, tables)
                finally:
                    # SQLite opens the path anew, so the database could be another file's.
                    if not still_names(path, file.fileno()):
                        raise ChangedError(path)
        raise ChangedError(path)

    @classmethod
    def _read(
        cls, path: Path, stamp: Stamp | None, file: BinaryIO, tables: Iterable[str] | None
    ) -> tuple["RowFile", Rows]:
        header = Header.read(file)
        if header.version > FORMAT_VERSION:
            raise NewerFormatError(path)
        is_cut_short = os.fstat(file.fileno()).st_size < header.size
        if header.version < FIRST_WITH_LOG:
            return cls(path, stamp, 0, 0, header.version), read_old_database(path, is_cut_short)
        if is_cut_short:
            raise ValueError
        with closing(database.connect_immutable(path)) as db:
            rows = database.select(db, tables)
        file.seek(header.size)
        logged, length = log.decode(file.read())
        kept: Rows = {key: value for key, value in (rows | logged).items() if value is not None}
        return cls(path, stamp, header.size, header.size + length, header.version), kept

    @classmethod
    def write(cls, path: Path, rows: Rows, expected: Stamp | None) -> "RowFile":
        """Replaces the file that has the `expected` stamp, or makes one where that is None."""
        written: list[Stamp] = []

        def check(draft: Path) -> None:
            if (stamp := Stamp.of(draft)) is None or Stamp.of(path) != expected:
                raise ChangedError(path)
            written.append(stamp)

        with replacing(path, check) as draft, as_job_errors(path):
            database.write(draft, rows)
        return cls(path, written[0], written[0].size, written[0].size)

    @property
    def has_log(self) -> bool:
        return self.log_end > self.log_start

    @property
    def has_long_log(self) -> bool:
        return self.log_end - self.log_start > max(self.log_start, _SMALL_LOG)

    def append(self, rows: Rows) -> None:
        record = log.encode(rows)
        with self._open("r+b") as file:
            assert self.stamp
            if not self.has_log:
                database.mark_log(file)
            if self.stamp.size > self.log_end:
                # What an unfinished save left behind.
                file.truncate(self.log_end)
            file.seek(self.log_end)
            file.write(record)
        # Taken after closing, as Windows and network shares set the time only then.
        stamp, end = Stamp.of(self.path), self.log_end + len(record)
        if stamp is None or (stamp.inode, stamp.size) != (self.stamp.inode, end):
            raise ChangedError(self.path)
        self.stamp, self.log_end = stamp, end

    def copy(self, path: Path) -> "RowFile":
        with self._open("rb") as file, replacing(path) as draft:
            _copy(file, draft, self.log_end)
        return RowFile(path, Stamp.of(path), self.log_start, self.log_end)

    def flush(self) -> None:
        """Waits until what was appended would survive a power cut."""
        with as_job_errors(self.path):
            flush_to_disk(self.path)

    @contextmanager
    def _open(self, mode: str) -> Iterator[BinaryIO]:
        if Stamp.of(self.path) != self.stamp:
            raise ChangedError(self.path)
        with as_job_errors(self.path), patiently(lambda: self.path.open(mode)) as file:
            if not (self.stamp and self.stamp.fits(os.fstat(file.fileno()))):
                raise ChangedError(self.path)
            yield file  # type: ignore[misc]


def _copy(source: BinaryIO, target: Path, size: int) -> None:
    with target.open("wb") as file:
        for start in range(0, size, _COPY_BYTES):
            file.write(source.read(min(_COPY_BYTES, size - start)))
