"""Checks of the output as a whole: empty, copied, in the wrong script, inconsistent or too long."""

from collections.abc import Iterator

import regex
from rapidfuzz.distance import Indel

from gramlight_core.job.columns import Side
from gramlight_core.job.context import OPTIONAL, Unpaired, is_too_long, length_in
from gramlight_core.messages import Message
from gramlight_core.qa.check_input import CheckInput, Hit
from gramlight_core.text.languages.scripts import (
    SCRIPTS,
    main_script,
    script_runs,
    script_weights,
    weighted_length,
)
from gramlight_core.text.patterns import lazy_pattern

_WORD = lazy_pattern(r"[\p{Han}\p{Hiragana}\p{Katakana}]|\p{L}[\p{L}\p{M}]*")
_LATIN_NAME = lazy_pattern(r"(?<!\p{Latin})\p{Lu}\p{Ll}{2,}(?: \p{Lu}\p{Ll}+)*(?!\p{Latin})")
_GLOSS = lazy_pattern(r"[(（][^()（）]*[)）]")
_BEYOND_LATIN = lazy_pattern(r"[^\0-\u024f\u1e00-\u1eff\u2000-\u20cf]")
_ALSO_WRITTEN_WITH = {"Kana": ("Han",), "Hangul": ("Han",)}
_COPY = 0.95  # the share of words in common
# Fewer words than this may well be a name, and a shorter source may grow or shrink a lot.
_LEAST_WORDS = 4
_LEAST_LENGTH = 40
_ODD_RATIO = 2.0
_ODD_RATIO_IF_SHORT = 2.5
_SHORT = 80  # a source's weighted length


def empty_output(given: CheckInput) -> Iterator[Hit]:
    if given.output.strip():
        return
    if given.context.unpaired is Unpaired.MISSING:
        span = (0, len(given.source)) if given.source else None
        yield Hit(Message("The translation lacks this sentence"), span, Side.SOURCE)
    elif given.source.strip() and OPTIONAL not in given.context.flags:
        yield Hit(Message("The translation is empty"), (0, len(given.source)), Side.SOURCE)


def extra_sentence(given: CheckInput) -> Iterator[Hit]:
    if given.context.unpaired is Unpaired.EXTRA:
        yield Hit(Message("Only the translation has this sentence"), given.whole)


def untranslated(given: CheckInput) -> Iterator[Hit]:
    source, text = _WORD.findall(given.source_prose), given.output_prose
    if 2 * sum(map(text.__contains__, source)) < len(source):
        return  # as for most outputs, which need not be cut into words
    output = _WORD.findall(text)
    names = sum(word[0].isupper() for word in source)
    is_sentence = len(source) >= _LEAST_WORDS and names < len(source) - 1
    if is_sentence and Indel.normalized_similarity(source, output, score_cutoff=_COPY):
        yield Hit(Message("The translation is a copy of the source"), given.whole)


def wrong_script(given: CheckInput) -> Iterator[Hit]:
    """Letters outside the job's script, except Latin words and the Greek letters of formulas."""
    expected, text = given.norms.script, given.output_prose
    if expected is None or (expected == "Latin" and not _BEYOND_LATIN.search(text)):
        return
    allowed = (expected, *_ALSO_WRITTEN_WITH.get(expected, ()))
    weights = script_weights([text])
    words = _WORD.findall(text)
    is_prose = sum(not word[0].isupper() for word in words) >= _LEAST_WORDS
    if is_prose and sum(weights[script] for script in allowed) < 0.2 * weights.total():
        if not any(untranslated(given)):
            template = "The translation is in {script} script, unlike the rest of the job"
            yield Hit(Message(template, script=main_script([text])), given.whole)
        return
    for script, span in script_runs(text):
        letters = text[slice(*span)]
        is_symbol = script == "Greek" and len(letters) == 1
        if script not in (*allowed, "Latin") and not is_symbol and letters not in given.source:
            template = "“{letters}” is in {script} script"
            yield Hit(Message(template, letters=letters, script=script), span)


def names_left(given: CheckInput) -> Iterator[Hit]:
    """Acronyms, and names in brackets beside their transcription, are usually meant."""
    script, expected = main_script([given.source_prose]), given.norms.script
    if not script or not expected or script in (expected, *_ALSO_WRITTEN_WITH.get(expected, ())):
        return
    if (script, expected) == ("Kana", "Han"):
        pattern = regex.compile(f"[{SCRIPTS[script]}ー]+")
    else:
        letters = SCRIPTS[script] + (SCRIPTS["Han"] if script == "Kana" else "")
        pattern = (
            _LATIN_NAME if script == "Latin" else regex.compile(rf"[{letters}][{letters}\p{{M}}]*")
        )
    text = _GLOSS.sub(lambda found: " " * len(found[0]), given.output_prose)
    for found in pattern.finditer(text):
        if found[0] in given.source:
            yield Hit(
                Message("“{name}” is left in the source's script", name=found[0]), found.span()
            )


def odd_length(given: CheckInput) -> Iterator[Hit]:
    ratio = given.relative_length
    source, output = (
        weighted_length(given.one_form(text)) for text in (given.source, given.output)
    )
    if max(source, output / 2) < _LEAST_LENGTH:
        return
    odd = _ODD_RATIO_IF_SHORT if source < _SHORT else _ODD_RATIO
    if ratio > odd or ratio < 1 / odd:
        template = "The translation is {ratio:.1f} times as long as usual for this source"
        yield Hit(Message(template, ratio=ratio), given.whole)


def inconsistent(given: CheckInput) -> Iterator[Hit]:
    if given.other_translation:
        segment, text = given.other_translation
        template = "Segment {segment:,} has the same source and reads “{text}”"
        text = text[:200]
        yield Hit(Message(template, segment=segment + 1, text=text), given.whole, code=text)


def over_limit(given: CheckInput) -> Iterator[Hit]:
    limit = given.context.length_limit
    if limit and is_too_long(given.output, limit):
        length = length_in(given.output, limit)
        template = "Too long: {length:,} where the file allows {most:,}"
        span = (limit.most, len(given.output)) if limit.unit == "char" else given.whole
        yield Hit(Message(template, length=length, most=limit.most), span, code=str(limit.most))
