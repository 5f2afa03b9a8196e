"""Which words and phrases of the reference each system gets right."""

import heapq
import math
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from typing import NamedTuple

import numpy as np

from gramlight_core.analysis.charts import Chart, Series, Shape, ranges
from gramlight_core.arrays import Ints
from gramlight_core.job.job import Job
from gramlight_core.job.work import Output
from gramlight_core.messages import Message
from gramlight_core.metrics.settings import Settings
from gramlight_core.text.patterns import lazy_pattern
from gramlight_core.text.tokenizing.tokenizers import Words
from gramlight_core.text.tokenizing.tokens import Text, is_blank

_FREQUENCIES = (1, 2, 3, 4, 5, 10, 100, 1000)
_ORDERS = range(1, 5)
_LISTED = 30
_TIMES_AS_COMMON = 3
_LONGEST_STOP_WORD = 4  # letters
_COMMON = 10  # times
_PUNCTUATION = lazy_pattern(r"[\p{P}\p{S}]")
_Ngram = tuple[str, ...]


class Phrase(NamedTuple):
    text: str
    times: int
    segments: list[int]
    against: int | None = None  # how often only the other system has the phrase


@dataclass(frozen=True)
class ComparedTexts:
    """The first reference and the outputs of the segments that have a reference."""

    segments: Sequence[int]
    references: Sequence[str]
    outputs: dict[int, Sequence[str]]  # by a system's place among the job's
    settings: Settings

    @classmethod
    def of(
        cls, job: Job, segments: Ints, systems: Sequence[int], settings: Settings
    ) -> "ComparedTexts":
        given = (
            (n, [t for t in job.given_references(n) if not is_blank(t)]) for n in segments.tolist()
        )
        references = {segment: texts[0] for segment, texts in given if texts}
        outputs: dict[int, Sequence[str]] = {
            place: [job.unedited_text(Output(n, job.systems[place])) for n in references]
            for place in systems
        }
        return cls(list(references), list(references.values()), outputs, settings)

    @cached_property
    def _words(self) -> dict[int | None, list[Sequence[str]]]:
        words, nfc = Words(self.settings.tokenize, self.settings.lowercase), self.settings.nfc
        columns = [(None, self.references), *self.outputs.items()]
        return {key: [Text(t, nfc).tokens(words).words for t in texts] for key, texts in columns}

    def f1_by_frequency(self, names: Sequence[str]) -> Chart:
        """Behind a bar are the segments in which such a word is missing or extra."""
        frequency = Counter(word for words in self._words[None] for word in words)
        bucket = {word: bisect_right(_FREQUENCIES, n) - 1 for word, n in frequency.items()}
        used, series = sorted(set(bucket.values())), []
        for system in self.outputs:
            matched, both, faulty = Counter[int](), Counter[int](), defaultdict(set)
            for segment, reference, output in self._rows(system):
                theirs, ours = Counter(reference), Counter(output)
                for word in (theirs.keys() | ours.keys()) & bucket.keys():
                    matched[bucket[word]] += min(theirs[word], ours[word])
                    both[bucket[word]] += theirs[word] + ours[word]
                    if theirs[word] != ours[word]:
                        faulty[bucket[word]].add(segment)
            f1 = np.array([200 * matched[n] / both[n] for n in used])
            segments = [np.array(sorted(faulty[n]), np.int64) for n in used]
            series.append(Series(system, names[system], np.arange(float(len(used))), f1, segments))
        labels = [ranges(_FREQUENCIES)[n] for n in used]
        x_title = Message("how often the references have the word")
        return Chart(Message("Word F1 by frequency"), Shape.BARS, x_title, "F1", series, labels)

    def missing_and_extra(self, system: int) -> tuple[list[Phrase], list[Phrase]]:
        """Only words that one side clearly prefers: "the" is often missing, and as often extra."""
        missing, extra = (defaultdict[str, list[int]](list) for _ in range(2))
        for segment, reference, output in self._rows(system):
            surplus = Counter(output)
            surplus.subtract(reference)
            for word, count in surplus.items():
                if count:
                    (extra if count > 0 else missing)[word].extend([segment] * abs(count))
        theirs, ours = (_bare_counts(self._words[n]) for n in (None, system))
        return _most_common(missing, theirs, ours), _most_common(extra, ours, theirs)

    def advantages(self, first: int, second: int) -> tuple[list[Phrase], list[Phrase]]:
        """For each of the two, the reference's n-grams that only it has, most one-sided first."""
        wins: tuple[dict[_Ngram, list[int]], ...] = defaultdict(list), defaultdict(list)
        for (segment, reference, one), other in zip(
            self._rows(first), self._words[second], strict=True
        ):
            if one == other:
                continue
            ones, others = _ngrams(one), _ngrams(other)
            for ngram, count in _ngrams(reference).items():
                if lead := min(ones.get(ngram, 0), count) - min(others.get(ngram, 0), count):
                    wins[lead < 0][ngram].extend([segment] * abs(lead))
        return self._one_sided(*wins), self._one_sided(*wins[::-1])

    def _rows(self, system: int) -> "zip[tuple[int, Sequence[str], Sequence[str]]]":
        return zip(self.segments, self._words[None], self._words[system], strict=True)

    def _one_sided(
        self, ours: dict[_Ngram, list[int]], other: dict[_Ngram, list[int]]
    ) -> list[Phrase]:
        def merit(ngram: _Ngram) -> float:
            wins, losses = len(ours[ngram]), len(other.get(ngram, ()))
            return (wins - losses) / math.sqrt(wins + losses)

        joiner = "" if self.settings.tokenize in ("zh", "ja-mecab", "char") else " "
        ahead = (ngram for ngram in ours if merit(ngram) > 0 and _has_letters("".join(ngram)))
        return [
            Phrase(
                joiner.join(ngram),
                len(ours[ngram]),
                sorted(set(ours[ngram])),
                len(other.get(ngram, ())),
            )
            for ngram in heapq.nlargest(_LISTED, ahead, key=merit)
        ]


def _ngrams(words: Sequence[str]) -> Counter[_Ngram]:
    counts = Counter[_Ngram]()
    for order in _ORDERS:
        counts.update(zip(*(words[skip:] for skip in range(order)), strict=False))
    return counts


def _has_letters(text: str) -> bool:
    return any(map(str.isalnum, text))


def _bare(word: str) -> str:
    return _PUNCTUATION.sub("", word).casefold()


def _bare_counts(texts: Sequence[Sequence[str]]) -> Counter[str]:
    counts = Counter[str]()
    for word, count in Counter(chain.from_iterable(texts)).items():
        counts[_bare(word)] += count
    return counts


def _most_common(
    segments: dict[str, list[int]], here: Counter[str], there: Counter[str]
) -> list[Phrase]:
    """Of the words that are several times as common `here` as `there`, less the stop words.

    Those are the short and common words that both sides use, which needs no list for each language.
    """
    # Outputs that are too short lack every word a little.
    factor = _TIMES_AS_COMMON * max(here.total() / max(there.total(), 1), 1)

    def tells(word: str) -> bool:
        is_stop_word = len(word) <= _LONGEST_STOP_WORD and here[word] >= _COMMON and there[word]
        return bool(word) and not is_stop_word and here[word] >= factor * there[word]

    telling = (word for word in segments if tells(_bare(word)))
    words = heapq.nlargest(_LISTED, telling, key=lambda word: len(segments[word]))
    return [Phrase(word, len(segments[word]), sorted(set(segments[word]))) for word in words]
