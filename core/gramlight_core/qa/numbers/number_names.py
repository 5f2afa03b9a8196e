"""The words that go with figures in a language, from CLDR: scales, units and months."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cached_property, lru_cache

from gramlight_core.qa.numbers.cldr import data_of, languages_in, locale_of, separators
from gramlight_core.qa.numbers.units import PERCENT, SYMBOLS, UNITS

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
    "公斤": "mass-kilogram",
    "キロ": "length-kilometer mass-kilogram",
    "センチ": "length-centimeter",
}
# Symbols that are far more often words or quotes.
_NO_UNITS = ("in", "a", "A", "y", "M", "an", "с", "в", "В", '"', "'", "″", "′", "°")
_SHORTEST_STEM = 5
_LONGEST_ENDING = 4
_LONGEST_UNIT = 28
_SURE_ABBREVIATIONS = ("bn", "mio", "mrd", "mln", "mil", "lakh")
_FIRST_UNSPACED = "\u0e00"  # from Thai on, a particle or the next word may follow at once
_UNSPACED = re.compile("[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff]")  # Thai, Lao, Burmese, Khmer
_DIGIT = re.compile("[0-9]")
_BIDI_MARKS = dict.fromkeys(map(ord, "\u200e\u200f\u061c"))


def nfkc_folded(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold()


class NumberNames:
    """The names in one language, or in all that a text may be in. English ones always count."""

    def __init__(self, tags: tuple[str, ...], is_known: bool) -> None:
        self._tags, self.is_known = tags, is_known
        self.tag = tags[0] if is_known else ""
        self.separators = separators(self.tag)

    def scales(self, word: str) -> set[int]:
        """What a word after a figure multiplies it by. It may have a case ending."""
        # "billion" is a thousand times more in German, but there it has a capital.
        if word in _ENGLISH_SCALES and not self.is_known:
            return {_ENGLISH_SCALES[word]}
        word = nfkc_folded(word)
        if word in self._scales:
            return self._scales[word]
        if _UNSPACED.match(word):
            starts = (word[:length] for length in range(min(len(word), _LONGEST_UNIT), 2, -1))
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
        forms = data_of(self.tag)["compact_decimal_formats"]["long"]["other"] if self.tag else {}
        return "1000000" in forms and forms["1000000"].pattern[0].isalpha()

    def unit_at(self, text: str, start: int) -> tuple[frozenset[str], int]:
        """The units that the longest name or symbol there may mean, and where it ends."""
        rest = text[start : start + _LONGEST_UNIT + 1]
        # No name has a digit, and trying each length is slow in a long row of figures.
        longest = digit.start() if (digit := _DIGIT.search(rest)) else len(rest)
        for length in range(min(longest, _LONGEST_UNIT), 0, -1):
            name, after = rest[:length], rest[length : length + 1]
            is_inside = name[-1].isalpha() and (after.isalnum() or after == "'")
            if is_inside and name[-1] < _FIRST_UNSPACED:
                continue
            name = unicodedata.normalize("NFKC", name)
            if units := self._units.get(name) or (length > 2 and self._units.get(name.lower())):
                return frozenset(units), start + length
        return frozenset(), start

    def speaks_of_percent(self, text: str) -> bool:
        text = nfkc_folded(text)
        return any(name[:6] in text for name in self._percent_names)

    @cached_property
    def months(self) -> Mapping[str, set[int]]:
        table = defaultdict(set)
        for tag in self._tags:
            for widths in data_of(tag)["months"].values():
                for number, name in (*widths["wide"].items(), *widths["abbreviated"].items()):
                    table[nfkc_folded(name).rstrip(".").split()[-1]].add(number)
        return table

    @cached_property
    def _percent_names(self) -> list[str]:
        return [name for name, units in self._units.items() if PERCENT in units] + [
            nfkc_folded(pattern.replace("{0}", "").strip())
            for tag in self._tags
            for pattern in data_of(tag)["unit_patterns"][PERCENT].get("long", {}).values()
        ]

    @cached_property
    def _scales(self) -> dict[str, set[int]]:
        table: dict[str, set[int]] = defaultdict(set)
        for tag in self._tags:
            for word, value in _scale_words(tag):
                table[word].add(value)
        more = (
            (nfkc_folded(w), value) for value, words in _MORE_SCALES.items() for w in words.split()
        )
        for word, value in (*_scale_words("en"), *more):
            table.setdefault(word, {value})
        for word, values in list(table.items()):
            if len(stem := word.rstrip("aeiаяи")) >= _SHORTEST_STEM:
                table[f"{stem}*"] |= values
        return dict(table)

    @cached_property
    def _units(self) -> dict[str, set[str]]:
        table: dict[str, set[str]] = defaultdict(set)
        for tag in dict.fromkeys((*self._tags, "en", "en-GB")):
            for name, unit, is_symbol in _unit_names(tag):
                # Among many languages, any short word is some symbol.
                is_guess = is_symbol and name.isascii() and not self.is_known and tag != "en"
                if not is_guess and name not in _NO_UNITS:
                    table[name if is_symbol else name.lower()].add(unit)
        for name, units in _MORE_UNITS.items():
            table[unicodedata.normalize("NFKC", name)].update(units.split())
        return dict(table)


@lru_cache(64)
def names_for(tag: str, script: str | None) -> NumberNames:
    if locale_of(tag):
        return NumberNames((tag,), is_known=True)
    return NumberNames((*languages_in(script), "en"), is_known=False)


def _scale_words(tag: str) -> Iterator[tuple[str, int]]:
    for forms in data_of(tag)["compact_decimal_formats"].values():
        for by_size in forms.values():
            for size, pattern in by_size.items():
                written = pattern.pattern.partition(";")[0].translate(_BIDI_MARKS)
                words = re.sub("[0'.॰]", " ", written).split()
                # Two words, as in "mil millones", are read one by one.
                if len(words) == 1 and "0" in written:
                    yield nfkc_folded(words[0]), int(size) // 10 ** (written.count("0") - 1)


def _unit_names(tag: str) -> Iterator[tuple[str, str, bool]]:
    patterns = data_of(tag)["unit_patterns"]
    for unit in UNITS:
        for width in ("long", "short"):
            for pattern in patterns.get(unit, {}).get(width, {}).values():
                before, figure, name = pattern.translate(_BIDI_MARKS).partition("{0}")
                name = unicodedata.normalize("NFKC", name).strip().rstrip(".")
                if figure and name and not before:
                    yield name, unit, width == "short"
