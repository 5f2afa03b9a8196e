"""An interpolated Kneser-Ney model that can spell out words it has never seen."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

ORDER = 3
_DISCOUNT = 0.75
_CHARACTER_LOGPROB = -math.log(0x110000 + 1)  # any code point, or the end of the word

# No word is empty or a space. The end is the word spelled with no characters, which makes the
# probabilities of all possible words and the end add up to 1.
_START, _END = " ", ""

_Ngram = tuple[str, ...]


class _Overlay(dict[_Ngram, int]):
    """Changes on top of counts that stay as they are."""

    def __init__(self, base: dict[_Ngram, int]) -> None:
        self._base = base

    def __missing__(self, key: _Ngram) -> int:
        return self._base[key]


class KneserNey:
    """The lowest order falls back on `spelling`, a model of the same kind over characters."""

    def __init__(self, spelling: "KneserNey | None") -> None:
        self._spelling = spelling
        # Below the top order, an n-gram's count is the number of distinct words before it.
        self._counts: dict[_Ngram, int] = Counter()
        self._totals: dict[_Ngram, int] = Counter()
        self._followers: dict[_Ngram, int] = Counter()

    @classmethod
    def trained(cls, sentences: Iterable[Sequence[str]]) -> "KneserNey":
        model = cls(spelling=cls(spelling=None))
        for sentence in sentences:
            model._tally(sentence, +1)
        return model

    def without(self, sentences: Iterable[Sequence[str]]) -> "KneserNey":
        """The model as if these of its training sentences had been left out."""
        model = KneserNey(self._spelling and self._spelling.without([]))
        model._counts = _Overlay(self._counts)
        model._totals = _Overlay(self._totals)
        model._followers = _Overlay(self._followers)
        for sentence in sentences:
            model._tally(sentence, -1)
        return model

    def logprobs(self, sentence: Sequence[str]) -> list[float]:
        """One for each word, and one for the end."""
        return [self._logprob(ngram) for ngram in _ngrams(sentence)]

    def _tally(self, sentence: Sequence[str], change: int) -> None:
        for ngram in _ngrams(sentence):
            word = ngram[-1]
            while ngram:
                before = self._counts[ngram]
                self._counts[ngram] = before + change
                self._totals[ngram[:-1]] += change
                if before and before + change:
                    break
                self._followers[ngram[:-1]] += change
                ngram = ngram[1:]
            if not ngram and self._spelling:
                self._spelling._tally(word, change)

    def _logprob(self, ngram: _Ngram) -> float:
        spelling = self._spelling
        logprob = sum(spelling.logprobs(ngram[-1])) if spelling else _CHARACTER_LOGPROB
        for start in reversed(range(ORDER)):
            history = ngram[start:-1]
            if not (total := self._totals[history]):
                break
            logprob += math.log(_DISCOUNT * self._followers[history] / total)
            if count := self._counts[ngram[start:]]:
                logprob = math.log((count - _DISCOUNT) / total + math.exp(logprob))
        return logprob


def _ngrams(sentence: Sequence[str]) -> Iterator[_Ngram]:
    padded = [_START] * (ORDER - 1) + [*sentence, _END]
    return zip(*(padded[start:] for start in range(ORDER)), strict=False)
