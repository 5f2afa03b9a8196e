"""All that the meaning model has to say of a source and one output."""

from collections.abc import Sequence

import numpy as np

from gramlight_core.meaning.gaps import Coverage, gaps
from gramlight_core.meaning.links import link_shares, linked_words
from gramlight_core.meaning.model import MeaningModel, Reading, meaning_model
from gramlight_core.meaning.pieces import Pieces
from gramlight_core.meaning.result import LONGEST_SOURCE, NO_LINKS, Meaning, MeaningInput, WordLinks

# Similarities of whole texts. Short ones are often idioms, so they are never called unrelated.
_UNRELATED, _FEWEST_PIECES, _GOOD_FIT, _FAR_BETTER = 0.3, 6, 0.6, 0.2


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
    if not (pieces := _pieces(given)):
        return None
    source, output = (model := meaning_model()).read(pieces)
    shares = link_shares(source.for_links @ output.for_links.T)

    matches, last = source.for_scores @ output.for_scores.T, source.last @ output.last.T
    recalled, precise = matches.max(1), matches.max(0)
    mismatch = np.square(1 - np.append(recalled, precise)).sum()
    omissions, additions = gaps(
        Coverage(given.source, source.pieces, shares.sum(1), last.max(1)),
        Coverage(given.output, output.pieces, shares.sum(0), last.max(0)),
    )
    fit = float(source.whole @ output.whole)
    belongs_to = _better_fit(model, output, given.neighbours, max(fit + _FAR_BETTER, _GOOD_FIT))
    is_unrelated = fit < _UNRELATED and min(shares.shape) >= _FEWEST_PIECES
    figures = float(precise.mean()), float(recalled.mean()), float(mismatch)
    is_misplaced = is_unrelated or belongs_to is not None
    return Meaning(*figures, omissions, additions, is_misplaced, belongs_to)


def _pieces(given: MeaningInput) -> list[Pieces]:
    """Of a runaway output, only the start is read."""
    texts = given.source, given.output[: 2 * LONGEST_SOURCE]
    if len(given.source) > LONGEST_SOURCE:
        return []
    pieces = list(map(meaning_model().splitter.split, texts))
    return pieces if all(each.ids for each in pieces) else []


def _better_fit(
    model: MeaningModel, output: Reading, neighbours: Sequence[tuple[int, str]], least: float
) -> int | None:
    """The neighbouring segment whose source fits the output best, if better than `least`."""
    # Most outputs fit their own source so well that the neighbours need not be read.
    if least > _GOOD_FIT + _FAR_BETTER:
        return None
    short = ((n, text) for n, text in neighbours if len(text) <= LONGEST_SOURCE)
    others = {n: pieces for n, text in short if (pieces := model.splitter.split(text)).ids}
    fits = [float(each.whole @ output.whole) for each in model.read(list(others.values()))]
    return list(others)[int(np.argmax(fits))] if max(fits, default=0) > least else None
