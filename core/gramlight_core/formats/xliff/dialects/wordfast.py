"""Wordfast's TXLF, which has XLIFF's own states."""

from gramlight_core.formats.xliff.dialects.standard import Dialect, has_attribute_of, number_in
from gramlight_core.formats.xliff.segments import Segment
from gramlight_core.job.context import Match, Origin

_WORDFAST = "{http://www.gs4tr.org/schema/xliff-ext}"
_EDIT_STATUS = f"{_WORDFAST}editStatus"


class Wordfast(Dialect):
    namespace = _WORDFAST

    def owns(self, segment: Segment) -> bool:
        return has_attribute_of(_WORDFAST, segment.unit, *segment.texts())

    def is_locked(self, segment: Segment) -> bool:
        owners = segment.unit, *segment.texts()
        return any(each.get(f"{_WORDFAST}locked") == "true" for each in owners)

    def match(self, segment: Segment) -> Match | None:
        match = super().match(segment)
        if not (match and match.origin is Origin.MACHINE):
            match = Match.of(number_in(segment.texts()[-1], f"{_WORDFAST}score")) or match
        is_edited = segment.unit.get(_EDIT_STATUS) == "modified"
        return None if match and match.is_full and is_edited else match

    def record_edit(self, segment: Segment) -> None:
        segment.unit.set(_EDIT_STATUS, "modified")
