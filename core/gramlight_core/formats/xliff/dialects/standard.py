"""XLIFF 1.2, which each tool's dialect departs from, and XLIFF 2."""

import math
from collections.abc import Iterator, Mapping, Sequence
from enum import IntEnum
from functools import partial
from typing import ClassVar

from lxml import etree

from gramlight_core.formats.markup.inline import CodeLookup, InlineText, plain_text, read_inline
from gramlight_core.formats.markup.parsing import (
    Element,
    append,
    child,
    fit_for_xml,
    insert_after,
    insert_before,
    new_element,
)
from gramlight_core.formats.table import CommentMark, WriteOptions
from gramlight_core.formats.xliff.segments import Segment
from gramlight_core.job.context import Match, Note, Origin, Revision
from gramlight_core.text.tags.placing import TagKind

Comments = Mapping[str, CommentMark]  # by their texts

_QUALIFIERS = {
    "exact-match": Match(Origin.EXACT, 100),
    "id-match": Match(Origin.CONTEXT, 100),
    "fuzzy-match": Match(Origin.FUZZY),
    "mt-suggestion": Match(Origin.MACHINE),
    "leveraged-mt": Match(Origin.MACHINE),
    "leveraged-inherited": Match(Origin.REPETITION),
}


class Level(IntEnum):
    """How far a segment is. From TRANSLATED on, it is confirmed."""

    REJECTED = 0
    OUTDATED = 1  # translated from another source
    EDITED = 2
    TRANSLATED = 3
    REVIEWED = 4
    FINAL = 5


class Dialect:
    """XLIFF 1.2. There is one object of each dialect for a document, which may mix them."""

    namespace: ClassVar[str] = ""  # of the tool's own attributes and elements, in braces
    words: ClassVar[Mapping[Level, str]] = {
        Level.REJECTED: "needs-translation",
        Level.EDITED: "needs-review-translation",
        Level.TRANSLATED: "translated",
        Level.REVIEWED: "signed-off",
        Level.FINAL: "final",
    }
    shares_state: ClassVar[bool] = True  # among the segments of a unit
    tracks_changes: ClassVar[bool] = False

    def __init__(self, root: Element) -> None:
        self.root = root
        # A word that stands for several levels gets the highest.
        self._levels = {word: max(level, Level.EDITED) for level, word in self.words.items()}

    def owns(self, segment: Segment) -> bool:
        return True

    # Tags.

    def mark_up_tags(self, segment: Segment) -> None:
        """Makes elements of any tags that the dialect writes as text."""

    def tag_typed_in(self, text: str) -> str:
        """The first part of the text that the tool would take for a tag, or a blank."""
        return ""

    def code_of(self, segment: Segment, tag: Element, kind: TagKind) -> str:
        """The markup of a tag, if the file keeps it apart from the text."""
        end = "dataRefEnd" if kind is TagKind.CLOSES else "dataRefStart"
        if not (reference := tag.get("dataRef") or tag.get(end)):
            return ""
        data = segment.unit.iterfind("{*}originalData/{*}data")
        return plain_text(next((each for each in data if each.get("id") == reference), None))

    def lookup(self, segment: Segment) -> CodeLookup:
        return partial(self.code_of, segment)

    def read_texts(self, segment: Segment) -> tuple[InlineText, InlineText]:
        lookup = self.lookup(segment)
        source = read_inline(segment.source, None, lookup)
        return source, read_inline(segment.target, source, lookup)

    def may_repeat(self, segment: Segment, tag: Element) -> bool:
        """Whether `settle_tags` can make a second use of this tag a tag of its own."""
        return False

    def settle_tags(self, segment: Segment, added: Sequence[Sequence[Element]]) -> None:
        """Mends the ids of tags that were copied into the target. A pair's halves come together."""

    # States, locks and matches.

    def is_locked(self, segment: Segment) -> bool:
        return False

    def match(self, segment: Segment) -> Match | None:
        target = child(segment.holder, "target")
        return None if target is None else _QUALIFIERS.get(target.get("state-qualifier", ""))

    def state_attributes(self, segment: Segment) -> list[tuple[Element, str]]:
        target = child(segment.holder, "target")
        return [] if target is None else [(target, "state")]

    def state(self, segment: Segment) -> str:
        for element, name in self.state_attributes(segment):
            if word := element.get(name):
                return word
        return "approved" if _is_approved(segment) else ""

    def level(self, segment: Segment) -> Level:
        """At least EDITED."""
        levels = [self.level_of(each.get(name)) for each, name in self.state_attributes(segment)]
        level = min(levels) if levels else Level.EDITED
        return max(level, Level.REVIEWED) if _is_approved(segment) else level

    def level_of(self, word: str | None) -> Level:
        return self._levels.get(word or "", Level.EDITED)

    def word_for(self, level: Level, options: WriteOptions) -> str:
        return self.words.get(level, self.words[Level.EDITED])

    def set_level(
        self, segment: Segment, level: Level, may_lower: bool, options: WriteOptions
    ) -> bool:
        """Says whether the state changed."""
        word, is_moved = self.word_for(level, options), False
        for element, name in self.state_attributes(segment):
            old = element.get(name)
            if old != word and (may_lower or self.level_of(old) < level):
                element.set(name, word)
                is_moved = True
                # These say more about the old state, and would contradict the new one.
                element.attrib.pop("subState", "")
                if element.get("state-qualifier", "").startswith("rejected-"):
                    del element.attrib["state-qualifier"]
        # Only XLIFF 1.2's own states go with an approval.
        if level >= Level.REVIEWED and self.words is Dialect.words:
            segment.unit.set("approved", "yes")
        elif level < Level.REVIEWED and may_lower and _is_approved(segment):
            segment.unit.set("approved", "no")
        return is_moved

    def record_edit(self, segment: Segment) -> None:
        """Notes that the text is no longer the one that a memory or an engine gave."""
        target, match = child(segment.holder, "target"), Dialect.match(self, segment)
        if target is not None and match and match.is_full:
            del target.attrib["state-qualifier"]

    def sign(self, segment: Segment, level: Level | None, options: WriteOptions) -> None:
        """Records who changed the text or the state, and when."""

    # Tracked changes and comments.

    def revision(self, mark: Element) -> Revision | None:
        """The tracked change that an inline element is, without its text."""
        return None

    def describe_revision(self, mark: Element, is_deletion: bool, options: WriteOptions) -> None:
        """Makes a tracked change of a new <mrk>. For a dialect that `tracks_changes`."""
        raise NotImplementedError

    def comments(self, segment: Segment) -> Iterator[Note]:
        """Those that are not XLIFF's own notes."""
        return iter(())

    def add_comments(self, segment: Segment, comments: Comments, options: WriteOptions) -> None:
        unit = segment.unit
        for text in comments:
            note = new_element(unit, "note")
            note.text = text
            if options.author:
                note.set("from", fit_for_xml(options.author))
            # The schema has other tools' elements last.
            *_, last = unit.iterchildren(f"{{{etree.QName(unit).namespace or ''}}}*")
            insert_after(last, note)


class Version2(Dialect):
    words: ClassVar = {
        Level.REJECTED: "initial",
        # The word for an edited segment would pass it off as a translation of the present source.
        Level.OUTDATED: "initial",
        Level.EDITED: "translated",
        Level.TRANSLATED: "translated",
        Level.REVIEWED: "reviewed",
        Level.FINAL: "final",
    }
    shares_state = False

    def owns(self, segment: Segment) -> bool:
        return segment.holder is not segment.unit

    def state_attributes(self, segment: Segment) -> list[tuple[Element, str]]:
        return [(segment.holder, "state")]

    def add_comments(self, segment: Segment, comments: Comments, options: WriteOptions) -> None:
        """XLIFF 2's notes have no place for an author."""
        unit, notes = segment.unit, child(segment.unit, "notes")
        if notes is None:
            notes = new_element(unit, "notes")
            following = unit.iterchildren("{*}originalData", "{*}segment", "{*}ignorable")
            insert_before(next(following), notes)
        for text in comments:
            note = new_element(unit, "note")
            note.text = text
            append(notes, note)


def _is_approved(segment: Segment) -> bool:
    return segment.unit.get("approved") == "yes"


def number_in(element: Element, attribute: str) -> float:
    """0 for an attribute that is missing, or no number."""
    try:
        number = float(element.get(attribute, "0"))
    except ValueError:
        return 0
    return number if math.isfinite(number) else 0


def has_attribute_of(namespace: str, *elements: Element) -> bool:
    return any(name.startswith(namespace) for each in elements for name in each.keys())  # noqa: SIM118


def text_of(element: Element) -> str:
    return "".join(map(str, element.itertext())).strip()
