"""Reads the text and inline elements of XLIFF and TMX as a text with tags."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from types import MappingProxyType
from typing import Literal, NamedTuple

from gramlight_core.formats.markup.parsing import Element, name_of
from gramlight_core.text.labels import shortened
from gramlight_core.text.tags.numbering import TagIdentity, renumbered, source_numbers
from gramlight_core.text.tags.placing import TagKind
from gramlight_core.text.tags.tagged import Tag, TaggedText

# These elements hold the original format's markup, not text. Comments have the blank name.
_CODES = {
    **dict.fromkeys(("bpt", "bx", "sc", "sm"), TagKind.OPENS),
    **dict.fromkeys(("ept", "ex", "ec", "em"), TagKind.CLOSES),
    **dict.fromkeys(("ph", "it", "ut", "x", "cp", ""), TagKind.STANDS),
}
# Set, in memory only, on the elements that an older job's `ReadOptions` are about.
IGNORED_MARKUP = "gramlight-ignored"
_ANNOTATIONS = ("mrk", "sm", "em", "")
_LONGEST_LABEL = 60
_MARKUP_NAME = re.compile(r"</?([\w:.-]+)")
_SHOWN_BY_MEMOQ = re.compile(r'<mq:rxt[^>]*? displaytext="([^"]*)"')
# How files spell a line break or tab: a type's name, the character, its escape, or its markup in
# HTML, Word, RTF or memoQ.
_BREAKS = {
    "\n": re.compile(
        r"(x-|xlf:)?lb|x-br|\r?\n|\r|(\\r)?\\n|<(w:)?br(\s[^<>]*|/)?>|\{?\\line ?\}?"
        r'|<mq:ch val="\r?\n" ?/>',
        re.IGNORECASE,
    ),
    "\t": re.compile(
        r'x-tab|\t|\\t|<(w:)?tab ?/?>|\{?\\tab ?\}?|<mq:ch val="\t" ?/>', re.IGNORECASE
    ),
}

# The markup of a tag, for files that keep it apart from the text.
CodeLookup = Callable[[Element, TagKind], str]


class Slot(NamedTuple):
    """A place that holds text. It comes after a tag, which is `owner` or one end of it."""

    kind: TagKind
    owner: Element
    place: Literal["text", "tail"]

    @property
    def text(self) -> str:
        return (self.owner.text if self.place == "text" else self.owner.tail) or ""


class InlineText(NamedTuple):
    text: TaggedText
    elements: tuple[Element, ...] = ()  # one for each tag
    identities: Mapping[int, TagIdentity] = MappingProxyType({})  # by tag number


def plain_text(element: Element | None) -> str:
    """The element's text without any tag, and so without the characters of line-break tags."""
    if element is None:
        return ""
    if not len(element):
        return element.text or ""
    return "".join(slot.text for slot in slots(element))


def slots(element: Element) -> Iterator[Slot]:
    """The element's places for text, in reading order. The first comes before any inline tag."""
    yield Slot(TagKind.OPENS, element, "text")
    for inner in element:
        if kind := code_kind(inner):
            yield Slot(kind, inner, "tail")
        else:
            yield from slots(inner)
            yield Slot(TagKind.CLOSES, inner, "tail")


def code_kind(element: Element) -> TagKind | None:
    """The kind of tag that the element is. None if it holds text, and so is a whole pair."""
    name = name_of(element)
    return TagKind.STANDS if name == "mrk" and _is_tracked_deletion(element) else _CODES.get(name)


def read_inline(
    element: Element | None, source: InlineText | None = None, lookup: CodeLookup | None = None
) -> InlineText:
    """The element's text and tags. With a `source`, the tags get the numbers they have there."""
    if element is None or not len(element):
        return InlineText(TaggedText(plain_text(element)))
    first, *others = slots(element)
    pieces, tags, offset = [first.text], list[Tag](), len(first.text)
    identities: dict[int, TagIdentity] = {}
    unclosed: dict[object, list[Tag]] = {}
    codes: dict[int, str] = {}
    visible = hidden = 0
    for slot in others:
        kind, owner, place = slot
        name = name_of(owner)
        is_hidden = name in _ANNOTATIONS
        holds_text = place == "text" or (kind is TagKind.CLOSES and name not in _CODES)
        code = label = character = ""
        if not is_hidden:
            code = "" if holds_text else _code_inside(owner)
            code = code or (lookup(owner, kind) if lookup else "")
            label = _label(owner, kind, code)
        links: list[object] = [owner] if holds_text else _links(owner)
        openers = _openers(owner, code, links, unclosed, codes) if kind is TagKind.CLOSES else None
        if openers:
            opener = openers.pop()
            number, label, is_hidden = opener.number, label or opener.label, opener.is_hidden
        else:
            visible, hidden = visible + (not is_hidden), hidden - is_hidden
            number = hidden if is_hidden else visible
            character = _character(owner, code) if kind is TagKind.STANDS and not is_hidden else ""
            identities[number] = TagIdentity(_id(owner), code or _formatting(owner))
            codes[number] = code
        tags.append(Tag(offset, number, kind, label, character, is_hidden))
        if kind is TagKind.OPENS:
            unclosed.setdefault(links[0], []).append(tags[-1])
        pieces.append(character + slot.text)
        offset += len(pieces[-1])
    if source and (identities, _kinds(tags)) != (source.identities, _kinds(source.text.tags)):
        numbers = source_numbers(tags, identities, source.text.tags, source.identities)
        tags = list(renumbered(tags, numbers))
        identities = {numbers[number]: each for number, each in identities.items()}
    text = TaggedText("".join(pieces), tuple(tags))
    return InlineText(text, tuple([slot.owner for slot in others]), identities)


def _kinds(tags: Iterable[Tag]) -> list[tuple[int, TagKind]]:
    return [(tag.number, tag.kind) for tag in tags]


def _is_tracked_deletion(element: Element) -> bool:
    kind = element.get("mtype")
    if kind == "x-sdl-feedback-deleted":
        return element.get(IGNORED_MARKUP) is None
    return kind == "x-sdl-deleted" or element.get("{MQXliff}tctype") == "del"


def _first(element: Element, *attributes: str) -> str:
    return next(filter(None, map(element.get, attributes)), "")


def _id(element: Element) -> str:
    """TMX matches a tag to its source's by `x`."""
    return _first(element, "id", "x", "i", "startRef", "mid", "mtype")


def _links(element: Element) -> list[object]:
    """What the two halves of a pair have in common, surest first."""
    name = _first(element, "startRef", "i", "id")
    shared = element.get("rid")
    return [("rid", shared), shared, name] if shared else [name, ("rid", name)]


def _openers(
    closer: Element,
    code: str,
    links: Iterable[object],
    unclosed: Mapping[object, list[Tag]],
    codes: Mapping[int, str],
) -> list[Tag] | None:
    """The unclosed tags of which this one closes the last."""
    for link in links:
        if linked := unclosed.get(link):
            return linked
    if not closer.get("rid") or closer.get(IGNORED_MARKUP) is not None:
        return None
    # memoQ may give the halves of a pair different `rid`s. Then </b> closes the last <b>.
    name = _MARKUP_NAME.findall(code)[:1]
    fitting = (
        tags
        for tags in unclosed.values()
        if tags
        and not tags[-1].is_hidden
        and _MARKUP_NAME.findall(codes[tags[-1].number])[:1] == name
    )
    return max(fitting, key=lambda tags: tags[-1].number, default=None)


def _formatting(element: Element) -> str:
    """What tells memoQ's bold from its italic, as their ids are only their places in the text."""
    is_bare = element.text == "{}" and element.get(IGNORED_MARKUP) is None
    return element.get("ctype", "") if is_bare and name_of(element) == "bpt" else ""


def _code_inside(element: Element) -> str:
    code = "".join(map(str, element.itertext()))
    # memoQ writes {} for bold, italic and underline alike.
    return "" if code == "{}" else code


def _shown_code(code: str) -> str:
    if not (shown := _SHOWN_BY_MEMOQ.match(code)):
        return code
    return shown[1].replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")


def _label(element: Element, kind: TagKind, code: str) -> str:
    name = element.get("id", "")
    if len(element.attrib) == 1 and name.isdecimal():  # the usual case, and quick to tell
        return shortened(" ".join(_shown_code(code).split()), _LONGEST_LABEL)
    end = "End" if kind is TagKind.CLOSES else "Start"
    choices = (
        _first(element, "equiv-text", "disp", f"disp{end}"),
        _shown_code(code),
        _first(element, "equiv", f"equiv{end}"),
        _first(element, "ctype", "subType", "type").removeprefix("x-").removeprefix("xlf:"),
        f"U+{element.get('hex')}" if element.get("hex") else "",
        "" if name.isdecimal() or kind is TagKind.CLOSES else name,
    )
    label = " ".join(next(filter(str.strip, choices), "").split())
    return shortened(label, _LONGEST_LABEL)


def _character(element: Element, code: str) -> str:
    names = ("ctype", "subType", "type", "equiv-text", "equiv", "disp")
    signs = [*filter(None, map(element.get, names)), _shown_code(code)]
    return next((each for each, sign in _BREAKS.items() if any(map(sign.fullmatch, signs))), "")
