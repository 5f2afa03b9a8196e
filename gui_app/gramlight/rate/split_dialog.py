"""Who gets which part of the job."""

import re
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QFileDialog,
    QFormLayout,
    QGridLayout,
    QLineEdit,
    QListWidget,
    QListWidgetItem,
    QSpinBox,
    QWidget,
)

from gramlight.rate.tasks import describe_split
from gramlight.state.document import Document
from gramlight.state.job_worker import JobWorker
from gramlight.ui.dialogs import Dialog
from gramlight.ui.widgets import STRETCH, push_button, row, typed_path
from gramlight.ui.wording import plain_label, say, tr
from gramlight.workers.protocol import call
from gramlight_core.messages import Message
from gramlight_core.rating.shares import StudyPlan

_SUMMARY_LINES = 6


class SplitDialog(Dialog):
    planned = Signal(object, object)  # Plan, and the folder

    def __init__(self, parent: QWidget, document: Document, folder: Path) -> None:
        super().__init__(parent, tr("Split into packages"))
        self.setMinimumWidth(640)
        self._document = document
        job, self._base, self._worker = document.job, folder, JobWorker(document, self)
        self.finished.connect(self._worker.abort)
        self.raters = QLineEdit(placeholderText=tr("Names, with commas between them"))
        self.sample = QSpinBox(minimum=1, maximum=len(job), value=len(job))
        self.sample.setSuffix(tr(" of {count:,} segments").format(count=len(job)))
        self.overlap = QSpinBox(
            maximum=100, value=20, singleStep=10, suffix=tr("% go to every rater")
        )
        self.seed = QSpinBox(maximum=999_999, value=1)
        self.checks = QSpinBox(maximum=99, suffix=tr(" damaged segments for each rater"))
        self.systems, self._columns = QListWidget(), job.systems
        self.systems.setFixedHeight(
            min(len(job.systems), 4) * (self.fontMetrics().height() + 8) + 6
        )
        for system in job.systems:
            item = QListWidgetItem(job.short_name(system), self.systems)
            item.setCheckState(Qt.CheckState.Checked)
        self.blind = QCheckBox(tr("&Blind: no system names"))
        self.blind.setChecked(True)
        self.hints = QCheckBox(tr("Show blind raters the checks' &hints"))
        self.blind.toggled.connect(self.hints.setEnabled)
        self.together = QCheckBox(tr("Never &divide a document, even to share the work evenly"))
        self.together.setEnabled(job.document is not None)
        self.references = QCheckBox(tr("Have the re&ferences rated among the translations"))
        self.references.setEnabled(bool(job.references) and job.source is not None)
        self.folder, browse = QLineEdit(str(folder)), push_button(tr("Choose…"), self._browse)
        self.folder.setAccessibleName(tr("Folder"))
        self.summary = plain_label(wrap=True)
        self.problem = plain_label(role="warning", wrap=True)
        # Only one of the two has text. They share a fixed place, so that the buttons stay put.
        outcome = QGridLayout()
        outcome.setRowMinimumHeight(0, _SUMMARY_LINES * self.fontMetrics().lineSpacing())
        for each in (self.summary, self.problem):
            outcome.addWidget(each, 0, 0, Qt.AlignmentFlag.AlignTop)
        form = QFormLayout()
        for label, field in (
            (tr("&Raters"), self.raters),
            (tr("Random &sample"), self.sample),
            (tr("&Overlap"), self.overlap),
            (tr("S&eed"), self.seed),
            (tr("S&ystems"), self.systems),
            (tr("&Attention checks"), self.checks),
            ("", self.together),
            ("", self.blind),
            ("", self.hints),
            ("", self.references),
        ):
            form.addRow(label, field)
        form.setRowVisible(self.systems, len(job.systems) > 1)
        form.addRow(tr("Folder"), row((self.folder, 1), browse))
        buttons = self.ok_or_cancel(tr("Write the packages"))
        self.lay_out(form, outcome, STRETCH, buttons)
        for signal in (
            self.raters.textChanged,
            self.systems.itemChanged,
            self.together.toggled,
            self.blind.toggled,
            self.hints.toggled,
            self.references.toggled,
            *(box.valueChanged for box in (self.sample, self.overlap, self.seed, self.checks)),
        ):
            signal.connect(self._summarize)
        self._summarize()
        self.raters.setFocus()

    def _plan(self) -> StudyPlan:
        names = (" ".join(name.split()) for name in re.split("[,;，、]", self.raters.text()))
        return StudyPlan(
            tuple(filter(None, names)),
            self.sample.value(),
            self.overlap.value() / 100,
            self.seed.value(),
            self.together.isChecked(),
            self.blind.isChecked(),
            self.references.isChecked(),
            tuple(
                column
                for place, column in enumerate(self._columns)
                if self.systems.item(place).checkState() is Qt.CheckState.Checked
            ),
            self.checks.value(),
            self.hints.isChecked(),
        )

    def _summarize(self) -> None:
        self._ok.setEnabled(False)
        self._worker.ask(
            call(describe_split, self._document.table, self._plan()),
            on_result=self._show_summary,
            on_failure=self._show_problem,
        )

    def _show_summary(self, result: tuple[StudyPlan, list[Message]]) -> None:
        self.summary.setText("\n".join(map(say, result[1])))
        self.problem.clear()
        self._ok.setEnabled(result[0] == self._plan())

    def _show_problem(self, reason: Message) -> None:
        self.summary.clear()
        self.problem.setText(say(reason))

    def _browse(self) -> None:
        if name := QFileDialog.getExistingDirectory(self, tr("Folder"), self.folder.text()):
            self.folder.setText(name)

    def accept(self) -> None:
        if self._ok.isEnabled():
            super().accept()
            self.planned.emit(self._plan(), typed_path(self._base, self.folder.text()))
