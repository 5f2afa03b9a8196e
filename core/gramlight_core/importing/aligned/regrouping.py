"""Joining, splitting and shifting the rows of an aligned job. Each gives a new version of it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import TypeVar

from gramlight_core.formats.sentence_groups import Paragraphs, Sentence, address_of, group_at
from gramlight_core.importing.aligned.aligning import context_of, paragraphs_of, places_for
from gramlight_core.importing.aligned.regrouped_work import Move, Moves, carried_work
from gramlight_core.importing.joining.lasting_ids import lasting_ids
from gramlight_core.job.columns import Attachment, SegmentIndex
from gramlight_core.job.job import Job
from gramlight_core.job.work import Output
from gramlight_core.messages import InputError
from gramlight_core.rating.packages import keys_of
from gramlight_core.text.changes import span_after_edit

_Value = TypeVar("_Value")


def joined_with_next(job: Job, segment: int) -> Job:
    if segment + 1 == len(job):
        raise InputError("This is the last row.")
    return _regrouped(job, range(segment, segment + 2), [0, 0], lambda row, column, moves: moves)


def shifted(job: Job, segment: int, column: int, is_down: bool) -> Job:
    """One side's last sentence goes to the next row, or its first to the row before."""
    if not _groups(job, column)[segment]:
        raise InputError("The file has no sentence here that could be shifted.")
    rows = range(max(segment - (not is_down), 0), min(segment + 1 + is_down, len(job)))
    this_row, other_row = (0, 1) if is_down else (1, 0)

    def shift(row: int, side: int, moves: list[Move]) -> list[Move]:
        if (row, side) == (segment, column):
            edge = -1 if is_down else 0
            moves[edge] = Move(moves[edge].sentence, other_row)
        return moves

    return _regrouped(job, rows, [this_row if n == segment else other_row for n in rows], shift)


def split_at(job: Job, segment: int, column: int, offset: int) -> Job:
    """What follows `offset` becomes a new row. Other sides are cut at a sentence end near it."""
    imported, now = job.columns[column].texts[segment], job.text(Output(segment, column))
    cut = span_after_edit((offset, offset), now, imported)[0]
    paragraphs = paragraphs_of(_file_of(job, column))

    def split(row: int, side: int, moves: list[Move]) -> list[Move]:
        group = [each.sentence for each in moves]
        if side == column:
            return list(_cut(paragraphs, group, cut))
        text, _, starts = paragraphs_of(_file_of(job, side)).text_of(group)
        wanted = len(text.plain) * cut / max(len(imported), 1)
        first = min(starts[1:], key=lambda start: abs(start - wanted), default=len(text.plain))
        is_cut = 0 < cut < len(imported.rstrip())
        return [Move(s, int(is_cut and at >= first)) for s, at in zip(group, starts, strict=True)]

    new = _regrouped(job, range(segment, segment + 1), [0], split)
    if len(new) == len(job):
        raise InputError("Put the cursor where the new row is to begin.")
    return new


def _cut(paragraphs: Paragraphs, group: Sequence[Sentence], cut: int) -> Iterator[Move]:
    for each, start in zip(group, paragraphs.text_of(group).offsets, strict=True):
        words = paragraphs[each.paragraph].plain[each.start : each.end]
        at = min(max(cut - start, 0), len(words))
        if before := words[:at].rstrip():
            yield Move(each._replace(end=each.start + len(before)), 0)
        if after := words[at:].lstrip():
            yield Move(each._replace(start=each.end - len(after)), 1)


def _regrouped(
    job: Job, rows: range, homes: list[int], move: Callable[[int, int, list[Move]], list[Move]]
) -> Job:
    """The `rows` become one or two new rows, numbered 0 and 1.

    `homes` has the new row that takes each old row's sentences and work. `move` is given an old
    row, a column and its sentences, and may send some of them to the other new row.
    """
    if keys_of(job):
        raise InputError("This job was split among raters, whose packages belong to these rows.")
    sides = range(len(job.columns))
    groups = [_groups(job, side) for side in sides]
    moves = {
        (row, side): move(row, side, [Move(each, home) for each in groups[side][row]])
        for row, home in zip(rows, homes, strict=True)
        for side in sides
    }
    has_edits = [
        any(job.is_edited(Output(row, s)) and not groups[s][row] for s in sides) for row in rows
    ]
    used = {each.row for of_side in moves.values() for each in of_side}
    used.update(home for home, is_kept in zip(homes, has_edits, strict=True) if is_kept)
    number = {old: sum(n < old for n in used) if old in used else 0 for old in (0, 1)}
    plan = Moves(
        rows,
        len(used),
        [number[home] for home in homes],
        {place: [Move(s, number[row]) for s, row in of_side] for place, of_side in moves.items()},
        [paragraphs_of(_file_of(job, side)) for side in sides],
        {(row, side): groups[side][row] for row, side in moves},
    )
    new = _rebuilt(job, plan)
    new.apply(carried_work(job, new, plan))
    return new


def _rebuilt(job: Job, plan: Moves) -> Job:
    def spliced(values: Sequence[_Value], new: Sequence[_Value], blank: _Value) -> list[_Value]:
        values = values or [blank] * len(job)
        return [*values[: plan.rows.start], *new, *values[plan.rows.stop :]]

    lead = next(n for n in (job.source, *job.references, *job.systems) if n is not None)
    contexts = []
    for row in range(plan.new_rows):
        row_groups = [plan.group(row, side) for side in range(len(job.columns))]
        contexts.append(context_of(plan.paragraphs, row_groups, lead, is_doubtful=False))
    columns, files = [], dict[int, Attachment]()
    for side, (column, paragraphs) in enumerate(zip(job.columns, plan.paragraphs, strict=True)):
        groups = [plan.group(row, side) for row in range(plan.new_rows)]
        texts = [paragraphs.text_of(group).text for group in groups]
        tags = spliced(column.tags, [each.tags for each in texts], ())
        plain = spliced(column.texts, [each.plain for each in texts], "")
        columns.append(replace(column, texts=plain, tags=tags if any(tags) else ()))
        file = _file_of(job, side)
        places = places_for(spliced(_places(job, side), groups, []), paragraphs.table.addresses[0])
        own = list(map(paragraphs.with_revisions, contexts, groups))
        files[id(file)] = replace(
            file,
            addresses=[address_of(*each) for each in enumerate(places)],
            segments=list(range(len(plain))),
            contexts=spliced(file.contexts, own, None),
        )
    index = SegmentIndex(len(plain), lasting_ids=lasting_ids((), columns[lead].texts))
    return Job(job.title, columns, index, [files.get(id(each), each) for each in job.attachments])


def _file_of(job: Job, column: int) -> Attachment:
    return next(each for each in job.attachments if column in each.columns)


def _places(job: Job, column: int) -> list[list[Sentence]]:
    file = _file_of(job, column)
    addresses = dict(zip(file.segments, file.addresses, strict=True))
    return [group_at(addresses.get(segment, "")) for segment in range(len(job))]


def _groups(job: Job, column: int) -> list[list[Sentence]]:
    return [[each for each in group if not each.is_place] for group in _places(job, column)]
