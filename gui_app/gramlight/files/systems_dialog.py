"""Which system to rename, replace or remove."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QDialog, QLineEdit, QListWidget, QPushButton, QWidget

from gramlight.ui.widgets import STRETCH, column, row
from gramlight.ui.wording import plain_label, tr
from gramlight_core.job.job import Job


class SystemsDialog(QDialog):
    # Each signal gives the system's column.
    renamed, replaced, removed = Signal(int, str), Signal(int), Signal(int)

    def __init__(self, parent: QWidget, job: Job) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Systems"))
        self.resize(480, 320)
        self._job, self.systems, self.name = job, QListWidget(), QLineEdit()
        self.systems.setAccessibleName(tr("Systems"))
        self.name.setAccessibleName(tr("Name"))
        self.systems.addItems([job.columns[n].name or tr("Output") for n in job.systems])
        self._rename, cancel = QPushButton(tr("Rename")), QPushButton(tr("Cancel"))
        replace, remove = QPushButton(tr("Replace from a file…")), QPushButton(tr("Remove"))
        for button in (replace, remove, cancel):
            button.setAutoDefault(False)
        self._rename.setDefault(True)
        remove.setEnabled(len(job.systems) > 1)
        about = tr("Work on the other systems stays, and Undo takes the change back.")
        self.setLayout(
            column(
                (self.systems, 1),
                row((self.name, 1), self._rename),
                plain_label(about, "quiet", wrap=True),
                row(replace, remove, STRETCH, cancel),
                spacing=10,
                margin=16,
            )
        )
        self.systems.currentRowChanged.connect(lambda: self.name.setText(self._own_name()))
        self.name.textChanged.connect(self._offer_renaming)
        self.systems.setCurrentRow(0)
        self._offer_renaming()
        self._rename.clicked.connect(
            lambda: self.renamed.emit(self._accept_system(), self.name.text())
        )
        replace.clicked.connect(lambda: self.replaced.emit(self._accept_system()))
        remove.clicked.connect(lambda: self.removed.emit(self._accept_system()))
        cancel.clicked.connect(self.reject)

    def _own_name(self) -> str:
        return self._job.columns[self._job.systems[self.systems.currentRow()]].name

    def _offer_renaming(self) -> None:
        self._rename.setEnabled(self.name.text().strip() not in ("", self._own_name()))

    def _accept_system(self) -> int:
        """Returns the chosen system, and closes the dialog to make way for the next one."""
        self.accept()
        return self._job.systems[self.systems.currentRow()]
