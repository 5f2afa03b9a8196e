"""Where the user reads, changes and resets what a language model is told to do."""

from pathlib import Path

from PySide6.QtWidgets import QPlainTextEdit, QTabWidget, QWidget

from gramlight.ui.dialogs import Dialog, ProblemLabel
from gramlight.ui.widgets import STRETCH, push_button, row
from gramlight.ui.wording import plain_label, say, tr
from gramlight_core.models.neural.geval import RATING_PROMPT, STEPS_PROMPT
from gramlight_core.qa.reader.question import READER_PROMPT
from gramlight_core.scoring.translating import TRANSLATION_PROMPT

PROMPTS = (READER_PROMPT, RATING_PROMPT, STEPS_PROMPT, TRANSLATION_PROMPT)


class PromptsDialog(Dialog):
    def __init__(self, parent: QWidget, home: Path | None) -> None:
        super().__init__(parent, tr("Prompts"))
        self.resize_within(parent, 720, 480)
        self._home, self.problem, self.tabs = home, ProblemLabel(), QTabWidget()
        self.tabs.tabBar().setAccessibleName(tr("Prompts"))
        self.editors = [QPlainTextEdit(each.default, tabChangesFocus=True) for each in PROMPTS]
        for prompt, editor in zip(PROMPTS, self.editors, strict=True):
            editor.setAccessibleName(say(prompt.name))
            self.tabs.addTab(editor, say(prompt.name))
        about = tr(
            "They hold for all your jobs. Gramlight adds the texts and the form of the answer. "
            "After a change, the model is asked anew."
        )
        reset = push_button(tr("Reset to the default"), self._reset)
        self.lay_out(
            plain_label(about, "quiet", wrap=True),
            (self.tabs, 1),
            self.problem,
            row(reset, STRETCH, self.ok_or_cancel(tr("Save"))),
        )
        with self.problem.telling():
            for prompt, editor in zip(PROMPTS, self.editors, strict=True):
                editor.setPlainText(prompt.text(home))

    def accept(self) -> None:
        try:
            for prompt, editor in zip(PROMPTS, self.editors, strict=True):
                if editor.document().isModified():
                    prompt.store(self._home, editor.toPlainText())
        except OSError as error:
            text = tr("The prompt cannot be saved: {cause}")
            self.problem.tell(text.format(cause=error.strerror or error))
        else:
            super().accept()

    def _reset(self) -> None:
        """As an edit, so that Undo brings the user's version back."""
        index = self.tabs.currentIndex()
        self.editors[index].selectAll()
        self.editors[index].insertPlainText(PROMPTS[index].default)
