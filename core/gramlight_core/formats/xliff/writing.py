"""Writes texts, states and comments into a copy of an XLIFF file."""

import copy
from collections.abc import Iterator, Sequence, Set
from functools import partial

from gramlight_core.formats.markup.inline import InlineText
from gramlight_core.formats.markup.inline_writing import changes, fill_if_empty, write_edit
from gramlight_core.formats.markup.parsing import NOT_IN_XML, fit_for_xml
from gramlight_core.formats.table import (
    CONTROL_CHARACTER,
    NOT_REJECTED,
    TRACKED_ANYWAY,
    CommentMark,
    Edit,
    NotConfirmed,
    NotWritten,
    Patched,
    Problems,
    RowWork,
    Stage,
    Upload,
    WorkByAddress,
    WriteOptions,
    plain_of,
)
from gramlight_core.formats.xliff.context import ContextReader
from gramlight_core.formats.xliff.dialects.standard import Dialect, Level
from gramlight_core.formats.xliff.document import XliffDocument
from gramlight_core.formats.xliff.segments import Segment
from gramlight_core.formats.xliff.tracking import revise
from gramlight_core.job.job import Status
from gramlight_core.messages import Message

_LEVELS = {
    Stage.TRANSLATED: Level.TRANSLATED,
    Stage.REVIEWED: Level.REVIEWED,
    Stage.FINAL: Level.FINAL,
}
_NO_TARGET = NotConfirmed("not confirmed: it has no translation")
_SHARED_STATE = NotConfirmed(
    "not confirmed: it shares its state with a segment that is not confirmed"
)
_TYPED_TAG = "not written: {text} was typed as text, and this file would take it for a tag"


def patch(upload: Upload, work: WorkByAddress, options: WriteOptions) -> Patched:
    document = XliffDocument(upload)
    sharing_a_state: dict[tuple[Dialect, object], list[Segment]] = {}
    for segment, dialect in document.segments:
        owner = segment.unit if dialect.shares_state else segment.address
        sharing_a_state.setdefault((dialect, owner), []).append(segment)
    problems: Problems = []
    context_reader = ContextReader(document)
    for (dialect, _), segments in sharing_a_state.items():
        if any(segment.address in work for segment in segments):
            rows = [(segment, work.get(segment.address, RowWork())) for segment in segments]
            problems += _write_texts_and_state(document, dialect, rows, options)
            for segment, row in rows:
                if row.comments:
                    _write_comments(segment, dialect, row, context_reader, options)
    return Patched(document.serialized(), problems)


def _write_texts_and_state(
    document: XliffDocument,
    dialect: Dialect,
    rows: Sequence[tuple[Segment, RowWork]],
    options: WriteOptions,
) -> Iterator[tuple[str, Message]]:
    statuses, is_changed, is_rejected = {}, False, False
    for segment, row in rows:
        address, status = segment.address, row.status
        if row.text is not None and changes(
            row.text, (texts := dialect.read_texts(segment))[1].text
        ):
            if refusal := _refusal(row.text, document, dialect):
                yield address, refusal
                # The status is about a text that the file does not get.
                status = Status.UNTOUCHED
            else:
                is_changed = True
                yield from (
                    (address, why)
                    for why in _write_text(segment, dialect, texts, row.text, options)
                )
        if segment.target is not None:
            is_rejected |= row.is_rejected
        elif status is Status.CONFIRMED or row.is_rejected:
            yield address, NOT_REJECTED if row.is_rejected else _NO_TARGET
        statuses[address] = Status.UNTOUCHED if segment.target is None else status
    first, level = rows[0][0], None
    if is_rejected:
        level = Level.REJECTED
    elif any(row.earlier_source is not None for _, row in rows):
        level = Level.OUTDATED
    else:
        level = _level_for(set(statuses.values()), is_changed, dialect.level(first), options)
    is_confirmed = level is not None and level >= Level.TRANSLATED
    may_lower = is_changed or not is_confirmed
    if (level is not None and dialect.set_level(first, level, may_lower, options)) or is_changed:
        dialect.sign(first, level, options)
    for address, status in () if is_confirmed else statuses.items():
        if status is Status.CONFIRMED:
            yield address, _SHARED_STATE


def _refusal(edit: Edit, document: XliffDocument, dialect: Dialect) -> NotWritten | None:
    if NOT_IN_XML.search(plain_of(edit)):
        return CONTROL_CHARACTER
    pieces = [edit] if isinstance(edit, str) else edit.pieces
    typed = document.tag_typed_in("\n".join(pieces), dialect)
    return NotWritten(_TYPED_TAG, text=typed) if typed else None


def _write_text(
    segment: Segment,
    dialect: Dialect,
    texts: tuple[InlineText, InlineText],
    edit: Edit,
    options: WriteOptions,
) -> list[Message]:
    source, before = texts
    target = segment.make_target()
    draft = copy.deepcopy(target) if dialect.tracks_changes else target
    fill_if_empty(draft, segment.source)
    lookup, may_repeat = dialect.lookup(segment), partial(dialect.may_repeat, segment)
    problems = write_edit(draft, edit, before.text, source, lookup, may_repeat)
    added, is_tracked = (
        revise(segment, dialect, draft, options) if dialect.tracks_changes else ([], False)
    )
    if is_tracked and options.clean:
        problems.append(TRACKED_ANYWAY)
    dialect.settle_tags(segment, added)
    dialect.record_edit(segment)
    return problems


def _level_for(
    statuses: Set[Status], is_changed: bool, reached: Level, options: WriteOptions
) -> Level | None:
    """The new level of the segments that share a state, which has `reached`. None leaves it."""
    wanted = _LEVELS[options.stage]
    if statuses == {Status.CONFIRMED}:
        return wanted
    if statuses == {Status.CONFIRMED, Status.UNTOUCHED} and reached >= wanted:
        return wanted
    is_partly_confirmed = Status.CONFIRMED in statuses and is_changed and reached is Level.EDITED
    return Level.EDITED if Status.EDITED in statuses or is_partly_confirmed else None


def _write_comments(
    segment: Segment, dialect: Dialect, row: RowWork, reader: ContextReader, options: WriteOptions
) -> None:
    """Adds the comments that the segment does not have yet."""
    known = {"", *(note.text for note in reader.notes(segment, dialect))}
    texts = {fit_for_xml(each).strip(): row.marks.get(each, CommentMark()) for each in row.comments}
    if new := {text: mark for text, mark in texts.items() if text not in known}:
        dialect.add_comments(segment, new, options)
