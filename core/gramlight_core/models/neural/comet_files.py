"""The files of a COMET model. It has weights, but borrows its encoder's size and tokenizer."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from gramlight_core.messages import InputError

CHECKPOINT = "checkpoints/model.ckpt"
HPARAMS = "hparams.yaml"
TOKENIZER = "tokenizer.json"
CONFIG = "config.json"
ENCODER_FILES = TOKENIZER, CONFIG
_READS_REFERENCE = {"regression_metric": True, "referenceless_regression_metric": False}
_ENCODER = "XLM-RoBERTa"


class Description(NamedTuple):
    """What is known without reading gigabytes of checkpoint."""

    reads_reference: bool
    encoder: str  # a hub name or a folder
    # Its checkpoint says sparsemax, but it was trained with softmax, by a bug of COMET's.
    is_patched: bool


def is_comet(folder: Path) -> bool:
    return all((folder / file).is_file() for file in (CHECKPOINT, HPARAMS))


def describe(hparams: Path, name: str) -> Description:
    """Raises for a kind of COMET model that Gramlight cannot run."""
    import yaml

    try:
        # This loader builds nothing but texts, lists and mappings.
        found = yaml.load(hparams.read_bytes(), yaml.BaseLoader)
        kind, encoder = str(found["class_identifier"]), str(found["pretrained_model"])
    except (OSError, yaml.YAMLError, KeyError, TypeError) as error:
        raise InputError(
            "{name}: {file} is unreadable, or lacks class_identifier or pretrained_model.",
            name=name,
            file=HPARAMS,
        ) from error
    family = found.get("encoder_model", _ENCODER)
    if kind not in _READS_REFERENCE or family != _ENCODER:
        raise InputError(
            "{name} is a kind of COMET model that Gramlight cannot run ({kind} on {encoder}). "
            "It runs regression models on XLM-RoBERTa, such as Unbabel/wmt22-comet-da.",
            name=name,
            kind=kind,
            encoder=family,
        )
    is_patched = found.get("layer_transformation") == "sparsemax_patch"
    return Description(_READS_REFERENCE[kind], encoder, is_patched)


def find_encoder(folder: Path, encoder: str) -> Path | None:
    """The model's own folder comes first, so that it can be carried to an offline machine."""
    from huggingface_hub import try_to_load_from_cache

    places = [folder, folder / encoder, Path(encoder)]
    with suppress(OSError, ValueError):
        if isinstance(config := try_to_load_from_cache(encoder, CONFIG), str):
            places.append(Path(config).parent)
    return next((p for p in places if all((p / file).is_file() for file in ENCODER_FILES)), None)
