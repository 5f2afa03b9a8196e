"""A StepModel whose probabilities are the agreement among a segment's outputs.

The outputs are merged into a lattice of words, and each is weighted by its closeness to the others.
A next word's probability is the mean of two weighted shares: of the outputs at this word, and of
those that also came through the word before.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import combinations
from operator import itemgetter
from typing import NamedTuple

import numpy as np

from gramlight_core.arrays import Floats
from gramlight_core.matching.lcs import lcs_length, lcs_runs
from gramlight_core.messages import InputError
from gramlight_core.search.model import Prefix
from gramlight_core.text.tokenizing.tokenizers import Words
from gramlight_core.text.tokenizing.tokens import Text

START = 0
END = 1

MAX_TOKENS = 1_000
END_TEXT = "</s>"
_HISTORY_WEIGHT = 0.5
# An output pays for its distance from the others only at forks, while a score is a mean over
# tokens. So the power grows with its length, or a long stray output would win by never forking.
_POWER = 4
_POWER_PER_WORD = 0.1
# These keep every output possible.
_LEAST_CLOSENESS = 1e-3
_LEAST_LOG_WEIGHT = -300

_Edge = tuple[int, int]
# Equal words can stand on several nodes, so a prefix leads to a mix of last edges.
_State = tuple[tuple[_Edge, float], ...]
_AT_START: _State = (((START, START), 1.0),)


class Lattice(NamedTuple):
    """Outputs aligned into one acyclic graph of words."""

    words: list[str]  # by node; START and END have none
    order: list[int]  # the nodes between them, such that every edge leads forward
    paths: dict[int, list[int]]  # each output's nodes, the most central output first
    closeness: list[float]  # of each output: its share of words in order with the others, summed


def build_lattice(outputs: Sequence[Sequence[str]]) -> Lattice:
    """Merge each output along its LCS with the words so far, which cannot make a cycle."""
    words = ["", ""]
    order: list[int] = []
    paths = {}
    closeness = _closeness(outputs)
    for index in sorted(range(len(outputs)), key=lambda n: -closeness[n]):
        output = outputs[index]
        merged = {
            run.candidate + offset: run.reference + offset
            for run in lcs_runs(output, [words[node] for node in order])
            for offset in range(run.length)
        }
        path, new_order, copied = [], [], 0
        for position, word in enumerate(output):
            if position in merged:
                new_order += order[copied : merged[position] + 1]
                copied = merged[position] + 1
            else:
                new_order.append(len(words))
                words.append(word)
            path.append(new_order[-1])
        order = new_order + order[copied:]
        paths[index] = path
    return Lattice(words, order, paths, closeness)


def _closeness(outputs: Sequence[Sequence[str]]) -> list[float]:
    sums = [0.0] * len(outputs)
    for (first, one), (second, other) in combinations(enumerate(outputs), 2):
        share = 2 * lcs_length(one, other) / (len(one) + len(other))
        sums[first] += share
        sums[second] += share
    return sums


class _Onward(NamedTuple):
    """For each token that can follow a state: where it leads, and its log-probability."""

    states: dict[int, _State]
    logprobs: dict[int, float]


class _Spaced(NamedTuple):
    words: list[str]
    gaps: list[str]  # what stands before each word


class Recombiner:
    end_tokens = frozenset([0])
    forces_end = False

    def __init__(self, outputs: Sequence[str], tokenizer: Words, nfc: bool = True) -> None:
        spaced = [each for text in outputs if (each := _split(text, tokenizer, nfc)).words]
        if not spaced:
            raise InputError("There is no output to mix: they are all empty.")
        if (longest := max(len(each.words) for each in spaced)) > MAX_TOKENS:
            raise InputError(
                "Outputs of up to {limit:,} tokens can be mixed, and one here has {length:,}.",
                limit=MAX_TOKENS,
                length=longest,
            )
        lattice = build_lattice([each.words for each in spaced])
        self._tokenizer, self._nfc, self._order = tokenizer, nfc, lattice.order
        self._vocabulary = list(dict.fromkeys(lattice.words))
        ids = {word: token for token, word in enumerate(self._vocabulary)}
        self._token_at = [ids[word] for word in lattice.words]
        weights = _weights(lattice)
        # The weight of the outputs that go on from a node, or from an edge, to each next node.
        self._after_node: dict[int, dict[int, float]] = defaultdict(dict)
        self._after_edge: dict[_Edge, dict[int, float]] = defaultdict(dict)
        self._gaps: dict[_Edge, str] = {}
        for index, path in lattice.paths.items():
            edge = (START, START)
            for node, gap in zip([*path, END], [*spaced[index].gaps, ""], strict=True):
                for after in (self._after_node[edge[1]], self._after_edge[edge]):
                    after[node] = after.get(node, 0.0) + weights[index]
                edge = (edge[1], node)
                self._gaps.setdefault(edge, gap)
        self._known: dict[_State, _Onward] = {}
        self.max_length = len(lattice.order) + 1
        self._last_step: dict[Prefix, _Onward] = {}

    def next_logprobs(self, prefixes: Sequence[Prefix]) -> Floats:
        onwards = [self._onward(self._state(prefix)) for prefix in prefixes]
        self._last_step = dict(zip(prefixes, onwards, strict=True))
        logprobs = np.full((len(prefixes), len(self._vocabulary)), -np.inf)
        for row, onward in enumerate(onwards):
            for token, logprob in onward.logprobs.items():
                logprobs[row, token] = logprob
        return logprobs

    def token_text(self, token: int, prefix: Prefix) -> str:
        return self._vocabulary[token] or END_TEXT

    def text(self, tokens: Prefix) -> str:
        """With the spacing of the edges taken, so that a whole output comes back as it was."""
        states = self._walk(tokens)[1:]
        pieces: list[str] = []
        node = None
        for state in reversed(states):
            edge = state[0][0]
            if len(state) > 1:
                edge = max((e for e in state if node in (None, e[0][1])), key=itemgetter(1))[0]
            pieces.append(self._gaps[edge] + self._vocabulary[self._token_at[edge[1]]])
            node = edge[0]
        return "".join(reversed(pieces))

    def encode(self, text: str, ended: bool) -> Prefix:
        words = _split(text, self._tokenizer, self._nfc).words
        if unknown := [word for word in words if word not in self._vocabulary]:
            raise InputError("No output has the word {word!r}.", word=unknown[0])
        tokens = tuple(map(self._vocabulary.index, words))
        return (*tokens, *self.end_tokens) if ended else tokens

    def space_size(self, max_length: int) -> int:
        paths = Counter({START: 1})
        for node in (START, *self._order):
            for following in self._after_node[node]:
                paths[following] += paths[node]
        return paths[END]

    def _state(self, prefix: Prefix) -> _State:
        if prefix and (known := self._last_step.get(prefix[:-1])):
            return known.states[prefix[-1]]
        return self._walk(prefix)[-1]

    def _walk(self, tokens: Prefix) -> list[_State]:
        states = [_AT_START]
        for token in tokens:
            states.append(self._onward(states[-1]).states[token])
        return states

    def _onward(self, state: _State) -> _Onward:
        """Cached, as many prefixes lead to the same state."""
        if state not in self._known:
            self._known[state] = self._find_onward(state)
        return self._known[state]

    def _find_onward(self, state: _State) -> _Onward:
        reached: dict[int, dict[_Edge, float]] = {}
        for edge, share in state:
            plain, with_history = self._after_node[edge[1]], self._after_edge[edge]
            in_all, with_same_history = sum(plain.values()), sum(with_history.values())
            for node, weight in plain.items():
                probability = (1 - _HISTORY_WEIGHT) * weight / in_all
                probability += _HISTORY_WEIGHT * with_history.get(node, 0.0) / with_same_history
                weights, following = reached.setdefault(self._token_at[node], {}), (edge[1], node)
                weights[following] = weights.get(following, 0.0) + share * probability
        masses = {token: sum(weights.values()) for token, weights in reached.items()}
        onward, total = _Onward({}, {}), sum(masses.values())
        for token, mass in masses.items():
            if mass:
                onward.states[token] = tuple((e, w / mass) for e, w in reached[token].items())
                onward.logprobs[token] = math.log(mass / total)
        return onward


def _weights(lattice: Lattice) -> list[float]:
    """1 for the output that is closest to the others, and less for the rest."""
    closeness = [each + _LEAST_CLOSENESS for each in lattice.closeness]
    logs = (
        (_POWER + _POWER_PER_WORD * len(lattice.paths[index])) * math.log(near / max(closeness))
        for index, near in enumerate(closeness)
    )
    return [math.exp(max(each, _LEAST_LOG_WEIGHT)) for each in logs]


def _split(output: str, tokenizer: Words, nfc: bool) -> _Spaced:
    text = Text(output, nfc).normalized.text
    spaced, last_end = _Spaced([], []), None
    for start, end in tokenizer(Text(text, nfc=False)).spans.tolist():
        spaced.words.append(text[start:end])
        spaced.gaps.append("" if last_end is None else text[last_end:start])
        last_end = end
    return spaced
