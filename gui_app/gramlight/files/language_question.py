"""Asks which of a package's or a project's target languages to open."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QWidget

from gramlight.ui.dialogs import Dialog
from gramlight.ui.widgets import choice_box
from gramlight.ui.wording import plain_label, tr


def ask_for_language(
    parent: QWidget, languages: Sequence[str], go_on: Callable[[str], None]
) -> None:
    dialog = Dialog(parent, tr("Open"))
    choice = choice_box(tr("Language"), ((each, each) for each in languages))
    question = plain_label(tr("The project has several languages. Which one do you review?"))
    dialog.lay_out(question, choice, dialog.ok_or_cancel(tr("Open")))
    dialog.accepted.connect(lambda: go_on(choice.currentData()))
    choice.setFocus()
    dialog.open()
