"""Trados Studio's SDLXLIFF."""

import copy
import re
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime, tzinfo
from functools import cached_property, lru_cache
from itertools import count
from typing import ClassVar
from uuid import uuid4

from lxml import etree

from gramlight_core.formats.markup.inline import IGNORED_MARKUP, plain_text, slots
from gramlight_core.formats.markup.parsing import (
    Element,
    add_child,
    child,
    insert_before,
    last_editor,
    name_of,
    new_element,
)
from gramlight_core.formats.table import CommentMark, Stage, WriteOptions
from gramlight_core.formats.xliff.dialects.standard import (
    Comments,
    Dialect,
    Level,
    number_in,
    text_of,
)
from gramlight_core.formats.xliff.segments import Segment
from gramlight_core.job.context import Match, Note, Origin, Revision
from gramlight_core.text.tags.placing import TagKind
from gramlight_core.text.tokenizing.tokens import is_blank

SDL = "{http://sdl.com/FileTypes/SdlXliff/1.0}"
LOCKED_UNIT = "lockTU_"
_REVISION = re.compile(r"x-sdl-(?:feedback-)?(added|deleted)")
_DATE = re.compile(r"(\d\d)/(\d\d)/(\d{4})")
_MATCH_ATTRIBUTES = ("origin", "origin-system", "percent", "struct-match", "text-match")
_MACHINES = ("mt", "nmt", "amt", "adaptive-mt", "automated-translation")
_SEVERITIES = {"major": "Medium", "critical": "High"}


class TradosMarkup(Dialect):
    """Its tags, revisions and comments. A unit that is not cut into segments yet has only these."""

    namespace = SDL

    def __init__(self, root: Element) -> None:
        super().__init__(root)
        self._tags: dict[Element, _Tags] = {}  # by <file>

    def _tags_in(self, file: Element) -> "_Tags":
        if file not in self._tags:
            self._tags[file] = _Tags(file)
        return self._tags[file]

    def code_of(self, segment: Segment, tag: Element, kind: TagKind) -> str:
        return self._tags_in(segment.file).code_of(tag, kind)

    def may_repeat(self, segment: Segment, tag: Element) -> bool:
        return self._tags_in(segment.file).holds_locked_words(tag)

    def settle_tags(self, segment: Segment, added: Sequence[Sequence[Element]]) -> None:
        self._tags_in(segment.file).clone_locked_texts(segment.unit, [each[0] for each in added])

    @cached_property
    def _defined(self) -> dict[tuple[str, str], Element]:
        """The comments and revisions, which are all at the top of the file."""
        return {
            (name_of(each), each.get("id", "")): each
            for info in self.root.iterchildren(f"{SDL}doc-info")
            for each in info.iter(f"{SDL}cmt-def", f"{SDL}rev-def")
        }

    def revision(self, mark: Element) -> Revision | None:
        kind = _REVISION.fullmatch(mark.get("mtype", ""))
        if not kind or mark.get(IGNORED_MARKUP) is not None:
            return None
        definition = self._defined.get(("rev-def", mark.get(f"{SDL}revid", "")), mark)
        date = _DATE.match(definition.get("date", ""))
        day = date.expand(r"\3-\1-\2") if date else ""
        return Revision(definition.get("author", ""), day, kind[1] == "deleted")

    def comments(self, segment: Segment) -> Iterator[Note]:
        if not self._defined:
            return
        names = [each.get("id") for each in segment.unit.iterchildren(f"{SDL}cmt")]
        names += (mark.get(f"{SDL}cid") for text in segment.texts() for mark in text.iter("{*}mrk"))
        for name in filter(None, names):
            if (definition := self._defined.get(("cmt-def", name))) is not None:
                for comment in definition.iter("{*}Comment"):
                    yield Note(text_of(comment), comment.get("user", ""), "comment")


class Trados(TradosMarkup):
    words: ClassVar = {
        Level.REJECTED: "RejectedTranslation",
        Level.EDITED: "Draft",
        Level.TRANSLATED: "Translated",
        Level.REVIEWED: "ApprovedTranslation",
        Level.FINAL: "ApprovedSignOff",
    }
    shares_state = False
    tracks_changes = True

    def __init__(self, root: Element) -> None:
        super().__init__(root)
        self._found: dict[Segment, list[Element]] = {}

    def _definitions(self, segment: Segment) -> list[Element]:
        """The <sdl:seg> of one segment, or all of them for a unit that is read whole."""
        if segment not in self._found:
            # A segment that was split is "3_x0020_a" in one place and "3 a" in the other.
            wanted = (segment.mark or "").replace("_x0020_", " ")
            self._found[segment] = [
                each
                for each in segment.unit.iter(f"{SDL}seg")
                if not wanted or each.get("id", "").replace("_x0020_", " ") == wanted
            ]
        return self._found[segment]

    def owns(self, segment: Segment) -> bool:
        return bool(self._definitions(segment))

    def is_locked(self, segment: Segment) -> bool:
        return any(each.get("locked") == "true" for each in self._definitions(segment)[:1])

    def match(self, segment: Segment) -> Match | None:
        definition = self._definitions(segment)[0]
        origin, percent = definition.get("origin"), number_in(definition, "percent")
        if origin in _MACHINES:
            return Match(Origin.MACHINE)
        if origin == "auto-propagated":
            return Match(Origin.REPETITION)
        if origin == "interactive" and percent >= 100:
            return None  # it was a 100% match until the translator changed it
        is_in_context = definition.get("text-match") == "SourceAndTarget"
        if percent == 100 and (is_in_context or origin == "document-match"):
            return Match(Origin.CONTEXT, 100)
        return Match.of(percent)

    def state_attributes(self, segment: Segment) -> list[tuple[Element, str]]:
        return [(each, "conf") for each in self._definitions(segment)]

    def word_for(self, level: Level, options: WriteOptions) -> str:
        if level is Level.REJECTED and options.stage is Stage.FINAL:
            return "RejectedSignOff"
        return super().word_for(level, options)

    def record_edit(self, segment: Segment) -> None:
        """The match moves into <sdl:prev-origin>, which takes in any earlier one."""
        for definition in self._definitions(segment):
            old = {name: value for name in _MATCH_ATTRIBUTES if (value := definition.get(name))}
            if old in ({}, {"origin": "interactive"}):
                continue
            for name in old:
                del definition.attrib[name]
            definition.set("origin", "interactive")
            inner = list(definition)
            previous = etree.SubElement(definition, f"{SDL}prev-origin", old)
            for each in inner:
                previous.append(each if name_of(each) == "prev-origin" else copy.deepcopy(each))
            definition.insert(len(definition.findall(f"{SDL}rep")), previous)

    def sign(self, segment: Segment, level: Level | None, options: WriteOptions) -> None:
        time = _time(options.time, UTC)
        for definition in self._definitions(segment):
            values = {each.get("key"): each for each in definition.iterchildren(f"{SDL}value")}
            for key, text in (("last_modified_by", last_editor(options)), ("modified_on", time)):
                value = values.get(key)
                if value is None:
                    value = etree.SubElement(definition, f"{SDL}value", key=key)
                value.text = text

    def _define(self, name: str, **attributes: str) -> Element:
        info = child(self.root, "doc-info")
        if info is None:
            # With no prefix, as Trados has it. Given a true namespace, lxml would write sdl:.
            info = etree.Element("doc-info", xmlns=SDL.strip("{}"))
            self.root.insert(0, info)
        definitions = child(info, f"{name}s")
        if definitions is None:
            definitions = add_child(info, f"{name}s")
        return add_child(definitions, name, id=str(uuid4()), **attributes)

    def describe_revision(self, mark: Element, is_deletion: bool, options: WriteOptions) -> None:
        kind = {"type": "Delete"} if is_deletion else {}
        # Unlike a segment's `modified_on`, this is the local time.
        date = _time(options.time, None)
        definition = self._define("rev-def", **kind, author=last_editor(options), date=date)
        mark.set("mtype", "x-sdl-deleted" if is_deletion else "x-sdl-added")
        mark.set(f"{SDL}revid", definition.get("id", ""))

    def add_comments(self, segment: Segment, comments: Comments, options: WriteOptions) -> None:
        target = segment.target
        for text, mark in comments.items():
            definition = self._define("cmt-def")
            add_child(
                add_child(definition, "Comments"),
                "Comment",
                severity=_SEVERITIES.get(mark.severity.casefold(), "Low"),
                user=last_editor(options),
                date=options.utc.astimezone().isoformat(timespec="seconds"),
                version="1.0",
            ).text = text
            if target is None or is_blank(plain_text(target)):
                # With no words to anchor it to, it is a comment on the paragraph.
                etree.SubElement(segment.unit, f"{SDL}cmt", id=definition.get("id", ""))
                continue
            anchor = self._anchor(segment, target, mark)
            anchor.set("mtype", "x-sdl-comment")
            # Once in the tree, so that it takes the file's own prefix.
            anchor.set(f"{SDL}cid", definition.get("id", ""))

    def _anchor(self, segment: Segment, target: Element, mark: CommentMark) -> Element:
        """A new <mrk> around the marked words or, if a tag is among them, around the whole text."""
        anchor = new_element(target, "mrk")
        start, end = mark.span or (0, 0)
        offsets = [0, *(tag.offset + tag.width for tag in self.read_texts(segment)[1].text.tags)]
        for slot, offset in zip(slots(target), offsets, strict=True):
            text = slot.text
            if offset <= start < end <= offset + len(text):
                setattr(slot.owner, slot.place, text[: start - offset])
                if slot.place == "text":
                    slot.owner.insert(0, anchor)
                else:
                    slot.owner.addnext(anchor)
                    slot.owner.tail = text[: start - offset]
                anchor.text, anchor.tail = text[start - offset : end - offset], text[end - offset :]
                return anchor
        words, inner = target.text, list(target)
        target.text = None
        target.append(anchor)
        anchor.text = words
        anchor.extend(inner)
        return anchor


@lru_cache(2)
def _time(seconds: float, zone: tzinfo | None) -> str:
    return f"{datetime.fromtimestamp(seconds, zone):%m/%d/%Y %H:%M:%S}"


class _Tags:
    """What one <file>'s tags stand for: markup in its header, or locked words.

    Locked words are in a unit of their own, which exactly one tag may point to.
    """

    def __init__(self, file: Element) -> None:
        self._file = file
        self._markup = {
            tag.get("id"): tag
            for header in file.iterchildren("{*}header")
            for tag in header.iter(f"{SDL}tag")
        }
        self._locked = {
            name: unit
            for unit in file.iter("{*}trans-unit")
            if (name := unit.get("id", "")).startswith(LOCKED_UNIT)
        }

    def code_of(self, tag: Element, kind: TagKind) -> str:
        unit = self._locked.get(tag.get("xid", "")) if tag.get(IGNORED_MARKUP) is None else None
        if unit is not None and (words := plain_text(child(unit, "source"))):
            return words
        names = ("ept",) if kind is TagKind.CLOSES else ("bpt", "ph", "st")
        definition = self._markup.get(tag.get("id"), ())
        return plain_text(next((each for each in definition if name_of(each) in names), None))

    def holds_locked_words(self, tag: Element) -> bool:
        return name_of(tag) == "x" and tag.get("xid") in self._locked

    def clone_locked_texts(self, unit: Element, added: Sequence[Element]) -> None:
        """Gives each tag of the target that repeats another's `xid` a unit of its own."""
        seen: set[str] = set()
        tags = unit.iter("{*}x") if self._locked else ()
        for tag in sorted(tags, key=added.__contains__):
            name = tag.get("xid", "")
            is_in_target = next(tag.iterancestors("{*}target"), None) is not None
            if name in seen and name in self._locked and is_in_target:
                clone = copy.deepcopy(self._locked[name])
                clone.set("id", clone_name := f"{LOCKED_UNIT}{uuid4()}")
                insert_before(unit, clone)
                self._locked[clone_name] = clone
                tag.set("xid", clone_name)
                tag.set("id", next(self._free_ids))
            seen.add(name)

    @cached_property
    def _free_ids(self) -> Iterator[str]:
        taken = {each.get("id") for each in self._file.iter("{*}x")}
        return (name for n in count() if (name := f"locked{n}") not in taken)
