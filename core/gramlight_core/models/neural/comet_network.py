"""COMET's network, which compares a vector of each text, and how a checkpoint becomes one.

No code that the checkpoint holds is ever run.
"""

import pickle
import zipfile
from collections.abc import Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from gramlight_core.messages import InputError
from gramlight_core.models.neural import comet_files
from gramlight_core.models.neural.loading import LoadedModel, best_device, folder_of, loading

# Enough for a segment's source and references to outlast all of its outputs.
_VECTORS_KEPT = 256
POOLS = ("avg", "max", "cls", "default")

# The defaults of unbabel-comet, for options that an older checkpoint lacks.
_DEFAULTS = {
    "layer": "mix",
    "layer_transformation": "softmax",
    "layer_norm": True,
    "pool": "avg",
    "activations": "Tanh",
    "final_activation": None,
}
# Lightning leaves these classes in a checkpoint. Harmless ones are read in their place.
_STAND_INS = [
    (dict, "pytorch_lightning.utilities.parsing.AttributeDict"),
    (dict, "lightning_fabric.utilities.data.AttributeDict"),
    (object, "pytorch_lightning.callbacks.model_checkpoint.ModelCheckpoint"),
    (object, "pytorch_lightning.callbacks.early_stopping.EarlyStopping"),
]
_ACTIVATIONS = ("Tanh", "Sigmoid", "Softplus", "Softsign", "Hardtanh", "Mish")
_UNUSED_POSITIONS = 4  # of XLM-R's 514, as COMET cuts a text at 510 tokens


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
        self, encoder: LoadedModel, mix: Mix, pool: str, head: Any, reads_reference: bool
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


@lru_cache(2)  # one with a reference and one without
def load_comet(name: str) -> CometNetwork:
    folder = folder_of(name)
    if not comet_files.is_comet(folder):
        raise InputError(
            "{name} is not a COMET model, which has {checkpoint} and {hparams}.",
            name=name,
            checkpoint=comet_files.CHECKPOINT,
            hparams=comet_files.HPARAMS,
        )
    about = comet_files.describe(folder / comet_files.HPARAMS, name)
    encoder_folder = comet_files.find_encoder(folder, about.encoder)
    assert encoder_folder  # or the model would not have been found
    with loading(name):
        checkpoint = _read(folder / comet_files.CHECKPOINT, name)
        options, weights = _DEFAULTS | checkpoint["hyper_parameters"], checkpoint["state_dict"]
        if about.is_patched or options["layer_transformation"] == "sparsemax_patch":
            options["layer_transformation"] = "softmax"
        encoder = _encoder(name, encoder_folder, _under("encoder.model.", weights))
        layers = encoder.network.config.num_hidden_layers + 1  # with the embeddings
        _check(options, layers, name)
        mix = _mix(options, _under("layerwise_attention.", weights), layers)
        head = _head(options, _under("estimator.ff.", weights)).to(encoder.network.device)
    return CometNetwork(encoder, mix, options["pool"], head, about.reads_reference)


def _read(file: Path, name: str) -> Any:
    import torch

    try:
        with torch.serialization.safe_globals(_STAND_INS):
            # Mapped, so that the optimizer's state, if the file has one, takes no memory.
            return torch.load(file, "cpu", weights_only=True, mmap=zipfile.is_zipfile(file))
    except pickle.UnpicklingError as error:
        raise InputError(
            "{name}: {file} is damaged, or holds code besides its weights, which is never run.",
            name=name,
            file=comet_files.CHECKPOINT,
        ) from error


def _under(prefix: str, weights: Mapping[str, Any]) -> dict[str, Any]:
    return {key.removeprefix(prefix): v for key, v in weights.items() if key.startswith(prefix)}


def _check(options: Mapping[str, Any], layers: int, name: str) -> None:
    known: dict[str, list[Any]] = {
        "layer": ["mix", *range(layers)],
        "layer_transformation": [*MIXES],
        "pool": [*POOLS],
        "activations": [*_ACTIVATIONS, *map(str.lower, _ACTIVATIONS)],
        "final_activation": [None, *_ACTIVATIONS, *map(str.lower, _ACTIVATIONS)],
    }
    for option, values in known.items():
        if options[option] not in values:
            raise InputError(
                "{name} has a setting that Gramlight cannot run: {option} is {value}.",
                name=name,
                option=option,
                value=str(options[option]),
            )


def _encoder(name: str, folder: Path, weights: dict[str, Any]) -> LoadedModel:
    import torch
    from transformers import PreTrainedTokenizerFast, XLMRobertaConfig, XLMRobertaModel

    config = XLMRobertaConfig.from_json_file(folder / comet_files.CONFIG)
    network, report = XLMRobertaModel.from_pretrained(
        None,
        config=config,
        state_dict=weights,
        add_pooling_layer=False,
        dtype=torch.float32,
        ignore_mismatched_sizes=True,
        output_loading_info=True,
    )
    left_over = [key for key in report["unexpected_keys"] if key.startswith("encoder.layer.")]
    if report["missing_keys"] or report["mismatched_keys"] or left_over:
        raise InputError(
            "{name} lacks weights, or they do not fit {file}.",
            name=name,
            file=folder / comet_files.CONFIG,
        )
    # The file as it stands: XLM-R's own class rebuilds parts of it, differently by version.
    tokenizer = PreTrainedTokenizerFast(tokenizer_file=str(folder / comet_files.TOKENIZER))
    limit = config.max_position_embeddings - _UNUSED_POSITIONS
    return LoadedModel(name, tokenizer, network.to(best_device()).eval(), limit)


def _mix(options: Mapping[str, Any], weights: Mapping[str, Any], layers: int) -> Mix:
    if options["layer"] != "mix":
        return Mix([float(n == options["layer"]) for n in range(layers)], normalizes=False)
    scalars = [float(weights[f"scalar_parameters.{n}"]) for n in range(layers)]
    shares, gamma = MIXES[options["layer_transformation"]](scalars), float(weights["gamma"])
    return Mix([gamma * share for share in shares], bool(options["layer_norm"]))


def _head(options: Mapping[str, Any], weights: Mapping[str, Any]) -> Any:
    from torch import nn

    places = sorted({int(key.split(".")[0]) for key in weights})
    activations = [*[options["activations"]] * (len(places) - 1), options["final_activation"]]
    head = nn.Sequential()
    for place, activation in zip(places, activations, strict=True):
        layer_weights = _under(f"{place}.", weights)
        head.append(linear := nn.Linear(*reversed(layer_weights["weight"].shape)))
        linear.load_state_dict(layer_weights)
        if activation:
            head.append(getattr(nn, activation.title())())
    return head
