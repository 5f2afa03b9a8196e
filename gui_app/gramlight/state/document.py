"""The open job, with its scores and its undo history. Every change to it goes through here."""

import time
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from gramlight.state.updates import Topic, Update, Updates
from gramlight_core.job.columns import SCORE_COLUMN, Attachment, Column, Role
from gramlight_core.job.history import History
from gramlight_core.job.job import CLEANING, Job
from gramlight_core.job.languages import carried_over
from gramlight_core.job.work import Changes, Output
from gramlight_core.messages import InputError, Message
from gramlight_core.metrics.settings import Settings
from gramlight_core.models.choices import ModelChoices, Resources
from gramlight_core.models.ngram_lm import TrainingText
from gramlight_core.qa.reader.stored import drop_outdated_readings
from gramlight_core.rating.packages import assignment_of, keys_of, note_rating_times
from gramlight_core.rating.ratings import RATINGS
from gramlight_core.rating.scheme import SCHEME
from gramlight_core.scoring.catalog import resources_for
from gramlight_core.store.database import Rows
from gramlight_core.store.deleting import OWN_COPIES
from gramlight_core.store.live_rows import JobEncoder
from gramlight_core.store.read_files import READ_FILES, path_digest
from gramlight_core.store.row_file import Stamp
from gramlight_core.store.saved_job import SavedJob, new_job_rows, saved_version
from gramlight_core.text.tags.tagged import TaggedText

# Up to these, the window waits for the file thread and answers quick questions itself, as whatever
# goes through a whole job is done before anyone would notice.
SMALL_JOB_BYTES = 1_000_000
SMALL_JOB_ROWS = 600


def is_large(rows: Rows) -> bool:
    return len(rows) > SMALL_JOB_ROWS or sum(len(v or b"") for v in rows.values()) > SMALL_JOB_BYTES


def is_large_file(path: Path) -> bool:
    stamp = Stamp.of(path)
    return stamp is not None and stamp.size > SMALL_JOB_BYTES


class Document:
    def __init__(self, updates: Updates) -> None:
        self.updates = updates
        self.revision = 0  # rises with each change, so that a slow result can tell it is late
        self._score_keys: list[str] = []
        self._chosen_text: TrainingText | None = None
        self._adopt(SavedJob.of_rows(new_job_rows(Job.blank())))

    @property
    def settings(self) -> Settings:
        return self.table.chosen_settings

    @property
    def resolved(self) -> Settings:
        """With the tokenizer that "auto" stands for."""
        return self.table.settings

    @property
    def models(self) -> ModelChoices:
        return self.table.resources.models

    @cached_property
    def resources(self) -> Resources:
        """The same object until the job or the models change, so that workers get it once."""
        return resources_for(self.job, self.models, self._chosen_text)

    @property
    def holds_work(self) -> bool:
        """Whether opening its first files again would not bring all of the job back."""
        return bool(self.job.work or self.table.stored.batches) or self._extended

    @property
    def is_large(self) -> bool:
        return is_large(self.encoder.rows)

    def state(self) -> dict[str, object]:
        copies = {OWN_COPIES: sorted(self.own_copies)} if self.own_copies else {}
        return {
            "extended": self._extended,
            "active seconds": round(self.active_seconds),
            READ_FILES: sorted(self.read_files),
            **copies,
        }

    def note_read(self, paths: Iterable[Path]) -> None:
        """Keeps exports from replacing these files. It is saved with the next change."""
        self.read_files.update(map(path_digest, paths))

    def open(self, saved: SavedJob, is_new: bool) -> None:
        """A new job starts with the settings and models of the last one."""
        if is_new:
            # A package's tokenizer was chosen for its language, and not by this user.
            settings = Settings() if assignment_of(self.job) else self.settings
            models = carried_over(self.models, saved.job)
            saved.table.configure(settings, replace(self.table.resources, models=models))
        self._adopt(saved)
        self._publish(Update({Topic.JOB}, saved_place=saved.state))

    def take_version(self, saved: SavedJob) -> None:
        """A new version of the open job, in the same file. Undo can take it back."""
        self.updates.leaving.emit()
        self._history.take_version(saved.job)
        self._show_version(saved)

    def extend(self, columns: Sequence[Column], attachments: Sequence[Attachment]) -> None:
        self.updates.leaving.emit()
        self._history.extend(columns, attachments)
        self._extended |= any(column.has_text for column in columns)
        self._configure(self.settings, self.models, Topic.JOB)

    def ensure_source(self) -> None:
        if self.job.source is None:
            self.extend([Column("", Role.SOURCE, [""] * len(self.job))], [])

    def set_settings(self, settings: Settings) -> None:
        if settings != self.settings:
            self._configure(settings, self.models, Topic.SETTINGS)

    def set_models(self, models: ModelChoices) -> None:
        """Publishes even the same choice, as a model that failed may be downloaded by now."""
        self._configure(self.settings, models, Topic.MODELS, Topic.SCORES)

    def learn_from(self, text: TrainingText | None) -> None:
        """Trains perplexity's built-in model. None goes back to the job's references."""
        self._chosen_text = text
        self.set_models(ModelChoices.of(self.models.flat() | {"perplexity": ""}))

    def announce_scores(self) -> None:
        """After a model has added to `table.stored`."""
        self._publish(Update({Topic.SCORES}))

    def do(self, changes: Changes) -> None:
        self._changed(self._history.do(changes))

    def amend(self, changes: Changes) -> None:
        """Joins the last undo step, if that changed the same things."""
        self._changed(self._history.amend(changes))

    def record(self, changes: Changes) -> None:
        """Changes job settings that Undo must not take back."""
        self._changed(self._history.record(changes))

    def keep(self, changes: Changes) -> None:
        """Stores a model's answers. Undo, Redo and a run of typing go on as if it had not."""
        self.job.apply(changes)
        self._changed(changes)

    def type(self, output: Output, text: str | TaggedText) -> None:
        self._changed(self._history.type(output, text, time.monotonic()))

    def revert(self, output: Output) -> None:
        self.updates.leaving.emit()
        self.do(self.job.edit_changes(output, self.job.unedited_tagged(output)))

    def undo(self) -> None:
        self.updates.leaving.emit()
        sent = {column for key in keys_of(self.job) for row in key.columns for column in row}
        before = self.job
        try:
            self._follow_history(self._history.undo(sent))
        except InputError as error:
            self.updates.undo_refused.emit(error.message)
        if self.job is not before:
            self.updates.version_undone.emit(_what_was_undone(before, self.job))

    def redo(self) -> None:
        self.updates.leaving.emit()
        self._follow_history(self._history.redo())

    def _adopt(self, saved: SavedJob) -> None:
        self.job, self.table, self.encoder = saved.job, saved.table, JobEncoder(saved)
        self._history = History(saved.job)
        self._extended: bool = saved.state.get("extended", False)
        self.read_files: set[str] = set(saved.state.get(READ_FILES, ()))  # by `path_digest`
        self.active_seconds: float = saved.state.get("active seconds", 0)
        # Likewise the copies in the data folder, which are to be deleted with the job.
        self.own_copies: set[str] = set(saved.state.get(OWN_COPIES, ()))

    def _follow_history(self, changes: Changes) -> None:
        if self._history.job is self.job:
            self._changed(changes, is_undo=True)
        else:
            self._show_version(saved_version(self.table, self._history.job))

    def _show_version(self, saved: SavedJob) -> None:
        self.encoder.encode(self.state())
        saved.table.configure(self.settings, self.table.resources)
        self.encoder.replace(saved)
        self.job, self.table, self._extended = saved.job, saved.table, True
        self.job.apply(outdated := drop_outdated_readings(self.job))
        self.encoder.note(outdated)
        self._publish(Update({Topic.JOB}, saved_place={}, is_same_file=True))

    def _configure(self, settings: Settings, models: ModelChoices, *topics: Topic) -> None:
        self.table.configure(settings, Resources(models))
        self._publish(Update(set(topics)))

    def _changed(self, changes: Changes, is_undo: bool = False) -> None:
        if not changes:
            return
        if touched := note_rating_times(self.job, changes, time.time()):
            self.job.apply(touched)
            changes |= touched
        if outdated := drop_outdated_readings(self.job, changes):
            self.job.apply(outdated)
            changes |= outdated
        lexical = self.table.lexical
        self.table.follow(changes)
        self.encoder.note(changes)
        update = Update(set(), changes, is_undo)
        if self.table.lexical is not lexical:
            update.topics.add(Topic.SETTINGS)
        self._publish(update)

    def _publish(self, update: Update) -> None:
        if update.topics or not all(kind.is_cache for kind in update.changes):
            self.revision += 1
        if update.concerns(Topic.JOB, Topic.MODELS, CLEANING):
            vars(self).pop("resources", None)
        if update.topics or update.concerns(RATINGS, SCHEME, SCORE_COLUMN):
            before, self._score_keys = self._score_keys, list(self.table.scales)
            if before != self._score_keys or update.concerns(SCHEME, SCORE_COLUMN):
                update.topics.add(Topic.SCORES)
        self.updates.publish(update)


def _what_was_undone(before: Job, after: Job) -> Message:
    """Such a step may be long past, as adding a system and splitting are no steps."""
    if after.segment_index is not before.segment_index:
        return Message(
            "Undone: the last change to the rows. Segments: {count:,}.", count=len(after)
        )
    names = ", ".join(map(after.short_name, after.systems))
    return Message("Undone: the last change to a system. The systems: {names}.", names=names)
