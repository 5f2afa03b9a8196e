"""Writes texts, states and comments into a copy of an XLIFF file."""

import copy
from collections.abc import Iterator, Sequence

from lxml import etree

from gramlight_core.formats.markup.inline import IGNORED_MARKUP
from gramlight_core.formats.markup.inline_writing import changes, fill, fill_if_empty, write_edit
from gramlight_core.formats.markup.parsing import (
    NOT_IN_XML,
    XML_SPACE,
    Element,
    child,
    insert_after,
    new_element,
    parse,
)
from gramlight_core.formats.table import (
    CONTROL_CHARACTER,
    Patched,
    Problems,
    RowWork,
    Upload,
    WorkByAddress,
    WriteOptions,
    plain_of,
)
from gramlight_core.formats.xliff.comments import CommentWriter
from gramlight_core.formats.xliff.segments import (
    UNITS,
    Dialect,
    Segment,
    find_segments,
    ignore_trados_markup,
    segment_marks,
)
from gramlight_core.formats.xliff.states import mark_for_review, write_state
from gramlight_core.job.job import Status
from gramlight_core.messages import Message

_NO_TARGET = Message("not confirmed: it has no translation")
_SHARED_STATE = Message("not confirmed: it shares its state with a segment that is not confirmed")


def patch(upload: Upload, work: WorkByAddress, options: WriteOptions) -> Patched:
    document = parse(upload, UNITS)
    if upload.options.ignores_trados_markup:
        ignore_trados_markup(document.root)
    comments = CommentWriter(document.root, options)
    problems: Problems = []
    for segments in _sharing_a_state(document.root):
        if any(segment.address in work for segment in segments):
            rows = [(segment, work.get(segment.address, RowWork())) for segment in segments]
            problems += _write_texts_and_state(rows, document.root, options)
            for segment, row in rows:
                comments.write(segment, row.comments)
    etree.strip_attributes(document.root, IGNORED_MARKUP)
    return Patched(document.serialized(), problems)


def _sharing_a_state(root: Element) -> list[list[Segment]]:
    """XLIFF 1.2 and memoQ have one state for a whole unit."""
    groups: dict[object, list[Segment]] = {}
    for segment in find_segments(root):
        is_shared = segment.dialect in (Dialect.XLIFF1, Dialect.MEMOQ)
        groups.setdefault(segment.unit if is_shared else segment.address, []).append(segment)
    return list(groups.values())


def _write_texts_and_state(
    rows: Sequence[tuple[Segment, RowWork]], root: Element, options: WriteOptions
) -> Iterator[tuple[str, Message]]:
    statuses, is_changed = {}, False
    for segment, row in rows:
        address, status = segment.address, row.status
        source, before = segment.texts()
        if row.text is not None and changes(row.text, before.text):
            if NOT_IN_XML.search(plain_of(row.text)):
                yield address, CONTROL_CHARACTER
                # The status is about a text that the file does not get.
                status = Status.UNTOUCHED
            else:
                target, is_changed = _target_to_edit(segment, root), True
                for why in write_edit(target, row.text, before.text, source, segment.lookup):
                    yield address, why
                segment.locked_texts.separate(segment.unit)
        if segment.target() is None:
            if status is Status.CONFIRMED:
                yield address, _NO_TARGET
            status = Status.UNTOUCHED
        statuses[address] = status
    is_outdated = any(row.earlier_source is not None for _, row in rows)
    if is_outdated:
        mark_for_review(rows[0][0], is_changed, options)
    if is_outdated or not write_state(rows[0][0], set(statuses.values()), is_changed, options):
        confirmed = (address for address, each in statuses.items() if each is Status.CONFIRMED)
        yield from ((address, _SHARED_STATE) for address in confirmed)


def _target_to_edit(segment: Segment, root: Element) -> Element:
    """A missing or empty target starts as a copy of its source, to take over the tags."""
    whole = child(segment.holder, "target")
    pattern = child(segment.holder, "source" if segment.mark is None else "seg-source")
    assert pattern is not None
    if whole is None:
        whole = _add_target(segment.holder, root)
    if segment.mark is not None and not segment_marks(whole):
        fill(whole, pattern)
        for mark in segment_marks(whole).values():
            mark.text, mark[:] = None, []
    target = segment.target()
    if target is not None:
        fill_if_empty(target, segment.source)
        return target
    order, present = list(segment_marks(pattern)), segment_marks(whole)
    later = (present[mid] for mid in order[order.index(segment.mark or "") :] if mid in present)
    target = copy.deepcopy(segment.source)
    if (following := next(later, None)) is None:
        whole.append(target)
        target.tail = None
    else:
        following.addprevious(target)
    return target


def _add_target(holder: Element, root: Element) -> Element:
    sources = list(holder.iterchildren("{*}source", "{*}seg-source"))
    target = new_element(sources[-1], "target")
    if space := next(filter(None, (each.get(XML_SPACE) for each in sources)), None):
        target.set(XML_SPACE, space)
    insert_after(sources[-1], target)
    if root.get("srcLang") and not root.get("trgLang"):
        # XLIFF 2 requires a target language once there is a target.
        root.set("trgLang", "und")
    return target
