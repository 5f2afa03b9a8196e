"""What XLIFF and the translation tools say about a segment besides its texts."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from gramlight_core.formats.markup.inline import InlineText, plain_text
from gramlight_core.formats.markup.parsing import Element, children, name_of
from gramlight_core.formats.xliff.dialects.memoq import MEMOQ
from gramlight_core.formats.xliff.dialects.standard import Dialect, text_of
from gramlight_core.formats.xliff.document import XliffDocument
from gramlight_core.formats.xliff.segments import Segment
from gramlight_core.job.context import LengthLimit, Note, Revision, SegmentContext, unless_empty
from gramlight_core.text.tags.placing import TagKind

_SIZES = "{urn:oasis:names:tc:xliff:sizerestriction:2.0}"
# XLIFF 2 may give a range, "25,100", of which the second is the limit.
_LIMIT = re.compile(r"(?:[0-9]+,)?([0-9]{1,9})")


class ContextReader:
    def __init__(self, document: XliffDocument) -> None:
        self._document = document

        def mentions(*words: str) -> bool:
            return any(word in document.decoded.text for word in words)

        # Most files have none of these, and looking at each segment would take a third of the time.
        self._has_notes = mentions("<note", ":note", "comment=", '"comment"', "'comment'")
        self._has_references = mentions("sourcefile", "category=")
        self._has_protected = mentions('"protected"', "'protected'", "translate=")
        self._has_limits = mentions("maxwidth", "maxbytes", "maxlengthchars", "Restriction")

    def read(self, segment: Segment, dialect: Dialect, target: InlineText) -> SegmentContext | None:
        unit, match = segment.unit, dialect.match(segment)
        revisions = tuple(_revisions(target, dialect)) if target.elements else ()
        # A tool may still give the rate of a match that was changed, or never put in.
        if match and match.is_full and (revisions or not target.text.plain):
            match = None
        return _shared_context(
            key=unit.get("resname") or unit.get("name", ""),
            notes=self.notes(segment, dialect),
            references=tuple(_references(unit)) if self._has_references else (),
            state=dialect.state(segment),
            is_locked=self._document.is_locked(segment),
            protected=_protected(segment.source) if self._has_protected else (),
            length_limit=_length_limit(unit) if self._has_limits else None,
            match=match,
            revisions=revisions,
        )

    def notes(self, segment: Segment, dialect: Dialect) -> tuple[Note, ...]:
        notes = *(_notes(segment) if self._has_notes else ()), *dialect.comments(segment)
        return tuple(dict.fromkeys(note for note in notes if note.text)) if notes else ()


@lru_cache(1_000)
def _shared_context(**fields: Any) -> SegmentContext | None:
    """Most segments have the same context as others, and need no object of their own."""
    return unless_empty(SegmentContext(**fields))


def _protected(source: Element) -> tuple[str, ...]:
    return tuple(
        plain_text(mark)
        for mark in source.iterdescendants("{*}mrk")
        if mark.get("mtype") == "protected" or mark.get("translate") == "no"
    )


def _notes(segment: Segment) -> Iterator[Note]:
    for owner in (segment.unit, *segment.unit.iterancestors("{*}group")):
        for note in _notes_in(owner):
            writer = note.get("from", "")
            # Angular puts the kind of note where its writer belongs.
            if writer in ("description", "meaning"):
                yield Note(text_of(note), kind=writer)
            elif note.get("category") != "location":
                yield Note(text_of(note), writer, note.get("category", ""))
    for mark in (each for text in segment.texts() for each in text.iter("{*}mrk", "{*}sm")):
        value = mark.get("value") if mark.get("type") == "comment" else mark.get("comment")
        yield Note(value or "", kind="comment")


def _notes_in(owner: Element) -> list[Element]:
    # A group may hold a million units, and its notes come before the first.
    notes = []
    for each in owner:
        name = name_of(each)
        if name in ("trans-unit", "unit", "group"):
            break
        notes += [each] if name == "note" else children(each, "note") if name == "notes" else []
    return notes


def _revisions(target: InlineText, dialect: Dialect) -> Iterator[Revision]:
    tags = target.text.tags
    ends = {tag.number: tag.offset for tag in tags}
    for tag, element in zip(tags, target.elements, strict=True):
        if (
            tag.is_hidden
            and tag.kind is not TagKind.CLOSES
            and (found := dialect.revision(element))
        ):
            inserted = target.text.plain[tag.offset : ends[tag.number]]
            text = plain_text(element) if found.is_deletion else inserted
            yield found._replace(offset=tag.offset, text=text)


def _references(unit: Element) -> Iterator[str]:
    for group in unit.iterchildren("{*}context-group"):
        fields = {each.get("context-type"): text_of(each) for each in children(group, "context")}
        if file := fields.get("sourcefile"):
            yield f"{file}:{fields['linenumber']}" if fields.get("linenumber") else file
    for notes in unit.iterchildren("{*}notes"):
        yield from (text_of(each) for each in notes if each.get("category") == "location")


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
