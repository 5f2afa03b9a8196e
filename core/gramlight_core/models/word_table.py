"""A StepModel small enough to read: the probability of each word, given the word before."""

import math
from collections.abc import Mapping, Sequence

import numpy as np

from gramlight_core.arrays import Floats
from gramlight_core.models.recombiner import END_TEXT
from gramlight_core.search.model import Prefix

START_TEXT = ""
_ONLY_THE_END = {END_TEXT: 1.0}


class WordTable:
    """After a word that has no row, the text ends. No word may lead back to itself."""

    end_tokens = frozenset([0])
    forces_end = False

    def __init__(self, rows: Mapping[str, Mapping[str, float]]) -> None:
        self._rows = rows
        self._words = [*dict.fromkeys([END_TEXT, *(word for row in rows.values() for word in row)])]
        self.max_length = len(self._words)

    def next_logprobs(self, prefixes: Sequence[Prefix]) -> Floats:
        logprobs = np.full((len(prefixes), len(self._words)), -np.inf)
        for row, prefix in enumerate(prefixes):
            last = self._words[prefix[-1]] if prefix else START_TEXT
            for word, probability in self._rows.get(last, _ONLY_THE_END).items():
                logprobs[row, self._words.index(word)] = math.log(probability)
        return logprobs

    def token_text(self, token: int, prefix: Prefix) -> str:
        return self._words[token]

    def text(self, tokens: Prefix) -> str:
        return " ".join(self._words[token] for token in tokens if token)

    def space_size(self, max_length: int) -> int:
        def after(word: str) -> int:
            return sum(map(after, self._rows[word])) if word in self._rows else 1

        return after(START_TEXT)
