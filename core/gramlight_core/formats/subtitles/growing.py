"""Live captions, in which each cue repeats the one before and adds a word or two."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from gramlight_core.formats.subtitles.cues import LONGEST_GAP, Cue
from gramlight_core.job.cues import cut_like
from gramlight_core.text.tags.tagged import TaggedText

_FEWEST_GROWN = 3


def is_growing(cues: Sequence[Cue]) -> bool:
    """Any subtitles may have "No" before "No way", so at least half of the cues must grow."""
    grown = sum(_grows(before, after, " ") for before, after in pairwise(cues))
    return grown >= _FEWEST_GROWN and 2 * grown >= len(cues)


def full_grown(cues: Sequence[Cue]) -> list[Cue]:
    """The last cue of each caption, timed from the start of its first."""
    return [
        replace(cues[last], times=(cues[first].times[0], cues[last].times[1]))
        for first, last in _captions(cues)
    ]


def corrected_beginnings(
    old: Sequence[Cue], new: Sequence[Cue]
) -> Iterator[tuple[Cue, TaggedText]]:
    """The cues of `new` that lead up to a corrected one, each with the text that it should have."""
    for first, last in _captions(old):
        was, now = old[last].text.plain.strip(), new[last].text.plain.strip()
        for cue in new[first:last] if now != was else ():
            shown = cue.text.plain.strip()
            (beginning, _), _ = cut_like([shown, was[len(shown) + 1 :]], now)
            if beginning.strip() != shown:
                yield cue, cue.text.with_plain(beginning.strip())


def _captions(cues: Sequence[Cue]) -> Iterator[tuple[int, int]]:
    """The indexes of each caption's first and last cue."""
    first = 0
    for n, cue in enumerate(cues):
        if n + 1 == len(cues) or not _grows(cue, cues[n + 1], " \n"):
            yield first, n
            first = n + 1


def _grows(before: Cue, after: Cue, separators: str) -> bool:
    shorter, longer = before.text.plain.strip(), after.text.plain.strip()
    follows = after.times[0] - before.times[1] <= LONGEST_GAP
    return follows and longer.startswith(tuple(shorter + each for each in separators))
