"""The tables of a job's file, and a job to and from their rows."""

import json
import sqlite3
import zlib
from collections.abc import Mapping
from dataclasses import fields
from typing import Any

from gramlight_core.review.columns import Attachment, Column, Frame, Role
from gramlight_core.review.job import Cell, Changes, Field, Job
from gramlight_core.store.records import revived

# Version 2 only added fields of work and keys of state, so a file of version 1 is read as it is.
FORMAT_VERSION = 2
APPLICATION_ID = int.from_bytes(b"GrmL")

SCHEMA = f"""
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {FORMAT_VERSION};
CREATE TABLE state (name TEXT PRIMARY KEY, value BLOB NOT NULL);
CREATE TABLE columns (id INTEGER PRIMARY KEY, value BLOB NOT NULL);
CREATE TABLE files (id INTEGER PRIMARY KEY, value BLOB NOT NULL, content BLOB NOT NULL);
CREATE TABLE work (field TEXT, segment INTEGER, column_id INTEGER, value BLOB NOT NULL,
                   PRIMARY KEY (field, segment, column_id));
CREATE TABLE counts (system INTEGER, block INTEGER, value BLOB NOT NULL,
                     PRIMARY KEY (system, block));
"""
_CHECKSUM_BYTES = 4


def write_imports(db: sqlite3.Connection, job: Job) -> None:
    """The columns and files that are not stored yet."""
    stored = db.execute("SELECT count(*) FROM columns").fetchone()[0]
    for index, column in list(enumerate(job.columns))[stored:]:
        db.execute("INSERT INTO columns VALUES (?, ?)", (index, _pack(_fields(column))))
    if not stored:
        write_state(db, {"title": job.title, "frame": _fields(job.frame)})
    stored = db.execute("SELECT count(*) FROM files").fetchone()[0]
    for index, attachment in list(enumerate(job.attachments))[stored:]:
        described = _fields(attachment)
        content = _sealed(described.pop("content"))
        db.execute("INSERT INTO files VALUES (?, ?, ?)", (index, _pack(described), content))


def upgrade(db: sqlite3.Connection) -> None:
    """So that an older Gramlight asks for an update, and does not call the file damaged."""
    if db.execute("PRAGMA user_version").fetchone()[0] < FORMAT_VERSION:
        db.execute(f"PRAGMA user_version = {FORMAT_VERSION}")


def write_work(db: sqlite3.Connection, changes: Changes) -> None:
    db.executemany("DELETE FROM work WHERE (field, segment, column_id) = (?, ?, ?)", changes)
    kept = ((*cell, _pack(value)) for cell, value in changes.items() if value is not None)
    db.executemany("INSERT INTO work VALUES (?, ?, ?, ?)", kept)


def write_state(db: sqlite3.Connection, state: Mapping[str, object]) -> None:
    db.executemany("REPLACE INTO state VALUES (?, ?)", ((k, _pack(v)) for k, v in state.items()))


def read_job(db: sqlite3.Connection) -> tuple[Job, dict[str, Any]]:
    """Raises ValueError, LookupError or TypeError where the contents are damaged."""
    state = {name: _unpack(value) for name, value in db.execute("SELECT name, value FROM state")}
    columns, attachments = [], []
    for (value,) in db.execute("SELECT value FROM columns ORDER BY id"):
        described = _unpack(value)
        columns.append(Column(**described | {"role": Role(described["role"])}))
    for value, content in db.execute("SELECT value, content FROM files ORDER BY id"):
        described = _unpack(value)
        described |= {"content": _unsealed(content), "target_role": Role(described["target_role"])}
        attachments.append(Attachment(**described))
    job = Job(state.pop("title"), columns, Frame(**state.pop("frame")), attachments)
    rows = db.execute("SELECT field, segment, column_id, value FROM work")
    work = ((Cell(Field(field), *place), _unpack(value)) for field, *place, value in rows)
    job.apply({cell: revived(cell.field, value) for cell, value in work})
    in_range = (0 <= c.segment < len(job) and 0 <= c.column < len(columns) for c in job.work)
    if not job.systems or not all(in_range):
        raise ValueError
    return job, state


def _fields(record: Column | Frame | Attachment) -> dict[str, Any]:
    return {each.name: getattr(record, each.name) for each in fields(record)}


def _pack(value: object) -> bytes:
    # JSON can also hold what SQLite's text cannot, such as half a surrogate pair.
    text = json.dumps(value, ensure_ascii=False, default=vars)
    return _sealed(text.encode("utf-8", "surrogatepass"))


def _unpack(blob: bytes) -> Any:
    return json.loads(_unsealed(blob))


def _sealed(content: bytes) -> bytes:
    """SQLite checks its own structure, but not what is stored in it."""
    return content + zlib.crc32(content).to_bytes(_CHECKSUM_BYTES)


def _unsealed(blob: bytes) -> bytes:
    content = blob[:-_CHECKSUM_BYTES]
    if zlib.crc32(content) != int.from_bytes(blob[-_CHECKSUM_BYTES:]):
        raise ValueError
    return content
