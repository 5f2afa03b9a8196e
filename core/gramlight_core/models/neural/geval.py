"""G-Eval: an instruction model writes steps for a criterion, then rates by them."""

from functools import lru_cache
from zlib import crc32

import numpy as np

from gramlight_core.arrays import Floats
from gramlight_core.messages import InputError, Message
from gramlight_core.metrics.base import Explanation
from gramlight_core.metrics.batch import Batch, Segment
from gramlight_core.metrics.evidence import Evidence
from gramlight_core.metrics.scale import as_mean
from gramlight_core.metrics.working import Step, Working
from gramlight_core.models.neural.loading import LoadedModel, load
from gramlight_core.models.neural.metric import ModelMetric, Option
from gramlight_core.models.neural.prompts import instruction_prompt
from gramlight_core.models.neural.steps import NeuralSteps
from gramlight_core.search.beam import SearchSettings, Strategy, search

RATINGS = np.arange(1, 6)
_STEP_TOKENS = 96
_TASK = (
    "You will rate a translation from 1 (worst) to 5 (best) on one criterion.\n\nCriterion: {}\n\n"
)
_BAR_WIDTH = 12
_CRITERION = Option(
    "criterion",
    Message("What it rates"),
    str,
    "Adequacy: the translation says what the reference says, with nothing added or left out.",
)


class GEval(ModelMetric):
    key = "geval"
    name = Message("G-Eval")
    about = Message("A language model's rating from 1 to 5, by a criterion that you can edit.")
    bounds = (1, 5)
    options = (_CRITERION,)

    @staticmethod
    def suggested_models(source_language: str, target_language: str) -> list[str]:
        return ["Qwen/Qwen2.5-1.5B-Instruct"]

    @property
    def _criterion(self) -> str:
        return str(self.option(_CRITERION))

    def count(self, batch: Batch) -> Floats:
        return as_mean([float(self._chances(segment) @ RATINGS) for segment in batch.segments])

    def explain(self, batch: Batch) -> Explanation:
        chances = self._chances(batch.segments[0])
        score = float(chances @ RATINGS)
        terms = " + ".join(f"{n} × {p:.2f}" for n, p in zip(RATINGS, chances, strict=True))
        steps = evaluation_steps(load(self.model_name, "generator"), self._criterion)
        working = Working(
            [Step(Message("Mean, weighted by probability"), f"{terms} = {score:.1f}")],
            headings=[Message("Rating"), Message("Probability"), Message("")],
            rows=[
                [str(n), f"{p:.0%}", ("█" * round(p * _BAR_WIDTH)).ljust(_BAR_WIDTH, "░")]
                for n, p in zip(RATINGS, chances, strict=True)
            ],
            asides=[
                Message("Model: {name}. Small models judge poorly.", name=self.model_name),
                Message("Its steps: {steps}", steps=steps),
            ],
        )
        return Explanation([score, 1], Evidence(), working)

    def fields(self, corpus: bool) -> dict[str, str]:
        return {
            "model": self.model_name,
            "criterion": f"{crc32(self._criterion.encode(errors='replace')):08x}",
        }

    def _chances(self, segment: Segment) -> Floats:
        model = load(self.model_name, "generator")
        shown = [f"Reference: {t.normalized.text}" for t in segment.present_references.values()]
        question = (
            f"{_TASK.format(self._criterion)}"
            f"Evaluation steps:\n{evaluation_steps(model, self._criterion)}\n\n"
            + "\n".join([*shown, f"Translation: {segment.candidate.normalized.text}"])
            + "\n\nAnswer with one digit from 1 to 5."
        )
        prompt = instruction_prompt(model, question, "Rating (1-5): ")
        if len(prompt.tokens) >= model.max_tokens:
            raise InputError("These texts are too long for {name} to judge.", name=self.model_name)
        logprobs = NeuralSteps(model, prompt).next_logprobs([()])[0]
        ratings = np.array(
            [np.logaddexp.reduce(logprobs[_spellings(model, int(n))]) for n in RATINGS]
        )
        chances: Floats = np.exp(ratings - np.logaddexp.reduce(ratings))
        return chances


@lru_cache(8)
def evaluation_steps(model: LoadedModel, criterion: str) -> str:
    request = (
        f"{_TASK.format(criterion)}Write three short, numbered steps for judging this criterion."
    )
    steps = NeuralSteps(model, instruction_prompt(model, request), _STEP_TOKENS)
    return search(steps, SearchSettings(strategy=Strategy.GREEDY)).hypotheses[0].text


def _spellings(model: LoadedModel, rating: int) -> list[int]:
    """The digit's token, with and without a space before it."""
    encodings = (
        model.tokenizer(f"{space}{rating}", add_special_tokens=False) for space in ("", " ")
    )
    return list({encoding.input_ids[-1] for encoding in encodings})
