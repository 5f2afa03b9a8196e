"""Phrase's MXLIFF, whose tags are text such as {1>this<1} and {2}."""

from lxml import etree

from gramlight_core.formats.markup.inline import slots
from gramlight_core.formats.markup.parsing import Element
from gramlight_core.formats.table import WriteOptions
from gramlight_core.formats.xliff.dialects.standard import (
    Dialect,
    Level,
    has_attribute_of,
    number_in,
)
from gramlight_core.formats.xliff.segments import Segment
from gramlight_core.job.context import Match, Origin
from gramlight_core.text.tags.typed import TYPED_TAG

_PHRASE = "{http://www.memsource.com/mxlf/2.0}"
_CONFIRMED = f"{_PHRASE}confirmed"
# The namespace of elements that exist only in memory. Stripping them leaves the file's text.
MARKED_UP = "{gramlight:marked-up}"


class Phrase(Dialect):
    """`m:confirmed` is the number of the workflow's step that confirmed a segment, or 0."""

    namespace = _PHRASE

    def owns(self, segment: Segment) -> bool:
        return has_attribute_of(_PHRASE, segment.unit)

    def mark_up_tags(self, segment: Segment) -> None:
        marks = segment.unit.iterfind(f"{_PHRASE}tunit-metadata/{_PHRASE}mark")
        markup = {mark.get("id", ""): mark.findtext(f"{_PHRASE}content", "") for mark in marks}
        for slot in [slot for text in segment.texts() for slot in slots(text)]:
            first, *others = TYPED_TAG.split(slot.text)
            tags = [_element(typed, markup) for typed in others[::2]]
            for tag, tail in zip(tags, others[1::2], strict=True):
                tag.tail = tail
            if tags:
                setattr(slot.owner, slot.place, first)
                parent = slot.owner if slot.place == "text" else slot.owner.getparent()
                assert parent is not None
                at = 0 if slot.place == "text" else parent.index(slot.owner) + 1
                parent[at:at] = tags

    def tag_typed_in(self, text: str) -> str:
        return found[0] if (found := TYPED_TAG.search(text)) else ""

    def is_locked(self, segment: Segment) -> bool:
        return segment.unit.get(f"{_PHRASE}locked") == "true"

    def match(self, segment: Segment) -> Match | None:
        unit = segment.unit
        if unit.get(f"{_PHRASE}trans-origin") == "mt":
            return Match(Origin.MACHINE)
        match = Match.of(round(100 * number_in(unit, f"{_PHRASE}score"), 2))
        # The score stays when the text is edited.
        is_edited = unit.get(f"{_PHRASE}level-edited") == "true"
        return None if match and match.is_full and is_edited else match

    def _step(self) -> int:
        return max(int(number_in(self.root, f"{_PHRASE}level")), 1)

    def _is_confirmed(self, segment: Segment) -> bool:
        return number_in(segment.unit, _CONFIRMED) >= self._step()

    def state(self, segment: Segment) -> str:
        return "confirmed" if self._is_confirmed(segment) else "unconfirmed"

    def level(self, segment: Segment) -> Level:
        return Level.FINAL if self._is_confirmed(segment) else Level.EDITED

    def set_level(
        self, segment: Segment, level: Level, may_lower: bool, options: WriteOptions
    ) -> bool:
        if super().state(segment):
            super().set_level(segment, level, may_lower, options)
        old = number_in(segment.unit, _CONFIRMED)
        new = self._step() if level >= Level.TRANSLATED else 0
        if is_moved := new > old or (may_lower and new < old):
            segment.unit.set(_CONFIRMED, str(new))
        return is_moved

    def record_edit(self, segment: Segment) -> None:
        segment.unit.set(f"{_PHRASE}level-edited", "true")

    def sign(self, segment: Segment, level: Level | None, options: WriteOptions) -> None:
        """Only the time: the author is a number that the server gives."""
        if segment.unit.get(f"{_PHRASE}modified-at"):
            segment.unit.set(f"{_PHRASE}modified-at", str(round(options.time * 1_000)))


def _element(typed: str, markup: dict[str, str]) -> Element:
    name = "ept" if typed.startswith("<") else "bpt" if typed.endswith(">") else "ph"
    tag = etree.Element(MARKED_UP + name, id=typed[1:-1])
    tag.text = typed
    if name != "ept" and (code := markup.get(typed[1:-1])):
        tag.set("equiv-text", f"{typed} {code}")
        tag.set("equiv", code)
    return tag
