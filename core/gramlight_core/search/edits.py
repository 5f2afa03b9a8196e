"""A StepModel whose tokens are edits towards the reference, and whose scores are a metric's."""

import math
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from gramlight_core.arrays import Floats, Span
from gramlight_core.metrics.base import Metric
from gramlight_core.metrics.batch import Batch, Segment
from gramlight_core.search.model import Prefix
from gramlight_core.search.words import differences, whole_word_spans
from gramlight_core.text.tokenizing.tokens import Text

_STOP = 0  # the token that ends a hypothesis; edit n is token n + 1
_CHARACTERS_AT_A_TIME = 60_000


class Edit(NamedTuple):
    """Both sides reach to the neighbouring words, so that the spaces come out right."""

    span: Span  # in the candidate
    text: str  # of the reference


def edits_towards(candidate: str, reference: str) -> list[Edit]:
    ours, theirs = whole_word_spans(candidate), whole_word_spans(reference)

    def between_neighbours(spans: Sequence[Span], words: range) -> Span:
        return spans[words.start - 1][1] if words.start else 0, spans[words.stop][0]

    return [
        Edit(
            between_neighbours(ours, each.first),
            reference[slice(*between_neighbours(theirs, each.second))],
        )
        for each in differences(candidate, reference)
    ]


class EditModel:
    """A hypothesis is a set of edits. In place of a log-probability, a step has what it gains."""

    end_tokens = frozenset([_STOP])
    forces_end = False

    def __init__(
        self, candidate: str, references: Sequence[str], edits: Sequence[Edit], metric: Metric
    ) -> None:
        self.candidate, self.edits, self._metric = candidate, edits, metric
        self.max_length = len(edits)
        self._references = [Text(each, metric.settings.nfc) for each in references]
        self._scores: dict[frozenset[int], float] = {}

    def score(self, tokens: Iterable[int]) -> float:
        chosen = frozenset(tokens) - self.end_tokens
        for _ in self.score_ahead([chosen]):
            pass
        return self._scores[chosen]

    def score_ahead(self, sets: Iterable[frozenset[int]]) -> Iterator[None]:
        """Scores them in batches, which is far quicker, and yields after each."""
        new = [each for each in sets if each not in self._scores]
        size, nfc = (
            1 + _CHARACTERS_AT_A_TIME // (len(self.candidate) + 1),
            self._metric.settings.nfc,
        )
        for start in range(0, len(new), size):
            part = new[start : start + size]
            segments = [Segment(Text(self.text((*each,)), nfc), self._references) for each in part]
            scores = self._metric.scores(self._metric.count(Batch(segments)), corpus=False)
            self._scores.update(zip(part, scores.tolist(), strict=True))
            yield

    def continuations(self, prefixes: Sequence[Prefix]) -> dict[frozenset[int], tuple[int, int]]:
        """Each set with one more edit, and the first row and token that lead to it."""
        found: dict[frozenset[int], tuple[int, int]] = {}
        for row, prefix in enumerate(prefixes):
            for token in range(1, len(self.edits) + 1):
                if token not in prefix:
                    found.setdefault(frozenset((*prefix, token)), (row, token))
        return found

    def next_logprobs(self, prefixes: Sequence[Prefix]) -> Floats:
        offered = self.continuations(prefixes)
        for _ in self.score_ahead(offered):
            pass
        gains = np.full((len(prefixes), len(self.edits) + 1), -np.inf)
        before = [self.score(prefix) for prefix in prefixes]
        for chosen, (row, token) in offered.items():
            gains[row, token] = self._scores[chosen] - before[row]
        if prefixes[0]:
            gains[:, _STOP] = 0
        return gains

    def token_text(self, token: int, prefix: Prefix) -> str:
        return self.edits[token - 1].text.strip() if token != _STOP else ""

    def text(self, tokens: Prefix) -> str:
        pieces, at = list[str](), 0
        for token in sorted({*tokens} - self.end_tokens):
            (start, end), words = self.edits[token - 1]
            pieces += self.candidate[at:start], words
            at = end
        return "".join([*pieces, self.candidate[at:]])

    def space_size(self, max_length: int) -> int:
        return sum(math.comb(len(self.edits), size) for size in range(1, max_length + 1))
