"""Replaces the open job with a saved or a new one."""

import gc
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from gramlight.state.autosave import Autosave
from gramlight.state.document import Document, is_large, is_large_file
from gramlight_core.file_system import can_write_beside
from gramlight_core.job.job import Job
from gramlight_core.messages import InputError, Message
from gramlight_core.store.database import Rows
from gramlight_core.store.files import read_job
from gramlight_core.store.job_file import JobFile
from gramlight_core.store.saved_job import SavedJob, new_job_rows

_Loaded = tuple[JobFile | None, SavedJob]
Failed = Callable[[InputError], None]


class JobLoader(QObject):
    """A small job is open when the call returns. For a large one, the callback comes later."""

    later_work_found = Signal(object)  # the Path of an unnamed job, later than the one just opened

    def __init__(self, document: Document, autosave: Autosave) -> None:
        super().__init__(document.updates)
        self._document, self._autosave = document, autosave

    def start(self, new: Job | Rows, done: Callable[[], None], failed: Failed) -> None:
        """An import hands its job over as rows."""
        rows, job = (new_job_rows(new), new) if isinstance(new, Job) else (new, None)
        self._load(lambda: (None, SavedJob.of_rows(rows, job)), is_large(rows), True, done, failed)

    def reopen(self, path: Path, done: Callable[[], None], failed: Failed) -> None:
        path, is_long = path.absolute(), is_large_file(path)

        def tell_read_only() -> None:
            template = (
                "{file} is read-only, so you are working on a copy. Save As keeps it "
                "where you like."
            )
            self._autosave.problem.emit(Message(template, file=path))
            done()

        if path.is_file() and not can_write_beside(path):
            self._load(lambda: (None, read_job(path)), is_long, False, tell_read_only, failed)
        else:
            self._load(
                partial(JobFile.open, path, self._autosave.home), is_long, False, done, failed
            )

    def _load(
        self,
        read: Callable[[], _Loaded],
        is_long: bool,
        is_new: bool,
        done: Callable[[], None],
        failed: Failed,
    ) -> None:
        def prepared() -> _Loaded:
            file, saved = read()
            saved.job.index_repeats()
            if is_long:
                # Or every full garbage collection would look through all its ratings.
                gc.freeze()
            return file, saved

        def adopt(loaded: _Loaded) -> None:
            file, saved = loaded
            self._autosave.release()
            self._document.open(saved, is_new)
            self._autosave.begin(file)
            done()
            if file and file.later_backup and (unnamed := self._autosave.unnamed):
                # Out of the backups, where it would soon be pushed out by newer ones.
                try:
                    self.later_work_found.emit(unnamed.take(file.later_backup, file.path.stem))
                except InputError as error:
                    failed(error)

        thread = self._autosave.file_thread
        thread.start(prepared, adopt, failed, is_long)
        thread.wait_if_quick()
