"""The scorecard's profile: to change, to save as a file, and to load from one."""

import re
from collections.abc import Iterable, Mapping
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QFileDialog,
    QFormLayout,
    QLineEdit,
    QScrollArea,
    QWidget,
)

from gramlight.rate.mark_display import category_name
from gramlight.state.document import Document
from gramlight.ui.dialogs import Dialog, ProblemLabel
from gramlight.ui.widgets import STRETCH, choice_box, column, push_button, row
from gramlight.ui.wording import plain_label, say, tr
from gramlight_core.job.columns import as_number
from gramlight_core.messages import InputError
from gramlight_core.rating.scheme import category_path, category_tree, scheme_of
from gramlight_core.scorecard.profile import (
    PROFILE,
    STANDARD_POINTS,
    UNIT_NAMES,
    Profile,
    Unit,
    profile_of,
)
from gramlight_core.scorecard.profile_file import load_profile, save_profile
from gramlight_core.text.labels import shortened

_NUMBER_WIDTH = 72


def _number_field(name: str) -> QLineEdit:
    field = QLineEdit(alignment=Qt.AlignmentFlag.AlignRight)
    field.setAccessibleName(name)
    field.setFixedWidth(_NUMBER_WIDTH)
    return field


def _number_in(field: QLineEdit) -> float:
    if (number := as_number(field.text())) is None:
        field.setFocus()
        raise InputError("{name} must be a number.", name=field.accessibleName())
    return number


def _written(number: float | None) -> str:
    return "" if number is None else repr(number).removesuffix(".0")


class _Numbers(QScrollArea):
    """A field for each of some severities or categories."""

    def __init__(self) -> None:
        super().__init__(widgetResizable=True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.fields: dict[str, QLineEdit] = {}

    def fill(self, values: Mapping[str, float | None], placeholder: str = "") -> None:
        page, self.fields = QWidget(), {}
        form = QFormLayout(page)
        form.setContentsMargins(0, 0, 0, 0)
        for name, value in values.items():
            self.fields[name] = field = _number_field(category_name(name))
            field.setText(_written(value))
            field.setPlaceholderText(placeholder)
            form.addRow(plain_label(shortened(category_name(name), 36)), field)
        self.setWidget(page)

    def values(self, needed: Iterable[str] = ()) -> dict[str, float]:
        """The numbers in the fields that are filled in or `needed`."""
        return {
            name: _number_in(field)
            for name, field in self.fields.items()
            if field.text().strip() or name in needed
        }


class ProfileDialog(Dialog):
    def __init__(self, parent: QWidget, document: Document, unpriced: Iterable[str]) -> None:
        """`unpriced` are severities that were marked, and that the profile lacks."""
        super().__init__(parent, tr("Scorecard profile"))
        self.resize(520, 590)
        self._document, scheme = document, scheme_of(document.job)
        self._severities = [*map(str.capitalize, scheme.severities), *unpriced]
        self._categories = list(category_tree(scheme.categories))
        self.name = QLineEdit()
        self.unit = choice_box(tr("Count"), ((say(n), str(u)) for u, n in UNIT_NAMES.items()))
        self.allowed = _number_field(tr("Allowed points per 1,000"))
        self.pass_mark = _number_field(tr("Pass mark"))
        self.repeats = QCheckBox(tr("A repeated error counts once"))
        self.points, self.weights = _Numbers(), _Numbers()
        self.problem = ProblemLabel()
        load, save = push_button(tr("Load…"), self._load), push_button(tr("Save…"), self._save)
        form = QFormLayout()
        form.addRow(tr("Name"), self.name)
        for field in (self.unit, self.allowed, self.pass_mark):
            form.addRow(field.accessibleName(), field)
        form.addRow("", self.repeats)
        lists = row(
            column(plain_label(tr("Points by severity"), "heading"), self.points),
            column(plain_label(tr("Weights by category"), "heading"), self.weights),
        )
        buttons = row(load, save, STRETCH, self.ok_or_cancel(tr("Apply")))
        self.lay_out(form, lists, self.problem, buttons, spacing=12)
        self._show(profile_of(document.job))
        self.name.setFocus()

    def _show(self, profile: Profile) -> None:
        self.name.setText(profile.name)
        self.unit.setCurrentIndex(self.unit.findData(str(profile.unit)))
        self.allowed.setText(_written(profile.allowed_points))
        self.pass_mark.setText(_written(profile.pass_mark))
        self.repeats.setChecked(profile.repeats_count_once)
        points, weights = profile.severity_points, profile.category_weights
        self.points.fill({name: points.get(name) for name in (*points, *self._severities)})
        # Where the profile spells a category in its own way, there is still one field for it.
        names = {category_path(name): name for name in (*self._categories, *weights)}
        self.weights.fill({name: weights.get(name) for name in names.values()}, placeholder="1")
        fields = (self.repeats, *self.points.fields.values(), *self.weights.fields.values())
        for first, second in pairwise(fields):
            self.setTabOrder(first, second)

    def _typed(self) -> Profile:
        return Profile(
            " ".join(self.name.text().split()),
            self.points.values(needed=STANDARD_POINTS),
            self.weights.values(),
            _number_in(self.pass_mark),
            _number_in(self.allowed),
            Unit(self.unit.currentData()),
            self.repeats.isChecked(),
        )

    def _load(self) -> None:
        name, _ = QFileDialog.getOpenFileName(self, self.windowTitle(), "", "JSON (*.json)")
        with self.problem.telling():
            if name:
                self._show(load_profile(Path(name)))

    def _save(self) -> None:
        with self.problem.telling():
            profile = self._typed()
            suggested = re.sub(r"\W+", "-", profile.name).strip("-") or "profile"
            name, _ = QFileDialog.getSaveFileName(
                self, self.windowTitle(), f"{suggested}.json", "JSON (*.json)"
            )
            if name:
                save_profile(profile, Path(name))

    def accept(self) -> None:
        with self.problem.telling():
            profile = self._typed()
            self._document.do(PROFILE.to(None if profile == Profile() else profile))
            super().accept()
