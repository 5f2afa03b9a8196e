"""Hunspell dictionaries: where a machine keeps them, which suits a language, and asking one."""

import os
import re
import shutil
import sys
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from gramlight_core.text.languages.names import likely_tag

FOLDERS_VARIABLE = "GRAMLIGHT_DICTIONARIES"  # if set, its folders stand for the usual ones
_NAME = re.compile(r"[a-z]{2,3}(?:[-_].*)?")
_AS_LISTED = str.maketrans("’׳", "''", "\u00ad")
_REMEMBERED = 50_000
_MOST_SUGGESTIONS = 4
_LONGEST_ENTRY_BYTES = 255
_EXTENSIONS = "share/extensions/dict-*"
_ADDED = "4/user/uno_packages/cache/uno_packages/*/*"  # extensions that the user installed


def has_engine() -> bool:
    return find_spec("hunspell") is not None


def installed_dictionaries(chosen_folder: str = "") -> list[Path]:
    """The .dic files, with those of the chosen folder first."""
    found: list[Path] = []
    chosen = [Path(chosen_folder)] if chosen_folder else []
    for folder in (*chosen, *_usual_folders()):
        with suppress(OSError):
            found += [
                path
                for path in sorted([*folder.glob("*.dic"), *folder.glob("*/*.dic")])
                if _NAME.fullmatch(path.stem) and path.with_suffix(".aff").is_file()
            ]
    return found


def best_dictionary(language: str, among: list[Path]) -> Path | None:
    """A dictionary of another region will do, unless the two spell differently."""
    if not language:
        return None
    code, script, region = likely_tag(language)
    regions = {
        path: tag[2] for path in among if (tag := likely_tag(path.stem))[:2] == (code, script)
    }
    if exact := [path for path, its_region in regions.items() if its_region == region]:
        return exact[0]
    if code in ("en", "pt") and region in re.split("[-_]", language.upper())[1:]:
        return None
    fitting = (
        path
        for path, its_region in regions.items()
        if code != "de" or "CH" not in (its_region, region)
    )
    return next(fitting, None)


class Dictionary:
    def __init__(self, path: Path) -> None:
        self._engine = _engine_for(path)
        self.knows = lru_cache(_REMEMBERED)(self._knows)
        self.suggestions = lru_cache(1_000)(self._suggestions)

    def _knows(self, word: str) -> bool:
        try:
            return bool(self._engine.spell(_as_listed(word)))
        except UnicodeEncodeError:
            return False

    def _suggestions(self, word: str) -> tuple[str, ...]:
        try:
            found = self._engine.suggest(_as_listed(word))
        except UnicodeError:
            return ()
        whole = (each for each in found if each and each == each.strip("-"))
        return tuple(unicodedata.normalize("NFC", each) for each in whole)[:_MOST_SUGGESTIONS]


@lru_cache(2)
def load_dictionary(path: Path) -> Dictionary | None:
    """None if it cannot be read."""
    try:
        return Dictionary(path)
    except (OSError, ImportError):
        return None


def _engine_for(path: Path) -> Any:
    """Hunspell 1.7.2 drops a whole dictionary over one very long entry, as the Korean one has."""
    lines = path.read_bytes().splitlines()
    if not lines or not lines[0].lstrip(b"\xef\xbb\xbf ")[:1].isdigit():
        raise OSError  # it would take every word for misspelled
    kept = [line for line in lines if len(line.partition(b"/")[0]) <= _LONGEST_ENTRY_BYTES]
    if len(kept) == len(lines):
        return _opened(path)
    with TemporaryDirectory() as folder:
        copy = Path(folder, path.name)
        copy.write_bytes(b"\n".join(kept))
        shutil.copyfile(path.with_suffix(".aff"), copy.with_suffix(".aff"))
        return _opened(copy)


def _opened(path: Path) -> Any:
    from hunspell import Hunspell

    # On Windows, only UTF-8 can name every folder. Its long form cannot name a network share.
    encoding = None if str(path).startswith("\\\\") else sys.getfilesystemencoding()
    return Hunspell(path.stem, str(path.parent), encoding)


def _as_listed(word: str) -> str:
    return unicodedata.normalize("NFC", word).translate(_AS_LISTED)


def _usual_folders() -> Iterator[Path]:
    if (named := os.environ.get(FOLDERS_VARIABLE)) is not None:
        yield from map(Path, filter(None, named.split(os.pathsep)))
        return
    yield from map(Path, filter(None, os.environ.get("DICPATH", "").split(os.pathsep)))
    for root, pattern in _places():
        with suppress(OSError):
            yield from sorted(root.glob(pattern))


def _places() -> list[tuple[Path, str]]:
    home = Path.home()
    if sys.platform == "win32":
        patterns = {
            "PROGRAMFILES": f"LibreOffice*/{_EXTENSIONS}",
            "PROGRAMFILES(X86)": f"LibreOffice*/{_EXTENSIONS}",
            "APPDATA": f"LibreOffice/{_ADDED}",
        }
        return [
            (Path(os.environ[name]), pattern)
            for name, pattern in patterns.items()
            if name in os.environ
        ]
    elif sys.platform == "darwin":  # noqa: RET505 (mypy needs the branches)
        return [
            (home, "Library/Spelling"),
            (Path("/Library"), "Spelling"),
            (Path("/opt/homebrew/share"), "hunspell"),
            (Path("/usr/local/share"), "hunspell"),
            (Path("/Applications"), "LibreOffice.app/Contents/Resources/extensions/dict-*"),
            (home, f"Library/Application Support/LibreOffice/{_ADDED}"),
        ]
    else:
        return [
            (home, ".local/share/hunspell"),
            (Path("/usr/local/share"), "hunspell"),
            (Path("/usr/share"), "hunspell"),
            (Path("/usr/share"), "myspell"),
            (Path("/usr"), f"lib*/libreoffice/{_EXTENSIONS}"),
            (Path("/opt"), f"libreoffice*/{_EXTENSIONS}"),
            (home, f".config/libreoffice/{_ADDED}"),
        ]
