"""Numbers that are spelled out. They only ever excuse a figure on the other side."""

import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from decimal import Decimal
from functools import cache, lru_cache
from typing import TYPE_CHECKING

import regex

from gramlight_core.qa.numbers.number_names import NumberNames, nfkc_folded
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
    for run in _IDEOGRAPHIC.findall(text):
        yield cjk_value(run[:_LONGEST_WORD])
    for numeral in _ROMAN.findall(text):
        digits = [_ROMAN_DIGITS[each] for each in numeral]
        yield sum(-a if a < b else a for a, b in zip(digits, [*digits[1:], 0], strict=True))
    total = part = 0
    for word in _WORD.findall(text):
        yield from names.months.get(nfkc_folded(word), ())
        scales = names.scales(word) if names.is_surely_a_scale(word) else set()
        values = values_of(word) or scales
        yield from values
        if not values:
            total, part = (total, part) if word == "and" else (0, 0)
            continue
        value = max(values)
        if value < 100:
            part += value
        elif value == 100:
            part = (part % 1000 or 1) * value
        else:
            total, part = total + (part or 1) * value, 0
        yield total + part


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
