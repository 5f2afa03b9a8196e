"""Beam search. Greedy is width 1, and exhaustive is no limit on width."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple

import numpy as np

from gramlight_core.arrays import Floats
from gramlight_core.messages import InputError
from gramlight_core.search.model import Prefix, StepModel
from gramlight_core.search.trace import ROOT, Alternative, Fate, Hypothesis, Node, Trace

NODE_BUDGET = 20_000
MAX_WIDTH = 100
_ALTERNATIVES = 8
_BLOCKS = 32  # for each value that is sought
_LARGEST_TABLE = 50_000_000
MAX_LENGTH_PENALTY = 10.0


class Strategy(StrEnum):
    GREEDY = auto()
    BEAM = auto()
    EXHAUSTIVE = auto()


@dataclass(frozen=True, kw_only=True)
class SearchSettings:
    strategy: Strategy = Strategy.BEAM
    width: int = 5
    length_penalty: float = 1.0
    max_length: int | None = None
    # Every hypothesis begins with this text, or these tokens.
    prefix: str | Prefix = ()

    def __post_init__(self) -> None:
        if not 1 <= self.width <= MAX_WIDTH:
            raise InputError("The width must be from 1 to {most}.", most=MAX_WIDTH)
        if not abs(self.length_penalty) <= MAX_LENGTH_PENALTY:
            raise InputError(
                "The length penalty must be from -{most:g} to {most:g}.", most=MAX_LENGTH_PENALTY
            )
        if self.max_length is not None and self.max_length < 1:
            raise InputError("The length limit must be at least 1.")

    @property
    def kept(self) -> int:
        """How many hypotheses stay live. One more than the budget allows is as good as all."""
        widths = {Strategy.GREEDY: 1, Strategy.EXHAUSTIVE: NODE_BUDGET + 1}
        return widths.get(self.strategy, self.width)

    def score(self, logprob: float, length: int) -> float:
        return logprob / math.pow(length, self.length_penalty)


class _Live(NamedTuple):
    node: int
    tokens: Prefix
    logprob: float


def search(model: StepModel, settings: SearchSettings) -> Trace:
    return trace_of(
        [node for step in search_steps(model, settings) for node in step], model, settings
    )


def trace_of(nodes: Sequence[Node], model: StepModel, settings: SearchSettings) -> Trace:
    finished = [index for index, node in enumerate(nodes) if node.fate is Fate.FINISHED]
    finished.sort(key=lambda index: -settings.score(nodes[index].logprob, nodes[index].step))
    hypotheses = []
    for index in finished[: settings.kept]:
        path = [index]
        while nodes[path[-1]].parent != ROOT:
            path.append(nodes[path[-1]].parent)
        path.reverse()
        text = model.text(tuple(nodes[step].token for step in path))
        logprob = nodes[index].logprob
        hypotheses.append(Hypothesis(text, logprob, settings.score(logprob, len(path)), (*path,)))
    return Trace(tuple(nodes), tuple(hypotheses))


def search_steps(model: StepModel, settings: SearchSettings) -> Iterator[tuple[Node, ...]]:
    """Each step's survivors and its best pruned continuations, best first."""
    width, limit = settings.kept, min(settings.max_length or model.max_length, model.max_length)
    prefix = settings.prefix
    if isinstance(prefix, str):
        prefix = model.encode(prefix, ended=False) if prefix.strip() else ()
    if len(prefix) > limit:
        raise InputError("That beginning is longer than the search's length limit.")
    live = [_Live(ROOT, (), 0.0)]
    finished_scores: list[float] = []
    recorded = 0
    for step in range(1, limit + 1):
        logprobs = model.next_logprobs([each.tokens for each in live])
        totals = logprobs + np.array([each.logprob for each in live])[:, None]
        if step <= len(prefix):
            totals[:, np.arange(totals.shape[1]) != prefix[step - 1]] = -np.inf
        nodes: list[Node] = []
        survivors: list[_Live] = []
        alternatives: dict[int, tuple[Alternative, ...]] = {}
        # Each live hypothesis can end in only so many ways, so these hold all the survivors.
        best = _best_first(totals.ravel(), (1 + max(len(model.end_tokens), 1)) * width + 1)
        if not best:
            raise InputError("The model cannot go on that way, at step {step}.", step=step)
        for rank, choice in enumerate(best):
            row, token = divmod(choice, totals.shape[1])
            parent, logprob = live[row], float(totals[row, token])
            fate = Fate.PRUNED
            if token in model.end_tokens or step == limit:
                if rank < width:
                    fate = Fate.FINISHED
                    finished_scores.append(settings.score(logprob, step))
            elif len(survivors) < width:
                fate = Fate.LIVE
                survivors.append(_Live(recorded + rank, (*parent.tokens, token), logprob))
            if row not in alternatives:
                alternatives[row] = tuple(
                    Alternative(
                        other, model.token_text(other, parent.tokens), float(logprobs[row, other])
                    )
                    for other in _best_first(logprobs[row], _ALTERNATIVES)
                )
            text, own = model.token_text(token, parent.tokens), float(logprobs[row, token])
            nodes.append(
                Node(parent.node, step, token, text, own, logprob, fate, alternatives[row])
            )
        recorded += len(nodes)
        # The next step's table is checked too: a real vocabulary would not fit in memory.
        too_wide = len(survivors) * totals.shape[1] > _LARGEST_TABLE
        if settings.strategy is Strategy.EXHAUSTIVE and (recorded > NODE_BUDGET or too_wide):
            raise InputError(
                "Exhaustive search stops at {budget:,} nodes, and this space holds up to "
                "{size} hypotheses. Use beam search, or shorter texts.",
                budget=NODE_BUDGET,
                size=_large_number(model.space_size(limit)),
            )
        yield tuple(nodes)
        live = survivors
        if not live:
            return
        finished_scores = sorted(finished_scores, reverse=True)[:width]
        best_hope = settings.score(live[0].logprob, step)
        if len(finished_scores) == width and best_hope <= finished_scores[-1]:
            return


def _best_first(values: Floats, count: int) -> list[int]:
    """Indices of the highest possible values; of equal ones, the first."""
    least = -np.inf
    if len(values) > _BLOCKS * count * 4:
        # The best of each block are enough to bound the rest, and far cheaper than a partition.
        peaks = np.maximum.reduceat(
            values, np.arange(0, len(values), len(values) // (_BLOCKS * count))
        )
        least = np.nextafter(np.sort(peaks)[-count], -np.inf)
    possible = (values > least).nonzero()[0]
    best: list[int] = possible[(-values[possible]).argsort(kind="stable")[:count]].tolist()
    return best


def _large_number(number: int) -> str:
    return f"{number:,}" if number < 10**12 else f"10^{math.ceil(math.log10(number))}"
