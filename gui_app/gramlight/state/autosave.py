"""Saves the open job as it is worked on."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from gramlight.state.document import Document
from gramlight.state.file_thread import FileThread
from gramlight.state.place import Place
from gramlight.state.updates import Topic, Update
from gramlight_core.job.job import CONFIRMED
from gramlight_core.job.work import AnyKind
from gramlight_core.messages import InputError, Message
from gramlight_core.rating.packages import PACKAGE_KEYS, TOUCHED
from gramlight_core.rating.ratings import RATINGS
from gramlight_core.store.database import Rows
from gramlight_core.store.job_file import JobFile
from gramlight_core.store.unnamed import UnnamedJobs

_SAVE_WITHIN_MS = 400
_FLUSH_WITHIN_MS = 4_000
_COMPACT_AFTER_IDLE_MS = 2_000
_WATCH_EVERY_MS = 400
_READING_TIME_MS = 3_000
_PATIENCE_SECONDS = 0.02
_VALUES_AT_ONCE = 500
_SAVED_AT_ONCE: tuple[AnyKind, ...] = (CONFIRMED, RATINGS, TOUCHED, PACKAGE_KEYS)


class Autosave(QObject):
    """Unnamed jobs and backups are kept in the `home` folder. With none, they are not kept."""

    changed = Signal()
    saving_begun = Signal()  # apart from `changed`, as it comes with every key
    problem = Signal(object)  # Message
    recovered = Signal()
    _due = Signal()

    def __init__(self, document: Document, place: Place, home: Path | None) -> None:
        super().__init__(document.updates)
        self._document, self._place, self.home = document, place, home
        self.unnamed = UnnamedJobs(home / "unnamed") if home else None
        self.file_thread = FileThread(self)
        self._file: JobFile | None = None
        self._backlog = document.encoder.backlog(from_the_start=False)
        self._changes = self._saved_changes = 0  # how many there were, and how many the file has
        # The blank job that a window begins with must not displace the user's last one.
        self._wants_file = False
        self._last_foreign_stamp: object = False
        self.failure: Message | None = None
        self._note: Message | None = None
        self._reading_timer = QTimer(self, singleShot=True, interval=_READING_TIME_MS)
        self._save_timer = QTimer(self, singleShot=True)
        self._save_timer.timeout.connect(self.save)
        self._due.connect(self.save)
        self._flush_timer = QTimer(self, singleShot=True, interval=_FLUSH_WITHIN_MS)
        self._flush_timer.timeout.connect(self.flush)
        self._idle_timer = QTimer(self, singleShot=True, interval=_COMPACT_AFTER_IDLE_MS)
        self._idle_timer.timeout.connect(self._drop_deleted_text)
        # Polled, as network shares report no changes.
        self._watch_timer = QTimer(self, interval=_WATCH_EVERY_MS)
        self._watch_timer.timeout.connect(self._watch)
        self._watch_timer.start()

    @property
    def path(self) -> Path | None:
        return self._file.path if self._file else None

    @property
    def is_named(self) -> bool:
        return self.path is not None and not (self.unnamed and self.unnamed.holds(self.path))

    @property
    def is_saving(self) -> bool:
        awaits_file = self._wants_file and self.unnamed is not None and self._file is None
        return awaits_file or self._saved_changes < self._changes

    @property
    def unseen_note(self) -> Message | None:
        """A note about the file, so new that closing the job would hide it before it was read."""
        return self._note if self._reading_timer.isActive() else None

    def is_open(self, path: Path) -> bool:
        return self.path is not None and os.path.realpath(path) == os.path.realpath(self.path)

    def follow(self, update: Update) -> None:
        changes, notify = update.changes, self._document.updates.notify
        is_opened = update.saved_place is not None and not update.is_same_file
        if changes or (update.concerns(Topic.JOB) and not is_opened):
            self._changes, self._wants_file = self._changes + 1, True
            self._idle_timer.start()
            notify(self.saving_begun)
        if any(value for kind in _SAVED_AT_ONCE for value in changes[kind].values()):
            notify(self._due)
        else:
            self.save_soon()

    def begin(self, file: JobFile | None) -> None:
        """Starts saving the job that was just opened. Without a file, it gets an unnamed one."""
        self._file, self._wants_file = file, True
        self._backlog = self._document.encoder.backlog(from_the_start=False)
        if self.unseen_note:
            self.problem.emit(self.unseen_note)
        if file:
            self._tell_notes(file)
            self.changed.emit()
        else:
            self.save()

    def release(self, for_next_start: bool = False) -> None:
        """Lets go of the job's file. An unnamed one with no work in it is not worth keeping."""
        self.save_all()
        self._close(discard=not (for_next_start or self.is_named or self._document.holds_work))
        self._save_timer.stop()
        self._flush_timer.stop()
        self._saved_changes, self._wants_file, self.failure = self._changes, False, None

    def discard(self) -> None:
        """Deletes the job's file, and saves no more of this job."""
        self.file_thread.wait()
        self._close(discard=True)
        self._wants_file, self.failure = False, None
        self.file_thread.wait()

    def save_soon(self) -> None:
        # Not restarted by further keys, or steady typing would put the save off for ever.
        if not self._save_timer.isActive():
            self._save_timer.start(_SAVE_WITHIN_MS)

    def save(self) -> None:
        """A small job is saved when this returns. A large one may take longer: see `is_saving`."""
        self._save_timer.stop()
        if self.file_thread.has_long_step or not self._encode(_VALUES_AT_ONCE):
            self._save_timer.start(10)
        else:
            self._start_saving()
            self.file_thread.wait_if_quick(_PATIENCE_SECONDS)

    def save_all(self) -> None:
        """Waits until all is saved, including what an input method is still composing."""
        self._document.updates.leaving.emit()
        self.file_thread.wait()
        self._encode()
        self._start_saving()
        self.file_thread.wait()

    def whole_job(self) -> Rows:
        self._document.updates.leaving.emit()
        self._encode()
        return dict(self._document.encoder.rows)

    def save_as(
        self, path: Path, done: Callable[[], None], failed: Callable[[InputError], None]
    ) -> None:
        """Writes from memory, so that it also rescues a job whose file cannot be written."""

        def take_over(file: JobFile) -> None:
            self._close(discard=not self.is_named)
            self._file = file
            self._saved(changes, file)
            done()

        if self.is_open(path):
            self.save_all()
            done()
            return
        create, changes = (
            partial(JobFile.create, path.absolute(), self.whole_job(), self.home),
            self._changes,
        )
        self.file_thread.start(create, take_over, failed, self._document.is_large)
        self.file_thread.wait_if_quick()

    def flush(self) -> None:
        """Makes what was saved survive a power cut, and retries a failed save."""
        if self.failure:
            self.save()
        if file := self._file:
            done = lambda _: self._tell_notes(file)  # noqa: E731
            self.file_thread.start(file.flush, done, self._failed, self._document.is_large)

    def save_durably(self) -> None:
        self.save_all()
        self.flush()
        self.file_thread.wait()

    def _encode(self, most: int | None = None) -> bool:
        return self._document.encoder.encode(self._document.state() | self._place.state(), most)

    def _start_saving(self) -> None:
        file, unnamed, home, rows = self._file, self.unnamed, self.home, self._backlog.take()
        title, is_long = self._document.job.title, self._document.is_large

        def append(file: JobFile) -> JobFile:
            file.save(rows)
            return file

        def create(unnamed: UnnamedJobs, rows: Rows) -> JobFile:
            return JobFile.create(unnamed.new_path(title), rows, home)

        saved = partial(self._saved, self._changes)
        if file:
            self.file_thread.start(partial(append, file), saved, self._failed, is_long)
        elif unnamed and self._wants_file:
            work = partial(create, unnamed, dict(self._document.encoder.rows))
            self.file_thread.start(work, saved, self._failed, is_long)

    def _saved(self, changes: int, file: JobFile) -> None:
        self._file, self._saved_changes = file, changes
        if self.failure:
            self.failure = None
            self.recovered.emit()
        self._tell_notes(file)
        self._flush_later()

    def _failed(self, error: InputError) -> None:
        if self.failure is None:
            template = (
                "{cause} Your work is still here, and saving is tried again. Save As can "
                "put it elsewhere."
            )
            self.problem.emit(Message(template, cause=error.message))
        self.failure = error.message
        if self._file:
            self._tell_notes(self._file)
        self._flush_later()

    def _flush_later(self) -> None:
        if not self._flush_timer.isActive():
            self._flush_timer.start()
        self.changed.emit()

    def _close(self, discard: bool) -> None:
        file, self._file = self._file, None
        if file:
            close = file.delete if discard else file.close
            self.file_thread.start(close, lambda _: None, self._failed, self._document.is_large)
            self.file_thread.wait_if_quick()

    def _drop_deleted_text(self) -> None:
        """The file may be mailed while it is open. If this fails, `_watch` has it tried again."""
        if (file := self._file) and file.holds_deleted_text and not self.failure:
            is_long = self._document.is_large
            self.file_thread.start(file.compact, lambda _: None, self._failed, is_long)

    def _watch(self) -> None:
        if not self.file_thread.is_idle:
            return
        if self._file and self._file.holds_deleted_text and not self._idle_timer.isActive():
            self._idle_timer.start()
        stamp = self._file and not self.failure and self._file.foreign_stamp()
        # Another program changed the file. It may still be writing, so wait until that settles.
        if stamp and stamp == self._last_foreign_stamp:
            self.save()
        self._last_foreign_stamp = stamp

    def _tell_notes(self, file: JobFile) -> None:
        while file.notes:
            self._note = file.notes.pop(0)
            self._reading_timer.start()
            self.problem.emit(self._note)
