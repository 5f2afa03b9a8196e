"""Opening, saving and leaving a job, with the questions and messages that go with that."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QDialog, QFileDialog, QMenu, QMessageBox, QWidget

from gramlight.preferences.recent import Recent
from gramlight.preferences.store import PreferenceStore
from gramlight.state.autosave import Autosave
from gramlight.state.document import is_large_file
from gramlight.state.job_loader import JobLoader
from gramlight.state.shared import SharedState
from gramlight.state.updates import Topic
from gramlight.ui.commands import Command, Commands, Group, Submenu, When
from gramlight.ui.dialogs import WaitDialog, ask, path_to_save
from gramlight.ui.notice import Notice
from gramlight.ui.wording import no_mnemonic, say, tr
from gramlight_core.file_system import usable_name
from gramlight_core.job.job import Job
from gramlight_core.messages import InputError, Message
from gramlight_core.store.backups import Backups, saved_at
from gramlight_core.store.database import Rows
from gramlight_core.store.deleting import copies_of
from gramlight_core.store.errors import DamagedError, MissingError
from gramlight_core.store.files import write_job
from gramlight_core.store.names import SUFFIX
from gramlight_core.store.read_files import path_digest
from gramlight_core.store.unnamed import time_and_title

_Done = Callable[[], object]


def _nothing() -> None:
    pass


class JobFiles(QObject):
    def __init__(
        self, window: QWidget, notice: Notice, state: SharedState, stored: PreferenceStore
    ) -> None:
        super().__init__(window)
        self._window, self._notice, self._document = window, notice, state.document
        self._autosave, self._loader = state.autosave, JobLoader(state.document, state.autosave)
        self._stored = stored
        self.wait_dialog = WaitDialog(window)
        self._loader.later_work_found.connect(self._offer_later_work)

    @property
    def folder(self) -> Path:
        """The last one used. The job does not keep it, as a job may be mailed."""
        name = self._stored.text("folder")
        return Path(name) if os.path.isdir(name) else Path.home()  # noqa: PTH112

    @folder.setter
    def folder(self, folder: Path) -> None:
        self._stored.put("folder", str(folder))

    def commands(self) -> Commands:
        return {
            Group.OPEN: [
                Submenu(tr("&Earlier work"), self._list_earlier_work),
                Command("save", tr("&Save"), self.save, "Ctrl+S", When.ALWAYS),
                Command("saveAs", tr("Save &as…"), self.save_as, "Ctrl+Shift+S", When.ALWAYS),
            ]
        }

    def new(self) -> None:
        self.start(Job.blank())

    def start(self, new: Job | Rows, done: _Done = _nothing) -> None:
        if self.may_leave():
            self._wait_for(tr("Opening…"), partial(self._loader.start, new), done)

    def reopen(self, path: Path, done: _Done = _nothing) -> None:
        def failed(error: InputError) -> None:
            if isinstance(error, DamagedError | MissingError):
                self._offer_backup(path, error.message)
            else:
                self._tell(error)

        if not self._autosave.is_open(path) and self.may_leave():
            self._wait_for(tr("Opening…"), partial(self._loader.reopen, path), done, failed)

    def open_dialog(self, dialog: QDialog) -> None:
        """Opens a dialog about the open job, and closes it if another job arrives."""
        self._document.updates.watch(dialog.reject, Topic.JOB)
        dialog.open()

    def unnamed_jobs(self, title: str | None = None) -> list[Path]:
        return self._autosave.unnamed.paths(title) if self._autosave.unnamed else []

    def earlier_work(self, title: str | None = None) -> list[Path]:
        """Unnamed jobs that were left with work in them, newest first."""
        return [path for path in self.unnamed_jobs(title) if path != self._autosave.path]

    def keep_as_earlier_work(self) -> None:
        """Copies the open job before a new version drops work, as Undo ends with the window."""
        if unnamed := self._autosave.unnamed:
            title = tr("{title} before the update").format(title=self._document.job.title[:20])
            write_job(copy := unnamed.new_path(title), self._autosave.whole_job())
            self._note_copies([copy])

    def save(self) -> None:
        if self._autosave.is_named:
            self._autosave.save()
        else:
            self.save_as()

    def save_as(self) -> None:
        if path := self.ask_where(tr("Save the job"), self._document.job.title or "comparison"):
            self.save_to(path)

    def save_to(self, path: Path) -> None:
        def done() -> None:
            if not self._autosave.failure:
                self._notice.hide()

        if (unnamed := self._autosave.path) and not self._autosave.is_named:
            # They are named after a file that is about to go.
            self._note_copies(copies_of(unnamed, self._autosave.home))
        self._wait_for(tr("Saving…"), partial(self._autosave.save_as, path), done)

    def save_copy(self, path: Path, success: str) -> None:
        if self._autosave.is_open(path):
            self._notice.tell(
                Message("{file} is the open job itself. Choose another name.", file=path)
            )
            return
        thread = self._autosave.file_thread
        write = partial(write_job, path, self._autosave.whole_job())
        thread.start(
            write,
            lambda _: self._notice.tell(success, is_hint=True),
            self._tell,
            self._document.is_large,
        )
        thread.wait_if_quick()

    def ask_for_files(self, title: str, kinds: str = "") -> list[Path]:
        names, _ = QFileDialog.getOpenFileNames(self._window, title, str(self.folder), kinds)
        return [Path(name) for name in names]

    def ask_where(self, title: str, stem: str) -> Path | None:
        kind = f"{tr('Gramlight job')} (*{SUFFIX})"
        name, _ = QFileDialog.getSaveFileName(
            self._window, title, str(self.folder / usable_name(f"{stem}{SUFFIX}")), kind
        )
        with self._notice.telling():
            if name:
                path = path_to_save(name, SUFFIX)
                self.folder = path.parent
                return path
        return None

    def may_leave(self) -> bool:
        """Whether the job's work is safe, or the user agrees to lose it."""
        autosave, buttons = self._autosave, QMessageBox.StandardButton
        autosave.save_all()
        if not (autosave.failure and self._document.holds_work):
            return True
        text = f"{say(autosave.failure)}\n\n{tr('Save the job somewhere else?')}"
        answer = ask(self._window, tr("Not saved"), text, buttons.Save | buttons.Discard)
        if answer == buttons.Save:
            self.save_as()
            autosave.file_thread.wait()
        return answer == buttons.Discard or not autosave.failure

    def _wait_for(
        self,
        text: str,
        start: Callable[[Callable[[], None], Callable[[InputError], None]], None],
        done: _Done,
        failed: Callable[[InputError], None] | None = None,
    ) -> None:
        """Until a large job is read or written, the window takes no input but goes on painting."""

        def succeed() -> None:
            self.wait_dialog.end()
            done()

        def fail(error: InputError) -> None:
            self.wait_dialog.end()
            (failed or self._tell)(error)

        self.wait_dialog.expect(text)
        start(succeed, fail)
        self.wait_dialog.show_if_expected()

    def _tell(self, error: InputError) -> None:
        self._notice.tell(error.message)

    def _offer_backup(self, path: Path, problem: Message) -> None:
        home, thread = self._autosave.home, self._autosave.file_thread
        self._notice.tell(problem)
        if home is None:
            return
        backups = Backups(home, path)

        def offer(backup: Path | None) -> None:
            if backup:
                template = "{problem} There is a backup from {time}."
                text = Message(template, problem=problem, time=saved_at(backup))
                self._notice.tell(text, (tr("Restore the backup"), partial(restore, backup)))

        def restore(backup: Path) -> None:
            thread.start(partial(backups.restore, backup), reopen, self._tell, is_long)
            thread.wait_if_quick()

        def reopen(damaged: Path | None) -> None:
            self.reopen(path, partial(self._name_damaged, damaged))

        is_long = any(map(is_large_file, backups.paths()))
        thread.start(backups.newest_good, offer, self._tell, is_long)
        thread.wait_if_quick()

    def _name_damaged(self, damaged: Path | None) -> None:
        if damaged and self._notice.isHidden():
            text = tr("The backup was restored. The damaged file is now {file}.")
            self._notice.tell(text.format(file=damaged.name), is_hint=True)

    def _note_copies(self, copies: list[Path]) -> None:
        self._document.own_copies.update(map(path_digest, copies))
        self._autosave.save_soon()

    def _offer_later_work(self, path: Path) -> None:
        self._note_copies([path])
        text = tr(
            "This file lacks work that was saved under its name on this computer. Another copy "
            "may have replaced it. The version with that work is under File, Earlier work."
        )
        self._notice.tell(text, (tr("Open that instead"), partial(self.reopen, path)))

    def _list_earlier_work(self, menu: QMenu) -> None:
        paths = self.earlier_work()
        for path in paths:
            time, title = time_and_title(path)
            label = f"{title or tr('Pasted texts')} ({time})"
            menu.addAction(no_mnemonic(label), partial(self.reopen, path, _nothing))
        if paths:
            folder = QUrl.fromLocalFile(str(paths[0].parent))
            menu.addSeparator()
            menu.addAction(tr("Show their folder"), partial(QDesktopServices.openUrl, folder))


class LastJob:
    """The job that was open last, which opens again at the next start."""

    def __init__(self, stored: PreferenceStore, recent: Recent, autosave: Autosave) -> None:
        self._stored, self._recent, self._autosave = stored, recent, autosave
        autosave.changed.connect(self._remember)

    def reopen(self, files: JobFiles, notice: Notice) -> bool:
        """Returns whether there is a last job."""
        path, unseen = self._stored.text("job"), self._stored.text("unseenNote")

        def repeat_note() -> None:
            if unseen:
                self._stored.put("unseenNote", "")
                notice.tell(unseen)

        if path:
            files.reopen(Path(path), repeat_note)
        return bool(path)

    def keep_unseen_note(self) -> None:
        self._stored.put("unseenNote", say(self._autosave.unseen_note or ""))

    def _remember(self) -> None:
        path = self._autosave.path
        if path and str(path) != self._stored.text("job"):
            self._stored.put("job", str(path))
            if self._autosave.is_named:
                self._recent.add([path])
