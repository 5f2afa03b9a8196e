"""What is done with the files of an earlier release when its job is opened."""

import shutil
import sqlite3
import sys
import zlib
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from gramlight_core.atomic_write import replacing
from gramlight_core.messages import Message
from gramlight_core.store import database
from gramlight_core.store.database import Rows, check_integrity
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
_WAL_HEADER_BYTES, _FRAME_HEADER_BYTES = 32, 24
_SQLITE_LOCK_BYTE = 0x4000_0002


def keep_old_format(path: Path, version: int, needs_wal: bool, home: Path | None) -> list[Message]:
    """Copies the file as it is, for that release to open. An unnamed job's goes to the backups."""
    place = path
    if home and home in path.parents:
        place = home / "backups" / "earlier-formats" / path.name
        place.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    copy = beside(place, f"format {version}")
    pairs = [(path, copy), (wal_of(path), wal_of(copy))]
    for original, target in pairs if needs_wal else pairs[:1]:
        with replacing(target) as draft:
            shutil.copyfile(original, draft)
            shutil.copymode(original, draft)
    template = (
        "{file} was converted to a format that earlier versions of Gramlight cannot open. The "
        "file as it was is kept as {copy}."
    )
    return [Message(template, file=path.name, copy=copy.name)] if place == path else []


def clear_wal(path: Path, was_used: bool) -> list[Message]:
    """Removes or renames the `-wal` file, which SQLite would apply to any job of that name."""
    wal = wal_of(path)
    with suppress(OSError):
        if was_used or not wal.stat().st_size:
            wal.unlink()
            return []
        other = wal.rename(beside(wal, "unused"))
        template = (
            "{wal} was left by a crash, but belongs to another version of this job. It was "
            "not used, and is now {other}."
        )
        return [Message(template, wal=wal.name, other=other.name)]
    return []


def select(db: sqlite3.Connection) -> Rows:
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
            return select(db), _Position.of(db)


def _first_save(wal: bytes) -> bytes:
    """Up to the first frame that commits, which is one that gives the database's size."""
    frame_bytes = _FRAME_HEADER_BYTES + int.from_bytes(wal[8:12])
    for start in range(_WAL_HEADER_BYTES, len(wal), frame_bytes):
        if any(wal[start + 4 : start + 8]):
            return wal[: start + frame_bytes]
    return wal
