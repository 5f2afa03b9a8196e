"""The first rows of an import, with a choice of role over each column."""

from collections.abc import Sequence
from functools import partial
from pathlib import PurePath

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QScrollArea, QWidget

from gramlight.ui.widgets import (
    DirectedItems,
    ElidedLabel,
    QuietTable,
    choice_box,
    column,
    framed,
    row,
)
from gramlight.ui.wording import tooltip, tr
from gramlight_core.importing.preview import Preview, PreviewColumn
from gramlight_core.job.columns import TEXT_ROLES, Role

_NUMBER_WIDTH = 52


class PreviewTable(QScrollArea):
    role_chosen = Signal(int, str, str)  # the file, its column's name, the role

    def __init__(self) -> None:
        super().__init__(widgetResizable=True)
        self._model = QStandardItemModel(self)
        self.table = QuietTable(tr("Preview"), self._model)
        self.table.setObjectName("importPreview")
        self.table.setItemDelegate(DirectedItems(self))
        self.table.setSelectionBehavior(self.table.SelectionBehavior.SelectItems)
        self.table.horizontalHeader().hide()
        self.table.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._heads: QHBoxLayout = row(spacing=0)
        self.setWidget(framed(column(self._heads, (self.table, 1), margin=6), "card"))
        self.role_boxes: dict[tuple[int, str], QComboBox] = {}
        self._preview = Preview()

    @property
    def columns(self) -> Sequence[PreviewColumn]:
        return self._preview.columns

    def current(self) -> tuple[int, int] | None:
        """The file and row of the selected cell."""
        index = self.table.currentIndex()
        file = self._preview.columns[index.column() - 1].file if index.column() > 0 else None
        return None if file is None else (file, self._preview.first_row + index.row())

    def show_preview(self, preview: Preview, names: Sequence[str]) -> None:
        self._preview = preview
        focused = next((key for key, box in self.role_boxes.items() if box.hasFocus()), None)
        while item := self._heads.takeAt(0):
            if head := item.widget():
                head.hide()
                head.deleteLater()
        self.role_boxes = {}
        self._model.clear()
        rows = range(max((len(each.cells) for each in preview.columns), default=0))
        self._model.appendColumn([QStandardItem(str(preview.first_row + n + 1)) for n in rows])
        self.table.setColumnWidth(0, _NUMBER_WIDTH)
        self._heads.addSpacing(_NUMBER_WIDTH)
        for place, (each, width) in enumerate(zip(preview.columns, self._widths(), strict=True), 1):
            self._model.appendColumn([_cell(text, each.role) for text in each.cells])
            self.table.setColumnWidth(place, width)
            head = self._head(each, names)
            head.setFixedWidth(width)
            self._heads.addWidget(head)
        self._heads.addStretch()
        previous: QWidget = self
        for following in (*self.role_boxes.values(), self.table):
            self.setTabOrder(previous, following)
            previous = following
        if focused in self.role_boxes:
            self.role_boxes[focused].setFocus()
        if preview.drift_row is not None:
            self._point_at(preview.drift_row - preview.first_row)

    def _point_at(self, row: int) -> None:
        """The shortest file is the one most likely to lack a line."""
        counts, columns = self._preview.counts, self._preview.columns
        sizes = [float("inf") if each.file is None else counts[each.file] for each in columns]
        index = self._model.index(row, 1 + sizes.index(min(sizes)))
        self.table.setCurrentIndex(index)
        self.table.scrollTo(index, self.table.ScrollHint.PositionAtCenter)

    def _widths(self) -> list[int]:
        narrow = 7 * self.fontMetrics().height()
        wide = [each.role in TEXT_ROLES or each.file is None for each in self._preview.columns]
        room = self.width() - _NUMBER_WIDTH - 30 - narrow * wide.count(False)
        share = max(room // max(wide.count(True), 1), narrow)
        return [share if is_wide else narrow for is_wide in wide]

    def _head(self, shown: PreviewColumn, names: Sequence[str]) -> QWidget:
        title, origin = ElidedLabel("heading"), ElidedLabel()
        title.setText(shown.name)
        layout = column(title, spacing=2, margin=3)
        if shown.file is None:
            origin.setText(tr("the open job"))
            layout.addWidget(origin)
            return framed(layout)
        path = PurePath(names[shown.file])
        has_namesake = sum(PurePath(each).name == path.name for each in names) > 1
        file = f"{path.parent.name}/{path.name}" if has_namesake else path.name
        if len(names) > 1:
            origin.setText("" if file == shown.name else file)
            layout.addWidget(origin)
        labels = {
            Role.SOURCE: tr("Source"),
            Role.REFERENCE: tr("Reference"),
            Role.SYSTEM: tr("Translation"),
            Role.SCORE: tr("Score"),
            Role.DOCUMENT: tr("Document"),
            Role.ID: tr("Id"),
            Role.NOTE: tr("Note"),
            Role.LIMIT: tr("Length limit"),
            Role.IGNORE: tr("Ignore"),
        }
        box = choice_box(
            tr("Role of {column}").format(column=shown.name),
            ((text, str(r)) for r, text in labels.items()),
        )
        box.setCurrentText(labels[shown.role])
        box.activated.connect(partial(self._choose, shown.file, shown.name))
        self.role_boxes[shown.file, shown.name] = box
        layout.addWidget(box)
        return framed(layout)

    def _choose(self, file: int, name: str, index: int) -> None:
        self.role_chosen.emit(file, name, self.role_boxes[file, name].itemData(index))


def _cell(text: str, role: Role) -> QStandardItem:
    item = QStandardItem(" ".join(text.split("\n")))
    item.setToolTip(tooltip(text))
    font = item.font()
    font.setItalic(role is Role.IGNORE)
    item.setFont(font)
    return item
