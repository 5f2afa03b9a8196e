"""Finds the words that a model quotes, and puts its correction in their place.

A model copies loosely: it straightens quotation marks, composes accents and joins lines. None of
that may lose a quotation, or get into the text.
"""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple
from unicodedata import is_normalized, normalize

import regex
from rapidfuzz.distance import Indel, Levenshtein

from gramlight_core.arrays import Span
from gramlight_core.qa.syntax import syntax_in

_PLAIN_MARKS = str.maketrans("„“”«»‚‘’‹›‐‑–—", '"' * 5 + "'" * 5 + "-" * 4)
_INVISIBLE = str.maketrans("", "", "\xad\u200b\u200e\u200f\ufeff")
# Scripts without spaces, and Korean with its particles, have no word's edge that could be tested.
_INSIDE_WORD = (
    r"(?V1)(?:[\w--[\p{Han}\p{Hira}\p{Kana}\p{Hang}\p{Thai}\p{Laoo}\p{Khmr}\p{Mymr}]]){2}"
)
_SHORTEST_PART = 5  # of a word, that counts as a quotation
_NEARLY_WHOLE = 0.7  # the share of characters that a correction has in common with the text


class Place(NamedTuple):
    span: Span
    is_certain: bool  # else it is a part of a word, or the first of several that may be meant


def find_quotation(text: str, words: str, preceding: str = "") -> Place | None:
    """Of several places, it takes whole words, then those after `preceding`, then exact ones."""
    (folded, spans), (wanted, _) = _folded(text), _folded(words)
    starts = [
        found.start()
        for found in (re.finditer(f"(?={re.escape(wanted)})", folded) if wanted else ())
    ]
    places = {(spans[at][0], spans[at + len(wanted) - 1][1]): at for at in starts}
    likely = [span for span in places if not any(_is_inside_word(text, at) for at in span)]
    if not likely:
        # A few letters are in a longer word by chance, as "eine" is in "keine".
        is_long = len(wanted) >= _SHORTEST_PART
        return Place(next(iter(places)), False) if places and is_long else None
    before = _folded(preceding)[0]
    likely = [span for span in likely if folded.endswith(before, 0, places[span])] or likely
    likely = [span for span in likely if text[slice(*span)] == words.strip()] or likely
    if not before:
        likely = [span for span in likely if not places[span]] or likely
    return Place(likely[0], len(likely) == 1)


def corrected(text: str, span: Span, correction: str) -> str:
    """The text with the correction in place of the span. Its own spaces and marks are kept."""
    (start, end), correction = span, correction.strip()
    if not correction:
        return _without(text, span)
    form = "NFD" if is_normalized("NFD", text) and not is_normalized("NFC", text) else "NFC"
    correction = normalize(form, correction)  # type: ignore[arg-type]
    if _is_same(text[start:end], correction):
        return text
    # A model often gives more than it quoted: some words on either side, or the whole text.
    start, end = _with_repeated_words(text, span, correction)
    spliced = text[:start] + correction + text[end:]
    as_whole = Indel.normalized_similarity(text, correction)
    if as_whole >= _NEARLY_WHOLE and as_whole > Indel.normalized_similarity(text, spliced):
        start, end = len(text) - len(text.lstrip()), len(text.rstrip())
    if _is_same(text[start:end], correction):
        return text
    old = text[start:end]
    return text[:start] + _spaced_like(old, _punctuated_like(old, correction)) + text[end:]


def keeps_placeholders(source: str, old: str, new: str) -> bool:
    """Whether placeholders, tags and links are no further from the source's than they were."""
    wanted, before, after = (Counter(syntax_in(each)) for each in (source, old, new))
    return wanted - after <= wanted - before and after - wanted <= before - wanted


def _folded(text: str) -> tuple[str, list[Span]]:
    """The text without what a model may copy differently, and where each character is from."""
    folded, spans = [], []
    for found in regex.finditer(r"\X", text):
        letters = "".join(_plain(normalize("NFKC", found[0])).casefold().split())
        folded.append(letters)
        spans += [found.span()] * len(letters)
    return "".join(folded), spans


def _plain(text: str) -> str:
    return text.translate(_PLAIN_MARKS).translate(_INVISIBLE)


def _is_inside_word(text: str, at: int) -> bool:
    return at > 0 and regex.match(_INSIDE_WORD, text, pos=at - 1) is not None


def _is_same(old: str, new: str) -> bool:
    """Straight quotation marks for typographic ones are a model's habit, and no correction."""
    return any(
        normalize("NFC", each).split() == normalize("NFC", new).split()
        for each in (old, _plain(old))
    )


def _without(text: str, span: Span) -> str:
    """One of the spaces around the words goes with them."""
    head, tail = text[: span[0]], text[span[1] :]
    if tail.startswith(" ") and not head[-1:].strip():
        return head + tail[1:]
    return head + tail if tail[:1].isalnum() else head.removesuffix(" ") + tail


def _with_repeated_words(text: str, span: Span, correction: str) -> Span:
    """The span, and the words beside it that the correction begins or ends with."""
    start, end = span

    def edges(offsets: range) -> Iterator[int]:
        return (at for at in offsets if not _is_inside_word(text, at))

    def is_repeated(words: str, at: int) -> bool:
        ends = (at, at + len(words))
        return correction.startswith(words, at) and not any(
            _is_inside_word(correction, each) for each in ends
        )

    earlier = edges(range(max(start - len(correction), 0), start))
    later = edges(range(min(end + len(correction), len(text)), end, -1))
    return (
        next((at for at in earlier if is_repeated(text[at:start], 0)), start),
        next((at for at in later if is_repeated(text[end:at], len(correction) - at + end)), end),
    )


def _punctuated_like(old: str, new: str) -> str:
    """The new words with the old quotation marks and dashes, where the model straightened them."""
    return "".join(
        old[step.src_start : step.src_end]
        if step.tag == "equal"
        else new[step.dest_start : step.dest_end]
        for step in Indel.opcodes(old.translate(_PLAIN_MARKS), new)
    )


def _spaced_like(old: str, new: str) -> str:
    """The new words with the old line breaks and no-break spaces, each before the same word."""
    if "\n" in old and "\n" in new:
        return new
    old_parts, parts = re.split(r"(\s+)", old), re.split(r"(\s+)", re.sub(r"\s*\n\s*", " ", new))
    for step in Levenshtein.opcodes(old_parts[::2], parts[::2]):
        for word in range(max(step.src_start, 1), step.src_end):
            space = old_parts[2 * word - 1]
            place = min(step.dest_start + word - step.src_start, step.dest_end, len(parts) // 2)
            if place and space != " " and ("\n" in space or step.tag == "equal"):
                parts[2 * place - 1] = space
    return "".join(parts)
