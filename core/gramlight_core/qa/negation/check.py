"""A negation on one side that nothing at about the same place on the other side answers to."""

import re
from collections.abc import Iterator
from enum import Enum
from functools import cache
from itertools import product
from typing import NamedTuple

import regex

from gramlight_core.arrays import Span
from gramlight_core.job.columns import Side
from gramlight_core.messages import Message
from gramlight_core.qa.access_keys import SOFT_HYPHEN
from gramlight_core.qa.check_input import CheckInput, Hit
from gramlight_core.qa.checks.meaning import language_objection
from gramlight_core.qa.job_languages import Languages, with_guesses
from gramlight_core.qa.negation.words import WORDS
from gramlight_core.text.languages.names import english_name, likely_tag
from gramlight_core.text.languages.scripts import weighted_length

NEGATION = "negation"
# Those that met both targets with English in benchmarks/negations.py.
_ON_AT_FIRST = ("en", "ar", "fr", "it", "ro")
_MOST_CUES = 200  # each is compared with each


class Kind(Enum):
    PLAIN = "plain"
    IMPLIED = "implied"
    LOOSE = "loose"


# Which kinds answer to each other, the surest first, and how many letters apart they may be.
_REACH = {
    frozenset({Kind.PLAIN}): 200,
    frozenset({Kind.IMPLIED}): 100,
    frozenset({Kind.IMPLIED, Kind.LOOSE}): 25,
    frozenset({Kind.LOOSE}): 25,
    frozenset({Kind.PLAIN, Kind.IMPLIED}): 120,
    frozenset({Kind.PLAIN, Kind.LOOSE}): 30,
}
_IMPLIED_REACH = 100
# Translators often put a thing in the negative, and a long text nearly always has such a place.
_LONGEST_FOR_ADDED = 200


class Cue(NamedTuple):
    span: Span
    kind: Kind
    place: float  # in letters, as if both texts were as long as the source


def differing_negations(given: CheckInput) -> Iterator[Hit]:
    languages = with_guesses(given.languages, given.sample)
    ours, theirs = map(_code, languages)
    is_on = given.settings.switched.get(NEGATION, ours in _ON_AT_FIRST and theirs in _ON_AT_FIRST)
    # A plural's form for zero may say "no files", though its source does not.
    if not (is_on and ours in WORDS and theirs in WORDS) or given.has_plurals:
        return
    source, output = _folded(given.source_prose), _folded(given.output_prose)
    # Most texts have no negation, which a short pattern tells quickly.
    if not (
        _pattern(ours, "plain", "implied").search(source)
        or (len(source) <= _LONGEST_FOR_ADDED and _pattern(theirs, "plain").search(output))
    ):
        return
    length = weighted_length(source)
    in_source, in_output = _cues(source, ours, length), _cues(output, theirs, length)
    if in_source:
        side, text, other, found = Side.SOURCE, source, output, _lost(in_source, in_output)
        template = "The negation “{words}” seems to be missing"
    else:
        found = [
            cue for cue in in_output if cue.kind is Kind.PLAIN and length <= _LONGEST_FOR_ADDED
        ]
        side, text, other = Side.OUTPUT, output, source
        template = "The source seems to have no negation for “{words}”"
    for (start, end), *_ in found:
        if not (_is_linked((start, end), side, given) or _is_quoted((start, end), text, other)):
            span = start - text.endswith(SOFT_HYPHEN, 0, start), end
            words = (given.source if side is Side.SOURCE else given.output)[slice(*span)]
            yield Hit(Message(template, words=words), span, side)


def why_off(languages: Languages) -> Message | None:
    """Why the check is off in these languages until the user switches it on, if it is."""
    if not all(languages):
        return Message("Negation (needs both languages)")
    codes = list(map(_code, languages))
    for code in codes:
        if code not in WORDS:
            return Message("Negation (not for {language})", language=english_name(code))
    for code in codes:
        if code not in _ON_AT_FIRST:
            return Message("Negation (off at first for {language})", language=english_name(code))
    return None


def _lost(in_source: list[Cue], in_output: list[Cue]) -> list[Cue]:
    if max(len(in_source), len(in_output)) > _MOST_CUES:
        return []
    unanswered, free = dict.fromkeys(in_source), set(in_output)
    pairs = sorted(product(in_source, in_output), key=lambda pair: _distance(*pair))
    for kinds, reach in _REACH.items():
        for cue, answer in pairs:
            if _distance(cue, answer) >= reach:
                break
            if {cue.kind, answer.kind} == kinds and cue in unanswered and answer in free:
                del unanswered[cue]
                free.remove(answer)
    # With as many on each side, one has only moved.
    has_fewer = _count_plain(in_output) < _count_plain(in_source)
    return [
        cue
        for cue in unanswered
        if (cue.kind is Kind.PLAIN and has_fewer)
        or (
            cue.kind is Kind.IMPLIED and all(_distance(cue, c) >= _IMPLIED_REACH for c in in_output)
        )
    ]


def _distance(one: Cue, other: Cue) -> float:
    return abs(one.place - other.place)


def _count_plain(cues: list[Cue]) -> int:
    return sum(cue.kind is Kind.PLAIN for cue in cues)


def _is_linked(span: Span, side: Side, given: CheckInput) -> bool:
    """Whether the meaning model found a word for it that the lists do not know."""
    if given.meaning is None or language_objection(given.languages, given.sample):
        return False
    return given.meaning.is_surely_linked(span, side is Side.SOURCE)


def _is_quoted(span: Span, text: str, other: str) -> bool:
    """Whether the other text has the same words, as with a title that is not translated."""
    start, end = span
    return len(text) >= end + 4 and text[start : end + 4] in other


def _cues(text: str, language: str, length: float) -> list[Cue]:
    return [
        Cue(
            found.span(),
            Kind.LOOSE if found.lastgroup == "idioms" else Kind(found.lastgroup),
            length * sum(found.span()) / (2 * len(text)),
        )
        for found in _pattern(language, "idioms", "plain", "implied", "loose").finditer(text)
    ]


def _folded(text: str) -> str:
    """In lower case, and as long as before. What stands for an access key goes before its word."""
    if SOFT_HYPHEN in text:
        text = regex.sub(rf"\m(\w+)({SOFT_HYPHEN})", r"\2\1", text)
    return text.replace("İ", "i").replace("’", "'").lower()


@cache
def _code(tag: str) -> str:
    return likely_tag(tag)[0] if tag else ""


@cache
def _pattern(language: str, *lists: str) -> "re.Pattern[str] | regex.Pattern[str]":
    words = WORDS[language]
    either = "|".join(f"(?P<{name}>{'|'.join(getattr(words, name).split())})" for name in lists)
    either = either.replace("_", r"\s").replace("~", r"\w*")
    if language == "en":  # in nearly every job, and `re` is three times as fast on its lists
        return re.compile(rf"\b(?=\w)(?:{either})(?!\w)")
    return regex.compile(rf"\m(?:{either})(?!\w)" if words.is_spaced else either)
