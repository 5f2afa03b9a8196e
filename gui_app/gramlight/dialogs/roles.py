"""Asks what each line-aligned file is."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QDialog, QFormLayout, QWidget

from gramlight.widgets import choice_box, column, ok_or_cancel
from gramlight.wording import plain_label, say, tr
from gramlight_core.formats.lines import guess_role, read_job
from gramlight_core.messages import InputError
from gramlight_core.review.job import Role


class RolesDialog(QDialog):
    job_read = Signal(object)

    def __init__(self, parent: QWidget, paths: Sequence[Path]) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Open files"))
        names = {
            Role.SOURCE: tr("Source"),
            Role.REFERENCE: tr("Reference"),
            Role.CANDIDATE: tr("System output"),
        }
        form = QFormLayout()
        self.boxes = {}
        for path in paths:
            box = self.boxes[path] = choice_box(path.name, ((n, str(r)) for r, n in names.items()))
            box.setCurrentText(names[guess_role(path)])
            form.addRow(plain_label(path.name), box)
        self.problem = plain_label(role="problem", wrap=True)
        intro = plain_label(tr("Each file has one segment to a line. What does it hold?"))
        buttons = ok_or_cancel(self, tr("Open"))
        self.setLayout(column(intro, form, self.problem, buttons, spacing=10, margin=16))

    def accept(self) -> None:
        try:
            job = read_job([(path, Role(box.currentData())) for path, box in self.boxes.items()])
        except InputError as error:
            self.problem.setText(say(error.message))
            self.adjustSize()
        else:
            super().accept()
            self.job_read.emit(job)
