"""Reads the figures of a text, with their signs, scales and units."""

import unicodedata
from collections.abc import Hashable
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from itertools import pairwise

import regex

from gramlight_core.arrays import Span
from gramlight_core.qa.numbers.number_names import NumberNames, names_for
from gramlight_core.qa.numbers.number_words import CJK_SCALES, cjk_value
from gramlight_core.qa.numbers.units import Measure
from gramlight_core.text.languages.scripts import main_script
from gramlight_core.text.patterns import lazy_pattern

_SIGNS = str.maketrans("٫٬．：\u00a0\u202f\u2009’²³", ".,.:   '23")
_FOREIGN_DIGIT = lazy_pattern(r"(?V1)[\d--0-9]")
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
_RANGE = lazy_pattern(r"\s?(?:[-–~〜～×]|\p{L}{1,4})\s?[$€£]?")
_INSIDE_A_NAME = lazy_pattern(r"(?<=[A-Za-z]{2})\d[A-Za-z]{2}|(?<=[mм])[23](?![\d.,]?\d)")
_CLOCK = lazy_pattern(r"0\d[0-5]\d|\d{4}(?= ?(?:GMT|UTC|hours|hrs))")
_DASH = lazy_pattern(r"(?r)[-−–‐‑‒－] ?\p{Cf}*\p{Sc}?\p{Cf}*")
# Not the dash of a range, a name or a list.
_MINUS = lazy_pattern(
    r"(?r)(?:(?<![\d%] ?)−"
    r"|(?<=(?:[^\d%\s] |[(（=:\p{Han}\p{Hiragana}])\p{Cf}*)[-–－])\p{Cf}*\p{Sc}?"
)
_FIRST_MINUS = lazy_pattern(r"\p{Cf}*[-–]\p{Cf}*\p{Sc}?")
_ASIDE = lazy_pattern(r" [\p{L}\p{M}]+[-–](?!\w)")  # between two dashes
_BEFORE_UNIT = lazy_pattern(r"[¼½¾]?[ -]?\p{Cf}*")
_DECADE = lazy_pattern(r"(?<=\d0)s\b")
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
_SAYS_TENTHS = lazy_pattern(r"\d ?[割折成]|百分")


@dataclass
class Figure:
    span: Span
    readings: set[Decimal]  # without the sign
    parts: list[Decimal]
    scale: int = 1
    units: frozenset[str] = frozenset()  # all that the name or symbol after it may mean
    per: frozenset[str] = frozenset()  # the kg of mg/kg
    currency: str = ""  # such as $
    has_dash: bool = False
    is_negative: bool = False  # the dash is surely a minus
    full_span: Span = (0, 0)  # with sign and unit

    @property
    def measures(self) -> list[Measure]:
        sign = -1 if self.is_negative else 1
        return [Measure(sign * value, unit) for value in self.readings for unit in self.units]

    @property
    def statement(self) -> Hashable:
        """Equal for figures that say the same, wherever they stand."""
        signs = self.has_dash, self.is_negative, self.currency
        return frozenset(self.readings), self.units, self.per, signs


class Figures:
    """The figures of one text."""

    def __init__(self, prose: str, language: str) -> None:
        self.text, self._language = _plain(prose), language

    @cached_property
    def names(self) -> NumberNames:
        return names_for(self._language, main_script([self.text[:200]]))

    @cached_property
    def all(self) -> list[Figure]:
        text = self.text
        figures = [
            self._with_sign_and_unit(_figure(found, text, self.names))
            for found in _NUMBER.finditer(text)
            if not _INSIDE_A_NAME.match(text, found.start())
        ]
        # In "2 to 3 million" or "5–10 mg", the scale or unit holds for both.
        for second, first in pairwise(reversed(figures)):
            if not first.units and _RANGE.fullmatch(text, first.span[1], second.span[0]):
                first.units = second.units
                if first.scale == 1 < second.scale:
                    first.readings |= {value * second.scale for value in first.readings}
        return figures

    @cached_property
    def values(self) -> set[Decimal]:
        return {value for each in self.all for value in (*each.readings, *each.parts)}

    @cached_property
    def says_minus(self) -> bool:
        return _SAYS_MINUS.search(self.text) is not None

    @cached_property
    def says_percent(self) -> bool:
        return self.names.speaks_of_percent(self.text) or bool(_SAYS_TENTHS.search(self.text))

    def _with_sign_and_unit(self, figure: Figure) -> Figure:
        text, (start, end) = self.text, figure.span
        gap = _BEFORE_UNIT.match(text, end)
        figure.units, unit_end = self.names.unit_at(text, gap.end() if gap else end)
        if _DECADE.match(text, end):
            figure.units = frozenset()
        elif inches := _INCHES.match(text, end):
            figure.units, unit_end = frozenset({"length-inch"}), inches.end()
        figure.has_dash = _DASH.match(text, 0, start) is not None
        minus = _MINUS.match(text, 0, start) if figure.has_dash else None
        # At the start, a dash may also open a speaker's line.
        if figure.has_dash and not minus and (figure.units or end == len(text)):
            minus = _FIRST_MINUS.fullmatch(text, 0, start)
        minus = None if _ASIDE.match(text, end) else minus
        figure.is_negative = minus is not None
        if figure.units:
            end = unit_end
            if text[end : end + 1] == "/":
                figure.per, unit_end = self.names.unit_at(text, end + 1)
                end = unit_end if figure.per else end
        if sign := _CURRENCY_BEFORE.match(text, 0, start) or _CURRENCY_AFTER.match(text, end):
            figure.currency = unicodedata.normalize("NFKC", sign[1])
            start, end = min(start, sign.start()), max(end, sign.end())
        figure.full_span = min(start, minus.start()) if minus else start, end
        return figure


def _plain(text: str) -> str:
    if text.isascii():
        return text
    return _FOREIGN_DIGIT.sub(
        lambda found: str(unicodedata.decimal(found[0], 0)), text.translate(_SIGNS)
    )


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
    parts = list(map(Decimal, regex.findall(r"\d+", written))) if is_compound else []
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
        readings.add(Decimal(regex.sub(r"\D", "", written)))
    if found := regex.fullmatch(r"(.+)([.,])(\d+)", written):
        whole, point, fraction = found.groups()
        if point not in whole and (whole.isdecimal() or _GROUPED.fullmatch(whole)):
            readings.add(Decimal(".".join((regex.sub(r"\D", "", whole), fraction))))
    return readings
