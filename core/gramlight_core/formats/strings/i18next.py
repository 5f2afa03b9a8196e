"""The plurals of i18next 20 and earlier: key and key_plural, or else key_0, key_1 and so on."""

import re
from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import replace

from gramlight_core.formats.strings.string_file import Key, String
from gramlight_core.text.languages.codes import primary_tag

_ENDING = re.compile(r"(.+?)(_plural|_[0-5])?", re.DOTALL)
_COUNT = re.compile(r"\{\{[- ]*count\b")
# The forms in i18next's order, by the nearest of CLDR's names. Any other language has two.
_NUMBERED = {
    "other": "ay bo cgg fa ht id ja jbo ka km ko ky lo ms sah su th tt ug vi wo zh",
    "zero other": "jv",
    "one other": "or",
    "one few many": "be csb dz pl ru uk",
    "one few other": "bs cnr cs hr lt ro sk sr",
    "one other zero": "lv",
    "zero one other": "mnk",
    "one two few other": "gd kw",
    "one two many other": "he",
    "one two other many": "cy",
    "one few many other": "mt",
    "other one two few": "sl",
    "one two few many other": "ga",
    "zero one two few many other": "ar",
}


def endings(language: str) -> dict[str, str]:
    """From each of the language's forms to what its key ends in."""
    for forms, languages in _NUMBERED.items():
        if primary_tag(language) in languages.split():
            return {form: f"_{n}" for n, form in enumerate(forms.split())}
    return {"one": "", "other": "_plural"}


def plural_keys(strings: Sequence[String], language: str) -> set[Key]:
    """Other programs have names such as step_0 and user_plural too, so {{count}} must be seen."""
    by_key: dict[Key, dict[str, str]] = {}
    for string in strings:
        key, ending = _split(string.key)
        by_key.setdefault(key, {})[ending] = string.text.plain
    wanted = set(endings(language).values())
    whole = {key for key, texts in by_key.items() if wanted <= texts.keys() <= wanted | {""}}
    counted = {key for key in whole if any(map(_COUNT.search, by_key[key].values()))}
    return whole if counted and "_plural" in wanted else counted


def as_forms(strings: Iterable[String], keys: Container[Key], language: str) -> Iterator[String]:
    forms = {ending: form for form, ending in endings(language).items()}
    for string in strings:
        key, ending = _split(string.key)
        is_form = key in keys and ending in forms
        yield replace(string, key=key, form=forms[ending]) if is_form else string


def _split(key: Key) -> tuple[Key, str]:
    found = _ENDING.fullmatch(key[-1]) if isinstance(key[-1], str) else None
    return ((*key[:-1], found[1]), found[2] or "") if found else (key, "")
