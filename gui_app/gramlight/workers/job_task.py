"""The worker's end of a `JobWorker`. Nothing here may import Qt."""

from collections.abc import Generator
from dataclasses import dataclass, field

from gramlight.workers.protocol import Result, Step, Task
from gramlight_core.store.database import Rows
from gramlight_core.store.live_rows import Replica


class TheTable:
    """Stands for the job's `ScoreTable` among a task's arguments."""


class JobLost:
    """The answer of a process that was restarted, and so has missed some batches."""


@dataclass
class _Copy:
    replica: Replica = field(default_factory=Replica)
    batches: int = 0


_copy = _Copy()


def take_rows(number: int, rows: Rows) -> None:
    if number == 0:
        _copy.replica, _copy.batches = Replica(), 0
    if number == _copy.batches:
        _copy.replica.take(rows)
        _copy.batches += 1


def on_job(batches: int, task: Task[Step, Result]) -> Generator[Step, None, Result | JobLost]:
    if batches != _copy.batches:
        return JobLost()
    table = _copy.replica.table()
    return (yield from task.with_arguments(lambda each: table if each is TheTable else each).run())
