"""The words that go with figures in a language, from CLDR: scales, units, money and dates."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property, lru_cache

from gramlight_core.qa.numbers.cldr import (
    LanguageData,
    data_of,
    languages_in,
    locale_of,
    own_data_of,
    separators,
    unaliased,
)
from gramlight_core.qa.numbers.currencies import Currencies
from gramlight_core.qa.numbers.dates import Calendar
from gramlight_core.qa.numbers.lexicon import Lexicon, nfkc_folded
from gramlight_core.qa.numbers.units import PERCENT, SYMBOLS, TIMES_AN_HOUR, UNITS

# CLDR has only the written standard, and in English no Indian scales.
_MORE_SCALES = {
    10**2: "hundred hundreds hundert cien сто सौ مائة مئة",
    10**3: "thousands tsd grand हजार ألفا",
    10**5: "lakh lakhs",
    10**6: "mln mio मिलियन",
    10**7: "crore crores",
    10**9: "bn mrd बिलियन",
    10**12: "ट्रिलियन",
}
_ENGLISH_SCALES = {"billion": 10**9, "trillion": 10**12}
_MORE_UNITS = {
    **SYMBOLS,
    "per cent": PERCENT,
    "pct": PERCENT,
    "％": PERCENT,
    "٪": PERCENT,
    "퍼센트": PERCENT,
    "프로": PERCENT,
    "फीसदी": PERCENT,
    "في المائة": PERCENT,
    "في المئة": PERCENT,
    "بالمئة": PERCENT,
    "mcg": "mass-microgram",
    "mph": "length-mile",
    "lbs": "mass-pound",
    "KB": "digital-kilobyte",
    "ml": "volume-milliliter",
    "μl": "volume-microliter",
    "μL": "volume-microliter",
    "l": "volume-liter",
    "h": "duration-hour",
    "s": "duration-second",
    "عام": "duration-year",
    "伏": "electric-volt",
    "公斤": "mass-kilogram",
    "キロ": "length-kilometer mass-kilogram",
    "センチ": "length-centimeter",
}
# Symbols that are far more often words or quotes.
_NO_UNITS = ("in", "a", "A", "y", "M", "an", "с", "в", '"', "'", "″", "′", "°")
_SHORTEST_STEM = 5
_LONGEST_ENDING = 4
_LONGEST_SCALE = 28
_SURE_ABBREVIATIONS = ("bn", "mio", "mrd", "mln", "mil", "lakh")
_UNSPACED = re.compile("[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff]")  # Thai, Lao, Burmese, Khmer
# What may make a watt a watt-hour, besides a word for hours.
_JOINED = re.compile(r"[-·⋅*][^\W\d]|[時时시]")
_BIDI = "\u200e\u200f\u061c"
_ENGLISH = "en", "en_001"  # the second has "metres" and US$
_WITH_A_DUAL = "ar", "he"
_COUNTS = {"one": 1, "two": 2}


class NumberNames:
    """The names in one language, or in all that a text may be in. English ones always count."""

    def __init__(self, tags: tuple[str, ...], is_known: bool) -> None:
        self.is_known = is_known
        self._languages = [*map(data_of if is_known else own_data_of, tags)]
        self._with_english = [*dict.fromkeys((*self._languages, *map(own_data_of, _ENGLISH)))]
        self.tag = tags[0] if is_known else ""
        self.separators = separators(self.tag)
        self.calendar = Calendar(self._languages, self.tag)
        self.currencies = Currencies(self._with_english, is_known)

    def scales(self, word: str) -> set[int]:
        """What a word after a figure multiplies it by. It may have a case ending."""
        # "billion" is a thousand times more in German, but there it has a capital.
        if word in _ENGLISH_SCALES and not self.is_known:
            return {_ENGLISH_SCALES[word]}
        word = nfkc_folded(word)
        if word in self._scales:
            return self._scales[word]
        if _UNSPACED.match(word):
            starts = (word[:length] for length in range(min(len(word), _LONGEST_SCALE), 2, -1))
            return next(filter(None, map(self._scales.get, starts)), set())
        for length in range(len(word), max(_SHORTEST_STEM, len(word) - _LONGEST_ENDING) - 1, -1):
            if found := self._scales.get(f"{word[:length]}*"):
                return found
        return set()

    def is_surely_a_scale(self, word: str) -> bool:
        """An M may be metres, and a short word may belong to another language."""
        longest_doubtful = 2 if self.is_known or not word.isascii() else 4
        return len(word) > longest_doubtful or word.lower() in _SURE_ABBREVIATIONS

    @cached_property
    def scale_comes_first(self) -> bool:
        """As in Swahili's "milioni 3"."""
        if not self.is_known:
            return False
        patterns = dict(self._languages[0].texts("compact_decimal_formats"))
        return patterns.get(("long", "other", "1000000"), "0")[0].isalpha()

    def unit_at(self, text: str, start: int) -> tuple[frozenset[str], int]:
        """The units that the longest name or symbol there may mean, and where it ends."""
        units, end = self._units.at(text, start)
        # Languages make up their names for a megawatt-hour, which begin like the megawatt's.
        if (hourly := {TIMES_AN_HOUR[each] for each in units if each in TIMES_AN_HOUR}) and (
            _JOINED.match(text, end) or "duration-hour" in self._units.at(text, end + 1)[0]
        ):
            units |= hourly
        return units, end

    def units_named(self, word: str) -> frozenset[str]:
        return self._units.meanings.get(word, frozenset())

    def unit_before(self, text: str, start: int) -> tuple[frozenset[str], int]:
        """As in 華氏5度. The units, and where their name starts."""
        end = start - text.endswith(" ", 0, start)
        for name, unit in self._leading_units:
            if text.endswith(name, 0, end):
                return frozenset({unit}), end - len(name)
        return frozenset(), start

    def speaks_of_percent(self, text: str) -> bool:
        text = nfkc_folded(text)
        return any(name[:6] in text for name in self._percent_names)

    @cached_property
    def counted_units(self) -> Lexicon[tuple[int, str]]:
        """Words that say a count with their unit, as Hebrew's for "two days" does."""
        return Lexicon(
            (pattern, (_COUNTS[form], unit))
            for language in self._languages
            if language.tag.startswith(_WITH_A_DUAL)
            for unit, _, form, pattern in _unit_patterns(language)
            if form in _COUNTS and "{0}" not in pattern
        )

    @cached_property
    def _leading_units(self) -> set[tuple[str, str]]:
        return {
            (name, unit)
            for language in self._languages
            for unit in ("temperature-celsius", "temperature-fahrenheit")
            for (_, form), pattern in language.texts("unit_patterns", unit)
            if form == "other" and len(name := pattern.partition("{0}")[0].strip()) > 1
            if not name.isascii()
        }

    @cached_property
    def _percent_names(self) -> set[str]:
        return {name for name, units in self._units.meanings.items() if PERCENT in units} | {
            nfkc_folded(pattern.replace("{0}", "").strip())
            for language in self._languages
            for (width, _), pattern in language.texts("unit_patterns", PERCENT)
            if width == "long"
        }

    @cached_property
    def _scales(self) -> dict[str, set[int]]:
        table: dict[str, set[int]] = defaultdict(set)
        for language in self._languages:
            for word, value in _scale_words(language):
                table[word].add(value)
        more = (
            (nfkc_folded(w), value) for value, words in _MORE_SCALES.items() for w in words.split()
        )
        for word, value in (*_scale_words(own_data_of("en")), *more):
            table.setdefault(word, {value})
        for word, values in list(table.items()):
            if len(stem := word.rstrip("aeiаяи")) >= _SHORTEST_STEM:
                table[f"{stem}*"] |= values
        return dict(table)

    @cached_property
    def _units(self) -> Lexicon[str]:
        entries = [(name, unit) for name, units in _MORE_UNITS.items() for unit in units.split()]
        for language in self._with_english:
            for name, unit, is_symbol in _unit_names(language):
                # Among many languages, any short word is some symbol.
                is_guess = is_symbol and name.isascii() and not self.is_known
                if (not is_guess or language.tag == "en") and name not in _NO_UNITS:
                    entries.append((name if is_symbol else name.lower(), unit))
                    # In everyday speech, a calorie is a kilocalorie.
                    if unit == "energy-calorie" and name != "cal":
                        entries.append((entries[-1][0], "energy-kilocalorie"))
        return Lexicon(entries)


@lru_cache(64)
def names_for(tag: str, script: str | None) -> NumberNames:
    if locale_of(tag):
        return NumberNames((tag,), is_known=True)
    return NumberNames(tuple(dict.fromkeys((*languages_in(script), "en"))), is_known=False)


def _scale_words(language: LanguageData) -> Iterator[tuple[str, int]]:
    patterns = language.texts("compact_decimal_formats")
    for size, pattern in {(keys[-1], pattern) for keys, pattern in patterns}:
        written = pattern.partition(";")[0]
        words = re.sub(f"[0'.॰{_BIDI}]", " ", written).split()
        # Two words, as in "mil millones", are read one by one.
        if len(words) == 1 and "0" in written:
            yield nfkc_folded(words[0]), int(size) // 10 ** (written.count("0") - 1)


def _unit_patterns(language: LanguageData) -> Iterator[tuple[str, str, str, str]]:
    """Each with its unit, width and plural form."""
    table = language.section("unit_patterns")
    for unit in UNITS.keys() & table.keys():
        for width in ("long", "short"):
            for form, pattern in unaliased(table[unit].get(width)).items():
                yield unit, width, form, pattern


def _unit_names(language: LanguageData) -> Iterator[tuple[str, str, bool]]:
    for unit, width, pattern in {(u, w, p) for u, w, _, p in _unit_patterns(language)}:
        before, figure, name = pattern.partition("{0}")
        # Arabic leaves the figure out of its singular.
        name = (name if figure else before).strip(f"{_BIDI} \u00a0\u202f").rstrip(".")
        if name and not (figure and before.strip(_BIDI)):
            yield name, unit, width == "short"
