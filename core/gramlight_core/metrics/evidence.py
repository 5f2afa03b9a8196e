"""What a score counted, by its place in the original texts."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto

from gramlight_core.arrays import NOWHERE, Floats, Span, Spans


class MatchKind(StrEnum):
    NGRAM = auto()
    CHARACTERS = auto()
    CLIPPED = auto()
    MISSING = auto()
    LCS = auto()
    POSITION = auto()
    SHIFT = auto()
    SUBSTITUTION = auto()
    EXTRA = auto()
    EXACT = auto()
    STEM = auto()
    SYNONYM = auto()
    SURPRISAL = auto()
    SIMILAR = auto()
    UNREAD = auto()
    LINKED = auto()


@dataclass(frozen=True)
class Match:
    """One piece of evidence. Spans slice the texts as they were given."""

    kind: MatchKind
    candidate: Span | None
    references: Mapping[int, Span]  # by the reference's index
    order: int = 0
    value: float | None = None
    source: Span | None = None


@dataclass(frozen=True, eq=False)
class Layer:
    """All matches of one kind and order, as parallel arrays: a long text has very many."""

    kind: MatchKind
    candidate: Spans | None = None
    references: Mapping[int, Spans] = field(default_factory=dict)
    order: int = 0
    values: Floats | None = None
    source: Spans | None = None

    def __len__(self) -> int:
        sides = (self.candidate, self.source, *self.references.values())
        return max((len(spans) for spans in sides if spans is not None), default=0)

    def match(self, row: int) -> Match:
        def span(spans: Spans) -> Span:
            return int(spans[row, 0]), int(spans[row, 1])

        return Match(
            self.kind,
            None if self.candidate is None else span(self.candidate),
            {n: span(spans) for n, spans in self.references.items() if spans[row, 0] != NOWHERE},
            self.order,
            None if self.values is None else float(self.values[row]),
            None if self.source is None else span(self.source),
        )


class Evidence:
    """A score's matches. Costly layers are given as a function, and built on first use."""

    def __init__(
        self,
        layers: tuple[Layer, ...] | Callable[[], tuple[Layer, ...]] = (),
        reference: int | None = None,
    ) -> None:
        self._layers = layers
        self.reference = reference  # the one that was chosen, where a metric takes the best

    @property
    def layers(self) -> tuple[Layer, ...]:
        if callable(self._layers):
            self._layers = self._layers()
        return self._layers

    @property
    def is_unbuilt(self) -> bool:
        return callable(self._layers)

    def __reduce__(self) -> tuple[type["Evidence"], tuple[object, ...]]:
        return Evidence, (self.layers, self.reference)

    def __iter__(self) -> Iterator[Match]:
        return (layer.match(row) for layer in self.layers for row in range(len(layer)))
