"""Where each element stands in an XML file's text, so that a copy can keep every other byte.

lxml knows only lines, and writes quotes, entities and empty elements in its own way.
"""

import re
from dataclasses import dataclass

from lxml import etree

from gramlight_core.formats.decoding import XML_PROLOG, Splice
from gramlight_core.formats.lines import newline_of
from gramlight_core.formats.markup.parsing import Element, XmlFile

_MARKUP = re.compile(
    r"<!--.*?-->|<!\[CDATA\[.*?\]\]>|<\?.*?\?>|<(?P<name>[^\s/>]*)(?:[^\"'>]++|\"[^\"]*\"|'[^']*')*+>",
    re.DOTALL,
)
_TRAILING_COMMENT = re.compile(r"[ \t]*<!--.*?-->")
_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", "\r": "&#13;"})


@dataclass(slots=True)
class Place:
    name: str  # as written, with any prefix
    start: int
    inner_start: int
    inner_end: int
    end: int


class XmlPlaces:
    def __init__(self, file: XmlFile) -> None:
        self._decoded = file.decoded
        self._text = text = file.decoded.text
        self.newline = newline_of(text)
        self._places: dict[Element, Place] = {}
        elements, unclosed = file.root.iter(etree.Element), []
        prolog = re.match(XML_PROLOG, text, re.DOTALL)
        # The parser has accepted the text, so its tags and the elements come in the same order.
        for tag in _MARKUP.finditer(text, prolog.end() if prolog else 0):
            if tag["name"]:
                end = tag.end()
                place = self._places[next(elements)] = Place(tag["name"], tag.start(), *[end] * 3)
                if not tag[0].endswith("/>"):
                    unclosed.append(place)
            elif tag[0].startswith("</"):
                place = unclosed.pop()
                place.inner_end, place.end = tag.span()

    def __getitem__(self, element: Element) -> Place:
        return self._places[element]

    def opening(self, element: Element) -> str:
        """The element's first tag, as written."""
        return self._text[self[element].start : self[element].inner_start]

    def inner(self, element: Element) -> str:
        return self._text[self[element].inner_start : self[element].inner_end]

    def gap_before(self, element: Element) -> str:
        """A new line with the element's indent. Blank if it does not begin a line."""
        start = end = self[element].start
        while start and self._text[start - 1] in " \t":
            start -= 1
        return self.newline + self._text[start:end] if self._text[start - 1] in "\r\n" else ""

    def end_of_line(self, element: Element) -> int:
        """The element's end, or that of a comment which follows it on its line."""
        comment = _TRAILING_COMMENT.match(self._text, self[element].end)
        return comment.end() if comment else self[element].end

    def escaped(self, text: str) -> str:
        """The text as an element holds it, with the file's line ends and in its encoding."""
        written = text.translate(_ESCAPES).replace("\n", self.newline)
        return re.sub(r"[^\0-\x7f]", lambda found: self._in_encoding(found[0]), written)

    def quoted(self, text: str) -> str:
        """The text as an attribute's value."""
        return '"' + self.escaped(text).replace('"', "&quot;") + '"'

    def fits_cdata(self, text: str) -> bool:
        return "]]>" not in text and self._decoded.can_hold(text)

    def filled(self, element: Element, inner: str) -> Splice:
        """Replaces all that is in the element. One that is written <a/> gets two tags."""
        place = self[element]
        if place.inner_start == place.end:
            return Splice(place.end - 2, place.end, f">{inner}</{place.name}>")
        return Splice(place.inner_start, place.inner_end, inner)

    def added_to(self, parent: Element, children: list[str], indent: str) -> Splice:
        """Puts elements after the parent's last. `indent` is for a parent that has none."""
        last = next(parent.iterchildren(etree.Element, reversed=True), None)
        outer = self.gap_before(parent) or self.newline
        gap = outer + indent if last is None else self.gap_before(last)
        added = "".join(gap + child for child in children)
        inner = self.inner(parent).rstrip()
        if not inner:
            return self.filled(parent, added + outer)
        end = self[parent].inner_start + len(inner)
        return Splice(end, end, added)

    def _in_encoding(self, character: str) -> str:
        return character if self._decoded.can_hold(character) else f"&#{ord(character)};"
