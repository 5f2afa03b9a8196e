"""Cutting a cue's text in two and joining two, so that their words look as they did."""

import re
from collections.abc import Iterator
from dataclasses import replace

from gramlight_core.formats.sentence_groups import excerpt
from gramlight_core.text.sentences import is_unspaced
from gramlight_core.text.tags.placing import TagKind
from gramlight_core.text.tags.tagged import Part, Tag, TaggedText

_STYLE_CODE = "{\\"  # such as {\an8}, which holds for the rest of its cue


def halves(text: TaggedText, cut: int) -> tuple[TaggedText, TaggedText]:
    """A player ends all formatting with its cue, so the second half begins it again."""
    first, second = excerpt(text, 0, cut), excerpt(text, cut, len(text.plain))
    lasting = list(_lasting(first))
    numbers = {tag.number for tag in lasting}
    closing = [tag for tag in second.tags if tag.number in numbers]
    return (
        TaggedText.from_parts([*_stripped(first), *closing]),
        TaggedText.from_parts([*lasting, *_stripped(second)]),
    )


def joined(first: TaggedText, second: TaggedText) -> TaggedText:
    """Two single lines stay two lines. Formatting that both have is not begun twice."""
    last = max((tag.number for tag in first.tags), default=0)
    lasting = {tag.label for tag in _lasting(first)}
    tags = (tag for tag in second.tags if tag.offset or tag.label not in lasting)
    second = replace(second, tags=tuple(tag._replace(number=last + tag.number) for tag in tags))
    before, after = first.plain.strip(), second.plain.strip()
    if not (before and after):
        between = ""
    elif "\n" not in before + after:
        between = "\n"
    else:
        between = "" if is_unspaced(before[-1]) else " "
    return TaggedText.from_parts([*_stripped(first), between, *_stripped(second)])


def _lasting(text: TaggedText) -> Iterator[Tag]:
    """The tags that still hold at the text's end."""
    closed = {tag.number for tag in text.tags if tag.kind is TagKind.CLOSES}
    for tag in text.tags:
        is_open = tag.kind is TagKind.OPENS and tag.number not in closed
        if is_open or tag.label.startswith(_STYLE_CODE):
            yield tag


def _stripped(text: TaggedText) -> list[Part]:
    """Its parts without the white space at its ends, also where that is inside a tag."""
    found = re.search(r"\S(.*\S)?", text.plain, re.DOTALL)
    start, end = found.span() if found else (0, 0)
    tags = (tag._replace(offset=min(max(tag.offset, start), end) - start) for tag in text.tags)
    return TaggedText(text.plain[start:end], tuple(tags)).parts
