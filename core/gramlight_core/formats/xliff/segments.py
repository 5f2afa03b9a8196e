"""Finds the segments of an XLIFF file, for reading and for writing."""

import copy
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial
from itertools import count
from uuid import uuid4

from gramlight_core.formats.markup.inline import (
    IGNORED_MARKUP,
    CodeLookup,
    InlineText,
    plain_text,
    read_inline,
)
from gramlight_core.formats.markup.parsing import Element, child, children, insert_before, name_of
from gramlight_core.formats.xliff.context import MEMOQ, SDL, trados_segments
from gramlight_core.text.tags.placing import TagKind
from gramlight_core.text.tokenizing.tokens import is_blank

_PREFIX = "lockTU_"

UNITS = "trans-unit|segment"


class LockedTexts:
    """The words that Trados has locked in one <file>.

    Each is in a unit of its own, which exactly one tag may point to.
    """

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
        """The locked words that the tag stands for. Blank for any other kind of tag."""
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


class Dialect(Enum):
    """Each dialect keeps states and comments in its own way."""

    XLIFF1 = auto()
    XLIFF2 = auto()
    TRADOS = auto()
    MEMOQ = auto()


@dataclass(frozen=True, slots=True)
class Segment:
    id: str
    address: str  # the unit's place among all the file's units, and this part's place in it
    key: str
    file: Element
    unit: Element
    holder: Element  # the parent of <source> and <target>: the unit, or XLIFF 2's <segment>
    source: Element
    mark: str | None  # XLIFF 1.2's `mid`, where the unit has several segments
    translatable: bool
    lookup: CodeLookup
    locked_texts: LockedTexts

    @property
    def dialect(self) -> Dialect:
        if self.holder is not self.unit:
            return Dialect.XLIFF2
        if trados_segments(self.unit, self.mark):
            return Dialect.TRADOS
        return Dialect.MEMOQ if self.unit.get(f"{MEMOQ}status") else Dialect.XLIFF1

    def target(self) -> Element | None:
        target = child(self.holder, "target")
        if target is None or self.mark is None:
            return target
        return segment_marks(target).get(self.mark)

    def texts(self) -> tuple[InlineText, InlineText]:
        source = read_inline(self.source, None, self.lookup)
        return source, read_inline(self.target(), source, self.lookup)


def ignore_trados_markup(root: Element) -> None:
    """Has locked text known by its tag's id, and the words that a reviewer deleted read."""
    for element in root.iter("{*}x", "{*}mrk"):
        if element.get("xid") or element.get("mtype") == "x-sdl-feedback-deleted":
            element.set(IGNORED_MARKUP, "")


def find_segments(root: Element) -> Iterator[Segment]:
    """The segments with any text. Alternative translations are not read."""
    files, places = children(root, "file"), count(1)
    for number, file in enumerate(files, 1):
        prefix = f"{file.get('id', number)}/" if len(files) > 1 else ""
        original = file.get("original") or file.get("id", "")
        trados_tags = {
            tag.get("id"): tag
            for header in file.iterchildren("{*}header")
            for tag in header.iter(f"{SDL}tag")
        }
        locked_texts = LockedTexts(file)
        for unit in file.iter("{*}trans-unit", "{*}unit"):
            parts = _version2_parts(unit) if name_of(unit) == "unit" else _version1_parts(unit)
            translatable, place, unit_id = _is_translatable(unit), next(places), unit.get("id", "")
            lookup = partial(_code_kept_apart, trados_tags, locked_texts, unit)
            for index, (holder, source, mark) in enumerate(parts, 1):
                part_id = mark or holder.get("id") or index
                # Not by `mid`, which Trados counts through the whole document.
                lasting = (holder is not unit and holder.get("id")) or (index if index > 1 else "")
                segment = Segment(
                    id=f"{prefix}{unit_id}" + (f"/{part_id}" if len(parts) > 1 else ""),
                    address=f"{place}/{index}",
                    key=unit_id and f"{original}/{unit_id}" + (f"/{lasting}" if lasting else ""),
                    file=file,
                    unit=unit,
                    holder=holder,
                    source=source,
                    mark=mark,
                    translatable=translatable,
                    lookup=lookup,
                    locked_texts=locked_texts,
                )
                if not (is_blank(plain_text(source)) and is_blank(plain_text(segment.target()))):
                    yield segment


def _code_kept_apart(
    trados_tags: dict[str | None, Element],
    locked_texts: LockedTexts,
    unit: Element,
    tag: Element,
    kind: TagKind,
) -> str:
    """Trados keeps a tag's markup in the file's header, and XLIFF 2 in the unit."""
    if tag.get(IGNORED_MARKUP) is None and (locked := locked_texts.text_of(tag)):
        return locked
    closes = kind is TagKind.CLOSES
    if reference := tag.get("dataRef") or tag.get("dataRefEnd" if closes else "dataRefStart"):
        data = unit.iterfind("{*}originalData/{*}data")
        return plain_text(next((each for each in data if each.get("id") == reference), None))
    if (definition := trados_tags.get(tag.get("id"))) is None:
        return ""
    names = ("ept",) if closes else ("bpt", "ph", "st")
    return plain_text(next((each for each in definition if name_of(each) in names), None))


_Part = tuple[Element, Element, str | None]


def _version2_parts(unit: Element) -> list[_Part]:
    sources = ((segment, child(segment, "source")) for segment in children(unit, "segment"))
    return [(segment, source, None) for segment, source in sources if source is not None]


def _version1_parts(unit: Element) -> list[_Part]:
    source, segmented, target = (child(unit, name) for name in ("source", "seg-source", "target"))
    marks = {} if segmented is None else segment_marks(segmented)
    # A target that was not cut like its source can only be read whole.
    uncut = target is not None and not segment_marks(target) and not is_blank(plain_text(target))
    if marks and not uncut:
        return [(unit, element, mid) for mid, element in marks.items()]
    return [] if source is None else [(unit, source, None)]


def segment_marks(parent: Element) -> dict[str, Element]:
    marks = (mark for mark in parent.iter("{*}mrk") if mark.get("mtype") == "seg")
    return {mark.get("mid", str(index)): mark for index, mark in enumerate(marks)}


def _is_translatable(unit: Element) -> bool:
    if any(marker.get("translate") == "yes" for marker in unit.iter("{*}mrk", "{*}sm")):
        return True
    settings = (element.get("translate") for element in (unit, *unit.iterancestors()))
    return next(filter(None, settings), "yes") != "no"
