"""Perplexity from a causal model."""

import numpy as np

from gramlight_core.messages import InputError, Message
from gramlight_core.metrics.batch import Segment
from gramlight_core.metrics.perplexity import Perplexity, Prediction
from gramlight_core.metrics.settings import Settings
from gramlight_core.models.choices import Resources
from gramlight_core.models.neural.loading import LoadedModel, load
from gramlight_core.models.neural.metric import ModelMetric
from gramlight_core.text.tokenizing.splitting import word_spans

# Logits for a whole window are held at once, a vocabulary wide.
LONGEST_WINDOW = 1_024


class CausalModel:
    """Tokens are the tokenizer's own, so the first has no context and is not predicted."""

    def __init__(self, name: str) -> None:
        self._name = name

    @property
    def label(self) -> Message:
        return Message("{name}", name=self._name)

    def fields(self) -> dict[str, str]:
        return {"lm": self._name}

    def predict(self, segment: Segment) -> Prediction:
        model, text = load(self._name, "generator"), segment.candidate.normalized
        if model.network.config.is_encoder_decoder:
            raise InputError(
                "Perplexity needs a causal model, and {name} is not one.", name=self._name
            )
        encoded = model.tokenizer(text.text, return_offsets_mapping=True)
        logprobs = _logprobs(model, encoded.input_ids)
        words = np.array(word_spans(text.text), np.int64).reshape(-1, 2)
        if not len(words) or not logprobs or "offset_mapping" not in encoded:
            return Prediction(logprobs, words[:0], [])
        # A token belongs to the word that it ends in; white space, to the word after it.
        ends = [end for _, end in encoded.offset_mapping[1:]]
        owners = np.minimum(np.searchsorted(words[:, 1], ends), len(words) - 1)
        predicted = np.unique(owners)
        by_word = np.bincount(owners, logprobs)[predicted]
        return Prediction(logprobs, text.in_original(words[predicted]), by_word.tolist())


class CausalPerplexity(ModelMetric, Perplexity):
    def __init__(self, settings: Settings, resources: Resources) -> None:
        super().__init__(settings, resources)
        self.model = CausalModel(self.model_name)

    @staticmethod
    def suggested_models(source_language: str, target_language: str) -> list[str]:
        english = ["openai-community/gpt2"] if target_language == "en" else []
        return ["Qwen/Qwen2.5-0.5B", *english]


def _logprobs(model: LoadedModel, tokens: list[int]) -> list[float]:
    """For each token but the first. Windows overlap by half, to give tokens some context."""
    window = min(model.max_tokens, LONGEST_WINDOW)
    logprobs: list[float] = []
    for start in range(0, len(tokens), window // 2):
        done, part = len(logprobs) + 1, tokens[start : start + window]
        if done >= len(tokens):
            break
        with model.running():
            logits = model.network(input_ids=model.tensor([part])).logits[0, done - start - 1 : -1]
            wanted = model.tensor(part[done - start :])[:, None]
            logprobs += logits.float().log_softmax(-1).gather(1, wanted)[:, 0].tolist()
    return logprobs
