"""A job's file, locked from opening to closing."""

import re
import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from pathlib import Path, PurePath
from typing import Any

from gramlight_core.formats.drafts import replacing
from gramlight_core.messages import InputError, Message
from gramlight_core.review.job import Changes, Job
from gramlight_core.review.scoresheet import Scoresheet
from gramlight_core.store import schema

SUFFIX = ".gramlight"


def is_saved_job(path: Path) -> bool:
    return path.suffix.lower() == SUFFIX


def file_uri(path: PurePath) -> str:
    """SQLite takes no host in a URI, so a Windows share goes into the path."""
    return re.sub("^file://(?!/)", "file:////", path.as_uri())


_DAMAGED = Message("it is damaged, or not a Gramlight job. It was left as it is")
_CAUSES = {
    sqlite3.SQLITE_BUSY: Message("it is open in another window"),
    sqlite3.SQLITE_FULL: Message("the disk is full"),
    sqlite3.SQLITE_IOERR: Message("the disk is full, failing or disconnected"),
    sqlite3.SQLITE_READONLY: Message("it or its folder is read-only"),
    sqlite3.SQLITE_CANTOPEN: Message("it is missing, or its folder is missing or read-only"),
    sqlite3.SQLITE_TOOBIG: Message("one of its columns or files is larger than 1 GB"),
}


class Project:
    def __init__(self, path: Path, shown_as: Path | None = None, access: str = "mode=rw") -> None:
        self.path = path
        self._shown_as = shown_as or path
        self._fingerprint: str | None = None
        with self._reporting():
            self._db = sqlite3.connect(f"{file_uri(path.resolve())}?{access}", timeout=0, uri=True)

    @classmethod
    def create(cls, path: Path, sheet: Scoresheet, state: Mapping[str, object]) -> "Project":
        """A job that is already at `path` is replaced only once this one is whole."""
        if path.exists():
            cls._settle(path)
        with replacing(path) as draft:
            new = cls(draft, shown_as=path)
            try:
                with new._reporting():
                    new._db.executescript(f"PRAGMA journal_mode = OFF; {schema.SCHEMA}")
                sheet.unsaved |= sheet.counted_blocks()
                new.save(sheet, sheet.job.work, state)
            finally:
                new.close()
        project = cls(path)
        with project._reporting(close_on_error=True):
            project._lock()
        project._fingerprint = sheet.fingerprint
        return project

    @classmethod
    def open(cls, path: Path) -> tuple["Project", Job, dict[str, Any]]:
        project = cls(path)
        with project._reporting(close_on_error=True):
            project._check()
            job, state = schema.read_job(project._db)
            project._lock()
        project._fingerprint = state.pop("fingerprint", None)
        return project, job, state

    @classmethod
    def read(cls, path: Path) -> tuple[Job, dict[str, Any]]:
        """Leaves the file as it is, unless a crash left a log that has to be taken in."""
        has_log = Path(f"{path}-wal").exists()
        project = cls(path, access="mode=rw" if has_log else "mode=ro&immutable=1")
        with closing(project), project._reporting():
            project._check()
            return schema.read_job(project._db)

    def load_counts(self, sheet: Scoresheet) -> None:
        if sheet.fingerprint == self._fingerprint:
            with suppress(sqlite3.Error):
                rows = self._db.execute("SELECT system, block, value FROM counts")
                sheet.unpack(((system, block), value) for system, block, value in rows)

    def distrust_counts(self) -> None:
        """The next save drops the stored counts."""
        self._fingerprint = None

    def save(self, sheet: Scoresheet, changes: Changes, state: Mapping[str, object]) -> None:
        """In one transaction, so that stored scores always belong to the stored texts."""
        with self._reporting(), self._db:
            schema.write_work(self._db, changes)
            schema.write_imports(self._db, sheet.job)
            schema.write_state(self._db, {**state, "fingerprint": sheet.fingerprint})
            schema.upgrade(self._db)
            if sheet.fingerprint != self._fingerprint:
                self._db.execute("DELETE FROM counts")
            blocks = ((*block, packed) for block, packed in sheet.pack(sheet.unsaved))
            self._db.executemany("REPLACE INTO counts VALUES (?, ?, ?)", blocks)
        self._fingerprint = sheet.fingerprint
        sheet.unsaved.clear()

    def flush(self) -> None:
        """Moves the log into the file itself, where it survives a power cut and can be copied."""
        with self._reporting():
            self._db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()

    def close(self) -> None:
        self._db.close()

    @classmethod
    def _settle(cls, path: Path) -> None:
        """Before replacing a file: no window may hold it, and no log of it may be left behind."""
        old = cls(path)
        try:
            old._db.execute("PRAGMA locking_mode = EXCLUSIVE")
            old._db.execute("PRAGMA user_version").fetchall()
        except sqlite3.Error as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise old._error(_CAUSES[sqlite3.SQLITE_BUSY]) from error
        finally:
            old.close()

    def _check(self) -> None:
        def ask(pragma: str) -> Any:
            return self._db.execute(f"PRAGMA {pragma}").fetchone()[0]

        ask("locking_mode = EXCLUSIVE")
        if ask("application_id") != schema.APPLICATION_ID:
            raise self._error(_DAMAGED)
        if ask("user_version") > schema.FORMAT_VERSION:
            raise self._error(Message("a newer Gramlight wrote it. Update Gramlight to open it"))
        if ask("integrity_check(1)") != "ok":
            raise self._error(_DAMAGED)

    def _lock(self) -> None:
        # With a write-ahead log, a save survives a crash without waiting for the disk.
        self._db.executescript(
            "PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL;"
            "PRAGMA checkpoint_fullfsync = ON; PRAGMA synchronous = NORMAL; BEGIN EXCLUSIVE; "
            "COMMIT;"
        )

    def _error(self, cause: Message) -> InputError:
        return InputError("{file} cannot be used: {cause}.", file=self._shown_as, cause=cause)

    @contextmanager
    def _reporting(self, close_on_error: bool = False) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, ValueError, LookupError, TypeError) as error:
            if close_on_error:
                self.close()
            if isinstance(error, InputError):
                raise
            code = getattr(error, "sqlite_errorcode", 0) & 0xFF
            raise self._error(_CAUSES.get(code, _DAMAGED)) from error
