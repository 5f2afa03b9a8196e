"""The files of earlier releases: reading formats 1 and 2, and keeping a copy of what is converted.

Those formats were plain SQLite databases, which left a `-wal` side file when they crashed. SQLite
applies such a file to whatever has the job's name, so we first check that the two belong together.
"""

import shutil
import sqlite3
import sys
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from gramlight_core.atomic_write import replacing
from gramlight_core.file_system import copy_permissions
from gramlight_core.messages import Message
from gramlight_core.store import database
from gramlight_core.store.database import FIRST_WITH_LOG, Rows, check_integrity
from gramlight_core.store.errors import LockedError
from gramlight_core.store.names import beside

_CHECKSUM_BYTES = 4
# The metrics' stored counts are left behind, and counted again.
_QUERIES = {
    "state": "SELECT name, value FROM state",
    "columns": "SELECT id, value FROM columns",
    "files": "SELECT id, value FROM files",
    "contents": "SELECT id, content FROM files",
    "work": "SELECT field, segment, column_id, value FROM work",
}
_WAL_HEADER_BYTES = 32
_FRAME_HEADER_BYTES = 24
_SQLITE_LOCK_BYTE = 0x4000_0002


def read_old_database(path: Path, is_cut_short: bool) -> Rows:
    """The rows of a job of format 1 or 2, as that format has them."""
    if recovered := _recover(path):
        return recovered
    if is_cut_short:
        raise ValueError
    with closing(database.connect_immutable(path)) as db:
        return _select(db)


def folder_for_old_files(home: Path) -> Path:
    return home / "backups" / "earlier-formats"


@contextmanager
def keeping_old_file(path: Path, version: int, home: Path | None) -> Iterator[list[Message]]:
    """Copies the file as it is, for that release to open, before the block writes it anew.

    An unnamed job's copy goes to the backups. Gives what the user has to be told.
    """
    place = path
    if home and home in path.parents:
        place = folder_for_old_files(home) / path.name
        place.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    copy = beside(place, f"format {version}")
    needs_wal = version < FIRST_WITH_LOG and _recover(path) is not None
    _copy(path, copy)
    if needs_wal:
        _copy(_wal_of(path), _wal_of(copy))
    template = (
        "{file} was converted to a format that earlier versions of Gramlight cannot open. The "
        "file as it was is kept as {copy}."
    )
    yield [Message(template, file=path.name, copy=copy.name)] if place == path else []
    if needs_wal:
        remove_wal(path)


def remove_wal(path: Path) -> None:
    """We would ignore an old `-wal` file, but SQLite itself would apply it to a new job."""
    with suppress(OSError):
        _wal_of(path).unlink()


def set_wal_aside(path: Path) -> list[Message]:
    """Renames a `-wal` file that does not belong to the job, or removes an empty one."""
    wal = _wal_of(path)
    with suppress(OSError):
        if not wal.stat().st_size:
            wal.unlink()
            return []
        other = wal.rename(beside(wal, "unused"))
        template = (
            "{wal} was left by a crash, but belongs to another version of this job. It was "
            "not used, and is now {other}."
        )
        return [Message(template, wal=wal.name, other=other.name)]
    return []


def check_unused(path: Path) -> None:
    """An earlier release may still have the job open, under SQLite's own lock."""
    if sys.platform != "win32":
        import fcntl

        with suppress(OSError), path.open("rb") as file:
            try:
                fcntl.lockf(file, fcntl.LOCK_SH | fcntl.LOCK_NB, 1, _SQLITE_LOCK_BYTE)
            except (BlockingIOError, PermissionError):
                raise LockedError(path) from None


def _copy(original: Path, target: Path) -> None:
    with replacing(target) as draft:
        # Not copyfile, which takes any two files on a drive without inodes for the same one.
        with original.open("rb") as source, draft.open("wb") as copy:
            shutil.copyfileobj(source, copy)
        copy_permissions(original, draft)


def _select(db: sqlite3.Connection) -> Rows:
    check_integrity(db)
    return {
        (table, *key): _without_checksum(value)
        for table, query in _QUERIES.items()
        for *key, value in db.execute(query)
    }


def _without_checksum(blob: bytes) -> bytes:
    content = blob[:-_CHECKSUM_BYTES]
    if zlib.crc32(content) != int.from_bytes(blob[-_CHECKSUM_BYTES:]):
        raise ValueError
    return content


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


def _wal_of(path: Path) -> Path:
    return Path(f"{path.resolve()}-wal")


def _recover(path: Path) -> Rows | None:
    """The job with its side file applied, or None where no side file belongs to it."""
    if not _wal_of(path).is_file() or not (wal := _wal_of(path).read_bytes()):
        return None
    with suppress(sqlite3.DatabaseError, ValueError):
        rows, last = _applied(path, wal)
        try:
            with closing(database.connect_immutable(path)) as db:
                stored = _Position.of(db)
        except sqlite3.DatabaseError:
            # The crash came while the side file was being copied in.
            return rows
        first = _applied(path, _first_save(wal))[1]
        if stored.job == last.job and first.first_row - 1 <= stored.last_row <= last.last_row:
            return rows
    return None


def _applied(path: Path, wal: bytes) -> tuple[Rows, _Position]:
    with TemporaryDirectory() as folder:
        copy = shutil.copyfile(path, Path(folder, "job"))
        _wal_of(copy).write_bytes(wal)
        with closing(sqlite3.connect(copy)) as db:
            return _select(db), _Position.of(db)


def _first_save(wal: bytes) -> bytes:
    """Up to the first frame that commits, which is one that gives the database's size."""
    frame_bytes = _FRAME_HEADER_BYTES + int.from_bytes(wal[8:12])
    for start in range(_WAL_HEADER_BYTES, len(wal), frame_bytes):
        if any(wal[start + 4 : start + 8]):
            return wal[: start + frame_bytes]
    return wal
