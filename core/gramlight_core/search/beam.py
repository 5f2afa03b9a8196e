"""Beam search. Greedy is width 1, and exhaustive is no limit on width.

Each step ranks all continuations: an ended one among the best k is finished, and the best k that
go on stay live. The search stops when k are finished and no live one scores above the worst of
them. At the length limit, that step's best k are finished.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from operator import itemgetter
from typing import NamedTuple

import numpy as np

from gramlight_core.arrays import Floats
from gramlight_core.messages import InputError
from gramlight_core.search.mbr import rerank
from gramlight_core.search.model import Prefix, StepModel, TextModel
from gramlight_core.search.trace import ROOT, Alternative, Fate, Hypothesis, Node, Trace

NODE_BUDGET = 20_000
MAX_WIDTH = 100
_ALTERNATIVES = 8
_BLOCKS = 32  # that `_likeliest` cuts a row into, for each token that it seeks
_SMALL_VOCABULARY = 1_000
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
    mbr: bool = False  # rerank the finished hypotheses by minimum Bayes risk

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

    def length_limit(self, model: StepModel) -> int:
        return min(self.max_length or model.max_length, model.max_length)

    def score(self, logprob: float, length: int) -> float:
        return logprob / math.pow(length, self.length_penalty)


class _Live(NamedTuple):
    node: int
    tokens: Prefix
    logprob: float


# The log-probability so far, the live row, the token and its own log-probability.
_Continuation = tuple[float, int, int, float]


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
        text, last = model.text(tuple(nodes[step].token for step in path)), nodes[index]
        score = settings.score(last.logprob, len(path))
        is_cut_off = last.token not in model.end_tokens or (
            len(path) == model.max_length and model.forces_end
        )
        hypotheses.append(Hypothesis(text, last.logprob, score, (*path,), is_cut_off=is_cut_off))
    trace = Trace(tuple(nodes), tuple(hypotheses))
    return rerank(trace) if settings.mbr else trace


def search_steps(model: StepModel, settings: SearchSettings) -> Iterator[tuple[Node, ...]]:
    """Each step's survivors and its best pruned continuations, best first."""
    width, limit = settings.kept, settings.length_limit(model)
    prefix = settings.prefix
    if isinstance(prefix, str):
        assert isinstance(model, TextModel)
        prefix = model.encode(prefix, ended=False) if prefix.strip() else ()
    if len(prefix) > limit:
        raise InputError("That beginning is longer than the search's length limit.")
    live, end_tokens = [_Live(ROOT, (), 0.0)], model.end_tokens
    # Each live hypothesis can end in only so many ways, so this many hold all the survivors.
    weighed = (1 + max(len(end_tokens), 1)) * width + 1
    finished_scores: list[float] = []
    recorded = 0
    for step in range(1, limit + 1):
        logprobs = model.next_logprobs([each.tokens for each in live])
        required = prefix[step - 1] if step <= len(prefix) else None
        best, alternatives = _continuations(model, live, logprobs, required, weighed)
        if not best:
            raise InputError("The model cannot go on that way, at step {step}.", step=step)
        nodes: list[Node] = []
        survivors: list[_Live] = []
        for rank, (logprob, row, token, token_logprob) in enumerate(best):
            parent, fate = live[row], Fate.PRUNED
            if token in end_tokens or step == limit:
                if rank < width:
                    fate = Fate.FINISHED
                    finished_scores.append(settings.score(logprob, step))
            elif len(survivors) < width:
                fate = Fate.LIVE
                survivors.append(_Live(recorded + rank, (*parent.tokens, token), logprob))
            text = model.token_text(token, parent.tokens)
            nodes.append(
                Node(
                    parent.node, step, token, text, token_logprob, logprob, fate, alternatives[row]
                )
            )
        recorded += len(nodes)
        # The next step's table is checked too: a real vocabulary would not fit in memory.
        too_wide = len(survivors) * logprobs.shape[1] > _LARGEST_TABLE
        if settings.strategy is Strategy.EXHAUSTIVE and (recorded > NODE_BUDGET or too_wide):
            raise _too_large(model, limit)
        yield tuple(nodes)
        live = survivors
        if not live:
            return
        finished_scores = sorted(finished_scores, reverse=True)[:width]
        best_live = settings.score(live[0].logprob, step)
        if len(finished_scores) == width and best_live <= finished_scores[-1]:
            return


def _too_large(model: StepModel, limit: int) -> InputError:
    return InputError(
        "Exhaustive search stops at {budget:,} nodes, and this space holds up to "
        "{size} hypotheses. Use beam search, or shorter texts.",
        budget=NODE_BUDGET,
        size=_large_number(model.space_size(limit)),
    )


def _continuations(
    model: StepModel, live: Sequence[_Live], logprobs: Floats, required: int | None, count: int
) -> tuple[list[_Continuation], dict[int, tuple[Alternative, ...]]]:
    """The `count` best continuations, ties in order; and the likeliest tokens in their rows."""
    ranked = _likeliest(logprobs, max(count, _ALTERNATIVES))
    if required is None:
        offered = ranked
    else:
        column = logprobs[:, required].tolist()
        offered = [[(required, logprob)] if logprob > -math.inf else [] for logprob in column]
    best = [
        (live[row].logprob + logprob, row, token, logprob)
        for row, tokens in enumerate(offered)
        for token, logprob in tokens
    ]
    best.sort(key=_best_first)
    del best[count:]
    rows = {each[1] for each in best}
    return best, {row: _named(ranked[row], model, live[row].tokens) for row in rows}


def alternatives_in(logprobs: Floats, model: StepModel, prefix: Prefix) -> tuple[Alternative, ...]:
    """The likeliest tokens after one prefix."""
    return _named(_likeliest(logprobs, _ALTERNATIVES)[0], model, prefix)


def _named(
    ranked: Sequence[tuple[int, float]], model: StepModel, prefix: Prefix
) -> tuple[Alternative, ...]:
    leading = ranked[:_ALTERNATIVES]
    return (*[Alternative(n, model.token_text(n, prefix), logprob) for n, logprob in leading],)


def _best_first(continuation: _Continuation) -> tuple[float, int, int]:
    return -continuation[0], continuation[1], continuation[2]


def _likeliest(logprobs: Floats, count: int) -> list[list[tuple[int, float]]]:
    """For each row, its possible tokens with the highest values; of equal ones, the first."""
    size, least = logprobs.shape[1], np.float64(-np.inf)
    if size > max(count, _SMALL_VOCABULARY):
        # The best of each block are enough to bound the rest, and far cheaper than a partition.
        starts = np.arange(0, size, max(size // (_BLOCKS * count), 1))
        peaks = np.maximum.reduceat(logprobs, starts, axis=1)
        least = np.nextafter(np.sort(peaks)[:, -count, None], -np.inf)
    places = (logprobs > least).ravel().nonzero()[0]
    ranked: list[list[tuple[int, float]]] = [[] for _ in range(len(logprobs))]
    for place, value in zip(places.tolist(), logprobs.take(places).tolist(), strict=True):
        ranked[place // size].append((place % size, value))
    for row in ranked:
        if len(row) > 1:
            row.sort(key=itemgetter(1), reverse=True)
            del row[count:]
    return ranked


def _large_number(number: int) -> str:
    return f"{number:,}" if number < 10**12 else f"10^{math.ceil(math.log10(number))}"


def each_strategy(model: StepModel, settings: SearchSettings) -> dict[Strategy, Trace]:
    return {each: search(model, replace(settings, strategy=each)) for each in Strategy}
