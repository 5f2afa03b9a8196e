"""The currency that a sign, a code or a word beside a figure may mean, as ISO codes."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from functools import cache, cached_property

from gramlight_core.qa.numbers.cldr import LanguageData, currencies_in_use, own_data_of
from gramlight_core.qa.numbers.lexicon import Lexicon
from gramlight_core.text.patterns import lazy_pattern

# Japanese writes the country in Han and the currency in katakana, with no space between them.
_WORD = re.compile(r"[\u4e00-\u9fff]+|[^\s()（）・\u4e00-\u9fff-]+")
_SYMBOL_BEFORE = lazy_pattern(r"(?r)(?<!\d ?)(?:\b[A-Z][A-Za-z]{0,2}\p{Sc}?|\p{Sc}) ?[-−]?")
# As in "5 millions d'euros" and "5 Mio. Euro".
_BEFORE_NAME = lazy_pattern(r"(?:(?<=\p{L})\.)?[ -]?\p{Cf}*(?:d[ei] |d')?")
# Everyday names that CLDR lacks.
_MORE_NAMES = {"엔": "JPY", "위안": "CNY", "RMB": "CNY", "руб": "RUB", "грн": "UAH", "TL": "TRY"}
_ALSO_FOR = {"¥": ("yuan",), "₤": ("pound",)}
_LONGEST_PREPOSITION = 2
_MOST_USED = "USD EUR JPY GBP CNY CHF AUD CAD HKD KRW INR RUB BRL MXN SEK DKK PLN CZK TRY THB"


class Currencies:
    def __init__(self, languages: list[LanguageData], is_known: bool) -> None:
        self._languages, self._is_known = languages, is_known

    def around(self, text: str, start: int, end: int) -> tuple[frozenset[str], int, int]:
        """The currency of the figure from `start` to `end`, and the span of both."""
        if before := _SYMBOL_BEFORE.match(text, 0, start):
            symbol = before[0].rstrip(" -−")
            if codes := self._meaning(symbol):
                return codes, before.start(), end
            if not symbol[-1].isalpha():
                return self._meaning(symbol[-1]), before.start() + len(symbol) - 1, end
        gap = _BEFORE_NAME.match(text, end)
        at = gap.end() if gap else end
        codes, name_end = self._names.at(text, at)
        if name_end <= at + 1 and not text[at : at + 1].isalpha():
            codes = self._meaning(text[at : at + 1])
            name_end = at + 1
        if not codes or text[name_end : name_end + 1].isdigit():
            return frozenset(), start, end
        return codes, start, name_end

    def _meaning(self, symbol: str) -> frozenset[str]:
        symbol = unicodedata.normalize("NFKC", symbol)
        codes = self._names.meanings.get(symbol, frozenset())
        if len(symbol) != 1 or unicodedata.category(symbol) != "Sc":
            return codes
        # The DOLLAR SIGN is for any dollar.
        nouns = unicodedata.name(symbol, "").lower().split()
        nouns += _ALSO_FOR.get(symbol, ())
        if symbol == "$" and any(each.tag.startswith("es") for each in self._languages):
            nouns.append("peso")
        return codes.union(*(_families().get(noun, ()) for noun in nouns))

    @cached_property
    def _names(self) -> Lexicon[str]:
        entries = [*_MORE_NAMES.items(), *((code, code) for code in currencies_in_use())]
        for language in self._languages:
            # Every currency in every language that a text may be in would be slow to load.
            codes = currencies_in_use() if self._is_known else frozenset(_MOST_USED.split())
            entries += _names_in(language, codes)
            if language.tag.startswith("zh"):
                entries += [("元", "CNY"), *([("元", "TWD")] if "Hant" in language.tag else [])]
        return Lexicon(entries)


@cache
def _nouns() -> dict[str, str]:
    """Such as "dollar" for CAD."""
    names = own_data_of("en").section("currency_names")
    return {code: names[code].split()[-1].lower() for code in currencies_in_use() & names.keys()}


@cache
def _families() -> dict[str, list[str]]:
    families = defaultdict(list)
    for code, noun in _nouns().items():
        families[noun].append(code)
    return dict(families)


def _names_in(language: LanguageData, codes: frozenset[str]) -> Iterator[tuple[str, str]]:
    """A full name means one currency, and its noun alone all that English calls the same."""
    symbols, singulars, plurals = map(
        language.section, ("currency_symbols", "currency_names", "currency_names_plural")
    )
    for code in codes & symbols.keys():
        symbol = symbols[code].strip("\u200e\u200f")
        # A lone Latin letter is far more often a unit.
        if len(symbol) > 1 or not (symbol.isalpha() and symbol.isascii()):
            yield symbol, code
    names = {
        (name.lower(), code)
        for code in codes & singulars.keys() & _nouns().keys()
        for name in (singulars[code], *plurals.get(code, {}).values())
    }
    yield from names
    countries = language.section("territories")
    words = [
        (found, _nouns()[code])
        for name, code in names
        if (found := _WORD.findall(name.replace(countries.get(code[:2], " ").lower(), " ")))
    ]
    # The noun stands at the end of the name at which fewer different words do.
    place = min((-1, 0), key=lambda place: len({each[place] for each, _ in words}))
    for word, noun in {(each[place], noun) for each, noun in words}:
        if len(word) > _LONGEST_PREPOSITION or not word.isascii():
            yield from ((word, code) for code in _families()[noun])
