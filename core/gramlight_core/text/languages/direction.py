"""Which way a text runs. Its first letter cannot tell: Arabic may open with a Latin name."""

from gramlight_core.text.languages.codes import primary_tag
from gramlight_core.text.patterns import lazy_pattern

_LANGUAGES = {"ar", "ckb", "dv", "fa", "he", "iw", "ks", "ps", "sd", "syr", "ug", "ur", "yi"}
_SCRIPTS = {"adlm", "arab", "hebr", "nkoo", "rohg", "syrc", "thaa"}
_RIGHT_TO_LEFT = lazy_pattern(r"[\p{Bidi_Class=R}\p{Bidi_Class=AL}]+")
_LEFT_TO_RIGHT = lazy_pattern(r"\p{Bidi_Class=L}+")
# Such texts quote Latin words far more often than the other way round, and have fewer letters.
_LEAST_SHARE = 0.3
_SAMPLE = 2_000


def language_is_right_to_left(code: str) -> bool:
    parts = code.lower().replace("_", "-").split("-")
    script = next((part for part in parts[1:] if len(part) == 4 and part.isalpha()), None)
    return script in _SCRIPTS if script else primary_tag(code) in _LANGUAGES


def reads_right_to_left(text: str) -> bool:
    text = text[:_SAMPLE]
    if text.isascii() or not (leftward := sum(map(len, _RIGHT_TO_LEFT.findall(text)))):
        return False
    return leftward >= _LEAST_SHARE * (leftward + sum(map(len, _LEFT_TO_RIGHT.findall(text))))
