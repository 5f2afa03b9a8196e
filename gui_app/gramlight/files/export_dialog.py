"""Asks for an export's format, file and options."""

import os
import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path, PurePath
from typing import NamedTuple

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QFileDialog,
    QFormLayout,
    QLineEdit,
    QWidget,
)

from gramlight.files.copy_summary import CopySummary
from gramlight.files.hand_back_form import HandBackForm
from gramlight.files.writers import WRITERS
from gramlight.preferences.store import PreferenceStore
from gramlight.process.pause import Pause
from gramlight.state.document import Document
from gramlight.state.place import Place
from gramlight.state.updates import Topic
from gramlight.ui.dialogs import Dialog, ProblemLabel
from gramlight.ui.widgets import (
    STRETCH,
    choice_box,
    push_button,
    row,
    select_choice,
    typed_path,
)
from gramlight.ui.wording import plain_label, say, tr
from gramlight_core.analysis.request import ComparisonRequest
from gramlight_core.atomic_write import check_place
from gramlight_core.exporting.catalog import ORIGINAL
from gramlight_core.exporting.original import endings_for, files_to_hand_back, paths_in
from gramlight_core.exporting.records import Export, languages_to_export
from gramlight_core.file_system import check_name, usable_name
from gramlight_core.formats.catalog import FORMATS
from gramlight_core.importing.joining.stacking import is_stacked
from gramlight_core.job.job import Job
from gramlight_core.messages import InputError
from gramlight_core.rating.packages import PACKAGE_KEYS
from gramlight_core.rating.ratings import Method
from gramlight_core.rating.scheme import scheme_of
from gramlight_core.store.names import is_saved_job
from gramlight_core.store.read_files import ReadFiles

_FOLDER = "folder"
_REPORTS = ("html", "pdf")
# A plain review has these behind "More formats".
_RARE = (*_REPORTS, "csv", "jsonl", "mqm.tsv", "criteria.csv", "scorecard.html")


class _ExportKind(NamedTuple):
    label: str
    writer: str
    name: str  # that it suggests
    files: Sequence[int] = ()  # those of the job that it hands back


def _kinds_for(job: Job) -> Iterator[_ExportKind]:
    """The client's own files come first, and those with outputs before references and sources."""
    files, title = files_to_hand_back(job), job.title or "comparison"
    files.sort(key=lambda n: not set(job.attachments[n].columns) & set(job.systems))
    if is_stacked(job):
        label = tr("All {count:,} files, with your corrections").format(count=len(files))
        yield _ExportKind(label, _FOLDER, _folder_name(title), files)
    elif _is_small_project(job):
        label = tr("The project's file, with your corrections, in a folder")
        yield _ExportKind(label, _FOLDER, _folder_name(title), files)
    for number in files:
        name = PurePath(job.attachments[number].name)
        label = tr("{file}, with your corrections")
        if FORMATS[job.attachments[number].format].returned_as:
            label = tr("A return package for {file}, with your corrections")
        ending = endings_for(job.attachments[number])[0]
        yield _ExportKind(
            label.format(file=name), ORIGINAL, _marked(name.stem, ".edited") + ending, [number]
        )
    for kind, writer in WRITERS.items():
        if kind != ORIGINAL and writer.suits(job):
            yield _ExportKind(say(writer.label), kind, writer.file_name(title, kind))


def _is_plain_review(job: Job) -> bool:
    is_study = job.work.setting(PACKAGE_KEYS) or scheme_of(job).method is not Method.MQM
    return not (job.systems[1:] or job.references or is_study)


def _is_small_project(job: Job) -> bool:
    """Whether the job's one file came from a Trados project, and so has to keep its name.

    Such a job is named after the project, and any other after its file.
    """
    names = [PurePath(each.name) for each in job.attachments]
    is_one = [each.suffix.lower() for each in names] == [".sdlxliff"]
    return is_one and not names[0].stem.startswith(job.title)


def _folder_name(title: str) -> str:
    """A title such as "menu +3" says that the files share no name."""
    return "Reviewed files" if re.search(r" \+\d+$", title) else _marked(title, " reviewed")


def _marked(name: str, mark: str) -> str:
    """Later rounds are counted: menu.edited, menu.edited-2, menu.edited-3."""
    if earlier := re.fullmatch(rf"(.*{re.escape(mark)})(?:-(\d+))?", name):
        return f"{earlier[1]}-{int(earlier[2] or 1) + 1}"
    return name + mark


class ExportDialog(Dialog):
    # Both give a function from a ScoreTable to the Export, then what to write, then the typed Path.
    chosen = Signal(object, str, object)  # writes a kind of export
    files_chosen = Signal(object, object, object)  # hands back the job's files, each to its Path
    name_wanted = Signal()

    def __init__(
        self,
        parent: QWidget,
        document: Document,
        folder: Path,
        request: ComparisonRequest,
        preferred: str,
        place: Place,
        stored: PreferenceStore,
        read_files: ReadFiles,
    ) -> None:
        super().__init__(parent, tr("Export"))
        self.setMinimumWidth(560)
        self._table, self._folder = document.table, folder
        self._request, self._read_files, self._place = request, read_files, place
        self._warned_about: Path | None = None
        job = document.job
        self._kinds = list(_kinds_for(job))
        self.kind = choice_box(tr("Format"), ())
        is_plain = _is_plain_review(job) and preferred not in _RARE
        self._list_kinds([k for k in self._kinds if not (is_plain and k.writer in _RARE)])
        select_choice(self.kind, preferred)
        self.path = QLineEdit()
        self.path.setAccessibleName(tr("File"))
        browse = push_button(tr("Choose…"), self._browse)
        self.source_language, self.target_language = map(QLineEdit, languages_to_export(job))
        self.source_language.setPlaceholderText(tr("code, such as en"))
        self.target_language.setPlaceholderText(tr("code, such as pt-BR"))
        self.problem = ProblemLabel()
        self.replace_original = QCheckBox(tr("&Replace the original"))
        self._form = QFormLayout()
        self._form.addRow(tr("&Format"), self.kind)
        self._place_label = plain_label()
        self._form.addRow(self._place_label, row((self.path, 1), browse))
        self._form.addRow(tr("Language of the &source"), self.source_language)
        self._form.addRow(tr("Language of the &translation"), self.target_language)
        self.scores = QCheckBox(tr("With the scores of each segment and system"))
        self._form.addRow("", self.scores)
        listed = len(job) if request.segments is None else len(request.segments)
        self._is_filtered = listed < len(job)
        label = tr("Only the {count:,} of {total:,} segments that the filter lets through")
        self.filtered = QCheckBox(label.format(count=listed, total=len(job)))
        self.filtered.setChecked(True)
        self._form.addRow("", self.filtered)
        self.hand_back = HandBackForm(self._form, job, stored, self.name_wanted.emit)
        document.updates.watch(self._show_name, Topic.VIEW)
        self._show_name()
        self.summary = CopySummary(document)
        self.finished.connect(self.summary.stop)
        self.hand_back.watch(self._sum_up)
        buttons = self.ok_or_cancel(tr("Export"))
        self.lay_out(
            self._form, self.summary, self.problem, self.replace_original, STRETCH, buttons
        )
        self.path.textChanged.connect(self._forget_problem)
        self.kind.currentIndexChanged.connect(self._suggest_name)
        self.path.textEdited.connect(self._follow_suffix)
        self._suggest_name()
        self.path.setFocus()

    @property
    def _kind(self) -> _ExportKind:
        return self._listed[self.kind.currentIndex()]

    def _list_kinds(self, kinds: Sequence[_ExportKind], chosen: _ExportKind | None = None) -> None:
        self._listed = kinds
        with QSignalBlocker(self.kind):
            self.kind.clear()
            for each in kinds:
                self.kind.addItem(each.label, each.writer)
            if len(kinds) < len(self._kinds):
                self.kind.addItem(tr("More formats…"))
            self.kind.setCurrentIndex(kinds.index(chosen) if chosen else 0)

    def _show_name(self) -> None:
        self.hand_back.author.setText(self._place.user_name)

    def _suggest_name(self) -> None:
        if self.kind.currentIndex() == len(self._listed):
            self._list_kinds(self._kinds, next(k for k in self._kinds if k not in self._listed))
            Pause(self, self.kind.showPopup).start()
        folder = self._chosen_path().parent if self.path.text() else self._folder
        self.path.setText(str(folder / usable_name(self._kind.name)))
        self._offer_choices()

    def _follow_suffix(self) -> None:
        """Switches to the nearest format with the typed ending, so a scorecard stays one."""
        typed, suggested = self._chosen_path().suffix.lower(), PurePath(self._kind.name)
        names = [PurePath(each.name) for each in self._kinds]
        fitting = [n for n, name in enumerate(names) if typed and name.suffix.lower() == typed]
        if fitting and typed != suggested.suffix.lower() and self._kind.writer != _FOLDER:
            nearest = self._kinds[min(fitting, key=lambda n: names[n].stem != suggested.stem)]
            self._list_kinds(self._listed if nearest in self._listed else self._kinds, nearest)
            self._offer_choices()

    def _offer_choices(self) -> None:
        kind = self._kind
        for field in (self.source_language, self.target_language):
            self._form.setRowVisible(field, not kind.files and bool(WRITERS[kind.writer].check))
        self._form.setRowVisible(self.scores, not kind.files and WRITERS[kind.writer].offers_scores)
        self._form.setRowVisible(self.filtered, self._is_filtered and kind.writer in _REPORTS)
        files = [self._table.job.attachments[n] for n in kind.files]
        self.hand_back.show_for(files, kind.writer.startswith("scorecard"))
        self._place_label.setText(tr("Folder") if kind.writer == _FOLDER else tr("File"))
        self._forget_problem()
        self._sum_up()

    def _sum_up(self) -> None:
        self.summary.setVisible(bool(self._kind.files))
        self.summary.show_for(self._kind.files, self.hand_back.choices())

    def _forget_problem(self) -> None:
        self.problem.clear()
        self.replace_original.setChecked(False)
        self.replace_original.hide()

    def _browse(self) -> None:
        if self._kind.writer == _FOLDER:
            name = QFileDialog.getExistingDirectory(self, tr("Export"), str(self._folder))
        elif name := QFileDialog.getSaveFileName(self, tr("Export"), self.path.text())[0]:
            # The system's dialog has asked about replacing.
            self._warned_about = typed_path(self._folder, name)
        if name:
            self.path.setText(name)
            self._follow_suffix()

    def _chosen_path(self) -> Path:
        return typed_path(self._folder, self.path.text())

    def accept(self) -> None:
        path, kind, request = self._chosen_path(), self._kind, self._request
        if not self.filtered.isChecked():
            request = replace(request, segments=None)
        make_export = partial(
            Export,
            source_language=self.source_language.text().strip(),
            target_language=self.target_language.text().strip(),
            hand_back=self.hand_back.choices(),
            with_scores=self.scores.isChecked(),
            request=request,
        )
        is_folder = kind.writer == _FOLDER
        paths = paths_in(path, self._table.job) if is_folder else dict.fromkeys(kind.files, path)
        try:
            if is_folder:
                check_name(path)
            else:
                check_place(path)
                self._check_file(path)
            if not kind.files and (check := WRITERS[kind.writer].check):
                check(make_export(self._table))
            self._ask_before_replacing(path, paths.values() if is_folder else [path])
        except InputError as error:
            self.problem.tell(error.message)
            return
        self.hand_back.remember()
        if kind.files:
            self.files_chosen.emit(make_export, paths, path)
        else:
            self.chosen.emit(make_export, kind.writer, path)
        super().accept()

    def _check_file(self, path: Path) -> None:
        suffix, files = PurePath(self._kind.name).suffix, self._table.job.attachments
        if is_saved_job(path) or os.path.isdir(path):  # noqa: PTH112
            raise InputError("That is a folder or a saved job. Choose another name.")
        # Line-aligned text often ends in its language.
        is_text = self._kind.writer == "txt" or any(
            FORMATS[files[n].format].is_line_aligned for n in self._kind.files
        )
        endings = suffix, *(each for n in self._kind.files for each in endings_for(files[n]))
        if not is_text and path.suffix.lower() not in map(str.lower, endings):
            raise InputError("For this format, the name must end in {suffix}.", suffix=suffix)

    def _was_read(self, path: Path) -> bool:
        return self._read_files.include(path, is_hand_back=bool(self._kind.files))

    def _ask_before_replacing(self, place: Path, paths: Collection[Path]) -> None:
        """An original takes a tick, as a second Enter is too easily pressed."""
        if self.replace_original.isChecked():
            return
        existing = list(filter(os.path.exists, paths))
        if original := next(filter(self._was_read, existing), None):
            self.replace_original.show()
            raise InputError(
                "{file} is an original that this job read. Choose another name to keep it.",
                file=original.name,
            )
        if existing and place != self._warned_about:
            self._warned_about = place
            if self._kind.writer != _FOLDER:
                raise InputError("That file exists. Choose Export again to replace it.")
            template = "The folder has {count:,} of these files. Choose Export again to replace."
            raise InputError(template, count=len(existing))
