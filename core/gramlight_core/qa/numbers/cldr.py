"""What Unicode's CLDR knows of a language. Babel is imported on first use."""

from collections.abc import Mapping
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from gramlight_core.text.languages.codes import LANGUAGES

if TYPE_CHECKING:
    from babel import Locale

# As FLORES names the scripts.
_SCRIPT_CODES = {
    "Latin": "Latn",
    "Cyrillic": "Cyrl",
    "Greek": "Grek",
    "Arabic": "Arab",
    "Hebrew": "Hebr",
    "Devanagari": "Deva",
    "Bengali": "Beng",
    "Thai": "Thai",
    "Hangul": "Hang",
    "Kana": "Jpan",
    "Han": "Hans Jpan",
}


@lru_cache(64)
def locale_of(tag: str) -> "Locale | None":
    """The locale for the longest start of the tag that CLDR has."""
    if not tag:
        return None
    from babel import Locale, UnknownLocaleError

    parts = tag.replace("-", "_").split("_")
    for length in range(len(parts), 0, -1) if parts[0].lower() != "und" else ():
        try:
            return Locale.parse("_".join(parts[:length]))
        except (ValueError, UnknownLocaleError):
            continue
    return None


def data_of(tag: str) -> Mapping[str, Any]:
    """Babel has no other way to list a language's unit names."""
    from babel import localedata

    data: Any = localedata.load(str(locale_of(tag) or "en"))
    return localedata.LocaleDataDict(data)


def languages_in(script: str | None) -> tuple[str, ...]:
    """The common languages in a script, to stand in for a language that is not known."""
    codes = _SCRIPT_CODES.get(script or "", "").split()
    return tuple(tag for tag, each in LANGUAGES.items() if each.flores[-4:] in codes)


@lru_cache(64)
def plural_categories(tag: str) -> frozenset[str]:
    """The categories that everyday whole numbers take."""
    locale = locale_of(tag)
    return frozenset(map(locale.plural_form, range(200)) if locale else ())


def puts_percent_first(tag: str) -> bool:
    locale = locale_of(tag)
    return locale is not None and locale.percent_formats[None].pattern.startswith("%")


@lru_cache(64)
def separators(tag: str) -> tuple[str, str]:
    """The decimal and thousands separators. Blank if unknown, as for Spanish with no country."""
    locale = locale_of(tag)
    if locale is None or str(locale) == "es":
        return "", ""
    symbols = locale.number_symbols["latn"]
    return symbols["decimal"], symbols["group"]
