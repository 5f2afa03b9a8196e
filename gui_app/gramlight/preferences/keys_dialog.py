"""Every command with its keys, which can be changed here."""

from collections.abc import Callable, Mapping

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QKeySequenceEdit, QWidget

from gramlight.ui.commands import FIXED, keys_of
from gramlight.ui.dialogs import Dialog, ProblemLabel
from gramlight.ui.figure_table import FigureTable
from gramlight.ui.widgets import push_button, row
from gramlight.ui.wording import plain_label, tr, without_mnemonic
from gramlight_core.messages import InputError


class KeysDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        actions: Mapping[str, QAction],
        assign: Callable[[str, QKeySequence], None],
        reset_all: Callable[[], None],
    ) -> None:
        super().__init__(parent, tr("Keys"))
        self.resize(680, min(620, parent.height() - 60))
        self._actions, self._assign_keys, self._reset_all = actions, assign, reset_all
        self.table = FigureTable("keysTable", tr("Keys"), text_columns=3)
        self.table.horizontalHeader().setResizeContentsPrecision(-1)  # fits rows out of view too
        self.field = QKeySequenceEdit()
        self.field.setMaximumSequenceLength(1)
        self.field.setAccessibleName(tr("New key"))
        self.problem = ProblemLabel()
        remove = push_button(tr("&No key"), lambda: self._assign(QKeySequence()))
        reset = push_button(tr("&Reset all"), self._reset)
        close = push_button(tr("Close"), self.accept)
        about = plain_label(
            tr("Choose a command, press Enter, and then press its new key."), "quiet", wrap=True
        )
        self.lay_out(
            about,
            (self.table, 1),
            self.problem,
            row((self.field, 1), remove, reset, close),
            spacing=6,
            margin=14,
        )
        self.table.activated.connect(lambda: self.field.setFocus())
        self.field.editingFinished.connect(self._take_key)
        self._fill()
        self.table.selectRow(0)

    def _fill(self) -> None:
        rows = [
            [action.data(), without_mnemonic(action.text()), keys_of(action)]
            for action in self._actions.values()
        ]
        self.table.fill([tr("Menu"), tr("Command"), tr("Keys")], rows)
        header = self.table.horizontalHeader()
        header.setSectionResizeMode(1, header.ResizeMode.Stretch)

    def _take_key(self) -> None:
        if not (keys := self.field.keySequence()).isEmpty():
            self.field.clear()
            self._assign(keys)
            self.table.setFocus()

    def _assign(self, keys: QKeySequence) -> None:
        name = list(self._actions)[self.table.currentIndex().row()]
        with self.problem.telling():
            if name in FIXED:
                raise InputError("Undo and Redo keep the keys of the system.")
            self._assign_keys(name, keys)
        self._fill()

    def _reset(self) -> None:
        self._reset_all()
        self._fill()
