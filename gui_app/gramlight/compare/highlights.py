"""From scores' evidence to marks, and from a character to the match it belongs to."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from gramlight.compare.highlight_modes import HighlightMode
from gramlight.ui.editors.marks import SURPRISAL_LEVELS, Marks, look_of
from gramlight.ui.theme import Colours
from gramlight_core.arrays import NOWHERE, Span, Spans
from gramlight_core.messages import Message
from gramlight_core.metrics.evidence import Layer, Match, MatchKind
from gramlight_core.scoring.comparison import Score

# A side is one of these, or a reference's index.
CANDIDATE = -1
SOURCE = -2
BITS_PER_LEVEL = 5

_DESCRIPTIONS = {
    MatchKind.NGRAM: "A {order}-gram with the same wording in {references}",
    MatchKind.CHARACTERS: "A run of characters ({order}) also in {references}",
    MatchKind.CLIPPED: "Clipped: no reference has it this often, so it earns nothing",
    MatchKind.MISSING: "In {references}, but missing from the candidate",
    MatchKind.LCS: "Part of the longest common subsequence with {references}",
    MatchKind.POSITION: "At the same position in {references}",
    MatchKind.SHIFT: "Moved by shift {value:g}",
    MatchKind.SUBSTITUTION: "To be replaced by a word of {references}",
    MatchKind.EXTRA: "To be deleted",
    MatchKind.EXACT: "The same word in {references}",
    MatchKind.STEM: "The same stem in {references}",
    MatchKind.SYNONYM: "A synonym in {references}",
    MatchKind.SIMILAR: "Similarity {value:.2f} to its partner in {references}",
    MatchKind.LINKED: "Has a partner in the other language",
    MatchKind.UNREAD: "Past the length that the model reads",
    MatchKind.SURPRISAL: "{value:.1f} bits of surprisal",
}


class Highlights(NamedTuple):
    layers: Sequence[Layer] = ()

    @classmethod
    def of(cls, mode: HighlightMode, scores: Mapping[str, Score]) -> "Highlights":
        layers = (
            layer
            for key in mode.keys
            if key in scores
            for layer in scores[key].evidence.layers
            if mode.shows(key, layer)
        )
        # Longer matches go on top. chrF++'s words would hide its characters, so they go below.
        return cls(sorted(layers, key=lambda each: (each.kind is not MatchKind.NGRAM, each.order)))

    def marks(self, side: int, colours: Colours, text: str) -> Iterator[Marks]:
        for layer in self.layers:
            if (spans := _spans(layer, side)) is None:
                continue
            if layer.kind is MatchKind.SURPRISAL and layer.values is not None:
                levels = np.minimum(layer.values // BITS_PER_LEVEL + 1, SURPRISAL_LEVELS)
                for level in range(1, SURPRISAL_LEVELS + 1):
                    yield Marks(look_of(layer.kind, level, colours), spans[levels == level])
            else:
                spans = spans[spans[:, 0] != NOWHERE]
                spans = _joined_words(spans, text) if layer.kind is MatchKind.MISSING else spans
                yield Marks(look_of(layer.kind, layer.order, colours), spans)

    def match_at(self, side: int, offset: int) -> Match | None:
        """The longest match over a character; the LCS only where nothing else is."""
        for layer in sorted(
            self.layers, key=lambda each: (each.kind is MatchKind.LCS, -each.order)
        ):
            if (spans := _spans(layer, side)) is not None:
                rows = np.flatnonzero((spans[:, 0] <= offset) & (offset < spans[:, 1]))
                if len(rows):
                    return layer.match(int(rows[len(rows) // 2]))
        return None


def describe_match(match: Match, reference_names: Sequence[str]) -> Message:
    names: Message | str = ", ".join(reference_names[index] for index in match.references)
    if not names and match.source:
        names = Message("the source")
    return Message(
        _DESCRIPTIONS[match.kind], order=match.order, value=match.value, references=names
    )


def span_in(match: Match, side: int) -> Span | None:
    return {CANDIDATE: match.candidate, SOURCE: match.source, **match.references}.get(side)


def _joined_words(words: Spans, text: str) -> Spans:
    """Words with only spaces between them become one span."""
    if len(words) < 2:
        return words
    starts, ends = np.sort(words, axis=0).T
    gaps = zip(ends[:-1].tolist(), starts[1:].tolist(), strict=True)
    apart = [bool(text[end:start].strip()) for end, start in gaps]
    return np.column_stack([starts[[True, *apart]], ends[[*apart, True]]])


def _spans(layer: Layer, side: int) -> Spans | None:
    return {CANDIDATE: layer.candidate, SOURCE: layer.source, **layer.references}.get(side)
