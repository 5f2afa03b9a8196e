"""What workers are asked to do. Nothing here may import Qt."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from gramlight_core.metrics.batch import Segment
from gramlight_core.metrics.settings import Settings
from gramlight_core.scoring.catalog import Resources, make_metrics
from gramlight_core.scoring.comparison import Score, score_segment
from gramlight_core.text.tokens import Text


@dataclass(frozen=True)
class Pair:
    candidate: str
    references: tuple[str, ...]
    settings: Settings
    segment: int

    @property
    def size(self) -> int:
        return len(self.candidate) + sum(map(len, self.references))


def once(function: Callable[..., object], *arguments: object) -> Iterator[object]:
    yield function(*arguments)


def score_pair(
    pair: Pair,
    keys: Sequence[str],
    resources: Resources | None = None,
    prepare: Callable[[str, bool], Text] = Text,
) -> Iterator[Score]:
    nfc = pair.settings.nfc
    references = [prepare(text, nfc) for text in pair.references]
    segment = Segment(prepare(pair.candidate, nfc), references, pair.segment)
    yield from score_segment(segment, make_metrics(keys, pair.settings, resources))
