"""What passes between the window and a worker: pickles, each after its length."""

import pickle
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import count
from typing import Any, NamedTuple

HEADER_BYTES = 8

# A generator function: each yield is a result and a chance to be cancelled.
Task = Callable[..., Iterator[Any]]


@dataclass(frozen=True)
class Kept:
    """A large argument that is sent once and then stays in the worker, with whatever it caches."""

    value: object
    number: int = field(default_factory=count().__next__)


class Request(NamedTuple):
    channel: str
    number: int
    task: Task | None  # None cancels
    arguments: tuple[Any, ...] = ()


class ReplyKind(Enum):
    TAKEN = auto()
    WORKING = auto()  # from now on, so that the window knows which request a crash is due to
    RESULT = auto()
    DONE = auto()
    FAILED = auto()


class Reply(NamedTuple):
    channel: str
    number: int
    status: ReplyKind
    value: Any = None


def once(function: Callable[..., object], *arguments: object) -> Iterator[object]:
    """A plain function as a task."""
    yield function(*arguments)


def frame(message: Request | Reply) -> bytes:
    body = pickle.dumps(message, pickle.HIGHEST_PROTOCOL)
    return len(body).to_bytes(HEADER_BYTES) + body
