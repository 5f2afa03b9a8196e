"""Segments that are scored together, so that metrics can share their work."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import Any, NamedTuple, TypeVar

import numpy as np

from gramlight_core.arrays import Floats, Ints
from gramlight_core.matching.ngrams import NgramOverlap
from gramlight_core.text.tokenizing.tokens import Text, Tokenizer, Tokens, is_blank

_Result = TypeVar("_Result")
_NO_TEXT = Text("", False)


class Segment(NamedTuple):
    candidate: Text
    references: Sequence[Text]  # at least one is not blank, where the metric needs one
    number: int = 0  # its place in the corpus, from 0
    source: Text = _NO_TEXT
    turns: Sequence[tuple[str, str]] = ()  # of a chat, before the source: speaker and text
    rivals: Sequence[str] = ()  # the other systems' outputs

    @property
    def present_references(self) -> dict[int, Text]:
        """The references that are not blank, by index."""
        return {n: text for n, text in enumerate(self.references) if not is_blank(text.original)}


class Batch:
    """Segments scored together, all with the same number of references, blank ones included."""

    def __init__(self, segments: Sequence[Segment]) -> None:
        self.segments = segments
        self.present = np.array(
            [[not is_blank(text.original) for text in segment.references] for segment in segments]
        )
        self._shared: dict[Hashable, Any] = {}

    def shared(self, key: Hashable, make: Callable[[], _Result]) -> _Result:
        """Work that several metrics need is done once for the batch."""
        if key not in self._shared:
            self._shared[key] = make()
        result: _Result = self._shared[key]
        return result

    def overlap(self, tokenizer: Tokenizer) -> NgramOverlap:
        def make() -> NgramOverlap:
            texts = [
                text.tokens(tokenizer).words
                for candidate, references, *_ in self.segments
                for text in (candidate, *references)
            ]
            return NgramOverlap(texts, 1 + self.present.shape[1])

        return self.shared((NgramOverlap, tokenizer), make)

    def pairwise(
        self, tokenizer: Tokenizer, measure: Callable[[Tokens, Tokens], _Result]
    ) -> Iterator[dict[int, _Result]]:
        """For each segment, a measure against each reference that is not blank."""
        for segment in self.segments:
            candidate = segment.candidate.tokens(tokenizer)
            yield {
                index: measure(candidate, reference.tokens(tokenizer))
                for index, reference in segment.present_references.items()
            }

    def best(self, scores: Floats) -> Ints:
        """From [segment, reference] scores, each segment's first best reference."""
        best: Ints = np.where(self.present, scores, -np.inf).argmax(axis=1)
        return best

    def of_best(self, scores: Floats, rows: Floats | Ints) -> Floats:
        """From [segment, reference, column] rows, those of the best references."""
        return rows[np.arange(len(rows)), self.best(scores)].astype(np.float64)

    def pair(self, tokenizer: Tokenizer, reference: int) -> tuple[Tokens, Tokens]:
        """The first segment's candidate and one of its references."""
        segment = self.segments[0]
        return segment.candidate.tokens(tokenizer), segment.references[reference].tokens(tokenizer)
