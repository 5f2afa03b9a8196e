"""Opens the files that the user chooses or drops, each kind in its own way."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFileDialog

from gramlight.files.feature import Feature, WindowParts
from gramlight.files.import_advice import ImportAdvice
from gramlight.files.language_question import ask_for_language
from gramlight.files.replies import ReturnedWorkbooks
from gramlight.preferences.recent import Recent
from gramlight.state.meanings import Meanings
from gramlight.ui.commands import Command, Commands, Group, When
from gramlight.ui.wording import tr
from gramlight_core.importing.file_choice import FileChoice, paths_of
from gramlight_core.importing.ratings.joining import method_in
from gramlight_core.importing.replies.keys import holds_replies
from gramlight_core.job.damage import Damage
from gramlight_core.messages import InputError
from gramlight_core.rating.ratings import Method
from gramlight_core.store.database import Rows
from gramlight_core.store.names import is_saved_job
from gramlight_core.store.read_files import read_file_rows
from gramlight_core.store.saved_job import SavedJob, saved_version
from gramlight_core.store.schema import import_in


class Importer(Feature):
    # Paths that are for the Rate view to take.
    ratings_opened = Signal(list)
    ratings_added = Signal(list)
    packages_added = Signal(list)
    job_started = Signal()

    def __init__(
        self, parts: WindowParts, recent: Recent, meanings: Meanings, advice: ImportAdvice
    ) -> None:
        super().__init__(parts)
        self._recent, self._meanings, self._advice = recent, meanings, advice
        self._returned = ReturnedWorkbooks(parts, recent)

    def commands(self) -> Commands:
        add, always = partial(self.choose, adding=True), partial(Command, when=When.ALWAYS)
        return {
            Group.OPEN: [
                always("new", tr("&New comparison"), self._files.new, "Ctrl+N"),
                always("open", tr("&Open…"), self.choose, "Ctrl+O"),
                always("openFolder", tr("Open a &folder…"), self.choose_folder),
            ],
            Group.ADD: [
                Command(
                    "add", tr("A&dd a system, reference, scores or documents…"), add, "Ctrl+Shift+O"
                )
            ],
        }

    def choose(self, adding: bool = False) -> None:
        title = (
            tr("Add a system, a reference, scores or further documents")
            if adding
            else tr("Open files or a saved job")
        )
        self.open(self._files.ask_for_files(title), adding)

    def choose_folder(self) -> None:
        title, start = tr("Open a folder's files as one job"), str(self._files.folder)
        if name := QFileDialog.getExistingDirectory(self._window, title, start):
            self.open([Path(name)])

    def open(
        self, paths: Sequence[Path], adding: bool = False, ask: bool = True, language: str = ""
    ) -> None:
        if not paths:
            return
        from gramlight_core.formats.xliff.languages import SeveralLanguagesError
        from gramlight_core.importing.folders import files_in

        self._files.folder = paths[0].absolute().parent
        try:
            paths = files_in(paths, language)
        except SeveralLanguagesError as error:
            ask_for_language(self._window, error.languages, partial(self.open, paths, adding, ask))
            return
        except InputError as error:
            self._notice.tell(error.message)
            return
        methods, is_one = set(map(method_in, paths)), len(paths) == 1 and not adding
        is_lead = self._place.assignment is None
        if paths and all(map(holds_replies, paths)):
            self._returned.open(paths)
        elif is_one and methods == {Method.MQM}:
            self._recent.add(paths)
            self.ratings_opened.emit(list(paths))
        elif is_lead and None not in methods:
            self.ratings_added.emit(list(paths))
        elif is_lead and not is_one and all(map(is_saved_job, paths)):
            self.packages_added.emit(list(paths))
        elif is_one and is_saved_job(paths[0]):
            self._files.reopen(paths[0])
        else:
            self.preview([FileChoice(str(path)) for path in dict.fromkeys(paths)], adding, ask)

    def preview(self, choices: Sequence[FileChoice], adding: bool, ask: bool = True) -> None:
        """Opens the import dialog. Without `ask`, it goes ahead if the files leave no doubt."""
        from gramlight.files.importing.dialog import ImportDialog
        from gramlight_core.importing.assembling import ExistingJob

        job = self._document.job
        existing = ExistingJob.of(job) if adding and not job.is_scratch else None
        with_meaning = self._meanings.is_wanted and self._meanings.is_here
        dialog = ImportDialog(self._window, choices, existing, ask, with_meaning)
        if existing:
            dialog.imported.connect(self._add)
            dialog.appended.connect(self._append)
            self._files.open_dialog(dialog)
        else:
            dialog.imported.connect(self._start)
            dialog.open()

    def _start(self, rows: Rows, damage: list[Damage], choices: Sequence[FileChoice]) -> None:
        if all(each.pasted is None for each in choices):
            self._recent.add([Path(each.name) for each in choices])
        # Listed first, or a large job's own new file would pass for earlier work.
        earlier = self._files.unnamed_jobs()
        rows |= read_file_rows(paths_of(choices))

        def done() -> None:
            self._advice.advise(damage, 0, earlier)
            self.job_started.emit()

        self._files.start(rows, done)

    def _add(self, rows: Rows, damage: list[Damage], choices: Sequence[FileChoice]) -> None:
        first = len(self._document.job.columns)
        self._document.note_read(paths_of(choices))
        self._document.extend(*import_in(rows))
        self._advice.advise(damage, first)

    def _append(self, rows: Rows, choices: Sequence[FileChoice]) -> None:
        from gramlight_core.importing.joining.stacking import with_documents

        document, first = self._document, len(self._document.job)
        document.updates.leaving.emit()
        with self._notice.telling():
            job = with_documents(document.job, SavedJob.of_rows(rows).job)
            document.note_read(paths_of(choices))
            document.take_version(saved_version(document.table, job))
            self._place.go_to(first)
