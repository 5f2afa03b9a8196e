"""The months and the hours of the day that a text names, and years in other calendars."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from gramlight_core.arrays import Span
from gramlight_core.qa.numbers.cldr import LanguageData
from gramlight_core.qa.numbers.lexicon import UNSPACED, Lexicon
from gramlight_core.text.patterns import lazy_pattern

# What to add to a year of each era. Babel has only CLDR's Gregorian calendar.
_ERAS = {
    1867: "明治 ㍾ Meiji",
    1911: "大正 ㍽ Taisho Taishō 民國 民国 Minguo",
    1925: "昭和 ㍼ Showa Shōwa",
    1988: "平成 ㍻ Heisei",
    2018: "令和 ㋿ Reiwa",
    -543: "พ.ศ. พ.ศ พุทธศักราช B.E.",
}
ERA_OFFSETS = {
    name: offset for offset, names in _ERAS.items() for name in f"{names} {names.lower()}".split()
}
_BUDDHIST, _MINGUO = ERA_OFFSETS["B.E."], ERA_OFFSETS["Minguo"]
ERA = "|".join(ERA_OFFSETS).replace(".", r"\.")
_ERA = lazy_pattern(ERA)
_ERA_BEFORE = lazy_pattern(rf"(?r)({ERA}) ?")
_BUDDHIST_AFTER = lazy_pattern(r" ?(?:B\.E\.|BE\b)")
_ERA_INITIALS = {"S": 1925, "H": 1988, "R": 2018}
_THAI = lazy_pattern(r"(?r)(?<!ค\.ศ\. ?)(?<=\p{Thai}\.? ?(?:[\d/]{0,6}|\d{4} ?[-–] ?))")
_BUDDHIST_YEARS = range(2_400, 2_700)
_MINGUO_YEARS = range(80, 150)
_LONGEST_ERA = 150

_NUMBERED_MONTH = lazy_pattern(
    r"(?<![\d.,])(?:(?P<month>\d\d?) ?[月월]|(?i:th(?:án)?g) (?P<month>\d\d?)\b"
    r"|(?P<month>\d\d?)(?P<mark>[./-])(?P<month>\d\d?)(?P=mark)\d{4}"
    r"|\d{4}(?P<mark>[./-])(?P<month>\d\d?)(?P=mark)\d\d?)"
)
_NUMBERED_DATE = re.compile(
    r"[0-9](?: ?[月월]|[./-][0-9]+[./-][0-9]|(?<=g [0-9]))"
)  # a quick first look
# Hebrew and Arabic join "in" and "and" to the word.
_WORD_START = lazy_pattern(rf"(?<!\w)|(?<=\d|\b[בלמוوبل]{{1,2}}|[{UNSPACED}])|(?=[{UNSPACED}])")
_WORD = lazy_pattern(r"[\p{L}\p{M}]+")
_BESIDE_A_DAY = lazy_pattern(r"(?<=\d(?:st|nd|rd|th|er|\.)?[ -]?(?:de |of )?)|\w+\.?,?[ -]?\d")
_DOT_OR_YEAR = re.compile(r"\.| [0-9]{4}")
_START = 3
_SHORTEST_STEM = 4
_LONG_STEM = 6
_LONGEST_ENDING = 4

_HOUR = lazy_pattern(
    r"(?<!\d|\d[.,:])(?P<hour>[01]?\d|2[0-4])(?P<minutes>[:.h][0-5]\d(?::\d\d)?)?(?![.,]?\d)"
    r"(?: ?(?:Uhr|uur|h|heures?|horas?|час\w*|o'clock|बजे|giờ)\b| ?[時时点點시])?"
)
_BEFORE_PERIOD = lazy_pattern(r"[ \p{Cf}]*")
_GERMAN_AM = lazy_pattern(r" am [\p{Lu}\d]")
_GERMAN_CLOCK = lazy_pattern(r"(?:[1-9]|1[01])[:.]\d\d ?Uhr")
_GERMAN_LATE = lazy_pattern(r"(?i)mittag|abend|nacht")
_HALVES = {"am": range(12), "pm": range(12, 24)}
_PERIOD_MARGIN = 2  # hours. People say "6 in the evening" before CLDR's evening begins.
_LONGEST_PERIOD = 24


class Mention(NamedTuple):
    span: Span
    values: frozenset[int]  # all that it may mean


def names_an_era(text: str) -> bool:
    return _ERA.search(text) is not None


def era_year(text: str, span: Span, year: int) -> tuple[int, Span] | None:
    """The common year of a figure that stands with the name of its era, and the span of both."""
    if year in _BUDDHIST_YEARS and (after := _BUDDHIST_AFTER.match(text, span[1])):
        return year + _BUDDHIST, (span[0], after.end())
    if before := _ERA_BEFORE.match(text, 0, span[0]):
        offset = ERA_OFFSETS[before[1]]
        if year > 1_000 if offset < 0 else year < _LONGEST_ERA:
            return year + offset, (before.start(), span[1])
    return None


def possible_years(text: str, span: Span, year: int) -> Iterator[int]:
    """The common years that a figure may mean if its era goes without saying."""
    if year in _BUDDHIST_YEARS and _THAI.match(text, 0, span[0]):
        yield year + _BUDDHIST
    if year in _MINGUO_YEARS and text.endswith("ROC ", 0, span[0]):
        yield year + _MINGUO
    if year < _LONGEST_ERA and text.startswith(("年", " 年"), span[1]):
        if initial := _ERA_INITIALS.get(unicodedata.normalize("NFKC", text[: span[0]][-1:])):
            yield year + initial
        elif earlier := _ERA_BEFORE.search(text, max(span[0] - 200, 0), span[0]):
            yield year + ERA_OFFSETS[earlier[1]]
        elif year in _MINGUO_YEARS:
            yield year + _MINGUO


def as_read_in_german(text: str, hour: Mention) -> Mention:
    """Written as "9:00 Uhr", it is in the morning, unless the text speaks of a later time."""
    if _GERMAN_CLOCK.fullmatch(text, *hour.span) and not _GERMAN_LATE.search(text):
        return hour._replace(values=frozenset({min(hour.values)}))
    return hour


class Calendar:
    """The names of months and of the times of day in some languages."""

    def __init__(self, languages: list[LanguageData], tag: str) -> None:
        self._languages = languages
        self._is_known, self._is_english = bool(tag), tag.lower().startswith("en")

    def months_in(self, text: str) -> list[Mention]:
        mentions = [
            Mention(found.span(), frozenset(map(int, found.captures("month"))))
            for found in (_NUMBERED_MONTH.finditer(text) if _NUMBERED_DATE.search(text) else ())
        ]
        mentions += (each for each in self.month_words(text) if self._is_a_month(text, each.span))
        return sorted(mentions, key=lambda each: each.span)

    def month_words(self, text: str) -> Iterator[Mention]:
        """Also those that may be other words, such as "march"."""
        lowered, end = _lowered(text), 0
        places = (
            at for start in self._month_starts if start in lowered for at in _all(start, lowered)
        )
        for at in sorted(places):
            if at >= end and _WORD_START.match(text, at) and (month := self._month_at(lowered, at)):
                end = month.span[1]
                yield month

    def hours_in(self, text: str, starts: Iterable[int]) -> list[Mention]:
        """Which of the figures there could be hours, and what on the 24-hour clock."""
        mentions, lowered = [], _lowered(text)
        for found in filter(None, (_HOUR.match(text, start) for start in starts)):
            hour, span = int(found["hour"]), found.span()
            hours = {hour % 12, hour % 12 + 12}
            period, wider = self._period_around(text, lowered, span)
            # 午前12時 is noon to some and midnight to others.
            if hours & period and (hour < 12 or (hour == 12 and wider[0] == span[0])):
                hours, span = hours & period, wider
            elif hour > 12 or (found["minutes"] and found["hour"].startswith("0")):
                hours = {hour % 24}
            mentions.append(Mention(span, frozenset(hours)))
        return mentions

    def _month_at(self, lowered: str, start: int) -> Mention | None:
        months, end = self._months.at(lowered, start)
        if not months and self._is_known and (word := _WORD.match(lowered, start)):
            shortest = max(len(word[0]) - _LONGEST_ENDING, _SHORTEST_STEM)
            stems = (word[0][:length] for length in range(len(word[0]), shortest - 1, -1))
            months, end = next(filter(None, map(self._stems.get, stems)), months), word.end()
        return Mention((start, end), months) if months else None

    def _is_a_month(self, text: str, span: Span) -> bool:
        """Away from a figure, "may" and "mar" are words."""
        name = text[slice(*span)]
        # Among many languages, any short word is some month's abbreviation.
        is_doubtful = name in ("may", "march") or name in self._abbreviations
        if is_doubtful and not self._is_known and not _DOT_OR_YEAR.match(text, span[1]):
            return False
        if _BESIDE_A_DAY.match(text, span[0]):
            return name != "may" or not self._is_english
        if self._is_english and not name[0].isupper():
            return False
        return name.lower() not in self._abbreviations

    def _period_around(self, text: str, lowered: str, span: Span) -> tuple[frozenset[int], Span]:
        start, end = span
        hours: frozenset[int] = frozenset()
        if self._is_english or not _GERMAN_AM.match(text, end):
            gap = _BEFORE_PERIOD.match(text, end)
            hours, name_end = self._periods.at(lowered, gap.end() if gap else end)
            end = name_end if hours else end
        before = lowered[max(start - _LONGEST_PERIOD, 0) : start]
        name = before.rstrip(" の的")
        if name.endswith(self._leading_periods):
            length = max(len(each) for each in self._leading_periods if name.endswith(each))
            at = start - len(before) + len(name) - length
            if _WORD_START.match(text, at):
                hours, start = hours | self._periods.meanings[name[-length:]], at
        return hours, (start, end)

    @cached_property
    def _month_names(self) -> set[tuple[str, str, int]]:
        """Each with its width and its number."""
        return {
            (_lowered(name).rstrip(".").removeprefix("de "), width, number)
            for language in self._languages
            for (_, width, number), name in language.texts("months")
            if width != "narrow" and not any(map(str.isdigit, name))
        }

    @cached_property
    def _months(self) -> Lexicon[int]:
        return Lexicon((name, number) for name, _, number in self._month_names)

    @cached_property
    def _month_starts(self) -> set[str]:
        return {name[:_START] for name in self._months.meanings}

    @cached_property
    def _abbreviations(self) -> set[str]:
        wide = {name for name, width, _ in self._month_names if width == "wide"}
        return {name for name, _, _ in self._month_names} - wide

    @cached_property
    def _stems(self) -> dict[str, frozenset[int]]:
        """For the case endings that CLDR does not list, as in "в марте"."""
        stems: dict[str, frozenset[int]] = defaultdict(frozenset)
        for name, width, number in self._month_names:
            if width == "wide" and not self._is_english:
                for stem in (
                    name,
                    name.rstrip("aeiouаяьй"),
                    name[: max(len(name) - 2, _LONG_STEM)],
                ):
                    stems[stem] |= {number}
        return stems

    @cached_property
    def _periods(self) -> Lexicon[int]:
        halves = {**_HALVES, "a.m": _HALVES["am"], "p.m": _HALVES["pm"]}
        periods: dict[str, set[int]] = defaultdict(set)
        for language in self._languages:
            rules = language.section("day_period_rules").get(None, {})
            for (_, width, period), written in language.texts("day_periods"):
                name = _lowered(written).rstrip(".")
                if width != "narrow" and period in _HALVES:
                    halves[name] = _HALVES[period]
                elif width != "narrow" and period.startswith("morning"):
                    periods[name].update(_HALVES["am"])
                elif width != "narrow":
                    periods[name].update(_hours_of(rules.get(period, ())))
        # Korean's word for p.m. is also its word for the afternoon.
        named = {**periods, **halves}
        return Lexicon((name, hour) for name, hours in named.items() for hour in hours)

    @cached_property
    def _leading_periods(self) -> tuple[str, ...]:
        """German's "am 3." is no time."""
        return tuple(self._periods.meanings.keys() - {"am", "pm", "a.m", "p.m"})


def _hours_of(rules: list[dict[str, int]]) -> Iterator[int]:
    for rule in rules:
        first, last = (rule.get(key, rule.get("at", 0)) // 3_600 for key in ("from", "before"))
        last += 24 if last < first else 0
        yield from (hour % 24 for hour in range(first - _PERIOD_MARGIN, last + _PERIOD_MARGIN))


def _lowered(text: str) -> str:
    """With each character in its place."""
    return text.replace("İ", "i").replace("’", "'").lower()


def _all(part: str, text: str) -> Iterator[int]:
    at = -1
    while (at := text.find(part, at + 1)) >= 0:
        yield at
