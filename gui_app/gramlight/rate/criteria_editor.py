"""The criteria of a rubric, a row of fields for each."""

import re
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QLineEdit, QScrollArea, QWidget

from gramlight.ui.widgets import STRETCH, choice_box, column, framed, push_button, row, tool_button
from gramlight.ui.wording import tr
from gramlight_core.messages import InputError, Message
from gramlight_core.rating.rubric import Criterion, Kind

_FIVE_POINTS = "1 = poor; 3 = fair; 5 = good"


class _Row(QWidget):
    changed = Signal()

    def __init__(self, criterion: Criterion) -> None:
        super().__init__()
        self.name = QLineEdit(criterion.name, placeholderText=tr("Name"))
        self.question = QLineEdit(criterion.question, placeholderText=tr("Question to the rater"))
        self.answers = QLineEdit(_written_answers(criterion))
        self.answers.setAccessibleName(tr("Answers"))
        kinds = {
            Kind.SCALE: tr("Scale"),
            Kind.YES_NO: tr("Yes or no"),
            Kind.CHOICE: tr("Choice"),
            Kind.TEXT: tr("Free text"),
            Kind.PICK: tr("Pick the best output"),
        }
        self.kind = choice_box(tr("Kind"), ((label, str(kind)) for kind, label in kinds.items()))
        self.kind.setCurrentIndex(self.kind.findData(str(criterion.kind)))
        self.reversed = QCheckBox()
        self.reversed.setChecked(criterion.lower_is_better)
        self.remove = tool_button("✕", tr("Remove this criterion"))
        self.remove.setAccessibleName(self.remove.toolTip())
        first = row((self.name, 1), (self.question, 3), self.remove)
        second = row(self.kind, (self.answers, 100), self.reversed, STRETCH)
        self.setLayout(column(framed(column(first, second, spacing=4, margin=6), "card")))
        for line in (self.name, self.question):
            line.setAccessibleName(line.placeholderText())
        for line in (self.name, self.question, self.answers):
            line.setCursorPosition(0)
            line.textChanged.connect(self.changed)
        self.reversed.toggled.connect(self.changed)
        self.kind.currentIndexChanged.connect(self._change_kind)
        self._follow_kind()

    def _change_kind(self) -> None:
        if self.answers.text() in ("", _FIVE_POINTS):
            self.answers.setText(_FIVE_POINTS if self.kind.currentData() == Kind.SCALE else "")
        self._follow_kind()
        self.changed.emit()

    def _follow_kind(self) -> None:
        kind = Kind(self.kind.currentData())
        self.answers.setVisible(kind in (Kind.SCALE, Kind.CHOICE))
        self.answers.setPlaceholderText(
            _FIVE_POINTS if kind is Kind.SCALE else tr("Answers, with semicolons between them")
        )
        self.reversed.setVisible(kind in (Kind.SCALE, Kind.YES_NO))
        self.reversed.setText(tr("Lower is better") if kind is Kind.SCALE else tr("No is better"))

    def criterion(self, number: int) -> Criterion:
        kind, name = Kind(self.kind.currentData()), " ".join(self.name.text().split())
        # A semicolon of the label's own is written twice.
        parts = [
            each.replace(";;", ";").strip()
            for each in re.findall("(?:;;|[^;])+", self.answers.text())
            if each.strip()
        ]
        about = name, kind, self.question.text().strip()
        is_reversed = kind in (Kind.SCALE, Kind.YES_NO) and self.reversed.isChecked()
        if kind is not Kind.SCALE:
            options = tuple(parts) if kind is Kind.CHOICE else ()
            return Criterion(*about, options=options, lower_is_better=is_reversed)
        points = [re.fullmatch(r"(-?[0-9]{1,6})\s*(?:=\s*(.*))?", part) for part in parts]
        if not points or not all(points):
            fault = Message('write its points like "1 = poor; 3 = fair; 5 = good".')
            raise InputError("Criterion {number}: {fault}", number=number, fault=fault)
        labels = {int(each[1]): each[2] for each in points if each}
        named = {str(point): label for point, label in sorted(labels.items()) if label}
        return Criterion(*about, min(labels), max(labels), named, lower_is_better=is_reversed)


def _written_answers(criterion: Criterion) -> str:
    parts = list(criterion.options)
    if criterion.kind is Kind.SCALE:
        labels = {criterion.low: "", criterion.high: ""}
        labels |= {int(point): label for point, label in criterion.labels.items()}
        parts = [f"{n} = {label}" if label else str(n) for n, label in sorted(labels.items())]
    return "; ".join(each.replace(";", ";;") for each in parts)


class CriteriaEditor(QScrollArea):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__(widgetResizable=True)
        self.setAccessibleName(tr("Criteria"))
        self.rows: list[_Row] = []
        add = push_button(tr("Add a criterion"), self._add_new)
        self._list = column(row(add, STRETCH), STRETCH)
        self.setWidget(framed(self._list))

    def show_criteria(self, criteria: tuple[Criterion, ...]) -> None:
        for each in list(self.rows):
            self._remove(each)
        for criterion in criteria:
            self._add(criterion)

    def criteria(self) -> tuple[Criterion, ...]:
        return tuple(each.criterion(number) for number, each in enumerate(self.rows, 1))

    def _add_new(self) -> None:
        new_row = self._add(Criterion(""))
        new_row.answers.setText(_FIVE_POINTS)
        new_row.name.setFocus()

    def _add(self, criterion: Criterion) -> _Row:
        self._list.insertWidget(len(self.rows), new_row := _Row(criterion))
        self.rows.append(new_row)
        new_row.show()
        new_row.changed.connect(self.changed)
        new_row.remove.clicked.connect(partial(self._remove, new_row))
        self.changed.emit()
        return new_row

    def _remove(self, removed: _Row) -> None:
        self.rows.remove(removed)
        self._list.removeWidget(removed)
        removed.hide()
        removed.deleteLater()
        self.changed.emit()
