"""The first part of a job's file: an SQLite database, which is never changed in place.

SQLite never writes to the file. Its locks are lost when the same process reads the file, and its
side files are left behind by a copy, or applied to the wrong file after a swap.
"""

import re
import sqlite3
import zlib
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path, PurePath
from typing import Any, BinaryIO, NamedTuple

FORMAT_VERSION = 4
FIRST_WITH_LOG = 3  # earlier formats have other tables, and SQLite's own side files
APPLICATION_ID = int.from_bytes(b"GrmL")

# A table's name, then a row's primary key.
Key = tuple[Any, ...]
# The value of each row. None deletes the row.
Rows = dict[Key, bytes | None]

# The columns of each table's primary key. After them come a value, which is JSON unless a comment
# says otherwise, and a CRC-32 of key and value.
TABLES = {
    # Settings and bookkeeping, such as the title, place, filter and models.
    "state": ("name",),
    # What describes the segments, each column and each imported file. Of a list, only the length.
    "parts": ("name",),
    # The bytes of each imported file.
    "contents": ("part",),
    # The parts' lists, in blocks: texts, tags, ids, times, addresses and context.
    "lists": ("name", "block"),
    # The work, by its kind and its place. `schema.py` lists the kinds.
    "job_work": ("kind",),
    "column_work": ("kind", "column_id"),
    "segment_work": ("kind", "segment"),
    "output_work": ("kind", "segment", "column_id"),
    # A cache of metric counts as zlib-compressed doubles, used while the state's fingerprint fits.
    "counts": ("column_id", "block"),
    # Neural scores, by the model with its options and by a digest of the texts.
    "model_scores": ("batch",),
}

_HEADER_BYTES = 100
_VERSION_OFFSET = 60
# Added to the version while a log follows, so that no other program takes the file for a plain job.
_HAS_LOG = 1 << 16


class Header(NamedTuple):
    """See "The Database Header" in SQLite's description of its file format."""

    size: int  # of the database, in bytes
    version: int

    @classmethod
    def read(cls, file: BinaryIO) -> "Header":
        """Raises ValueError for a file that is no job."""
        content = file.read(_HEADER_BYTES)

        def number(offset: int, length: int = 4) -> int:
            return int.from_bytes(content[offset : offset + length])

        if number(68) != APPLICATION_ID:
            raise ValueError
        return cls(number(16, 2) * number(28), number(_VERSION_OFFSET) & ~_HAS_LOG)


def mark_log(file: BinaryIO) -> None:
    file.seek(_VERSION_OFFSET)
    file.write((FORMAT_VERSION | _HAS_LOG).to_bytes(4))


def file_uri(path: PurePath) -> str:
    """SQLite takes no host in a URI, so a Windows share goes into the path."""
    return re.sub("^file://(?!/)", "file:////", path.as_uri())


def connect_immutable(path: Path) -> sqlite3.Connection:
    """With an immutable file, SQLite takes no lock and ignores every side file."""
    return sqlite3.connect(f"{file_uri(path.absolute())}?mode=ro&immutable=1", uri=True)


def check_integrity(db: sqlite3.Connection) -> None:
    if db.execute("PRAGMA integrity_check(1)").fetchone()[0] != "ok":
        raise ValueError


def select(db: sqlite3.Connection, tables: Iterable[str] | None = None) -> Rows:
    """Without `tables`, it checks the whole database and reads every table."""
    if tables is None:
        check_integrity(db)
    rows: Rows = {}
    for table in tables or TABLES:
        for *key, value, checksum in db.execute(f"SELECT * FROM {table}"):
            if _checksum(key, value) != checksum:
                raise ValueError
            rows[table, *key] = value
    return rows


def write(draft: Path, rows: Rows) -> None:
    """`draft` is an empty file. It is thrown away on failure, so it needs no journal."""
    with closing(sqlite3.connect(draft)) as db:
        db.executescript(
            "PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF;"
            f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {FORMAT_VERSION};"
        )
        with db:
            for table, names in TABLES.items():
                key_names = ", ".join(names)
                columns = f"{key_names}, value BLOB, checksum, PRIMARY KEY ({key_names})"
                db.execute(f"CREATE TABLE {table} ({columns})")
                db.executemany(
                    f"INSERT INTO {table} VALUES ({'?, ' * len(names)}?, ?)",
                    (
                        (*key[1:], value, _checksum(list(key[1:]), value))
                        for key, value in rows.items()
                        if key[0] == table and value is not None
                    ),
                )


def _checksum(key: list[Any], value: bytes) -> int:
    """SQLite checks its own structure, but not what is stored in it."""
    return zlib.crc32(value, zlib.crc32(" ".join(map(str, key)).encode()))
