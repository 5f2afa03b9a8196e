"""Getting the meaning model onto this machine, and switching it on or off."""

from pathlib import Path

from PySide6.QtWidgets import QCheckBox, QFileDialog, QProgressBar, QPushButton, QWidget

from gramlight.models.tasks import copy_meaning_model, download_meaning_model
from gramlight.state.meanings import Meanings
from gramlight.ui.dialogs import Dialog, ProblemLabel
from gramlight.ui.widgets import STRETCH, push_button, row
from gramlight.ui.wording import plain_label, tr
from gramlight.workers.protocol import Task, steps
from gramlight.workers.worker import Worker
from gramlight_core.meaning.location import MODEL, SIZE
from gramlight_core.messages import Message


class MeaningDialog(Dialog):
    def __init__(self, parent: QWidget, meanings: Meanings) -> None:
        super().__init__(parent, tr("Meaning model"))
        self.setMinimumWidth(560)
        self._meanings, self._worker = meanings, Worker(self)
        self.finished.connect(self._worker.stop)
        about = tr(
            "It links each word to its partner in the other language, and points at omissions, "
            "additions and translations on the wrong line. It misses subtle errors. It runs on "
            "this computer, and none of your text is sent anywhere."
        )
        origin = tr("{model} from huggingface.co, under the Apache 2.0 licence.")
        self.use = QCheckBox(tr("Use the meaning model"))
        self.use.setChecked(meanings.is_wanted)
        self.bar, self.problem = QProgressBar(), ProblemLabel()
        self.problem.setMinimumWidth(1)
        self._megabytes = plain_label(role="quiet")
        self._download = QPushButton(tr("Download {size:,.0f} MB").format(size=SIZE / 1e6))
        self._folder = push_button(tr("Copy it from a folder…"), self._choose_folder)
        self._close = push_button("", self.reject)
        self.lay_out(
            plain_label(about, wrap=True),
            plain_label(origin.format(model=MODEL), "quiet", wrap=True),
            self.use,
            self.bar,
            self.problem,
            STRETCH,
            row(self._folder, self._megabytes, STRETCH, self._download, self._close),
        )
        self.use.toggled.connect(meanings.switch)
        self._download.clicked.connect(lambda: self._fetch(steps(download_meaning_model)))
        # The command line may have downloaded the model since the window opened.
        if not meanings.is_on:
            meanings.switch(meanings.is_wanted)
        self._show(is_fetching=False)

    def _show(self, is_fetching: bool) -> None:
        is_here = self._meanings.is_here
        self.bar.setVisible(is_fetching)
        self._megabytes.setVisible(is_fetching)
        self.use.setVisible(is_here)
        self._download.setVisible(not is_here and not is_fetching)
        is_sound = self._meanings.is_on or self._meanings.objection is not None
        self._folder.setVisible(not is_fetching and not is_sound)
        self._close.setText(tr("Cancel") if is_fetching else tr("Close"))

    def _choose_folder(self) -> None:
        if folder := QFileDialog.getExistingDirectory(self, self.windowTitle()):
            self._fetch(steps(copy_meaning_model, Path(folder)))

    def _fetch(self, task: Task[float, None]) -> None:
        self.problem.clear()
        self.bar.setValue(0)
        self._show(is_fetching=True)
        self._worker.submit("fetch", task, on_step=self._progress, on_failure=self._fail)

    def _progress(self, share: float) -> None:
        self.bar.setValue(round(100 * share))
        self._megabytes.setText(f"{share * SIZE / 1e6:,.0f} / {SIZE / 1e6:,.0f} MB")
        if share == 1:
            self._meanings.switch(is_wanted=True)
            self.accept()

    def _fail(self, reason: Message) -> None:
        self.problem.tell(reason)
        self._show(is_fetching=False)
