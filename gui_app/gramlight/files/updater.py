"""Updates the open job from a new version of its files."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from gramlight.files.feature import Feature
from gramlight.state.place import View
from gramlight.ui.commands import Command, Commands, Group
from gramlight.ui.wording import tr
from gramlight_core.job.versions import EARLIER, is_in_conflict
from gramlight_core.store.database import Rows
from gramlight_core.store.saved_job import SavedJob

if TYPE_CHECKING:
    from gramlight_core.importing.updating.carrying import UpdateCounts


class Updater(Feature):
    def commands(self) -> Commands:
        def has_files() -> bool:
            return bool(self._document.job.attachments)

        text = tr("&Update from a new version…")
        return {Group.ADD: [Command("update", text, self.choose, applies=has_files)]}

    def choose(self) -> None:
        from gramlight_core.importing.updating.carrying import check_can_be_updated

        with self._notice.telling():
            check_can_be_updated(self._document.job)
            self.preview(self._files.ask_for_files(tr("The new version of the job's files")))

    def preview(self, paths: Sequence[Path]) -> None:
        from gramlight.files.update_dialog import UpdateDialog

        if paths:
            dialog = UpdateDialog(self._window, self._autosave.whole_job(), paths)
            dialog.updated.connect(partial(self._update, paths))
            self._files.open_dialog(dialog)

    def _update(self, paths: Sequence[Path], rows: Rows, counts: "UpdateCounts") -> None:
        from gramlight_core.importing.folders import files_in
        from gramlight_core.qa.job_languages import languages_in_files

        with self._notice.telling():
            if self._document.holds_work:
                self._files.keep_as_earlier_work()
            language = languages_in_files(self._document.job).target
            self._document.note_read(files_in(paths, language))
            self._document.take_version(SavedJob.of_rows(rows))
            self._tell(counts)

    def _tell(self, counts: "UpdateCounts") -> None:
        changed = len(self._document.job.work[EARLIER])
        text = tr("The job is updated. New or changed segments: {count:,}.").format(count=changed)
        if counts.taken_over:
            taken = tr("Your corrections that are in the new version: {count:,}.")
            text += " " + taken.format(count=counts.taken_over)
        if counts.conflicts:
            text += " " + tr("Conflicts found: {count:,}.").format(count=counts.conflicts)
        offer = (tr("Show them"), self._show_changes) if changed else None
        self._notice.tell(
            text,
            offer,
            is_hint=not counts.conflicts,
            holds=self._has_conflicts if counts.conflicts else None,
        )

    def _has_conflicts(self) -> bool:
        job = self._document.job
        return any(is_in_conflict(job, segment) for segment in job.work[EARLIER])

    def _show_changes(self) -> None:
        self._place.show_view(View.REVIEW)
        self._place.set_query(replace(self._place.query, showing="updated"))
