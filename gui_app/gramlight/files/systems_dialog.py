"""Which system to rename, replace or remove."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QListWidget, QPushButton, QWidget

from gramlight.ui.dialogs import Dialog
from gramlight.ui.widgets import STRETCH, push_button, row
from gramlight.ui.wording import plain_label, tr
from gramlight_core.job.job import Job


class SystemsDialog(Dialog):
    # Each signal gives the system's column.
    renamed = Signal(int, str)
    replaced = Signal(int)
    removed = Signal(int)

    def __init__(self, parent: QWidget, job: Job) -> None:
        super().__init__(parent, tr("Systems"))
        self.resize(480, 320)
        self._job, self.systems, self.name = job, QListWidget(), QLineEdit()
        self.systems.setAccessibleName(tr("Systems"))
        self.name.setAccessibleName(tr("Name"))
        self.systems.addItems([job.columns[n].name or tr("Translation") for n in job.systems])
        self._rename, cancel = QPushButton(tr("Rename")), push_button(tr("Cancel"), self.reject)
        replace = push_button(
            tr("Replace from a file…"), lambda: self.replaced.emit(self._accept_system())
        )
        remove = push_button(tr("Remove"), lambda: self.removed.emit(self._accept_system()))
        self._rename.setDefault(True)
        remove.setEnabled(len(job.systems) > 1)
        about = tr("Work on the other systems stays, and Undo takes the change back.")
        self.lay_out(
            (self.systems, 1),
            row((self.name, 1), self._rename),
            plain_label(about, "quiet", wrap=True),
            row(replace, remove, STRETCH, cancel),
        )
        self.systems.currentRowChanged.connect(lambda: self.name.setText(self._current_name()))
        self.name.textChanged.connect(self._offer_renaming)
        self.systems.setCurrentRow(0)
        self._offer_renaming()
        self._rename.clicked.connect(
            lambda: self.renamed.emit(self._accept_system(), self.name.text())
        )

    def _current_name(self) -> str:
        return self._job.columns[self._job.systems[self.systems.currentRow()]].name

    def _offer_renaming(self) -> None:
        self._rename.setEnabled(self.name.text().strip() not in ("", self._current_name()))

    def _accept_system(self) -> int:
        """Returns the chosen system, and closes the dialog to make way for the next one."""
        self.accept()
        return self._job.systems[self.systems.currentRow()]
