"""Word's comments: those on a paragraph, and new ones."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from copy import deepcopy
from itertools import accumulate

from gramlight_core.arrays import Span
from gramlight_core.formats.markup.parsing import (
    XML_SPACE,
    Element,
    child,
    children,
    fit_for_xml,
    name_of,
)
from gramlight_core.formats.table import CommentMark, RowWork
from gramlight_core.formats.word.building import Reviser, rebuild
from gramlight_core.formats.word.differences import single_characters
from gramlight_core.formats.word.document import WordFile, paragraphs_in
from gramlight_core.formats.word.elements import add, attribute, make
from gramlight_core.formats.word.paragraph import Paragraph, WrittenTags
from gramlight_core.formats.word.pieces import Edge, Piece
from gramlight_core.job.context import Note
from gramlight_core.text.labels import shortened

_LONGEST_QUOTE = 60


class Comments:
    def __init__(self, document: WordFile) -> None:
        self._document = document
        self._root = document.package.optional("comments")
        known = [] if self._root is None else children(self._root, "comment")
        self._by_id = {attribute(each, "id"): each for each in known}

    def on(self, elements: Iterable[Element]) -> tuple[Note, ...]:
        """The comments that begin or end in these paragraphs."""
        if not self._by_id:
            return ()
        names = ("{*}commentRangeStart", "{*}commentReference")
        ids = dict.fromkeys(
            attribute(mark, "id") for each in elements for mark in each.iter(*names)
        )
        notes = (self._note(self._by_id[each]) for each in ids if each in self._by_id)
        return tuple(note for note in notes if note.text)

    def texts(self) -> list[str]:
        return [self._note(each).text for each in self._by_id.values()]

    def spans_in(self, paragraph: Paragraph) -> list[tuple[Note, Span]]:
        """The words that each comment is on, where it begins and ends in this paragraph."""
        starts, found, at = dict[str, int](), [], 0
        for piece in paragraph.pieces:
            number = attribute(piece.node, "id")
            if piece.name == "commentRangeStart":
                starts[number] = at
            elif piece.name == "commentRangeEnd" and number in starts and number in self._by_id:
                found.append((self._note(self._by_id[number]), (starts[number], at)))
            at += _width(piece)
        return found

    def add(
        self,
        lines: Sequence[Sequence[Element]],
        row: RowWork,
        reviser: Reviser,
        tags: WrittenTags | None = None,
    ) -> None:
        """Adds the row's comments that are not there yet. `lines` are its paragraphs.

        A comment goes on the words that its mark names, or else on them all.
        """
        elements = [each for line in lines for each in line]
        hosts = self._hosts(elements)
        for comment in row.comments:
            paragraphs = [self._document.paragraph(line, tags) for line in lines]
            words = "\n".join(each.text.plain for each in paragraphs)
            span = row.marks.get(comment, CommentMark()).span or (0, len(words))
            text = fit_for_xml("\n".join(comment.strip().splitlines()))
            if text and hosts is not elements:
                text = f"“{shortened(words[slice(*span)].strip(), _LONGEST_QUOTE)}”: {text}"
            is_part = hosts is elements and words[slice(*span)].strip() not in ("", words.strip())
            if text and not self._has(text, hosts, paragraphs[0] if is_part else None, span):
                number = self._write(text, reviser)
                if not (is_part and _anchor_on_words(paragraphs, span, number, reviser)):
                    _anchor(hosts, number)

    def _has(
        self, text: str, hosts: Sequence[Element], paragraph: Paragraph | None, span: Span
    ) -> bool:
        """The same remark on other words of the paragraph is another comment."""
        spans = (
            [at for note, at in self.spans_in(paragraph) if note.text == text] if paragraph else []
        )
        is_elsewhere = spans and all(end <= span[0] or span[1] <= start for start, end in spans)
        return not is_elsewhere and any(note.text == text for note in self.on(hosts))

    def _note(self, comment: Element) -> Note:
        lines = (self._document.paragraph(each).text.plain for each in paragraphs_in(comment))
        return Note("\n".join(lines).strip(), attribute(comment, "author"))

    def _hosts(self, elements: Sequence[Element]) -> Sequence[Element]:
        """Comments go on the body. Word has none in headers, footers and text boxes, and
        LibreOffice cannot open a file with one in a note.
        """
        main = self._document.main
        if elements[0].getroottree().getroot() is main:
            return list(elements[0].iterancestors("{*}p"))[-1:] or elements
        for note in elements[0].iterancestors("{*}footnote", "{*}endnote"):
            for reference in main.iter(f"{{*}}{name_of(note)}Reference"):
                if attribute(reference, "id") == attribute(note, "id"):
                    return list(reference.iterancestors("{*}p"))[-1:]
        return next(paragraphs_in(main), elements)

    def _write(self, text: str, reviser: Reviser) -> str:
        if self._root is None:
            # A copy, so that it is the root of a tree of its own.
            self._root = deepcopy(make(self._document.main, "comments"))
            self._document.package.add("comments", self._root)
        number = reviser.new_id()
        comment = self._by_id[number] = add(self._root, "comment", id=number, **reviser.stamp)
        for n, line in enumerate(text.split("\n")):
            paragraph = add(comment, "p")
            if not n:
                add(add(paragraph, "r"), "annotationRef")
            words = add(add(paragraph, "r"), "t")
            words.text = line
            words.set(XML_SPACE, "preserve")
        return number


def _width(piece: Piece) -> int:
    """How much of the paragraph's plain text the piece is."""
    return piece.tag.width if piece.tag else len(piece.text)


def _anchor_on_words(
    paragraphs: Sequence[Paragraph], span: Span, number: str, reviser: Reviser
) -> bool:
    """False if the words are not all in one of the paragraphs, which are a cell's lines."""
    start, end = span
    for paragraph in paragraphs:
        length = len(paragraph.text.plain)
        if 0 <= start < end <= length:
            break
        start, end = start - length - 1, end - length - 1
    else:
        return False
    pieces = single_characters(paragraph.pieces)
    ends = list(accumulate(map(_width, pieces)))
    first, after = bisect_right(ends, start), bisect_left(ends, end) + 1
    # A ruby or a content control may be unable to hold a comment, so it is taken in whole.
    steps = {Edge.START: 1, Edge.END: -1, None: 0}
    depths = [0, *accumulate(steps[each.edge] for each in pieces)]
    while depths[first] > 1:
        first -= 1
    while depths[after] > 1:
        after += 1
    model = paragraph.elements[0]
    pieces[after:after] = [
        Piece(make(model, "commentRangeEnd", id=number)),
        Piece(make(model, "commentReference", id=number), make(model, "r")),
    ]
    pieces.insert(first, Piece(make(model, "commentRangeStart", id=number)))
    rebuild(pieces, reviser)
    return True


def _anchor(elements: Sequence[Element], number: str) -> None:
    first, last = elements[0], elements[-1]
    settings = child(first, "pPr")
    start = make(first, "commentRangeStart", id=number)
    first.insert(0 if settings is None else first.index(settings) + 1, start)
    add(last, "commentRangeEnd", id=number)
    add(add(last, "r"), "commentReference", id=number)
