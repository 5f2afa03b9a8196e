"""How long a text is, for figures such as errors per 1,000 words."""

from gramlight_core.text.patterns import lazy_pattern

# Characters to a word in scripts that have no spaces, as in the GMX-V standard for word counts.
# It has no figure for Lao, Khmer and Burmese, which get that of Thai.
_CHINESE = 2.8
_JAPANESE = 3.0
_THAI = 6.0

_KANA = lazy_pattern(r"[\p{Hiragana}\p{Katakana}]")
_HAN_OR_KANA = lazy_pattern(r"[\p{Han}\p{Hiragana}\p{Katakana}ーｰﾞﾟ]")
_THAI_OR_KIN = lazy_pattern(r"[\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}]")


def count_words(text: str) -> float:
    """What stands between spaces and has a letter or digit. Without spaces, it is an estimate."""
    estimate = 0.0
    if not text.isascii():
        per_word = _JAPANESE if _KANA.search(text) else _CHINESE
        text, ideographs = _HAN_OR_KANA.subn(" ", text)
        text, letters = _THAI_OR_KIN.subn(" ", text)
        estimate = ideographs / per_word + letters / _THAI
    return estimate + sum(any(map(str.isalnum, word)) for word in text.split())


def has_unspaced_words(text: str) -> bool:
    return not text.isascii() and bool(_HAN_OR_KANA.search(text) or _THAI_OR_KIN.search(text))


def count_characters(text: str) -> int:
    """Spaces do not count."""
    return sum(map(len, text.split()))
