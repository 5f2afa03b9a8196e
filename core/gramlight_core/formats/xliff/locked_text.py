"""Trados keeps locked words in a unit of their own, which exactly one tag may point to."""

import copy
from itertools import count
from uuid import uuid4

from gramlight_core.formats.markup.inline import plain_text
from gramlight_core.formats.markup.parsing import Element, child, insert_before

_PREFIX = "lockTU_"


class LockedTexts:
    """Those of one <file>."""

    def __init__(self, file: Element) -> None:
        self._file = file
        self._units = {
            name: unit
            for unit in file.iter("{*}trans-unit")
            if (name := unit.get("id", "")).startswith(_PREFIX)
        }
        self._tag_ids: set[str | None] = set()
        self._numbers = count()

    def text_of(self, tag: Element) -> str:
        """Blank for any other kind of tag."""
        unit = self._units.get(tag.get("xid", ""))
        return "" if unit is None else plain_text(child(unit, "source"))

    def separate(self, unit: Element) -> None:
        """Gives each tag that was copied from the source to the target a unit of its own."""
        seen: set[str] = set()
        for tag in unit.iter("{*}x") if self._units else ():
            name = tag.get("xid", "")
            if name in seen and name in self._units and _is_in_target(tag):
                clone = copy.deepcopy(self._units[name])
                clone.set("id", clone_name := f"{_PREFIX}{uuid4()}")
                insert_before(unit, clone)
                self._units[clone_name] = clone
                tag.set("xid", clone_name)
                tag.set("id", self._new_tag_id())
            seen.add(name)

    def _new_tag_id(self) -> str:
        self._tag_ids = self._tag_ids or {each.get("id") for each in self._file.iter("{*}x")}
        return next(name for n in self._numbers if (name := f"locked{n}") not in self._tag_ids)


def _is_in_target(tag: Element) -> bool:
    return next(tag.iterancestors("{*}target"), None) is not None
