"""A path's tokens as words, and where those words stand in a text."""

import math
import re
from bisect import bisect_left, bisect_right
from collections.abc import Collection, Iterable, Sequence

from gramlight_core.arrays import Span
from gramlight_core.search.trace import ROOT, Fate, Node, Trace
from gramlight_core.text.changes import shared_runs
from gramlight_core.text.tokenizing.splitting import word_spans

_CONTINUATION = "‑"  # begins a token that is the rest of a word
_UNSPACED = re.compile("[\u2e80-\u9fff\uff00-\uffef]{2}")  # Chinese and Japanese
_CLOSING = frozenset(",.;:!?)")


def percent(logprob: float) -> str:
    share = 100 * math.exp(min(logprob, 0))
    return "<1%" if share < 0.5 else ">99%" if 99.5 <= share < 100 - 1e-9 else f"{share:.0f}%"


def joined(nodes: Iterable[Node]) -> str:
    return _spelled(nodes)[0]


def logprob_of(nodes: Iterable[Node]) -> float:
    """The probability of a word or phrase is the product of its tokens'."""
    return math.fsum(node.token_logprob for node in nodes)


def words_at_fork(paths: Sequence[Sequence[Node]], step: int) -> list[Sequence[Node]]:
    """For paths that part at a step, the tokens of each one's whole word there, from one start."""
    first = step - 1
    while first and any(path[first].text.startswith(_CONTINUATION) for path in paths):
        first -= 1
    words = []
    for path in paths:
        end = step
        while end < len(path) and path[end].text.startswith(_CONTINUATION):
            end += 1
        words.append(path[first:end])
    return words


def furthest_node(trace: Trace, text: str) -> int | None:
    """The last node of the longest path that spells a beginning of the text."""
    letters, reached, last = "".join(text.split()), {ROOT: 0}, None
    for index, node in enumerate(trace.nodes):
        if (at := reached.get(node.parent)) is not None:
            token = node.text.removeprefix(_CONTINUATION)
            is_end = node.fate is Fate.FINISHED and at == len(letters)
            if is_end or (token and letters.startswith(token, at)):
                reached[index], last = at + len(token), index
    return last


def _spelled(nodes: Iterable[Node]) -> tuple[str, list[Span]]:
    text, spans = "", []
    for node in nodes:
        is_attached = node.text.startswith(_CONTINUATION) or node.text in _CLOSING
        is_attached |= bool(_UNSPACED.fullmatch(text[-1:] + node.text[:1]))
        word = node.text.removeprefix(_CONTINUATION) if text else node.text
        text += word if is_attached or not text else f" {word}"
        spans.append((len(text) - len(word), len(text)))
    return text, spans


class PathAlignment:
    """Pairs a path's words with a text's, along their LCS. Steps count from 1."""

    def __init__(self, path: Sequence[Node], text: str) -> None:
        spelled, self._tokens = _spelled(path)
        self._text_words, self._path_words = word_spans(text), word_spans(spelled)
        pairs = [
            (run.candidate + n, run.reference + n)
            for run in shared_runs(spelled, text)
            for n in range(run.length)
        ]
        # The index of each shared word, in the path and in the text.
        self._in_path = [each[0] for each in pairs]
        self._in_text = [each[1] for each in pairs]

    def spans_of(self, steps: Collection[int], or_their_place: bool) -> list[Span]:
        """The steps' words in the text and, with `or_their_place`, what replaces missing ones."""
        tokens = [self._tokens[step - 1] for step in steps]
        found = set()
        for word, (start, end) in enumerate(self._path_words):
            if any(first < end and start < last for first, last in tokens):
                at = bisect_left(self._in_path, word)
                after = self._in_text[at] if at < len(self._in_text) else len(self._text_words)
                if self._in_path[at : at + 1] == [word]:
                    found.add(after)
                elif or_their_place:
                    found.update(range(self._in_text[at - 1] + 1 if at else 0, after))
        spans: list[Span] = []
        for word in sorted(found):
            start = spans.pop()[0] if word - 1 in found else self._text_words[word][0]
            spans.append((start, self._text_words[word][1]))
        return spans

    def step_at(self, offset: int) -> tuple[int, bool] | None:
        """The step for the text's word at an offset, and whether the path has that same word."""
        word = bisect_right(self._text_words, offset, key=lambda span: span[0]) - 1
        if word < 0 or offset >= self._text_words[word][1] or not self._path_words:
            return None
        at = bisect_left(self._in_text, word)
        if is_shared := self._in_text[at : at + 1] == [word]:
            path_word = self._in_path[at]
        else:
            ours, theirs = (self._in_path[at - 1], self._in_text[at - 1]) if at else (-1, -1)
            after = self._in_path[at] if at < len(self._in_path) else len(self._path_words)
            path_word = min(
                ours + word - theirs, max(after - 1, ours + 1), len(self._path_words) - 1
            )
        start = self._path_words[path_word][0]
        return bisect_right(self._tokens, start, key=lambda span: span[1]) + 1, is_shared
