"""Find and replace in the listed segments."""

import sys
from collections.abc import Callable

from PySide6.QtWidgets import QLineEdit, QWidget

from gramlight.segments.bulk_actions import BulkActions
from gramlight.state.shared import SharedState
from gramlight.state.slices import Slices
from gramlight.state.updates import Topic
from gramlight.ui.commands import Command, Commands, Group, Listed, When
from gramlight.ui.editors.text_editor import TextEditor
from gramlight.ui.notice import Notice
from gramlight.ui.widgets import ElidedLabel, on_escape, row, tool_button
from gramlight.ui.wording import tr
from gramlight_core.job.columns import Side
from gramlight_core.job.job import CLEANING, CONFIRMED, EDIT, PICK
from gramlight_core.job.replacing import Search, find_next, replace_in_segments
from gramlight_core.job.work import Changes, Output
from gramlight_core.messages import InputError, Message
from gramlight_core.text.limits import check_length


class FindBar(QWidget):
    def __init__(
        self, state: SharedState, bulk: BulkActions, editor_of: Callable[[Side], TextEditor]
    ) -> None:
        super().__init__()
        self._document, self._place = state.document, state.place
        self._segment_filter, self._editor_of = state.segment_filter, editor_of
        self._slices = Slices(self)
        state.updates.watch(self._leave_source, Topic.JOB)
        state.updates.watch(self._cancel_search, Topic.JOB, CLEANING, EDIT, PICK)
        self.old = QLineEdit(placeholderText=tr("Find in the translations"))
        self.new = QLineEdit(placeholderText=tr("Replace with"))
        self.match_case = tool_button(tr("&Case"), tr("Match case"), checkable=True)
        self.whole_words = tool_button(tr("&Words"), tr("Whole words only"), checkable=True)
        self.expression = tool_button(
            ".*", tr("Regular expression; $1 puts its first group in"), checkable=True
        )
        self.expression.setAccessibleName(tr("Regular expression"))
        self.in_source = tool_button(tr("S&ource"), tr("Find in the source"), checkable=True)
        self.result = ElidedLabel()
        self._reopened: list[Output] = []  # by the last Replace all
        self.keep_confirmed = tool_button(tip=tr("Replacing has reopened these rows"))
        self.keep_confirmed.setProperty("role", "link")
        self.keep_confirmed.clicked.connect(lambda: bulk.confirm_outputs(self._reopened))
        state.updates.watch(self.keep_confirmed.hide, Topic.JOB, EDIT, PICK, CONFIRMED)
        state.updates.watch(self.result.clear, Topic.JOB)
        buttons = []
        for text, act in (
            (tr("&Next"), self.find_next),
            (tr("Re&place"), self._replace),
            (tr("Replace a&ll"), self._replace_all),
            ("×", self._close),
        ):
            buttons.append(button := tool_button(text))
            button.clicked.connect(act)
        for field in (self.old, self.new):
            field.setAccessibleName(field.placeholderText())
        self.setLayout(
            row(
                (self.old, 2),
                (self.new, 2),
                self.match_case,
                self.whole_words,
                self.expression,
                self.in_source,
                *buttons[:-1],
                (self.result, 1),
                self.keep_confirmed,
                buttons[-1],
                spacing=3,
            )
        )
        self.old.returnPressed.connect(self.find_next)
        self.new.returnPressed.connect(self._replace)
        self.old.textEdited.connect(self.result.clear)
        self._replacing = self.new, *buttons[1:3]
        self.in_source.toggled.connect(self._choose_side)
        on_escape(self, self._close)
        self.keep_confirmed.hide()
        self.hide()

    def commands(self) -> Commands:
        # On macOS, Cmd+H hides a program.
        keys = "Ctrl+F" if sys.platform == "darwin" else "Ctrl+F; Ctrl+H"
        return {
            Group.CHANGE: [
                Command("find", tr("&Find and replace"), self.begin, keys, When.EDITING),
                Command(
                    "findNext",
                    tr("Find &next"),
                    self.find_next,
                    "F3",
                    When.EDITING,
                    listed=Listed.NEVER,
                ),
            ]
        }

    @property
    def _editor(self) -> TextEditor:
        return self._editor_of(Side.SOURCE if self.in_source.isChecked() else Side.OUTPUT)

    def begin(self) -> None:
        start, end = self._editor.selected_span()
        if 0 < end - start < 100 and not self.expression.isChecked():
            self.old.setText(self._editor.text[start:end])
        self.in_source.setVisible(self._document.job.source is not None)
        self.show()
        self.old.setFocus()
        self.old.selectAll()

    def find_next(self) -> None:
        if not (search := self._search()):
            self.begin()
            return
        job = self._document.job
        self.result.clear()
        self._place.show_preview(None)
        self._place.go_to(self._place.segment, job.base(self._place.segment))
        try:
            span = search.find(self._editor.text, self._editor.selected_span()[1])
        except InputError as error:
            self._found(error.message)
            return
        if span and self._segment_filter.row() is not None:
            self._editor.select_span(*span)
        else:
            text_of = job.source_text if self.in_source.isChecked() else job.translation
            self._slices.run(find_next(text_of, self._segment_filter.onward(), search), self._found)

    def _found(self, found: tuple[int, tuple[int, int]] | Message | None) -> None:
        if found is None:
            self.result.setText(tr("Not found"))
        elif isinstance(found, Message):
            Notice.nearest(self).tell(found)
        else:
            self._place.go_to(found[0], self._document.job.base(found[0]))
            self._editor.select_span(*found[1])

    def _search(self) -> Search | None:
        options = (
            each.isChecked() for each in (self.match_case, self.whole_words, self.expression)
        )
        return Search(self.old.text(), *options) if self.old.text() else None

    def _choose_side(self, is_source: bool) -> None:
        self.old.setPlaceholderText(
            tr("Find in the source") if is_source else tr("Find in the translations")
        )
        for part in self._replacing:
            part.setEnabled(not is_source)

    def _leave_source(self) -> None:
        self.in_source.setChecked(False)

    def _replace(self) -> None:
        job, editor, (segment, column) = self._document.job, self._editor, self._place.output
        with Notice.nearest(self).telling():
            search, (start, end) = self._search(), editor.selected_span()
            new = search.replacement(editor.text, (start, end), self.new.text()) if search else None
            if (
                new is not None
                and start < end
                and column == job.base(segment)
                and not editor.isReadOnly()
            ):
                # The job makes the edit, not the editor, so that tags inside the match are kept.
                text = editor.text[:start] + new + editor.text[end:]
                check_length(len(text), Message("That text"))
                self._document.do(job.edit_changes(self._place.output, text))
                editor.select_span(start + len(new), start + len(new))
            self.find_next()

    def _replace_all(self) -> None:
        if search := self._search():
            segments = self._segment_filter.onward()
            steps = replace_in_segments(self._document.job, segments, search, self.new.text())
            self._slices.run(steps, self._replaced)

    def _replaced(self, outcome: tuple[Changes, int, int] | Message) -> None:
        if isinstance(outcome, Message):
            Notice.nearest(self).tell(outcome)
            return
        changes, count, locked = outcome
        confirmed = self._document.job.work[CONFIRMED]
        self._reopened = [output for output in changes[EDIT] if output.segment in confirmed]
        self._document.do(changes)
        offer = tr("&Keep {count:,} confirmed").format(count=len(self._reopened))
        self.keep_confirmed.setText(offer)
        self.keep_confirmed.setVisible(bool(self._reopened))
        # So that Undo goes to the job, and not to the field.
        self._editor.setFocus()
        words = (
            tr("Replaced: {count:,}; locked: {locked:,}") if locked else tr("Replaced: {count:,}")
        )
        self.result.setText(words.format(count=count, locked=locked))

    def _cancel_search(self) -> None:
        """A search that began on the old texts must not be applied to the changed ones."""
        if self._slices.is_running:
            self._slices.cancel()
            self.result.setText(tr("Stopped, as a text changed"))

    def _close(self) -> None:
        self.hide()
        self._editor_of(Side.OUTPUT).setFocus()
