"""Languages as people name them: by a tag, in English, or in the language itself."""

import re
from collections.abc import Iterable
from functools import cache

from gramlight_core.text.languages.codes import LANGUAGES, primary_tag, tidy_tag

_TAG = re.compile(r"[a-z]{2,3}(?:[-_][a-z]{4})?(?:[-_](?:[a-z]{2}|\d{3}))?", re.IGNORECASE)
_NAMED_IN = "en", "de", "fr", "es", "ru", "ko", "ja", "zh"
_ALIASES = {"no": "nb"}


def tag_of(name: str) -> str:
    """Such as "pt-BR" for "pt_br", and "de" for "German" or "Deutsch". Blank if it is neither."""
    name = name.strip()
    if _TAG.fullmatch(name) and primary_tag(name) in _english_names():
        return tidy_tag(name)
    return _codes_by_name().get(name.casefold(), "")


def tag_of_label(label: str) -> str:
    """Also "de-AT" for "German (Austria)". What is no country in the brackets is left out."""
    from babel import Locale

    name, _, rest = label.partition("(")
    tag, country = tag_of(name), rest.strip(" )")
    regions = (code for code, each in Locale("en").territories.items() if each == country)
    return "-".join([tag, *regions][:2]) if tag else ""


def english_name(code: str) -> str:
    return _english_names().get(code, code)


def is_same_language(one: str, other: str) -> bool:
    return likely_tag(one)[0] == likely_tag(other)[0]


def closest_tag(wanted: str, tags: Iterable[str]) -> str | None:
    """Of those for the same language, the one with its script and then its region."""
    _, script, region = likely_tag(wanted)

    def distance(tag: str) -> tuple[bool, ...]:
        _, its_script, its_region = likely_tag(tag)
        return tag != wanted, its_script != script, its_region != region, script not in tag

    return min((tag for tag in tags if is_same_language(tag, wanted)), key=distance, default=None)


def likely_tag(tag: str) -> tuple[str, str, str]:
    """Language, script and region, with the usual ones for those that it leaves out.

    Each language has one code: "zh-TW", "zho_Hant" and "cmn_Hant" all give zh, Hant and TW.
    """
    from babel.core import get_global

    first, *rest = re.split("[-_]", tag)
    language, *implied = get_global("language_aliases").get(first.lower(), first.lower()).split("_")
    language, likely = _ALIASES.get(language, language), get_global("likely_subtags")
    keys = [f"{language}_{each.title() if len(each) == 4 else each.upper()}" for each in rest]
    usual = next((likely[key] for key in (*keys, language) if key in likely), "").split("_")[1:]
    parts = [*rest, *implied, *usual]
    script = next((each.title() for each in parts if len(each) == 4 and each.isalpha()), "")
    region = next((each.upper() for each in parts if len(each) == 2 or each.isdigit()), "")
    return language, script, region


@cache
def _english_names() -> dict[str, str]:
    from babel import Locale

    return dict(Locale("en").languages)


@cache
def _codes_by_name() -> dict[str, str]:
    from babel import Locale

    codes = {name.casefold(): code for code, name in _english_names().items() if len(code) == 2}
    for code in LANGUAGES:
        for language in (code, *_NAMED_IN):
            codes.setdefault(Locale(language).languages.get(code, code).casefold(), code)
    return codes
