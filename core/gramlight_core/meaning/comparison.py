"""A source against one output by meaning: which words are linked, and how well the two fit."""

from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from gramlight_core.arrays import Ints, Vectors
from gramlight_core.meaning.gaps import Coverage, gaps
from gramlight_core.meaning.model import Reading, meaning_model
from gramlight_core.meaning.pieces import Pieces
from gramlight_core.meaning.result import (
    LONGEST_SOURCE,
    NO_LINKS,
    Meaning,
    MeaningInput,
    WordLinks,
    character_bits,
)

_PIECES_HELD = 2_000  # in memory at once, with 12 kB of vectors each

# Similarities of whole texts. Short ones are often idioms, so they are never called unrelated.
_UNRELATED = 0.3
_FEWEST_PIECES = 6
_GOOD_FIT = 0.6
_FAR_BETTER = 0.2

# Chosen on a third of the gold links that benchmarks/word_links.py reads.
_DISTANCE_PENALTY = 0.15
_TEMPERATURE = 0.06
_LEAST_SHARE = 0.2
_IN_ORDER = 0.1
_SWAPPED = 0.05
_SIDE_BY_SIDE = 0.1

_SURE_SHARE = 0.85  # chosen on the tuning half of benchmarks/negations.py


def link_words(given: MeaningInput) -> WordLinks:
    """Faster than `compare_meaning`, which can then reuse the layers that this ran."""
    if not (pieces := _pieces(given)):
        return NO_LINKS
    source, output = meaning_model().link_vectors(pieces)
    shares = link_shares(source @ output.T)
    rows, columns = linked_words(shares, *(each.word_of for each in pieces)).T
    return WordLinks(pieces[0].words[rows], pieces[1].words[columns])


def compare_meaning(given: MeaningInput) -> Meaning | None:
    """None if a text is empty or the source too long."""
    return compare_meanings([given])[0]


def compare_meanings(inputs: Iterable[MeaningInput]) -> list[Meaning | None]:
    """`compare_meaning` for each, but faster, as the model reads many texts at once."""
    found: list[Meaning | None] = []
    for batch in _batches(inputs):
        texts = [text for _, pieces in batch for text in pieces]
        readings = iter(meaning_model().read(texts) if texts else ())
        found += (
            _compared(given, next(readings), next(readings)) if pieces else None
            for given, pieces in batch
        )
    return found


def _batches(inputs: Iterable[MeaningInput]) -> Iterator[list[tuple[MeaningInput, list[Pieces]]]]:
    batch, size = [], 0
    for given in inputs:
        batch.append((given, pieces := _pieces(given)))
        size += sum(len(text.ids) for text in pieces)
        if size > _PIECES_HELD:
            yield batch
            batch, size = [], 0
    yield batch


def _compared(given: MeaningInput, source: Reading, output: Reading) -> Meaning:
    shares = link_shares(source.for_links @ output.for_links.T)

    matches, last = source.for_scores @ output.for_scores.T, source.last @ output.last.T
    recalled, precise = matches.max(1), matches.max(0)
    mismatch = np.square(1 - np.append(recalled, precise)).sum()
    omissions, additions = gaps(
        Coverage(given.source, source.pieces, shares.sum(1), last.max(1)),
        Coverage(given.output, output.pieces, shares.sum(0), last.max(0)),
    )
    fit = float(source.whole @ output.whole)
    belongs_to = _better_fit(output, given.neighbours, max(fit + _FAR_BETTER, _GOOD_FIT))
    is_unrelated = fit < _UNRELATED and min(shares.shape) >= _FEWEST_PIECES
    figures = float(precise.mean()), float(recalled.mean()), float(mismatch)
    is_misplaced = is_unrelated or belongs_to is not None
    sure = _surely_linked(source.pieces, shares), _surely_linked(output.pieces, shares.T)
    return Meaning(*figures, omissions, additions, is_misplaced, belongs_to, sure)


def _surely_linked(pieces: Pieces, shares: Vectors) -> int:
    words = np.unique(pieces.word_of[shares.max(1) > _SURE_SHARE])
    return sum(map(character_bits, pieces.words[words].tolist()))


def _pieces(given: MeaningInput) -> list[Pieces]:
    """The pieces of both texts, or none if either is unusable. A runaway output is cut short."""
    texts = given.source, given.output[: 2 * LONGEST_SOURCE]
    if len(given.source) > LONGEST_SOURCE:
        return []
    pieces = list(map(meaning_model().splitter.split, texts))
    return pieces if all(each.ids for each in pieces) else []


def _better_fit(output: Reading, neighbours: Sequence[tuple[int, str]], least: float) -> int | None:
    """The neighbouring segment whose source fits the output best, if better than `least`."""
    # Most outputs fit their own source so well that the neighbours need not be read.
    if least > _GOOD_FIT + _FAR_BETTER:
        return None
    model = meaning_model()
    short = ((n, text) for n, text in neighbours if len(text) <= LONGEST_SOURCE)
    others = {n: pieces for n, text in short if (pieces := model.splitter.split(text)).ids}
    fits = [float(each.whole @ output.whole) for each in model.read(list(others.values()))]
    return list(others)[int(np.argmax(fits))] if max(fits, default=0) > least else None


def link_shares(similarity: Vectors) -> Vectors:
    """From 0 to 1 for each pair: how much each of the two prefers the other to all the rest."""
    rows, columns = ((np.arange(n, dtype=np.float32) + 0.5) / n for n in similarity.shape)
    scores = similarity - _DISTANCE_PENALTY * np.abs(rows[:, None] - columns)
    around = np.pad(_mutual(scores), 1)
    # A link is likelier where its neighbours are linked.
    scores += _IN_ORDER * (around[:-2, :-2] + around[2:, 2:])
    scores += _SWAPPED * (around[:-2, 2:] + around[2:, :-2])
    beside = around[:-2, 1:-1] + around[2:, 1:-1] + around[1:-1, :-2] + around[1:-1, 2:]
    return _mutual(scores + _SIDE_BY_SIDE * beside)


def linked_words(shares: Vectors, source_word_of: Ints, output_word_of: Ints) -> Ints:
    """A row for each pair of words that have linked pieces."""
    rows, columns = np.nonzero(shares > _LEAST_SHARE)
    return np.unique(np.column_stack([source_word_of[rows], output_word_of[columns]]), axis=0)


def _mutual(scores: Vectors) -> Vectors:
    weights = np.exp((scores - scores.max()) / _TEMPERATURE)
    shares: Vectors = weights / weights.sum(0) * (weights / weights.sum(1, keepdims=True))
    return shares
