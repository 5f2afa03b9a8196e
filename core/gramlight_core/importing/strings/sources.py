"""Which files of strings are the sources, as their languages and paths tell."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from gramlight_core.formats.catalog import FORMATS
from gramlight_core.formats.strings.paths import StringsPath, read_path
from gramlight_core.formats.table import Table
from gramlight_core.formats.xliff.languages import in_language
from gramlight_core.text.languages.codes import primary_tag

_SUFFIXES = {".json"}.union(*(f.suffixes.split() for f in FORMATS.values() if f.string_file))


def is_one_language(table: Table) -> bool:
    """Whether it has strings, and no sources for them yet."""
    return FORMATS[table.format].string_file is not None and len(table.columns) == 1


def sources_among(tables: Sequence[Table], chosen: Table | None = None) -> list[bool] | None:
    """None unless they are files of strings in several languages. `chosen` is the user's source."""
    if not all(map(is_one_language, tables)):
        return None
    paths = [read_path(t.name)._replace(language=t.columns[0].language) for t in tables]
    language = _source_language(paths) if chosen is None else chosen.columns[0].language
    are_sources = [each.language == language for each in paths]
    return are_sources if any(are_sources) and not all(are_sources) else None


def strings_in(folder: Path, files: Sequence[Path], language: str | None) -> list[Path]:
    """Among a project's files, the sources and their translations into one language."""
    paths = {each: read_path(str(each)) for each in files if _may_hold_strings(each)}
    source = _source_language(list(paths.values()))
    if source is None:
        # The folder of one language, which comes with that of another.
        is_own = read_path(str(folder / "any.json")).language and len(paths) == len(files)
        return list(paths) if is_own else []
    families = {each.family for each in paths.values() if each.language == source}
    translations = {
        file: each.language
        for file, each in paths.items()
        if each.language not in (source, "") and each.family in families
    }
    # A module may have no translation yet. Files such as colors.xml never have one.
    names = {paths[file].family[-2:] for file in translations}
    sources = [
        file
        for file, each in paths.items()
        if each.language == source and (source or each.family[-2:] in names)
    ]
    return [*sources, *in_language(translations, language, str(folder))]


def _may_hold_strings(file: Path) -> bool:
    if "node_modules" in file.parts:
        return False
    suffix = file.suffix.lower()
    return file.parent.name.startswith("values") if suffix == ".xml" else suffix in _SUFFIXES


def _source_language(paths: Sequence[StringsPath]) -> str | None:
    """Of the languages that one file comes in: none at all, as in values/, or else English.

    None if no file comes in two.
    """
    by_family: dict[tuple[str, ...], dict[str, None]] = defaultdict(dict)
    for each in paths:
        by_family[each.family][each.language] = None
    translated = [languages for languages in by_family.values() if len(languages) > 1]

    def precedence(tag: str) -> tuple[int, ...]:
        lacking = sum(tag not in each for each in translated)
        return lacking, tag != "", tag != "en", tag != "en-US", primary_tag(tag) != "en"

    return min((tag for each in translated for tag in each), key=precedence, default=None)
