"""Models on this machine. Only `plan_download` and `download` ever touch the network."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from importlib.util import find_spec
from pathlib import Path

from gramlight_core.meaning import location
from gramlight_core.messages import InputError, Message
from gramlight_core.models.neural import comet_files

NOT_INSTALLED = Message(
    "Neural models need transformers and PyTorch. Start once with `python3 run.py --models`, "
    'or run `pip install ".[models]"` in Gramlight\'s folder.'
)
NOT_CHOSEN = Message("This needs a neural model. Choose one under Model, Models.")
_HUB_NAME = re.compile(r"\w[\w.-]*(/\w[\w.-]*)?", re.ASCII)
# Settings and vocabularies. A repository's code is never downloaded.
_SMALL_FILES = (".json", ".txt", ".model", ".spm", ".jinja")
_PROGRESS_SECONDS = 0.3

Sizes = dict[str, int | None]  # of a repository's files


@dataclass(frozen=True)
class Download:
    name: str
    files: list[str]
    size: int  # in all
    borrowed: "Download | None" = None  # files of another model, which come first


def is_installed() -> bool:
    return all(find_spec(name) for name in ("torch", "transformers"))


def require_installed() -> None:
    if not is_installed():
        raise InputError(NOT_INSTALLED)


def find_model(name: str) -> Path | None:
    """The folder of a local or fully downloaded model."""
    folder = find_model_files(name)
    return None if folder is None or lacking_encoder(folder, name) else folder


def lacking_encoder(folder: Path, name: str) -> str | None:
    """The model that a COMET model borrows files from, if they are not here."""
    if not comet_files.is_comet(folder):
        return None
    encoder = comet_files.describe(folder / comet_files.HPARAMS, name).encoder
    return None if comet_files.find_encoder(folder, encoder) else encoder


def find_model_files(name: str) -> Path | None:
    require_installed()
    from huggingface_hub import try_to_load_from_cache

    with suppress(OSError, ValueError):
        if Path(name).is_dir():
            return Path(name)
        hparams = try_to_load_from_cache(name, comet_files.HPARAMS)
        if isinstance(hparams, str) and comet_files.is_comet(Path(hparams).parent):
            return Path(hparams).parent
        # The configuration is downloaded last, so it marks a model that is whole.
        if isinstance(config := try_to_load_from_cache(name, "config.json"), str):
            folder = Path(config).parent
            return folder if _weights([path.name for path in folder.iterdir()]) else None
    return None


def downloaded_models() -> dict[str, int]:
    """Names and sizes in bytes. The cache is shared with other programs that use the hub."""
    from huggingface_hub import scan_cache_dir
    from huggingface_hub.errors import CacheNotFound

    try:
        repos = [repo for repo in scan_cache_dir().repos if repo.repo_type == "model"]
    except CacheNotFound:
        return {}
    return dict(sorted((repo.repo_id, repo.size_on_disk) for repo in repos))


def remove_model(name: str) -> None:
    if name not in downloaded_models():
        raise InputError("{name} is not among the downloaded models.", name=name)
    from huggingface_hub import scan_cache_dir

    cache = scan_cache_dir()
    (repo,) = (each for each in cache.repos if (each.repo_id, each.repo_type) == (name, "model"))
    cache.delete_revisions(*(revision.commit_hash for revision in repo.revisions)).execute()


def plan_download(name: str) -> Download:
    if name == location.MODEL:
        location.refuse_other_folder()
        # Asking for the sizes fails at once with no network. A download would retry for a while.
        return _plan(name, list(location.FILES), dict.fromkeys(location.FILES))
    if (folder := find_model_files(name)) and (encoder := lacking_encoder(folder, name)):
        return _plan_encoder(encoder)
    sizes = _listing(name)
    if {comet_files.CHECKPOINT, comet_files.HPARAMS} <= sizes.keys():
        return _plan_comet(name, sizes)
    top_level = [file for file in sizes if "/" not in file]
    weights = _weights(top_level)
    if not weights or "config.json" not in top_level:
        raise InputError("{name} is not a model in transformers format.", name=name)
    small = [file for file in top_level if file.endswith(_SMALL_FILES) and file != "config.json"]
    return _plan(name, [*small, *weights, "config.json"], sizes)


def _listing(name: str) -> Sizes:
    if not _HUB_NAME.fullmatch(name):
        raise InputError(
            "{name} is neither a folder nor a name such as google-t5/t5-small.", name=name
        )
    from huggingface_hub import model_info

    with _explaining(name):
        listed = model_info(name, files_metadata=True, timeout=20).siblings or []
    return {each.rfilename: each.size for each in listed}


def _plan(name: str, files: list[str], sizes: Sizes) -> Download:
    from huggingface_hub import get_hf_file_metadata, hf_hub_url

    with _explaining(name):
        size = sum(sizes[f] or get_hf_file_metadata(hf_hub_url(name, f)).size or 0 for f in files)
    return Download(name, files, size)


def _plan_comet(name: str, sizes: Sizes) -> Download:
    """A kind that we cannot run is refused here, before its gigabytes are fetched."""
    from tempfile import TemporaryDirectory

    from huggingface_hub import hf_hub_download
    from huggingface_hub.utils import disable_progress_bars

    disable_progress_bars()
    # Not into the cache, where a model that was only looked up would be listed.
    with TemporaryDirectory() as folder, _explaining(name):
        hparams = Path(hf_hub_download(name, comet_files.HPARAMS, local_dir=folder))
        encoder = comet_files.describe(hparams, name).encoder
        borrowed = (
            None if comet_files.find_encoder(Path(folder), encoder) else _plan_encoder(encoder)
        )
    plan = _plan(name, [comet_files.CHECKPOINT, comet_files.HPARAMS], sizes)
    return replace(plan, size=plan.size + borrowed.size, borrowed=borrowed) if borrowed else plan


def _plan_encoder(name: str) -> Download:
    sizes = _listing(name)
    for file in comet_files.ENCODER_FILES:
        if file not in sizes:
            raise InputError("{name} has no {file}, which COMET needs.", name=name, file=file)
    return _plan(name, list(comet_files.ENCODER_FILES), sizes)


def download(plan: Download) -> Iterator[float]:
    """Yields the share that has arrived, and 1 only when all is in place."""
    from concurrent.futures import ThreadPoolExecutor, wait

    from huggingface_hub import constants, hf_hub_download
    from huggingface_hub.utils import disable_progress_bars

    disable_progress_bars()
    plans = [each for each in (plan.borrowed, plan) if each]
    folders = [Path(constants.HF_HUB_CACHE, f"models--{p.name.replace('/', '--')}") for p in plans]
    for name, file in ((each.name, file) for each in plans for file in each.files):
        with ThreadPoolExecutor(1) as pool, _explaining(name):
            fetching = pool.submit(hf_hub_download, name, file)
            while not wait([fetching], _PROGRESS_SECONDS).done:
                yield min(sum(map(_size_of, folders)) / max(plan.size, 1), 0.99)
            fetching.result()
    # A download that was cancelled leaves its part behind.
    for part in (part for folder in folders for part in folder.glob("blobs/*.incomplete")):
        with suppress(OSError):
            part.unlink()
    yield 1.0


def _weights(files: list[str]) -> list[str]:
    """The files of weights, in the safer format where there are two."""
    for pattern in (r"model(-\d+-of-\d+)?\.safetensors", r"pytorch_model(-\d+-of-\d+)?\.bin"):
        if found := [file for file in files if re.fullmatch(pattern, file)]:
            return found
    return []


def _size_of(folder: Path) -> int:
    size = 0
    # Files and folders come and go during a download, and rglob raises on a folder that went.
    for parent, _, names in os.walk(folder):
        for name in names:
            with suppress(OSError):
                size += Path(parent, name).lstat().st_size
    return size


@contextmanager
def _explaining(name: str) -> Iterator[None]:
    """Turns the hub's errors into an InputError."""
    try:
        yield
    except InputError:
        raise
    except Exception as error:  # the hub's client passes on those of its HTTP library
        status = getattr(getattr(error, "response", None), "status_code", None)
        if status in (401, 403, 404):
            template = "There is no model called {name}, or it is not open to you. Check the name."
        elif isinstance(error, OSError) and error.filename:
            template = "{name} could not be stored ({cause}). Check the free space."
        else:
            template = "{name} could not be downloaded ({cause}). Check the network."
        cause = getattr(error, "strerror", None) or type(error).__name__
        raise InputError(template, name=name, cause=cause) from error
