"""Finding words in any script, whatever their case, and cutting texts into terms for an index.

A client's memory stores those terms, so cutting them otherwise needs a new version of its file.
"""

import unicodedata
from enum import IntEnum
from functools import cache

import regex

from gramlight_core.arrays import Span
from gramlight_core.text.patterns import lazy_pattern

# These have no spaces, or join particles to their words. So words are found anywhere in them,
# and an index holds each two syllables, or each three letters.
_SYLLABLES = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}ー"
_JOINED = r"\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}\p{Arabic}\p{Hebrew}"
_ANY_LETTER = r"\p{L}\p{N}\p{M}"
_SPACED = rf"[[{_ANY_LETTER}]--[{_SYLLABLES}{_JOINED}]]"
_RUNS = lazy_pattern(
    rf"({_SPACED}+)|([{_SYLLABLES}]+)|([[{_JOINED}]&&[{_ANY_LETTER}]]+)", regex.VERSION1
)
_SPACED_LETTER = lazy_pattern(_SPACED, regex.VERSION1)
_ASCII_WORD = lazy_pattern("[a-z0-9]+")
_CLUSTER = lazy_pattern(r"\X")
# Invisible characters, stress marks, the vowel signs of Hebrew and Arabic, and Arabic's stretch.
_IGNORED = lazy_pattern(
    r"[\p{Cf}\u0300-\u036f\u0591-\u05bd\u05c1\u05c2\u05c7\u064b-\u065f\u0670\u0640]"
)
# Letters that a word needs in order to be found with other endings, and inside a compound.
_SHORTEST_STEM = 3
_SHORTEST_PART = 4
SHORTEST_COMPOUND = _SHORTEST_STEM + _SHORTEST_PART


class Reach(IntEnum):
    """How far a search for "print" goes. Each also finds what those before it do."""

    WHOLE = 0
    ENDINGS = 1  # printer
    COMPOUNDS = 2  # footprint


def index_terms(text: str) -> list[str]:
    """The terms in their order. They hold only letters and digits, without case or accents."""
    if text.isascii():
        return _ASCII_WORD.findall(text.lower())
    terms = []
    for word, syllables, letters in _RUNS.findall(_without_accents(_folded(text))):
        if word:
            terms.append(word)
        else:
            run, size = (syllables, 2) if syllables else (letters, 3)
            terms += [run[start : start + size] for start in range(len(run))]
    return terms


def accented_words(text: str) -> list[str]:
    """An index needs them too, or a search for "thé" would have to read each text with "the"."""
    folded = _folded(text)
    if folded == _without_accents(folded):
        return []
    return [word for word, _, _ in _RUNS.findall(folded) if word != _without_accents(word)]


class Phrase:
    """Words to look for. An accent counts only if they have one: "schon" also finds "schön"."""

    def __init__(self, words: str, reach: Reach = Reach.COMPOUNDS) -> None:
        self.words = " ".join(_folded(words).split())
        self._has_accents = self.words != _without_accents(self.words)
        self.reach = min(reach, _furthest_reach(_without_accents(self.words)))
        # What `index_terms` gives for a text with these words, unless they are inside a compound.
        self.terms = index_terms(self.words)
        self.ends_openly = self.reach > Reach.WHOLE  # the last term may be only the start of one
        start = f"(?<!{_SPACED})" if _SPACED_LETTER.match(self.words[:1]) else ""
        if self.reach is Reach.COMPOUNDS:
            start = f"(?:{start}|(?<={_SPACED}{{{_SHORTEST_STEM}}}))"
        end = ""
        if _SPACED_LETTER.match(self.words[-1:]):
            end = f"{_SPACED}*" if self.ends_openly else f"(?!{_SPACED})"
        elif self.terms and self.words.endswith(self.terms[-1]):
            self._drop_last_pieces()
        inside = r"\s+".join(map(regex.escape, self.words.split()))
        self._pattern = regex.compile(start + inside + end if inside else "(?!)", regex.VERSION1)

    def is_in(self, text: str) -> bool:
        return self._pattern.search(self._comparable(text)) is not None

    def spans_in(self, text: str) -> list[Span]:
        clusters = [(self._comparable(each[0]), each.span()) for each in _CLUSTER.finditer(text)]
        places = [span for letters, span in clusters for _ in letters]
        found = self._pattern.finditer("".join(letters for letters, _ in clusters))
        return [(places[each.start()][0], places[each.end() - 1][1]) for each in found]

    def _comparable(self, text: str) -> str:
        return _folded(text) if self._has_accents else _without_accents(_folded(text))

    def _drop_last_pieces(self) -> None:
        """The last terms of a run are cut short, and are longer in a text where the run goes on."""
        _, syllables, letters = _RUNS.findall(self.words)[-1]
        run, size = (syllables, 2) if syllables else (letters, 3)
        del self.terms[len(self.terms) - min(len(run), size) + 1 :]
        self.ends_openly = len(run) < size


def _furthest_reach(words: str) -> Reach:
    last = index_terms(words)[-1] if _SPACED_LETTER.match(words[-1:]) else ""
    if len(last) < _SHORTEST_STEM or last.isdigit():
        return Reach.WHOLE
    return Reach.COMPOUNDS if last == words and len(last) >= _SHORTEST_PART else Reach.ENDINGS


def _folded(text: str) -> str:
    if text.isascii():
        return text.lower()
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", text).casefold())
    return _IGNORED.sub("", folded).replace("’", "'")


def _without_accents(text: str) -> str:
    return text if text.isascii() else text.translate(_plain_letters())


@cache
def _plain_letters() -> dict[int, str]:
    """For Latin and Greek. Elsewhere a mark mostly makes another letter, as in й or が."""
    codes = (*range(0xC0, 0x250), *range(0x386, 0x3CF), *range(0x1E00, 0x2000))
    table = {code: unicodedata.normalize("NFD", chr(code))[0] for code in codes}
    return table | dict(zip(map(ord, "ıøłđёأإآ"), "ioldеااا", strict=True))
