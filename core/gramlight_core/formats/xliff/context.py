"""What XLIFF and the translation tools say about a segment besides its texts."""

import re
from collections.abc import Iterator

from gramlight_core.formats.markup.inline import plain_text
from gramlight_core.formats.markup.parsing import Element, child, children, name_of
from gramlight_core.job.context import LengthLimit, Note, SegmentContext, unless_empty

SDL = "{http://sdl.com/FileTypes/SdlXliff/1.0}"
MEMOQ = "{MQXliff}"
_PHRASE = "{http://www.memsource.com/mxlf/2.0}"
_WORDFAST = "{http://www.gs4tr.org/schema/xliff-ext}"
_WORLDSERVER = "{http://www.idiominc.com/ws/asset}"
_SIZES = "{urn:oasis:names:tc:xliff:sizerestriction:2.0}"
# XLIFF 2 may give a range, "25,100", of which the second is the limit.
_LIMIT = re.compile(r"(?:[0-9]+,)?([0-9]{1,9})")


class ContextReader:
    def __init__(self, root: Element) -> None:
        # Trados keeps all comments at the top of the file.
        self._comments = {
            each.get("id"): [
                Note(_text(comment), comment.get("user", ""), "comment")
                for comment in each.iter("{*}Comment")
            ]
            for info in root.iterchildren(f"{SDL}doc-info")
            for each in info.iter(f"{SDL}cmt-def")
        }

    def read(
        self, unit: Element, holder: Element, source: Element, target: Element | None
    ) -> SegmentContext | None:
        """`holder` is the parent of <source>: the unit itself, or XLIFF 2's <segment>."""
        texts = [source] if target is None else [source, target]
        found = trados_segments(unit, source.get("mid"))
        trados = dict(found[0].items()) if found else {}
        return unless_empty(
            SegmentContext(
                key=unit.get("resname") or unit.get("name", ""),
                notes=tuple(dict.fromkeys(n for n in self._notes(unit, texts) if n.text)),
                references=tuple(_references(unit)),
                state=trados.get("conf") or _state(unit, holder),
                is_locked=trados.get("locked") == "true" or _is_locked(unit, source, target),
                protected=tuple(
                    plain_text(mark)
                    for mark in source.iterdescendants("{*}mrk")
                    if mark.get("mtype") == "protected" or mark.get("translate") == "no"
                ),
                length_limit=_length_limit(unit),
            )
        )

    def _notes(self, unit: Element, texts: list[Element]) -> Iterator[Note]:
        for owner in (unit, *unit.iterancestors("{*}group")):
            for note in _notes_in(owner):
                writer = note.get("from", "")
                # Angular puts the kind of note where its writer belongs.
                if writer in ("description", "meaning"):
                    yield Note(_text(note), kind=writer)
                elif note.get("category") != "location":
                    yield Note(_text(note), writer, note.get("category", ""))
        for comment in unit.iter(f"{MEMOQ}comment"):
            if comment.get("deleted") != "true":
                yield Note(_text(comment), comment.get("creatoruser", ""), "comment")
        for anchor in unit.iterchildren(f"{SDL}cmt"):
            yield from self._comments.get(anchor.get("id"), ())
        for mark in (each for text in texts for each in text.iter("{*}mrk", "{*}sm")):
            yield from self._comments.get(mark.get(f"{SDL}cid", ""), ())
            value = mark.get("value") if mark.get("type") == "comment" else mark.get("comment")
            yield Note(value or "", kind="comment")


def _text(element: Element) -> str:
    return "".join(map(str, element.itertext())).strip()


def _notes_in(owner: Element) -> list[Element]:
    # A group may hold a million units, and its notes come before the first.
    notes = []
    for each in owner:
        name = name_of(each)
        if name in ("trans-unit", "unit", "group"):
            break
        notes += [each] if name == "note" else children(each, "note") if name == "notes" else []
    return notes


def trados_segments(unit: Element, mid: str | None) -> list[Element]:
    """The <sdl:seg> of one segment, or all of them for a unit that is read whole."""
    # A segment that was split is "3_x0020_a" in one place and "3 a" in the other.
    wanted = (mid or "").replace("_x0020_", " ")
    return [
        each
        for each in unit.iter(f"{SDL}seg")
        if not wanted or each.get("id", "").replace("_x0020_", " ") == wanted
    ]


def _is_locked(unit: Element, source: Element, target: Element | None) -> bool:
    """By memoQ, Phrase, Wordfast or WorldServer."""
    owners = [unit, source] if target is None else [unit, source, target]
    return (
        unit.get(f"{MEMOQ}locked", "false") not in ("false", "no")
        or unit.get(f"{_PHRASE}locked") == "true"
        or any(each.get(f"{_WORDFAST}locked") == "true" for each in owners)
        or any(each.get("lock_status") == "locked" for each in unit.iter(f"{_WORLDSERVER}status"))
    )


def _state(unit: Element, holder: Element) -> str:
    target = child(holder, "target")
    return (
        unit.get(f"{MEMOQ}status")
        or holder.get("state")
        or (None if target is None else target.get("state"))
        or ("approved" if unit.get("approved") == "yes" else "")
    )


def _references(unit: Element) -> Iterator[str]:
    for group in unit.iterchildren("{*}context-group"):
        fields = {each.get("context-type"): _text(each) for each in children(group, "context")}
        if file := fields.get("sourcefile"):
            yield f"{file}:{fields['linenumber']}" if fields.get("linenumber") else file
    for notes in unit.iterchildren("{*}notes"):
        yield from (_text(each) for each in notes if each.get("category") == "location")


def _length_limit(unit: Element) -> LengthLimit | None:
    owners = (unit, *unit.iterancestors("{*}group"))
    # XLIFF 1.2 counts pixels unless it says otherwise.
    size_unit = next(filter(None, (each.get("size-unit") for each in owners)), "pixel")
    limits = [
        (unit.get(f"{MEMOQ}maxlengthchars"), "char"),
        (unit.get(f"{_SIZES}sizeRestriction"), "char"),
        (unit.get(f"{_SIZES}storageRestriction"), "byte"),
        *((each.get("maxwidth"), size_unit) for each in owners),
        *((each.get("maxbytes"), "byte") for each in owners),
    ]
    for value, name in limits:
        if value and (found := _LIMIT.fullmatch(value.strip())) and int(found[1]):
            return LengthLimit(int(found[1]), name)
    return None
