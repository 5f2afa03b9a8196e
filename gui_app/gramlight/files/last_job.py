"""The job that was open last, which opens again at the next start."""

from pathlib import Path

from gramlight.files.job_files import JobFiles
from gramlight.preferences.recent import Recent
from gramlight.preferences.store import PreferenceStore
from gramlight.state.autosave import Autosave
from gramlight.ui.notice import Notice
from gramlight.ui.wording import say


class LastJob:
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
