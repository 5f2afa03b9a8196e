"""What Unicode's CLDR knows of a language. Babel is imported on first use."""

import pickle
from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path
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
_SECTIONS = (
    "compact_decimal_formats",
    "currency_names",
    "currency_names_plural",
    "currency_symbols",
    "day_period_rules",
    "day_periods",
    "months",
    "number_symbols",
    "territories",
    "unit_patterns",
)


class LanguageData:
    """Babel's raw tables, as it has no other way to list a language's names."""

    def __init__(self, tag: str, data: Mapping[str, Any]) -> None:
        self.tag = tag
        self._sections = {name: data.get(name, {}) for name in _SECTIONS}

    def section(self, name: str) -> Mapping[Any, Any]:
        return self._sections[name]  # type: ignore[no-any-return]

    def texts(self, section: str, key: str = "") -> list[tuple[tuple[Any, ...], str]]:
        """Each name or pattern in a section or under one of its keys, with the keys below."""
        table = self._sections[section]
        texts = []
        waiting: list[tuple[tuple[Any, ...], Any]] = [((), table.get(key, {}) if key else table)]
        for path, table in waiting:
            for name, value in table.items():
                if isinstance(value, str):
                    texts.append(((*path, name), value))
                elif hasattr(value, "pattern"):
                    texts.append(((*path, name), value.pattern))
                else:
                    waiting.append(((*path, name), unaliased(value)))
        return texts


def unaliased(table: Any) -> Mapping[Any, Any]:
    """An alias only repeats other entries, but in a tuple it has some of its own."""
    if isinstance(table, tuple):
        table = table[1]
    return table if isinstance(table, dict) else {}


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


@lru_cache(64)
def data_of(tag: str) -> LanguageData:
    from babel import localedata
    from babel.core import get_global

    name = str(locale_of(tag) or "en")
    if "_" not in name and name not in get_global("parent_exceptions"):
        return own_data_of(name)
    return LanguageData(name, localedata.load(name))


@cache
def own_data_of(language: str) -> LanguageData:
    """Without CLDR's root, which has no words and would double the loading time."""
    from babel import localedata

    # Babel's `load` would keep the unmerged tables, and hand them to its other callers.
    path = Path(localedata.resolve_locale_filename(language))
    return LanguageData(language, pickle.loads(path.read_bytes()))


@cache
def currencies_in_use() -> frozenset[str]:
    from babel.core import get_global

    histories: Any = get_global("territory_currencies").values()
    return frozenset(
        code for each in histories for code, _, end, is_tender in each if is_tender and not end
    )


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
    symbols = unaliased(data_of(tag).section("number_symbols").get("latn"))
    return symbols.get("decimal", "."), symbols.get("group", ",")
