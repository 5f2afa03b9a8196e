"""Cuts paragraphs wherever a sentence may end, and says how likely each end is.

No splitter is always right, but the other document shows where it erred. So the aligner gets these
fragments, and those that it leaves together become one sentence.
"""

from collections.abc import Container, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from gramlight_core.text.patterns import lazy_pattern
from gramlight_core.text.sentences import is_unspaced, sentence_spans

# The chance that a sentence ends at a cut.
CERTAIN = 1.0
_LIKELY = 0.7
EVEN = 0.5  # from here up, a cut is made unless the other document speaks against it
_POSSIBLE = 0.3
_UNLIKELY = 0.1
_HARDLY = 0.01

_NEAR = 30  # the characters on either side of a cut that say anything about it
_LONGEST_ABBREVIATION = 6  # letters
_LONG = 300  # letters, from which a sentence may be cut between its clauses

_UNMARKED = r"[\p{Thai}\p{Lao}]"  # scripts that end a sentence with nothing but a space
_CLOSERS = r"[\p{Pe}\p{Pf}\p{Pi}\"']*"
_ENCLOSING = lazy_pattern(r"[\p{Ps}\p{Pe}\p{Pi}\p{Pf}\"']")
_END_MARK = lazy_pattern(
    rf"[.!?।؟۔]{_CLOSERS} +(?=[^\w\s]*[^\W\p{{Ll}}])"
    r"|[。！？][\p{Pe}\p{Pf}]*+\s*(?=[\w\p{Ps}\p{Pi}])"
)
_CLAUSE_MARK = lazy_pattern(r"[;:…؛] +(?=\w)|[；：…](?=[^\W\d])")
_COMMA = lazy_pattern(r"[,،] +(?=\w)|，(?=[^\W\d])")
# The signs that repeat or shorten a word belong to it, though a space comes first.
_BARE_SPACE = lazy_pattern(rf"(?<={_UNMARKED}) +(?![\s\dๆໆฯ(])|(?<=\S) +(?![ๆໆฯ])(?={_UNMARKED})")
_BETWEEN_PHRASES = lazy_pattern(rf"(?<=(?!\d){_UNMARKED} +)(?!\d){_UNMARKED}")

# Each is tried at the start of the text that follows a cut.
_NO_END = lazy_pattern(
    r"(?<=\d[.．])\d"  # inside a number
    r"|(?<=\.[\xa0\u202f])"  # at a no-break space
    # Before the particle that ties a quotation into its sentence, in Japanese and in Korean.
    r"|(?<=[\p{Pe}\p{Pf}！？!?]\s*)(?:と(?!ても|ころ|にかく|もかく|りあえず)|って|[をがはのに]、?\p{Han})"
    r"|(?<=[\p{Pe}\p{Pf}\"'!?]\s*)(?:이?라[고며는]|하[고며]\s)"
    rf"|(?<={_UNMARKED}\.)"  # inside an abbreviation
)
# What numbers an item, such as "12." or "b."
_LABEL = lazy_pattern(r"\W*(?:[\d.．]+|[IVX]+|\p{LC})[.．]")
_NUMBERED_ITEM = lazy_pattern(r"\d+\.(?!\d)")
_SHORT_WORD = lazy_pattern(r"\w{1,3}|\P{Lu}{4}")
_LAST_WORD = lazy_pattern(r"(?<![\w'’]|\d[.,:])(\w+)\.\Z")
_WORD_WITHOUT_STOP = lazy_pattern(r"\b\w++(?!\.)")


class Fragment(NamedTuple):
    start: int
    end: int
    chance: float  # that a sentence ends with it


def fragments_of(
    paragraphs: Sequence[str], language: str, kept: Container[str] = ()
) -> list[list[Fragment]]:
    """For each paragraph. The fragments hold all of its text but the spaces between them.

    The splitter's sentences that are among the `kept` ones stay as they are.
    """
    words = {word for text in paragraphs for word in _WORD_WITHOUT_STOP.findall(text.lower())}
    return [list(_fragments(text, language, words, kept)) for text in paragraphs]


def _fragments(
    text: str, language: str, words: Container[str], kept: Container[str]
) -> Iterator[Fragment]:
    sentences = list(sentence_spans(text, language))
    followers = [*(start for start, _ in sentences[1:]), len(text)]
    opening = 0  # after the last likely end
    for (start, end), follower in zip(sentences, followers, strict=False):
        sentence = text[start:end]
        cuts = {} if sentence in kept else _inner_cuts(sentence, language, words)
        opening = max([opening, *(start + cut for cut in cuts if cuts[cut] >= EVEN)])
        ends_line = follower == len(text) or not {*text[end:follower]}.isdisjoint("\n\t\u2028")
        is_certain = ends_line or sentence in kept
        chance = CERTAIN if is_certain else _chance(*_around(text, opening, follower), words)
        cuts[len(sentence)] = chance
        opening = follower if chance >= EVEN else opening
        for first, last in pairwise([0, *sorted(cuts)]):
            length = len(sentence[first:last].rstrip())
            yield Fragment(start + first, start + first + length, cuts[last])


def _inner_cuts(sentence: str, language: str, words: Container[str]) -> dict[int, float]:
    """Where another sentence may start inside what the splitter took for one."""
    cuts = {}
    for space in _BARE_SPACE.finditer(sentence):
        # Figures and foreign words have spaces around them anywhere in a sentence.
        is_between_phrases = _BETWEEN_PHRASES.match(sentence, space.end())
        cuts[space.end()] = _POSSIBLE if is_between_phrases else _UNLIKELY
    # The splitter never cuts inside quotation marks or brackets, so it is asked again without them.
    opening = 0
    for cut in (mark.end() for mark in _END_MARK.finditer(sentence)):
        before, after = _around(sentence, opening, cut)
        bare = _ENCLOSING.sub("", before)
        spans = sentence_spans(bare + _ENCLOSING.sub("", after), language)
        if any(start == len(bare) for start, _ in spans):
            cuts[cut], opening = min(_chance(before, after, words), _LIKELY), cut
        elif _NUMBERED_ITEM.match(after):
            cuts[cut] = _POSSIBLE
    for marks, longest in ((_CLAUSE_MARK, _LONG), (_COMMA, 2 * _LONG)):
        for start, end in pairwise([0, *sorted(cuts), len(sentence)]):
            if _in_letters(sentence[start:end]) > longest:
                cuts |= {mark.end(): _UNLIKELY for mark in marks.finditer(sentence, start, end)}
    return cuts


def _around(text: str, opening: int, cut: int) -> tuple[str, str]:
    return text[max(opening, cut - _NEAR) : cut], text[cut : cut + _NEAR]


def _in_letters(text: str) -> int:
    """Its length, where a Chinese or Japanese character says as much as three letters."""
    return len(text) if text.isascii() else len(text) + 2 * sum(map(is_unspaced, text))


def _chance(before: str, after: str, words: Container[str]) -> float:
    """That a sentence ends where the splitter says so. `words` are known to be no abbreviations."""
    if _NO_END.match(before + after, len(before)) or _LABEL.fullmatch(before.rstrip()):
        return _HARDLY
    if not (last := _LAST_WORD.search(before.rstrip())):
        return CERTAIN
    word = last[1]
    if word.isdecimal():
        return _LIKELY if len(word) <= 2 else CERTAIN  # it may be an ordinal
    if word.lower() in words:
        return CERTAIN
    if _SHORT_WORD.fullmatch(word):
        return _UNLIKELY if after[0].isdecimal() else _LIKELY
    is_before_figure = after[0].isdecimal() and not _NUMBERED_ITEM.match(after)
    return _UNLIKELY if is_before_figure and len(word) <= _LONGEST_ABBREVIATION else CERTAIN
