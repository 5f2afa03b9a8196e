"""BLEURT: a regression model that reads the reference and the candidate together."""

from gramlight_core.arrays import Floats
from gramlight_core.messages import Message
from gramlight_core.metrics.base import Explanation
from gramlight_core.metrics.batch import Batch, Segment
from gramlight_core.metrics.evidence import Evidence
from gramlight_core.metrics.scale import as_mean
from gramlight_core.metrics.working import Step, Working
from gramlight_core.models.neural.loading import load
from gramlight_core.models.neural.metric import ModelMetric


class Bleurt(ModelMetric):
    key = "bleurt"
    name = Message("BLEURT")
    about = Message("A network's estimate of how a person would rate the translation.")
    bounds = None

    @staticmethod
    def suggested_models(source_language: str, target_language: str) -> list[str]:
        # BLEURT's checkpoints in plain transformers format know English only.
        return ["Elron/bleurt-base-512"] if target_language == "en" else []

    def count(self, batch: Batch) -> Floats:
        return as_mean([100 * self._best(segment)[0] for segment in batch.segments])

    def explain(self, batch: Batch) -> Explanation:
        value, best, cut = self._best(batch.segments[0])
        working = Working(
            [Step(Message("The model's output"), f"{value:.3f} × 100 = {100 * value:.1f}")],
            oddities=[Message("The pair is longer than the model reads, and was cut.")]
            if cut
            else [],
            asides=[
                Message(
                    "Model: {name}. It gives no evidence, and may go below 0 or above 100.",
                    name=self.model_name,
                )
            ],
        )
        return Explanation([100 * value, 1], Evidence(reference=best), working)

    def fields(self, corpus: bool) -> dict[str, str]:
        return {"model": self.model_name}

    def _best(self, segment: Segment) -> tuple[float, int, bool]:
        model, results = load(self.model_name, "regressor"), []
        for index, reference in segment.present_references.items():
            pair = [reference.normalized.text], [segment.candidate.normalized.text]
            inputs = model.tokenizer(*pair, truncation=True, max_length=model.max_tokens)
            with model.running():
                output = model.network(**{name: model.tensor(v) for name, v in inputs.items()})
            cut = len(model.tokenizer(*pair).input_ids[0]) > model.max_tokens
            results.append((float(output.logits[0, 0]), index, cut))
        return max(results, key=lambda result: result[0])
