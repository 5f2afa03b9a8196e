"""Word's comments: those on a paragraph, and new ones."""

from collections.abc import Iterable, Sequence
from copy import deepcopy

from gramlight_core.formats.markup.parsing import (
    XML_SPACE,
    Element,
    child,
    children,
    fit_for_xml,
    name_of,
)
from gramlight_core.formats.word.building import Reviser
from gramlight_core.formats.word.document import WordFile, paragraphs_in
from gramlight_core.formats.word.elements import add, attribute, make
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

    def add(self, elements: Sequence[Element], texts: Iterable[str], reviser: Reviser) -> None:
        """Puts each text on the whole paragraph as a comment, unless it is there already."""
        hosts, quote = self._hosts(elements), ""
        if hosts is not elements:
            words = self._document.paragraph(elements).text.plain.strip()
            quote = f"“{shortened(words, _LONGEST_QUOTE)}”: "
        known = {quote, *(note.text for note in self.on(hosts))}
        lines = ("\n".join(each.strip().splitlines()) for each in texts)
        for text in dict.fromkeys(quote + fit_for_xml(each) for each in lines):
            if text not in known:
                _anchor(hosts, self._write(text, reviser))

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


def _anchor(elements: Sequence[Element], number: str) -> None:
    first, last = elements[0], elements[-1]
    settings = child(first, "pPr")
    start = make(first, "commentRangeStart", id=number)
    first.insert(0 if settings is None else first.index(settings) + 1, start)
    add(last, "commentRangeEnd", id=number)
    add(add(last, "r"), "commentReference", id=number)
