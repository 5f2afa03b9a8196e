"""A hypothesis as whole words, each with the probability of all its tokens."""

import math
from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from rapidfuzz.distance import Levenshtein

from gramlight_core.arrays import Span
from gramlight_core.matching.lcs import Run, lcs_runs
from gramlight_core.search.trace import Node
from gramlight_core.text.patterns import lazy_pattern

CONTINUATION = "‑"  # begins the label of a token that is the rest of a word
_LETTERS = r"[\w--[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}]]+"
# "E-Mail", "don't" and "3.5" are one word each. Scripts without spaces go by characters.
_WORD = lazy_pattern(rf"(?V1){_LETTERS}(?:[\-'’.,:/]{_LETTERS})*|(?=\S)\X")


class Word(NamedTuple):
    start: int
    end: int
    logprob: float | None  # None where the tokens are not known
    tokens: range  # indices into the hypothesis's path


def whole_word_spans(text: str) -> list[Span]:
    """The words and marks of a text, and last an empty span that stands for its end."""
    return [*(found.span() for found in _WORD.finditer(text)), (len(text), len(text))]


def words_of(text: str, path: Sequence[Node]) -> list[Word]:
    """The last word is empty and has the end token. Words that share a token count as one.

    A token that spells nothing, such as a bare space or a language tag, goes with the next word.
    """
    spans = whole_word_spans(text)
    if not any(node.text for node in path):
        return [Word(*span, None, range(0)) for span in spans]
    starts = [start for start, _ in spans]
    reaches = [
        (bisect_right(starts, first) - 1, bisect_right(starts, last) - 1)
        for first, last in _first_and_last_letters(text, path)
    ]
    words: list[Word] = []
    at = token = 0
    while at < len(spans):
        last, first_token = at, token
        while token < len(path) and reaches[token][0] <= last:
            last = max(last, reaches[token][1])
            token += 1
        logprob = math.fsum(node.token_logprob for node in path[first_token:token])
        words.append(Word(spans[at][0], spans[last][1], logprob, range(first_token, token)))
        at = last + 1
    return words


def _first_and_last_letters(text: str, path: Sequence[Node]) -> list[tuple[int, int]]:
    """Each token's offsets in the text, which may be cased or escaped otherwise than they are."""
    offsets = [n for n, letter in enumerate(text) if not letter.isspace()]
    letters = "".join(text.split())
    lowered = letters.lower()
    labels = ("".join(node.text.removeprefix(CONTINUATION).split()) for node in path)
    spelled = [label if label.lower() in lowered else "" for label in labels]
    aligned: list[int] = []  # for each letter of the tokens, one of the text
    for change in Levenshtein.opcodes("".join(spelled), letters):
        count = change.src_end - change.src_start
        aligned += (min(change.dest_start + n, change.dest_end) for n in range(count))
    offsets.append(len(text))
    found, following = [], 0
    for label, end in zip(spelled, accumulate(map(len, spelled)), strict=True):
        first, last = (aligned[end - len(label)], aligned[end - 1]) if label else (following,) * 2
        following = min(last + 1, len(letters)) if label else following
        found.append((offsets[first], offsets[last]))
    if not spelled[-1]:
        found[-1] = len(text), len(text)
    return found


class Difference(NamedTuple):
    """Indices into two texts' `whole_word_spans`. One range is empty where words are lacking."""

    first: range
    second: range


def differences(first: str, second: str) -> list[Difference]:
    ours, theirs = _WORD.findall(first), _WORD.findall(second)
    found, at_ours, at_theirs = [], 0, 0
    for run in (*lcs_runs(ours, theirs), Run(len(ours), len(theirs), 0)):
        if (at_ours, at_theirs) != (run.candidate, run.reference):
            found.append(Difference(range(at_ours, run.candidate), range(at_theirs, run.reference)))
        at_ours, at_theirs = run.candidate + run.length, run.reference + run.length
    return found


def counterparts(text: str, spans: Sequence[Span], other: str, or_their_place: bool) -> list[Span]:
    """Where `other` has the words at `spans` or, with `or_their_place`, others in their place."""
    ours, theirs = whole_word_spans(text), whole_word_spans(other)
    wanted = {
        n
        for n, (start, end) in enumerate(ours[:-1])
        if any(a < end and start < b for a, b in spans)
    }
    found: set[int] = set()
    for run in lcs_runs(_WORD.findall(text), _WORD.findall(other)):
        found |= {run.reference + n for n in range(run.length) if run.candidate + n in wanted}
    if or_their_place:
        for change in differences(text, other):
            if wanted.intersection(change.first):
                found.update(change.second)
    joined: list[Span] = []
    for n in sorted(found):
        start = joined.pop()[0] if n - 1 in found else theirs[n][0]
        joined.append((start, theirs[n][1]))
    return joined


def percent(logprob: float | None) -> str:
    """Never rounded to nothing or to certainty. Empty where it is not known."""
    if logprob is None:
        return ""
    share = 100 * math.exp(min(logprob, 0))
    if share < 0.95:
        return f"{share:.1g}%" if share >= 0.01 else "<0.01%"
    return ">99%" if 99.5 <= share < 100 - 1e-9 else f"{share:.0f}%"
