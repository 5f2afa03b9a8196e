"""A paragraph's XML as a flat list, in which text is easily cut, dropped and inserted."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

from gramlight_core.formats.markup.parsing import XML_SPACE, Element, name_of
from gramlight_core.text.tags.tagged import Tag

NO_BREAK_HYPHEN = "\u2011"
_INSERTIONS = {"ins", "moveTo"}
_CONTAINERS = {
    *("p", "hyperlink", "fldSimple", "sdt", "sdtContent", "smartTag", "customXml", "dir", "bdo"),
    *("ruby", "rt", "rubyBase"),
}


class Edge(Enum):
    START = auto()
    END = auto()


@dataclass(eq=False, slots=True)
class Piece:
    """A stretch of text, an element that is not looked into, or one edge of a container."""

    node: Element
    run: Element | None = None
    revisions: tuple[Element, ...] = ()  # the tracked changes that it lies in, outermost first
    edge: Edge | None = None
    text: str = ""
    # The rest is filled in by `Paragraph`.
    is_hidden: bool = False  # it then has no `text`, and is kept as it is
    tag: Tag | None = None  # the tag that the piece is part of; a field's code has several
    is_written_tag: bool = False  # its text is a translation tool's tag, such as <2>
    scope: int = 0  # the number of the link, field or ruby that it lies in
    format: int = 0  # the number of its pair of formatting tags, or else its scope

    @property
    def name(self) -> str:
        return name_of(self.node)

    @property
    def is_text(self) -> bool:
        return bool(self.text) and self.tag is None


def pieces_of(
    element: Element, run: Element | None = None, revisions: tuple[Element, ...] = ()
) -> Iterator[Piece]:
    """Text that a tracked change deletes or moves away stays inside one piece with no text."""
    name = name_of(element)
    if name == "r" and any(name_of(each) != "rPr" for each in element):
        for each in element:
            if name_of(each) != "rPr":
                yield from pieces_of(each, element, revisions)
    elif name in _INSERTIONS and len(element):
        for each in element:
            yield from pieces_of(each, None, (*revisions, element))
    elif name in _CONTAINERS or (run is None and _is_chosen_content(element)):
        yield Piece(element, run, revisions, Edge.START)
        for each in element:
            yield from pieces_of(each)
        yield Piece(element, edge=Edge.END)
    else:
        yield Piece(element, run, revisions, text="" if run is None else text_of(element, name))


def _is_chosen_content(element: Element) -> bool:
    name = name_of(element)
    return name == "AlternateContent" or (name == "Choice" and element.getprevious() is None)


def text_of(element: Element, name: str) -> str:
    if name == "AlternateContent":  # an emoji, if anything
        return element.findtext("{*}Fallback/{*}t") or ""
    if name != "t":
        return NO_BREAK_HYPHEN if name == "noBreakHyphen" else ""
    text = element.text or ""
    # Word trims the ends too, unless xml:space says otherwise.
    if (trimmed := text.strip(" \t\r\n")) != text and not _keeps_spaces(element):
        text = trimmed
    return text.replace("\n", " ").replace("\r", " ")


def _keeps_spaces(element: Element | None) -> bool:
    while element is not None and element.get(XML_SPACE) is None:
        element = element.getparent()
    return element is not None and element.get(XML_SPACE) == "preserve"
