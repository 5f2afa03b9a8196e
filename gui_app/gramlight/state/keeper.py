"""Saves the open job as it is worked on."""

import secrets
from datetime import datetime
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from gramlight.state.workspace import Workspace
from gramlight_core.messages import InputError, Message
from gramlight_core.review.job import Cell, Changes, Job, Value
from gramlight_core.store.project import SUFFIX, Project

_SAVE_WITHIN_MS = 400


class Keeper(QObject):
    """A job with no name of its own is kept in `folder`. With no folder, it is not kept."""

    changed = Signal()
    failed = Signal(object)  # Message

    def __init__(self, workspace: Workspace, folder: Path | None) -> None:
        super().__init__(workspace)
        self._workspace, self._folder = workspace, folder
        self._project: Project | None = None
        self._unsaved: dict[Cell, Value] = {}
        # The blank job that a window begins with must not displace the user's last one.
        self._started = False
        self.failure: Message | None = None
        self._timer = QTimer(self, singleShot=True, interval=_SAVE_WITHIN_MS)
        self._timer.timeout.connect(self.save)
        workspace.changed.connect(self._note_changes)
        workspace.moved.connect(self._save_soon)
        workspace.settings_changed.connect(self._save_soon)

    @property
    def path(self) -> Path | None:
        return self._project.path if self._project else None

    @property
    def has_unsaved_work(self) -> bool:
        return bool(self._unsaved)

    def earlier_work(self) -> list[Path]:
        """Unnamed jobs that were left with work in them, newest first."""
        found = self._folder.glob(f"*{SUFFIX}") if self._folder else []
        return sorted((path for path in found if path != self.path), reverse=True)

    def start(self, job: Job) -> None:
        self.release()
        self._workspace.open(job, {})
        self._started = True
        self.save()

    def reopen(self, path: Path) -> None:
        project, job, state = Project.open(path)
        self.release()
        self._project = project
        self._workspace.open(job, state)
        self.changed.emit()

    def save(self) -> None:
        self._timer.stop()
        worth_keeping = self._unsaved or self._started
        try:
            if self._project is None and self._folder and worth_keeping:
                self._project = Project.create(self._new_path(self._folder), self._workspace.job)
            if self._project:
                self._project.save(self._unsaved, self._workspace.state())
                self._unsaved.clear()
            self.failure = None
        except InputError as error:
            if self.failure is None:
                self.failed.emit(error.message)
            self.failure = error.message
        self.changed.emit()

    def release(self, for_next_start: bool = False) -> None:
        """Let go of the job's file. One that holds no work is only worth reopening next time."""
        self._workspace.leaving.emit()
        if self._project:
            self.save()
            self._project.close()
            if not (for_next_start or self._workspace.job.work):
                self._project.path.unlink(missing_ok=True)
        self._timer.stop()
        self._project, self._unsaved, self._started, self.failure = None, {}, False, None

    def _note_changes(self, changes: Changes) -> None:
        self._unsaved.update(changes)
        self._save_soon()
        self.changed.emit()

    def _save_soon(self) -> None:
        # Not restarted by further keys, or steady typing would put the save off for ever.
        if not self._timer.isActive():
            self._timer.start()

    @staticmethod
    def _new_path(folder: Path) -> Path:
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        except OSError as error:
            raise InputError(
                "{folder} cannot be made: {cause}.", folder=folder, cause=error.strerror
            ) from error
        return folder / f"{datetime.now():%Y-%m-%d %H.%M.%S} {secrets.token_hex(2)}{SUFFIX}"
