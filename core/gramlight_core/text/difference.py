from typing import NamedTuple

from rapidfuzz.distance import Postfix, Prefix


class Splice(NamedTuple):
    """The one stretch in which two texts differ."""

    start: int
    old_end: int
    new_end: int


def splice_between(old: str, new: str) -> Splice:
    start = Prefix.similarity(old, new)
    tail = Postfix.similarity(old[start:], new[start:])
    return Splice(start, len(old) - tail, len(new) - tail)
