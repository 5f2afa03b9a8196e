"""Numbers that are spelled out. They only ever excuse a figure on the other side."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from decimal import Decimal
from functools import cache, lru_cache
from typing import TYPE_CHECKING

import regex

from gramlight_core.qa.numbers.dates import ERA, ERA_OFFSETS
from gramlight_core.qa.numbers.lexicon import nfkc_folded
from gramlight_core.qa.numbers.number_names import NumberNames
from gramlight_core.qa.numbers.units import Measure
from gramlight_core.text.languages.codes import primary_tag
from gramlight_core.text.patterns import lazy_pattern

if TYPE_CHECKING:
    from unicode_rbnf import RbnfEngine

# Each list counts up from 1, and a star takes any ending.
_COUNTING = (
    "one|first|once|single two|second|twice|double*|both|couple|pair three|third*|triple*|trio "
    "four|fourth*|quarter*|quadrupl* five|fifth* six|sixth* seven|seventh* "
    "eight|eighth* nine|ninth* "
    "ten|tenth*|decade* eleven* twelve|twelfth|dozen*|noon|midday|midnight thirteen* "
    "fourteen*|fortnight fifteen* sixteen* seventeen* eighteen* nineteen*",
    "ein|eine*|eins|erst*|einmal zwei*|beide*|doppel* drei*|dritt* vier* fünf* sechs* sieb* acht* "
    "neun* zehn*|jahrzehnt* elf* zwölf*|dutzend* dreizehn* vierzehn* fünfzehn* sechzehn* siebzehn* "
    "achtzehn* neunzehn*",
    "un|une|premi* deux* trois* quatr* cinq* six* sept|septième huit* neuf|neuvième "
    "dix* onze douze",
    "uno|una|primer* dos|segund* tres|tercer* cuatro|cuart* cinco|quint* seis|sext* siete|séptim* "
    "ocho|octav* nueve|noven* diez|décim* once doce",
    "один|одн*|перв* два|две|дву*|втор* три|тре*|трё* четыр*|четв* пят* шест* сем*|седьм* "
    "восем*|восьм* девят* десят* одиннадцат* двенадцат*",
    "एक|पहल* दो|दोनों|दूसर* तीन*|तीसर* चार*|चौथ* पांच*|पाँच* छह|छः|छठ* सात* आठ* "
    "नौ|नौव* दस* ग्यारह* बारह* "
    "तेरह* चौदह* पंद्रह* सोलह* सत्रह* अठारह* उन्नीस*",
    "واحد*|أول*|حادي اثن*|ثاني* ثلاث*|ثالث* أربع*|رابع* خمس*|خامس* ست|ستة|سادس* "
    "سبع*|سابع* ثمان*|ثامن* "
    "تسع*|تاسع* عشر*|عاشر*",
    "한|하나*|첫*|하루* 두|둘*|이틀* 세|셋*|석|사흘* 네|넷*|나흘* 다섯* 여섯* 일곱* "
    "여덟* 아홉* 열|열흘* 열한* 열두*",
)
# Each list counts from 20 to 90.
_TENS = (
    "twent* thirt* fort|forty|forti* fifty|fifti* sixty|sixti* seventy|seventi* eighty|eighti* "
    "ninety|nineti*",
    "zwanzig* dreißig* vierzig* fünfzig* sechzig* siebzig* achtzig* neunzig*",
    "vingt* trent* quarant* cinquant* soixant*",
    "veint* treinta cuarenta cincuenta sesenta setenta ochenta noventa",
    "двадцат* тридцат* сорок* пятьдесят шестьдесят семьдесят восемьдесят девяност*",
    "बीस* तीस चालीस पचास साठ सत्तर अस्सी नब्बे",
    "عشرون|عشرين* ثلاثون|ثلاثين* أربعون|أربعين* خمسون|خمسين* ستون|ستين* سبعون|سبعين* "
    "ثمانون|ثمانين* تسعون|تسعين*",
    "스물*|스무 서른* 마흔* 쉰 예순* 일흔* 여든* 아흔*",
)
# Words that imply 100 or 1,000 without multiplying a figure.
_LARGE_NUMBERS = {100: "centur*|jahrhundert*|hundert*", 1_000: "millenni*|tausend*"}
_IDEOGRAPHIC_DIGITS = dict(
    zip("〇零一二两三四五六七八九", (0, 0, 1, 2, 2, *range(3, 10)), strict=True)
)
_CJK_POWERS = {1: "十십", 2: "百백", 3: "千천", 4: "万萬만", 8: "億亿억", 12: "兆조"}
_CJK_SCALES = {scale: 10**power for power, scales in _CJK_POWERS.items() for scale in scales}
CJK_SCALES = "".join(_CJK_SCALES)
_IDEOGRAPHIC = lazy_pattern(f"[{''.join(_IDEOGRAPHIC_DIGITS)}{CJK_SCALES}]+")
_PIECE = lazy_pattern(rf"\d[\d,]*(?:\.\d+)?|[{''.join(_IDEOGRAPHIC_DIGITS)}{CJK_SCALES}]")
_WORD = lazy_pattern(r"[\p{L}\p{M}]+")
_GERMAN_TENS = lazy_pattern(r"(\w+?)und(\w+[zß]ig)\w*")
_ARABIC_PREFIX = lazy_pattern("^[وبل]?(?:ال)?")
_ROMAN = lazy_pattern(r"\b(?:WW)?([IVX]{2,6}|[VX])\b")
_ROMAN_DIGITS = {"I": 1, "V": 5, "X": 10}
_ERA_YEAR = lazy_pattern(f"({ERA})(元|[〇一二三四五六七八九十百]{{1,5}})年")
# CLDR has no words for halves or tenths, and few duals.
_HALF = (
    r"(?:[時时点點年日天个個歳岁週周倍]間?|[かヶカケ]月)半|[가-힣]{1,2} ?반(?![대응영복환드도])|½"
    r"| (?:and a half|et demie?|y medi[ao]|e me(?:zz|i)[ao]|с половиной"
    r"|buçuk|rưỡi|ครึ่ง|و(?:ال)?نصف|וחצי)"
)
_SAYS_HALF = re.compile(_HALF)
AND_A_HALF = re.compile(rf"(?: [^\W\d]+(?= )| )?(?:{_HALF})")  # after a figure, or after its unit
_HALF_TO = lazy_pattern(r"(?i)\bhal[bv] (\d\d?\b|\p{L}+)")  # "halb vier" is 3:30
_QUARTERS = lazy_pattern(r"[点點时時]([一三])刻")
_HALF_A_YEAR = lazy_pattern(r"半年|반년|(?i:half a year|halbe\w* Jahr|halbjahr|полгода)")
_TENTHS = lazy_pattern(
    r"(?<![\d.])([\d一二两三四五六七八九十]|10)\.?([\d一二三四五六七八九])? ?([割成할折])"
    r"(?:([\d一二三四五六七八九])(?![\d.]))?"
)
_ARABIC_DUAL = lazy_pattern(r"\b(\p{Arabic}{3,})(?:ان|ين|(?<=ت)[اي]|(?<=[فن])[اي](?= ))\b")
_LONGEST_WORD = 30
_MOST_SPELLED = 1_000


@cache
def _table() -> dict[str, set[int]]:
    table: dict[str, set[int]] = {"zero": {0}, "null": {0}, "nil": {0}, "half": {2, 30, 50}}
    entries = [
        *((n, words) for line in _COUNTING for n, words in enumerate(line.split(), 1)),
        *((10 * n, words) for line in _TENS for n, words in enumerate(line.split(), 2)),
        *_LARGE_NUMBERS.items(),
    ]
    for value, words in entries:
        for word in unicodedata.normalize("NFC", words).split("|"):
            table.setdefault(word.casefold(), set()).add(value)
    return table


@lru_cache(8_192)
def values_of(word: str) -> set[int]:
    """By the longest entry that fits, so that "sixteen" is not also six."""
    table, word = _table(), unicodedata.normalize("NFC", word[:_LONGEST_WORD]).casefold()
    if word in table:
        return table[word]
    if found := _GERMAN_TENS.fullmatch(word):
        return {ones + tens for ones in values_of(found[1]) for tens in values_of(found[2])}
    stems = (f"{word[:length]}*" for length in range(len(word), 0, -1))
    if stem := next((stem for stem in stems if stem in table), None):
        return table[stem]
    bare = _ARABIC_PREFIX.sub("", word)
    return values_of(bare) if bare != word else set()


def cjk_value(text: str) -> Decimal:
    """The value of a number such as 2만 5000, 1.5億 or 三百二十."""
    total = section = Decimal(0)
    figure: Decimal | None = None
    for piece in _PIECE.findall(text):
        if piece in _IDEOGRAPHIC_DIGITS:
            figure = 10 * (figure or Decimal(0)) + _IDEOGRAPHIC_DIGITS[piece]
        elif piece not in _CJK_SCALES:
            figure = Decimal(piece.replace(",", ""))
        elif (scale := _CJK_SCALES[piece]) < 10_000:
            section, figure = section + (1 if figure is None else figure) * scale, None
        else:
            section += figure or 0
            total = total + section * scale if section else (total or Decimal(1)) * scale
            section, figure = Decimal(0), None
    return total + section + (figure or 0)


def spelled_values(text: str, names: NumberNames) -> Iterator[int | Decimal]:
    """Each number word's value, and that of each stretch such as "two hundred and five"."""
    for run in _IDEOGRAPHIC.finditer(text):
        yield (number := cjk_value(run[0][:_LONGEST_WORD]))
        if AND_A_HALF.match(text, run.end()):
            yield number + Decimal("0.5")
    yield from _idioms(text, names)
    for numeral in _ROMAN.findall(text):
        digits = [_ROMAN_DIGITS[each] for each in numeral]
        yield sum(-a if a < b else a for a, b in zip(digits, [*digits[1:], 0], strict=True))
    total = part = previous = 0
    for word in _WORD.findall(text):
        scales = names.scales(word) if names.is_surely_a_scale(word) else set()
        values = values_of(word) or scales
        yield from values
        if not values:
            total, part = (total, part) if word == "and" else (0, 0)
            continue
        value = max(values)
        # Arabic's "second ten" is the twelfth, also in a row of ordinals.
        if value == 10 and part:
            yield previous + value
        previous = value
        if value < 100:
            part += value
        elif value == 100:
            part = (part % 1000 or 1) * value
        else:
            total, part = total + (part or 1) * value, 0
        yield total + part


def _idioms(text: str, names: NumberNames) -> Iterator[int | Decimal]:
    for era, year in _ERA_YEAR.findall(text):
        number = 1 if year == "元" else cjk_value(year)
        yield ERA_OFFSETS[era] + number
    for found in _TENTHS.finditer(text):
        yield percentage_at(text, found.start()) or 0
    if _SAYS_HALF.search(text):
        yield 30
    for hour in _HALF_TO.findall(text):
        yield from (each - 1 for each in ({int(hour)} if hour.isdecimal() else values_of(hour)))
        yield 30
    for quarters in _QUARTERS.findall(text):
        yield 15 * _IDEOGRAPHIC_DIGITS[quarters]
    if _HALF_A_YEAR.search(text):
        yield 6
    for noun in _dual_nouns(text):
        yield from (2 * scale for scale in names.scales(noun))


def percentage_at(text: str, start: int) -> Decimal | None:
    """3割 and 三成五 are 30% and 35%. At 八折 one pays eight tenths, which is 20% off."""
    if not (found := _TENTHS.match(text, start)):
        return None
    tenths, hundredths, word, after = found.groups()
    percent = 10 * cjk_value(tenths) + cjk_value(hundredths or after or "0")
    return 100 - percent if word == "折" else percent


def discounts(text: str) -> list[Decimal]:
    starts = (found.start() for found in _TENTHS.finditer(text) if found[3] == "折")
    return [percentage_at(text, start) or Decimal(0) for start in starts]


def _dual_nouns(text: str) -> list[str]:
    """The singulars of the Arabic words that end like a dual, with and without their prefixes."""
    found = _ARABIC_DUAL.findall(text) if may_have_a_dual(text) else []
    stems = [stem[:-1] + "ة" if stem.endswith("ت") else stem for stem in found]
    return stems + [_ARABIC_PREFIX.sub("", stem) for stem in stems]


def may_have_a_dual(text: str) -> bool:
    """Many a plural ends the same way."""
    return not text.isascii() and _ARABIC_DUAL.search(text) is not None


def spelled_measures(text: str, names: NumberNames) -> Iterator[Measure]:
    """Measures in one word, such as يومين for two days."""
    for noun in _dual_nouns(text):
        yield from (Measure(Decimal(2), unit) for unit in names.units_named(noun))
    if counted := names.counted_units.meanings:
        for word in _WORD.findall(text):
            # Its first letter may be "and", "in" or "for".
            for count, unit in counted.get(word) or counted.get(word[1:]) or ():
                yield Measure(Decimal(count), unit)


def spells_out(text: str, value: Decimal, language: str) -> bool:
    """By CLDR's rules, for a known language. A long word may have another ending.

    The text must have been through `nfkc_folded`.
    """
    if not language or value != value.to_integral_value() or value > _MOST_SPELLED:
        return False
    return any(
        regex.search(rf"\b{regex.escape(word)}\b", text)
        if len(word) < 5
        else regex.search(rf"\b{regex.escape(word[:-1])}\w{{0,3}}\b", text)
        for word in _spellings(int(value), primary_tag(language))
        if word[:-1] in text
    )


@lru_cache(1024)
def _spellings(value: int, language: str) -> set[str]:
    if (engine := _engine(language)) is None:
        return set()
    from unicode_rbnf import FormatPurpose
    from unicode_rbnf.engine import RbnfError

    words: set[str] = set()
    for purpose in (FormatPurpose.CARDINAL, FormatPurpose.ORDINAL):
        with suppress(RbnfError, ValueError):
            words.update(engine.format_number(value, purpose).text_by_ruleset.values())
    return {nfkc_folded(word).replace("\xad", "") for word in words if word}


@lru_cache(16)
def _engine(language: str) -> "RbnfEngine | None":
    from unicode_rbnf import RbnfEngine

    is_there = language in RbnfEngine.get_supported_languages()
    return RbnfEngine.for_language(language) if is_there else None
