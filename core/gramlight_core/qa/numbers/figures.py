"""Reads the figures of a text, with their signs, scales and units."""

import re
import unicodedata
from collections.abc import Hashable
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from itertools import pairwise

import regex

from gramlight_core.arrays import Span
from gramlight_core.qa.numbers.cldr import locale_of
from gramlight_core.qa.numbers.dates import Mention, era_year, possible_years
from gramlight_core.qa.numbers.lexicon import UNSPACED
from gramlight_core.qa.numbers.number_names import NumberNames, names_for
from gramlight_core.qa.numbers.number_words import (
    AND_A_HALF,
    CJK_SCALES,
    cjk_value,
    percentage_at,
    spelled_values,
)
from gramlight_core.qa.numbers.units import Measure
from gramlight_core.text.languages.codes import primary_tag
from gramlight_core.text.languages.scripts import main_script
from gramlight_core.text.patterns import lazy_pattern

_SIGNS = dict(zip("٫٬．：\u00a0\u202f\u2009’²³", ".,.:   '23", strict=True))
_NOT_PLAIN = re.compile(rf"[{''.join(_SIGNS)}]|[^\D0-9]")
_DIGIT = re.compile(r"[\d²³]")
_LATIN = re.compile("[a-z]")
_BEYOND_LATIN = re.compile("[^\x00-\u024f\u2000-\u20cf]")
_PLAIN = r"\d{1,30}(?:[.,]\d{1,30}){0,9}"
_NUMBER = lazy_pattern(
    rf"(?P<cjk>(?:\d[\d,]{{0,30}}(?:\.\d{{1,9}})?\s?[多余]?[{CJK_SCALES}]{{1,3}} ?){{1,6}}"
    rf"(?:(?:\d,\d{{3}}|\d{{1,4}})(?![.,]?\d))?)"
    rf"|\d{{1,3}}(?:[ ']\d{{3}}){{1,9}}(?:[.,]\d{{1,30}})?(?!\d)|{_PLAIN}"
)
_GROUPED = lazy_pattern(r"[1-9]\d{0,2}(?:([., '])\d{2,3})?(?:\1\d{2,3})*(?<=[., ']\d{3})")
# Such as a time, a date or a version, whose parts may come apart in translation.
_COMPOUND = lazy_pattern(r"\d{1,2}\.\d\d|\d+(?:\.\d+){2,}|\d+(?:,\d+){2,}|\d+(?: \d+)+")
# Romanian says "20 de milioane".
_NEXT_WORDS = lazy_pattern(r"[ -]?\p{Cf}*(?:de )?([\p{L}\p{M}]+)(?: ([\p{L}\p{M}]+))?")
_RANGE = lazy_pattern(
    rf"\s?(?:[-–~〜～×到至或和と]|から|または|에서|부터|ถึง|(?:(?![{UNSPACED}])\p{{L}}){{1,4}})\s?[$€£]?"
)
_INSIDE_A_NAME = lazy_pattern(r"(?<=[A-Za-z]{2})\d[A-Za-z]{2}|(?<=[mм])[23](?![\d.,]?\d)")
_CLOCK = lazy_pattern(r"0\d[0-5]\d|\d{4}(?= ?(?:GMT|UTC|hours|hrs))")
_DASH = lazy_pattern(r"(?r)[-−–‐‑‒－] ?\p{Cf}*\p{Sc}?\p{Cf}*")
# Not the dash of a range, a name or a list.
_MINUS = lazy_pattern(
    r"(?r)(?:(?<![\d%] ?)−"
    r"|(?<=(?:[^\d%\s] |[(（=:\p{Han}\p{Hiragana}])\p{Cf}*)[-–－])\p{Cf}*\p{Sc}?"
)
_FIRST_MINUS = lazy_pattern(r"\p{Cf}*[-–]\p{Cf}*\p{Sc}?")
# A minus in Japanese accounts. Elsewhere it is also a bullet, or a rise.
_TRIANGLE = lazy_pattern(r"(?r)[△▲] ?\p{Sc}?")
_IN_BRACKETS = lazy_pattern(r"(?<=\(\p{Sc}?)[\d.,]+%?\)")  # a minus in English accounts
_ASIDE = lazy_pattern(r" [\p{L}\p{M}]+[-–](?!\w)")  # between two dashes
_BEFORE_UNIT = lazy_pattern(r"[¼½¾]?[ -]?\p{Cf}*")
_DECADE = lazy_pattern(r"(?<=\d0)s\b")
_KILO = lazy_pattern(r"([\d.,]+) ?[千百兆]")
_DIGITS = lazy_pattern(r"\d+")
_FRACTION = lazy_pattern(r"(.+)([.,])(\d+)")
_INCHES = lazy_pattern(r"in\b")
_CURRENCY_BEFORE = lazy_pattern(r"(?r)(?<!\d ?)(\p{Sc}) ?")
_CURRENCY_AFTER = lazy_pattern(r" ?(\p{Sc})(?! ?\d)")
_WORD_BEFORE = lazy_pattern(r"(?r)(\p{L}+) ")
# CLDR has no words for minus or for tenths.
_SAYS_MINUS = lazy_pattern(
    r"(?i)\b(?:m[ií]{1,2}nus|moins|menos|meno|eksi|n[eé]gati|below|unter null|bajo cero|sous zéro"
    r"|минус|мінус|ниже нуля|мороз|माइनस|ناقص|سالب|تحت الصفر)"
    r"|영하|마이너스|零下|负|負|マイナス|氷点下"
)
_SAYS_LOSS = lazy_pattern(
    r"(?i)\b(?:loss|deficit|down|decreas|declin|f[ae]ll|drop|reduc|lower|outflow|used in|verlust"
    r"|rückgang|sank|perte|baisse|pérdida|disminu|убыт|сниж)|亏损|虧損|[减減]少|下降|손실|적자|감소"
)
_SAYS_TENTHS = lazy_pattern(r"\d ?[割折成]|百分")


@dataclass
class Figure:
    span: Span
    readings: set[Decimal]  # without the sign
    parts: list[Decimal]
    scale: int = 1
    units: frozenset[str] = frozenset()  # all that the name or symbol after it may mean
    per: frozenset[str] = frozenset()  # the kg of mg/kg
    currency_sign: str = ""  # such as $
    currencies: frozenset[str] = frozenset()  # all that its sign or word may mean
    percentage: Decimal | None = None  # 30 for 3割
    era_year: Decimal | None = None  # 19 for 平成19, which reads as 2007
    has_dash: bool = False
    is_negative: bool = False  # the dash is surely a minus
    has_triangle: bool = False
    full_span: Span = (0, 0)  # with sign and unit

    def widen(self, start: int, end: int) -> None:
        self.full_span = min(start, self.full_span[0]), max(end, self.full_span[1])

    @property
    def shown_span(self) -> Span:
        """A year means nothing without its era."""
        return self.span if self.era_year is None else self.full_span

    @property
    def measures(self) -> list[Measure]:
        sign = -1 if self.is_negative else 1
        return [Measure(sign * value, unit) for value in self.readings for unit in self.units]

    @property
    def statement(self) -> Hashable:
        """Equal for figures that say the same, wherever they stand."""
        signs = self.has_dash, self.is_negative, self.currency_sign, self.currencies
        return frozenset(self.readings), self.units, self.per, signs


class Figures:
    """The figures of one text."""

    def __init__(self, prose: str, language: str) -> None:
        self.has_digits = _DIGIT.search(prose) is not None
        self.text = _NOT_PLAIN.sub(_plain, prose) if self.has_digits else prose
        self._language = language

    @cached_property
    def names(self) -> NumberNames:
        return names_for(self._language, None if locale_of(self._language) else self._script)

    @cached_property
    def _script(self) -> str | None:
        start = self.text[:200]
        is_latin = _LATIN.search(start) and not _BEYOND_LATIN.search(start)
        return "Latin" if is_latin else main_script([start])

    @cached_property
    def all(self) -> list[Figure]:
        if not self.has_digits:
            return []
        text = self.text
        figures = [
            self._in_context(_figure(found, text, self.names))
            for found in _NUMBER.finditer(text)
            if not _INSIDE_A_NAME.match(text, found.start())
        ]
        # In "2 to 3 million" or "5–10 mg", the scale or unit holds for both.
        for second, first in pairwise(reversed(figures)):
            if not first.units and _RANGE.fullmatch(text, first.span[1], second.span[0]):
                first.units = second.units
                first.currencies = first.currencies or second.currencies
                if first.scale == 1 < second.scale:
                    first.readings |= {value * second.scale for value in first.readings}
        return figures

    @cached_property
    def values(self) -> set[Decimal]:
        return {value for each in self.all for value in (*each.readings, *each.parts)}

    @cached_property
    def spelled(self) -> set[Decimal]:
        """The values of its number words and months."""
        words = self.names.calendar.month_words(self.text)
        months = (value for each in words for value in each.values)
        return set(map(Decimal, (*spelled_values(self.text, self.names), *months)))

    @cached_property
    def hours(self) -> list[Mention]:
        starts = [each.span[0] for each in self.all if any(v < 25 for v in each.readings)]
        return self.names.calendar.hours_in(self.text, starts) if starts else []

    @cached_property
    def months(self) -> list[Mention]:
        return self.names.calendar.months_in(self.text)

    @cached_property
    def says_loss(self) -> bool:
        return _SAYS_LOSS.search(self.text) is not None

    @cached_property
    def says_minus(self) -> bool:
        return _SAYS_MINUS.search(self.text) is not None

    @cached_property
    def says_percent(self) -> bool:
        return self.names.speaks_of_percent(self.text) or bool(_SAYS_TENTHS.search(self.text))

    def _in_context(self, figure: Figure) -> Figure:
        text = self.text
        figure.full_span = figure.span
        self._read_unit(figure)
        self._read_minus(figure)
        self._read_currency(figure)
        if AND_A_HALF.match(text, figure.span[1]):
            figure.readings |= {value + Decimal("0.5") for value in figure.readings}
        if (percentage := percentage_at(text, figure.span[0])) is not None:
            figure.percentage = percentage
            figure.readings.add(percentage)
            figure.widen(figure.span[0], figure.span[1] + 1)
        self._read_era(figure)
        return figure

    def _read_era(self, figure: Figure) -> None:
        written = self.text[slice(*figure.span)]
        if not written.isdecimal() or (figure.units and "duration-year" not in figure.units):
            return
        if era := era_year(self.text, figure.span, int(written)):
            figure.readings, figure.era_year = {Decimal(era[0])}, Decimal(written)
            figure.units, figure.full_span = frozenset(), era[1]
        else:
            figure.readings.update(
                map(Decimal, possible_years(self.text, figure.span, int(written)))
            )

    def _read_unit(self, figure: Figure) -> None:
        text, (start, end) = self.text, figure.span
        gap = _BEFORE_UNIT.match(text, end)
        figure.units, unit_end = self.names.unit_at(text, gap.end() if gap else end)
        if _DECADE.match(text, end):
            figure.units = frozenset()
            if text[start:end] == "00":
                figure.readings.add(Decimal(2_000))
        elif inches := _INCHES.match(text, end):
            figure.units, unit_end = frozenset({"length-inch"}), inches.end()
        elif figure.scale > 1 and (kilo := _KILO.fullmatch(text, start, end)):
            # The 千 of 5千瓦时 belongs to the unit.
            units, name_end = self.names.unit_at(text, end - 1)
            if units and name_end >= unit_end:
                figure.readings, figure.scale = _readings(kilo[1]), 1
                figure.units, unit_end = units, name_end
        if not figure.units:
            figure.units, name_start = self.names.unit_before(text, start)
            figure.widen(name_start, end)
            return
        if text.startswith("/", unit_end):
            figure.per, per_end = self.names.unit_at(text, unit_end + 1)
            unit_end = per_end if figure.per else unit_end
        figure.widen(start, unit_end)

    def _read_minus(self, figure: Figure) -> None:
        text, (start, end) = self.text, figure.span
        minus = None
        if _DASH.match(text, 0, start):
            figure.has_dash = True
            minus = _MINUS.match(text, 0, start)
            # At the start, a dash may also open a speaker's line.
            if not minus and (figure.units or end == len(text)):
                minus = _FIRST_MINUS.fullmatch(text, 0, start)
            minus = None if _ASIDE.match(text, end) else minus
        elif triangle := _TRIANGLE.match(text, 0, start):
            figure.has_dash = figure.has_triangle = True
            minus = triangle if self._is_japanese else None
        else:
            figure.has_dash = _IN_BRACKETS.match(text, start) is not None
        if minus:
            figure.is_negative = True
            figure.widen(minus.start(), end)

    @property
    def _is_japanese(self) -> bool:
        if self.names.is_known:
            return primary_tag(self._language) == "ja"
        return self._script in ("Kana", "Han", None)

    def _read_currency(self, figure: Figure) -> None:
        text, start, end = self.text, figure.span[0], figure.full_span[1]
        if sign := _CURRENCY_BEFORE.match(text, 0, start) or _CURRENCY_AFTER.match(text, end):
            figure.currency_sign = unicodedata.normalize("NFKC", sign[1])
            figure.widen(*sign.span())
        figure.currencies, *span = self.names.currencies.around(text, *figure.span)
        figure.widen(*span)


def _plain(found: re.Match[str]) -> str:
    return _SIGNS.get(found[0]) or str(unicodedata.decimal(found[0], 0))


def _figure(found: regex.Match[str], text: str, names: NumberNames) -> Figure:
    written = found[0].rstrip()
    span = found.start(), found.start() + len(written)
    if found["cjk"]:
        value, pieces = cjk_value(written), written.split()
        bare = _readings(regex.split(r"[^\d.,]", written)[0].rstrip(","))
        # 조 is also an article of a law.
        readings = {value, *(bare if written[-1] == "조" else ())}
        figure = max(bare, default=Decimal(0))
        parts = list(map(cjk_value, pieces)) if len(pieces) > 1 else []
        return Figure(span, readings, parts, int(value / figure) if figure else 1)
    readings = _readings(written)
    if len(readings) > 1 and written[-4] in names.separators:
        readings = {min(readings) if written[-4] == names.separators[0] else max(readings)}
    is_compound = _COMPOUND.fullmatch(written) or not readings
    parts = list(map(Decimal, _DIGITS.findall(written))) if is_compound else []
    if _CLOCK.match(text, found.start()) and len(written) == 4:
        parts = [Decimal(written[:2]), Decimal(written[2:])]
    if names.scale_comes_first and (before := _WORD_BEFORE.match(text, 0, span[0])):
        readings = {v * scale for v in readings for scale in names.scales(before[1]) or (1,)}
    words = _NEXT_WORDS.match(text, found.end())
    if not words or not (scales := names.scales(words[1])):
        return Figure(span, readings, parts)
    scaled = {value * scale for value in readings for scale in scales}
    if not names.is_surely_a_scale(words[1]):
        return Figure(span, readings | scaled, parts)
    further = max(names.scales(words[2]), default=1) if len(words[2] or "") > 1 else 1
    further = further if further > min(scales) else 1
    span = span[0], words.end(2 if further > 1 else 1)
    return Figure(span, {value * further for value in scaled}, [], max(scales) * further)


def _readings(written: str) -> set[Decimal]:
    """Without knowing the language, 1.000 may be one or a thousand."""
    if written.isdecimal():
        return {Decimal(written)}
    readings = set()
    if _GROUPED.fullmatch(written):
        readings.add(Decimal("".join(_DIGITS.findall(written))))
    if found := _FRACTION.fullmatch(written):
        whole, point, fraction = found.groups()
        if point not in whole and (whole.isdecimal() or _GROUPED.fullmatch(whole)):
            readings.add(Decimal("".join((*_DIGITS.findall(whole), ".", fraction))))
    return readings
