"""The choices for writing work into the client's own files."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QCheckBox, QFormLayout, QLineEdit

from gramlight.preferences.store import PreferenceStore
from gramlight.ui.widgets import STRETCH, choice_box, framed, push_button, row
from gramlight.ui.wording import plain_label, tr
from gramlight_core.arrays import NOWHERE
from gramlight_core.exporting.records import HandBack
from gramlight_core.formats.catalog import FORMATS, Carries
from gramlight_core.formats.table import Stage
from gramlight_core.job.columns import Attachment
from gramlight_core.job.job import COMMENT, Job
from gramlight_core.rating.ratings import Method, with_errors


class HandBackForm:
    """Its rows show only where the chosen files can use them.

    The state is remembered, and for the same job the columns too.
    """

    def __init__(
        self, form: QFormLayout, job: Job, stored: PreferenceStore, rename: Callable[[], None]
    ) -> None:
        self._form, self._job, self._stored = form, job, stored
        self.author, self.rename = plain_label(), push_button(tr("Cha&nge…"), rename)
        self._signature = framed(row(self.author, self.rename, STRETCH))
        stages = {
            Stage.TRANSLATED: tr("Translated"),
            Stage.REVIEWED: tr("Reviewed"),
            Stage.FINAL: tr("Final, signed off"),
        }
        self.stage = choice_box(tr("State"), ((label, str(each)) for each, label in stages.items()))
        known = self.stage.findData(stored.text("stage"))
        self.stage.setCurrentIndex(
            known if known >= 0 else self.stage.findData(str(Stage.REVIEWED))
        )
        self.column = QLineEdit(placeholderText=tr("their own cells, or type a column's heading"))
        self.column.setToolTip(tr("A heading that the table lacks makes a new column."))
        self.statuses, self.comments = QCheckBox(tr("Status")), QCheckBox(tr("Comment"))
        last = stored.mapping("columns")
        last = last if last.get("job") == job.title else {}
        self.column.setText(last.get("column", ""))
        self.statuses.setChecked(bool(last.get("statuses")))
        formats = [FORMATS[each.format] for each in job.attachments]
        needs_column = any(f.is_table and Carries.COMMENTS not in f.carries for f in formats)
        self.comments.setChecked(needs_column and bool(job.work[COMMENT]))
        self._added = framed(row(self.statuses, self.comments, STRETCH))
        self.other_files = QCheckBox(tr("Also write translations that come from the other files"))
        self.clean = QCheckBox(tr("Write the corrections clean, not as tracked changes"))
        self.errors = QCheckBox(tr("Write the marked errors as comments"))
        self._has_errors = any(with_errors(job, each, Method.MQM) for each in job.systems)
        form.addRow(tr("In the name of"), self._signature)
        form.addRow(tr("&Confirmed becomes"), self.stage)
        form.addRow(tr("Corrections &into"), self.column)
        form.addRow(tr("Add a column for"), self._added)
        form.addRow("", self.other_files)
        form.addRow("", self.clean)
        form.addRow("", self.errors)

    def watch(self, changed: Callable[[], None]) -> None:
        """Calls this whenever a choice changes what the copy holds."""
        self.column.textChanged.connect(changed)
        for box in vars(self).values():
            if isinstance(box, QCheckBox):
                box.toggled.connect(changed)

    def show_for(self, files: Sequence[Attachment], is_scorecard: bool) -> None:
        formats = [FORMATS[each.format] for each in files]
        has_tables = any(each.is_table for each in formats)
        has_comments = any(Carries.COMMENTS in each.carries for each in formats)
        of_files = {n for each in self._job.attachments for n in each.columns} - {NOWHERE}
        outputs = of_files.intersection(self._job.systems)
        for field, is_useful in (
            (self._signature, is_scorecard or has_comments),
            (self.stage, any(each.has_stages for each in formats)),
            (self.column, has_tables),
            (self._added, has_tables),
            (self.other_files, any(outputs - set(each.columns) for each in files)),
            (
                self.clean,
                any(FORMATS[each.format].tracks_changes_in(each.content) for each in files),
            ),
            (self.errors, (has_comments or has_tables) and self._has_errors),
        ):
            self._form.setRowVisible(field, is_useful)

    def choices(self) -> HandBack:
        return HandBack(
            author=self.author.text(),
            stage=Stage(self.stage.currentData()),
            takes_other_files=self.other_files.isChecked(),
            clean=self.clean.isChecked(),
            with_errors=self.errors.isChecked(),
            column=self.column.text().strip(),
            status_column=self.statuses.isChecked(),
            comment_column=self.comments.isChecked(),
        )

    def remember(self) -> None:
        self._stored.put("stage", self.stage.currentData())
        statuses = "yes" if self.statuses.isChecked() else ""
        columns = {"job": self._job.title, "column": self.column.text(), "statuses": statuses}
        self._stored.put("columns", columns)
