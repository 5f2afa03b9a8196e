"""A subtitle segment as a viewer meets it: in the cues that its own file has."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from gramlight_core.arrays import Span
from gramlight_core.job.job import Job
from gramlight_core.job.work import Output
from gramlight_core.text.patterns import lazy_pattern
from gramlight_core.text.tags.placing import TagKind, redistribute

CUE_JOINER = " "  # between the cues that are one segment

# Common limits for adult viewers. Clients' style guides differ a little.
MOST_PER_SECOND = 20
MOST_PER_LINE = 42
MOST_LINES = 2

# What belongs to the word before it: marks that touch that word, and those that French sets apart.
_CLOSING_MARKS = lazy_pattern(r"[\p{P}\p{S}]+(?=\s)|[^\P{P}\p{Ps}\p{Pi}]+|\s+[!?;:»]+(?=\s)")


class Cue(NamedTuple):
    start: int  # milliseconds
    end: int
    text: str
    offset: int = 0  # of `text` in the segment's text

    @property
    def span(self) -> Span:
        return self.offset, self.offset + len(self.text)

    @property
    def lines(self) -> list[str]:
        """Without empty lines or the spaces at a line's ends, which a viewer does not see."""
        return [line.strip() for line in self.text.split("\n") if line.strip()]

    @property
    def longest_line(self) -> str:
        return max(self.lines, key=len, default="")

    @property
    def per_second(self) -> float | None:
        """The characters to read in a second. None for a cue that has no duration."""
        duration = self.end - self.start
        return sum(map(len, self.lines)) * 1_000 / duration if duration > 0 else None

    @property
    def is_never_shown(self) -> bool:
        return self.end <= self.start and bool(self.lines)

    @property
    def is_too_fast(self) -> bool:
        return round(self.per_second or 0, 1) > MOST_PER_SECOND

    @property
    def is_too_wide(self) -> bool:
        return len(self.longest_line) > MOST_PER_LINE

    @property
    def is_too_high(self) -> bool:
        return len(self.lines) > MOST_LINES

    @property
    def is_hard_to_read(self) -> bool:
        return self.is_never_shown or self.is_too_fast or self.is_too_wide or self.is_too_high


def has_cues(job: Job) -> bool:
    return bool(job.segment_index.times) or any(column.cues for column in job.columns)


def cues_of(job: Job, output: Output, text: str) -> tuple[Cue, ...]:
    """`text`, cut into the column's cues just as it would be handed back.

    A text with no cue in its own file takes the segment's times. Other jobs have no cues.
    """
    segment, column = output
    imported = job.columns[column]
    timings = imported.cues[segment] if imported.cues else ()
    if not timings:
        times = job.segment_index.times
        return (Cue(times[segment][0], times[segment][1], text),) if times else ()
    if len(timings) == 1:
        return (Cue(timings[0].start, timings[0].end, text),)
    cues, offset = [], 0
    for start, end, length in timings:
        cues.append(Cue(start, end, imported.texts[segment][offset : offset + length], offset))
        offset += length + len(CUE_JOINER)
    if text == imported.texts[segment]:
        return tuple(cues)
    pieces, _ = cut_like([cue.text for cue in cues], text)
    return tuple(
        cue._replace(text=piece.strip(), offset=end - len(piece.lstrip()))
        for cue, piece, end in zip(cues, pieces, accumulate(map(len, pieces)), strict=True)
    )


def cut_like(old: Sequence[str], text: str) -> tuple[list[str], bool]:
    """Cuts an edit of joined cues where `old` was cut, and says whether that is certain."""
    spaced = [old[0], *(CUE_JOINER + each for each in old[1:])]
    pieces, certain = redistribute(spaced, [TagKind.STANDS] * (len(old) - 1), text)
    for place in range(1, len(pieces)):
        marks = _CLOSING_MARKS.match(pieces[place])
        if marks and not old[place].lstrip().startswith(marks[0].strip()):
            pieces[place - 1] += marks[0]
            pieces[place] = pieces[place][marks.end() :]
    return pieces, certain and all(map(str.strip, pieces))
