"""Bringing jobs in and letting them go."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from gramlight.dialogs.roles import RolesDialog
from gramlight.state.keeper import Keeper
from gramlight.state.live import LiveScores
from gramlight.wording import say, tr
from gramlight_core.formats.lines import guess_role, read_job, read_lines
from gramlight_core.messages import InputError
from gramlight_core.models.ngram_lm import TrainingText
from gramlight_core.review.job import Job, Role
from gramlight_core.store.project import SUFFIX
from gramlight_resources import FOLDER


class Files(QObject):
    problem = Signal(object)  # Message

    def __init__(self, window: QWidget, keeper: Keeper, live: LiveScores) -> None:
        super().__init__(window)
        self._window, self._keeper, self._live = window, keeper, live

    def new(self) -> None:
        self._start(Job.blank())

    def open_sample(self) -> None:
        job = read_job([(path, guess_role(path)) for path in sorted((FOLDER / "sample").iterdir())])
        job.title = tr("Model-written sample")
        self._start(job)

    def choose(self) -> None:
        names, _ = QFileDialog.getOpenFileNames(self._window, tr("Open references and outputs"))
        self.open([Path(name) for name in names])

    def open(self, paths: Sequence[Path]) -> None:
        if len(paths) == 1 and paths[0].suffix == SUFFIX:
            self.reopen(paths[0])
        elif paths:
            dialog = RolesDialog(self._window, paths)
            dialog.job_read.connect(self._start)
            dialog.open()

    def open_named(self, paths: Sequence[Path]) -> None:
        """Files from the command line: nothing is asked where their names say what they are."""
        roles = [guess_role(path) for path in paths]
        if not {Role.REFERENCE, Role.CANDIDATE} <= set(roles):
            self.open(paths)
            return
        try:
            self._start(read_job(list(zip(paths, roles, strict=True))))
        except InputError as error:
            self.problem.emit(error.message)

    def reopen(self, path: Path) -> None:
        try:
            if path != self._keeper.path and self.may_leave():
                self._keeper.reopen(path)
        except InputError as error:
            self.problem.emit(error.message)

    def choose_training_text(self) -> None:
        name, _ = QFileDialog.getOpenFileName(self._window, tr("Text for the language model"))
        try:
            if name:
                lines = [[line] for line in read_lines(Path(name))]
                self._live.learn_from(TrainingText.of(lines, Path(name).name))
        except InputError as error:
            self.problem.emit(error.message)

    def may_leave(self) -> bool:
        """Whether the job's work is safe, or the user agrees to lose it."""
        self._keeper.save()
        if not (self._keeper.failure and self._keeper.has_unsaved_work):
            return True
        buttons = QMessageBox.StandardButton
        question = QMessageBox(QMessageBox.Icon.Warning, tr("Not saved"), "", parent=self._window)
        question.setTextFormat(Qt.TextFormat.PlainText)
        question.setText(f"{say(self._keeper.failure)}\n\n{tr('Discard the unsaved changes?')}")
        question.setStandardButtons(buttons.Discard | buttons.Cancel)
        question.setDefaultButton(buttons.Cancel)
        return question.exec() == buttons.Discard

    def _start(self, job: Job) -> None:
        if self.may_leave():
            self._keeper.start(job)
