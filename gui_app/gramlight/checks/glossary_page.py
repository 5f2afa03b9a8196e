"""The glossary in the Checks dialog."""

from dataclasses import replace

from PySide6.QtCore import QAbstractTableModel, QObject, Qt
from PySide6.QtWidgets import QHeaderView, QPushButton, QTableView, QWidget

from gramlight.ui.widgets import TOP, DirectedItems, ElidedLabel, Index, QuietTable, column, row
from gramlight.ui.wording import plain_label, tooltip, tr
from gramlight_core.qa.vocabulary.terms import Term, alternatives, merged

_BLANK = Term("", ())
_Role = Qt.ItemDataRole


class _TermRows(QAbstractTableModel):
    """With a blank row at the end to type in."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.terms = [_BLANK]
        self._titles = tr("Source term"), tr("Translation"), tr("Forbidden"), tr("Note")

    def reset(self, terms: tuple[Term, ...]) -> None:
        self.beginResetModel()
        self.terms = [*terms, _BLANK]
        self.endResetModel()

    def rowCount(self, parent: Index = TOP) -> int:
        return 0 if parent.isValid() else len(self.terms)

    def columnCount(self, parent: Index = TOP) -> int:
        return len(self._titles)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> str | None:
        is_title = orientation is Qt.Orientation.Horizontal and role == _Role.DisplayRole
        return self._titles[section] if is_title else None

    def flags(self, index: Index) -> Qt.ItemFlag:
        return super().flags(index) | Qt.ItemFlag.ItemIsEditable

    def data(self, index: Index, role: int = _Role.DisplayRole) -> str | None:
        term = self.terms[index.row()]
        cells = term.source, " | ".join(term.targets), " | ".join(term.forbidden), term.note
        if role == _Role.ToolTipRole:
            return tooltip(cells[index.column()])
        return cells[index.column()] if role in (_Role.DisplayRole, _Role.EditRole) else None

    def setData(self, index: Index, value: str, role: int = _Role.EditRole) -> bool:
        term = self.terms[index.row()]
        self.terms[index.row()] = (
            replace(term, source=" ".join(value.split())),
            replace(term, targets=alternatives(value)),
            replace(term, forbidden=alternatives(value)),
            replace(term, note=value.strip()),
        )[index.column()]
        self.dataChanged.emit(index, index)
        if self.terms[-1] != _BLANK:
            self.beginInsertRows(TOP, len(self.terms), len(self.terms))
            self.terms.append(_BLANK)
            self.endInsertRows()
        return True


class GlossaryPage(QWidget):
    def __init__(self, terms: tuple[Term, ...]) -> None:
        super().__init__()
        self._rows = _TermRows(self)
        self.table = QuietTable(tr("Glossary"), self._rows)
        self.table.setEditTriggers(
            QTableView.EditTrigger.DoubleClicked
            | QTableView.EditTrigger.EditKeyPressed
            | QTableView.EditTrigger.AnyKeyPressed
        )
        self.table.setSelectionBehavior(QTableView.SelectionBehavior.SelectItems)
        self.table.setShowGrid(True)
        self.table.setItemDelegate(DirectedItems(self.table))
        self.table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.summary = ElidedLabel(role="")
        self.load, remove, self._clear = (
            QPushButton(text, autoDefault=False)
            for text in (tr("&Load…"), tr("Remove the row"), tr("&Clear"))
        )
        hint = tr(
            "Load a CSV, spreadsheet or TBX file, or type in the last row; | parts alternatives. "
            "With no source term, a forbidden word is forbidden everywhere."
        )
        self.setLayout(
            column(
                row((self.summary, 1), self.load, remove, self._clear),
                (self.table, 1),
                plain_label(hint, "quiet", wrap=True),
                spacing=8,
                margin=10,
            )
        )
        remove.clicked.connect(self._remove)
        self._clear.clicked.connect(lambda: self.use(()))
        self._rows.dataChanged.connect(self._count)
        self.use(terms)

    def terms(self) -> tuple[Term, ...]:
        return merged(each for each in self._rows.terms if each.source or each.forbidden)

    def add(self, terms: tuple[Term, ...]) -> None:
        """A term that is there already gives way to the new one, and all others stay."""
        sources = {each.source for each in terms if each.source}
        self.use(merged([*(each for each in self.terms() if each.source not in sources), *terms]))

    def use(self, terms: tuple[Term, ...]) -> None:
        self._rows.reset(terms)
        self._count()

    def _remove(self) -> None:
        at, terms = self.table.currentIndex().row(), self._rows.terms[:-1]
        self.use(tuple(each for place, each in enumerate(terms) if place != at))
        self.table.setCurrentIndex(self._rows.index(at, 0))

    def _count(self) -> None:
        count = len(self.terms())
        self.summary.setText(
            tr("Terms: {count:,}").format(count=count) if count else tr("None yet")
        )
        self._clear.setEnabled(bool(count))
