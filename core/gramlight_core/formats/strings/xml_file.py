"""What the XML formats of one language's strings share."""

from dataclasses import dataclass

from gramlight_core.formats.decoding import Decoded, Splice
from gramlight_core.formats.markup.parsing import Element, parse
from gramlight_core.formats.markup.places import XmlPlaces
from gramlight_core.formats.strings.string_file import String, StringFile


@dataclass(frozen=True, kw_only=True)
class XmlString(String):
    element: Element  # that holds its text


class XmlStrings(StringFile):
    unit_names: str  # a pattern for the elements that count as segments

    def decode(self) -> Decoded:
        file = parse(self.upload, self.unit_names)
        self.root, self.places = file.root, XmlPlaces(file)
        return file.decoded

    def span_of(self, element: Element) -> tuple[int, int]:
        start, end, _ = self.places.filled(element, "")
        return start, end

    def inserted(self, parent: Element, after: Element | None, elements: list[str]) -> Splice:
        """Puts elements into the parent: after one of its children, or else at its end."""
        if after is None:
            return self.places.added_to(parent, elements, self.indent)
        at, gap = self.places.end_of_line(after), self.places.gap_before(after)
        return Splice(at, at, "".join(gap + each for each in elements))

    @property
    def indent(self) -> str:
        first = next(self.root.iterchildren("*"), None)
        return "    " if first is None else self.places.gap_before(first).lstrip("\r\n")
