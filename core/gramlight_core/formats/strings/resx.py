"""The .resx files of .NET, and the .resw files of Windows apps."""

from collections.abc import Iterator, Sequence

from gramlight_core.formats.decoding import Splice
from gramlight_core.formats.markup.parsing import NOT_IN_XML, child, children
from gramlight_core.formats.strings.comments import forbids_translation, notes_in
from gramlight_core.formats.strings.string_file import Addition, String
from gramlight_core.formats.strings.xml_file import XmlString, XmlStrings
from gramlight_core.formats.table import CONTROL_CHARACTER, NotWritten
from gramlight_core.messages import Message
from gramlight_core.text.tags.tagged import TaggedText


class Resx(XmlStrings):
    unit_names = "data"

    def parse(self) -> Iterator[XmlString]:
        for data in children(self.root, "data"):
            if not (name := data.get("name")):
                raise self.malformed(self.places[data].start, Message("this string has no name"))
            # The others are pictures, sizes and the form designer's own records.
            is_text = data.get("type", "System.String").partition(",")[0] == "System.String"
            is_text = is_text and not data.get("mimetype") and not name.startswith(">>")
            value, comment = child(data, "value"), data.findtext("comment", "")
            if value is None and len(data):
                continue
            holder = data if value is None else value
            yield XmlString(
                key=(name,),
                text=TaggedText("".join(map(str, holder.itertext())) if is_text else ""),
                span=self.span_of(holder),
                notes=notes_in(comment),
                is_translatable=is_text and not forbids_translation(comment),
                element=holder,
            )

    def refusal(self, text: TaggedText) -> NotWritten | None:
        return CONTROL_CHARACTER if NOT_IN_XML.search(text.plain) else None

    def escaped(self, text: TaggedText, old: String) -> str:
        assert isinstance(old, XmlString)
        return self.places.filled(old.element, self.places.escaped(text.plain)).text

    def added(self, additions: Sequence[Addition]) -> Iterator[Splice]:
        """At the end, as Visual Studio adds them."""
        outer = self.places.newline + self.indent
        elements = [
            f'<data name={self.places.quoted(str(each.key[0]))} xml:space="preserve">'
            f"{outer}{self.indent}<value>{self.places.escaped(each.text.plain)}</value>"
            f"{outer}</data>"
            for each in additions
        ]
        yield self.inserted(self.root, None, elements)
