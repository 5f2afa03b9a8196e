"""Parses XML without loading anything outside the file, and writes it back as it came."""

import re
from dataclasses import dataclass

from lxml import etree

from gramlight_core.formats import limits
from gramlight_core.formats.decoding import XML_PROLOG, Decoded, decode
from gramlight_core.formats.limits import MAX_DEPTH, check_segments, too_deep
from gramlight_core.formats.lines import newline_of
from gramlight_core.formats.table import Upload, WriteOptions
from gramlight_core.messages import InputError
from gramlight_core.text.surrogates import encodable

Element = etree._Element

XML_LANG = "{http://www.w3.org/XML/1998/namespace}lang"
XML_SPACE = "{http://www.w3.org/XML/1998/namespace}space"
NOT_IN_XML = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_DECLARATION = re.compile(r"\s*(<\?xml\s.*?\?>\s*)?", re.DOTALL)
_PROLOG = re.compile(XML_PROLOG, re.DOTALL)
_FEED_CHARACTERS = 65_536


@dataclass(frozen=True)
class XmlFile:
    root: Element
    decoded: Decoded

    def serialized(self) -> bytes:
        """The file, with the encoding, prolog and line ends that it came with."""
        original = self.decoded.text
        prolog = found[0] if (found := _PROLOG.match(original)) else ""
        nodes = (self.root, *self.root.itersiblings())
        body = "\n".join(etree.tostring(node, encoding="unicode") for node in nodes)
        ending = original[len(original.rstrip()) :]
        text = prolog + body.replace("\n", newline_of(original)) + ending
        return self.decoded.encode(text, "xmlcharrefreplace")


def parse(upload: Upload, unit_names: str, parts: tuple[str, str] | None = None) -> XmlFile:
    """Parses the file, unless it has too many segments or is nested too deep.

    `unit_names` is a pattern for the elements that count as segments.
    Where one may hold several, `parts` names the element that lists them, and their pattern.
    """
    named = re.match(rb"""\s*<\?xml[^>]*encoding\s*=\s*["']([\w.:-]+)""", upload.content)
    declared = named[1].decode() if named else None
    # A declaration that could be read byte by byte is wrong if it says UTF-16.
    decoded = decode(
        upload, None if declared and declared.lower().startswith("utf-16") else declared
    )
    text = decoded.text
    if text.count("<") > limits.MAX_SEGMENTS:
        check_segments(sum(1 for _ in _openings(unit_names).finditer(text)), upload.name)
        check_segments(_count_parts(text, *parts) if parts else 0, upload.name)
    declaration = found[0] if (found := _DECLARATION.match(text)) else ""
    parser = etree.XMLPullParser(
        ("start", "end"),
        resolve_entities=False,
        load_dtd=False,
        no_network=True,
        strip_cdata=False,
        huge_tree=True,  # Trados embeds the whole source document in one text node
    )
    depth = 0
    try:
        parser.feed("\n" * declaration.count("\n"))
        for start in range(len(declaration), len(text), _FEED_CHARACTERS):
            parser.feed(text[start : start + _FEED_CHARACTERS].encode(errors="replace"))
            for event, element in parser.read_events():
                depth += 1 if event == "start" else -1
                if depth > MAX_DEPTH:
                    raise too_deep(upload.name, element.sourceline)
        root = parser.close()
    except etree.XMLSyntaxError as error:
        if depth >= MAX_DEPTH or "depth" in error.msg:
            raise too_deep(upload.name, error.lineno) from error
        raise InputError(
            "{file}, line {line}: this is not well-formed XML ({cause}). If the file was cut "
            "short or damaged, get a new copy or export it again.",
            file=upload.name,
            line=error.lineno or 1,
            cause=error.msg.split(", line")[0],
        ) from error
    for entity in root.iter(etree.Entity):
        raise InputError(
            "{file}, line {line}: the entity {entity} needs a DTD, which is never loaded. "
            "Write the character itself.",
            file=upload.name,
            line=entity.sourceline or 1,
            entity=entity.text,
        )
    return XmlFile(root, decoded)


def _openings(names: str) -> re.Pattern[str]:
    return re.compile(rf"<(?:\w+:)?(?:{names})[\s>/]")


def _count_parts(text: str, holder: str, names: str) -> int:
    starts, part, count, end = _openings(holder), _openings(names), 0, 0
    while (start := starts.search(text, end)) and (end := text.find(f"{holder}>", start.end())) > 0:
        count += sum(1 for _ in part.finditer(text, start.end(), end))
    return count


def name_of(element: Element) -> str:
    """The name without its namespace. Blank for a comment or processing instruction."""
    tag = element.tag
    return tag.rpartition("}")[2] if isinstance(tag, str) else ""


def children(parent: Element, name: str) -> list[Element]:
    return list(parent.iterchildren(f"{{*}}{name}"))


def child(parent: Element, name: str) -> Element | None:
    return next(parent.iterchildren(f"{{*}}{name}"), None)


def fit_for_xml(text: str) -> str:
    return NOT_IN_XML.sub(" ", encodable(text))


def last_editor(options: WriteOptions) -> str:
    """The author to record. Never blank, or our edit would seem to be the last translator's."""
    return fit_for_xml(options.author) or "Gramlight"


def new_element(relative: Element, name: str, **attributes: str) -> Element:
    """An element in the namespace of `relative`, and with its prefix."""
    tag = etree.QName(etree.QName(relative).namespace, name)
    return relative.makeelement(tag, attributes, relative.nsmap)


def add_child(parent: Element, name: str, **attributes: str) -> Element:
    """A new last child, in the parent's namespace."""
    return etree.SubElement(parent, etree.QName(etree.QName(parent).namespace, name), attributes)


def add_text(parent: Element, text: str) -> None:
    """Puts the text after everything else in the parent."""
    if len(parent):
        parent[-1].tail = (parent[-1].tail or "") + text
    else:
        parent.text = (parent.text or "") + text


def insert_before(sibling: Element, element: Element) -> None:
    """Inserts the element, on a line of its own if the sibling has one."""
    element.tail = _indentation(sibling)
    sibling.addprevious(element)


def insert_after(sibling: Element, element: Element) -> None:
    """Inserts the element, on a line of its own if the sibling has one."""
    tail, sibling.tail = sibling.tail, None
    sibling.addnext(element)
    sibling.tail, element.tail = _indentation(sibling), tail


def append(parent: Element, element: Element) -> None:
    if len(parent):
        insert_after(parent[-1], element)
    else:
        parent.append(element)


def _indentation(element: Element) -> str | None:
    previous, parent = element.getprevious(), element.getparent()
    assert parent is not None
    before = parent.text if previous is None else previous.tail
    return before if before and before.isspace() else None
