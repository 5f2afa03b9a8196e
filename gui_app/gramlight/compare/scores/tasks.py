"""Scoring a pair, on the spot or in a worker. Nothing here may import Qt."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from gramlight.state.pair import Pair
from gramlight.workers.protocol import SentOnce
from gramlight_core.metrics.batch import Segment
from gramlight_core.metrics.evidence import Evidence
from gramlight_core.models.choices import Resources
from gramlight_core.scoring.catalog import make_metrics
from gramlight_core.scoring.comparison import Score, score_segment
from gramlight_core.text.tokenizing.tokens import Text

_TEXTS_REMEMBERED = 8

_last_texts: dict[int | str, Text] = {}  # by a reference's index, or by role


@lru_cache(_TEXTS_REMEMBERED)
def _prepared(text: str, nfc: bool, role: int | str) -> Text:
    """From key to key, all texts but one are the same, and that one nearly so."""
    prepared = _last_texts[role] = Text(text, nfc, earlier=_last_texts.get(role))
    return prepared


def score_pair(
    pair: Pair, keys: Sequence[str], resources: Resources | None = None
) -> Iterator[Score]:
    nfc = pair.settings.nfc
    references = [_prepared(text, nfc, index) for index, text in enumerate(pair.references)]
    candidate = _prepared(pair.candidate, nfc, "candidate")
    source = _prepared(pair.source, nfc, "source")
    segment = Segment(candidate, references, pair.segment, source, pair.turns)
    yield from score_segment(segment, make_metrics(keys, pair.settings, resources))


def score_in_worker(
    pair: Pair, keys: Sequence[str], resources: SentOnce[Resources] | None, shown: Sequence[str]
) -> Iterator[tuple[Score, bool]]:
    """Each score, and whether its evidence was left out because it is costly and not shown."""
    for score in score_pair(pair, keys, resources.value if resources else None):
        if score.evidence.is_unbuilt and score.key not in shown:
            yield replace(score, evidence=Evidence((), score.evidence.reference)), True
        else:
            yield score, False
