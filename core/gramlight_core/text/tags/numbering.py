"""Gives a translation's tags the numbers that the same tags have in its source."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from itertools import count
from typing import NamedTuple

from gramlight_core.text.tags.tagged import Tag


class TagIdentity(NamedTuple):
    """What a file offers to tell that two tags are the same. Either may be empty."""

    id: str
    code: str  # the original format's markup


Identities = Mapping[int, TagIdentity]

# Surest first. Some tools number a target's tags afresh, and translators change a link's address.
_LIKENESSES: tuple[Callable[[TagIdentity], Hashable], ...] = (
    lambda each: each,
    lambda each: each.code,
    lambda each: each.id,
)


def source_numbers(
    tags: Sequence[Tag], identities: Identities, source_tags: Sequence[Tag], source: Identities
) -> dict[int, int]:
    """From each number in `tags` to its new one. Tags that the source lacks get further numbers."""
    openers, free = _first_halves(tags), _first_halves(source_tags)
    visible = count(max([0, *free]) + 1)
    hidden = count(min([0, *free]) - 1, -1)
    numbers: dict[int, int] = {}
    for likeness in _LIKENESSES:
        waiting: dict[Hashable, list[int]] = {}
        for number, tag in reversed(free.items()):
            if key := likeness(source[number]):
                waiting.setdefault((tag.kind, tag.is_hidden, key), []).append(number)
        for number, tag in openers.items():
            alike = waiting.get((tag.kind, tag.is_hidden, likeness(identities[number])))
            if alike and number not in numbers:
                numbers[number] = alike.pop()
                del free[numbers[number]]
    for number, tag in openers.items():
        if number not in numbers:
            numbers[number] = next(hidden if tag.is_hidden else visible)
    return numbers


def renumbered(tags: Sequence[Tag], numbers: Mapping[int, int]) -> tuple[Tag, ...]:
    return tuple(tag._replace(number=numbers[tag.number]) for tag in tags)


def numbered_by_label(tags: Sequence[Tag], source_tags: Sequence[Tag]) -> tuple[Tag, ...]:
    """For a source in another file, where only the labels can be compared."""
    identities, source = (
        {number: TagIdentity("", tag.label) for number, tag in _first_halves(each).items()}
        for each in (tags, source_tags)
    )
    return renumbered(tags, source_numbers(tags, identities, source_tags, source))


def _first_halves(tags: Sequence[Tag]) -> dict[int, Tag]:
    first: dict[int, Tag] = {}
    for tag in tags:
        first.setdefault(tag.number, tag)
    return first
