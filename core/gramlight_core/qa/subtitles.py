"""Subtitles that a viewer cannot read in time, or that do not fit the screen."""

from collections.abc import Iterator

from gramlight_core.job.fitting import MOST_PER_LINE, MOST_PER_SECOND
from gramlight_core.messages import Message
from gramlight_core.qa.check_input import CheckInput, Hit


def too_fast(given: CheckInput) -> Iterator[Hit]:
    if given.cue and given.cue.is_too_fast:
        template = "Too fast to read: {speed:.1f} characters a second, where {most} is the limit"
        yield Hit(Message(template, speed=given.cue.per_second, most=MOST_PER_SECOND), given.whole)


def long_lines(given: CheckInput) -> Iterator[Hit]:
    """Reports only the longest line, as a cue's lines are broken anew together."""
    if given.cue and given.cue.is_too_wide:
        line = max(given.output.split("\n"), key=len)
        start = given.output.index(line)
        template = "A line has {length:,} characters, where {most} is the limit"
        message = Message(template, length=len(line), most=MOST_PER_LINE)
        yield Hit(message, (start + MOST_PER_LINE, start + len(line)))
