"""The one dialog for the user's name, the colours and the language."""

from PySide6.QtWidgets import QApplication, QCheckBox, QFormLayout, QLineEdit, QWidget

from gramlight.files.feature import Feature, WindowParts
from gramlight.preferences.looks import LANGUAGES, colour_choices
from gramlight.preferences.user_name import NAME_PREFERENCE
from gramlight.ui.commands import Command, Commands, Group, When
from gramlight.ui.dialogs import Dialog
from gramlight.ui.widgets import STRETCH, choice_box, select_choice
from gramlight.ui.wording import no_mnemonic, tr
from gramlight_core.rating.ratings import RATINGS


class Preferences(Feature):
    def __init__(self, parts: WindowParts) -> None:
        super().__init__(parts)
        self._parts = parts
        self._place.typed_name = parts.stored.text(NAME_PREFERENCE)

    def commands(self) -> Commands:
        text = tr("Your &name, colours and language…")
        return {Group.OPTIONS: [Command("preferences", text, self.choose, when=When.ALWAYS)]}

    def choose(self) -> None:
        PreferencesDialog(QApplication.activeModalWidget() or self._window, self._parts).open()


class PreferencesDialog(Dialog):
    def __init__(self, parent: QWidget, parts: WindowParts) -> None:
        super().__init__(parent, tr("Preferences"))
        self.setMinimumWidth(440)
        self._parts, place = parts, parts.state.place
        self.name = QLineEdit(place.user_name)
        self.name.setToolTip(tr("Your corrections, comments and ratings carry it."))
        label = tr("I am not {name}, whose marks this job has").format(name=place.rater)
        self.is_another = QCheckBox(no_mnemonic(label))
        ratings = parts.state.document.job.work[RATINGS].values()
        self._has_rated = any(each.rater == place.rater for given in ratings for each in given)
        self.colours = choice_box(tr("Colours"), ((v, k) for k, v in colour_choices().items()))
        languages = {"": tr("That of the system"), **LANGUAGES}
        self.language = choice_box(tr("Language"), ((v, k) for k, v in languages.items()))
        select_choice(self.colours, parts.theme.choice)
        select_choice(self.language, parts.stored.text("language"))
        self._form = form = QFormLayout()
        form.addRow(tr("Your &name"), self.name)
        form.addRow("", self.is_another)
        form.addRow(tr("&Colours"), self.colours)
        form.addRow(tr("&Language"), self.language)
        self.lay_out(form, STRETCH, self.ok_or_cancel(tr("Apply")))
        form.setRowVisible(self.name, not place.assignment)
        self.name.textChanged.connect(self._ask_whose_marks)
        self._ask_whose_marks()
        self.name.selectAll()

    def _ask_whose_marks(self) -> None:
        is_new_name = self._typed_name() != self._parts.state.place.rater
        self._form.setRowVisible(self.is_another, self._has_rated and is_new_name)

    def _typed_name(self) -> str:
        return " ".join(self.name.text().split())

    def accept(self) -> None:
        stored, place = self._parts.stored, self._parts.state.place
        name, is_another = self._typed_name(), self.is_another.isChecked()
        if name and (name != place.user_name or is_another):
            stored.put(NAME_PREFERENCE, name)
            place.typed_name = name
            # Under a new rater's name, the user's own marks would count as someone else's.
            place.set_rater(place.rater if self._has_rated and not is_another else name)
        self._parts.theme.choose(self.colours.currentData())
        if (language := self.language.currentData()) != stored.text("language"):
            stored.put("language", language)
            text = tr("The language changes at the next start. Your work is saved.")
            self._parts.notice.tell(text)
        super().accept()
