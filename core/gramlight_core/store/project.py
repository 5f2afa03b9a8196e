"""A job in one SQLite file."""

import json
import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from gramlight_core.messages import InputError, Message
from gramlight_core.review.job import Cell, Changes, Column, Field, Job, Role

SUFFIX = ".gramlight"
FORMAT_VERSION = 1
_APPLICATION_ID = int.from_bytes(b"GrmL")

# Values are JSON, which can also hold what SQLite's text cannot, such as half a surrogate pair.
_SCHEMA = f"""
PRAGMA application_id = {_APPLICATION_ID};
PRAGMA user_version = {FORMAT_VERSION};
CREATE TABLE state (name TEXT PRIMARY KEY, value BLOB NOT NULL);
CREATE TABLE columns (id INTEGER PRIMARY KEY, name BLOB NOT NULL, role TEXT NOT NULL,
                      texts BLOB NOT NULL);
CREATE TABLE work (field TEXT, segment INTEGER, column_id INTEGER, value BLOB NOT NULL,
                   PRIMARY KEY (field, segment, column_id));
"""

_CAUSES = {
    sqlite3.SQLITE_BUSY: Message("it is open in another window"),
    sqlite3.SQLITE_FULL: Message("the disk is full"),
    sqlite3.SQLITE_READONLY: Message("it or its folder is read-only"),
    sqlite3.SQLITE_CANTOPEN: Message("it is missing, or its folder is missing or read-only"),
    sqlite3.SQLITE_NOTADB: Message("it is damaged, or not a Gramlight job"),
    sqlite3.SQLITE_CORRUPT: Message("it is damaged"),
}


class Project:
    """Holds the file's lock from opening to closing."""

    def __init__(self, path: Path, mode: str) -> None:
        self.path = path
        with self._reporting():
            self._db = sqlite3.connect(f"{path.resolve().as_uri()}?mode={mode}", 0, uri=True)

    @classmethod
    def create(cls, path: Path, job: Job) -> "Project":
        project = cls(path, "rwc")
        with project._reporting(close_on_error=True):
            project._lock()
            project._db.executescript(f"BEGIN; {_SCHEMA}")
            project._db.executemany(
                "INSERT INTO columns VALUES (?, ?, ?, ?)",
                ((n, _pack(c.name), c.role, _pack(c.texts)) for n, c in enumerate(job.columns)),
            )
            project.save(job.work, {"title": job.title})
        return project

    @classmethod
    def open(cls, path: Path) -> tuple["Project", Job, dict[str, Any]]:
        project = cls(path, "rw")
        with project._reporting(close_on_error=True):
            project._check_format()
            project._lock()
            rows = project._db.execute
            state = {name: json.loads(value) for name, value in rows("SELECT * FROM state")}
            columns = [
                Column(json.loads(name), Role(role), json.loads(texts))
                for _, name, role, texts in rows("SELECT * FROM columns ORDER BY id")
            ]
            work = {
                Cell(Field(field), segment, column): json.loads(value)
                for field, segment, column, value in rows("SELECT * FROM work")
            }
            return project, Job(state["title"], columns, work), state

    def save(self, changes: Changes, state: Mapping[str, object]) -> None:
        with self._reporting(), self._db:
            self._db.executemany(
                "DELETE FROM work WHERE (field, segment, column_id) = (?, ?, ?)", changes
            )
            self._db.executemany(
                "INSERT INTO work VALUES (?, ?, ?, ?)",
                ((*cell, _pack(value)) for cell, value in changes.items() if value is not None),
            )
            self._db.executemany(
                "REPLACE INTO state VALUES (?, ?)",
                ((name, _pack(value)) for name, value in state.items()),
            )

    def close(self) -> None:
        self._db.close()

    def _check_format(self) -> None:
        if self._db.execute("PRAGMA application_id").fetchone()[0] != _APPLICATION_ID:
            raise self._error(_CAUSES[sqlite3.SQLITE_NOTADB])
        if self._db.execute("PRAGMA user_version").fetchone()[0] > FORMAT_VERSION:
            raise self._error(Message("a newer Gramlight wrote it, so update this one"))

    def _lock(self) -> None:
        # With a write-ahead log, a save survives a crash without waiting for the disk.
        self._db.executescript(
            "PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL;"
            "PRAGMA synchronous = NORMAL; BEGIN EXCLUSIVE; COMMIT;"
        )

    def _error(self, cause: object) -> InputError:
        return InputError("{file} cannot be used: {cause}.", file=self.path, cause=cause)

    @contextmanager
    def _reporting(self, close_on_error: bool = False) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, ValueError, KeyError) as error:
            if close_on_error:
                self.close()
            if isinstance(error, InputError):
                raise
            code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
            raise self._error(_CAUSES.get(code, error)) from error


def _pack(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False).encode("utf-8", "surrogatepass")
