"""A text, and its tokens with their places in it."""

import unicodedata
from collections.abc import Callable, Sequence
from functools import cached_property

import numpy as np

from gramlight_core.arrays import NOWHERE, Ints, Spans, code_points
from gramlight_core.text.changes import splice_between
from gramlight_core.text.tokenizing.rewriting import Rewritten

_MANY_PIECES = 100  # from which arrays are faster than a loop


class Tokens:
    """Words to compare. Their offsets are worked out on first use, as corpus scores need none.

    `pieces` are substrings of `source`, in order. `words`, when given, are what each piece
    counts as, such as its stem.
    """

    def __init__(
        self, source: Rewritten, pieces: Sequence[str], words: Sequence[str] | None = None
    ) -> None:
        self.source = source
        self.pieces = pieces
        self.words = pieces if words is None else words

    def __len__(self) -> int:
        return len(self.words)

    @cached_property
    def spans(self) -> Spans:
        return self.source.in_original(self._places)

    @cached_property
    def _places(self) -> Spans:
        """In the source."""
        lengths = np.fromiter(map(len, self.pieces), np.int64, len(self.pieces))
        ends = _piece_ends(self.source.text, self.pieces, lengths)
        return np.column_stack([ends - lengths, ends])

    def revised(self, source: Rewritten, cut: Callable[[Rewritten], "Tokens"]) -> "Tokens":
        """What `cut(source)` gives, by cutting only where the source differs from this one."""
        old = self.source.text
        start, old_end, new_end = splice_between(old, source.text)
        growth = new_end - old_end
        start, end = max(old.rfind(" ", 0, start), 0), (old + " ").find(" ", old_end)
        middle = cut(Rewritten(source.text[start : end + growth]))
        first, last = self._places[:, 0].searchsorted([start, end])
        tokens = Tokens(
            source,
            [*self.pieces[:first], *middle.pieces, *self.pieces[last:]],
            [*self.words[:first], *middle.words, *self.words[last:]],
        )
        tokens._places = np.concatenate(
            [self._places[:first], middle._places + start, self._places[last:] + growth]
        )
        return tokens

    def cover(self, first: Ints | Sequence[int], length: Ints | int = 1) -> Spans:
        """The character spans of runs of tokens. A run that starts NOWHERE stays there."""
        first = np.asarray(first, np.int64)
        if not len(self):
            return np.full((len(first), 2), NOWHERE, np.int64)
        spans = self.spans.take(first, axis=0)
        spans[:, 1] = self.spans[:, 1].take(first + (length - 1), mode="clip")
        spans[first == NOWHERE] = NOWHERE
        return spans


def _piece_ends(text: str, pieces: Sequence[str], lengths: Ints) -> Ints:
    if len(pieces) >= _MANY_PIECES and lengths.all():
        # Most tokenizers leave out certain characters wherever they stand, and keep all others.
        # Then the pieces' nth character is the text's nth kept one.
        characters, kept = code_points(text), code_points("".join(pieces))
        is_kept = np.zeros(int(characters.max()) + 1, bool)
        is_kept[kept] = True
        places = np.flatnonzero(is_kept.take(characters))
        if len(places) == len(kept):
            ends: Ints = places.take(lengths.cumsum() - 1) + 1
            return ends
    find, end = text.index, 0
    return np.array([end := find(piece, end) + len(piece) for piece in pieces], np.int64)


Tokenizer = Callable[["Text"], Tokens]


class Text:
    """One text with its tokenizations. Each is cached, so a reference is prepared only once."""

    __slots__ = ("_earlier", "_tokens", "normalized", "original")

    def __init__(self, original: str, nfc: bool = True, earlier: "Text | None" = None) -> None:
        """`earlier` is the text before an edit. It saves time, and changes no result."""
        self.original = original
        self.normalized = Rewritten(original).composed() if nfc else Rewritten(original)
        self._tokens: dict[Tokenizer, Tokens] = {}
        self._earlier: dict[Tokenizer, Tokens] = earlier._tokens if earlier else {}

    def cut_between_spaces(
        self, tokenizer: Tokenizer, source: Rewritten, cut: Callable[[Rewritten], Tokens]
    ) -> Tokens:
        """For a tokenizer whose `cut` never looks past a space, and so can reuse earlier tokens."""
        earlier = self._earlier.get(tokenizer)
        return earlier.revised(source, cut) if earlier else cut(source)

    def tokens(self, tokenizer: Tokenizer) -> Tokens:
        tokens = self._tokens.get(tokenizer)
        if tokens is None:
            tokens = self._tokens[tokenizer] = tokenizer(self)
        return tokens


def is_blank(text: str) -> bool:
    return not text or text.isspace()


def needs_composing(text: str) -> bool:
    return not unicodedata.is_normalized("NFC", text)
