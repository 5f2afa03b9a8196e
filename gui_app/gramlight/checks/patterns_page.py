"""The user's own patterns in the Checks dialog."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHeaderView, QTableWidget, QTableWidgetItem, QWidget

from gramlight.ui.widgets import column
from gramlight.ui.wording import plain_label, tr
from gramlight_core.qa.settings import Pattern
from gramlight_core.text.user_expressions import compile_expression

# The columns of the table.
_EXPRESSION = 0
_REQUIRED = 1
_MESSAGE = 2
CHECK_STATES = Qt.CheckState.Unchecked, Qt.CheckState.Checked


class PatternsPage(QWidget):
    def __init__(self, patterns: tuple[Pattern, ...]) -> None:
        super().__init__()
        self.table = table = QTableWidget(0, 3)
        table.setTabKeyNavigation(False)
        table.setAccessibleName(tr("Your patterns"))
        table.setHorizontalHeaderLabels([tr("Regular expression"), tr("Required"), tr("Message")])
        table.verticalHeader().hide()
        for place in (_EXPRESSION, _MESSAGE):
            table.horizontalHeader().setSectionResizeMode(place, QHeaderView.ResizeMode.Stretch)
        for pattern in (*patterns, Pattern("")):
            self._add_row(pattern)
        hint = tr(
            "Type in the last row to add one. A match is a finding or, if it is required, its "
            "absence."
        )
        self.setLayout(
            column((table, 1), plain_label(hint, "quiet", wrap=True), spacing=8, margin=10)
        )
        table.itemChanged.connect(self._keep_a_blank_row)

    def patterns(self) -> tuple[Pattern, ...]:
        """Raises InputError for an expression that cannot be used."""
        patterns = tuple(
            Pattern(
                expression,
                self._cell(n, _REQUIRED).checkState() is CHECK_STATES[True],
                self._cell(n, _MESSAGE).text(),
            )
            for n in range(self.table.rowCount())
            if (expression := self._cell(n, _EXPRESSION).text())
        )
        for pattern in patterns:
            compile_expression(pattern.expression)
        return patterns

    def _add_row(self, pattern: Pattern) -> None:
        place, blocked = self.table.rowCount(), self.table.blockSignals(True)
        self.table.insertRow(place)
        required = QTableWidgetItem()
        required.setFlags(required.flags() & ~Qt.ItemFlag.ItemIsEditable)
        required.setCheckState(CHECK_STATES[pattern.required])
        for index, item in enumerate(
            (QTableWidgetItem(pattern.expression), required, QTableWidgetItem(pattern.message))
        ):
            self.table.setItem(place, index, item)
        self.table.blockSignals(blocked)

    def _cell(self, place: int, index: int) -> QTableWidgetItem:
        return self.table.item(place, index) or QTableWidgetItem()

    def _keep_a_blank_row(self) -> None:
        if self._cell(self.table.rowCount() - 1, _EXPRESSION).text():
            self._add_row(Pattern(""))
