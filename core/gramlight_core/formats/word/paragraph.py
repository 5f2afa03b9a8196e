"""A paragraph as a text with tags, which knows the pieces of XML behind each of them."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import count, groupby
from typing import NamedTuple

from gramlight_core.formats.markup.parsing import Element, child
from gramlight_core.formats.word import looks
from gramlight_core.formats.word.elements import attribute, setting
from gramlight_core.formats.word.pieces import Edge, Piece, pieces_of
from gramlight_core.text.tags.placing import TagKind
from gramlight_core.text.tags.tagged import Part, Tag, TaggedText

LINE_BREAK = "line break"
TAB = "tab"
RUBY = "ruby"
TEXT_BOX = "text box"
_OBJECTS = {
    "drawing": "picture",
    "pict": "picture",
    "AlternateContent": "picture",
    "object": "object",
    "contentPart": "object",
    "sym": "symbol",
    "pgNum": "field PAGE",
    "footnoteReference": "footnote",
    "endnoteReference": "endnote",
    "oMath": "equation",
    "oMathPara": "equation",
}
# These have text of their own, which a copy would double and a deletion would strand.
_FIXED = {"footnote", "endnote", "equation", TEXT_BOX}


@dataclass
class _Field:
    """The indexes of a field's three marks. A field that spans paragraphs lacks some."""

    begin: int | None = None
    separate: int | None = None
    end: int | None = None


class WrittenTags(NamedTuple):
    """How a translation tool writes its tags as text."""

    pattern: re.Pattern[str]
    style: str = ""  # if given, only text in this character style is a tag


class Paragraph:
    """Several <p> elements are one paragraph if a tracked change deletes the marks between."""

    def __init__(
        self,
        elements: Sequence[Element],
        styles: looks.Styles,
        hides_text: bool,
        written_tags: WrittenTags | None = None,
    ) -> None:
        self.elements, self.styles = elements, styles
        self.pieces = [piece for each in elements for piece in pieces_of(each)]
        # By number: tags that can be neither deleted nor copied, and pairs of formatting.
        self.fixed: set[int] = set()
        self.formats: dict[int, str] = {}
        self._numbers = count(1)
        if hides_text:
            self._hide()
        self._tag_fields()
        self._tag_containers()
        self._tag_objects()
        if written_tags:
            self._tag_written(written_tags)
        self._find_scopes()
        self._find_formats()
        self._number_in_order()
        self.text = TaggedText.from_parts(self._parts())

    def _new_tag(self, kind: TagKind, label: str, character: str = "") -> Tag:
        return Tag(0, next(self._numbers), kind, label, character)

    def _hide(self) -> None:
        for piece in self.pieces:
            if piece.run is not None and self.styles.hides(piece.run, self.elements[-1]):
                piece.is_hidden, piece.text = True, ""

    def _tag_fields(self) -> None:
        """A field's code is a tag, and the result that Word shows for it is text."""
        pieces = self.pieces
        for field in _fields(pieces):
            marks = [n for n in (field.begin, field.separate, field.end) if n is not None]
            first, last = marks[0], marks[-1]
            if pieces[first].tag:  # within the code of another
                continue
            if pieces[first].is_hidden and not _shows_anything(pieces[first : last + 1]):
                continue
            code_end = field.separate or field.end or len(pieces) - 1
            code = pieces[first : code_end + 1]
            label = _field_label("".join(p.node.text or "" for p in code if p.name == "instrText"))
            is_whole = None not in (field.begin, field.end) and _is_balanced(pieces[first:last])
            is_pair = is_whole and any(piece.text for piece in pieces[code_end + 1 : last])
            tag = self._new_tag(TagKind.OPENS if is_pair else TagKind.STANDS, label)
            for piece in pieces[first : last + 1] if is_whole and not is_pair else code:
                if piece.run is not None and piece.name != "commentReference":
                    piece.tag = tag
            if is_pair:
                pieces[last].tag = tag._replace(kind=TagKind.CLOSES)
            elif not is_whole:
                self.fixed.add(tag.number)
                if last > code_end:
                    pieces[last].tag = end = self._new_tag(TagKind.STANDS, label)
                    self.fixed.add(end.number)

    def _tag_containers(self) -> None:
        started: list[int] = []
        for n, piece in enumerate(self.pieces):
            if piece.edge is Edge.START:
                started.append(n)
            elif piece.edge is Edge.END:
                start = started.pop()
                label = _container_label(piece)
                # A link whose words are all deleted or hidden is gone.
                if label and _shows_anything(self.pieces[start:n]):
                    self._tag_container(self.pieces[start : n + 1], label)

    def _tag_container(self, pieces: Sequence[Piece], label: str) -> None:
        tag = self._new_tag(TagKind.OPENS, label)
        # A ruby's text lies one level further in, after the reading that is shown above it.
        base = child(pieces[0].node, "rubyBase")
        inner = [n for n, piece in enumerate(pieces) if piece.node is base]
        first, last = inner or (0, len(pieces) - 1)
        for piece in pieces[: first + 1]:
            piece.tag = tag
        for piece in pieces[last:]:
            piece.tag = tag._replace(kind=TagKind.CLOSES)

    def _tag_objects(self) -> None:
        for piece in self.pieces:
            if piece.tag or piece.text or piece.edge or piece.is_hidden:
                continue
            name = piece.name
            if name in ("br", "cr"):
                kind = attribute(piece.node, "type")
                label = f"{kind} break" if kind in ("page", "column") else LINE_BREAK
                piece.tag = self._new_tag(TagKind.STANDS, label, "\n")
            elif name in ("tab", "ptab"):
                piece.tag = self._new_tag(TagKind.STANDS, TAB, "\t")
            elif name in _OBJECTS:
                is_box = piece.node.find(".//{*}txbxContent") is not None
                piece.tag = self._new_tag(TagKind.STANDS, TEXT_BOX if is_box else _OBJECTS[name])
                if piece.tag.label in _FIXED:
                    self.fixed.add(piece.tag.number)

    def _tag_written(self, written: WrittenTags) -> None:
        """Such a tag's pieces keep their text. Word may have cut it into several runs."""

        def is_styled(piece: Piece) -> bool:
            style = None if piece.run is None else setting(piece.run, "rPr", "rStyle")
            return piece.name == "t" and written.style in ("", attribute(style))

        texts = (
            each.text if is_styled(each) else "\0" * len(each.text)
            for each in self.pieces
            if each.is_text
        )
        tags: dict[int, Tag] = {}  # by the offset of each of their characters
        for found in written.pattern.finditer("".join(texts)):
            tags |= dict.fromkeys(range(*found.span()), self._new_tag(TagKind.STANDS, found[0]))
        pieces, at = list[Piece](), 0
        for piece in self.pieces if tags else ():
            if not piece.is_text:
                pieces.append(piece)
                continue
            for tag, pairs in groupby(enumerate(piece.text, at), lambda pair: tags.get(pair[0])):
                text = "".join(character for _, character in pairs)
                pieces.append(replace(piece, text=text, tag=tag, is_written_tag=bool(tag)))
            at += len(piece.text)
        self.pieces = pieces or self.pieces

    @property
    def written_tags(self) -> dict[Tag, list[Piece]]:
        """The tags that are text in the file, each with its pieces."""
        found: dict[Tag, list[Piece]] = {}
        for piece in self.pieces:
            if piece.tag and piece.is_written_tag:
                found.setdefault(piece.tag, []).append(piece)
        return found

    def _find_scopes(self) -> None:
        scopes = [0]
        for piece in self.pieces:
            tag = piece.tag
            if tag and tag.kind is TagKind.CLOSES and tag.number in scopes:
                scopes.remove(tag.number)
            piece.scope = piece.format = scopes[-1]
            if tag and tag.kind is TagKind.OPENS and tag.number not in scopes:
                scopes.append(tag.number)

    def _find_formats(self) -> None:
        """A link has a usual look of its own, so that its blue needs no second pair of tags."""
        inherited = self.styles.inherited(self.elements[-1])
        stretches: list[list[tuple[looks.Look, Piece]]] = [[]]
        lengths: dict[int, Counter[looks.Look]] = defaultdict(Counter)
        for piece in self.pieces:
            if piece.tag and piece.tag.kind is not TagKind.STANDS:
                stretches.append([])
            elif piece.is_text and piece.run is not None:
                stretches[-1].append((look := looks.look_of(piece.run, inherited), piece))
                if not piece.text.isspace():
                    lengths[piece.scope][look] += len(piece.text)
        usual_looks = {scope: looks.usual_look(each) for scope, each in lengths.items()}
        for stretch in stretches:
            for look, pairs in groupby(stretch, key=lambda pair: pair[0]):
                pieces = [piece for _, piece in pairs]
                usual = usual_looks.get(pieces[0].scope, look)
                is_space = all(piece.text.isspace() for piece in pieces)
                if look != usual and (not is_space or looks.shows_on_a_space(look, usual)):
                    self.formats[number := next(self._numbers)] = looks.label_of(look, usual)
                    for piece in pieces:
                        piece.format = number

    def _number_in_order(self) -> None:
        numbers = {0: 0}
        for piece in self.pieces:
            number = numbers.setdefault(
                piece.tag.number if piece.tag else piece.format, len(numbers)
            )
            piece.tag = piece.tag and piece.tag._replace(number=number)
            piece.scope, piece.format = numbers[piece.scope], numbers[piece.format]
        self.fixed = {numbers[n] for n in self.fixed if n in numbers}
        self.formats = {numbers[n]: label for n, label in self.formats.items()}

    def _parts(self) -> Iterator[Part]:
        """A pair of formatting tags hugs its words, and reaches over a break or picture in them."""
        closing: list[Tag] = []
        waiting: list[Tag] = []
        seen: set[Tag] = set()
        for piece in self.pieces:
            if piece.tag and piece.tag not in seen:
                seen.add(piece.tag)
                waiting.append(piece.tag)
            elif piece.is_text:
                goes_on = bool(closing) and closing[0].number == piece.format
                if not goes_on:
                    yield from closing
                    closing = []
                yield from waiting
                waiting = []
                if not goes_on and piece.format in self.formats:
                    yield (tag := Tag(0, piece.format, TagKind.OPENS, self.formats[piece.format]))
                    closing = [tag._replace(kind=TagKind.CLOSES)]
                yield piece.text
        yield from (*closing, *waiting)


def _fields(pieces: Sequence[Piece]) -> list[_Field]:
    fields: list[_Field] = []
    unended: list[_Field] = []
    for n, piece in enumerate(pieces):
        if piece.text or piece.name != "fldChar":
            continue
        kind = attribute(piece.node, "fldCharType")
        if kind == "begin" or not unended:
            fields.append(_Field())
            unended.append(fields[-1])
        if kind == "begin":
            unended[-1].begin = n
        elif kind == "separate":
            unended[-1].separate = n
        else:
            unended.pop().end = n
    return fields


def _shows_anything(pieces: Sequence[Piece]) -> bool:
    return any(each.run is not None and not each.is_hidden for each in pieces)


def _is_balanced(pieces: Sequence[Piece]) -> bool:
    """Whether the pieces end in the container that they begin in."""
    starts, ends = ({each.node for each in pieces if each.edge is edge} for edge in Edge)
    return starts == ends


def _container_label(piece: Piece) -> str:
    if piece.name == "fldSimple":
        return _field_label(attribute(piece.node, "instr"))
    return {"hyperlink": "link", "ruby": RUBY}.get(piece.name, "")


def _field_label(code: str) -> str:
    name = "".join(code.upper().split()[:1])
    return "link" if name == "HYPERLINK" else f"field {name}".strip()
