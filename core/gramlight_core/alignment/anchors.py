"""What two texts have in common without a model: figures, names, and words that go together."""

import math
import unicodedata
import zlib
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

import numpy as np

from gramlight_core.arrays import Vectors
from gramlight_core.text.patterns import lazy_pattern

_WIDTH = 512  # of a vector
_STEM = 5  # the letters that count of each word
_TERM = lazy_pattern(r"\d+|[?!:(%$€]|[\p{Han}\p{Hiragana}\p{Katakana}]|[\p{L}\p{M}]+")
_ACCENTS = lazy_pattern(r"[\u0300-\u036f]")
_FEWEST_TOGETHER = 3
_LEAST_DICE = 0.45  # Dice's coefficient of two terms that translate each other
_MOST_PAIRS = 1_500

Terms = frozenset[str]


def terms_of(sentence: str) -> Terms:
    """Its figures, signs and the beginnings of its words, which related languages often share."""
    text = _ACCENTS.sub("", unicodedata.normalize("NFKD", sentence.casefold()))
    found = _TERM.findall(unicodedata.normalize("NFC", text))
    return frozenset(str(int(t[:20])) if t.isdecimal() else t[:_STEM] for t in found)


def learned_partners(pairs: Sequence[tuple[Terms, Terms]]) -> dict[str, str]:
    """For terms of the target, the term of the source that each mostly comes with."""
    pairs = pairs[:: len(pairs) // _MOST_PAIRS + 1]
    in_source, in_target = (_counts(pair[side] for pair in pairs) for side in (0, 1))
    together = Counter(
        (left, right)
        for source, target in pairs
        for left in source
        if in_source[left] >= _FEWEST_TOGETHER
        for right in target
        if in_target[right] >= _FEWEST_TOGETHER
    )
    likely = sorted(
        (-dice, left, right)
        for (left, right), count in together.items()
        if count >= _FEWEST_TOGETHER
        and (dice := 2 * count / (in_source[left] + in_target[right])) >= _LEAST_DICE
    )
    partners, taken = dict[str, str](), set[str]()
    for _, left, right in likely:
        if right not in partners and left not in taken:
            partners[right] = left
            taken.add(left)
    return partners


def anchor_vectors(
    source: Sequence[Terms], target: Sequence[Terms], partners: Mapping[str, str]
) -> tuple[Vectors, Vectors]:
    """Rare terms weigh more, and those that one side has far more often weigh less."""
    target = [frozenset(partners.get(term, term) for term in terms) for terms in target]
    in_source, in_target = _counts(source), _counts(target)
    weights = {}
    for term in in_source.keys() & in_target.keys():
        fewer, more = sorted((in_source[term], in_target[term]))
        weights[term] = math.log(1 + (len(source) + len(target)) / (2 * more)) * fewer / more
    return _vectors(source, weights), _vectors(target, weights)


def _counts(sentences: Iterable[Terms]) -> Counter[str]:
    return Counter(term for terms in sentences for term in terms)


def _vectors(sentences: Sequence[Terms], weights: Mapping[str, float]) -> Vectors:
    """Feature hashing: a term's hash picks its dimension and its sign, so collisions cancel out."""
    vectors = np.zeros((len(sentences), _WIDTH), np.float32)
    for vector, terms in zip(vectors, sentences, strict=True):
        for term in sorted(terms):
            code = zlib.crc32(term.encode(errors="replace"))
            vector[code // 2 % _WIDTH] += weights.get(term, 0) * (code % 2 * 2 - 1)
    return vectors
