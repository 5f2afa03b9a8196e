"""The model for one purpose: its name or folder, and a button to download it."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFileDialog, QProgressBar, QWidget

from gramlight.ui.widgets import narrow_box, push_button, row
from gramlight.ui.wording import tr
from gramlight.workers.protocol import call, steps
from gramlight.workers.query import LiveQuery
from gramlight.workers.worker import Worker
from gramlight_core.messages import Message
from gramlight_core.models.neural import hub

_TYPING_PAUSE_MS = 200


class ModelPicker(QWidget):
    problem = Signal(object)  # Message, or "" for none
    downloaded = Signal()

    def __init__(self, title: str, name: str, worker: Worker) -> None:
        super().__init__()
        self._title = title
        self._downloader = Worker(self)
        self._plan: hub.Download | None = None
        self.box = narrow_box(title)
        self.box.setEditable(True)
        self.box.setInsertPolicy(self.box.InsertPolicy.NoInsert)
        self.box.setEditText(name)
        folder = push_button(tr("Folder…"), self._choose_folder)
        self.button = push_button("", self._advance)
        self.button.setFixedWidth(9 * self.fontMetrics().height())
        self.bar = QProgressBar(textVisible=False)
        self.bar.setFixedWidth(100)
        self.setLayout(row((self.box, 1), self.bar, folder, self.button))
        self._model_folder = LiveQuery(
            self, worker, lambda: call(hub.find_model, self.name) if self.name else None
        )
        self._model_folder.answered.connect(lambda: self._found(self._model_folder.answer))
        self._model_folder.failed.connect(self._fail)
        self.box.editTextChanged.connect(self.check)
        self.check()

    @property
    def name(self) -> str:
        return self.box.currentText().strip()

    @property
    def is_downloading(self) -> bool:
        return not self.bar.isHidden()

    def offer(self, names: Sequence[str]) -> None:
        typed = self.box.currentText()
        self.box.blockSignals(True)
        self.box.clear()
        self.box.addItems([*names, ""])
        self.box.setEditText(typed)
        self.box.blockSignals(False)
        if field := self.box.lineEdit():
            field.setPlaceholderText(
                tr("None. Suggested: {name}").format(name=names[0]) if names else tr("None")
            )

    def check(self) -> None:
        """Stops any download, and looks whether the named model is on this machine."""
        self._stop_download()
        self._model_folder.forget()
        self._show("…" if self.name else tr("Not in use"), enabled=False)
        self._model_folder.ask_soon(_TYPING_PAUSE_MS)

    def _stop_download(self) -> None:
        self._downloader.abort()
        self._plan = None
        self.bar.hide()

    def _found(self, folder: Path | None) -> None:
        self._show(tr("Ready") if folder else tr("Look up its size"), enabled=not folder)

    def _advance(self) -> None:
        """The first click finds the size, the second downloads, and a third cancels."""
        self.problem.emit("")
        if self.is_downloading:
            self.check()
        elif self._plan:
            self.bar.reset()
            self.bar.show()
            self._show(tr("Cancel"), enabled=True)
            self._downloader.submit(
                "get",
                steps(hub.download, self._plan),
                on_step=self._progress,
                on_failure=self._fail,
            )
        else:
            self._show(tr("Asking…"), enabled=False)
            self._downloader.submit(
                "get",
                call(hub.plan_download, self.name),
                on_result=self._planned,
                on_failure=self._fail,
            )

    def _planned(self, plan: hub.Download) -> None:
        self._plan = plan
        self._show(tr("Download {size:,.0f} MB").format(size=plan.size / 1e6), enabled=True)

    def _progress(self, share: float) -> None:
        self.bar.setValue(round(100 * share))
        if share == 1:
            self.downloaded.emit()
            self.check()

    def _fail(self, reason: Message) -> None:
        self._stop_download()
        self._found(None)
        self.problem.emit(reason)

    def _show(self, text: str, enabled: bool) -> None:
        self.button.setText(text)
        self.button.setEnabled(enabled)

    def _choose_folder(self) -> None:
        if folder := QFileDialog.getExistingDirectory(self, self._title):
            self.box.setEditText(folder)
