"""The files that a dropped folder stands for."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path

from gramlight_core.formats.catalog import FORMATS
from gramlight_core.formats.loading import load
from gramlight_core.formats.strings.paths import read_path
from gramlight_core.formats.xliff.languages import in_language, target_language
from gramlight_core.importing.strings.sources import strings_in
from gramlight_core.messages import InputError
from gramlight_core.text.labels import natural_order

MAX_FILES = 1_000
_MOST_SEARCHED = 50_000
_HEAD = 4_096  # bytes
_BILINGUAL = {
    end for each in FORMATS.values() if each.is_bilingual for end in each.suffixes.split()
}
_PACKAGES = FORMATS["sdlppx"].suffixes.split()


def files_in(paths: Sequence[Path], language: str | None = None) -> list[Path]:
    """`language` chooses among the target languages of a project."""
    return [
        file for path in paths for file in (_in_folder(path, language) if path.is_dir() else [path])
    ]


def _in_folder(folder: Path, language: str | None) -> list[Path]:
    """Its bilingual files or software strings at any depth, or else what lies directly in it."""
    try:
        seen = list(islice(_visible(folder), _MOST_SEARCHED))
    except OSError as error:
        raise InputError(
            "{file} cannot be read: {cause}.", file=error.filename, cause=error.strerror
        ) from error
    files = [each for each in seen if each.suffix.lower() in _BILINGUAL]
    if any(each.suffix.lower() == ".sdlxliff" for each in files):
        files = _in_project(folder, seen, files, language)
    # A template beside its translations has nothing to review, and a package would repeat them.
    files = [each for each in files if each.suffix.lower() not in (".pot", *_PACKAGES)] or files
    files = files or _qt_files(folder, seen, language) or strings_in(folder, seen, language)
    files = files or [
        each for each in seen if each.parent == folder and each.suffix.lower() != ".gramlight"
    ]
    if len(files) > MAX_FILES or len(seen) == _MOST_SEARCHED:
        raise InputError("{folder} has too many files. Choose a smaller folder.", folder=folder)
    if not files:
        raise InputError("{folder} has no files to open.", folder=folder)
    return files


def _in_project(
    folder: Path, seen: Sequence[Path], bilingual: Sequence[Path], language: str | None
) -> list[Path]:
    """Trados's files of one target language, without their untranslated copies.

    A project's own memories, packages and originals are left out too.
    """
    found = [each for each in bilingual if each.suffix.lower() == ".sdlxliff"]
    languages = {each: target_language(load(each).content) for each in found}
    chosen = in_language(languages, language, str(folder))
    if any(each.suffix.lower() == ".sdlproj" for each in seen):
        return chosen
    left_out = set(found).difference(chosen)
    return [each for each in bilingual if each not in left_out]


def _qt_files(folder: Path, seen: Sequence[Path], language: str | None) -> list[Path]:
    """Those of one language. TypeScript and video have the ending .ts too."""
    from gramlight_core.formats.strings.qt import language_in

    languages = {}
    for path in (each for each in seen if each.suffix.lower() == ".ts"):
        with suppress(OSError), path.open("rb") as file:
            if (named := language_in(file.read(_HEAD))) is not None:
                languages[path] = named or read_path(str(path)).language
    return in_language(languages, language, str(folder))


def _visible(folder: Path) -> Iterator[Path]:
    for path in sorted(folder.iterdir(), key=lambda each: natural_order(each.name)):
        if path.name.startswith((".", "~$", "__MACOSX")):
            continue
        if path.is_file():
            yield path
        elif path.is_dir() and not path.is_symlink():
            yield from _visible(path)
