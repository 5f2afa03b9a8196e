"""What in a text is not its language: links, markup, placeholders and the bars between plurals."""

from collections.abc import Iterable
from itertools import pairwise

from rapidfuzz.distance import Indel

from gramlight_core.arrays import Span
from gramlight_core.qa.numbers.cldr import puts_percent_first
from gramlight_core.text.languages.guessing import guess_by_letters
from gramlight_core.text.patterns import lazy_pattern

URL = r"(?:https?://|www\.)[!#-&*-;=?-Z_a-z~]*[A-Za-z0-9/_=]"
EMAIL = r"(?<![A-Za-z0-9._+-])[A-Za-z0-9._+-]+@[A-Za-z0-9-]+(?:\.[A-Za-z0-9-]+)+"
TAG = r"</?[A-Za-z][A-Za-z0-9:-]*(?:\s+[\w:-]+\s*=\s*(?:\"[^\"<>]*\"|'[^'<>]*'|[^\s<>]+))*\s*/?>"
# Less than C allows, so that "40% off" and "100%ig" hold no placeholder.
PRINTF = (
    r"(?<![0-9])%(?:(?:[0-9]+\$|\(\w+\))?[-+0#]*(?:[0-9]*|\*)(?:\.(?:[0-9]+|\*))?"
    r"(?:(?:ll?|hh?|z)?[diuxX]|l?[feg]|[scr@])"
    # Java's grouped numbers, and its capitals, truth values and dates where they have a number.
    r"|(?:[0-9]+\$)?,(?:\.[0-9]+)?[df]|[0-9]+\$(?:[Sb]|t[A-Za-z]))"
)
# Mustache, Symfony, Apple's plurals, the shell, the braces of Python, .NET and Ruby, and last
# Xcode's substitutions, Ruby's formats and Java's choices.
NAMED = (
    r"\{\{\{?\s*[\w.$-]+\s*(?:\|[^{}]*)?\}?\}\}|(?<![0-9%])%[A-Za-z_][A-Za-z0-9_]{2,}%"
    r"|%(?:[0-9]\$)?#@\w+@|(?<![A-Za-z0-9$])\$(?:[A-Za-z_][A-Za-z0-9_]+|\([A-Za-z_]+\))"
    r"|[$%]?\{[\w.\[\]]*(?:![rsa]|,-?[0-9]+)?(?::[^{}\s][^{}]{0,30})?\}"
    r"|%arg\b|%<\w+>[-+0-9.]*[dfs]|\{[0-9]+(?=,choice,)"
)
QT = r"%L?[0-9][0-9]?|%L?n\b"
_HANDLE = r"[@＠][A-Za-z0-9_]+|#[A-Za-z][A-Za-z0-9_]*|&#?[A-Za-z0-9]+;"
_NOT_PROSE = lazy_pattern("|".join((URL, EMAIL, TAG, NAMED, "%%(?=%)", PRINTF, _HANDLE)))
_MORE_SYNTAX = lazy_pattern(rf"{QT}|\{{\w+, *\w+|[{{}}#|]")
_MAY_HAVE_SYNTAX = lazy_pattern(r"[<{%$@＠#&]|://|www\.")
_QT_START = lazy_pattern(r"(?<![0-9%])%L?([1-9n])(?![0-9A-Za-z$]|[.,][0-9])")
_FORMS_ALIKE = 0.5


def prose(text: str) -> str:
    """The text with links, tags and the like blanked out, so that offsets stay as they are."""
    if not _MAY_HAVE_SYNTAX.search(text):
        return text
    return _NOT_PROSE.sub(lambda found: "\0" * len(found[0]), text)


def syntax_in(text: str) -> list[str]:
    """What `prose` blanks out, Qt's placeholders, and the frame of an ICU message."""
    return [*_NOT_PROSE.findall(text), *_MORE_SYNTAX.findall(prose(text))]


def blanked(text: str, spans: Iterable[Span]) -> str:
    letters = list(text)
    for start, end in spans:
        letters[start:end] = "\0" * (end - start)
    return "".join(letters)


def looks_like_qt(source: str, language: str) -> bool:
    """In Turkish, %5 is five percent."""
    keys = set(_QT_START.findall(source)) if "%" in source else set()
    if not keys or "n" in keys or keys >= {"1", "2"}:
        return bool(keys)
    if language := language or guess_by_letters(source):
        return not puts_percent_first(language)
    return bool(keys & {"1", "2"})


def plural_forms(text: str) -> list[Span]:
    """Symfony, Laravel and Vue separate plural forms with bars. Any other text is one form."""
    forms = text.split("|")
    if len(forms) == 1 or Indel.normalized_similarity(*forms[-2:]) < _FORMS_ALIKE:
        return [(0, len(text))]
    bars = [-1, *(at for at, letter in enumerate(text) if letter == "|"), len(text)]
    return [(bar + 1, end) for bar, end in pairwise(bars)]
