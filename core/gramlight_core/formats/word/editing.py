"""Gives one paragraph a new text, as tracked changes or clean."""

import re
from bisect import bisect
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from copy import deepcopy
from dataclasses import replace
from itertools import groupby

from gramlight_core.formats.markup.parsing import NOT_IN_XML, Element, child
from gramlight_core.formats.table import (
    CONTROL_CHARACTER,
    TAGS_MISPLACED,
    TRACKED_ANYWAY,
    Edit,
    plain_of,
    tag_problems,
)
from gramlight_core.formats.word.building import Reviser, rebuild
from gramlight_core.formats.word.differences import Change, changes, single_characters
from gramlight_core.formats.word.elements import attribute, make, setting
from gramlight_core.formats.word.paragraph import LINE_BREAK, RUBY, TAB, TEXT_BOX, Paragraph
from gramlight_core.formats.word.pieces import NO_BREAK_HYPHEN, Edge, Piece
from gramlight_core.formats.word.revisions import changes_an_insertion
from gramlight_core.formats.word.runs import direction_of, new_run, set_direction, unhidden
from gramlight_core.messages import Message
from gramlight_core.text.tags.numbering import TagIdentity, renumbered, source_numbers
from gramlight_core.text.tags.placing import TagKind
from gramlight_core.text.tags.tagged import Part, Tag, TaggedText

_ELEMENTS = {"\n": "br", "\t": "tab", NO_BREAK_HYPHEN: "noBreakHyphen"}
_REACH = 200  # letters on either side, in which a model for new text is sought
_KEPT = Message("a note, text box, equation or part of a field was kept; delete it in Word")
_MOVED = Message("a note, text box, equation or part of a field was moved, which is not tracked")
_BOUND = Message("Word fills this text from a document property, and may put the old one back")
_WORKED_OUT = Message("Word works out this field again, and will put the old text back")
# A form's text is typed in, and a table of contents follows its corrected headings.
_WORKED_OUT_FIELD = re.compile("field (?!FORMTEXT|TOC)")


def edit_paragraph(paragraph: Paragraph, edit: Edit, reviser: Reviser) -> list[Message]:
    """Writes the edit, and returns the problems. `paragraph` is out of date afterwards."""
    if NOT_IN_XML.search(plain_of(edit)):
        return [CONTROL_CHARACTER]
    parts, problems = writable_parts(edit, paragraph)
    return problems + _write(paragraph, parts, {}, reviser)


def edit_with_written_tags(
    paragraph: Paragraph, text: TaggedText, models: Mapping[str, list[Piece]], reviser: Reviser
) -> list[Message]:
    """`text` has only a tool's tags, known by their labels. Word's own follow the words.

    A tag that the paragraph lacks is copied from the pieces in `models`.
    """
    old, unused = paragraph.text, list(paragraph.written_tags)
    written = {tag.number for tag in unused}
    words = TaggedText(old.plain, tuple(tag for tag in old.tags if tag.number not in written))
    words = words.with_plain(text.plain)
    tags, borrowed = list(words.tags), dict[str, list[Piece]]()
    for number, tag in enumerate(text.tags, len(old.tags) + 1):
        if same := next((each for each in unused if each.label == tag.label), None):
            unused.remove(same)
        tag = tag._replace(number=same.number if same else number)
        if not same:
            borrowed[tag.name] = models[tag.label]
        # After the pairs that end here, and before those that begin.
        later = (
            n
            for n, each in enumerate(tags)
            if each.offset > tag.offset
            or (each.offset == tag.offset and each in words.tags and each.kind != TagKind.CLOSES)
        )
        tags.insert(next(later, len(tags)), tag)
    return _write(paragraph, TaggedText(text.plain, tuple(tags)).parts, borrowed, reviser)


def _write(
    paragraph: Paragraph,
    parts: Sequence[Part],
    borrowed: Mapping[str, list[Piece]],
    reviser: Reviser,
) -> list[Message]:
    editor = _Editor(paragraph, borrowed, reviser)
    if found := changes(paragraph, editor.pieces, parts):
        rebuild(editor.edited(found), reviser)
    old, new = _field_results(paragraph.text.parts), _field_results(parts)
    if any(old[number] != text for number, text in new.items()):
        editor.problems.append(_WORKED_OUT)
    return list(dict.fromkeys(editor.problems))


def _field_results(parts: Sequence[Part]) -> dict[int, str]:
    """By tag number, the text of each field that Word works out."""
    results: dict[int, str] = {}
    opened: set[int] = set()
    for part in parts:
        if isinstance(part, str):
            for number in opened:
                results[number] += part
        elif part.kind is TagKind.CLOSES:
            opened.discard(part.number)
        elif part.kind is TagKind.OPENS and _WORKED_OUT_FIELD.match(part.label):
            opened.add(part.number)
            results[part.number] = ""
    return results


class _Editor:
    def __init__(
        self, paragraph: Paragraph, borrowed: Mapping[str, list[Piece]], reviser: Reviser
    ) -> None:
        self._paragraph, self._reviser = paragraph, reviser
        self._is_clean = reviser.is_clean
        self.pieces = single_characters(paragraph.pieces)
        self.problems: list[Message] = []
        self._moved: set[int] = set()
        self._by_tag: dict[str, list[Piece]] = defaultdict(list, borrowed)
        self._by_format: dict[int, list[int]] = defaultdict(list)
        for n, piece in enumerate(self.pieces):
            if piece.tag:
                self._by_tag[piece.tag.name].append(piece)
            elif piece.text and not piece.text.isspace():
                self._by_format[piece.format].append(n)

    def edited(self, found: Sequence[Change]) -> list[Piece]:
        # Rejecting the other person's change would else leave our words among those it restores.
        if self._is_clean and any(changes_an_insertion(each, self.pieces) for each in found):
            self._is_clean = False
            self.problems.append(TRACKED_ANYWAY)
        result: list[Piece] = []
        insertions = [list(self._inserted(change)) for change in found]
        done = 0
        for change, inserted in zip(found, insertions, strict=True):
            start = change.deleted.start if change.deleted else change.at
            result += self.pieces[done:start]
            result += [*self._deleted(self.pieces[start : change.at]), *inserted]
            done = change.at
            if any(_is_bound(piece.node) for piece in self.pieces[start : max(done, start + 1)]):
                self.problems.append(_BOUND)
        return result + self.pieces[done:]

    def _deleted(self, pieces: Iterable[Piece]) -> Iterator[Piece]:
        """Bookmarks, the anchors of comments and earlier deletions stay."""
        revision = None if self._is_clean else self._reviser.revision("del")
        for piece in _with_complex_fields(pieces):
            if piece.tag and piece.tag.number in self._paragraph.fixed:
                if piece.tag.number not in self._moved:
                    self.problems.append(_KEPT)
                    yield piece
            elif not (piece.tag or piece.text or piece.name == "softHyphen"):
                yield piece
            elif revision is not None and piece.run is not None:
                yield replace(piece, revisions=(*piece.revisions, revision))
            elif revision is not None:
                # A link itself cannot be tracked, only its words. Word drops an empty one.
                yield piece

    def _inserted(self, change: Change) -> Iterator[Piece]:
        is_tracked = change.inserted and not self._is_clean
        revisions = (self._reviser.revision("ins"),) if is_tracked else ()
        groups = groupby(change.inserted, lambda item: (item.format, item.is_right_to_left))
        for (number, is_right_to_left), items in groups:
            run = self._run_for(number, is_right_to_left, change)
            set_direction(run, is_right_to_left)
            text = make(run, "t")
            for part, *_ in items:
                if isinstance(part, Tag) and (not part.width or part.name in self._by_tag):
                    yield from self._copies(part, revisions)
                elif (character := part if isinstance(part, str) else part.character) in _ELEMENTS:
                    yield Piece(make(run, _ELEMENTS[character]), run, revisions)
                else:
                    yield Piece(text, run, revisions, text=character)

    def _copies(self, tag: Tag, revisions: tuple[Element, ...]) -> Iterator[Piece]:
        pieces = self._by_tag[tag.name]
        if tag.number in self._paragraph.fixed:
            self._moved.add(tag.number)
            if revisions:
                self.problems.append(_MOVED)
            yield from pieces
            return
        for piece in _with_complex_fields(pieces):
            node = piece.node if piece.edge else deepcopy(piece.node)
            for picture in () if piece.edge else node.iter("{*}docPr"):
                picture.set("id", self._reviser.new_id())
            if piece.run is None:
                yield replace(piece, node=node, revisions=())
            else:
                run = new_run(piece.run, child(piece.run, "rPr"))
                yield replace(piece, node=node, run=run, revisions=revisions)

    def _run_for(self, number: int, right_to_left: bool | None, change: Change) -> Element:
        """A new run with the font and language of the nearest text of this format and direction."""
        near = change.deleted.start if change.deleted else change.at - 1

        def distance(n: int) -> tuple[bool, bool, int]:
            is_other = right_to_left not in (None, direction_of(self.pieces[n].text))
            return is_other, n not in change.deleted, abs(n - near)

        paragraph = self._paragraph.elements[-1]
        spaces = (n for n, each in enumerate(self.pieces) if each.is_text and each.format == number)
        places = self._by_format[number]
        at = bisect(places, near)
        nearest = min(
            places[max(at - _REACH, 0) : at + _REACH] or spaces, key=distance, default=None
        )
        if nearest is None or (model := self.pieces[nearest].run) is None:
            run = new_run(paragraph, setting(paragraph, "pPr", "rPr"))
            return unhidden(run) if self._paragraph.styles.hides(run, paragraph) else run
        return new_run(model, child(model, "rPr"))


def _with_complex_fields(pieces: Iterable[Piece]) -> Iterator[Piece]:
    """A simple field cannot be tracked, but the same field written out in runs can."""
    for piece in pieces:
        if piece.name != "fldSimple":
            yield piece
            continue
        field = piece.node
        code = make(field, "instrText")
        code.text = attribute(field, "instr")
        begin, separate, end = (
            make(field, "fldChar", fldCharType=kind) for kind in ("begin", "separate", "end")
        )
        for node in (begin, code, separate) if piece.edge is Edge.START else (end,):
            yield Piece(node, make(field, "r"), tag=piece.tag)


def _is_bound(node: Element) -> bool:
    controls = node.iterancestors("{*}sdt")
    return any(setting(each, "sdtPr", "dataBinding") is not None for each in controls)


def writable_parts(edit: Edit, paragraph: Paragraph) -> tuple[list[Part], list[Message]]:
    """The edit's text and tags as they can be written, and the problems.

    What is left are the paragraph's own tags, in pairs that nest, and any line breaks and tabs.
    """
    old = paragraph.text
    text = old.with_plain(edit) if isinstance(edit, str) else _with_numbers_of(edit.visible, old)
    in_paragraph = {(tag.number, tag.kind): tag._replace(offset=0) for tag in old.tags}
    parts: list[Part] = []
    is_misplaced = False
    for part in text.parts:
        if isinstance(part, str) or (part.number, part.kind) in in_paragraph:
            parts.append(part if isinstance(part, str) else in_paragraph[part.number, part.kind])
        elif part.width:
            parts.append(part._replace(label=TAB if part.character == "\t" else LINE_BREAK))
        else:
            is_misplaced = True
    if not _is_well_formed([part for part in parts if isinstance(part, Tag)], paragraph):
        parts, is_misplaced = old.with_plain(text.plain).parts, True
    present = {part.number for part in parts if isinstance(part, Tag)}
    lost = [tag for tag in old.tags if tag.number not in present and not tag.width]
    problems = tag_problems(text, lost)
    return parts, [*problems, TAGS_MISPLACED] if is_misplaced else problems


def _with_numbers_of(text: TaggedText, old: TaggedText) -> TaggedText:
    """The text with the paragraph's tag numbers. The job's may follow another file's source."""
    given, in_paragraph = (
        {tag.number: TagIdentity(f"{tag.number} {tag.label}", tag.label) for tag in each.tags}
        for each in (text, old)
    )
    # Half a pair is still that pair's.
    firsts = [t._replace(kind=TagKind.OPENS) if t.kind is TagKind.CLOSES else t for t in text.tags]
    numbers = source_numbers(firsts, given, old.tags, in_paragraph)
    return TaggedText(text.plain, renumbered(text.tags, numbers), text.tags_in_doubt)


def _is_well_formed(tags: Sequence[Tag], paragraph: Paragraph) -> bool:
    """Only formatting may be repeated, and a ruby cannot hold a link or field.

    Text boxes keep their order, as the segments in them would otherwise change places.
    """
    boxes = [tag.number for tag in tags if tag.label == TEXT_BOX]
    if boxes != sorted(boxes):
        return False
    opened: list[Tag] = []
    seen: set[int] = set()
    for tag in tags:
        if tag.kind is TagKind.CLOSES:
            if not opened or opened.pop().number != tag.number:
                return False
            continue
        if not tag.width and tag.number not in paragraph.formats:
            is_in_ruby = any(each.label == RUBY for each in opened)
            if tag.number in seen or (is_in_ruby and tag.kind is TagKind.OPENS):
                return False
            seen.add(tag.number)
        if tag.kind is TagKind.OPENS:
            opened.append(tag)
    return not opened
