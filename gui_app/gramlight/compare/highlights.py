"""From scores' evidence to marks, and from a character to the match it belongs to."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from gramlight.compare.highlight_modes import HighlightMode
from gramlight.ui.editors.marks import SURPRISAL_LEVELS, Look, Marks, look_of, other_reference_look
from gramlight.ui.theme import Colours
from gramlight_core.arrays import NO_SPANS, NOWHERE, Flags, Span, Spans, code_points, sorted_edges
from gramlight_core.messages import Message
from gramlight_core.metrics.evidence import Layer, Match, MatchKind
from gramlight_core.scoring.comparison import Score

# A side is one of these, or a reference's index.
CANDIDATE = -1
SOURCE = -2
BITS_PER_LEVEL = 5

# The kinds whose blue promises a partner in the reference on screen.
_PAIRED = (
    MatchKind.NGRAM,
    MatchKind.CHARACTERS,
    MatchKind.LCS,
    MatchKind.POSITION,
    MatchKind.EXACT,
    MatchKind.SIMILAR,
)

_DESCRIPTIONS = {
    MatchKind.NGRAM: "A {order}-gram with the same wording in {references}",
    MatchKind.CHARACTERS: "A run of characters ({order}) also in {references}",
    MatchKind.CLIPPED: "Clipped: no reference has it this often, so it earns nothing",
    MatchKind.MISSING: "In {references}, but missing from the translation",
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
    """Several scores' evidence, less whatever would contradict the rest on screen."""

    layers: Sequence[Layer] = ()
    elsewhere: Sequence[Layer] = ()  # the matches that only a reference out of sight has

    @classmethod
    def of(
        cls, mode: HighlightMode, scores: Mapping[str, Score], reference: int | None = None
    ) -> "Highlights":
        """`reference` is the index of the one in sight, where others are not."""
        layers = [
            layer
            for key in mode.keys
            if key in scores
            for layer in scores[key].evidence.layers
            if mode.shows(key, layer)
        ]
        # Longer matches go on top. chrF++'s words would hide its characters, so they go below.
        layers.sort(key=lambda each: (each.kind is not MatchKind.NGRAM, each.order))
        credits = [each for each in layers if not _denies_credit(each)]
        layers = [_untouched(each, credits) if _denies_credit(each) else each for each in layers]
        return cls(layers) if reference is None else cls(*_by_reference(layers, reference))

    def marks(self, side: int, colours: Colours, text: str) -> Iterator[Marks]:
        if side == CANDIDATE:
            yield from self._marks_from_elsewhere(colours)
        for layer in self.layers:
            if (spans := _spans(layer, side)) is None:
                continue
            if layer.kind is MatchKind.SURPRISAL and layer.values is not None:
                levels = np.minimum(layer.values // BITS_PER_LEVEL + 1, SURPRISAL_LEVELS)
                for level in range(1, SURPRISAL_LEVELS + 1):
                    yield Marks(look_of(layer.kind, level, colours), spans[levels == level])
            else:
                spans = spans.compress(spans[:, 0] != NOWHERE, 0)
                spans = _joined_words(spans, text) if layer.kind is MatchKind.MISSING else spans
                yield Marks(look_of(layer.kind, layer.order, colours), spans)

    def _marks_from_elsewhere(self, colours: Colours) -> Iterator[Marks]:
        by_look: dict[Look, list[Spans]] = {}
        for layer in self.elsewhere:
            if layer.candidate is not None:
                look = other_reference_look(layer.kind, colours)
                by_look.setdefault(look, []).append(layer.candidate)
        return (Marks(look, np.vstack(spans)) for look, spans in by_look.items())

    def match_at(self, side: int, offset: int) -> Match | None:
        """The match whose mark lies on top at a character; the LCS only where nothing else is."""
        longest_first = (
            layer
            for layers in (self.layers, self.elsewhere)
            for layer in sorted(layers, key=lambda each: -each.order)
        )
        for layer in sorted(longest_first, key=lambda each: each.kind is MatchKind.LCS):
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


def _denies_credit(layer: Layer) -> bool:
    """Longer clipped n-grams do not: they overlap their credited neighbours."""
    return layer.kind is MatchKind.MISSING or (layer.kind is MatchKind.CLIPPED and layer.order == 1)


def _by_reference(layers: Sequence[Layer], reference: int) -> tuple[list[Layer], list[Layer]]:
    """What holds for this reference, and the matches with others that add to it."""
    here = [
        _rows(each, _has_partner(each, reference)) if each.kind in _PAIRED else each
        for each in layers
    ]
    elsewhere = [
        _rows(each, ~_has_partner(each, reference)) for each in layers if each.kind in _PAIRED
    ]
    shades = [each for each in here if each.kind is MatchKind.NGRAM]
    return here, [
        _untouched(each, shades) if each.kind is MatchKind.NGRAM else each for each in elsewhere
    ]


def _untouched(layer: Layer, others: Sequence[Layer]) -> Layer:
    """Leaves out each row that another mark covers even in part, as tokenizers differ."""
    sides = (CANDIDATE, *layer.references, SOURCE)
    side, rows = next((n, spans) for n in sides if (spans := _spans(layer, n)) is not None)
    covered = [spans for each in others if (spans := _spans(each, side)) is not None]
    starts, ends = sorted_edges(np.concatenate([NO_SPANS, *covered]))
    # A row is free if all that begins before its end has ended by its start.
    begun, ended = starts.searchsorted(rows[:, 1]), ends.searchsorted(rows[:, 0], "right")
    return _rows(layer, begun == ended)


def _has_partner(layer: Layer, reference: int) -> Flags:
    if reference not in layer.references:
        return np.zeros(len(layer), bool)
    has_partner: Flags = layer.references[reference][:, 0] != NOWHERE
    return has_partner


def _rows(layer: Layer, chosen: Flags) -> Layer:
    return replace(
        layer,
        candidate=None if layer.candidate is None else layer.candidate[chosen],
        references={index: spans[chosen] for index, spans in layer.references.items()},
        source=None if layer.source is None else layer.source[chosen],
        values=None if layer.values is None else layer.values[chosen],
    )


def _joined_words(words: Spans, text: str) -> Spans:
    """Words with no more than a space between them become one span."""
    if len(words) < 2:
        return words
    starts, ends = sorted_edges(words)
    widths, after = starts[1:] - ends[:-1], code_points(text).take(ends[:-1], mode="clip")
    apart = (widths > 1) | ((widths == 1) & (after != ord(" ")))
    return np.column_stack([starts[np.append(True, apart)], ends[np.append(apart, True)]])


def _spans(layer: Layer, side: int) -> Spans | None:
    return {CANDIDATE: layer.candidate, SOURCE: layer.source, **layer.references}.get(side)
