"""Writing systems: which ones a text is in, and which tokenizer suits it."""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence

from gramlight_core.arrays import Span
from gramlight_core.text.patterns import lazy_pattern

_NAMES = (
    "Latin Cyrillic Greek Arabic Hebrew Devanagari Bengali Gurmukhi Gujarati Tamil Telugu Kannada "
    "Malayalam Sinhala Thai Lao Khmer Myanmar Georgian Armenian Ethiopic Hangul Han"
)
# Each script's letters, to go inside the brackets of a regular expression.
SCRIPTS = {name: rf"\p{{{name}}}" for name in _NAMES.split()} | {
    "Kana": r"\p{Hiragana}\p{Katakana}"
}
# These put no spaces between words.
UNSPACED_SCRIPTS = ("Han", "Kana", "Thai", "Lao", "Khmer", "Myanmar")
UNSPACED_LETTERS = "".join(SCRIPTS[name] for name in UNSPACED_SCRIPTS) + "ー"
# Hebrew marks an acronym with a quotation mark before its last letter. An ending may follow.
HEBREW_ACRONYM_MARK = (
    r'(?:(?<=\p{Hebrew})["”״](?=\p{Hebrew}\b)'
    r'|(?<=\p{Hebrew}{2})["”״](?=\p{Hebrew}(?:ים|ות|ית|יות|י|ת)\b))'
)
_SYLLABIC = ("Han", "Hangul", "Kana")

_SAMPLE_TEXTS = 200
_SAMPLE_CHARACTERS = 1_000

# An ideograph or syllable says about as much as three letters. Unweighted, one Latin brand
# name would outvote the short Chinese sentence around it.
_SYLLABLE_WEIGHT = 3
# Chinese may quote a little kana; Japanese has far more than this.
_JAPANESE_KANA_SHARE = 0.05

_LETTERS = lazy_pattern(r"\p{L}+")
# With the vowels and finals of a Hangul syllable that is stored letter by letter.
_NO_WIDTH = lazy_pattern(r"[\p{Mn}\p{Me}\p{Cf}\u1160-\u11ff]")
_HAN = lazy_pattern(r"\p{Han}+")
_KANA = lazy_pattern(r"[\p{Hiragana}\p{Katakana}]+")
_HANGUL = lazy_pattern(r"\p{Hangul}+")
_THAI_OR_KIN = lazy_pattern(r"[\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}]+")
_SYLLABLES = lazy_pattern(r"[\p{Han}\p{Hangul}\p{Hiragana}\p{Katakana}]+")
_SCRIPT_RUN = lazy_pattern(
    "|".join(rf"(?P<{name}>[{letters}][{letters}\p{{M}}]*)" for name, letters in SCRIPTS.items())
)


def weighted_length(text: str) -> int:
    """A length that is comparable between scripts."""
    syllables = 0 if text.isascii() else sum(map(len, _SYLLABLES.findall(text)))
    return len(text.strip()) + (_SYLLABLE_WEIGHT - 1) * syllables


def display_width(text: str) -> int:
    """In Latin letters. A wide character is as wide as two, and a combining mark takes no room."""
    if text.isascii():
        return len(text)
    return sum(
        2 if unicodedata.east_asian_width(each) in ("W", "F") else 1
        for each in _NO_WIDTH.sub("", text)
    )


def script_runs(text: str) -> list[tuple[str, Span]]:
    return [(found.lastgroup or "", found.span()) for found in _SCRIPT_RUN.finditer(text)]


def script_weights(texts: Iterable[str]) -> Counter[str]:
    weights: Counter[str] = Counter()
    for text in texts:
        for script, (start, end) in script_runs(text):
            weights[script] += (end - start) * (_SYLLABLE_WEIGHT if script in _SYLLABIC else 1)
    return weights


def main_script(texts: Iterable[str]) -> str | None:
    """The script that most of the letters are in. Kana stands for Japanese, with its Han."""
    weights = script_weights(texts)
    if weights["Kana"] > 0.1 * weights["Han"]:
        weights["Kana"] += weights.pop("Han", 0)
    return weights.most_common(1)[0][0] if weights.total() else None


def tokenizer_for(texts: Sequence[str]) -> str:
    """Go by the main script of an even sample of the texts."""
    stride = len(texts) // _SAMPLE_TEXTS + 1
    sample = " ".join(text[:_SAMPLE_CHARACTERS] for text in texts[::stride])
    if sample.isascii():
        return "13a"
    letters = "".join(_LETTERS.findall(unicodedata.normalize("NFC", sample)))
    han, kana, hangul, unspaced = (
        sum(map(len, script.findall(letters))) for script in (_HAN, _KANA, _HANGUL, _THAI_OR_KIN)
    )
    ideographic = "ja-mecab" if kana > _JAPANESE_KANA_SHARE * (han + kana) else "zh"
    votes = {
        "13a": len(letters) - han - kana - hangul - unspaced,
        "ko-mecab": _SYLLABLE_WEIGHT * hangul,
        ideographic: _SYLLABLE_WEIGHT * (han + kana),
        "char": unspaced,
    }
    return max(votes, key=votes.__getitem__)
