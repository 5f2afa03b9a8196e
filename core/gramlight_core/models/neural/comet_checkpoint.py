"""From a COMET checkpoint to a network, without running any code that the file holds."""

import pickle
import zipfile
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any

from gramlight_core.messages import InputError
from gramlight_core.models.neural import comet_files as files
from gramlight_core.models.neural.comet_network import MIXES, POOLS, CometNetwork, Mix
from gramlight_core.models.neural.loading import Loaded, best_device, folder_of, loading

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


@lru_cache(2)  # one with a reference and one without
def load_comet(name: str) -> CometNetwork:
    folder = folder_of(name)
    if not files.is_comet(folder):
        raise InputError(
            "{name} is not a COMET model, which has {checkpoint} and {hparams}.",
            name=name,
            checkpoint=files.CHECKPOINT,
            hparams=files.HPARAMS,
        )
    about = files.describe(folder / files.HPARAMS, name)
    encoder_folder = files.find_encoder(folder, about.encoder)
    assert encoder_folder  # or the model would not have been found
    with loading(name):
        checkpoint = _read(folder / files.CHECKPOINT, name)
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
            file=files.CHECKPOINT,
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


def _encoder(name: str, folder: Path, weights: dict[str, Any]) -> Loaded:
    import torch
    from transformers import PreTrainedTokenizerFast, XLMRobertaConfig, XLMRobertaModel

    config = XLMRobertaConfig.from_json_file(folder / files.CONFIG)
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
            file=folder / files.CONFIG,
        )
    # The file as it stands: XLM-R's own class rebuilds parts of it, differently by version.
    tokenizer = PreTrainedTokenizerFast(tokenizer_file=str(folder / files.TOKENIZER))
    limit = config.max_position_embeddings - _UNUSED_POSITIONS
    return Loaded(name, tokenizer, network.to(best_device()).eval(), limit)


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
        own = _under(f"{place}.", weights)
        head.append(linear := nn.Linear(*reversed(own["weight"].shape)))
        linear.load_state_dict(own)
        if activation:
            head.append(getattr(nn, activation.title())())
    return head
