"""Saves the open job as it is worked on."""

import os
import re
import secrets
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from gramlight.state.scoreboard import Scoreboard
from gramlight.state.workspace import Workspace
from gramlight_core.messages import InputError, Message
from gramlight_core.review.columns import Attachment, Column
from gramlight_core.review.job import Cell, Changes, Field, Job, Value
from gramlight_core.store.project import SUFFIX, Project

_SAVE_WITHIN_MS = 400
_FLUSH_WITHIN_MS = 4_000
_SAVED_AT_ONCE = (Field.CONFIRMED, Field.RATINGS, Field.TOUCHED, Field.PACKAGES)


class Keeper(QObject):
    """A job with no name of its own is kept in `folder`. With no folder, it is not kept."""

    changed = Signal()
    problem = Signal(object)  # Message
    recovered = Signal()

    def __init__(self, workspace: Workspace, scoreboard: Scoreboard, folder: Path | None) -> None:
        super().__init__(workspace)
        self._workspace, self._scoreboard, self.folder = workspace, scoreboard, folder
        self._project: Project | None = None
        self._unsaved: dict[Cell, Value] = {}
        # The blank job that a window begins with must not displace the user's last one.
        self._started = False
        self.failure: Message | None = None
        self._save_timer = QTimer(self, singleShot=True, interval=_SAVE_WITHIN_MS)
        self._save_timer.timeout.connect(self.save)
        self._flush_timer = QTimer(self, singleShot=True, interval=_FLUSH_WITHIN_MS)
        self._flush_timer.timeout.connect(self._flush)
        workspace.changed.connect(self._note_changes)
        scoreboard.sheet_replaced.connect(self._load_counts)
        for signal in (
            workspace.moved,
            workspace.query_changed,
            workspace.mode_changed,
            workspace.models_changed,
            scoreboard.changed,
        ):
            signal.connect(self._save_soon)

    @property
    def path(self) -> Path | None:
        return self._project.path if self._project else None

    @property
    def is_named(self) -> bool:
        return self.path is not None and self.path.parent != self.folder

    @property
    def has_unsaved_work(self) -> bool:
        return bool(self._unsaved)

    def earlier_work(self) -> list[Path]:
        """Unnamed jobs that were left with work in them, newest first."""
        found = self.folder.glob(f"*{SUFFIX}") if self.folder else []
        return sorted((path for path in found if path != self.path), reverse=True)

    def earlier_work_on(self, title: str) -> Path | None:
        words = _words_of(title)
        return next(
            (p for p in self.earlier_work() if words and p.stem.split()[2:-1] == words), None
        )

    def start(self, job: Job, rating: bool = False) -> None:
        self.release()
        self._workspace.open(job, {"rating": rating})
        self._started = True
        self.save()

    def reopen(self, path: Path) -> None:
        path = path.absolute()
        read_only = path.is_file() and not all(os.access(p, os.W_OK) for p in (path, path.parent))
        project, job, state = Project.open(self._copy_of(path) if read_only else path)
        self.release()
        self._project = project
        self._workspace.open(job, state)
        self.changed.emit()
        if project.path != path:
            template = (
                "{file} is read-only, so you are working on a copy. Save As keeps it "
                "where you like."
            )
            self.problem.emit(Message(template, file=path))

    def save_as(self, path: Path) -> None:
        """From memory, so that it also rescues a job whose own file can no longer be written."""
        self._workspace.leaving.emit()
        if self.path and path.resolve() == self.path.resolve():
            self.save()
            return
        project = Project.create(path.absolute(), self._scoreboard.sheet, self._workspace.state())
        self._close(discard=not self.is_named)
        self._project = project
        self.save()

    def save_copy(self, path: Path) -> None:
        self._workspace.leaving.emit()
        if self.path and path.resolve() == self.path.resolve():
            raise InputError("{file} is the open job itself. Choose another name.", file=path)
        Project.create(path, self._scoreboard.sheet, self._workspace.state()).close()

    def add_columns(self, columns: Sequence[Column], attachments: Sequence[Attachment]) -> None:
        """Saved before, so that the scores so far can be loaded again, and after."""
        self.save()
        self._workspace.extend(columns, attachments)
        self.save()

    def save(self) -> None:
        self._save_timer.stop()
        sheet, state = self._scoreboard.sheet, self._workspace.state()
        with self._noting_failure():
            if self._project is None and self.folder and (self._started or self._unsaved):
                self._project = Project.create(self._new_path(sheet.job.title), sheet, state)
            if self._project:
                self._project.save(sheet, self._unsaved, state)
                self._unsaved.clear()
            if self.failure:
                self.failure = None
                self.recovered.emit()
        if not self._flush_timer.isActive():
            self._flush_timer.start()
        self.changed.emit()

    def release(self, for_next_start: bool = False) -> None:
        """Let go of the job's file. An unnamed one with no work in it is not worth keeping."""
        self._workspace.leaving.emit()
        if self._project:
            self.save()
        self._close(discard=not (for_next_start or self.is_named or self._workspace.holds_work))
        self._save_timer.stop()
        self._flush_timer.stop()
        self._unsaved, self._started, self.failure = {}, False, None

    def _close(self, discard: bool) -> None:
        project, self._project = self._project, None
        if project:
            project.close()
            if discard:
                with suppress(OSError):
                    project.path.unlink()

    def _load_counts(self) -> None:
        if self._project and self._unsaved:
            # They are older than the texts, and the sheet that knew which rows is gone.
            self._project.distrust_counts()
        elif self._project:
            self._project.load_counts(self._scoreboard.sheet)

    def _note_changes(self, changes: Changes) -> None:
        self._unsaved.update(changes)
        if any(cell.field in _SAVED_AT_ONCE and value for cell, value in changes.items()):
            self.save()
        else:
            self._save_soon()
            self.changed.emit()

    def _save_soon(self) -> None:
        # Not restarted by further keys, or steady typing would put the save off for ever.
        if not self._save_timer.isActive():
            self._save_timer.start()

    def _flush(self) -> None:
        if self._project:
            with self._noting_failure():
                self._project.flush()
        if self.failure:
            self.save()

    @contextmanager
    def _noting_failure(self) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            if self.failure is None:
                template = (
                    "{cause} Your work is still here, and saving is tried again. Save As can "
                    "put it elsewhere."
                )
                self.problem.emit(Message(template, cause=error.message))
            self.failure = error.message

    def _copy_of(self, path: Path) -> Path:
        if self.folder is None:
            return path
        copy = self._new_path(path.stem)
        try:
            for ending in ("", "-wal"):
                if Path(f"{path}{ending}").exists():
                    shutil.copyfile(f"{path}{ending}", f"{copy}{ending}")
        except OSError as error:
            raise InputError(
                "{file} cannot be copied: {cause}.", file=path, cause=error.strerror
            ) from error
        return copy

    def _new_path(self, title: str) -> Path:
        assert self.folder
        try:
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        except OSError as error:
            raise InputError(
                "{folder} cannot be made: {cause}.", folder=self.folder, cause=error.strerror
            ) from error
        name = " ".join(
            [f"{datetime.now():%Y-%m-%d %H.%M.%S}", *_words_of(title), secrets.token_hex(2)]
        )
        return self.folder / f"{name}{SUFFIX}"


def _words_of(title: str) -> list[str]:
    return re.findall(r"[\w-]+", title[:40])
