"""The record of a search, or of another program's n-best list."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property, partial
from typing import Any, NamedTuple

ROOT = -1


class Fate(Enum):
    LIVE = auto()
    FINISHED = auto()
    PRUNED = auto()


class Alternative(NamedTuple):
    token: int
    text: str
    logprob: float


class Node(NamedTuple):
    """One continuation that the search weighed."""

    parent: int  # an index into the trace's nodes, or ROOT
    step: int  # from 1; also the length so far
    token: int
    text: str
    token_logprob: float
    logprob: float
    fate: Fate
    alternatives: tuple[Alternative, ...] = ()  # the likeliest tokens in its place


@dataclass(frozen=True)
class Hypothesis:
    text: str
    logprob: float | None  # an imported list may not have it
    score: float
    path: tuple[int, ...]  # its nodes, first to last
    expected_chrf: float | None = None  # after minimum-Bayes-risk reranking
    is_cut_off: bool = False  # by the length limit


@dataclass(frozen=True)
class Trace:
    nodes: tuple[Node, ...]
    hypotheses: tuple[Hypothesis, ...]  # best first

    @cached_property
    def steps(self) -> int:
        return max((node.step for node in self.nodes), default=0)

    @property
    def visited(self) -> int:
        """How many beginnings the model was asked to go on from, the empty one included."""
        return 1 + sum(node.fate is Fate.LIVE and node.step < self.steps for node in self.nodes)

    def __reduce__(self) -> tuple[Callable[..., "Trace"], tuple[object, ...]]:
        """Pickles plain tuples, which is several times faster than named ones."""
        # Parallel hypotheses are offered the same tokens, so few of these differ.
        numbers: dict[tuple[Alternative, ...], int] = {}
        rows = [(*n[:-1], numbers.setdefault(n.alternatives, len(numbers))) for n in self.nodes]
        plain = [[*map(tuple, each)] for each in numbers]
        return _unpickled, (rows, plain, self.hypotheses)

    def path_to(self, node: Node) -> list[Node]:
        path = [node]
        while path[-1].parent != ROOT:
            path.append(self.nodes[path[-1].parent])
        return path[::-1]


def _unpickled(
    rows: list[tuple[Any, ...]], plain: list[list[Any]], hypotheses: tuple[Hypothesis, ...]
) -> Trace:
    alternative, node = partial(tuple.__new__, Alternative), partial(tuple.__new__, Node)
    offers = [(*map(alternative, each),) for each in plain]
    return Trace((*map(node, [(*row[:-1], offers[row[-1]]) for row in rows]),), hypotheses)


@dataclass(frozen=True)
class ListedHypothesis:
    """A hypothesis in an n-best list that another program wrote."""

    text: str
    logprob: float | None
    score: float
    tokens: Sequence[tuple[str, float]]  # empty where the file has no scores for them
    pieces: str = ""  # the text before its subwords were merged
    base: float = math.e  # of the logarithms

    def with_natural_tokens(self) -> "ListedHypothesis":
        """With its tokens' scores as natural logarithms, from which probabilities are shown."""
        factor = math.log(self.base)
        return replace(self, tokens=tuple((text, score * factor) for text, score in self.tokens))


def trace_of_list(hypotheses: Sequence[ListedHypothesis]) -> Trace:
    """Shared beginnings become one branch. Nothing pruned is known, so none is shown."""
    nodes: list[Node] = []
    known: dict[tuple[int, str, float], int] = {}
    found = []
    for each in hypotheses:
        path: list[int] = []
        total = 0.0
        for step, (text, logprob) in enumerate(each.tokens, 1):
            total += logprob
            key = path[-1] if path else ROOT, text, logprob
            if key not in known:
                known[key] = len(nodes)
                fate = Fate.FINISHED if step == len(each.tokens) else Fate.LIVE
                nodes.append(Node(key[0], step, len(nodes), text, logprob, total, fate))
            path.append(known[key])
        found.append(Hypothesis(each.text, each.logprob, each.score, tuple(path)))
    return Trace(tuple(nodes), tuple(found))
