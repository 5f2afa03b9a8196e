"""Finds a command by a few letters of its name, also one that the menus leave out."""

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QFrame, QHeaderView, QLineEdit, QWidget
from shiboken6 import isValid

from gramlight.ui.commands import Menus, Reachable, keys_of
from gramlight.ui.figure_table import FigureTable
from gramlight.ui.widgets import column, on_escape
from gramlight.ui.wording import plain_label, tr

_WIDTH_LINES = 36
_HEIGHT_LINES = 20
_LIST_KEYS = Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown


class CommandSearch(QFrame):
    """It lies over the window and is no dialog, so a command finds the focus where it was."""

    def __init__(self, window: QWidget, menus: Menus) -> None:
        super().__init__(window)
        self.setProperty("role", "search")
        self._focus_before = window.focusWidget()
        self._all = list(menus.reachable())
        self._found: list[Reachable] = []
        self.field = QLineEdit(placeholderText=tr("Find a command"))
        self.field.setAccessibleName(self.field.placeholderText())
        self.table = FigureTable("foundCommands", tr("Commands"), text_columns=2)
        self.table.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.table.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self._nothing = plain_label(tr("This job has no such command in this view."), "quiet")
        self.setLayout(column(self.field, self._nothing, (self.table, 1), margin=8))
        self.setFocusProxy(self.field)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._list("")
        header = self.table.horizontalHeader()
        header.hide()
        header.setMaximumSectionSize(window.width())
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.field.textChanged.connect(self._list)
        self.field.returnPressed.connect(self._run)
        self.field.installEventFilter(self)
        self.table.clicked.connect(self._run)
        on_escape(self, self._give_focus_back)

        line = self.fontMetrics().height()
        self.resize(min(_WIDTH_LINES * line, window.width()), _HEIGHT_LINES * line)
        self.move((window.width() - self.width()) // 2, 2 * line)
        self.show()
        self.field.setFocus()

    def _list(self, typed: str) -> None:
        """Every word must be in the name, the menu or the keys. Names that begin so come first."""
        words = typed.casefold().split()
        self._found = [
            each
            for each in self._all
            if all(word in " ".join(_cells(each)).casefold() for word in words)
        ]
        self._found.sort(
            key=lambda each: (
                not each.text.casefold().startswith(" ".join(words)),
                not all(word in each.text.casefold() for word in words),
            )
        )
        self.table.fill([tr("Command"), tr("Menu"), tr("Keys")], [*map(_cells, self._found)])
        self.table.selectRow(0)
        self._nothing.setVisible(not self._found)

    def _run(self) -> None:
        if self._found:
            action = self._found[self.table.currentIndex().row()].action
            self._give_focus_back()
            action.trigger()

    def _give_focus_back(self) -> None:
        if (before := self._focus_before) and isValid(before) and before.isVisible():
            before.setFocus()
        self._close()

    def _close(self) -> None:
        self.hide()
        self.deleteLater()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFocusEvent) and event.lostFocus():
            if event.reason() == Qt.FocusReason.ActiveWindowFocusReason:
                self._give_focus_back()
            elif event.reason() != Qt.FocusReason.PopupFocusReason:
                self._close()
        is_press = event.type() == QEvent.Type.KeyPress
        if is_press and isinstance(event, QKeyEvent) and event.key() in _LIST_KEYS:
            QCoreApplication.sendEvent(self.table, event)
            return True
        return False


def _cells(command: Reachable) -> list[str]:
    return [command.text, command.menu, keys_of(command.action)]
