"""The worker's end of a `JobWorker`. Nothing here may import Qt."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from gramlight.workers.protocol import Task
from gramlight_core.scoring.table import ScoreTable
from gramlight_core.store.database import Rows
from gramlight_core.store.replica import Replica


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


def on_job(batches: int, task: Task, *arguments: object) -> Iterator[object]:
    if batches == _copy.batches:
        yield from task(_copy.replica.table(), *arguments)
    else:
        yield JobLost()


def call(
    table: ScoreTable, function: Callable[..., object], *arguments: object
) -> Iterator[object]:
    """Like `once`, for a function that takes the job's table first."""
    yield function(table, *arguments)
