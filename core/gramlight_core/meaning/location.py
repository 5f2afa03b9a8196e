"""Where the meaning model lies on this machine. Nothing here touches the network."""

import os
import shutil
from collections.abc import Iterator
from pathlib import Path

from gramlight_core.home import home_folder
from gramlight_core.messages import InputError, Message

MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
VOCABULARY = "sentencepiece.bpe.model"
WEIGHTS = "model.safetensors"
CONFIGURATION = "config.json"
FILES = VOCABULARY, WEIGHTS, CONFIGURATION  # the last marks a model that is whole
SIZE = 476_000_000
MOST_COPIES = 4  # processes that read a job together, each with the model in its memory
FOLDER_VARIABLE = "GRAMLIGHT_MEANING_MODEL"  # if it is set but empty, there is no model
BUILT_IN = Path(__file__).with_name("included")
NOT_HERE = Message("This needs the meaning model. Get it under Review, Meaning model.")


def find_meaning_model() -> Path | None:
    return next((folder for folder in _folders() if not missing_files(folder)), None)


def missing_files(folder: Path) -> list[str]:
    return [name for name in FILES if not os.path.isfile(folder / name)]  # noqa: PTH113, never raises


def refuse_other_folder() -> None:
    """Raises if FOLDER_VARIABLE is set, as a downloaded or copied model would not be used."""
    if (named := os.environ.get(FOLDER_VARIABLE)) is not None:
        template = "{variable} is set to “{folder}”, and the meaning model is not there."
        raise InputError(template, variable=FOLDER_VARIABLE, folder=named)


def copy_in(folder: Path) -> None:
    """Copies the model from a drive into the user's folder, for a machine with no network."""
    refuse_other_folder()
    copy = _copied_model()
    try:
        if folder.resolve() != copy.resolve():
            copy.mkdir(parents=True, exist_ok=True)
            (copy / CONFIGURATION).unlink(missing_ok=True)
            for name in FILES:
                shutil.copyfile(folder / name, copy / name)
    except OSError as error:
        template = "The model could not be copied to {folder} ({cause})."
        raise InputError(template, folder=copy, cause=error.strerror) from error


def _copied_model() -> Path:
    return home_folder() / "meaning-model"


def _folders() -> Iterator[Path]:
    if (named := os.environ.get(FOLDER_VARIABLE)) is not None:
        yield from [Path(named)] if named else []
        return
    yield _copied_model()
    yield BUILT_IN
    # The hub's own look-up would load its HTTP client, which the window has no time for.
    from huggingface_hub.constants import HF_HUB_CACHE

    yield from sorted(Path(HF_HUB_CACHE).glob(f"models--{MODEL.replace('/', '--')}/snapshots/*"))
