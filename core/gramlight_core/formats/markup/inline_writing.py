"""Writes a text with tags into an XML element, with the file's own inline elements."""

import copy
from collections.abc import Callable, Sequence
from dataclasses import replace

from gramlight_core.formats.markup.inline import (
    CodeLookup,
    InlineText,
    code_kind,
    read_inline,
    slots,
)
from gramlight_core.formats.markup.parsing import Element, add_text
from gramlight_core.formats.table import TAGS_MISPLACED, Edit, tag_problems
from gramlight_core.messages import Message
from gramlight_core.text.tags.placing import TagKind
from gramlight_core.text.tags.tagged import Tag, TaggedText
from gramlight_core.text.tokenizing.tokens import is_blank


def changes(edit: Edit, text: TaggedText) -> bool:
    """Whether writing the edit over this text would change what the user sees."""
    return edit != text.plain if isinstance(edit, str) else edit.written != text.written


def write_edit(
    target: Element,
    edit: Edit,
    before: TaggedText,
    source: InlineText,
    lookup: CodeLookup | None = None,
    may_repeat: Callable[[Element], bool] = lambda _: False,
) -> list[Message]:
    """Writes the edit into `target`, and returns the problems with its tags.

    `before` is the target's text in the file, before `fill_if_empty`.
    """
    present = read_inline(target, source, lookup)
    if isinstance(edit, str):
        text = present.text.lend_tags(edit)
        # A line break is kept though the edit has none, so its place is a guess.
        if sum(tag.width for tag in text.tags) < sum(tag.width for tag in present.text.tags):
            text = replace(text, tags_in_doubt=True)
    else:
        text = edit.with_hidden_tags_of(before)
    expected = before.visible_tags
    if not expected and is_blank(before.plain):
        expected = source.text.visible_tags
    kept = {(tag.number, tag.kind) for tag in text.tags}
    lost = [tag for tag in expected if (tag.number, tag.kind) not in kept]
    return [*tag_problems(text, lost), *_write_inline(target, text, present, source, may_repeat)]


def fill_if_empty(target: Element, source: Element) -> None:
    """An empty target starts as a copy of its source, to take over the tags."""
    if not target.text and not len(target):
        fill(target, source)


def fill(element: Element, pattern: Element) -> None:
    element.text, element[:] = pattern.text, [copy.deepcopy(inner) for inner in pattern]


def _write_inline(
    element: Element,
    text: TaggedText,
    present: InlineText,
    source: InlineText,
    may_repeat: Callable[[Element], bool],
) -> list[Message]:
    """`present` is what the element holds now. Tags that it lacks are copied from `source`."""
    if _order(text.tags) == _order(present.text.tags):
        # Touching only what changed keeps CDATA sections and the like as they were.
        for slot, piece in zip(list(slots(element)), text.pieces, strict=True):
            if piece != slot.text:
                setattr(slot.owner, slot.place, piece)
        return []
    builder = _Builder(element, _patterns(source) | _patterns(present), may_repeat)
    for part in text.parts:
        if isinstance(part, Tag):
            builder.add_tag(part)
        else:
            builder.add_text(part)
    return [] if builder.finish() else [TAGS_MISPLACED]


def _order(tags: Sequence[Tag]) -> list[tuple[int, TagKind]]:
    return [(tag.number, tag.kind) for tag in tags]


def _patterns(inline: InlineText) -> dict[int, dict[TagKind, Element]]:
    patterns: dict[int, dict[TagKind, Element]] = {}
    for tag, element in zip(inline.text.tags, inline.elements, strict=True):
        patterns.setdefault(tag.number, {})[tag.kind] = copy.deepcopy(element)
    return patterns


class _Builder:
    """Fills an element anew. XML cannot cross or halve an element, so such pairs are mended."""

    def __init__(
        self,
        root: Element,
        patterns: dict[int, dict[TagKind, Element]],
        may_repeat: Callable[[Element], bool],
    ) -> None:
        root.text, root[:] = None, []
        self._root, self._unused, self._may_repeat = root, patterns, may_repeat
        self._open: list[tuple[Tag, Element]] = []
        self._overdue: set[int] = set()  # hidden pairs that wait for a visible one to close
        self._is_exact = True

    def add_text(self, text: str) -> None:
        add_text(self._parent, text)

    def add_tag(self, tag: Tag) -> None:
        if tag.kind is TagKind.CLOSES and any(tag.number == each.number for each, _ in self._open):
            self._close(tag)
            return
        halves = self._unused.get(tag.number, {})
        element = halves.pop(tag.kind, None)
        if element is None:
            # Unknown, or used already: ids must stay unique.
            self._note_inexact(tag)
            self.add_text(tag.character)
            return
        if self._may_repeat(element):
            halves[tag.kind] = copy.deepcopy(element)
        if tag.kind is TagKind.CLOSES and TagKind.OPENS in halves:
            self._note_inexact(tag)
        element.tail = None
        self._parent.append(element)
        if code_kind(element) is None:
            halves.clear()
            element.text, element[:] = None, []
            if tag.kind is TagKind.OPENS:
                self._open.append((tag, element))

    def finish(self) -> bool:
        """Whether every visible tag is where it was asked to be."""
        return self._is_exact and all(tag.is_hidden for tag, _ in self._open)

    @property
    def _parent(self) -> Element:
        return self._open[-1][1] if self._open else self._root

    def _close(self, tag: Tag) -> None:
        depth = [each.number for each, _ in self._open].index(tag.number)
        crosses = any(not each.is_hidden for each, _ in self._open[depth + 1 :])
        if crosses and tag.is_hidden:
            self._overdue.add(tag.number)
            return
        self._is_exact &= not crosses
        del self._open[depth:]
        while self._open and self._open[-1][0].number in self._overdue:
            self._open.pop()

    def _note_inexact(self, tag: Tag) -> None:
        self._is_exact &= tag.is_hidden
