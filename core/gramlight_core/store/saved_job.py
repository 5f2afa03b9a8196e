"""A whole job to and from rows."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any, NamedTuple

from gramlight_core.job.columns import SegmentIndex
from gramlight_core.job.job import Job
from gramlight_core.metrics.settings import Settings
from gramlight_core.models.choices import ModelChoices, Resources
from gramlight_core.scoring.model_scores import ScoreBatch
from gramlight_core.scoring.table import ScoreTable
from gramlight_core.store import schema
from gramlight_core.store.database import Rows
from gramlight_core.store.records import decoded, encoded

_TABLE_STATE = ("title", "settings", "models", "fingerprint")


class SavedJob(NamedTuple):
    table: ScoreTable
    state: dict[str, Any]  # the user's place
    rows: Rows

    @property
    def job(self) -> Job:
        return self.table.job

    @classmethod
    def of_rows(cls, rows: Rows, job: Job | None = None) -> "SavedJob":
        """With `job`, the texts and the work are taken to be in it already.

        Raises ValueError, LookupError or TypeError where the contents are damaged.
        """
        state = schema.state_in(rows)
        job = job or _job_in(rows, state["title"])
        models = ModelChoices.of(state.get("models", {}))
        table = ScoreTable(job, Settings(**state.get("settings", {})), Resources(models))
        load_scores(table, rows)
        not_place = (*_TABLE_STATE, schema.SAVES)
        return cls(table, {k: v for k, v in state.items() if not k.startswith(not_place)}, rows)


def load_scores(table: ScoreTable, rows: Rows) -> None:
    """Loads the neural scores, and the lexical counts if they fit the table's settings."""
    batches = sorted((key, v) for key, v in rows.items() if key[0] == "model_scores" and v)
    for _, content in batches:
        table.stored.add(decoded(ScoreBatch, content))
    if rows.get(("state", "fingerprint")) == encoded(table.lexical.fingerprint):
        table.lexical.load((k[1], k[2], v) for k, v in rows.items() if k[0] == "counts" and v)


def table_for_version(old: ScoreTable, job: Job) -> ScoreTable:
    """The table for another version of a job, with the settings and the scores that still hold."""
    table = ScoreTable(job, old.chosen_settings, old.resources)
    for batch in old.stored.batches:
        table.stored.add(batch)
    has_same_rows = job.segment_index is old.job.segment_index
    if has_same_rows and job.references and table.lexical.fingerprint == old.lexical.fingerprint:
        shared = set(job.systems) & set(old.job.systems)
        kept = {n for n in shared if job.columns[n].texts is old.job.columns[n].texts}
        table.lexical.load(block for block in old.lexical.blocks() if block[0] in kept)
    return table


def saved_version(old: ScoreTable, job: Job) -> SavedJob:
    table = table_for_version(old, job)
    return SavedJob(table, {}, job_rows(table, {}))


def job_rows(table: ScoreTable, state: Mapping[str, object]) -> Rows:
    job = table.job
    return {
        **table_state_rows(table, state),
        **schema.part_rows("segments", job.segment_index),
        **schema.import_rows(job.columns, job.attachments),
        **dict(schema.work_rows(job.work.as_changes())),
        **{("counts", column, n): block for column, n, block in table.lexical.blocks()},
        **model_score_rows(table),
    }


def new_job_rows(job: Job, state: Mapping[str, object] | None = None) -> Rows:
    return job_rows(ScoreTable(job, Settings()), state or {})


def table_state_rows(table: ScoreTable, state: Mapping[str, object]) -> Rows:
    settings, models = asdict(table.chosen_settings), table.resources.models.flat()
    values = table.job.title, settings, models, table.lexical.fingerprint
    return schema.state_rows({**state, **dict(zip(_TABLE_STATE, values, strict=True))})


def model_score_rows(table: ScoreTable, first: int = 0) -> Rows:
    batches = enumerate(table.stored.batches[first:], first)
    return {("model_scores", number): encoded(batch) for number, batch in batches}


def _job_in(rows: Rows, title: str) -> Job:
    columns, attachments = schema.import_in(rows)
    job = Job(title, columns, schema.part_in(rows, "segments", SegmentIndex), attachments)
    if not job.systems or any(len(column.texts) != len(job) for column in columns):
        raise ValueError
    job.apply(schema.work_in(rows))
    return job
