"""memoQ's MQXLIFF."""

from collections.abc import Iterator, Sequence
from itertools import count
from typing import ClassVar
from uuid import uuid4

from lxml import etree

from gramlight_core.formats.markup.parsing import (
    Element,
    add_child,
    append,
    last_editor,
)
from gramlight_core.formats.table import WriteOptions
from gramlight_core.formats.xliff.dialects.standard import (
    Comments,
    Dialect,
    Level,
    number_in,
    text_of,
)
from gramlight_core.formats.xliff.segments import Segment
from gramlight_core.job.context import Match, Note, Origin, Revision

MEMOQ = "{MQXliff}"
_ROLES = {Level.TRANSLATED: "translator", Level.REVIEWED: "reviewer1", Level.FINAL: "reviewer2"}


class MemoQ(Dialect):
    namespace = MEMOQ
    words: ClassVar = {
        Level.REJECTED: "Rejected",
        Level.EDITED: "PartiallyEdited",
        Level.TRANSLATED: "ManuallyConfirmed",
        Level.REVIEWED: "Reviewer1Confirmed",
        Level.FINAL: "Proofread",
    }
    tracks_changes = True

    def owns(self, segment: Segment) -> bool:
        return bool(segment.unit.get(f"{MEMOQ}status"))

    def settle_tags(self, segment: Segment, added: Sequence[Sequence[Element]]) -> None:
        """memoQ numbers each text's tags afresh, so a source's number may be in use."""
        new = {half for halves in added for half in halves}
        kept = [each for each in segment.make_target().iterdescendants() if each not in new]
        for attribute in ("id", "rid"):
            taken = {each.get(attribute) for each in kept}
            in_use = {each.get(attribute) for text in segment.texts() for each in text.iter()}
            free = (name for name in map(str, count(1)) if name not in in_use)
            for halves in added:
                # In some versions, both halves of a pair have the same id.
                names = dict.fromkeys(filter(None, (each.get(attribute) for each in halves)))
                renamed = {name: next(free) if name in taken else name for name in names}
                taken.update(renamed.values())
                for half in halves:
                    if name := half.get(attribute):
                        half.set(attribute, renamed[name])

    def is_locked(self, segment: Segment) -> bool:
        return segment.unit.get(f"{MEMOQ}locked", "false") not in ("false", "no")

    def match(self, segment: Segment) -> Match | None:
        unit, state = segment.unit, self.state(segment)
        if state == "MachineTranslated":
            return Match(Origin.MACHINE)
        match = Match.of(number_in(unit, f"{MEMOQ}percent"))
        if match and match.is_full:
            # The rate stays when the text is edited.
            return None if state in ("PartiallyEdited", "Edited") else match
        return Match(Origin.REPETITION) if unit.get(f"{MEMOQ}rep") == "rep" else match

    def state_attributes(self, segment: Segment) -> list[tuple[Element, str]]:
        return [(segment.unit, f"{MEMOQ}status")]

    def sign(self, segment: Segment, level: Level | None, options: WriteOptions) -> None:
        unit = segment.unit
        unit.set(f"{MEMOQ}lastchanginguser", last_editor(options))
        unit.set(f"{MEMOQ}lastchangedtimestamp", _time(options))
        # Only some versions of memoQ have this.
        if level in _ROLES and unit.get(committed := f"{MEMOQ}{_ROLES[level]}committimestamp"):
            unit.set(committed, _time(options))

    def revision(self, mark: Element) -> Revision | None:
        if not (kind := mark.get(f"{MEMOQ}tctype")):
            return None
        day = mark.get(f"{MEMOQ}tctime", "").partition("T")[0]
        return Revision(mark.get(f"{MEMOQ}tcuser", ""), day, kind == "del")

    def describe_revision(self, mark: Element, is_deletion: bool, options: WriteOptions) -> None:
        mark.set("mtype", "x-mq-tc")
        mark.set(f"{MEMOQ}tctype", "del" if is_deletion else "ins")
        mark.set(f"{MEMOQ}tcuser", last_editor(options))
        mark.set(f"{MEMOQ}tctime", _time(options))

    def comments(self, segment: Segment) -> Iterator[Note]:
        for comment in segment.unit.iter(f"{MEMOQ}comment"):
            if comment.get("deleted") != "true":
                yield Note(text_of(comment), comment.get("creatoruser", ""), "comment")

    def add_comments(self, segment: Segment, comments: Comments, options: WriteOptions) -> None:
        holder = segment.unit.find(f"{MEMOQ}comments")
        if holder is None:
            holder = etree.Element(f"{MEMOQ}comments")
            append(segment.unit, holder)
        for text in comments:
            add_child(
                holder,
                "comment",
                id=str(uuid4()),
                creatoruser=last_editor(options),
                time=_time(options),
                deleted="false",
                category="0",
                appliesto="Row",
                origin="User",
            ).text = text


def _time(options: WriteOptions) -> str:
    return f"{options.utc:%Y-%m-%dT%H:%M:%SZ}"
