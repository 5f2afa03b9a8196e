"""How much of the source's meaning a candidate shares, with no reference."""

import numpy as np

from gramlight_core.arrays import Floats
from gramlight_core.meaning.location import MODEL
from gramlight_core.meaning.result import LONGEST_SOURCE, Meaning, MeaningInput
from gramlight_core.messages import Message
from gramlight_core.metrics.base import Explanation
from gramlight_core.metrics.batch import Batch, Segment
from gramlight_core.metrics.evidence import Evidence, Layer, MatchKind
from gramlight_core.metrics.working import Step, Working, harmonic_mean
from gramlight_core.models.neural.metric import ModelMetric
from gramlight_core.text.tokenizing.tokens import is_blank


class MeaningOverlap(ModelMetric):
    key = "meaning"
    name = Message("Meaning overlap")
    about = Message(
        "Words matched with the source's by meaning. It sees what is missing or added, "
        "but not grammar, style or subtle errors."
    )
    parts = ("precision", "recall")
    needs_source = True
    needs_reference = False
    fixed_model = MODEL
    evidence_label = Message("Words linked to the source")

    def can_score(self, source: str, references: object) -> bool:
        return not is_blank(source) and len(source) <= LONGEST_SOURCE

    def count(self, batch: Batch) -> Floats:
        from gramlight_core.meaning.comparison import compare_meanings

        return np.array([counts_of(each) for each in compare_meanings(map(_input, batch.segments))])

    def explain(self, batch: Batch) -> Explanation:
        from gramlight_core.meaning.comparison import compare_meaning, link_words

        given = _input(batch.segments[0])
        links, meaning = link_words(given), compare_meaning(given)
        both, precision, recall, _ = counts = counts_of(meaning)
        steps = [
            Step(Message("Precision: each translation token's best match"), f"{precision:.1f}"),
            Step(Message("Recall: each source token's best match"), f"{recall:.1f}"),
            Step(Message("F, their harmonic mean"), f"{both:.1f}"),
        ]
        aside = Message("Its level differs between languages. Compare it only within one pair.")
        linked = Layer(MatchKind.LINKED, links.output, order=1, source=links.source)
        return Explanation(counts, Evidence((linked,)), Working(steps, asides=[aside]))

    def fields(self, corpus: bool) -> dict[str, str]:
        return {"model": MODEL}


def counts_of(meaning: Meaning | None) -> tuple[float, ...]:
    """An output that is empty shares nothing with its source."""
    if meaning is None:
        return 0, 0, 0, 1
    precision, recall = (100 * max(each, 0) for each in (meaning.precision, meaning.recall))
    return harmonic_mean(precision, recall), precision, recall, 1


def _input(segment: Segment) -> MeaningInput:
    return MeaningInput(segment.source.original, segment.candidate.original)
