"""Files that the user opens or drops: which kind they are, and importing the ordinary ones."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFileDialog, QMenu, QWidget

from gramlight.files.job_files import JobFiles
from gramlight.preferences.recent import Recent
from gramlight.state.document import Document
from gramlight.state.meanings import Meanings
from gramlight.state.place import Place
from gramlight.ui.commands import Command, Commands, Group, Submenu, When
from gramlight.ui.notice import Notice
from gramlight.ui.wording import no_mnemonic, say, tr
from gramlight_core.formats.table import Join, ReadOptions
from gramlight_core.importing.file_choice import FileChoice, paths_of
from gramlight_core.importing.ratings.joining import method_in
from gramlight_core.importing.roles.score_columns import describe_scores
from gramlight_core.job.aligned import can_be_regrouped
from gramlight_core.job.columns import Role
from gramlight_core.job.damage import Damage
from gramlight_core.job.work import Output
from gramlight_core.messages import InputError
from gramlight_core.rating.ratings import Method
from gramlight_core.store.database import Rows
from gramlight_core.store.names import is_saved_job
from gramlight_core.store.read_files import read_file_rows
from gramlight_core.store.saved_job import SavedJob, saved_version
from gramlight_core.store.schema import import_in
from gramlight_core.text.labels import shortened

_SENTENCE_END, _MANY_SENTENCES = re.compile(r"[.!?।؟](?:\W*\s|$)|[。！？]"), 4


class Importer(QObject):
    # Paths that are for the Rate view to take.
    ratings_opened, ratings_added, packages_added = Signal(list), Signal(list), Signal(list)

    def __init__(
        self,
        window: QWidget,
        notice: Notice,
        document: Document,
        place: Place,
        files: JobFiles,
        recent: Recent,
        meanings: Meanings,
    ) -> None:
        super().__init__(window)
        self._window, self._notice, self._document, self._place = window, notice, document, place
        self._files, self._recent, self._meanings = files, recent, meanings

    def commands(self) -> Commands:
        add, paste = (partial(each, adding=True) for each in (self.choose, self.paste_cells))
        always = partial(Command, when=When.ALWAYS)

        def has_scores() -> bool:
            return bool(self._document.job.with_role(Role.SCORE))

        return {
            Group.OPEN: [
                always("new", tr("&New comparison"), self._files.new, "Ctrl+N"),
                always("open", tr("&Open…"), self.choose, "Ctrl+O"),
                always("openFolder", tr("Open a &folder…"), self.choose_folder),
                always("pasteCells", tr("Open co&pied cells…"), self.paste_cells, "Ctrl+Shift+V"),
                Command(
                    "alignTexts",
                    tr("A&lign the two pasted texts…"),
                    self.align_texts,
                    applies=lambda: self._document.job.is_scratch,
                ),
                Submenu(tr("Recen&t files"), self._list_recent),
            ],
            Group.ADD: [
                Command("add", tr("A&dd a system, reference or scores…"), add, "Ctrl+Shift+O"),
                Command("addCells", tr("Add &copied cells…"), paste),
                Command(
                    "importedScores",
                    tr("&Imported scores…"),
                    self.describe_scores,
                    applies=has_scores,
                ),
                Command("damage", tr("Si&gns of damage…"), self.check_for_damage),
            ],
        }

    def choose(self, adding: bool = False) -> None:
        title = (
            tr("Add a system, a reference or scores") if adding else tr("Open files or a saved job")
        )
        self.open(self._files.ask_for_files(title), adding)

    def choose_folder(self) -> None:
        title, start = tr("Open a folder's files as one job"), str(self._files.folder)
        if name := QFileDialog.getExistingDirectory(self._window, title, start):
            self.open([Path(name)])

    def open(self, paths: Sequence[Path], adding: bool = False, ask: bool = True) -> None:
        if not paths:
            return
        from gramlight_core.importing.folders import files_in

        self._files.folder = paths[0].absolute().parent
        try:
            paths = files_in(paths)
        except InputError as error:
            self._notice.tell(error.message)
            return
        methods, is_one = set(map(method_in, paths)), len(paths) == 1 and not adding
        leads = self._place.assignment is None
        if is_one and methods == {Method.MQM}:
            self._recent.add(paths)
            self.ratings_opened.emit(list(paths))
        elif leads and None not in methods:
            self.ratings_added.emit(list(paths))
        elif leads and not is_one and all(map(is_saved_job, paths)):
            self.packages_added.emit(list(paths))
        elif is_one and is_saved_job(paths[0]):
            self._files.reopen(paths[0])
        else:
            self._import([FileChoice(str(path)) for path in dict.fromkeys(paths)], adding, ask)

    def paste_cells(self, adding: bool = False) -> None:
        if text := QGuiApplication.clipboard().text():
            cells = text.encode(errors="replace")
            self._import([FileChoice(tr("Pasted cells"), cells, ReadOptions(format="tsv"))], adding)
        else:
            self._notice.tell(tr("Copy some cells in a spreadsheet first."))

    def align_texts(self) -> None:
        texts = self._pasted_texts()
        if not all(map(str.strip, texts)):
            self._notice.tell(
                tr("Paste the source or a reference on the left, and the translation on the right.")
            )
            return
        options = ReadOptions(format="paragraphs", encoding="utf-8", join=Join.SENTENCES)
        names = tr("Left text"), tr("Right text")
        left, right = (
            FileChoice(name, text.encode(errors="replace"), options)
            for name, text in zip(names, texts, strict=True)
        )
        self._import([left, replace(right, roles={names[1]: Role.SYSTEM})], adding=False)

    def offer_aligning(self) -> None:
        """Called after a paste, as one score for two whole documents says little."""
        if self._document.job.is_scratch and all(
            len(_SENTENCE_END.findall(text)) >= _MANY_SENTENCES for text in self._pasted_texts()
        ):
            text = tr("These texts have many sentences. Aligned, they can be reviewed one by one.")
            self._notice.tell(text, (tr("Align their sentences"), self.align_texts), is_hint=True)

    def _pasted_texts(self) -> tuple[str, str]:
        job = self._document.job
        return job.text(Output(0, job.references[0])), job.translation(0)

    def check_for_damage(self) -> None:
        from gramlight.files.cleaning_dialog import CleaningDialog

        self._files.open_dialog(CleaningDialog(self._window, self._document))

    def describe_scores(self) -> None:
        from gramlight.files.scores_dialog import ImportedScoresDialog

        self._files.open_dialog(ImportedScoresDialog(self._window, self._document))

    def _import(self, choices: Sequence[FileChoice], adding: bool, ask: bool = True) -> None:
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
        self._files.start(rows, partial(self._advise, damage, 0, earlier))

    def _add(self, rows: Rows, damage: list[Damage], choices: Sequence[FileChoice]) -> None:
        first = len(self._document.job.columns)
        self._document.note_read(paths_of(choices))
        self._document.extend(*import_in(rows))
        self._advise(damage, first)

    def _append(self, rows: Rows, choices: Sequence[FileChoice]) -> None:
        from gramlight_core.importing.joining.stacking import with_documents

        document, first = self._document, len(self._document.job)
        document.updates.leaving.emit()
        with self._notice.telling():
            job = with_documents(document.job, SavedJob.of_rows(rows).job)
            document.note_read(paths_of(choices))
            document.take_version(saved_version(document.table, job))
            self._place.go_to(first)

    def _advise(
        self, damage: list[Damage], first_new_column: int, earlier: Sequence[Path] = ()
    ) -> None:
        """Shows at most one piece of advice about an import, and never replaces another notice."""
        job = self._document.job
        if not self._notice.isHidden():
            return
        if can_be_regrouped(job):
            # In aligned documents, an empty output is an omitted sentence, which a check reports.
            damage = [each for each in damage if each.sign != "empty"]
        if earlier := [each for each in self._files.earlier_work(job.title) if each in earlier]:
            text = tr("This is a new job. You have earlier work under the same title.")
            self._notice.tell(
                text, (tr("Open that instead"), partial(self._files.reopen, earlier[0]))
            )
        elif damage:
            more = tr(" Further signs of damage: {count}.").format(count=len(damage) - 1)
            text = say(damage[0].message) + (more if damage[1:] else "")
            label = tr("Clean…") if any(each.is_repairable for each in damage) else tr("Show…")
            has_more = damage[0].is_repairable or damage[1:]
            self._notice.tell(text, (label, self.check_for_damage) if has_more else None)
        elif scores := [n for n in job.with_role(Role.SCORE) if n >= first_new_column]:
            text = shortened(" ".join(map(say, describe_scores(job, scores))), 300)
            self._notice.tell(text, (tr("Change…"), self.describe_scores), is_hint=True)

    def _list_recent(self, menu: QMenu) -> None:
        for paths in self._recent.entries():
            names = shortened(", ".join(path.name for path in paths), 60)
            label = no_mnemonic(f"{names}  ({shortened(paths[0].parent.name, 30)})")
            menu.addAction(label, partial(self.open, paths, False, True))
        if not menu.isEmpty():
            menu.addSeparator()
            menu.addAction(tr("Clear this list"), self._recent.clear)
