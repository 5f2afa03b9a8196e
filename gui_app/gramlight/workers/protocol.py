"""What passes between the window and a worker: pickles, each after its length."""

import pickle
from collections.abc import Callable, Generator, Iterator, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from itertools import count
from typing import Any, Generic, NamedTuple, Never, ParamSpec, TypeVar, overload

HEADER_BYTES = 8

Step = TypeVar("Step")
Result = TypeVar("Result")
_Value = TypeVar("_Value")
_Arguments = ParamSpec("_Arguments")


@dataclass(frozen=True)
class SentOnce(Generic[_Value]):
    """A large argument that is sent once and then stays in the worker, with whatever it caches."""

    value: _Value = field(compare=False)
    number: int = field(default_factory=count().__next__)


@dataclass(frozen=True)
class Task(Generic[Step, Result]):
    """A function with its arguments. Make one with `call` or `steps`, so that mypy checks them."""

    function: Callable[..., Any]
    arguments: tuple[Any, ...]
    keywords: Mapping[str, Any]
    has_steps: bool

    def run(self) -> Generator[Step, None, Result]:
        outcome = self.function(*self.arguments, **self.keywords)
        result: Result = (yield from outcome) if self.has_steps else outcome
        return result

    def with_arguments(self, swap: Callable[[Any], Any]) -> "Task[Step, Result]":
        return replace(self, arguments=tuple(map(swap, self.arguments)))


def call(
    function: Callable[_Arguments, Result],
    *arguments: _Arguments.args,
    **keywords: _Arguments.kwargs,
) -> Task[Never, Result]:
    return Task(function, arguments, keywords, has_steps=False)


@overload
def steps(  # type: ignore[overload-overlap]
    function: Callable[_Arguments, Generator[Step, None, Result]],
    *arguments: _Arguments.args,
    **keywords: _Arguments.kwargs,
) -> Task[Step, Result]: ...
@overload
def steps(
    function: Callable[_Arguments, Iterator[Step]],
    *arguments: _Arguments.args,
    **keywords: _Arguments.kwargs,
) -> Task[Step, None]: ...
def steps(function: Callable[..., Any], *arguments: Any, **keywords: Any) -> Task[Any, Any]:
    """For a generator. Each yield is a step: news for the window, and a chance to be cancelled."""
    return Task(function, arguments, keywords, has_steps=True)


class Request(NamedTuple):
    channel: str
    number: int
    task: Task[Any, Any] | None  # None cancels


class ReplyKind(Enum):
    TAKEN = auto()
    WORKING = auto()  # from now on, so that the window knows which request a crash is due to
    STEP = auto()
    DONE = auto()
    FAILED = auto()


class Reply(NamedTuple):
    channel: str
    number: int
    status: ReplyKind
    value: Any = None


def frame(message: Request | Reply) -> bytes:
    body = pickle.dumps(message, pickle.HIGHEST_PROTOCOL)
    return len(body).to_bytes(HEADER_BYTES) + body
