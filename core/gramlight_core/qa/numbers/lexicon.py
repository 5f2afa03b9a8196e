"""Finds the longest known name at a place in a text, also in scripts that have no spaces."""

import unicodedata
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Hashable, Iterable
from typing import Generic, TypeVar

from gramlight_core.text.patterns import lazy_pattern

# Thai, Lao, Burmese, Khmer, Chinese, Japanese and Korean, where the next word may follow at once.
UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3000-\ud7ff"
# A name may end after a whole word, and after any other character.
_PIECE = lazy_pattern(rf"(?V1)[[\p{{L}}\p{{M}}\d']--[{UNSPACED}]]+|\S")
_LONGEST_CASED = 2

Meaning = TypeVar("Meaning", bound=Hashable)


def nfkc_folded(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold()


class Lexicon(Generic[Meaning]):
    """Names, and all that each may mean. A name in small letters also matches with capitals."""

    def __init__(self, entries: Iterable[tuple[str, Meaning]]) -> None:
        meanings = defaultdict(set)
        for name, meaning in entries:
            meanings[unicodedata.normalize("NFKC", name)].add(meaning)
        self.meanings = {name: frozenset(each) for name, each in meanings.items() if name}
        self._sorted = sorted(name.lower() for name in self.meanings)
        self._longest = max(map(len, self.meanings), default=0)

    def at(self, text: str, start: int) -> tuple[frozenset[Meaning], int]:
        """What the longest name there may mean, and where it ends."""
        found: tuple[frozenset[Meaning], int] = frozenset(), start
        for piece in _PIECE.finditer(text, start, start + self._longest + 1):
            name = unicodedata.normalize("NFKC", text[start : piece.end()])
            if not self._has_name_starting(name.lower()):
                break
            meanings = self.meanings.get(name)
            # Case tells short symbols apart, as mW from MW.
            if not meanings and len(name) > _LONGEST_CASED:
                meanings = self.meanings.get(name.lower())
            if meanings:
                found = meanings, piece.end()
        return found

    def _has_name_starting(self, start: str) -> bool:
        place = bisect_left(self._sorted, start)
        return place < len(self._sorted) and self._sorted[place].startswith(start)
