"""The second part of a job's file: a record for each save, appended after the database.

SQLite's own logs are side files, which a sync client or an e-mail leaves behind. With the log
inside, a copy of the one file is a whole job, whenever it is taken.

Closing writes a new file with the log taken in. So does a pause in the work, if the log replaces
any text, so that deleted text does not stay in the file.
"""

import json
import struct
import zlib

from gramlight_core.store.database import TABLES, Rows

_SIZE_AND_CHECKSUM = struct.Struct(">QI")  # of the body
_HEADER_BYTES = _SIZE_AND_CHECKSUM.size + 4


def encode(rows: Rows) -> bytes:
    """A header, a line of JSON with each row's key and size, and the rows' values."""
    index = [(key, None if value is None else len(value)) for key, value in rows.items()]
    contents = filter(None, rows.values())
    body = b"".join([json.dumps(index).encode(), b"\n", *contents, b"\n"])
    header = _SIZE_AND_CHECKSUM.pack(len(body), zlib.crc32(body))
    return header + zlib.crc32(header).to_bytes(4) + body


def decode(log: bytes) -> tuple[Rows, int]:
    """The rows of the whole records, and where those end. Raises ValueError for a damaged one.

    A last record that is cut short is no damage: its save had not finished.
    """
    # After a power cut, what had not reached the disk can read as zeros.
    log = log.rstrip(b"\0")
    rows: Rows = {}
    start = 0
    while (body_start := start + _HEADER_BYTES) <= len(log):
        header = log[start : body_start - 4]
        if zlib.crc32(header).to_bytes(4) != log[body_start - 4 : body_start]:
            raise ValueError
        size, checksum = _SIZE_AND_CHECKSUM.unpack(header)
        body = log[body_start : body_start + size]
        if len(body) < size:
            break
        if zlib.crc32(body) != checksum:
            raise ValueError
        rows |= _rows_in(body)
        start = body_start + size
    return rows, start


def _rows_in(body: bytes) -> Rows:
    rows: Rows = {}
    offset = body.index(b"\n") + 1
    for key, size in json.loads(body[:offset]):
        if key[0] not in TABLES:
            raise ValueError
        rows[tuple(key)] = None if size is None else body[offset : offset + size]
        offset += size or 0
    return rows
