"""The parts of a job to and from rows. Rows are also how a job travels between processes."""

import json
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import count, takewhile
from typing import Any, TypeVar, get_args, get_origin, get_type_hints

from gramlight_core.job.client import CLIENT
from gramlight_core.job.columns import SCORE_COLUMN, Attachment, Column, SegmentIndex
from gramlight_core.job.conversation import TURNS
from gramlight_core.job.cues import CUT_FROM, RECUT
from gramlight_core.job.job import (
    CLEANING,
    COMMENT,
    CONFIRMED,
    EDIT,
    FLAGGED,
    PICK,
    REJECTED,
    SKIPPED,
    UNLOCKED,
)
from gramlight_core.job.memory import MEMORIES
from gramlight_core.job.queries import ANSWER, PARTIAL_ANSWER, QUERY
from gramlight_core.job.versions import EARLIER, OUTDATED
from gramlight_core.job.work import AnyKind, Changes, Output, Scope
from gramlight_core.qa.reader.stored import DECISIONS, READINGS
from gramlight_core.qa.settings import CHECK_SETTINGS, DISMISSED
from gramlight_core.rating.marked_version import CHANGED_OUTPUTS, REMOVED_OUTPUTS, WITHDRAWN
from gramlight_core.rating.merging import MERGED
from gramlight_core.rating.packages import ASSIGNMENT, CONTEXT, NOTES, PACKAGE_KEYS, TOUCHED
from gramlight_core.rating.preferential import PREFERENTIAL
from gramlight_core.rating.ratings import LEFT_OUT, RATINGS
from gramlight_core.rating.scheme import SCHEME
from gramlight_core.rating.trials import KNOWN, PRACTICE
from gramlight_core.scorecard.profile import PROFILE, SCORED_SYSTEM
from gramlight_core.store.database import Key, Rows
from gramlight_core.store.packed_list import BLOCK, PackedList
from gramlight_core.store.records import as_type, decoded, encoded, without_none

_Part = TypeVar("_Part", Column, Attachment, SegmentIndex)

_KINDS: Sequence[AnyKind] = (
    *(EDIT, PICK, CONFIRMED, FLAGGED, COMMENT, UNLOCKED, CLEANING, SCORE_COLUMN, MEMORIES),
    *(REJECTED, SKIPPED, RECUT, CUT_FROM),
    *(RATINGS, SCHEME, ASSIGNMENT, PACKAGE_KEYS, TOUCHED, MERGED),
    *(LEFT_OUT, KNOWN, PRACTICE, NOTES, TURNS, CONTEXT),
    *(CHECK_SETTINGS, DISMISSED, CLIENT),
    *(READINGS, DECISIONS),
    *(EARLIER, OUTDATED),
    *(QUERY, ANSWER, PARTIAL_ANSWER, WITHDRAWN),
    *(PROFILE, SCORED_SYSTEM, PREFERENTIAL, CHANGED_OUTPUTS, REMOVED_OUTPUTS),
)
KINDS = {kind.name: kind for kind in _KINDS}
_WORK_TABLES = {f"{scope}_work" for scope in Scope}
IMPORT_TABLES = ("parts", "contents", "lists")
# Each opening of a job counts its saves of work in a row of `state`, named with this in front.
SAVES = "saves "
_BYTES_PER_BATCH = 2_000_000
_ROWS_PER_BATCH = 4_000


def part_rows(name: str, part: Column | Attachment | SegmentIndex) -> Rows:
    """A part's lists go into blocks, and its own row has just their lengths."""
    rows: Rows = {}
    described: dict[str, object] = {}
    for field, hint in get_type_hints(type(part)).items():
        value = getattr(part, field)
        if hint is bytes:
            rows["contents", name] = value
        elif value is not None and get_origin(without_none(hint)) is Sequence:
            described[field] = len(value)
            rows |= {("lists", f"{name} {field}", n): each for n, each in enumerate(_blocks(value))}
        else:
            described[field] = value
    return rows | {("parts", name): encoded(described)}


def part_in(rows: Rows, name: str, kind: type[_Part]) -> _Part:
    values = json.loads(rows["parts", name] or b"")
    for field, hint in get_type_hints(kind).items():
        if hint is bytes:
            values[field] = rows["contents", name]
        elif values.get(field) is not None and get_origin(without_none(hint)) is Sequence:
            (element,), length = get_args(without_none(hint)), values[field]
            blocks = [
                rows["lists", f"{name} {field}", n] or b"" for n in range(-(-length // BLOCK))
            ]
            decode = None if element in (str, int) else partial(as_type, element)
            values[field] = PackedList(blocks, length, decode)
        elif field in values:
            values[field] = as_type(hint, values[field])
    return kind(**values)


def import_rows(
    columns: Sequence[Column], attachments: Sequence[Attachment], known: Rows | None = None
) -> Rows:
    """The rows of the columns and files that are not in `known` yet."""
    rows: Rows = {}
    lists: dict[str, Sequence[Column | Attachment]] = {"column": columns, "file": attachments}
    for word, parts in lists.items():
        for number, part in enumerate(parts):
            if ("parts", f"{word} {number}") not in (known or {}):
                rows |= part_rows(f"{word} {number}", part)
    return rows


def import_in(rows: Rows) -> tuple[list[Column], list[Attachment]]:
    def names(word: str) -> Iterator[str]:
        return takewhile(lambda name: ("parts", name) in rows, (f"{word} {n}" for n in count()))

    return (
        [part_in(rows, name, Column) for name in names("column")],
        [part_in(rows, name, Attachment) for name in names("file")],
    )


def work_rows(changes: Changes) -> Iterator[tuple[Key, bytes | None]]:
    for kind in changes:
        start = f"{KINDS[kind.name].scope}_work", kind.name
        for place, value in changes[kind].items():
            numbers = () if place is None else place if isinstance(place, tuple) else (place,)
            yield (*start, *map(int, numbers)), None if value is None else encoded(value)


def work_in(rows: Rows) -> Changes:
    values: dict[str, dict[object, object]] = defaultdict(dict)
    for (table, *key), content in rows.items():
        if table in _WORK_TABLES:
            name, *numbers = key
            place = Output(*numbers) if len(numbers) > 1 else numbers[0] if numbers else None
            values[name][place] = content and decoded(KINDS[name].value_type, content)
    return Changes.joined(KINDS[name].at_each(places) for name, places in values.items())


def state_rows(state: Mapping[str, object]) -> Rows:
    return {("state", name): encoded(value) for name, value in state.items()}


def state_in(rows: Rows) -> dict[str, Any]:
    return {key[1]: json.loads(value) for key, value in rows.items() if key[0] == "state" and value}


def saves_rows(saves: Mapping[str, int]) -> Rows:
    return state_rows({SAVES + opening: times for opening, times in saves.items()})


def saves_in(rows: Rows) -> dict[str, int]:
    """How many saves of each opening a file holds. A copy with fewer lacks some work."""
    state = state_in(rows).items()
    return {name.removeprefix(SAVES): int(n) for name, n in state if name.startswith(SAVES)}


def holds_work(key: Key) -> bool:
    """Whether a row is the job itself, and not the user's place or its scores."""
    return key[0] in _WORK_TABLES or key[0] in IMPORT_TABLES


def take_batch(rows: Rows) -> Rows:
    """Removes and returns as many rows as can be pickled without a noticeable pause."""
    batch: Rows = {}
    size = 0
    while rows and size < _BYTES_PER_BATCH and len(batch) < _ROWS_PER_BATCH:
        key, value = rows.popitem()
        batch[key] = value
        size += len(value or b"")
    return batch


def batches(rows: Rows) -> Iterator[Rows]:
    """Empties `rows` as it goes, which frees their memory."""
    while rows:
        yield take_batch(rows)


def _blocks(values: Sequence[object]) -> Sequence[bytes]:
    if isinstance(values, PackedList):
        return values.blocks
    return [encoded(list(values[n : n + BLOCK])) for n in range(0, len(values), BLOCK)]
