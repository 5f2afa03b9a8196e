"""Writes comments where XLIFF 1.2 and 2.x, Trados and memoQ keep them."""

from collections.abc import Iterable, Sequence
from uuid import uuid4

from lxml import etree

from gramlight_core.formats.markup.inline import plain_text
from gramlight_core.formats.markup.parsing import (
    Element,
    add_child,
    append,
    child,
    fit_for_xml,
    insert_after,
    insert_before,
    new_element,
)
from gramlight_core.formats.table import WriteOptions
from gramlight_core.formats.xliff.context import MEMOQ, SDL, ContextReader
from gramlight_core.formats.xliff.segments import Dialect, Segment
from gramlight_core.formats.xliff.states import memoq_time
from gramlight_core.text.tokenizing.tokens import is_blank


class CommentWriter:
    def __init__(self, root: Element, options: WriteOptions) -> None:
        self._root, self._options = root, options
        self._author = fit_for_xml(options.author)
        self._context = ContextReader(root)

    def write(self, segment: Segment, comments: Iterable[str]) -> None:
        """Adds the comments that the segment does not have yet."""
        texts = dict.fromkeys(fit_for_xml(comment).strip() for comment in comments)
        if not texts:
            return
        context = self._context.read(segment.unit, segment.holder, segment.source, segment.target())
        known = {note.text for note in context.notes} if context else set()
        if new := [text for text in texts if text and text not in known]:
            {
                Dialect.XLIFF1: self._add_version1_notes,
                Dialect.XLIFF2: self._add_version2_notes,
                Dialect.TRADOS: self._add_trados_comments,
                Dialect.MEMOQ: self._add_memoq_comments,
            }[segment.dialect](segment, new)

    def _add_version1_notes(self, segment: Segment, texts: Sequence[str]) -> None:
        unit = segment.unit
        for text in texts:
            note = new_element(unit, "note")
            note.text = text
            if self._author:
                note.set("from", self._author)
            # The schema has other tools' elements last.
            *_, last = unit.iterchildren(f"{{{etree.QName(unit).namespace or ''}}}*")
            insert_after(last, note)

    def _add_version2_notes(self, segment: Segment, texts: Sequence[str]) -> None:
        """XLIFF 2's notes have no place for an author."""
        unit, notes = segment.unit, child(segment.unit, "notes")
        if notes is None:
            notes = new_element(unit, "notes")
            following = unit.iterchildren("{*}originalData", "{*}segment", "{*}ignorable")
            insert_before(next(following), notes)
        for text in texts:
            note = new_element(unit, "note")
            note.text = text
            append(notes, note)

    def _add_trados_comments(self, segment: Segment, texts: Sequence[str]) -> None:
        name, target = str(uuid4()), segment.target()
        definition = add_child(self._trados_definitions(), "cmt-def", id=name)
        comments = add_child(definition, "Comments")
        date = self._options.utc.isoformat(timespec="seconds")
        for text in texts:
            comment = add_child(
                comments, "Comment", severity="Low", user=self._author, date=date, version="1.0"
            )
            comment.text = text
        if target is None or is_blank(plain_text(target)):
            # With no words to anchor it to, it is a comment on the paragraph.
            etree.SubElement(segment.unit, f"{SDL}cmt", id=name)
            return
        anchor = new_element(target, "mrk")
        anchor.set("mtype", "x-sdl-comment")
        words, inner = target.text, list(target)
        target.text = None
        target.append(anchor)
        # Once in the tree, so that it takes the file's own prefix.
        anchor.set(f"{SDL}cid", name)
        anchor.text = words
        anchor.extend(inner)

    def _trados_definitions(self) -> Element:
        info = child(self._root, "doc-info")
        if info is None:
            # With no prefix, as Trados has it. Given a true namespace, lxml would write sdl:.
            info = etree.Element("doc-info", xmlns=SDL.strip("{}"))
            self._root.insert(0, info)
        definitions = child(info, "cmt-defs")
        return add_child(info, "cmt-defs") if definitions is None else definitions

    def _add_memoq_comments(self, segment: Segment, texts: Sequence[str]) -> None:
        comments = segment.unit.find(f"{MEMOQ}comments")
        if comments is None:
            comments = etree.Element(f"{MEMOQ}comments")
            append(segment.unit, comments)
        for text in texts:
            add_child(
                comments,
                "comment",
                id=str(uuid4()),
                creatoruser=self._author,
                time=memoq_time(self._options),
                deleted="false",
                category="0",
                appliesto="Row",
                origin="User",
            ).text = text
