"""The `-wal` side file that earlier releases left beside a job when they crashed.

SQLite applies such a file to whatever has the job's name, so we first check that the two belong
together.
"""

import shutil
import sqlite3
import sys
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from gramlight_core.store import database
from gramlight_core.store.database import Rows
from gramlight_core.store.errors import LockedError
from gramlight_core.store.upgrades import old_database

_WAL_HEADER_BYTES, _FRAME_HEADER_BYTES = 32, 24
_SQLITE_LOCK_BYTE = 0x4000_0002


class _Position(NamedTuple):
    """How far a database is in its series of saves.

    Each save replaced all rows of `state` but two, and so gave them the next row ids.
    """

    first_row: int
    last_row: int
    job: list[bytes]  # the two fixed rows: the title and the segments' ids

    @classmethod
    def of(cls, db: sqlite3.Connection) -> "_Position":
        fixed = "name IN ('title', 'frame')"
        ids = db.execute(f"SELECT min(rowid), max(rowid) FROM state WHERE NOT {fixed}").fetchone()
        return cls(ids[0], ids[1], sorted(db.execute(f"SELECT value FROM state WHERE {fixed}")))


def wal_of(path: Path) -> Path:
    return Path(f"{path.resolve()}-wal")


def recover(path: Path) -> Rows | None:
    """The job with its side file applied, or None where no side file belongs to it."""
    if not wal_of(path).is_file() or not (wal := wal_of(path).read_bytes()):
        return None
    with suppress(sqlite3.DatabaseError, ValueError):
        rows, last = _applied(path, wal)
        try:
            with closing(database.connect_immutable(path)) as db:
                own = _Position.of(db)
        except sqlite3.DatabaseError:
            # The crash came while the side file was being copied in.
            return rows
        first = _applied(path, _first_save(wal))[1]
        if own.job == last.job and first.first_row - 1 <= own.last_row <= last.last_row:
            return rows
    return None


def check_unused(path: Path) -> None:
    """An earlier release may still have the job open, under SQLite's own lock."""
    if sys.platform != "win32":
        import fcntl

        with suppress(OSError), path.open("rb") as file:
            try:
                fcntl.lockf(file, fcntl.LOCK_SH | fcntl.LOCK_NB, 1, _SQLITE_LOCK_BYTE)
            except (BlockingIOError, PermissionError):
                raise LockedError(path) from None


def _applied(path: Path, wal: bytes) -> tuple[Rows, _Position]:
    with TemporaryDirectory() as folder:
        copy = shutil.copyfile(path, Path(folder, "job"))
        wal_of(copy).write_bytes(wal)
        with closing(sqlite3.connect(copy)) as db:
            return old_database.select(db), _Position.of(db)


def _first_save(wal: bytes) -> bytes:
    """Up to the first frame that commits, which is one that gives the database's size."""
    frame_bytes = _FRAME_HEADER_BYTES + int.from_bytes(wal[8:12])
    for start in range(_WAL_HEADER_BYTES, len(wal), frame_bytes):
        if any(wal[start + 4 : start + 8]):
            return wal[: start + frame_bytes]
    return wal
