"""Stretches of one text that nothing in the other stands for."""

from typing import NamedTuple

import numpy as np

from gramlight_core.arrays import Span, Vectors
from gramlight_core.meaning.pieces import Pieces

# Chosen so that about one sound translation in a hundred gets each kind: benchmarks/omissions.py.
_BY_LINK = 3.0
_BY_SIMILARITY = 0.7
_BY_OTHER_SIDE = 0.5
_LEAST_OMISSION = 3.0
_LEAST_ADDITION = 4.3
_USUAL_LENGTH = 30
_MOST_GAPS = 5


class Coverage(NamedTuple):
    """How well the other text covers each piece of one."""

    text: str
    pieces: Pieces
    linked: Vectors  # its share of a link, from 0 to 1
    similarity: Vectors  # to the piece that is most like it


def gaps(source: Coverage, output: Coverage) -> tuple[tuple[Span, ...], tuple[Span, ...]]:
    """The omissions and the additions."""
    left_out, added = _stretches(source), _stretches(output)
    return (
        _heavy_stretches(source, left_out, added, _LEAST_OMISSION),
        _heavy_stretches(output, added, left_out, _LEAST_ADDITION),
    )


def _stretches(side: Coverage) -> list[tuple[float, Span]]:
    """The least covered first. A rare word weighs more than an article, and punctuation nothing."""
    words, word_of = side.pieces.words, side.pieces.word_of
    is_word = np.array([any(map(str.isalnum, side.text[start:end])) for start, end in words])
    lacks = 1 - _BY_LINK * side.linked.clip(0, 1) - _BY_SIMILARITY * side.similarity
    weights = np.bincount(word_of, lacks * (side.pieces.rarity - 4).clip(0) / 6) * is_word
    found = []
    for _ in range(_MOST_GAPS):
        sums = np.append(0, np.cumsum(weights))
        end = int((sums - np.minimum.accumulate(sums)).argmax())
        if not end:
            break
        start = end - int(sums[end::-1].argmin())
        found.append((sums[end] - sums[start], (int(words[start, 0]), int(words[end - 1, 1]))))
        weights[start:end] = -sums[end] + sums[start] - 1
    return found


def _heavy_stretches(
    side: Coverage,
    stretches: list[tuple[float, Span]],
    other: list[tuple[float, Span]],
    least: float,
) -> tuple[Span, ...]:
    """The stretches that are gaps. Unmatched words on both sides suggest a free translation."""
    # A long text has more chances of an unmatched stretch.
    least *= (len(side.pieces.ids) / _USUAL_LENGTH) ** 0.25
    least += _BY_OTHER_SIDE * other[0][0] if other else 0
    return tuple(sorted(span for weight, span in stretches if weight > least))
