"""COMET's arithmetic: a vector for each text, and a small network that compares the vectors."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from gramlight_core.models.neural.loading import Loaded

# Enough for a segment's source and references to outlast all of its outputs.
_VECTORS_KEPT = 256
POOLS = ("avg", "max", "cls", "default")


def softmax(values: Sequence[float]) -> list[float]:
    powers = np.exp(np.subtract(values, max(values)))
    return [float(each) for each in powers / powers.sum()]


def sparsemax(values: Sequence[float]) -> list[float]:
    """The values less one threshold, cut off at 0, so that they add up to 1."""
    sums = np.cumsum(sorted(values, reverse=True))
    threshold = float(((sums - 1) / np.arange(1, len(values) + 1)).max())
    return [max(value - threshold, 0.0) for value in values]


MIXES = {"softmax": softmax, "sparsemax": sparsemax}


class Mix(NamedTuple):
    weights: Sequence[float]  # of each of the encoder's layers
    normalizes: bool  # each layer before mixing, over the whole text and not token by token


class CometNetwork:
    def __init__(
        self, encoder: Loaded, mix: Mix, pool: str, head: Any, reads_reference: bool
    ) -> None:
        self.encoder, self.reads_reference = encoder, reads_reference
        self._mix, self._pool, self._head = mix, pool, head
        self._vector = lru_cache(_VECTORS_KEPT)(self._embed)

    def estimate(self, source: str, candidate: str, reference: str | None = None) -> float:
        import torch

        with self.encoder.running():
            src, mt = self._vector(source), self._vector(candidate)
            if reference is None:
                features = [mt, src]
            else:
                ref = self._vector(reference)
                features = [mt, ref, mt * ref, abs(mt - ref)]
            return float(self._head(torch.cat([*features, mt * src, abs(mt - src)])))

    def cuts(self, text: str) -> bool:
        return len(self.encoder.tokenizer(text).input_ids) > self.encoder.max_tokens

    def _embed(self, text: str) -> Any:
        model = self.encoder
        ids = model.tokenizer(text, truncation=True, max_length=model.max_tokens).input_ids
        tokens = model.tensor([ids])
        layers = model.network(input_ids=tokens, output_hidden_states=True).hidden_states
        if self._pool == "default":
            return layers[-1][0, 0].clone()
        mixed: Any = sum(
            weight * (_normalized(layer[0]) if self._mix.normalizes else layer[0])
            for weight, layer in zip(self._mix.weights, layers, strict=True)
        )
        if self._pool == "cls":
            return mixed[0].clone()
        # As in COMET, a "<pad>" in the text adds nothing, but counts towards its length.
        kept = mixed[tokens[0] != model.network.config.pad_token_id]
        return kept.amax(dim=0) if self._pool == "max" else kept.sum(dim=0) / len(ids)


def _normalized(states: Any) -> Any:
    return (states - states.mean()) / (states.var(correction=0) + 1e-12).sqrt()
