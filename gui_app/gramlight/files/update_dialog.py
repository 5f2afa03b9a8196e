"""What a new version of the files would change. Reading happens in a process of its own."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from gramlight.files.tasks import update_job
from gramlight.ui.dialogs import Dialog
from gramlight.ui.widgets import STRETCH, framed, read_only_text
from gramlight.ui.wording import plain_label, say, tr
from gramlight.workers.protocol import steps
from gramlight.workers.worker import Worker
from gramlight_core.importing.updating.carrying import UpdateCounts
from gramlight_core.messages import Message
from gramlight_core.store.database import Rows


class UpdateDialog(Dialog):
    updated = Signal(object, object)  # the new version's rows, and the counts

    def __init__(self, parent: QWidget, job: Rows, paths: Sequence[Path]) -> None:
        super().__init__(parent, tr("Update from a new version"))
        self.setMinimumWidth(600)
        self._rows: Rows = {}
        self.counts: UpdateCounts | None = None
        self._figures = QGridLayout()
        self._figures.setContentsMargins(12, 10, 12, 10)
        self._figures.setHorizontalSpacing(14)
        self._figures.setColumnStretch(2, 1)
        self._card = framed(self._figures, "card")
        self.status = plain_label(tr("Comparing the versions…"), "quiet", wrap=True)
        self.notes = read_only_text(tr("Notes"), lines=3)
        buttons = self.ok_or_cancel(tr("Update"))
        self._ok.setEnabled(False)
        self.lay_out(self._card, self.notes, self.status, STRETCH, buttons)
        for part in (self._card, self.notes):
            part.hide()
        self._worker = Worker(self)
        self.finished.connect(self._worker.stop)
        self._worker.submit(
            "update",
            steps(update_job, job, paths),
            on_step=self._rows.update,
            on_result=self._show_counts,
            on_failure=self._fail,
        )

    def accept(self) -> None:
        if self.counts:
            super().accept()
            self.updated.emit(self._rows, self.counts)

    def _show_counts(self, counts: UpdateCounts) -> None:
        self.counts = counts
        for place, (count, name, remark) in enumerate(_lines(counts)):
            role = "" if count else "quiet"
            figure = plain_label(f"{count:,}", "heading" if count else "quiet")
            self._figures.addWidget(figure, place, 0, Qt.AlignmentFlag.AlignRight)
            self._figures.addWidget(plain_label(name, role), place, 1)
            self._figures.addWidget(plain_label(remark if count else "", "quiet"), place, 2)
        self.notes.setPlainText("\n".join(map(say, counts.notes)))
        promise = tr(
            "Undo takes the update back, and the job as it is now stays under File, Earlier work."
        )
        if not (
            counts.unchanged
            or counts.changed_source
            or counts.changed_translation
            or counts.taken_over
        ):
            self.status.setProperty("role", "problem")
            promise = tr(
                "No segment of the job is in these files. Are they really its new version?"
            )
        self._say(promise)
        for part in (self._card, self.notes):
            part.show()
        self._ok.setEnabled(True)
        self._ok.setFocus()

    def _fail(self, reason: Message) -> None:
        self.status.setProperty("role", "problem")
        self._say(say(reason))

    def _say(self, text: str) -> None:
        self.status.style().polish(self.status)
        self.status.setText(text)


def _lines(counts: UpdateCounts) -> list[tuple[int, str, str]]:
    with_work = tr("with work of yours: {count:,}").format(count=counts.removed_with_work)
    return [
        (counts.unchanged, tr("unchanged"), tr("your work stays")),
        (counts.new, tr("new"), ""),
        (counts.removed, tr("removed"), with_work),
        (counts.changed_source, tr("changed in the source"), ""),
        (counts.changed_translation, tr("changed in the translation"), ""),
        (counts.taken_over, tr("now as you corrected them"), ""),
        (counts.reopened, tr("confirmed, and reopened"), tr("with the difference shown")),
        (
            counts.conflicts,
            tr("in conflict with your edit"),
            tr("both texts are kept for you to choose"),
        ),
    ]
