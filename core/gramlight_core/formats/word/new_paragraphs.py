"""Makes room in a Word document for the paragraphs that its translation left out."""

from collections.abc import Mapping, Sequence
from copy import deepcopy

from gramlight_core.formats.markup.parsing import Element, child, children, name_of
from gramlight_core.formats.table import BODY, Insertion, NotWritten
from gramlight_core.formats.word.blocks import Blocks
from gramlight_core.formats.word.building import Reviser
from gramlight_core.formats.word.document import WordFile
from gramlight_core.formats.word.elements import add, attribute, make, setting
from gramlight_core.formats.word.runs import new_run
from gramlight_core.messages import Message

_NO_CONTAINER = NotWritten("not written: the file lacks its cell, note or box. Add that in Word")
_NO_LOOK = Message("the file has no such heading or list; check the new paragraph's look")
_BLOCKS = ("{*}p", "{*}tbl", "{*}sdt", "{*}customXml")
_NOT_COPIED = {"rPr", "sectPr", "pPrChange", "pageBreakBefore"}


class NewParagraphs:
    def __init__(
        self, document: WordFile, places: Mapping[str, Sequence[Element]], reviser: Reviser
    ) -> None:
        self._document, self._places, self._reviser = document, places, reviser
        self._blocks = Blocks(document)
        with_text = {each for elements in places.values() for each in elements}
        self._empty = {
            name: container
            for container, name in self._blocks.containers.items()
            if with_text.isdisjoint(container.iter("{*}p"))
        }
        self._last_after: dict[Element, Element] = {}  # the newest paragraph after each old one
        self._tracked: dict[Element, None] = {}  # the new paragraphs, in order

    def add(self, insertion: Insertion) -> tuple[Element | None, list[Message]]:
        """Gives an empty paragraph to write into, and the problems."""
        beside = self._places[insertion.beside]
        anchor = beside[0] if insertion.is_before else beside[-1]
        if not insertion.shares_container and insertion.like.container != BODY:
            container = self._empty.get(insertion.like.container)
            if container is None or not children(container, "p"):
                return None, [_NO_CONTAINER]
            anchor = children(container, "p")[0]
            if anchor not in self._last_after:
                self._last_after[anchor] = anchor
                return anchor, []
            return self._put(insertion, anchor, is_before=False)
        if not insertion.shares_container:
            in_body = [each for each in (anchor, *anchor.iterancestors()) if _is_in_body(each)]
            if not in_body:
                return None, [_NO_CONTAINER]
            anchor = in_body[0]
        return self._put(
            insertion, _outside_controls(anchor, insertion.is_before), insertion.is_before
        )

    def _put(
        self, insertion: Insertion, anchor: Element, is_before: bool
    ) -> tuple[Element, list[Message]]:
        paragraph = make(anchor, "p")
        if is_before:
            anchor.addprevious(paragraph)
        else:
            self._last_after.get(anchor, anchor).addnext(paragraph)
            self._last_after[anchor] = paragraph
        settings, is_alike = add(paragraph, "pPr"), True
        if insertion.model:
            self._copy_look(self._places[insertion.model], settings)
        else:
            is_alike = self._name_look(insertion, settings)
        if not self._reviser.is_clean:
            _mark_of(paragraph).insert(0, self._reviser.revision("ins"))
            self._tracked[paragraph] = None
        return paragraph, [] if is_alike else [_NO_LOOK]

    def move_last_marks(self) -> None:
        """A mark before a table, or at the end of a body, cell or note, cannot be rejected.

        As after Enter in Word, the old paragraph gets the new mark. Rejecting joins it to the
        last, which therefore remembers the old look.
        """
        for last in self._tracked:
            following = next(last.itersiblings(*_BLOCKS), None)
            if following is not None and name_of(following) != "tbl":
                continue
            before = last.itersiblings(*_BLOCKS, preceding=True)
            old = next((each for each in before if each not in self._tracked), None)
            if old is None or not _has_plain_mark(old):
                continue
            mark, old_mark = _mark_of(last), _mark_of(old)
            inserted = children(mark, "ins")[0]
            mark.remove(inserted)
            self._remember(old_mark, mark)
            self._remember(children(old, "pPr")[0], children(last, "pPr")[0])
            old_mark.insert(0, inserted)

    def _remember(self, old: Element, new: Element) -> None:
        """Tracks the difference between two sets of properties as a change of formatting."""
        change = f"{name_of(new)}Change"
        before, after = (
            [each for each in settings if name_of(each) not in ("rPr", change)]
            for settings in (old, new)
        )
        if _described(before) != _described(after):
            new.append(revision := self._reviser.revision(change))
            add(revision, name_of(new)).extend(map(deepcopy, before))

    def _copy_look(self, model: Sequence[Element], settings: Element) -> None:
        """The paragraph's mark gets the look of the model's words, and new words take that."""
        given = model[-1].iterfind("{*}pPr/*")
        settings.extend(deepcopy(each) for each in given if name_of(each) not in _NOT_COPIED)
        pieces = self._document.paragraph(model).pieces
        runs = (each.run for each in pieces if each.is_text and not each.format)
        if (run := next(runs, None)) is not None:
            settings.extend(new_run(run, child(run, "rPr")))

    def _name_look(self, insertion: Insertion, settings: Element) -> bool:
        """Gives it the source's style and list. Says whether this file has those."""
        like, package = insertion.like, self._document.package
        if style := self._document.styles.id_of(like.style):
            add(settings, "pStyle", val=style)
        root = package.optional("numbering")
        lists = {attribute(each, "numId") for each in ([] if root is None else root)}
        if like.numbering in lists - {""}:
            numbering = add(settings, "numPr")
            add(numbering, "ilvl", val=like.level or "0")
            add(numbering, "numId", val=like.numbering)
        if self._places[insertion.beside][-1].find("{*}pPr/{*}bidi") is not None:
            add(settings, "bidi")
        paragraph = next(settings.iterancestors())
        return self._blocks.placement(paragraph).block == like.block


def _mark_of(paragraph: Element) -> Element:
    """The properties of the paragraph's mark, which are added if it has none."""
    if (settings := child(paragraph, "pPr")) is None:
        paragraph.insert(0, settings := make(paragraph, "pPr"))
    if (mark := child(settings, "rPr")) is None:
        settings.insert(
            len(settings) - len(children(settings, "pPrChange")), mark := make(settings, "rPr")
        )
    return mark


def _has_plain_mark(block: Element) -> bool:
    """Whether it is a paragraph whose mark ends no section, and is nobody's tracked change."""
    paths = [("sectPr",), *(("rPr", each) for each in ("ins", "del", "moveFrom", "moveTo"))]
    return name_of(block) == "p" and all(setting(block, "pPr", *each) is None for each in paths)


def _described(properties: Sequence[Element]) -> list[tuple[str, dict[str, str]]]:
    return [(name_of(n), dict(n.items())) for each in properties for n in each.iter("*")]


def _is_in_body(element: Element) -> bool:
    return (parent := element.getparent()) is not None and name_of(parent) == "body"


def _outside_controls(anchor: Element, is_before: bool) -> Element:
    """A paragraph that is added at the edge of a content control does not belong in it."""
    while (content := anchor.getparent()) is not None and name_of(content) == "sdtContent":
        if next(anchor.itersiblings("{*}p", "{*}tbl", preceding=is_before), None) is not None:
            break
        anchor = next(content.iterancestors())
    return anchor
