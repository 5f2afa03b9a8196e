"""Spoils an output so plainly that anyone who reads it will rate it lower."""

import random
from collections.abc import Sequence

from gramlight_core.rating.ratings import Span
from gramlight_core.rating.snapping import character_spans
from gramlight_core.text.tokenizing.splitting import word_spans

_FEWEST_UNITS = 4
_TRIES = 20


def damaged(text: str, others: Sequence[str], rng: random.Random) -> str | None:
    """The text with half of its words replaced by words of `others`, so its length tells nothing.

    None if the text is too short for that, or `others` have too few different words.
    """
    is_spaced = " " in text.strip()
    split = word_spans if is_spaced else _characters
    units = split(text)
    if len(units) < _FEWEST_UNITS or (not is_spaced and text.isascii()):
        return None
    own, count = {text[slice(*span)] for span in units}, (len(units) + 1) // 2
    foreign: list[str] = []
    for _ in range(_TRIES):
        other = rng.choice(others)
        foreign += [word for span in split(other) if (word := other[slice(*span)]) not in own]
        if len(foreign) >= count:
            first = rng.randrange(1, len(units) - count + 1)
            start, end = units[first][0], units[first + count - 1][1]
            return text[:start] + (" " * is_spaced).join(rng.sample(foreign, count)) + text[end:]
    return None


def _characters(text: str) -> list[Span]:
    return [span for span in character_spans(text) if not text[slice(*span)].isspace()]
