"""Changes a target word by word, and leaves others' revisions and comments where they are.

What is deleted and inserted becomes a tracked change, unless the corrections are to be clean
and touch no tracked insertion.
Tags stay for as long as their order allows, and the words move around them.
"""

import copy
from collections import deque
from collections.abc import Container, Iterator, Sequence
from dataclasses import replace
from enum import Enum, auto
from itertools import pairwise
from typing import NamedTuple

from lxml import etree

from gramlight_core.formats.markup.inline import InlineText, code_kind, read_inline
from gramlight_core.formats.markup.parsing import Element, add_child, add_text
from gramlight_core.formats.table import WriteOptions
from gramlight_core.formats.xliff.dialects.standard import Dialect
from gramlight_core.formats.xliff.segments import Segment
from gramlight_core.matching.lcs import lcs_runs
from gramlight_core.text.changes import replacements
from gramlight_core.text.tags.placing import TagKind
from gramlight_core.text.tags.tagged import Tag

# What a tag that does not stay is compared as. XML has neither character, so they equal nothing.
_OLD_TAG = "\1"
_NEW_TAG = "\2"


class _Action(Enum):
    KEEP = auto()
    DELETE = auto()
    INSERT = auto()


class _Markup(NamedTuple):
    tag: Tag
    element: Element

    @property
    def is_container(self) -> bool:
        """Whether it is an end of an element that holds text, such as <g>."""
        return code_kind(self.element) is None

    @property
    def key(self) -> str:
        code = "" if self.is_container else self.element.text
        return repr((self.tag.kind, self.element.tag, self.element.items(), code))


_Item = str | _Markup  # words, or one tag
_Step = tuple[_Action, _Item]


class Revised(NamedTuple):
    added: list[list[Element]]  # the halves of each new tag
    is_tracked: bool


def revise(segment: Segment, dialect: Dialect, draft: Element, options: WriteOptions) -> Revised:
    """Makes the segment's target read like `draft`."""
    target, lookup = segment.make_target(), dialect.lookup(segment)
    old = _items(read_inline(target, None, lookup))
    new = [each for each in _items(read_inline(draft, None, lookup)) if not _is_hidden(each)]
    cuts = [(-1, -1), *_staying_tags(old, new, dialect), (len(old), len(new))]
    steps: list[_Step] = []
    for (old_start, new_start), (old_end, new_end) in pairwise(cuts):
        steps += _steps(old[old_start + 1 : old_end], new[new_start + 1 : new_end])
        steps += [(_Action.KEEP, each) for each in old[old_end : old_end + 1]]
    # Else rejecting that insertion would bring the old words back beside ours.
    if options.clean and _changes_an_insertion(steps, dialect):
        options = replace(options, clean=False)
    builder = _Builder(target, dialect, options)
    for action, item in steps:
        builder.add(action, item)
    return Revised(builder.finish(), not options.clean)


def _changes_an_insertion(steps: Sequence[_Step], dialect: Dialect) -> bool:
    depth = 0
    for action, item in steps:
        if isinstance(item, _Markup) and item.tag.is_hidden:
            if item.is_container and dialect.revision(item.element):
                depth += 1 if item.tag.kind is TagKind.OPENS else -1
        elif depth and action is not _Action.KEEP:
            return True
    return False


def _items(inline: InlineText) -> list[_Item]:
    first, *others = inline.text.pieces
    items: list[_Item] = [first]
    for tag, element, piece in zip(inline.text.tags, inline.elements, others, strict=True):
        items += [_Markup(tag, element), piece]
    return list(filter(None, items))


def _is_hidden(item: _Item) -> bool:
    return isinstance(item, _Markup) and item.tag.is_hidden


def _visible_tags(items: Sequence[_Item]) -> dict[int, _Markup]:
    return {n: e for n, e in enumerate(items) if isinstance(e, _Markup) and not e.tag.is_hidden}


def _halves(tags: dict[int, _Markup]) -> dict[int, list[int]]:
    """For each tag's place, the places of both halves of its pair, or just its own."""
    by_number: dict[int, list[int]] = {}
    for place, each in tags.items():
        by_number.setdefault(each.tag.number, []).append(place)
    return {place: by_number[each.tag.number] for place, each in tags.items()}


def _staying_tags(
    old: Sequence[_Item], new: Sequence[_Item], dialect: Dialect
) -> list[tuple[int, int]]:
    """The places, in both texts, of the tags that are neither deleted nor inserted."""
    old_tags, new_tags = _visible_tags(old), _visible_tags(new)
    if not (old_tags and new_tags):
        return []
    old_places, new_places = list(old_tags), list(new_tags)
    runs = lcs_runs(*([each.key for each in tags.values()] for tags in (old_tags, new_tags)))
    same = {
        old_places[run.candidate + n]: new_places[run.reference + n]
        for run in runs
        for n in range(run.length)
    }
    old_halves, new_halves = _halves(old_tags), _halves(new_tags)

    def stays(place: int) -> bool:
        halves, others = old_halves[place], new_halves[same[place]]
        if [same.get(each) for each in halves] != others:
            return False
        markup = old_tags[place]
        # Our words could not be put into it without being inside someone else's insertion.
        if (
            markup.is_container
            and any(map(dialect.revision, markup.element.iterancestors()))
            and _shown(old[halves[0] : halves[-1]]) != _shown(new[others[0] : others[-1]])
        ):
            return False
        return not (
            _is_in_lost_pair(markup, old_tags, same)
            or _is_in_lost_pair(new_tags[same[place]], new_tags, set(same.values()))
        )

    while lost := [place for place in same if not stays(place)]:
        for place in lost:
            del same[place]
    return list(same.items())


def _shown(items: Sequence[_Item]) -> str:
    return "".join(e if isinstance(e, str) else e.key for e in items if not _is_hidden(e))


def _is_in_lost_pair(markup: _Markup, tags: dict[int, _Markup], staying: Container[int]) -> bool:
    """An element is deleted or inserted with all that it holds."""
    around = set(markup.element.iterancestors())
    return bool(around) and any(e.element in around and n not in staying for n, e in tags.items())


class _Stretch:
    """Words and tags to take from the front. A tag, with all it holds, counts as one character."""

    def __init__(self, items: Sequence[_Item], sign: str) -> None:
        self._units: deque[tuple[str, Sequence[_Item]]] = deque()
        self._taken = place = 0
        halves = _halves(_visible_tags(items))
        while place < len(items):
            item, end = items[place], place + 1
            if isinstance(item, _Markup) and item.is_container and place in halves:
                end = halves[place][-1] + 1
            text = item if isinstance(item, str) else "" if item.tag.is_hidden else sign
            self._units.append((text, items[place:end]))
            place = end
        self.text = "".join(text for text, _ in self._units)

    def take(self, end: int, action: _Action) -> list[_Step]:
        """Up to that offset of `text`. Revisions and comments that lie between words are kept."""
        steps: list[_Step] = []
        while self._taken < end:
            text, items = self._units.popleft()
            if rest := text[end - self._taken :]:
                self._units.appendleft((rest, [rest]))
                text = text[: end - self._taken]
                items = [text]
            self._taken += len(text)
            steps += ((action if text else _Action.KEEP, item) for item in items)
        return steps

    def take_annotations(self, kinds: Container[TagKind]) -> Iterator[_Step]:
        while self._units and isinstance(item := self._units[0][1][0], _Markup):
            if not (item.tag.is_hidden and item.tag.kind in kinds):
                break
            self._units.popleft()
            yield _Action.KEEP, item


def _steps(old_items: Sequence[_Item], new_items: Sequence[_Item]) -> Iterator[_Step]:
    """For a stretch in which no tag stays."""
    if all(isinstance(each, str) for each in old_items) and old_items == new_items:
        yield from ((_Action.KEEP, each) for each in old_items)
        return
    old, new = _Stretch(old_items, _OLD_TAG), _Stretch(new_items, _NEW_TAG)
    for (old_start, old_end), (new_start, new_end) in replacements(old.text, new.text):
        yield from old.take(old_start, _Action.KEEP)
        yield from old.take(old_end, _Action.DELETE)
        # Words that replace none do not belong in a comment's range that ends here.
        yield from old.take_annotations([TagKind.CLOSES] if old_start == old_end else ())
        new.take(new_start, _Action.KEEP)
        yield from new.take(new_end, _Action.INSERT)
    yield from old.take(len(old.text), _Action.KEEP)
    yield from old.take_annotations(list(TagKind))


class _Builder:
    """Fills the target anew, step by step."""

    def __init__(self, target: Element, dialect: Dialect, options: WriteOptions) -> None:
        target.text, target[:] = None, []
        self._dialect, self._options = dialect, options
        self._open = [target]
        self._action = _Action.KEEP
        self._interrupted: list[Element] = []  # by our insertion, to be opened again after it
        self._annotations: list[Element] = []  # those that may end up empty
        self._added: dict[int, list[Element]] = {}  # by tag number

    def add(self, action: _Action, item: _Item) -> None:
        if action is _Action.DELETE and self._options.clean:
            if not _is_hidden(item):
                return
            action = _Action.KEEP
        self._switch_to(action)
        if isinstance(item, str):
            add_text(self._open[-1], item)
        elif item.is_container and item.tag.kind is TagKind.CLOSES:
            self._open.pop()
        else:
            element = self._copy(item.element, is_container=item.is_container)
            if action is _Action.INSERT:
                self._added.setdefault(item.tag.number, []).append(element)
            elif item.is_container and self._dialect.revision(element):
                self._annotations.append(element)

    def finish(self) -> list[list[Element]]:
        self._switch_to(_Action.KEEP)
        for element in reversed(self._annotations):
            if not (element.text or len(element)):
                element.tag = "empty"
        etree.strip_tags(self._open[0], "empty")
        return list(self._added.values())

    def _copy(self, pattern: Element, is_container: bool) -> Element:
        element = copy.deepcopy(pattern)
        element.tail = None
        self._open[-1].append(element)
        if is_container:
            element.text, element[:] = None, []
            self._open.append(element)
        return element

    def _switch_to(self, action: _Action) -> None:
        if action is self._action:
            return
        is_tracked = not self._options.clean
        if is_tracked and self._action is not _Action.KEEP:
            self._open.pop()
        while self._interrupted:
            self._annotations.append(self._copy(self._interrupted.pop(), is_container=True))
        if action is _Action.INSERT:
            while any(map(self._dialect.revision, self._open[1:])):
                self._interrupted.append(self._open.pop())
        if is_tracked and action is not _Action.KEEP:
            self._open.append(add_child(self._open[-1], "mrk"))
            self._dialect.describe_revision(self._open[-1], action is _Action.DELETE, self._options)
        self._action = action
