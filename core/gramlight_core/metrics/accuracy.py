"""The share of words that are equal at the same position."""

from typing import NamedTuple

from gramlight_core.arrays import Floats
from gramlight_core.messages import Message
from gramlight_core.metrics.base import Explanation, Metric
from gramlight_core.metrics.batch import Batch
from gramlight_core.metrics.evidence import Evidence, Layer, MatchKind
from gramlight_core.metrics.scale import as_mean
from gramlight_core.metrics.working import Step, Working, fraction, share
from gramlight_core.text.tokenizing.tokens import Tokens


class _Agreement(NamedTuple):
    score: float
    positions: list[int]
    longer: int


def _agree(candidate: Tokens, reference: Tokens) -> _Agreement:
    pairs = enumerate(zip(candidate.words, reference.words, strict=False))
    positions = [position for position, (word, other) in pairs if word == other]
    longer = max(len(candidate), len(reference))
    return _Agreement(share(len(positions), longer), positions, longer)


class Accuracy(Metric):
    key = "accuracy"
    name = Message("Same position")
    about = Message("Words that are equal at the very same position.")

    def count(self, batch: Batch) -> Floats:
        segments = batch.pairwise(self.words, _agree)
        return as_mean([max(found.score for found in each.values()) for each in segments])

    def explain(self, batch: Batch) -> Explanation:
        each = next(batch.pairwise(self.words, _agree))
        best = max(each, key=lambda index: each[index].score)
        score, positions, longer = each[best]
        candidate, reference = batch.pair(self.words, best)
        places = {best: reference.cover(positions)}
        layer = Layer(MatchKind.POSITION, candidate.cover(positions), places)
        step = Step(Message("Equal words, over the longer text"), fraction(len(positions), longer))
        aside = Message(
            "A poor measure of translation: one extra word at the start puts every later word "
            "out of place."
        )
        return Explanation([score, 1], Evidence((layer,), best), Working([step], asides=[aside]))

    def fields(self, corpus: bool) -> dict[str, str]:
        return self.word_fields()
