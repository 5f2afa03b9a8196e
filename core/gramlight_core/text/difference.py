"""Where two texts differ, and which words they share."""

from typing import NamedTuple

from rapidfuzz.distance import Postfix, Prefix

from gramlight_core.matching.lcs import Run, lcs_runs
from gramlight_core.text.tokenizing.splitting import shown_words


class Splice(NamedTuple):
    """The one stretch in which two texts differ."""

    start: int
    old_end: int
    new_end: int


def splice_between(old: str, new: str) -> Splice:
    start = Prefix.similarity(old, new)
    tail = Postfix.similarity(old[start:], new[start:])
    return Splice(start, len(old) - tail, len(new) - tail)


def shared_runs(first: str, second: str) -> list[Run]:
    """Places count in each text's `word_spans`."""
    return lcs_runs(shown_words(first), shown_words(second))
