"""Signs of damage in the imported texts, and which of them to read cleaned."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from gramlight.files.tasks import damage_in
from gramlight.state.document import Document
from gramlight.state.job_worker import JobWorker
from gramlight.ui.dialogs import Dialog
from gramlight.ui.wording import plain_label, say, tr
from gramlight.workers.protocol import call
from gramlight_core.job.damage import Damage
from gramlight_core.job.job import CLEANING


class CleaningDialog(Dialog):
    def __init__(self, parent: QWidget, document: Document) -> None:
        super().__init__(parent, tr("Signs of damage"))
        self.resize(640, 320)
        self._document = document
        self._findings: list[Damage] | None = None
        self.about = plain_label(tr("Looking…"), wrap=True)
        self.list = QListWidget()
        self.list.setAccessibleName(self.windowTitle())
        self.lay_out(self.about, (self.list, 1), self.ok_or_cancel(tr("Apply")))
        self._worker = JobWorker(document, self)
        self.finished.connect(self._worker.abort)
        self._worker.ask(
            call(damage_in, document.table),
            on_result=self._show,
            on_failure=lambda reason: self.about.setText(say(reason)),
        )

    def _show(self, findings: list[Damage]) -> None:
        self._findings, job = findings, self._document.job
        self.about.setText(
            tr(
                "Ticked ones are cleaned for reading, scoring and export. The imported text is "
                "kept, so unticking or Undo brings it back."
            )
            if findings
            else tr("Nothing was found.")
        )
        first_time = not job.work[CLEANING]
        for finding in findings:
            item = QListWidgetItem(say(finding.message), self.list)
            if finding.is_repairable:
                ticked = first_time or finding.sign in job.cleaning(finding.column)
                item.setCheckState(Qt.CheckState.Checked if ticked else Qt.CheckState.Unchecked)
        self.list.setCurrentRow(0)

    def accept(self) -> None:
        if self._findings is None:
            return
        signs: dict[int, list[str]] = {finding.column: [] for finding in self._findings}
        for index, finding in enumerate(self._findings):
            if self.list.item(index).checkState() == Qt.CheckState.Checked:
                signs[finding.column].append(finding.sign)
        self._document.do(self._document.job.cleaning_changes(signs))
        super().accept()
