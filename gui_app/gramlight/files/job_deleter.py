"""Deletes the open job, and whatever else Gramlight keeps of it."""

from pathlib import Path

from PySide6.QtWidgets import QMessageBox

from gramlight.files.exporter import Exporter
from gramlight.files.feature import Feature, WindowParts
from gramlight.preferences.recent import Recent
from gramlight.ui.commands import Command, Commands, Group, When
from gramlight.ui.dialogs import ask
from gramlight.ui.wording import tr
from gramlight_core.store.deleting import backup_folders, copies_of, delete_all
from gramlight_core.store.read_files import path_digest


class JobDeleter(Feature):
    def __init__(self, parts: WindowParts, recent: Recent, exporter: Exporter) -> None:
        super().__init__(parts)
        self._recent, self._exporter = recent, exporter

    def commands(self) -> Commands:
        command = Command("deleteJob", tr("De&lete this job…"), self.delete, when=When.ALWAYS)
        return {Group.QUIT: [command]}

    def delete(self) -> None:
        autosave, document, yes = self._autosave, self._document, QMessageBox.StandardButton.Yes
        autosave.save_all()
        path, home = autosave.path, autosave.home
        copies = copies_of(path, home, document.own_copies) if path else []
        if ask(self._window, tr("Delete this job"), self._question(copies), yes) != yes:
            return
        # A link to the job and the file that it leads to both go.
        jobs = [path, path.resolve(), *copies] if path else []
        folders = backup_folders(path, copies, home) if path else []
        listed = document.read_files | set(map(path_digest, jobs))
        self._exporter.cancel()
        autosave.discard()
        self._recent.remove(lambda each: path_digest(each) in listed)
        self._files.new()
        if left := delete_all(dict.fromkeys(jobs), folders):
            words = tr("These could not be deleted, perhaps because they are open: {files}")
            self._notice.tell(words.format(files=", ".join(map(str, left))))
        else:
            self._notice.tell(tr("The job and its backups were deleted."), is_hint=True)

    def _question(self, copies: list[Path]) -> str:
        autosave = self._autosave
        name = autosave.path if autosave.is_named else self._document.job.title
        parts = [
            tr("Delete the job “{job}” and its backups? This cannot be undone.").format(
                job=name or tr("Pasted texts")
            )
        ]
        if copies:
            parts.append("\n".join([tr("These copies of it go too:"), *(p.name for p in copies)]))
        parts.append(tr("The files that you opened or exported stay."))
        if self._state.job_client.client:
            parts.append(tr("What you added to its client stays with the client."))
        return "\n\n".join(parts)
