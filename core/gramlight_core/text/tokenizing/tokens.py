"""A text, and its tokens with their places in it."""

import unicodedata
from collections.abc import Callable, Sequence
from functools import cached_property

import numpy as np

from gramlight_core.arrays import NOWHERE, Ints, Spans
from gramlight_core.text.tokenizing.rewriting import Rewritten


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
        find, end = self.source.text.index, 0
        ends = np.array([end := find(piece, end) + len(piece) for piece in self.pieces], np.int64)
        lengths = np.fromiter(map(len, self.pieces), np.int64, len(ends))
        return self.source.in_original(np.column_stack([ends - lengths, ends]))

    def cover(self, first: Ints | Sequence[int], length: Ints | int = 1) -> Spans:
        """The character spans of runs of tokens. A run that starts NOWHERE stays there."""
        first = np.asarray(first, np.int64)
        placed = first != NOWHERE
        spans = np.full((len(first), 2), NOWHERE, np.int64)
        spans[placed, 0] = self.spans[first[placed], 0]
        spans[placed, 1] = self.spans[(first + length - 1)[placed], 1]
        return spans


Tokenizer = Callable[["Text"], Tokens]


class Text:
    """One text with its tokenizations. Each is cached, so a reference is prepared only once."""

    __slots__ = ("_tokens", "normalized", "original")

    def __init__(self, original: str, nfc: bool = True) -> None:
        self.original = original
        self.normalized = Rewritten(original).composed() if nfc else Rewritten(original)
        self._tokens: dict[Tokenizer, Tokens] = {}

    def tokens(self, tokenizer: Tokenizer) -> Tokens:
        tokens = self._tokens.get(tokenizer)
        if tokens is None:
            tokens = self._tokens[tokenizer] = tokenizer(self)
        return tokens


def is_blank(text: str) -> bool:
    return not text or text.isspace()


def needs_composing(text: str) -> bool:
    return not unicodedata.is_normalized("NFC", text)
