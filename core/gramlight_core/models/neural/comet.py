"""COMET: a network's estimate of a human rating, from the source and perhaps a reference."""

from statistics import fmean

from gramlight_core.arrays import Floats
from gramlight_core.messages import InputError, Message
from gramlight_core.metrics.base import Explanation
from gramlight_core.metrics.batch import Batch, Segment
from gramlight_core.metrics.evidence import Evidence
from gramlight_core.metrics.scale import as_mean
from gramlight_core.metrics.working import Step, Working
from gramlight_core.models.neural.comet_network import CometNetwork, load_comet
from gramlight_core.models.neural.metric import ModelMetric


class Comet(ModelMetric):
    key = "comet"
    name = Message("COMET")
    about = Message("A network's estimate of a human rating, from the source and the reference.")
    bounds = None
    digits = 2
    needs_source = True

    @staticmethod
    def suggested_models(source_language: str, target_language: str) -> list[str]:
        return ["Unbabel/wmt22-comet-da"]

    def count(self, batch: Batch) -> Floats:
        return as_mean([100 * fmean(self._estimates(segment)) for segment in batch.segments])

    def explain(self, batch: Batch) -> Explanation:
        segment, network = batch.segments[0], self._network
        estimates = self._estimates(segment)
        value = fmean(estimates)
        steps = [Step(Message("The model's output"), f"{value:.4f} × 100 = {100 * value:.2f}")]
        if estimates[1:]:
            each = ", ".join(f"{estimate:.4f}" for estimate in estimates)
            steps.insert(0, Step(Message("With each reference, to be averaged"), each))
        texts = [segment.source.normalized.text, segment.candidate.normalized.text]
        is_cut = any(map(network.cuts, texts + self._references(segment)))
        cut = Message(
            "The model reads {limit} tokens of each text. The rest does not count.",
            limit=network.encoder.max_tokens,
        )
        aside = Message(
            "Model: {name}. It gives no evidence, and may go below 0 or above 100.",
            name=self.model_name,
        )
        working = Working(steps, oddities=[cut] if is_cut else [], asides=[aside])
        return Explanation([100 * value, 1], Evidence(), working)

    def fields(self, corpus: bool) -> dict[str, str]:
        return {"model": self.model_name}

    @property
    def _network(self) -> CometNetwork:
        network = load_comet(self.model_name)
        if network.reads_reference != self.needs_reference:
            raise InputError(
                "{name} needs a reference. Choose it for COMET, not for COMET-QE."
                if network.reads_reference
                else "{name} reads no reference. Choose it for COMET-QE, not for COMET.",
                name=self.model_name,
            )
        return network

    def _references(self, segment: Segment) -> list[str]:
        texts = segment.present_references.values() if self.needs_reference else ()
        return [text.normalized.text for text in texts]

    def _estimates(self, segment: Segment) -> list[float]:
        """One for each reference, or the only one."""
        pair = segment.source.normalized.text, segment.candidate.normalized.text
        if not self.needs_reference:
            return [self._network.estimate(*pair)]
        return [self._network.estimate(*pair, each) for each in self._references(segment)]


class CometQe(Comet):
    key = "comet_qe"
    name = Message("COMET-QE")
    about = Message("A network's estimate of a human rating, from the source alone.")
    needs_reference = False

    @staticmethod
    def suggested_models(source_language: str, target_language: str) -> list[str]:
        return ["Unbabel/wmt20-comet-qe-da"]
