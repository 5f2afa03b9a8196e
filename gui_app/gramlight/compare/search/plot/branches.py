"""A search as branches off its best path, each laid along that path's tokens."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from rapidfuzz.distance import Postfix, Prefix

from gramlight.compare.search.tokens import furthest_node
from gramlight_core.matching.lcs import Run, lcs_runs
from gramlight_core.scoring.exploration import Exploration
from gramlight_core.search.trace import ROOT, Fate, Node, Trace

MOST_RANKED = 10  # exhaustive search finishes more than can be told apart
_MOST_NODES = 4_000
_PRUNED_AT_EACH_STEP = 2
_SMALL_SEARCH = 40  # nodes, all of which are shown
_LOOKAHEAD = 4  # tokens of the best path that a short branch may have skipped


class Kind(Enum):
    FINISHED = auto()
    PRUNED = auto()  # or still live
    GREEDY = auto()
    FORCED = auto()


class Point(NamedTuple):
    """`column` is the step of the best path that the node lines up with, or a fraction between."""

    node: Node
    column: float


class Difference(NamedTuple):
    """Points of a branch that the best path lacks, and the best path's steps that they replace.

    Where tokens are only left out, the point is the one after them.
    """

    points: Sequence[Point]
    replaced: range
    is_omission: bool = False


ORIGIN = Point(Node(ROOT, 0, -1, "", 0.0, 0.0, Fate.LIVE), 0.0)


@dataclass(eq=False)
class Branch:
    """Its points are worked out when wanted: most branches of a long search are never drawn."""

    kind: Kind
    trace: Trace
    nodes: Sequence[Node]
    best_words: Sequence[str]
    parent: "Branch | None" = None
    rank: int | None = None  # among the hypotheses, from 0

    @cached_property
    def start(self) -> Point:
        """The point at which the branch leaves its parent."""
        return self.parent.point_at(self.nodes[0].step - 1) if self.parent else ORIGIN

    @property
    def points(self) -> Sequence[Point]:
        return self._aligned[0]

    @property
    def differences(self) -> Sequence[Difference]:
        return self._aligned[1]

    @property
    def fork(self) -> tuple[int, str]:
        """The column at which the branch leaves its parent, and its first token."""
        return min(math.floor(self.start.column) + 1, len(self.best_words)), self.nodes[0].text

    def point_at(self, step: int) -> Point:
        return self.points[step - self.nodes[0].step]

    def is_live_at(self, step: int) -> bool:
        at = step - self.nodes[0].step
        return 0 <= at < len(self.nodes) and self.nodes[at].fate is Fate.LIVE

    @cached_property
    def _aligned(self) -> tuple[list[Point], list[Difference]]:
        nodes, left = self.nodes, self.start.column
        words, first = [node.text for node in nodes], math.floor(left)
        is_whole = self.kind is not Kind.PRUNED or nodes[-1].fate is Fate.FINISHED
        room = self.best_words[first : None if is_whole else first + len(nodes) + _LOOKAHEAD]
        runs = _shared(words, room) if is_whole or len(nodes) > 1 else []
        # A pruned branch's nodes after its last shared token take a column each, if there is room.
        last = runs[-1] if runs else Run(0, 0, 0)
        needed = last.reference + len(nodes) - last.candidate
        reach = len(room) if is_whole else min(needed, len(room))
        # `done` counts the branch's nodes so far, and `passed` the best path's words.
        points, differences, done, passed = [], [], 0, 0
        for run in (*runs, Run(len(nodes), reach, 0)):
            right = first + run.reference + bool(run.length)
            stride = (right - left) / (run.candidate - done + bool(run.length) or 1)
            # Rounded, as a column just above a whole number would count as the next.
            inserted = [
                Point(node, round(left + n * stride, 6))
                for n, node in enumerate(nodes[done : run.candidate], 1)
            ]
            shared = [Point(nodes[run.candidate + n], right + n) for n in range(run.length)]
            replaced = range(first + passed + 1, first + run.reference + 1)
            if inserted or (replaced and shared):
                differences.append(Difference(inserted or shared[:1], replaced, not inserted))
            points += [*inserted, *shared]
            done, passed = run.candidate + run.length, run.reference + run.length
            left = first + passed
        return points, differences


class Branches:
    """Hypotheses that say the same at different steps share a column, so they run in parallel."""

    def __init__(self, found: Exploration, chosen: int = 0) -> None:
        self.trace = trace = found.trace
        self.is_small = len(trace.nodes) <= _SMALL_SEARCH
        ends = {n: each.path[-1] for n, each in enumerate(trace.hypotheses) if each.path}
        ends = {n: end for n, end in ends.items() if n < MOST_RANKED or n == chosen}
        # While the search runs, the best path is that of its likeliest newest node.
        newest = (n for n, node in enumerate(trace.nodes) if node.step == trace.steps)
        best_end = next(iter(ends.values())) if ends else next(newest)
        self.best_path = trace.path_to(trace.nodes[best_end])
        self._words = [node.text for node in self.best_path]
        self._owners: dict[int, Branch | None] = {ROOT: None}
        self.all: list[Branch] = []
        for rank, end in ends.items():
            self._add(end, Kind.FINISHED, rank)
        self.ranked = [*self.all]
        candidate_end = furthest_node(trace, found.candidate) if ends else None
        for end in (
            best_end,
            best_end if candidate_end is None else candidate_end,
            *self._other_ends(),
        ):
            if end not in self._owners and len(self._owners) < _MOST_NODES:
                self._add(end, Kind.PRUNED)
        # The pruned branch that the text on screen follows.
        candidate = None if candidate_end is None else self._owners.get(candidate_end)
        self.candidate = candidate if candidate and candidate.rank is None else None
        self.greedy = self.forced = None
        if greedy := found.greedy:
            nodes = [greedy.nodes[n] for n in greedy.hypotheses[0].path]
            self.greedy = Branch(Kind.GREEDY, greedy, nodes, self._words)
        forced = found.forced.path if found.forced else Trace((), ())
        if nodes := [node for node in forced.nodes if math.isfinite(node.logprob)]:
            self.forced = Branch(Kind.FORCED, forced, nodes, self._words)

    def distance(self, point: Point) -> float:
        """The point's log-probability, minus that of the best path at the same column."""
        step = math.ceil(point.column)
        return point.node.logprob - (self.best_path[step - 1].logprob if step else 0.0)

    def _other_ends(self) -> Iterable[int]:
        """Nodes that may end a branch. The latest come first, so that no branch is cut in two."""
        kept, pruned, at_step = [], [], [0] * (self.trace.steps + 1)
        for index, node in enumerate(self.trace.nodes):
            if node.fate is not Fate.PRUNED:
                kept.append(index)
            elif at_step[node.step] < _PRUNED_AT_EACH_STEP or self.is_small:
                at_step[node.step] += 1
                pruned.append(index)
        return sorted([*kept, *pruned], key=lambda n: -self.trace.nodes[n].step)

    def _add(self, end: int, kind: Kind, rank: int | None = None) -> None:
        indices = []
        while end not in self._owners:
            indices.append(end)
            end = self.trace.nodes[end].parent
        if nodes := [self.trace.nodes[n] for n in reversed(indices)]:
            self.all.append(Branch(kind, self.trace, nodes, self._words, self._owners[end], rank))
            self._owners |= dict.fromkeys(indices, self.all[-1])


def _shared(words: Sequence[str], others: Sequence[str]) -> list[Run]:
    """The runs of the two lists' LCS. A common beginning and a common end are each one run."""
    head = Prefix.similarity(words, others)
    tail = Postfix.similarity(words[head:], others[head:])
    ours, theirs = (each[head : len(each) - tail] for each in (words, others))
    between = lcs_runs(ours, theirs) if ours and theirs else []
    runs = [
        Run(0, 0, head),
        *(Run(run.candidate + head, run.reference + head, run.length) for run in between),
        Run(len(words) - tail, len(others) - tail, tail),
    ]
    return [run for run in runs if run.length]
