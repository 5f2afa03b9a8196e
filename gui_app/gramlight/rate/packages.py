"""Packages for raters: splitting the job, handing one back, and merging what returns."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from gramlight.files.feature import Feature, WindowParts
from gramlight.rate import tasks
from gramlight.state.job_worker import JobWorker
from gramlight.state.updates import Topic
from gramlight.ui.commands import Command, Commands, Group, Listed, When
from gramlight.ui.wording import say, tr
from gramlight.workers.protocol import call
from gramlight_core.job.work import Changes
from gramlight_core.messages import Message
from gramlight_core.rating.merging import MERGED
from gramlight_core.rating.packages import PACKAGE_KEYS, PackageKey, keys_of
from gramlight_core.rating.ratings import RATINGS
from gramlight_core.rating.scheme import SCHEME
from gramlight_core.rating.shares import StudyPlan
from gramlight_core.store.names import SUFFIX


class Packages(Feature):
    def __init__(self, parts: WindowParts) -> None:
        super().__init__(parts)
        self._worker = JobWorker(self._document, self)
        parts.state.updates.watch(self._worker.abort, Topic.JOB)

    def commands(self) -> Commands:
        def has_files() -> bool:
            return not self._document.job.is_scratch

        def is_package() -> bool:
            return self._place.assignment is not None

        return {
            Group.TEAM: [
                Command(
                    "split",
                    tr("&Split into packages…"),
                    self.split,
                    "Ctrl+Shift+P",
                    applies=has_files,
                    listed=Listed.FOR_STUDIES,
                ),
                Command(
                    "merge",
                    tr("Mer&ge returned packages…"),
                    self.choose,
                    "Ctrl+Shift+M",
                    listed=Listed.FOR_STUDIES,
                ),
                Command(
                    "handBack",
                    tr("&Hand back…"),
                    self.hand_back,
                    "Ctrl+Shift+H",
                    When.ALWAYS,
                    is_package,
                ),
            ]
        }

    def split(self) -> None:
        from gramlight.rate.split_dialog import SplitDialog

        dialog = SplitDialog(self._window, self._document, self._files.folder)
        dialog.planned.connect(self._make_keys)
        self._files.open_dialog(dialog)

    def choose(self) -> None:
        kinds = f"{tr('Gramlight job')} (*{SUFFIX})"
        self.merge(self._files.ask_for_files(tr("Merge returned packages"), kinds))

    def merge(self, paths: Sequence[Path], lines: Sequence[Message | str] = ()) -> None:
        """Merges the files in turn; a refused one stops no other.

        `lines` is the news so far, with a Message for each refusal.
        """
        if not paths:
            if lines:
                is_refused = any(isinstance(each, Message) for each in lines)
                self._notice.tell(" ".join(map(say, lines)), is_hint=not is_refused)
            return
        document, path, revision = self._document, paths[0], self._document.revision

        def go_on(line: Message | str) -> None:
            self.merge(paths[1:], [*lines, line])

        def apply(changes: Changes) -> None:
            if document.revision != revision:
                # The changes were worked out for an older job, and could undo what was done since.
                self.merge(paths, lines)
                return
            document.do(changes)
            text = (
                tr("{file}: new or changed ratings: {count:,}.")
                if set(changes) - {MERGED}
                else tr("{file}: nothing new.")
            )
            go_on(text.format(file=path.name, count=len(changes[RATINGS])))

        if self._autosave.is_open(path):
            go_on(Message("{file} is the open job itself.", file=path.name))
        else:
            self._notice.tell(tr("Merging {file}…").format(file=path.name), is_hint=True)
            self._worker.ask(
                call(tasks.merge_package, self._document.table, path),
                on_result=apply,
                on_failure=go_on,
            )

    def hand_back(self) -> None:
        path = self._autosave.path
        stem = path.stem if path and self._autosave.is_named else "package"
        if path := self._files.ask_where(tr("Save a copy to send back"), f"{stem}-rated"):
            job, text = self._document.job, tr("Send {file} to your lead.").format(file=path)
            if left := len(job) * len(job.systems) - self._place.own_ratings.count_rated():
                unrated = tr("Translations that you have not rated yet: {count:,}.").format(
                    count=left
                )
                text = f"{unrated} {text}"
            self._files.save_copy(path, text)

    def announce_finish(self) -> None:
        offer = (tr("Hand back…"), self.hand_back) if self._place.assignment else None
        self._notice.tell(tr("You have rated every listed translation."), offer, is_hint=True)

    def _make_keys(self, plan: StudyPlan, folder: Path) -> None:
        self._notice.tell(tr("Writing the packages…"), is_hint=True)
        write = partial(self._write, folder)
        self._worker.ask(
            call(tasks.package_keys, self._document.table, plan),
            on_result=write,
            on_failure=self._notice.tell,
        )

    def _write(self, folder: Path, keys: Sequence[PackageKey]) -> None:
        """The keys are saved first, so that a crash leaves no package that cannot be merged."""
        self._save_keys((*keys_of(self._document.job), *keys))
        if (failure := self._autosave.failure) or self._autosave.path is None:
            template = "No package was written, as only a saved job can merge them. {cause}"
            message = Message(template, cause=failure or Message("Save the job first."))
            self._written(folder, keys, tasks.SplitFailure(message, has_left_packages=False))
        else:
            done, failed = partial(self._written, folder, keys), self._notice.tell
            self._worker.ask(
                call(tasks.write_split, self._document.table, keys, folder),
                on_result=done,
                on_failure=failed,
            )

    def _written(
        self, folder: Path, keys: Sequence[PackageKey], outcome: list[Path] | tasks.SplitFailure
    ) -> None:
        if isinstance(outcome, tasks.SplitFailure):
            if not outcome.has_left_packages:
                self._save_keys(
                    tuple(each for each in keys_of(self._document.job) if each not in keys)
                )
            self._notice.tell(outcome.message)
            return
        self._files.folder = folder
        text = tr("Written to {folder}: {files}. Keep this job: only it can merge them.")
        self._notice.tell(
            text.format(folder=folder, files=", ".join(path.name for path in outcome)),
            None if self._autosave.is_named else (tr("Name the job…"), self._files.save_as),
            is_hint=True,
        )

    def _save_keys(self, keys: tuple[PackageKey, ...]) -> None:
        """The rubric goes out with the packages, so Undo must not take that back either."""
        scheme = self._document.job.work.setting(SCHEME)
        self._document.record(PACKAGE_KEYS.to(keys) | SCHEME.to(scheme))
        self._autosave.save_durably()
