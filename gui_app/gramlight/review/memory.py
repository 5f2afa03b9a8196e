"""Searching the job's translation memories, and adding to and removing from its client's."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from PySide6.QtWidgets import QFileDialog, QListWidget, QMessageBox, QProgressBar, QWidget

from gramlight.review.tasks import in_worker
from gramlight.state.shared import SharedState
from gramlight.ui.dialogs import Dialog, ProblemLabel, ask
from gramlight.ui.widgets import STRETCH, column, push_button, row, wrapping_list
from gramlight.ui.wording import plain_label, tr
from gramlight.workers.protocol import Result, Task, call, steps
from gramlight.workers.worker import Worker
from gramlight_core.clients.memory import MemoryFile, Origin
from gramlight_core.job.memory import memories_of
from gramlight_core.messages import Message
from gramlight_core.qa.job_languages import Languages
from gramlight_core.scoring.table import ScoreTable

_Subject = TypeVar("_Subject")


def memory_task(
    state: SharedState,
    search: Callable[[ScoreTable, _Subject, MemoryFile | None, Languages], Result],
    subject: _Subject,
) -> Task[Any, Result]:
    """A search of the job and its memories, for the job's worker."""
    client = state.job_client.client
    memory = MemoryFile(client.memory_file) if client and client.memory_file.exists() else None
    arguments = state.document.table, subject, memory, state.job_client.languages
    if memory is None and not memories_of(state.document.job):
        return call(search, *arguments)
    return Task(in_worker, (search, *arguments), {}, has_steps=True)


class MemoryList(QWidget):
    """The files and jobs in the memory of the job's client."""

    def __init__(self, state: SharedState) -> None:
        super().__init__()
        self._document, self._job_client = state.document, state.job_client
        self._origins: list[Origin] = []
        self.list, self.problem = QListWidget(), ProblemLabel()
        wrapping_list(self.list, "memories", tr("Translation memory"))
        self._add = push_button(tr("Add a &TMX or SDLTM file…"), self._choose)
        self._remove = push_button(tr("Remo&ve"), self._remove_chosen)
        self.setLayout(column((self.list, 1), row(self._add, self._remove, STRETCH), self.problem))
        self._job_client.memory_changed.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        memory, self._origins = self._memory(), []
        with self.problem.telling():
            self._origins = [] if memory is None else memory.origins()
        words = tr("{name} · translations: {count:,}")
        self.list.clear()
        self.list.addItems([words.format(name=e.name, count=e.size) for e in self._origins])
        self.list.setCurrentRow(len(self._origins) - 1)
        self._add.setEnabled(memory is not None)
        self._remove.setEnabled(bool(self._origins))

    def add(self, path: Path) -> None:
        if (memory := self._memory()) is not None:
            self._document.note_read([path])
            task = steps(memory.add_file, path, *self._job_client.languages)
            self._change(tr("Adding {name}…").format(name=path.name), task)

    def _memory(self) -> MemoryFile | None:
        client = self._job_client.client
        return MemoryFile(client.memory_file) if client else None

    def _choose(self) -> None:
        kinds = "TMX, SDLTM (*.tmx *.sdltm)"
        name, _ = QFileDialog.getOpenFileName(self, tr("Translation memory"), filter=kinds)
        if name:
            self.add(Path(name))

    def _remove_chosen(self) -> None:
        origin, yes = self._origins[self.list.currentRow()], QMessageBox.StandardButton.Yes
        question = tr("Remove the translations of {name} from the memory? This cannot be undone.")
        answer = ask(self, tr("Translation memory"), question.format(name=origin.name), yes)
        if answer == yes and (memory := self._memory()) is not None:
            task = call(memory.remove, origin.key)
            self._change(tr("Removing {name}…").format(name=origin.name), task)

    def _change(self, title: str, task: Task[Any, Any]) -> None:
        dialog = _ChangeDialog(self, title, task, self.problem.tell)
        dialog.finished.connect(self._job_client.memory_changed)
        dialog.open()


class _ChangeDialog(Dialog):
    """Changes a memory in a process of its own. Cancelling ends that, and nothing is changed."""

    def __init__(
        self, parent: QWidget, text: str, task: Task[Any, Any], tell: Callable[[Message], None]
    ) -> None:
        super().__init__(parent, tr("Translation memory"))
        self._tell, self._bar = tell, QProgressBar(maximum=0, textVisible=False)
        self.setMinimumWidth(360)
        self.lay_out(
            plain_label(text), self._bar, row(STRETCH, push_button(tr("Cancel"), self.reject))
        )
        worker = Worker(self)
        self.finished.connect(worker.stop)
        worker.submit(
            "memory",
            task,
            on_step=self._show_share,
            on_result=lambda _: self.accept(),
            on_failure=self._fail,
        )

    def _show_share(self, share: float) -> None:
        self._bar.setMaximum(100)
        self._bar.setValue(round(100 * share))

    def _fail(self, reason: Message) -> None:
        self.reject()
        self._tell(reason)
