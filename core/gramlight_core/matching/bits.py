"""Words as bit masks or as characters, the two forms that the kernels work on."""

from collections.abc import Sequence
from itertools import chain, count


def position_masks(words: Sequence[str]) -> dict[str, int]:
    """For each word, an integer whose bit k is set where the word stands at position k."""
    masks: dict[str, int] = {}
    for position, word in enumerate(words):
        masks[word] = masks.get(word, 0) | 1 << position
    return masks


def as_characters(*texts: Sequence[str]) -> list[str]:
    """Spell each distinct word as one character: exact, and the form RapidFuzz is fastest on."""
    letters = dict(zip(dict.fromkeys(chain(*texts)), map(chr, count()), strict=False))
    return ["".join(map(letters.__getitem__, words)) for words in texts]
