"""Normalization that remembers where each character came from."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

import numpy as np
import regex

from gramlight_core.arrays import Spans


class _Change(NamedTuple):
    start: int
    end: int
    new_length: int


_FindChanges = Callable[[], Iterator[_Change]]


class Rewritten:
    """A text and the steps that led to it. Changes are traced only when offsets are wanted."""

    __slots__ = ("_steps", "text")

    def __init__(self, text: str, steps: tuple[_FindChanges, ...] = ()) -> None:
        self.text = text
        self._steps = steps

    def composed(self) -> "Rewritten":
        composed = unicodedata.normalize("NFC", self.text)
        if composed == self.text:
            return self
        return Rewritten(composed, (*self._steps, partial(_compositions, self.text)))

    def lowered(self) -> "Rewritten":
        # Dotted capital I is the one character whose lower case is longer.
        steps = self.replaced("İ", "İ".lower())._steps
        return Rewritten(self.text.lower(), steps)

    def replaced(self, old: str, new: str) -> "Rewritten":
        if old not in self.text:
            return self
        step = partial(_replacements, self.text, old, len(new))
        return Rewritten(self.text.replace(old, new), (*self._steps, step))

    def right_stripped(self) -> "Rewritten":
        return Rewritten(self.text.rstrip(), self._steps) if self.text[-1:].isspace() else self

    def in_original(self, spans: Spans) -> Spans:
        for find_changes in reversed(self._steps):
            spans = _before(list(find_changes()), spans)
        return spans


def _replacements(text: str, old: str, new_length: int) -> Iterator[_Change]:
    for found in re.finditer(re.escape(old), text):
        yield _Change(found.start(), found.end(), new_length)


def _compositions(text: str) -> Iterator[_Change]:
    # NFC never reaches across a plain space or out of a grapheme cluster.
    for word in re.finditer("[^ ]+", text):
        if unicodedata.is_normalized("NFC", word[0]):
            continue
        for cluster in regex.finditer(r"\X", text, pos=word.start(), endpos=word.end()):
            composed = unicodedata.normalize("NFC", cluster[0])
            if composed != cluster[0]:
                yield _Change(cluster.start(), cluster.end(), len(composed))


def _before(changes: list[_Change], spans: Spans) -> Spans:
    """Map spans back through one step. Touching part of a change takes in all of it."""
    old_starts, old_ends, new_lengths = np.array([_Change(0, 0, 0), *changes]).T
    growth = np.cumsum(new_lengths - (old_ends - old_starts))
    new_ends = old_ends + growth
    characters = spans - [0, 1]
    change = np.searchsorted(new_ends - new_lengths, characters, side="right") - 1
    whole_change = np.column_stack([old_starts[change[:, 0]], old_ends[change[:, 1]]])
    return np.where(characters < new_ends[change], whole_change, spans - growth[change])
