"""From a model's name to a tokenizer and network that are ready to run, with no network access."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any, Literal

from gramlight_core.messages import InputError
from gramlight_core.models.neural.hub import (
    NOT_CHOSEN,
    find_model,
    find_model_files,
    lacking_encoder,
    require_installed,
)

Kind = Literal["generator", "encoder", "regressor"]
_MODELS_KEPT = 5  # one for each use
# A tokenizer with no limit of its own reports an enormous one.
_IMPLAUSIBLE_LENGTH = 1_000_000


@dataclass(frozen=True, eq=False)
class LoadedModel:
    name: str
    tokenizer: Any
    network: Any
    max_tokens: int

    @property
    def is_chat(self) -> bool:
        return bool(self.tokenizer.chat_template) and not self.network.config.is_encoder_decoder

    def tensor(self, values: object) -> Any:
        import torch

        return torch.tensor(values, device=self.network.device)

    @contextmanager
    def running(self) -> Iterator[None]:
        import torch

        try:
            with torch.inference_mode():
                yield
        except (MemoryError, RuntimeError, IndexError) as error:
            if isinstance(error, MemoryError) or "memory" in str(error):
                template = "{name} ran out of memory. Use a smaller model, width or text."
            else:
                template = "{name} could not run on this text ({cause})."
            raise InputError(template, name=self.name, cause=_first_line(error)) from error


def load(name: str, kind: Kind, eight_bit: bool = False) -> LoadedModel:
    # The cache would load a model twice if one call left `eight_bit` out and another gave it.
    return _load(name, kind, eight_bit)


@lru_cache(_MODELS_KEPT)
def _load(name: str, kind: Kind, eight_bit: bool) -> LoadedModel:
    folder = folder_of(name)
    import torch
    import transformers as auto

    offline = {"local_files_only": True, "trust_remote_code": False}
    device = "cpu" if eight_bit else best_device()
    with loading(name):
        config = auto.AutoConfig.from_pretrained(folder, **offline)
        builder = {
            "encoder": auto.AutoModel,
            "regressor": auto.AutoModelForSequenceClassification,
            "generator": auto.AutoModelForSeq2SeqLM
            if config.is_encoder_decoder
            else auto.AutoModelForCausalLM,
        }[kind]
        # Half precision is slow and inexact on a processor, and saves scarce memory on a GPU.
        dtype = torch.float32 if device == "cpu" else "auto"
        network, report = builder.from_pretrained(
            folder, dtype=dtype, output_loading_info=True, **offline
        )
        tokenizer = auto.AutoTokenizer.from_pretrained(folder, **offline)
        network.to(device).eval()
    # transformers fills what is missing with random numbers, and makes up an empty vocabulary.
    missing = [key for key in report["missing_keys"] if "pooler" not in key]
    masked = kind == "generator" and any("Masked" in each for each in config.architectures or ())
    if missing or masked or (kind == "regressor" and config.num_labels != 1):
        raise InputError(
            "{name} is not the kind of model that this needs, or lacks weights.", name=name
        )
    if len(tokenizer) <= len(tokenizer.all_special_ids) + 1:
        raise InputError("{name} lacks its tokenizer's files.", name=name)
    positions = (
        getattr(each, "max_position_embeddings", None)
        for each in (config, getattr(config, "text_config", None))
    )
    limits = (*positions, tokenizer.model_max_length)
    plausible = [limit for limit in limits if limit and limit < _IMPLAUSIBLE_LENGTH]
    network = _in_eight_bits(network) if eight_bit else network
    return LoadedModel(name, tokenizer, network, min(plausible, default=512))


def folder_of(name: str) -> Path:
    if not name:
        require_installed()
        raise InputError(NOT_CHOSEN)
    if folder := find_model(name):
        return folder
    if (folder := find_model_files(name)) and (encoder := lacking_encoder(folder, name)):
        raise InputError(
            "{name} also needs tokenizer.json and config.json of {encoder}. Put them in its "
            "folder, or get them under Model, Models or with `gramlight models --download {name}`.",
            name=name,
            encoder=encoder,
        )
    raise InputError(
        "{name} is neither a folder nor a downloaded model. Download it under Model, Models, "
        "or with `gramlight models --download`.",
        name=name,
    )


def best_device() -> str:
    import torch

    if torch.cuda.is_available():
        return "cuda"
    return "mps" if torch.backends.mps.is_available() else "cpu"


@contextmanager
def loading(name: str) -> Iterator[None]:
    """Keeps transformers quiet, and turns whatever goes wrong into an InputError."""
    from transformers import logging

    logging.set_verbosity_error()
    logging.disable_progress_bar()
    try:
        yield
    except InputError:
        raise
    except Exception as error:  # a broken folder raises whatever its loader runs into
        if "trust_remote_code" in str(error):
            raise InputError(
                "{name} needs code of its own, which is never run.", name=name
            ) from error
        raise InputError(
            "{name} could not be loaded ({cause}).", name=name, cause=_first_line(error)
        ) from error


def _in_eight_bits(network: Any) -> Any:
    """PyTorch has deprecated this, but its other 8-bit kernels are slower here than floats."""
    import torch

    try:
        with warnings.catch_warnings(action="ignore"):
            if torch.backends.quantized.engine == "none":
                torch.backends.quantized.engine = "qnnpack"
            quantization = torch.ao.quantization
            layers = {torch.nn.Linear: quantization.per_channel_dynamic_qconfig}
            return quantization.quantize_dynamic(network, layers, inplace=True)
    except (AttributeError, RuntimeError) as error:
        raise InputError(
            "This PyTorch cannot run a model in 8 bits ({cause}). Switch that off.",
            cause=_first_line(error),
        ) from error


def _first_line(error: Exception) -> str:
    return (str(error).strip().splitlines() or [type(error).__name__])[0][:200]
