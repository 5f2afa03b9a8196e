"""A candidate's perplexity under a language model."""

import math
import sys
from collections.abc import Sequence
from typing import NamedTuple, Protocol

import numpy as np

from gramlight_core.arrays import Floats, Spans
from gramlight_core.messages import Message
from gramlight_core.metrics.base import Explanation, Metric
from gramlight_core.metrics.batch import Batch, Segment
from gramlight_core.metrics.evidence import Evidence, Layer, MatchKind
from gramlight_core.metrics.settings import Settings
from gramlight_core.metrics.working import Step, Working, format_score

_LARGEST_EXPONENT = math.log(sys.float_info.max)


class Prediction(NamedTuple):
    logprobs: Sequence[float]  # natural logs, one for each predicted token
    spans: Spans  # of the words
    word_logprobs: Sequence[float]


class LanguageModel(Protocol):
    @property
    def label(self) -> Message:
        """The model's kind and what it learned from."""

    def fields(self) -> dict[str, str]: ...

    def predict(self, segment: Segment) -> Prediction: ...


class Perplexity(Metric):
    key = "perplexity"
    name = Message("Perplexity")
    about = Message("How surprised a language model is by the translation. Lower is more familiar.")
    lower_is_better = True
    bounds = None
    evidence_label = Message("Surprisal of each word")

    def __init__(self, settings: Settings, model: LanguageModel) -> None:
        super().__init__(settings)
        self.model = model

    def count(self, batch: Batch) -> Floats:
        return np.array([_row(self.model.predict(segment)) for segment in batch.segments])

    def scores(self, rows: Floats, corpus: bool) -> Floats:
        surprisal, tokens = rows.T
        # A very long unknown word would overflow, and JSON has no infinity.
        exponents = np.minimum(surprisal / np.where(tokens, tokens, np.nan), _LARGEST_EXPONENT)
        perplexities: Floats = np.exp(exponents)
        return perplexities

    def explain(self, batch: Batch) -> Explanation:
        prediction = self.model.predict(batch.segments[0])
        surprisal, tokens = counts = _row(prediction)
        if not tokens:
            too_short = Message("The text is too short for the model to predict anything in it.")
            return Explanation(counts, Evidence(), Working(oddities=[too_short]))
        bits = -np.array(prediction.word_logprobs) / math.log(2)
        total_bits = surprisal / math.log(2)
        value = format_score(self.scores(np.array([counts]), corpus=False)[0])
        working = Working(
            [
                Step(
                    Message("Bits of surprisal per predicted token"),
                    f"{total_bits:.1f} / {tokens} = {total_bits / tokens:.2f}",
                ),
                Step(self.name, f"2^{total_bits / tokens:.2f} = {value}"),
            ],
            asides=[
                Message(
                    "As a branching factor: the model is as unsure as if it chose among "
                    "{value} equally likely tokens at every step.",
                    value=value,
                ),
                Message(
                    "Model: {label}. It measures familiarity, not quality: common words score "
                    "well, even where they make no sense.",
                    label=self.model.label,
                ),
            ],
        )
        layer = Layer(MatchKind.SURPRISAL, prediction.spans, values=bits)
        return Explanation(counts, Evidence((layer,)), working)

    def fields(self, corpus: bool) -> dict[str, str]:
        return self.model.fields()


def _row(prediction: Prediction) -> list[float]:
    return [-math.fsum(prediction.logprobs), len(prediction.logprobs)]
