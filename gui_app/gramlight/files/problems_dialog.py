"""What an export could not write as it was, by segment."""

from collections.abc import Sequence
from typing import Never

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QListWidget, QPushButton, QWidget

from gramlight.process.pause import Pause
from gramlight.state.document import Document
from gramlight.state.job_worker import JobWorker
from gramlight.state.place import Place
from gramlight.state.updates import Topic
from gramlight.ui.dialogs import Dialog
from gramlight.ui.widgets import STRETCH, push_button, row
from gramlight.ui.wording import plain_label, say, tr
from gramlight.workers.protocol import Task
from gramlight_core.job.job import COMMENT, CONFIRMED, EDIT, PICK, REJECTED, UNLOCKED
from gramlight_core.messages import Message

_MOST_WRAPPED = 2_000
_PAUSE_MS = 400


class ProblemsDialog(Dialog):
    """It is not modal, so that the segments can be mended with it open."""

    def __init__(
        self,
        parent: QWidget,
        document: Document,
        place: Place,
        problems: Sequence[tuple[int, Message]],
        check: Task[Never, list[tuple[int, Message]]] | None = None,
    ) -> None:
        """With `check`, which finds the problems anew, the export waits until this is accepted."""
        super().__init__(parent, tr("Segments to check"))
        self.resize(640, 300)
        self._place, self._check = place, check
        self.list, self.hint = QListWidget(), plain_label(wrap=True)
        self.list.setAccessibleName(self.windowTitle())
        self.list.currentRowChanged.connect(self._go)
        self._export, cancel = push_button("", self.accept), QPushButton(tr("Cancel"))
        cancel.clicked.connect(self.reject)
        self.lay_out(self.hint, self.list, row(STRETCH, self._export, cancel), spacing=8, margin=12)
        for button in (self._export, cancel):
            button.setVisible(check is not None)
        self._worker = JobWorker(document, self)
        self._worker.needs_files = True
        self._soon = Pause(self, self._check_again, _PAUSE_MS)
        self.finished.connect(self._worker.abort)
        document.updates.watch(self.close, Topic.JOB)
        document.updates.watch(self._check_soon, EDIT, PICK, CONFIRMED, UNLOCKED, REJECTED, COMMENT)
        self._show(problems)

    def _check_soon(self) -> None:
        self._soon.start()

    def _check_again(self) -> None:
        if self._check and self.isVisible():
            self._worker.ask(self._check, on_result=self._show, on_failure=self._fail)

    def _show(self, problems: Sequence[tuple[int, Message]]) -> None:
        self._segments = [segment for segment, _ in problems]
        line = tr("Segment {number:,}: {problem}")
        # Refilling the list must not lead away from the segment that is being mended.
        with QSignalBlocker(self.list):
            self.list.clear()
            self.list.addItems([line.format(number=n + 1, problem=say(why)) for n, why in problems])
        self.list.setWordWrap(len(problems) < _MOST_WRAPPED)
        self.list.setUniformItemSizes(not self.list.wordWrap())
        self._export.setText(tr("Export anyway") if problems else tr("Export"))
        self._export.setDefault(not problems)
        if self._check is None:
            self.hint.setText(tr("Choose one to go to it."))
        elif problems:
            self.hint.setText(
                tr("Nothing is exported yet. Choose a segment to go to it and mend it.")
            )
        else:
            self.hint.setText(tr("All are mended. Nothing is exported yet."))

    def _fail(self, reason: Message) -> None:
        self.hint.setText(say(reason))

    def _go(self, number: int) -> None:
        self._place.go_to(self._segments[number])
