"""The open job's rows: kept up to date in the window, and followed by a copy in a worker.

Both cost only as much as a change is large.
"""

from collections import deque
from collections.abc import Iterator, Mapping
from itertools import islice
from weakref import WeakSet

from gramlight_core.job.job import Job
from gramlight_core.job.work import Changes
from gramlight_core.scoring.table import ScoreTable
from gramlight_core.store import schema
from gramlight_core.store.database import Key, Rows
from gramlight_core.store.saved_job import SavedJob, model_score_rows, table_state_rows


class Backlog:
    """The rows that changed since its owner last took them."""

    def __init__(self, rows: Rows) -> None:
        self.rows = rows

    def take(self) -> Rows:
        rows, self.rows = self.rows, {}
        return rows


class JobEncoder:
    """Turns each change of the open job into rows."""

    def __init__(self, saved: SavedJob) -> None:
        self._table, self.rows = saved.table, dict(saved.rows)
        self._lexical, self._batches = saved.table.lexical, len(saved.table.stored.batches)
        self._unencoded: deque[Iterator[tuple[Key, bytes | None]]] = deque()
        self._backlogs: WeakSet[Backlog] = WeakSet()

    def backlog(self, from_the_start: bool) -> Backlog:
        self._backlogs.add(backlog := Backlog(dict(self.rows) if from_the_start else {}))
        return backlog

    def replace(self, saved: SavedJob) -> None:
        """Switches to another version of the job. All noted changes must have been encoded."""
        # The count of saves is the file's own, and no part of either version.
        rows = dict.fromkeys(self.rows) | saved.rows
        self._put({k: v for k, v in rows.items() if not str(k[1]).startswith(schema.SAVES)})
        self._table, self._lexical = saved.table, saved.table.lexical
        self._batches = len(saved.table.stored.batches)

    def note(self, changes: Changes) -> None:
        self._unencoded.append(schema.work_rows(changes))

    def encode(self, state: Mapping[str, object], most: int | None = None) -> bool:
        """Encodes up to `most` noted values. Returns whether the rows are now up to date.

        Until they are, they must not be saved: stored scores have to belong to the stored texts.
        """
        while self._unencoded:
            self._put(rows := dict(islice(self._unencoded[0], most)))
            if len(rows) == most:
                return False
            self._unencoded.popleft()
        table, job = self._table, self._table.job
        rows = table_state_rows(table, state)
        is_outdated = rows["state", "fingerprint"] != self.rows.get(("state", "fingerprint"))
        if is_outdated or table.lexical is not self._lexical:
            rows |= {key: None for key in self.rows if key[0] == "counts"}
        rows |= {("counts", c, n): block for c, n, block in table.lexical.blocks(only_changed=True)}
        rows |= schema.import_rows(job.columns, job.attachments, self.rows)
        self._put(rows | model_score_rows(table, self._batches))
        self._lexical, self._batches = table.lexical, len(table.stored.batches)
        return True

    def _put(self, rows: Rows) -> None:
        changed = {key: value for key, value in rows.items() if self.rows.get(key) != value}
        apply_rows(self.rows, changed)
        for backlog in self._backlogs:
            backlog.rows |= changed


def apply_rows(rows: Rows, changed: Rows) -> None:
    for key, value in changed.items():
        if value is None:
            rows.pop(key, None)
        else:
            rows[key] = value


class Replica:
    """A worker's copy of the open job, kept up to date by the rows that change."""

    def __init__(self) -> None:
        self._rows: Rows = {}
        self._job: Job | None = None
        self._unapplied: Rows = {}

    def take(self, rows: Rows) -> None:
        apply_rows(self._rows, rows)
        if any(key[0] in schema.IMPORT_TABLES for key in rows):
            self._job, self._unapplied = None, {}
        elif self._job:
            self._unapplied |= rows

    def table(self) -> ScoreTable:
        if self._job:
            self._job.apply(schema.work_in(self._unapplied))
        table = SavedJob.of_rows(self._rows, self._job).table
        self._job, self._unapplied = table.job, {}
        return table
