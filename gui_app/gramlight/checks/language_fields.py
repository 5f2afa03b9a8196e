"""The job's two languages in the Checks dialog."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCompleter, QLineEdit, QWidget

from gramlight.ui.widgets import row
from gramlight.ui.wording import plain_label, tr
from gramlight_core.messages import InputError
from gramlight_core.qa.job_languages import Languages
from gramlight_core.text.languages.codes import LANGUAGES, language_name
from gramlight_core.text.languages.names import tag_of


class LanguageFields(QWidget):
    """A field that is left empty shows what the file says, or the guess."""

    changed = Signal()

    def __init__(self, chosen: Languages, in_files: Languages) -> None:
        super().__init__()
        self._stored, self._in_files = chosen, in_files
        self.source, self.target = self._fields = QLineEdit(chosen[0]), QLineEdit(chosen[1])
        parts: list[QWidget | tuple[QWidget, int]] = []
        titles = tr("Language of the source"), tr("Language of the translation")
        for field, title in zip(self._fields, titles, strict=True):
            names = QCompleter(sorted(each.name for each in LANGUAGES.values()), field)
            names.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
            field.setCompleter(names)
            if popup := names.popup():  # it has no parent, so it would miss the window's theme
                popup.setParent(field, popup.windowFlags())
            field.setAccessibleName(title)
            field.setToolTip(tr("A name or a code, such as German, de or pt-BR"))
            field.editingFinished.connect(self.changed)
            parts += [plain_label(title), (field, 1)]
        self.setLayout(row(*parts, spacing=10))
        self.show_guesses(None)

    def chosen(self) -> Languages:
        tags = []
        for field, stored in zip(self._fields, self._stored, strict=True):
            text = field.text().strip()
            tag = text if text in ("", stored) else tag_of(text)
            if text and not tag:
                raise InputError(
                    "“{name}” is not a language. Give a name or a code, such as German or pt-BR.",
                    name=text[:60],
                )
            tags.append(tag)
        return Languages(*tags)

    def known(self) -> Languages:
        source, target = self.chosen()
        return Languages(source or self._in_files.source, target or self._in_files.target)

    def show_guesses(self, guessed: Languages | None) -> None:
        for side, (field, named) in enumerate(zip(self._fields, self._in_files, strict=True)):
            if named:
                hint = tr("{language}, as the file says").format(language=named)
            elif guessed is None or field.text().strip():
                hint = ""
            elif guessed[side]:
                hint = tr("{language} (a guess)").format(language=language_name(guessed[side]))
            else:
                hint = tr("Not known")
            field.setPlaceholderText(hint)
