"""Which files of a package or a project's folder are to be reviewed: those of one language."""

import re
from collections.abc import Mapping, Sequence
from typing import TypeVar

from gramlight_core.messages import InputError

_File = TypeVar("_File")

_FILE_TAG = re.compile(rb"<(?:\w+:)?file\s[^>]*")
_TARGET_LANGUAGE = re.compile(rb"""\starget-language\s*=\s*["']([\w-]*)""")


class SeveralLanguagesError(InputError):
    """The user has to choose one of `languages`."""

    def __init__(self, file: str, languages: Sequence[str]) -> None:
        super().__init__(
            "{file} has translations into {languages}. Choose one language.",
            file=file,
            languages=", ".join(languages),
        )
        self.languages = languages


def target_language(xliff: bytes) -> str:
    """Blank for the untranslated copies that Trados keeps in the source language's folder."""
    # Without its zero bytes, UTF-16 reads like ASCII.
    tag = _FILE_TAG.search(xliff) or _FILE_TAG.search(xliff.replace(b"\0", b""))
    found = tag and _TARGET_LANGUAGE.search(tag[0])
    return found[1].decode() if found else ""


def in_language(languages: Mapping[_File, str], wanted: str | None, name: str) -> list[_File]:
    """The files whose target language is `wanted`, or else the only one. "fr" finds "fr-CA"."""
    offered = sorted({each.lower(): each for each in languages.values() if each}.values())
    if not offered:
        return list(languages)
    code = (wanted or "").lower().replace("_", "-")
    fitting = [each for each in offered if each.lower() == code] or [
        each for each in offered if not code or each.lower().startswith(f"{code}-")
    ]
    if not fitting:
        template = "{file} has no files in {wanted}, only in {languages}."
        raise InputError(template, file=name, wanted=wanted, languages=", ".join(offered))
    if len(fitting) > 1:
        raise SeveralLanguagesError(name, fitting)
    return [file for file, each in languages.items() if each.lower() == fitting[0].lower()]
