"""Which files of strings are the sources, as their languages and paths tell."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import compress
from pathlib import Path

from gramlight_core.formats.catalog import FORMATS
from gramlight_core.formats.loading import load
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
    if chosen is None:
        are_sources = _are_sources(paths)
    else:
        are_sources = [each.language == chosen.columns[0].language for each in paths]
    return are_sources if any(are_sources) and not all(are_sources) else None


def strings_in(folder: Path, files: Sequence[Path], language: str | None) -> list[Path]:
    """Among a project's files, the sources and their translations into one language."""
    paths = {each: read_path(str(each)) for each in files if _may_hold_strings(each)}
    sources = list(compress(paths, _are_sources(list(paths.values()))))
    if not sources:
        # The folder of one language, which comes with that of another.
        is_own = read_path(str(folder / "any.json")).language and len(paths) == len(files)
        return list(paths) if is_own else []
    families = {paths[each].family for each in sources}
    translations = {
        file: each.language
        for file, each in paths.items()
        if each.language and each.family in families and file not in sources
    }
    # A module may have no translation yet. Files such as colors.xml never have one.
    names = {paths[file].family[-2:] for file in translations}
    sources = [each for each in sources if paths[each].language or paths[each].family[-2:] in names]
    return list(filter(_is_no_table, [*sources, *in_language(translations, language, str(folder))]))


def _is_no_table(file: Path) -> bool:
    from gramlight_core.formats.strings.json_strings import holds_strings

    return file.suffix.lower() != ".json" or holds_strings(load(file))


def _may_hold_strings(file: Path) -> bool:
    # Spring wants a file with no language, and gets an empty one.
    if "node_modules" in file.parts or not file.stat().st_size:
        return False
    suffix = file.suffix.lower()
    return file.parent.name.startswith("values") if suffix == ".xml" else suffix in _SUFFIXES


def _are_sources(paths: Sequence[StringsPath]) -> list[bool]:
    """Where a file comes in several languages, its source has none, as in values/, or is English.

    Failing those in every such file, it has the most usual language.
    """
    by_family: dict[tuple[str, ...], dict[str, None]] = defaultdict(dict)
    for each in paths:
        by_family[each.family][each.language] = None
    translated = [languages for languages in by_family.values() if len(languages) > 1]
    counts = Counter(tag for each in translated for tag in each)

    def precedence(tag: str) -> tuple[int, ...]:
        return tag != "", tag != "en", tag != "en-US", primary_tag(tag) != "en", -counts[tag]

    firsts = {min(each, key=precedence) for each in translated}
    languages = {each for each in firsts if primary_tag(each) in ("", "en")}
    if "" in languages and "en" not in map(primary_tag, counts):
        languages |= {each.language for each in paths if primary_tag(each.language) == "en"}
    languages = languages or {tag for tag, _ in counts.most_common(1)}
    return [
        each.language in languages and each.language == min(by_family[each.family], key=precedence)
        for each in paths
    ]
