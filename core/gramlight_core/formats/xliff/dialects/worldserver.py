"""WorldServer's XLIFF, which says all about a segment in <iws:status>."""

from typing import ClassVar

from gramlight_core.formats.markup.parsing import Element
from gramlight_core.formats.xliff.dialects.standard import Dialect, Level, number_in
from gramlight_core.formats.xliff.segments import Segment
from gramlight_core.job.context import Match, Origin

_WORLDSERVER = "{http://www.idiominc.com/ws/asset}"


class WorldServer(Dialect):
    namespace = _WORLDSERVER
    words: ClassVar = {
        Level.REJECTED: "rejected",
        Level.EDITED: "pending",
        Level.TRANSLATED: "pending",
        Level.REVIEWED: "finished",
        Level.FINAL: "finished",
    }

    def owns(self, segment: Segment) -> bool:
        return bool(_statuses(segment))

    def is_locked(self, segment: Segment) -> bool:
        return any(each.get("lock_status") == "locked" for each in _statuses(segment))

    def match(self, segment: Segment) -> Match | None:
        status = _statuses(segment)[0]
        made_by, metadata = status.get("translation_type", ""), status.getparent()
        assert metadata is not None
        if made_by.startswith("machine_translation"):
            return Match(Origin.MACHINE)
        match = Match.of(number_in(metadata, "tm_score"))
        if not (match and match.is_full):
            return match
        if made_by == "manual_translation":
            return None
        return Match(Origin.CONTEXT, 100) if status.get("match-quality") == "guaranteed" else match

    def state_attributes(self, segment: Segment) -> list[tuple[Element, str]]:
        return [(each, "translation_status") for each in _statuses(segment)]

    def record_edit(self, segment: Segment) -> None:
        for status in _statuses(segment):
            status.set("translation_type", "manual_translation")
            # WorldServer takes a text in only if it no longer says that it is from the memory.
            status.attrib.pop("tm_origin", "")


def _statuses(segment: Segment) -> list[Element]:
    """Not those of alternative translations."""
    metadata = segment.unit.iterchildren(f"{_WORLDSERVER}segment-metadata")
    return [status for each in metadata for status in each.iter(f"{_WORLDSERVER}status")]
