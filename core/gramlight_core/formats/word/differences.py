"""What to delete from a paragraph and what to insert, so that it has a new text.

Links, fields, pictures and note references stay where they are for as long as their order allows,
and the words move around them. Word could not track the move of most of them.
"""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from gramlight_core.formats.word.paragraph import Paragraph
from gramlight_core.formats.word.pieces import Edge, Piece
from gramlight_core.formats.word.runs import directions
from gramlight_core.text.changes import replacements
from gramlight_core.text.tags.placing import TagKind
from gramlight_core.text.tags.tagged import Part, Tag
from gramlight_core.text.tokenizing.splitting import word_spans

_OBJECT = "\ufffc"
_CONTROLS = {"sdtContent", "sdt", "smartTag", "customXml"}
# The comparison is to take tabs and line breaks for words, not for the space between two.
_AS_WORDS = str.maketrans("\t\n", "␉␊")


class Item(NamedTuple):
    """A character or tag of the new text."""

    part: Part
    scope: int  # as in `Piece`
    format: int
    is_right_to_left: bool | None = None


class Change(NamedTuple):
    deleted: range  # of pieces
    at: int  # the piece that the new items go before
    inserted: Sequence[Item]


class _Unit(NamedTuple):
    character: str
    key: Hashable  # the same for what need not be written again
    is_anchor: bool = False


def single_characters(pieces: Sequence[Piece]) -> list[Piece]:
    return [
        replace(piece, text=text)
        for piece in pieces
        for text in (piece.text if piece.is_text and piece.name == "t" else [piece.text])
    ]


def changes(paragraph: Paragraph, pieces: Sequence[Piece], parts: Sequence[Part]) -> list[Change]:
    """`pieces` are the paragraph's, as single characters. The pairs in `parts` must nest."""
    items = list(_items(parts, paragraph))
    characters = [each.part if isinstance(each.part, str) else " " for each in items]
    sides = directions(characters, paragraph.elements[-1])
    items = [each._replace(is_right_to_left=side) for each, side in zip(items, sides, strict=True)]
    anchors = _anchors(paragraph, items)
    old, spans = _old_units(pieces, anchors)
    new = [_unit(item, anchors) for item in items]
    # A space or a full stop is written again if its neighbours now run the other way.
    old_sides = directions([each.character for each in old], paragraph.elements[-1])
    if any(sides) or any(old_sides):
        old, new = _with_sides(old, old_sides), _with_sides(new, sides)
    found = []
    same = [(-1, -1), *_same(old, new), (len(old), len(new))]
    for (old_before, new_before), (old_after, new_after) in pairwise(same):
        gone, inserted = spans[old_before + 1 : old_after], items[new_before + 1 : new_after]
        if gone:
            found.append(Change(range(gone[0].start, gone[-1].stop), gone[-1].stop, inserted))
        elif inserted and old_before >= 0:
            found.append(Change(range(0), _outside(pieces, spans[old_before].stop), inserted))
        elif inserted:
            first = _before_controls(pieces, spans[0].start) if spans else len(pieces) - 1
            found.append(Change(range(0), first, inserted))
    return found


def _with_sides(units: Sequence[_Unit], sides: Sequence[bool | None]) -> list[_Unit]:
    pairs = zip(units, sides, strict=True)
    return [unit._replace(key=(unit.key, bool(side))) for unit, side in pairs]


def _items(parts: Sequence[Part], paragraph: Paragraph) -> Iterator[Item]:
    pairs, scopes = [0], [0]
    for part in parts:
        if isinstance(part, str):
            yield from (Item(each, scopes[-1], pairs[-1]) for each in part if each != "\r")
            continue
        is_format = part.kind is not TagKind.STANDS and part.number in paragraph.formats
        stacks = [pairs] if is_format else [pairs, scopes]
        for stack in stacks if part.kind is TagKind.CLOSES else ():
            stack.pop()
        if not is_format:
            yield Item(part, scopes[-1], pairs[-1])
        for stack in stacks if part.kind is TagKind.OPENS else ():
            stack.append(part.number)


def _anchors(paragraph: Paragraph, items: Sequence[Item]) -> set[int]:
    """The numbers of the tags that stay: in the same order and scope in both texts."""
    old, new = (
        [
            (part.number, part.kind, scope)
            for part, scope, *_ in each
            if isinstance(part, Tag) and not part.width
        ]
        for each in (_items(paragraph.text.parts, paragraph), items)
    )
    if old == new:
        return {number for number, _, _ in old}
    scopes = {number: scope for number, _, scope in old}

    def with_scopes(number: int) -> set[int]:
        return {number, *with_scopes(scopes[number])} if number else set()

    anchors: set[int] = set()
    for number in sorted(scopes, key=lambda each: each not in paragraph.fixed):
        tried = anchors | with_scopes(number)
        if [each for each in old if each[0] in tried] == [each for each in new if each[0] in tried]:
            anchors = tried
    return anchors


def _unit(item: Item, anchors: set[int]) -> _Unit:
    part = item.part
    if isinstance(part, str):
        return _Unit(part[0], (part, item.scope, item.format))
    if part.width:
        return _Unit(part.character, (part.label, item.scope))
    return _Unit(_OBJECT, object(), part.number in anchors)


def _old_units(pieces: Sequence[Piece], anchors: set[int]) -> tuple[list[_Unit], list[range]]:
    """The old text's units, and the pieces of each. A pair that does not stay is one unit."""
    ends = {piece.tag: n + 1 for n, piece in enumerate(pieces) if piece.tag}
    units, spans, n = [], [], 0
    while n < len(pieces):
        piece, tag, end = pieces[n], pieces[n].tag, n + 1
        if tag:
            is_gone = tag.kind is TagKind.OPENS and tag.number not in anchors
            end = ends[tag._replace(kind=TagKind.CLOSES) if is_gone else tag]
        for part in [tag] if tag else piece.text:
            units.append(_unit(Item(part, piece.scope, piece.format), anchors))
            spans.append(range(n, end))
        n = end
    return units, spans


def _same(old: Sequence[_Unit], new: Sequence[_Unit]) -> Iterator[tuple[int, int]]:
    """The places of the units that stay, in both texts."""
    old_cuts, new_cuts = (
        [-1, *(n for n, unit in enumerate(units) if unit.is_anchor), len(units)]
        for units in (old, new)
    )
    for (a, a_end), (b, b_end) in zip(pairwise(old_cuts), pairwise(new_cuts), strict=True):
        if a >= 0:
            yield a, b
        for i, j in _same_words(old[a + 1 : a_end], new[b + 1 : b_end]):
            yield a + 1 + i, b + 1 + j


def _same_words(old: Sequence[_Unit], new: Sequence[_Unit]) -> Iterable[tuple[int, int]]:
    was, now = ("".join(u.character for u in units).translate(_AS_WORDS) for units in (old, new))
    same: dict[int, int] = {}
    i = j = 0
    for old_span, new_span in (*replacements(was, now), ((len(was), 0), (len(now), 0))):
        same.update(zip(range(i, old_span[0]), range(j, new_span[0]), strict=True))
        i, j = old_span[1], new_span[1]
    # A word whose formatting changes is written again, as a whole.
    differing = {i for i, j in same.items() if old[i].key != new[j].key}
    for start, end in word_spans(was) if differing else ():
        if not differing.isdisjoint(range(start, end)):
            differing.update(range(start, end))
    return [(i, j) for i, j in same.items() if i not in differing]


def _before_controls(pieces: Sequence[Piece], at: int) -> int:
    """Words that are added before a content control do not belong in it."""
    starts = (n for n in range(at) if pieces[n].edge is Edge.START and pieces[n].name in _CONTROLS)
    ended = {piece.node for piece in pieces[:at] if piece.edge is Edge.END}
    return next((n for n in starts if pieces[n].node not in ended), at)


def _outside(pieces: Sequence[Piece], at: int) -> int:
    """Words that are added after a content control do not belong in it."""
    while pieces[at].edge is Edge.END and pieces[at].name in _CONTROLS:
        at += 1
    return at
