from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QTableView

from gramlight.widgets import make_quiet
from gramlight.wording import tooltip

_ALIGN = Qt.AlignmentFlag
_WIDEST_LINES = 16


class FigureTable(QTableView):
    """Names on the left and figures on the right. A click or Enter chooses a cell."""

    chosen = Signal(int, int)  # row and column

    def __init__(self, object_name: str, name: str, text_columns: int = 1) -> None:
        super().__init__()
        self._model, self._text_columns = QStandardItemModel(self), text_columns
        make_quiet(self, name, self._model)
        self.setObjectName(object_name)
        self.horizontalHeader().setMaximumSectionSize(_WIDEST_LINES * self.fontMetrics().height())
        for signal in (self.clicked, self.activated):
            signal.connect(lambda index: self.chosen.emit(index.row(), index.column()))

    def fill(
        self, headings: Sequence[str], rows: Sequence[Sequence[str]], tips: Sequence[str] = ()
    ) -> None:
        """`tips` are by column."""
        model = self._model
        model.setRowCount(len(rows))
        model.setColumnCount(len(headings))
        for place, heading in enumerate(headings):
            is_text = place < self._text_columns
            side = (_ALIGN.AlignLeft if is_text else _ALIGN.AlignRight) | _ALIGN.AlignVCenter
            model.setHorizontalHeaderItem(place, _item(heading, side, tips[place] if tips else ""))
            for number, cells in enumerate(rows):
                tip = cells[place] if is_text else tips[place] if tips else ""
                model.setItem(number, place, _item(cells[place], side, tip))
        self.resizeColumnsToContents()

    def natural_width(self) -> int:
        return self.horizontalHeader().length() + self.verticalScrollBar().sizeHint().width() + 4


def _item(text: str, side: Qt.AlignmentFlag, tip: str) -> QStandardItem:
    item = QStandardItem(text)
    item.setTextAlignment(side)
    item.setToolTip(tooltip(tip))
    return item
