"""Finds the segments of an XLIFF file, for reading and for writing."""

import copy
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count

from gramlight_core.formats.markup.inline import plain_text
from gramlight_core.formats.markup.inline_writing import fill
from gramlight_core.formats.markup.parsing import (
    XML_SPACE,
    Element,
    child,
    children,
    insert_after,
    name_of,
    new_element,
)
from gramlight_core.text.tokenizing.tokens import is_blank


@dataclass(eq=False, slots=True)
class Segment:
    id: str
    address: str  # the unit's place among all the file's units, and this part's place in it
    key: str
    file: Element
    unit: Element
    holder: Element  # the parent of <source> and <target>: the unit, or XLIFF 2's <segment>
    source: Element
    mark: str | None  # XLIFF 1.2's `mid`, where the unit has several segments
    target: Element | None
    translatable: bool

    def texts(self) -> list[Element]:
        """The source, and the target if there is one."""
        return [self.source] if self.target is None else [self.source, self.target]

    def make_target(self) -> Element:
        """The target, which is added empty if the segment has none."""
        if self.target is None:
            self.target = self._new_target()
        return self.target

    def _new_target(self) -> Element:
        whole = child(self.holder, "target")
        if whole is None:
            whole = _add_target(self.holder)
        if self.mark is None:
            return whole
        pattern = child(self.holder, "seg-source")
        assert pattern is not None
        if not _segment_marks(whole):
            fill(whole, pattern)
            for mark in _segment_marks(whole).values():
                mark.text, mark[:] = None, []
        order, present = list(_segment_marks(pattern)), _segment_marks(whole)
        if self.mark in present:
            return present[self.mark]
        target = copy.deepcopy(self.source)
        target.text, target[:] = None, []
        later = (present[mid] for mid in order[order.index(self.mark) :] if mid in present)
        if (following := next(later, None)) is None:
            whole.append(target)
            target.tail = None
        else:
            following.addprevious(target)
        return target


def find_segments(root: Element) -> Iterator[Segment]:
    """The segments with any text. Alternative translations are not read."""
    files, places = children(root, "file"), count(1)
    for number, file in enumerate(files, 1):
        prefix = f"{file.get('id', number)}/" if len(files) > 1 else ""
        original = file.get("original") or file.get("id", "")
        for unit in file.iter("{*}trans-unit", "{*}unit"):
            parts = _version2_parts(unit) if name_of(unit) == "unit" else _version1_parts(unit)
            translatable, place, unit_id = _is_translatable(unit), next(places), unit.get("id", "")
            for index, (holder, source, target, mark) in enumerate(parts, 1):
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
                    target=target,
                    translatable=translatable,
                )
                has_words = not is_blank(source.text or "")
                if has_words or not (is_blank(plain_text(source)) and is_blank(plain_text(target))):
                    yield segment


_Part = tuple[Element, Element, Element | None, str | None]  # holder, source, target and mark


def _version2_parts(unit: Element) -> list[_Part]:
    sources = ((segment, child(segment, "source")) for segment in children(unit, "segment"))
    return [
        (each, source, child(each, "target"), None)
        for each, source in sources
        if source is not None
    ]


def _version1_parts(unit: Element) -> list[_Part]:
    first = {name_of(each): each for each in reversed(unit)}
    source, segmented, target = map(first.get, ("source", "seg-source", "target"))
    marks = {} if segmented is None else _segment_marks(segmented)
    targets = _segment_marks(target) if marks and target is not None else {}
    # A target that was not cut like its source can only be read whole.
    if marks and (targets or is_blank(plain_text(target))):
        return [(unit, element, targets.get(mid), mid) for mid, element in marks.items()]
    return [] if source is None else [(unit, source, target, None)]


def _segment_marks(parent: Element) -> dict[str, Element]:
    marks: dict[str, Element] = {}
    for mark in parent.iter("{*}mrk"):
        if mark.get("mtype") == "seg":
            marks[mark.get("mid", str(len(marks)))] = mark
    return marks


def _is_translatable(unit: Element) -> bool:
    owner: Element | None = unit
    while owner is not None and not owner.get("translate"):
        owner = owner.getparent()
    if owner is None or owner.get("translate") != "no":
        return True
    return any(marker.get("translate") == "yes" for marker in unit.iter("{*}mrk", "{*}sm"))


def _add_target(holder: Element) -> Element:
    sources = list(holder.iterchildren("{*}source", "{*}seg-source"))
    target = new_element(sources[-1], "target")
    if space := next(filter(None, (each.get(XML_SPACE) for each in sources)), None):
        target.set(XML_SPACE, space)
    insert_after(sources[-1], target)
    root = holder.getroottree().getroot()
    if root.get("srcLang") and not root.get("trgLang"):
        # XLIFF 2 requires a target language once there is a target.
        root.set("trgLang", "und")
    return target
