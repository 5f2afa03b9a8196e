"""The text of an Android string: its escapes, its quotation marks and its markup.

Markup that styles the text, such as <b>, becomes tags. <xliff:g> does nothing in the program, and
translations often lack it, so its tags are hidden. HTML that is escaped or in CDATA is text.
"""

import re
from collections.abc import Iterator
from itertools import count

from gramlight_core.formats.markup.parsing import Element
from gramlight_core.formats.markup.places import XmlPlaces
from gramlight_core.formats.strings.flat_file import with_pairs_joined
from gramlight_core.text.tags.placing import TagKind
from gramlight_core.text.tags.tagged import Part, Tag, TaggedText

_SPACE = " \t\n\r"
_TOKEN = re.compile(rf'\\(u[0-9a-fA-F]{{4}}|.?)|"|[{_SPACE}]+|[^\\"{_SPACE}]+', re.DOTALL)
_LETTERS = {"n": "\n", "t": "\t"}
_ESCAPES = {"\n": "\\n", "\t": "\\t", **{each: f"\\{each}" for each in "\\\"'@?"}}
# Some versions of the compiler take any white space that can break a line for a space.
_ALWAYS_ESCAPED = r'[\\"\0-\x1f\ufffe\uffff]|[^\S \xa0\u202f]'
_TAG_NAME = re.compile(r"<([^\s/>]+)")


def text_of(element: Element, places: XmlPlaces, bare_apostrophe: str = "'") -> TaggedText:
    """As the program shows it. A bare apostrophe is one that is neither escaped nor quoted."""
    parts = TaggedText.from_parts(_raw_parts(element, places, count(1), count(-1, -1))).parts
    texts = [n for n, part in enumerate(parts) if isinstance(part, str)]
    if texts and not any(isinstance(part, Tag) and not part.is_hidden for part in parts):
        parts[texts[0]] = str(parts[texts[0]]).lstrip(_SPACE)
        parts[texts[-1]] = str(parts[texts[-1]]).rstrip(_SPACE)
    return TaggedText.from_parts(_unescaped(parts, bare_apostrophe))


def _raw_parts(
    element: Element, places: XmlPlaces, visible: Iterator[int], hidden: Iterator[int]
) -> Iterator[Part]:
    yield element.text or ""
    for inner in element:
        if isinstance(inner.tag, str):
            is_hidden, label = inner.tag.startswith("{"), " ".join(places.opening(inner).split())
            number = next(hidden if is_hidden else visible)
            tag = Tag(0, number, TagKind.OPENS, label, is_hidden=is_hidden)
            if label.endswith("/>"):
                yield tag._replace(kind=TagKind.STANDS)
            else:
                yield tag
                yield from _raw_parts(inner, places, visible, hidden)
                yield tag._replace(kind=TagKind.CLOSES)
        yield inner.tail or ""


def _unescaped(parts: list[Part], bare_apostrophe: str) -> Iterator[Part]:
    """Outside quotation marks, a run of white space is one space. Styling ends a quotation."""
    is_quoted = follows_space = False
    for part in parts:
        if isinstance(part, Tag):
            if not part.is_hidden:
                is_quoted = follows_space = False
            yield part
            continue
        text = ""
        for token in _TOKEN.finditer(part):
            is_space = token[0][0] in _SPACE and not is_quoted
            if is_space:
                text += "" if follows_space else " "
            elif token[0] == '"':
                is_quoted = not is_quoted
            elif (code := token[1]) is None:
                text += token[0] if is_quoted else token[0].replace("'", bare_apostrophe)
            else:
                text += chr(int(code[1:], 16)) if code[1:] else _LETTERS.get(code, code)
            follows_space = is_space
        yield with_pairs_joined(text)


def written(text: TaggedText, like: str, places: XmlPlaces) -> str:
    """The text as an element holds it. It is quoted or in CDATA if `like`, another text, is."""
    is_quoted = re.match(r'\s*".*(?<!\\)"\s*\Z', like, re.DOTALL) and not text.visible_tags
    # Unquoted, a space is lost at either end or after another, and @ or ? begins a reference.
    special = _ALWAYS_ESCAPED if is_quoted else rf"{_ALWAYS_ESCAPED}|'|^[ @?]|(?<= ) | \Z"
    escaped = list(text.plain)
    for found in re.finditer(special, text.plain):
        escaped[found.start()] = _ESCAPES.get(found[0]) or f"\\u{ord(found[0]):04X}"
    if "<![CDATA[" in like and not text.tags and places.fits_cdata(plain := "".join(escaped)):
        return f"<![CDATA[{plain}]]>"
    pieces, at = [], 0
    for tag in text.tags:
        pieces += [places.escaped("".join(escaped[at : tag.offset])), _markup(tag)]
        at = tag.offset
    inner = "".join(pieces) + places.escaped("".join(escaped[at:]))
    return f'"{inner}"' if is_quoted else inner


def _markup(tag: Tag) -> str:
    name = _TAG_NAME.match(tag.label)
    return f"</{name[1]}>" if name and tag.kind is TagKind.CLOSES else tag.label


def is_well_nested(text: TaggedText) -> bool:
    """Whether its tags are elements, each closed in turn."""
    unclosed = []
    for tag in text.tags:
        if not _TAG_NAME.match(tag.label):
            return False
        if tag.kind is TagKind.OPENS:
            unclosed.append(tag.number)
        elif tag.kind is TagKind.CLOSES and (not unclosed or unclosed.pop() != tag.number):
            return False
    return not unclosed
