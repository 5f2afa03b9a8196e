"""Where the field's standard tokenizers cut. Each function only cuts: it changes no character."""

import re
import string

import regex

from gramlight_core.arrays import Span
from gramlight_core.text.patterns import lazy_pattern

# ASCII punctuation, less the apostrophe, comma, dash and full stop.
_SYMBOLS = r"""!"#$%&()*+/:;<=>?@\[\\\]^_`{|}~"""
_ASCII_SYMBOL = re.compile(f"([{_SYMBOLS}])")

# mteval's rules consume the neighbour they look at, so in a run of marks each rule sees only
# every other one. The optional second group reproduces that.
_STOP_AFTER_NON_DIGIT = re.compile(r"([.,])(?<=[^0-9].)([.,]?)")
_STOP_BEFORE_NON_DIGIT = re.compile(r"([.,])([^0-9])")
_DASH_AFTER_DIGIT = re.compile(r"(-)(?<=[0-9]-)")
# That quirk matters only for a run before a digit. Otherwise _ANY_MARK does all four rules at once.
_STOPS_BEFORE_DIGIT = re.compile(r"[.,][.,][0-9]")
_ANY_MARK = re.compile(
    rf"([{_SYMBOLS}.,-])(?:(?<=[^0-9][.,])|(?<![.,-])|(?<=[.,])(?=[^0-9])|(?<=[0-9]-))"
)
_MARK_AFTER_NON_NUMBER = lazy_pattern(r"(\p{P})(?<=\P{N}.)(\p{P}?)")
_MARK_BEFORE_NON_NUMBER = lazy_pattern(r"(\p{P})(\P{N})")
_SYMBOL = lazy_pattern(r"(\p{S})")

# sacreBLEU means to list the supplementary ideographs, but its range comes out as
# U+2001..U+2A6D. Published scores depend on that, so it is kept.
_CHINESE = lazy_pattern(
    "([\u2001-\u2a6d\u2e80-\u2fdf\u2ff0-\u303f\u3100-\u312f\u31a0-\u31ef\u3200-\u4db5"
    "\u4e00-\u9fbb\uf900-\ufa2d\ufa30-\ufa6a\ufa70-\ufad9\ufe10-\ufe1f\ufe30-\ufe4f\uff00-\uffef])"
)
_TERCOM_ASIAN = lazy_pattern(
    "([\u2e80-\u2eff\u3001\u3002\u3008-\u3011\u3014-\u301f\u30fb\u31c0-\u31ef\u3200-\u4dbf"
    "\u4e00-\u9fff\uf900-\ufaff\ufe30-\ufe4f\uff01\uff02\uff08\uff09\uff0c\uff0e\uff1a\uff1b"
    "\uff1f\uff61-\uff65])"
)
_PUNCTUATION = frozenset(string.punctuation)
_WORD_OR_MARK = lazy_pattern(
    r"(?V1)[\w--[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}]]+|(?=\S)\X"
)


def _isolate(pattern: re.Pattern[str] | regex.Pattern[str], text: str) -> str:
    return " ".join(pattern.split(text))


def _free_first_group(found: re.Match[str] | regex.Match[str]) -> str:
    return f" {found[1]} {found[2]}"


def _isolate_marks(text: str) -> str:
    if not _STOPS_BEFORE_DIGIT.search(text):
        return _isolate(_ANY_MARK, text)
    text = _STOP_AFTER_NON_DIGIT.sub(_free_first_group, _isolate(_ASCII_SYMBOL, text))
    text = _STOP_BEFORE_NON_DIGIT.sub(_free_first_group, text)
    return _isolate(_DASH_AFTER_DIGIT, text)


def split_13a(text: str) -> list[str]:
    return _isolate_marks(f" {text} ").split()


def split_intl(text: str) -> list[str]:
    text = _MARK_AFTER_NON_NUMBER.sub(_free_first_group, text)
    text = _MARK_BEFORE_NON_NUMBER.sub(_free_first_group, text)
    return _isolate(_SYMBOL, text).split()


def split_chinese(text: str) -> list[str]:
    return _isolate_marks(_isolate(_CHINESE, text.strip())).split()


def split_characters(text: str) -> str:
    return "".join(text.split())


def split_tercom(text: str) -> list[str]:
    """Tercom's normalization with Asian support."""
    text = _isolate(_ASCII_SYMBOL, f" {text} ".replace("\n", " ")).replace("'s ", " 's ")
    return _isolate(_TERCOM_ASIAN, _isolate_marks(text)).split()


def split_edge_punctuation(text: str) -> list[str]:
    """The words of chrF++: one mark comes off a word's end or, failing that, its start."""
    words: list[str] = []
    for word in text.split():
        cut = len(word) - 1 if word[-1] in _PUNCTUATION else int(word[0] in _PUNCTUATION)
        words.extend((word[:cut], word[cut:]) if cut else (word,))
    return words


def word_spans(text: str) -> list[Span]:
    """Words and marks for showing and carrying edits; in unspaced scripts, single characters."""
    return [found.span() for found in _WORD_OR_MARK.finditer(text)]


def shown_words(text: str) -> list[str]:
    """The words and marks at the `word_spans`."""
    return _WORD_OR_MARK.findall(text)
