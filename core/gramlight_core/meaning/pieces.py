"""A text as the subword pieces that the meaning model reads, and the words that they form."""

import math
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

import numpy as np

from gramlight_core.arrays import Floats, Ints, Spans
from gramlight_core.meaning.location import VOCABULARY
from gramlight_core.text.languages.scripts import UNSPACED_LETTERS
from gramlight_core.text.patterns import lazy_pattern
from gramlight_core.text.sentences import sentence_spans

# The model's ids for its marks. The other ids are SentencePiece's plus one.
START = 0
END = 2
_UNKNOWN = 3
_SPACE = "▁"
_RAREST = 15
# The model was trained on sentences of up to 128 pieces.
_READ_WHOLE = 50  # pieces, up to which a text is not cut into sentences
_SHORTEST_RUN = 12
_LONGEST_RUN = 126
_SPACE_FROM_A_TOKENIZER = lazy_pattern(rf"(?<=[{UNSPACED_LETTERS}、。] )[{UNSPACED_LETTERS}、。]")
_INSIDE_A_WORD = lazy_pattern(
    rf"(?V1)(?<=[\w--[{UNSPACED_LETTERS}]])[\w--[{UNSPACED_LETTERS}]]"
    r"|(?<=[\p{Katakana}ー])[\p{Katakana}ー]|\p{M}|(?<=\d)[.,]\d|(?<=\d[.,])\d"
)
_UNREADABLE = lazy_pattern(r"[\p{Cs}\0]")


@dataclass(frozen=True)
class Pieces:
    ids: tuple[int, ...]
    words: Spans
    word_of: Ints  # for each piece
    rarity: Floats  # of each piece, as minus the logarithm of its frequency
    runs: list[tuple[int, int]]  # of pieces that are read together: mostly sentences


class Splitter:
    def __init__(self, folder: Path) -> None:
        from sentencepiece import SentencePieceProcessor

        vocabulary = (folder / VOCABULARY).read_bytes()
        self._processor = SentencePieceProcessor(model_proto=vocabulary)

    def split(self, text: str) -> Pieces:
        text = _UNREADABLE.sub(" ", text)
        found = self._processor.encode(text, out_type="offset_mapping")
        ids, word_of, ends, words = list[int](), list[int](), list[int](), list[list[int]]()
        for number, piece, (start, end) in zip(
            found["ids"], found["pieces"], found["offsets"], strict=True
        ):
            if piece == _SPACE:
                continue
            start = end - len(text[start:end].lstrip())
            if piece[0] == _SPACE and _SPACE_FROM_A_TOKENIZER.match(text, start):
                number = self._processor.piece_to_id(piece[1:]) or number
            if words and (start == end or _INSIDE_A_WORD.match(text, start)):
                words[-1][1] = max(end, words[-1][1])
            else:
                words.append([start, end])
            ids.append(number + 1 if number else _UNKNOWN)
            word_of.append(len(words) - 1)
            ends.append(end)
        spans = np.array(words, np.int64).reshape(-1, 2)
        rarity = np.array(
            [_RAREST if n == _UNKNOWN else -self._processor.get_score(n - 1) for n in ids]
        )
        return Pieces(tuple(ids), spans, np.array(word_of, np.int64), rarity, _runs(text, ends))


def _runs(text: str, ends: list[int]) -> list[tuple[int, int]]:
    """From where each piece ends in the text, the ranges of pieces that are read together."""
    cuts = [0]
    for _, sentence_end in sentence_spans(text) if len(ends) > _READ_WHOLE else ():
        cut = int(np.searchsorted(ends, sentence_end, "right"))
        if cuts[-1] + _SHORTEST_RUN <= cut <= len(ends) - _SHORTEST_RUN:
            cuts.append(cut)
    runs = list[tuple[int, int]]()
    for start, end in pairwise([*cuts, len(ends)]):
        parts = math.ceil((end - start) / _LONGEST_RUN)
        runs += pairwise(np.linspace(start, end, parts + 1).round().astype(int).tolist())
    return runs
