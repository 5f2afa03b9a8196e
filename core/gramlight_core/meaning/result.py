"""What the meaning model is asked, and what it answers."""

from typing import NamedTuple

import numpy as np

from gramlight_core.arrays import Span, Spans

LONGEST_SOURCE = 4_000  # characters; each piece is compared with each


class MeaningInput(NamedTuple):
    source: str
    output: str
    neighbours: tuple[tuple[int, str], ...] = ()  # other segments, with their sources


class Meaning(NamedTuple):
    """Similarities go up to 1."""

    precision: float  # of each piece of the output to its best match in the source, on average
    recall: float  # of each piece of the source to its best match in the output, on average
    mismatch: float  # the sum of the squares of what each piece's best match lacks
    omissions: tuple[Span, ...] = ()  # in the source
    additions: tuple[Span, ...] = ()
    is_misplaced: bool = False
    belongs_to: int | None = None  # a neighbour that it fits far better
    # For the source and the output, a bit for each character of a word that is surely linked.
    sure_links: tuple[int, int] = (0, 0)

    @property
    def has_findings(self) -> bool:
        return bool(self.omissions or self.additions or self.is_misplaced)

    def is_surely_linked(self, span: Span, in_source: bool) -> bool:
        return bool(self.sure_links[not in_source] & character_bits(span))


def character_bits(span: Span) -> int:
    """Far smaller than spans, which counts as a job keeps a `Meaning` for each output."""
    return (1 << span[1]) - (1 << span[0])


class WordLinks(NamedTuple):
    """Row by row, a word of the source and its partner."""

    source: Spans
    output: Spans

    def around(self, span: Span, in_source: bool) -> "WordLinks":
        """The links of the words that share a character with the span."""
        words = self.source if in_source else self.output
        rows = np.flatnonzero((words[:, 0] < span[1]) & (span[0] < words[:, 1]))
        return WordLinks(self.source[rows], self.output[rows])


NO_LINKS = WordLinks(np.zeros((0, 2), np.int64), np.zeros((0, 2), np.int64))
