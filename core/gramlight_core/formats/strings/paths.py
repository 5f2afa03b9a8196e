"""The language that a path names, as in values-de/strings.xml or messages_pt_BR.properties."""

import re
from pathlib import PurePath
from typing import NamedTuple

from gramlight_core.text.languages.codes import primary_tag
from gramlight_core.text.languages.names import tag_of

_TAG = r"[a-z]{2,3}(?:[-_][A-Z][a-z]{3})?(?:[-_](?:[A-Za-z]{2}|\d{3}))?"
_ENDS_IN_TAG = re.compile(rf"(?:^|[-_. ])(?=({_TAG})$)")
_ANDROID = re.compile(r"(?<=^values)(?:-m[cn]c\d+)*(-b(?:\+\w+)+|-[a-z]{2,3}(?:-r[A-Z]{2})?\b)")
_LANGUAGE_FOLDERS = ("locale", "locales", "_locales", "i18n", "l10n", "lang", "translations")
# Most codes of three letters are more often words, such as "new" and "min".
_LONG_CODES = ("ast", "ceb", "ckb", "fil", "gsw", "haw", "kab", "kok", "yue")
_ALSO_WORDS = ("mt", "id")  # in the names of JSON files
_FORMER_CODES = {"in": "id", "iw": "he", "ji": "yi"}  # Android still uses them


class StringsPath(NamedTuple):
    language: str  # blank if it names none
    family: tuple[str, ...]  # the path without it, which a source and its translations share
    is_in_suffix: bool = False  # as in results_de.json, which files of any kind can be called


def read_path(name: str) -> StringsPath:
    path = PurePath(name.replace("\\", "/"))
    folders, stem = list(path.parts[:-1]), path.stem.removesuffix(".i18n")
    parent = path.parent.name

    def named(language: str, parts: list[str]) -> StringsPath:
        return StringsPath(language, (*filter(None, parts), path.suffix.lower()))

    if parent.endswith(".lproj"):
        return named(tag_of(parent.removesuffix(".lproj")), [*folders[:-1], stem])
    if parent.partition("-")[0] == "values" and path.suffix.lower() == ".xml":
        language, rest = _android(parent)
        return named(language, [*folders[:-1], rest, stem])
    in_folders = [(n, tag) for n, each in enumerate(folders) if (tag := language_code(each))]
    for n, tag in reversed(in_folders):
        if n and folders[n - 1].lower() in _LANGUAGE_FOLDERS:
            return named(tag, [*folders[:n], *folders[n + 1 :], stem])
    is_any_name = path.suffix.lower() == ".json" and parent.lower() not in _LANGUAGE_FOLDERS
    for found in _ENDS_IN_TAG.finditer(stem):
        if (tag := language_code(found[1])) and not (is_any_name and tag in _ALSO_WORDS):
            rest = stem[: found.start()]
            return named(tag, [*folders, rest])._replace(is_in_suffix=bool(rest))
    if (tag := language_code(parent)) and tag not in _ALSO_WORDS:
        return named(tag, [*folders[:-1], stem])
    return named("", [*folders, stem])


def _android(folder: str) -> tuple[str, str]:
    """The language, and the folder's name without it."""
    found = _ANDROID.search(folder)
    code = found[1][1:].removeprefix("b+").replace("+", "-") if found else ""
    code = _FORMER_CODES.get(code[:2], code[:2]) + code[2:]
    if found and (tag := language_code(re.sub("-r(?=[A-Z]{2}$)", "-", code))):
        return tag, folder[: found.start(1)] + folder[found.end() :]
    return "", folder


def language_code(code: str) -> str:
    """Such as "pt-BR" for "pt_br". Blank if it is no language's code."""
    from babel.languages import get_official_languages

    primary = primary_tag(code)
    if not re.fullmatch(_TAG, code) or (len(primary) > 2 and primary not in _LONG_CODES):
        return ""
    tag = tag_of(code)
    region = tag.rpartition("-")[2]
    # "pt-br" has a region, but "en-de" is no English of Germany.
    if region.isupper() and not code.endswith(region):
        return (
            tag
            if primary in map(primary_tag, get_official_languages(region, de_facto=True))
            else ""
        )
    return tag
