"""A table of figures that can be copied as cells, Markdown or LaTeX."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QGuiApplication, QKeySequence, QStandardItem, QStandardItemModel

from gramlight.ui.widgets import QuietTable
from gramlight.ui.wording import tooltip, tr
from gramlight_core.exporting.table_text import Cells, as_cells, as_latex, as_markdown

_ALIGN = Qt.AlignmentFlag
_WIDEST_LINES = 16


class FigureTable(QuietTable):
    """Names on the left and figures on the right. A click or Enter chooses a cell."""

    chosen = Signal(int, int)  # row and column

    def __init__(self, object_name: str, name: str, text_columns: int = 1) -> None:
        self._model, self.text_columns = QStandardItemModel(), text_columns
        super().__init__(name, self._model)
        self._model.setParent(self)
        self.setObjectName(object_name)
        self.horizontalHeader().setMaximumSectionSize(_WIDEST_LINES * self.fontMetrics().height())
        self._cells: Cells = [[]]
        self.footnotes: Sequence[str] = ()  # such as signatures, which a copy takes along
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        for label, write in (
            (tr("Copy as cells"), as_cells),
            (tr("Copy as Markdown"), as_markdown),
            (tr("Copy as LaTeX"), as_latex),
        ):
            self.addAction(label).triggered.connect(lambda _checked, write=write: self._copy(write))
        self.actions()[0].setShortcut(QKeySequence.StandardKey.Copy)
        self.actions()[0].setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        for signal in (self.clicked, self.activated):
            signal.connect(lambda index: self.chosen.emit(index.row(), index.column()))

    def fill(
        self, headings: Sequence[str], rows: Sequence[Sequence[str]], tips: Sequence[str] = ()
    ) -> None:
        """`tips` are by column."""
        model, self._cells = self._model, [headings, *rows]
        model.setRowCount(len(rows))
        model.setColumnCount(len(headings))
        for place, heading in enumerate(headings):
            is_text = place < self.text_columns
            side = (_ALIGN.AlignLeft if is_text else _ALIGN.AlignRight) | _ALIGN.AlignVCenter
            model.setHorizontalHeaderItem(place, _item(heading, side, tips[place] if tips else ""))
            for number, cells in enumerate(rows):
                tip = cells[place] if is_text else tips[place] if tips else ""
                model.setItem(number, place, _item(cells[place], side, tip))
        self.resizeColumnsToContents()

    def _copy(self, write: Callable[[Cells, int, Sequence[str]], str]) -> None:
        notes = [*filter(None, self.footnotes)]
        QGuiApplication.clipboard().setText(write(self._cells, self.text_columns, notes))


def _item(text: str, side: Qt.AlignmentFlag, tip: str) -> QStandardItem:
    item = QStandardItem(text)
    item.setTextAlignment(side)
    item.setToolTip(tooltip(tip))
    return item
