"""Renames, replaces and removes the open job's systems, each as a step that Undo takes back."""

import dataclasses
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from gramlight.files.feature import Feature
from gramlight.ui.commands import Command, Commands, Group, Listed
from gramlight.ui.wording import tr
from gramlight_core.importing.file_choice import FileChoice, paths_of
from gramlight_core.store.database import Rows
from gramlight_core.store.schema import import_in

if TYPE_CHECKING:
    from gramlight_core.store.system_changes import SystemChange


class SystemEditor(Feature):
    def commands(self) -> Commands:
        def applies() -> bool:
            return not self._document.job.is_scratch

        text = tr("Rename, replace or remove a s&ystem…")
        return {
            Group.ADD: [
                Command("systems", text, self.choose, applies=applies, listed=Listed.FOR_SYSTEMS)
            ]
        }

    def choose(self) -> None:
        from gramlight.files.systems_dialog import SystemsDialog

        dialog = SystemsDialog(self._window, self._document.job)
        dialog.renamed.connect(self.rename)
        dialog.replaced.connect(self.replace)
        dialog.removed.connect(self.remove)
        self._files.open_dialog(dialog)

    def rename(self, system: int, name: str) -> None:
        from gramlight_core.store.system_changes import rename_system

        self._take(system, lambda: rename_system(self._document.table, system, name), "")

    def remove(self, system: int) -> None:
        from gramlight_core.store.system_changes import remove_system

        self._take(
            system, lambda: remove_system(self._document.table, system), tr("{name} is removed.")
        )

    def replace(self, system: int) -> None:
        from gramlight.files.importing.dialog import ImportDialog
        from gramlight_core.importing.assembling import ExistingJob
        from gramlight_core.store.system_changes import check_is_free

        job = self._document.job
        with self._notice.telling():
            check_is_free(job, system)
            title = tr("The new translations of {name}").format(name=job.short_name(system))
            if choices := [FileChoice(str(each)) for each in self._files.ask_for_files(title)]:
                existing = dataclasses.replace(ExistingJob.of(job), takes_documents=False)
                dialog = ImportDialog(self._window, choices, existing)
                dialog.take_one_output(title)
                dialog.imported.connect(partial(self._replace_with, system))
                self._files.open_dialog(dialog)

    def _replace_with(self, system: int, rows: Rows, _: object, files: list[FileChoice]) -> None:
        from gramlight_core.store.system_changes import replace_system

        self._document.note_read(paths_of(files))
        text = tr("{name} is replaced. Translations that changed: {count:,}.")
        self._take(
            system, lambda: replace_system(self._document.table, system, *import_in(rows)), text
        )

    def _take(self, system: int, make: Callable[[], "SystemChange"], template: str) -> None:
        document = self._document
        document.updates.leaving.emit()
        name = document.job.short_name(system) or tr("Translation")
        with self._notice.telling():
            change = make()
            text = template.format(name=name, count=change.outputs)
            old, new = document.job, change.saved.job
            if system in new.systems and new.columns[system].name != old.columns[system].name:
                renaming = tr("{name} is now called {new}.")
                text = f"{text} {renaming.format(name=name, new=new.short_name(system))}".strip()
            if change.loses_work:
                text += " " + tr(
                    "Work that went with it: edits {edits:,}, rated translations {ratings:,}, "
                    "confirmations {confirmations:,}."
                ).format(
                    edits=change.edits, ratings=change.ratings, confirmations=change.confirmations
                )
                self._files.keep_as_earlier_work()
            document.take_version(change.saved)
            if text:
                self._notice.tell(text, is_hint=not change.loses_work)
