"""The database of a job of format 1 or 2. Version 1 lacks only some kinds of work."""

import sqlite3
import zlib

from gramlight_core.store.database import Rows, check_integrity

_CHECKSUM_BYTES = 4
# The metrics' stored counts are left behind, and counted again.
_QUERIES = {
    "state": "SELECT name, value FROM state",
    "columns": "SELECT id, value FROM columns",
    "files": "SELECT id, value FROM files",
    "contents": "SELECT id, content FROM files",
    "work": "SELECT field, segment, column_id, value FROM work",
}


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
