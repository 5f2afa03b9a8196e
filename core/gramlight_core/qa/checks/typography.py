"""Brackets and quotes without a partner, doubled words, and the end punctuation."""

from collections.abc import Iterator

import regex

from gramlight_core.messages import Message
from gramlight_core.qa.check_input import CheckInput, Hit
from gramlight_core.text.languages.codes import primary_tag
from gramlight_core.text.languages.guessing import guess_by_letters
from gramlight_core.text.languages.scripts import HEBREW_ACRONYM_MARK
from gramlight_core.text.patterns import lazy_pattern

_CLOSERS = dict(zip("([{【「『《〈", ")]}】」』》〉", strict=True))
_NARROW = str.maketrans("（）［］｛｝：；", "()[]{}:;")
_WIDE = lazy_pattern("[（）［］｛｝：；]")
_BRACKET = lazy_pattern(r"[()\[\]{}【】「」『』《》〈〉]")
# Which way double quotes face differs by language. Single ones are too often apostrophes.
_QUOTE = lazy_pattern(r"""["“”„«»＂]""")
_IN_AN_ACRONYM = lazy_pattern(HEBREW_ACRONYM_MARK)
_SMILEY_OR_ITEM = lazy_pattern(r"[:;]-?[()](?!\w)|(?:^|(?<=[\s:]))\w\)")
_WORD = r"[\p{Latin}\p{Cyrillic}\p{Greek}]{2,40}|\p{Hangul}{2,20}"
_DOUBLED = lazy_pattern(rf"(?<![\w'’-])({_WORD}) +\1(?![\w'’-])", regex.IGNORECASE)
# Grammar doubles these: "die die", "had had", "nous nous".
_MAY_DOUBLE = {
    "da": "det den de der for om",
    "de": "der die das den dem des sie ihr",
    "en": "had that her",
    "fr": "nous vous faire",
    "it": "piano via man passo",
    "nb": "det den de for om",
    "nl": "dat die je ze het zijn",
    "no": "det den de for om",
    "pt": "se para como",
    "es": "para como",
    "sv": "det den de för om var",
}
# With the language unknown, only words that are not a common slip in another language.
_OFTEN_DOUBLED = "der die das den dem dat det sie ihr had that nous vous je piano"
# These repeat any word for stress or number: "yavaş yavaş".
_REDUPLICATING = ("az", "fil", "ha", "id", "ms", "sw", "tl", "tr", "uz", "vi", "yo")
_ENDS = {
    "stop": ".。．｡।॥۔։።។။…|",
    "question": "?？؟\u037e፧",
    "exclamation": "!！",
    "colon": ":：",
}
_END_KINDS = {mark: kind for kind, marks in _ENDS.items() for mark in marks}
_LAST_MARK = lazy_pattern(r"""(?r)(\S)[\s\p{Pe}\p{Pi}\p{Pf}\p{Cf}"'*]*+\Z""")
_ABBREVIATION = lazy_pattern(r"(?r)(?:\b\p{L}{1,3}|\d)\.\Z")
_NO_END_MARKS = lazy_pattern(r"[\p{Thai}\p{Lao}\p{Tibetan}]")


def unpaired_marks(given: CheckInput) -> Iterator[Hit]:
    """Only where the source's marks are paired, as a quotation may run over several segments."""
    if (offsets := _unpaired(given.output_prose)) and not _unpaired(given.source_prose):
        for offset in offsets:
            message = Message("{mark} has no partner", mark=given.output[offset])
            yield Hit(message, (offset, offset + 1))


def doubled_words(given: CheckInput) -> Iterator[Hit]:
    language = primary_tag(given.languages.target or guess_by_letters(given.output))
    if language in _REDUPLICATING:
        return
    allowed = (_MAY_DOUBLE.get(language, "") if language else _OFTEN_DOUBLED).split()
    doubled = [
        found
        for found in _DOUBLED.finditer(given.output_prose)
        if found[1].lower() not in allowed and found[0].split()[1] in (found[1], found[1].lower())
    ]
    if doubled and not regex.search(r"(?i)\b(\w{1,40})\W{1,3}\1\b", given.source):
        for found in doubled:
            yield Hit(Message("“{word}” stands twice", word=found[1]), found.span())


def differing_end(given: CheckInput) -> Iterator[Hit]:
    source, output = _LAST_MARK.search(given.source), _LAST_MARK.search(given.output)
    if not source or not output or _NO_END_MARKS.search(given.output):
        return
    source_kind, output_kind = _end_kind(source), _end_kind(output)
    # Japanese asks with か and a full stop, and Armenian marks the word that asks.
    asks = output_kind == "stop" and (
        given.output[: output.start()].endswith("か") or "՞" in given.output
    )
    if source_kind == output_kind or (source_kind == "question" and asks):
        return
    if source_kind and output_kind:
        marks = {"mark": output[1], "source": source[1]}
        message = Message("The translation ends with {mark} and the source with {source}", **marks)
        yield Hit(message, output.span(1))
    elif source_kind and not (
        source[1] == "." and _is_abbreviation(source) and len(given.source) < 20
    ):
        yield Hit(Message("The source ends with {mark}", mark=source[1]), output.span(1))
    elif output_kind and not _is_abbreviation(output):
        yield Hit(Message("The source does not end with {mark}", mark=output[1]), output.span(1))


def _end_kind(last: regex.Match[str]) -> str | None:
    is_greek_question = last[1] == ";" and regex.search(r"\p{Greek}{3}", last.string)
    return "question" if is_greek_question else _END_KINDS.get(last[1])


def _is_abbreviation(last: regex.Match[str]) -> bool:
    return _ABBREVIATION.search(last.string[: last.end(1)]) is not None


def _unpaired(text: str) -> list[int]:
    if _WIDE.search(text):
        text = text.translate(_NARROW)
    opened: list[int] = []
    stray = []
    for found in _BRACKET.finditer(text):
        if found[0] in _CLOSERS:
            opened.append(found.start())
        elif opened and _CLOSERS[text[opened[-1]]] == found[0]:
            opened.pop()
        else:
            stray.append(found.start())
    harmless = (
        {found.end() - 1 for found in _SMILEY_OR_ITEM.finditer(text)} if stray or opened else ()
    )
    marks = (found.start() for found in _QUOTE.finditer(text))
    quotes = [at for at in marks if not _IN_AN_ACRONYM.match(text, at)]
    if len(quotes) % 2:
        inches = [at for at in quotes if text[at - 1 : at].isdecimal() and text[at] in '"”']
        stray += [] if inches else quotes[-1:]
    return sorted(offset for offset in (*opened, *stray) if offset not in harmless)
