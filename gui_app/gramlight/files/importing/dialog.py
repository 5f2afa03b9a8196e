"""Previews files and asks what their columns are. Reading happens in a process of its own."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import PurePath
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QFileDialog, QProgressBar, QSizePolicy, QWidget

from gramlight.files.importing.file_options import FileOptions
from gramlight.files.importing.preview_table import PreviewTable
from gramlight.files.importing.tasks import ImportContext, import_files, preview_files
from gramlight.files.language_question import ask_for_language
from gramlight.ui.dialogs import Dialog, ProblemLabel
from gramlight.ui.widgets import (
    STRETCH,
    ElidedLabel,
    choice_box,
    framed,
    push_button,
    read_only_text,
    row,
    scaled,
)
from gramlight.ui.wording import plain_label, say, tr
from gramlight.workers.protocol import Result, SentOnce, Task, steps
from gramlight.workers.worker import Worker
from gramlight_core.formats.table import Join, ReadOptions
from gramlight_core.importing.assembling import ExistingJob
from gramlight_core.importing.file_choice import FileChoice
from gramlight_core.importing.preview import Preview
from gramlight_core.importing.shaping import pooling_note
from gramlight_core.job.columns import Role
from gramlight_core.job.damage import Damage
from gramlight_core.messages import Message
from gramlight_core.store.database import Rows
from gramlight_core.text.labels import shortened


class ImportDialog(Dialog):
    imported = Signal(object, object, object)  # the rows, any damage, and the files chosen
    appended = Signal(object, object)  # the rows of further documents, and the files chosen

    def __init__(
        self,
        parent: QWidget,
        choices: Sequence[FileChoice],
        existing: ExistingJob | None,
        ask: bool = True,
        with_meaning: bool = False,
    ) -> None:
        """Without `ask`, it goes ahead by itself where the files leave no doubt."""
        super().__init__(parent, tr("Add to the job") if existing else tr("Open"))
        self.resize_within(parent, 1120, 620)
        self.choices = list(choices)
        self._context = SentOnce(ImportContext(existing, {} if with_meaning else None))
        self._worker = Worker(self)
        self.finished.connect(self._worker.stop)
        self._ask, self._accepted, self._is_adding = ask, False, existing is not None
        self._stacks: bool | None = None  # until the user says
        self._needs_one_output = False
        self.preview: Preview | None = None  # None while one is being made

        self.file = choice_box(tr("File"), ())
        self.options, self.table = FileOptions(), PreviewTable()
        self.problem = ProblemLabel()
        self.question = plain_label(role="heading", wrap=True)
        self.notes = read_only_text(tr("Notes"), lines=4)
        self._status, self._busy = ElidedLabel(), QProgressBar(maximum=0, textVisible=False)
        self._busy.setFixedWidth(120)
        buttons = self.ok_or_cancel(tr("Add") if existing else tr("Open"))
        self._fixes = framed(
            row(
                plain_label(tr("At the selected cell, in its file:"), "quiet"),
                push_button(tr("&Insert a blank line"), lambda: self._fix_row(+1)),
                push_button(tr("&Drop the line"), lambda: self._fix_row(-1)),
                push_button(tr("&Undo"), self._undo_fix),
                STRETCH,
            )
        )
        self._fixed_files: list[str] = []  # for Undo, the file of each inserted or dropped line
        files = row(
            self.file,
            self.options,
            STRETCH,
            push_button(tr("&Remove file"), self._remove_file),
            push_button(tr("Add &files…"), self._add_files),
        )
        self.stacked = QCheckBox(
            tr("Further documents, after those in the job")
            if existing
            else tr("The files follow each other, as documents")
        )
        self.stacked.clicked.connect(self._set_stacking)
        joins = {
            Join.SHARED: tr("Keep the segments that the files share"),
            Join.ALL: tr("Keep all segments"),
            Join.POSITION: tr("Join by position"),
        }
        self.join = choice_box(tr("Joining"), ((text, str(each)) for each, text in joins.items()))
        self.join.activated.connect(lambda: self._set_join(self.join.currentData()))
        self.aligned = QCheckBox(tr("&Align their sentences"))
        self.aligned.setToolTip(tr("For whole documents, whose lines do not match one by one"))
        self.aligned.clicked.connect(self._set_aligning)
        self.by_system = QCheckBox(tr("A column for each system"))
        self.by_system.clicked.connect(
            lambda is_on: self._set_option("system_column", None if is_on else "")
        )
        footer = row(
            self.stacked,
            self.by_system,
            self.aligned,
            self.join,
            self._busy,
            (self._status, 1),
            buttons,
            spacing=12,
        )
        self.lay_out(
            files,
            (self.table, 1),
            self.problem,
            self.question,
            self._fixes,
            self.notes,
            footer,
            spacing=8,
            margin=12,
        )
        for part in (self.problem, self._fixes, self.notes, self.options, self.stacked):
            part.hide()
        for choice in (self.question, self.join, self.by_system, self.aligned):
            choice.hide()
        self._ok.setFocus()

        self.file.activated.connect(self._show_options)
        self.options.changed.connect(self._set_option)
        self.table.role_chosen.connect(self._set_role)
        self._request()

    def accept(self) -> None:
        """Enter may come before the preview does. It then counts if there is no problem."""
        self._accepted = True
        if self.preview and not self.preview.problem:
            self._request(for_real=True)

    def take_one_output(self, title: str) -> None:
        """Makes the dialog ask for exactly one output, to replace a system with."""
        self.setWindowTitle(title)
        self._ok.setText(tr("Replace"))
        self._needs_one_output = True

    def _change(self, file: int, **changes: Any) -> None:
        self.choices[file], self._accepted = replace(self.choices[file], **changes), False
        self._request()

    def _set_role(self, file: int, name: str, role: str) -> None:
        # The first document's columns stand for those of all, unless each is a file of its own.
        if self.stacked.isChecked() and len({each.file for each in self.table.columns}) == 1:
            self._stacks = True
            self.choices = [replace(c, roles={**c.roles, name: Role(role)}) for c in self.choices]
        elif Role(role) is Role.SOURCE:
            self._swap_source(file)
        self._change(file, roles={**self.choices[file].roles, name: Role(role)})

    def _swap_source(self, file: int) -> None:
        """Among files of one column, the former source takes the role that `file` had."""
        columns = self.table.columns
        files = [each.file for each in columns]
        alone = {c.file: c for c in columns if c.file is not None and files.count(c.file) == 1}
        for other, shown in alone.items() if file in alone else ():
            if other != file and shown.role is Role.SOURCE:
                roles = {shown.name: alone[file].role}
                self.choices[other] = replace(self.choices[other], roles=roles)

    def _set_stacking(self, stacks: bool) -> None:
        self._stacks, self._accepted = stacks, False
        self._request()

    def _set_aligning(self, aligns: bool) -> None:
        self._set_join(str(Join.SENTENCES if aligns else Join.SHARED))

    def _set_join(self, how: str) -> None:
        self._accepted = False
        self.choices = [replace(c, options=replace(c.options, join=how)) for c in self.choices]
        self._request()

    def _set_option(self, name: str, value: Any) -> None:
        file = self.file.currentIndex()
        self._change(
            file, options=replace(self.choices[file].options, **{name: value}, row_fixes=())
        )

    def _fix_row(self, change: int) -> None:
        if self.preview and (place := self.table.current()):
            file, line = place
            self._fixed_files.append(self.choices[file].name)
            options = self.choices[file].options
            fixes = (*options.row_fixes, (line, change))
            self._change(file, options=replace(options, row_fixes=fixes))

    def _undo_fix(self) -> None:
        name = self._fixed_files.pop() if self._fixed_files else None
        for file, choice in enumerate(self.choices):
            if choice.name == name:
                fixes = choice.options.row_fixes[:-1]
                self._change(file, options=replace(choice.options, row_fixes=fixes))

    def _add_files(self) -> None:
        names, _ = QFileDialog.getOpenFileNames(self, tr("Add files"))
        known = {choice.name for choice in self.choices}
        options = ReadOptions(join=self.choices[0].options.join)
        self.choices += [FileChoice(name, options=options) for name in names if name not in known]
        self._request()

    def _remove_file(self) -> None:
        del self.choices[self.file.currentIndex()]
        if self.choices:
            self._request()
        else:
            self.reject()

    def _request(self, for_real: bool = False) -> None:
        self.preview = None
        self._rows: Rows = {}
        self._busy.show()
        self._ok.setEnabled(True)
        self._list_files(self.file.currentIndex())
        given = self.choices, self._context, self._stacks
        if for_real:
            self._submit(steps(import_files, *given), self._finish)
        else:
            self._submit(steps(preview_files, *given), self._show)

    def _submit(self, task: Task[Any, Result], on_result: Callable[[Result], None]) -> None:
        self._worker.submit(
            "import",
            task,
            on_step=self._take_step,
            on_result=on_result,
            on_failure=lambda reason: self._show(Preview(problem=reason)),
        )

    def _list_files(self, current: int, counts: Sequence[int] = ()) -> None:
        self.file.clear()
        for index, choice in enumerate(self.choices):
            name = shortened(PurePath(choice.name).name, 30)
            self.file.addItem(f"{name} ({counts[index]:,})" if counts else name)
        self.file.setCurrentIndex(max(0, min(current, len(self.choices) - 1)))

    def _take_step(self, step: Message | Rows) -> None:
        if isinstance(step, Message):
            self._status.setText(say(step))
        else:
            self._rows |= step

    def _finish(self, damage: list[Damage]) -> None:
        rows, self._rows = self._rows, {}
        super().accept()
        if self._is_adding and self.stacked.isChecked():
            self.appended.emit(rows, self.choices)
        else:
            self.imported.emit(rows, damage, self.choices)

    def _show(self, preview: Preview) -> None:
        outputs = [c for c in preview.columns if c.file is not None and c.role is Role.SYSTEM]
        if self._needs_one_output and len(outputs) != 1 and not preview.problem:
            preview.problem = Message("Give exactly one column the role Translation.")
        self.preview = preview
        self._busy.hide()
        self._status.setText(
            "" if preview.problem else tr("Segments: {count:,}").format(count=preview.segments)
        )
        self._show_problem(preview)
        asked = [
            *map(say, preview.doubts),
            tr("If that is wrong, change the role over the column."),
        ]
        if preview.languages:
            asked = [tr("Choose the language that you review.")]
        self.question.setText(" ".join(asked))
        self.question.setVisible(bool(preview.doubts or preview.languages))
        self.join.setVisible(
            preview.has_keys and not (preview.can_be_aligned or preview.is_aligned)
        )
        self.aligned.setVisible(preview.can_be_aligned)
        self.aligned.setChecked(preview.is_aligned)
        self.notes.setPlainText("\n".join(map(say, preview.notes + preview.damage)))
        self.notes.setVisible(bool(preview.notes or preview.damage))
        self._fixes.setVisible(
            not preview.is_aligned and (preview.drift_row is not None or bool(self._fixed_files))
        )
        self._ok.setEnabled(not preview.problem)
        self.stacked.setVisible(preview.can_be_stacked and not preview.is_aligned)
        self.stacked.setChecked(preview.is_stacked)
        self._list_files(
            self.file.currentIndex() if preview.unreadable is None else preview.unreadable,
            preview.counts,
        )
        self._show_options()
        self.table.show_preview(preview, [choice.name for choice in self.choices])
        roles = {each.role for each in preview.columns}
        is_clear = (
            not (self._ask or preview.notes or preview.doubts)
            and Role.SYSTEM in roles
            and len(roles) > 1
        )
        self._ask, self._accepted = True, self._accepted and not preview.problem
        if self._accepted or (is_clear and not preview.problem):
            self.accept()
        elif preview.languages:
            ask_for_language(self, preview.languages, self._set_language)

    def _set_language(self, language: str) -> None:
        self._set_option("language", language)
        self._ok.setFocus()  # which it lost while it was disabled

    def _show_problem(self, preview: Preview) -> None:
        """With nothing to preview, the problem takes the table's place."""
        problem = None if preview.languages else preview.problem  # a question is no fault
        stands_alone = bool(problem and not preview.columns)
        align, margin = Qt.AlignmentFlag, self.width() // 5 if stands_alone else 0
        self.table.setVisible(not stands_alone)
        self.problem.setFont(scaled(self.font(), 1.25 if stands_alone else 1))
        self.problem.setAlignment(align.AlignCenter if stands_alone else align.AlignLeading)
        self.problem.setContentsMargins(margin, 0, margin, 0)
        policy = QSizePolicy.Policy
        self.problem.setSizePolicy(
            policy.Preferred, policy.Expanding if stands_alone else policy.Preferred
        )
        self.problem.tell(problem or "")
        self.problem.setVisible(bool(problem))

    def _show_options(self) -> None:
        if self.preview:
            file = self.file.currentIndex()
            table = self.preview.files[file] if self.preview.files else None
            self.options.show_file(self.choices[file], table, self.preview.languages)
            self.options.setVisible(not self.preview.is_hopeless)
            is_on = table is not None and bool(table.system_column or pooling_note(table))
            self.by_system.setChecked(is_on)
            self.by_system.setVisible(is_on or self.choices[file].options.system_column == "")
