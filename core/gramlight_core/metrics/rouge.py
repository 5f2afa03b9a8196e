"""ROUGE-N, ROUGE-L and ROUGE-Lsum, counted as rouge-score counts them."""

import re
from abc import abstractmethod
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import chain, pairwise

import numpy as np

from gramlight_core.arrays import Floats, Ints
from gramlight_core.matching.lcs import lcs_length, lcs_runs, summary_lcs
from gramlight_core.messages import Message
from gramlight_core.metrics.base import Explanation, Metric, yes_no
from gramlight_core.metrics.batch import Batch
from gramlight_core.metrics.evidence import Evidence, Layer, MatchKind
from gramlight_core.metrics.ngram_evidence import f_precision_recall, ngram_layers
from gramlight_core.metrics.scale import as_mean
from gramlight_core.metrics.settings import Settings
from gramlight_core.metrics.working import Working, f_measure_steps
from gramlight_core.text.patterns import lazy_pattern
from gramlight_core.text.tokenizing.rewriting import Rewritten
from gramlight_core.text.tokenizing.tokenizers import Words
from gramlight_core.text.tokenizing.tokens import Text, Tokens
from gramlight_core.text.words.stemming import stemmer

_WORD = lazy_pattern(r"[\p{L}\p{N}\p{M}]+")
_LONGEST_UNSTEMMED = 3
# For the Latin script, one table gives the same words several times as fast.
_LATIN_1 = bytes(code if chr(code).isalnum() else ord(" ") for code in range(256))
_BEYOND_LATIN_1 = re.compile("[^\0-\xff\u2000-\u206f€]")


def _split(text: str) -> list[str]:
    if text.isascii() or not _BEYOND_LATIN_1.search(text):
        return text.encode("latin-1", "replace").translate(_LATIN_1).decode("latin-1").split()
    return _WORD.findall(text)


@dataclass(frozen=True)
class _RougeWords:
    pre_tokenizer: Words | None
    stem: bool

    def __call__(self, text: Text) -> Tokens:
        if self.pre_tokenizer is None:
            return text.cut_between_spaces(self, text.normalized, self._cut)
        pieces = _split(" ".join(text.tokens(self.pre_tokenizer).pieces))
        return self._tokens(text.normalized, pieces)

    def _cut(self, source: Rewritten) -> Tokens:
        return self._tokens(source, _split(source.text))

    def _tokens(self, source: Rewritten, pieces: list[str]) -> Tokens:
        words = " ".join(pieces).lower().split()
        if self.stem:
            stem = stemmer()
            words = [stem(word) if len(word) > _LONGEST_UNSTEMMED else word for word in words]
        return Tokens(source, pieces, words)


class _Rouge(Metric):
    parts = ("precision", "recall")

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        pre_tokenizer = Words(settings.tokenize) if self.words.cuts_inside_words else None
        self._tokenizer = _RougeWords(pre_tokenizer, settings.rouge_stem)

    @abstractmethod
    def _matches_and_totals(self, batch: Batch) -> tuple[Ints, Ints]:
        """[segment, reference] and [segment, side]."""

    @abstractmethod
    def _layers(self, batch: Batch, reference: int) -> tuple[Layer, ...]: ...

    def count(self, batch: Batch) -> Floats:
        scores = f_precision_recall(*self._matches_and_totals(batch))
        return as_mean(100 * batch.of_best(scores[..., 0], scores))

    def explain(self, batch: Batch) -> Explanation:
        matches, totals = self._matches_and_totals(batch)
        scores = f_precision_recall(matches, totals)
        best = int(batch.best(scores[..., 0])[0])
        too_short = Message("It is 0 because one of the texts has too few words to count.")
        working = Working(
            f_measure_steps(matches[0, best], totals[0, 0], totals[0, best + 1]),
            oddities=[] if totals[0, 0] and totals[0, best + 1] else [too_short],
            asides=[Message("ROUGE ignores case and punctuation.")],
        )
        evidence = Evidence(self._layers(batch, best), best)
        return Explanation([*(100 * scores[0, best]).tolist(), 1], evidence, working)

    def fields(self, corpus: bool) -> dict[str, str]:
        pre_tokenizer = self._tokenizer.pre_tokenizer
        return {
            "case": "lc",
            "tok": pre_tokenizer.signature() if pre_tokenizer else "alnum",
            "stem": yes_no(self.settings.rouge_stem),
        }

    def _lcs(self, batch: Batch) -> tuple[Ints, Ints]:
        overlap = batch.overlap(self._tokenizer)
        return batch.shared((RougeL, self._tokenizer), overlap.lcs_lengths), overlap.lengths


class RougeN(_Rouge):
    def __init__(self, settings: Settings, order: int) -> None:
        super().__init__(settings)
        self._order = order
        self.key = f"rouge{order}"
        self.name = Message("ROUGE-{n}", n=order)
        self.about = Message("Word {n}-grams that the two texts share.", n=order)

    def _matches_and_totals(self, batch: Batch) -> tuple[Ints, Ints]:
        overlap = batch.overlap(self._tokenizer)
        return overlap.matches(self._order), overlap.totals(self._order)

    def _layers(self, batch: Batch, reference: int) -> tuple[Layer, ...]:
        orders = range(self._order, self._order + 1)
        return ngram_layers(batch, self._tokenizer, orders, [reference])


class RougeL(_Rouge):
    key = "rougeL"
    evidence_label = Message("LCS alone")
    name = Message("ROUGE-L")
    about = Message("The longest common subsequence (LCS): words in the same order, gaps allowed.")

    def _matches_and_totals(self, batch: Batch) -> tuple[Ints, Ints]:
        return self._lcs(batch)

    def _layers(self, batch: Batch, reference: int) -> tuple[Layer, ...]:
        ours, theirs = batch.pair(self._tokenizer, reference)
        spelled = batch.overlap(self._tokenizer).spelled
        runs = lcs_runs(spelled[0], spelled[reference + 1])
        starts, places, lengths = np.fromiter(chain(*runs), np.int64).reshape(-1, 3).T
        partners = {reference: theirs.cover(places, lengths)}
        return (Layer(MatchKind.LCS, ours.cover(starts, lengths), partners),)


class RougeLsum(_Rouge):
    key = "rougeLsum"
    name = Message("ROUGE-Lsum")
    about = Message("ROUGE-L taken line by line, so that the order of lines does not matter.")

    def _matches_and_totals(self, batch: Batch) -> tuple[Ints, Ints]:
        def hits(ours: Tokens, theirs: Tokens) -> int:
            if "\n" in ours.source.text or "\n" in theirs.source.text:
                return len(self._hits(batch, ours, theirs))
            return lcs_length(ours.words, theirs.words)

        texts = (
            text for segment in batch.segments for text in (segment.candidate, *segment.references)
        )
        if not any("\n" in text.original for text in texts):
            return self._lcs(batch)
        references = range(batch.present.shape[1])
        matches = [
            [found.get(index, 0) for index in references]
            for found in batch.pairwise(self._tokenizer, hits)
        ]
        totals = [
            [len(text.tokens(self._tokenizer)) for text in (candidate, *others)]
            for candidate, others, *_ in batch.segments
        ]
        return np.array(matches), np.array(totals)

    def _hits(self, batch: Batch, ours: Tokens, theirs: Tokens) -> list[tuple[int, int]]:
        return batch.shared((_union_lcs, ours, theirs), lambda: _union_lcs(ours, theirs))

    def _layers(self, batch: Batch, reference: int) -> tuple[Layer, ...]:
        ours, theirs = batch.pair(self._tokenizer, reference)
        words, places = np.array(self._hits(batch, ours, theirs), np.int64).reshape(-1, 2).T
        partners = {reference: theirs.cover(places)}
        return (Layer(MatchKind.LCS, ours.cover(words), partners),)


def _lines(tokens: Tokens) -> list[tuple[int, tuple[str, ...]]]:
    """Each line's first token and its words."""
    text, cursor, starts = tokens.source.text, 0, [0]
    for index, piece in enumerate(tokens.pieces):
        found = text.index(piece, cursor)
        if index and "\n" in text[cursor:found]:
            starts.append(index)
        cursor = found + len(piece)
    return [(at, tuple(tokens.words[at:end])) for at, end in pairwise([*starts, len(tokens)])]


def _union_lcs(candidate: Tokens, reference: Tokens) -> list[tuple[int, int]]:
    """Reference words on the LCS of their line with any candidate line, clipped by word."""
    distinct: dict[Sequence[str], int] = {}
    for start, line in _lines(candidate):
        distinct.setdefault(line, start)
    candidate_lines = {start: line for line, start in distinct.items()}
    lines_with: dict[str, set[int]] = defaultdict(set)
    for start, candidate_line in candidate_lines.items():
        for word in candidate_line:
            lines_with[word].add(start)

    @cache
    def union(line: Sequence[str]) -> list[tuple[int, int]]:
        starts = sorted(set().union(*(lines_with[word] for word in set(line))))
        found = [(start, summary_lcs(candidate_lines[start], line)) for start in starts]
        # Where several lines claim a word, the longest subsequence is the partner that is shown.
        found.sort(key=lambda each: len(each[1]))
        return sorted(
            {place: start + word for start, pairs in found for word, place in pairs}.items()
        )

    unspent = Counter(candidate.words)
    hits = []
    for start, line in _lines(reference):
        for place, partner in union(line):
            if unspent[line[place]]:
                unspent[line[place]] -= 1
                hits.append((partner, start + place))
    return hits
