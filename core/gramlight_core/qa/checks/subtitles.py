"""Subtitles that a viewer cannot read in time, or that do not fit the screen."""

from collections.abc import Iterator

from gramlight_core.job.cues import MOST_LINES, MOST_PER_LINE, MOST_PER_SECOND
from gramlight_core.messages import Message
from gramlight_core.qa.check_input import CheckInput, Hit


def too_fast(given: CheckInput) -> Iterator[Hit]:
    for cue in given.cues:
        if cue.is_never_shown:
            message = Message("The cue has no duration, so it is never shown")
            yield Hit(message, cue.span, code="no duration")
        elif cue.is_too_fast:
            template = (
                "Too fast to read: {speed:.1f} characters a second, where {most} is the limit"
            )
            message = Message(template, speed=cue.per_second, most=MOST_PER_SECOND)
            yield Hit(message, cue.span, code=f"{cue.per_second:.1f}")


def long_lines(given: CheckInput) -> Iterator[Hit]:
    """Reports only a cue's longest line, as its lines are broken anew together."""
    for cue in given.cues:
        if cue.is_too_wide:
            line = cue.longest_line
            start = cue.offset + cue.text.index(line)
            template = "A line has {length:,} characters, where {most} is the limit"
            message = Message(template, length=len(line), most=MOST_PER_LINE)
            yield Hit(message, (start + MOST_PER_LINE, start + len(line)))
        if cue.is_too_high:
            template = "A cue has {lines:,} lines, where {most} is the limit"
            message = Message(template, lines=len(cue.lines), most=MOST_LINES)
            yield Hit(message, cue.span, code="too many")
