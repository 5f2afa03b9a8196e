"""The record of a search."""

from dataclasses import dataclass
from enum import Enum, auto

ROOT = -1


class Fate(Enum):
    LIVE = auto()
    FINISHED = auto()
    PRUNED = auto()


@dataclass(frozen=True, slots=True)
class Node:
    """One continuation that the search weighed."""

    parent: int  # an index into the trace's nodes, or ROOT
    step: int  # from 1; also the length so far
    token: int
    text: str
    token_logprob: float
    logprob: float
    fate: Fate


@dataclass(frozen=True)
class Hypothesis:
    text: str
    logprob: float
    score: float
    path: tuple[int, ...]  # its nodes, first to last


@dataclass(frozen=True)
class Trace:
    nodes: tuple[Node, ...]
    hypotheses: tuple[Hypothesis, ...]  # best first

    @property
    def steps(self) -> int:
        return self.nodes[-1].step if self.nodes else 0
