"""The file of the job that is open in a window."""

import secrets
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from gramlight_core.file_system import remove
from gramlight_core.messages import InputError, Message
from gramlight_core.store import schema
from gramlight_core.store.backups import Backups
from gramlight_core.store.database import FORMAT_VERSION, Key, Rows
from gramlight_core.store.errors import (
    ChangedError,
    DamagedError,
    MissingError,
    NewerFormatError,
    as_job_errors,
)
from gramlight_core.store.files import lock_job, read_rows, replace_job, set_aside
from gramlight_core.store.live_rows import apply_rows
from gramlight_core.store.lock import Lock
from gramlight_core.store.names import beside
from gramlight_core.store.row_file import ATTEMPTS, RowFile, Stamp
from gramlight_core.store.saved_job import SavedJob
from gramlight_core.store.upgrades.old_files import keeping_old_file, set_wal_aside

_STATE_WITH_TEXT = {("state", name) for name in ("title", "query", "rater")}


class _HashedRows:
    """A job's rows with the sums of their hashes, which tell our own versions from others'."""

    def __init__(self, rows: Rows) -> None:
        self.rows: Rows = {}
        self.hash_of_all = self.hash_of_work = 0
        self.update(rows)

    def replaces_text(self, row: tuple[Key, bytes | None]) -> bool:
        key, value = row
        has_text = schema.holds_work(key) or key in _STATE_WITH_TEXT
        return has_text and self.rows.get(key) not in (None, value)

    def update(self, rows: Rows) -> Rows:
        """Returns the rows that differ from before."""
        changed = {key: new for key, new in rows.items() if self.rows.get(key) != new}
        for key, value in changed.items():
            old, new = (0 if v is None else hash((key, v)) for v in (self.rows.get(key), value))
            self.hash_of_all += new - old
            if schema.holds_work(key):
                self.hash_of_work += new - old
        apply_rows(self.rows, changed)
        return changed


class JobFile:
    """Once `save` returns, the file at `path` holds the whole job, with no side file.

    `path` changes if someone else's version takes its place. `notes` collects what the user has
    to be told. With a `home` folder, backups are kept there.
    """

    def __init__(self, lock: Lock, file: RowFile, rows: Rows, home: Path | None) -> None:
        self._lock, self._file, self._home = lock, file, home
        self._backups = Backups(home, file.path) if home else None
        self._version = _HashedRows(rows)
        self._written = self._version.hash_of_all
        self._own_versions = {self._version.hash_of_work}
        self._unwritten: Rows = {}
        self._opening, self._saves = secrets.token_hex(4), schema.saves_in(rows)
        self._is_flushed = True
        self._has_replaced_text = file.has_log  # as one that a crash left may have
        self.notes: list[Message] = []
        self.later_backup: Path | None = None  # one with work that the file lacked when opened

    @classmethod
    def create(cls, path: Path, rows: Rows, home: Path | None = None) -> "JobFile":
        """A job that is already at `path` is replaced only once this one is whole."""
        # The counts of saves belong to the file that the rows came from.
        rows = rows | dict.fromkeys(schema.saves_rows(schema.saves_in(rows)))
        with _locked(path) as lock:
            created = cls(lock, replace_job(path, rows), rows, home)
        created._roll_backups()
        return created

    @classmethod
    def open(cls, path: Path, home: Path | None = None) -> tuple["JobFile", SavedJob]:
        """A file of an earlier format is converted, once a copy of it has been kept."""
        with _locked(path) as lock, as_job_errors(path):
            file, rows = read_rows(path)
            saved = SavedJob.of_rows(rows)
            notes: list[Message] = []
            if file.version < FORMAT_VERSION:
                with keeping_old_file(path, file.version, home) as notes:
                    file = RowFile.write(path, rows, file.stamp)
            opened = cls(lock, file, rows, home)
        opened.notes += notes + set_wal_aside(path)
        if opened._backups:
            opened.later_backup = opened._backups.with_later_work(opened._saves)
        opened._roll_backups()
        return opened, saved

    @property
    def path(self) -> Path:
        return self._file.path

    @property
    def holds_deleted_text(self) -> bool:
        """Whether the file may still have words that a later record of its log replaces."""
        return self._file.has_log and self._has_replaced_text

    def foreign_stamp(self) -> Stamp | bool:
        """False while the file is as we left it, True if it is gone, or else its new stamp."""
        with suppress(InputError):
            self._lock.hold()
        stamp = Stamp.of(self.path)
        return stamp != self._file.stamp and (stamp or True)

    def save(self, changed: Rows) -> None:
        """Appends one record. What fails to be written is tried again with the next save."""
        self._has_replaced_text |= any(map(self._version.replaces_text, changed.items()))
        if rows := self._with_count_of_saves(self._version.update(changed)):
            self._unwritten |= rows
            # The backup comes first, so that the work is on a disk even if the job's own has gone.
            self._back_up(lambda backups: backups.append(rows, self._version.rows))
            self._is_flushed = False
        for attempt in range(1, ATTEMPTS + 1):
            try:
                self._write()
                break
            except ChangedError:
                if attempt == ATTEMPTS:
                    raise
        if self._file.has_long_log:
            self.compact()
            self._roll_backups()

    def flush(self) -> None:
        """Waits until what was saved would survive a power cut."""
        if not self._is_flushed:
            self._back_up(Backups.flush)
            self._is_flushed = True
            # A missing file is no failure: the next save writes it anew.
            with suppress(MissingError):
                try:
                    self._file.flush()
                except InputError:
                    # The system may have dropped what we appended, so nothing may build on it.
                    self._file.stamp, self._written = Stamp(0, 0, 0), 0
                    raise

    def close(self) -> None:
        """Leaves a plain database if it can. With its log, the file is just as whole."""
        self.compact()
        with suppress(InputError):
            self.flush()
        self._lock.close()

    def delete(self) -> None:
        with suppress(OSError):
            remove(self.path)
        if self._backups:
            self._backups.remove_all()
        self._lock.close()

    def compact(self) -> None:
        """Moves the log into the database. If that fails, the log just stays."""
        if self._file.has_log and not self._unwritten:
            with suppress(InputError):
                self._write_anew(self.path, self._file.stamp)

    def _with_count_of_saves(self, rows: Rows) -> Rows:
        if any(map(schema.holds_work, rows)):
            count = self._saves[self._opening] = self._saves.get(self._opening, 0) + 1
            rows |= self._version.update(schema.saves_rows({self._opening: count}))
            self._own_versions.add(self._version.hash_of_work)
        return rows

    def _write(self) -> None:
        if self.foreign_stamp():
            self._mend()
        if self._unwritten:
            self._file.append(self._unwritten)
        self._unwritten, self._written = {}, self._version.hash_of_all

    def _mend(self) -> None:
        """Recovers from a deleted, damaged or replaced file, and never overwrites others' work."""
        try:
            found, rows = read_rows(self.path)
        except MissingError:
            self._write_anew(self.path, None)
        except DamagedError:
            template = (
                "Another program damaged {file}, so it was written anew with all your work. "
                "The damaged file is now {other}."
            )
            other = set_aside(self.path)
            self._write_anew(self.path, None)
            self.notes.append(Message(template, file=self.path.name, other=other.name))
        except NewerFormatError:
            self._move_aside()
        else:
            version = _HashedRows(rows)
            if version.hash_of_work not in self._own_versions:
                self._move_aside()
            elif version.hash_of_all == self._written and found.version == FORMAT_VERSION:
                # An exact copy. Writing it anew could make a sync client replace it again.
                self._file, self._has_replaced_text = found, found.has_log
            else:
                self._write_anew(self.path, found.stamp)

    def _write_anew(self, path: Path, expected: Stamp | None) -> None:
        self._file, self._unwritten = RowFile.write(path, self._version.rows, expected), {}
        self._has_replaced_text = False

    def _move_aside(self) -> None:
        """Saves our version under a new name, as someone may still work on the other version."""
        shared, ours = self.path, beside(self.path, "my version")
        with _locked(ours) as lock:
            self._write_anew(ours, None)
        self._lock.close()
        self._lock = lock
        if self._backups and self._home:
            self._backups.remove_current()
            self._backups = Backups(self._home, ours)
        self._roll_backups()
        template = (
            "Another version replaced {file} while you had it open. Both are kept: that one under "
            "the old name, and yours, which you are now working in, as {own}."
        )
        self.notes.append(Message(template, file=shared.name, own=ours.name))

    def _roll_backups(self) -> None:
        self._back_up(lambda backups: backups.roll(self._file))

    def _back_up(self, step: Callable[[Backups], None]) -> None:
        """A failed backup does not stop the work."""
        try:
            if self._backups:
                step(self._backups)
        except InputError as error:
            template = "This job is not being backed up at present. {cause}"
            self.notes.append(Message(template, cause=error.message))


@contextmanager
def _locked(path: Path) -> Iterator[Lock]:
    """The lock stays taken unless the block fails."""
    with ExitStack() as on_failure:
        lock = lock_job(path)
        on_failure.callback(lock.close)
        yield lock
        on_failure.pop_all()
