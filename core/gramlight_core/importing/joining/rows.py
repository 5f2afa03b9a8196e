"""Which segment each row of a table belongs to: by time, by a key, or else by position."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field, replace

from gramlight_core.arrays import NOWHERE
from gramlight_core.formats.catalog import FORMATS, Format
from gramlight_core.formats.table import Join, Table, TableColumn, Upload
from gramlight_core.importing.joining.drift import first_drift, is_padded
from gramlight_core.importing.joining.keys import Keys, SharedKey, made_unique, shared_key
from gramlight_core.importing.joining.speech import rows_during
from gramlight_core.importing.roles.headings import heading_role
from gramlight_core.job.columns import TEXT_ROLES, Role, SegmentIndex
from gramlight_core.job.cues import time_code
from gramlight_core.messages import InputError, Message

_NEARBY_CUES = 8


@dataclass
class Part:
    """One file of an import."""

    upload: Upload
    table: Table
    roles: Sequence[Role]
    # By column name, where its role is a guess and another is as likely.
    doubts: Mapping[str, Message] = field(default_factory=dict)
    # The table's rows in the order they are used, NOWHERE for a blank that the user inserted.
    rows: list[int] = field(init=False)

    def __post_init__(self) -> None:
        self.rows = list(range(len(self.table)))
        for row, change in self.upload.options.row_fixes:
            self.rows[row : row + (change < 0)] = [NOWHERE] if change > 0 else []

    @property
    def format(self) -> Format:
        return FORMATS[self.table.format]

    @property
    def is_speech(self) -> bool:
        return self.upload.options.join == Join.SPEECH

    def with_role(self, role: Role) -> list[TableColumn]:
        pairs = zip(self.table.columns, self.roles, strict=True)
        return [column for column, given in pairs if given is role]

    def texts(self, column: int) -> list[str]:
        texts = self.table.columns[column].texts
        return ["" if row == NOWHERE else texts[row] for row in self.rows]

    def main_texts(self) -> list[str]:
        return self.texts(next((n for n, role in enumerate(self.roles) if role in TEXT_ROLES), 0))

    def segment_index(self) -> SegmentIndex:
        if self.upload.options.row_fixes:
            return SegmentIndex(len(self.rows))
        ids = self._id_column() or self.table.ids
        return SegmentIndex(len(self.table), ids and made_unique(ids), self.table.times)

    def keys(self) -> Sequence[str]:
        """By row, the names that the file itself gives. Empty if it gives none that last."""
        return self._id_column() or self.table.keys

    def join_keys(self) -> Keys:
        """What the rows can be matched by: nothing, if they are joined by position or aligned."""
        options = self.upload.options
        if options.row_fixes or options.join in (Join.POSITION, Join.SENTENCES):
            return Keys(len(self.rows))
        further = [
            [text.strip() for text in column.texts]
            for column, role in zip(self.table.columns, self.roles, strict=True)
            if role is Role.DOCUMENT
            # An id that the user chose to ignore is no key, but a second one beside the first is.
            or (
                role is Role.IGNORE
                and Role.ID in self.roles
                and heading_role(column.name) is Role.ID
            )
        ]
        sources = next((column.texts for column in self.with_role(Role.SOURCE)), ())
        return Keys(
            len(self.table), self.segment_index().ids or (), [self.keys(), *further], sources
        )

    def _id_column(self) -> list[str]:
        if not (columns := self.with_role(Role.ID)):
            return []
        # memoQ's tables have a code for the tool's own use below each number.
        ids = [text.strip().partition("\n")[0] for text in columns[0].texts]
        if (documents := self.with_role(Role.DOCUMENT)) and len(set(ids)) < len(ids):
            return [f"{document}/{n}" for document, n in zip(documents[0].texts, ids, strict=True)]
        return ids


@dataclass(frozen=True)
class Anchor:
    """The segments that the files are fitted to."""

    name: str
    segment_index: SegmentIndex
    texts: Sequence[str]  # to compare lengths with
    keys: Keys


@dataclass(frozen=True)
class Joined:
    segment_index: SegmentIndex
    # For each file: the segment of each row of its table, and what is worth saying about that.
    placements: list[list[int]]
    notes: list[list[Message]]


class NoSharedKeyError(InputError):
    pass


class DriftError(InputError):
    def __init__(self, message: Message, row: int) -> None:
        super().__init__(message)
        self.row = row


def join(parts: Sequence[Part], anchor: Anchor | None = None) -> Joined:
    """Finds the segment of each row of each file. `anchor` is for files that are added to a job."""
    for part in parts:
        if not part.rows:
            raise InputError("{file} has no segments in it.", file=part.table.name)
    if anchor is None and len(parts) == 1 and not parts[0].upload.options.row_fixes:
        return Joined(parts[0].segment_index(), [list(range(len(parts[0].table)))], [[]])
    first = None if anchor else _leading(parts)
    if anchor is None:
        assert first
        anchor = Anchor(
            first.table.name, first.segment_index(), first.main_texts(), first.join_keys()
        )
        shortest = min(parts, key=lambda part: len(part.rows)).main_texts()
        if _is_padded(first, shortest):
            count = len(shortest)
            anchor = replace(anchor, segment_index=SegmentIndex(count), texts=anchor.texts[:count])
    given = anchor.segment_index
    anchor, indexes = _with_common_ids(parts, anchor, first)
    if first and all(each.ids and not each.times for each in indexes):
        ids = _ids_to_keep(parts, indexes, anchor)
        anchor = replace(anchor, segment_index=SegmentIndex(len(ids), ids))
    placed = [_place(part, index, anchor) for part, index in zip(parts, indexes, strict=True)]
    return Joined(
        anchor.segment_index if first else given,
        [segments for segments, _ in placed],
        [notes for _, notes in placed],
    )


def _leading(parts: Sequence[Part]) -> Part:
    """The file whose rows the others are fitted to."""
    first = next((part for part in parts if Role.SOURCE in part.roles), parts[0])
    if first.is_speech:
        return next((part for part in parts if Role.SYSTEM in part.roles), first)
    if all(part.table.times and not part.upload.options.row_fixes for part in parts):
        # Several short cues fit into a long one, but a long one cannot be split.
        return min(parts, key=lambda part: (len(part.table), part is not first))
    having_ids = (part for part in (first, *parts) if part.segment_index().ids)
    having_names = (part for part in (first, *parts) if part.join_keys().unique_names())
    return next(having_ids, None) or next(having_names, first)


def _with_common_ids(
    parts: Sequence[Part], anchor: Anchor, first: Part | None
) -> tuple[Anchor, list[SegmentIndex]]:
    """Gives each file's rows the anchor's ids, by the best key that the two share."""
    ids, indexes = anchor.segment_index.ids, []
    for part in parts:
        index = part.segment_index()
        if part is first or index.times or anchor.segment_index.times:
            indexes.append(index)
            continue
        keys = part.join_keys()
        if key := shared_key(keys, anchor.keys):
            numbers = [str(n + 1) for n in range(anchor.segment_index.count)]
            ids = ids or (numbers if key.is_source else list(key.theirs))
            index = SegmentIndex(index.count, _in_terms_of(ids, key, index))
        else:
            _check_shared_ids(keys, anchor, part.table.name)
            index = index if keys.ids and anchor.keys.ids else SegmentIndex(index.count)
        indexes.append(index)
    anchor = replace(anchor, segment_index=replace(anchor.segment_index, ids=ids))
    pairs = zip(parts, indexes, strict=True)
    return anchor, [anchor.segment_index if part is first else index for part, index in pairs]


def _in_terms_of(ids: Sequence[str], key: SharedKey, index: SegmentIndex) -> Sequence[str]:
    """The anchor's id for each row. One that it lacks keeps its name, with a + if taken."""
    taken, names = set(ids), []
    for row, found in enumerate(key.rows()):
        name = index.label(row) if key.is_source else key.ours[row]
        names.append(ids[found] if found != NOWHERE else f"+{name}" if name in taken else name)
    return made_unique(names)


def _ids_to_keep(
    parts: Sequence[Part], indexes: Sequence[SegmentIndex], anchor: Anchor
) -> list[str]:
    """The ids of the job's segments: those of all files, or of one that all the others contain.

    Otherwise the rows that only the larger files have would count as errors.
    """
    with_anchor = (anchor.segment_index, *indexes)
    ids = list(dict.fromkeys(name for each in with_anchor for name in each.ids or ()))
    is_whole = all(each.count == len(ids) for each in indexes)
    if is_whole or any(part.upload.options.join == Join.ALL for part in parts):
        return ids
    files = [(part.roles, set(index.ids or ())) for part, index in zip(parts, indexes, strict=True)]
    compared = [names for roles, names in files if Role.SYSTEM in roles]
    # A second reference may cover only a part.
    if references := [names for roles, names in files if Role.REFERENCE in roles]:
        compared.append(set().union(*references))
    shared = min(compared, key=len, default=set())
    if len(compared) < 2 or not all(shared <= each for each in compared):
        return ids
    return [name for name in ids if name in shared]


def _place(part: Part, part_index: SegmentIndex, anchor: Anchor) -> tuple[list[int], list[Message]]:
    segment_index, name = anchor.segment_index, part.table.name
    if part.is_speech and part_index.times and segment_index.times:
        return _by_speech(part_index.times, segment_index.times, name)
    if part_index.times and segment_index.times and part.upload.options.join != Join.POSITION:
        segments, how = _by_time(part_index.times, segment_index.times), Message("time")
    elif part_index.ids and segment_index.ids and not part_index.times and not segment_index.times:
        index = {key: segment for segment, key in enumerate(segment_index.ids)}
        segments, how = [index.get(key, NOWHERE) for key in part_index.ids], Message("id")
    elif _is_padded(part, anchor.texts):
        trimmed = copy(part)
        trimmed.rows = part.rows[: segment_index.count]
        template = "{file}: blank lines at the end, left out: {count:,}."
        note = Message(template, file=name, count=len(part.rows) - segment_index.count)
        return _by_position(trimmed, anchor), [note]
    else:
        return _by_position(part, anchor), []
    placed = [segment for segment in segments if segment != NOWHERE]
    sharing, unmatched = len(placed) - len(set(placed)), len(segments) - len(placed)
    lacking = segment_index.count - len(set(placed))
    counts = {
        "{file}, joined by {how}: rows that share a segment with another: {count:,}.": sharing,
        "{file}, joined by {how}: segments that it has no text for: {count:,}.": lacking,
        "{file}, joined by {how}: rows that match no segment, left out: {count:,}.": unmatched,
    }
    return segments, [Message(text, file=name, how=how, count=n) for text, n in counts.items() if n]


def _check_shared_ids(keys: Keys, anchor: Anchor, file: str) -> None:
    """Refuses files that both name their rows but share no name, as their order says nothing."""
    ours, theirs = keys.main(), anchor.keys.main()
    if ours and theirs and set(ours).isdisjoint(theirs):
        message = Message(
            "{file} and {other} have no id in common: one begins with {id!r}, the other with "
            "{other_id!r}. Join them by position if they have the same segments in the same order.",
            file=file,
            other=anchor.name,
            id=ours[0],
            other_id=theirs[0],
        )
        raise NoSharedKeyError(message)


def _is_padded(part: Part, other: Sequence[str]) -> bool:
    """Whether a text file is longer than `other` only by blank lines at its end."""
    is_longer = part.format.is_line_aligned and len(part.rows) > len(other)
    return is_longer and is_padded(part.texts(0), other)


def _by_position(part: Part, anchor: Anchor) -> list[int]:
    if len(part.rows) != anchor.segment_index.count:
        shorter, longer = sorted((part.main_texts(), anchor.texts), key=len)
        row = first_drift(longer, shorter) if shorter else 0
        message = Message(
            "The files do not line up: {first} has {expected:,} lines and {other} has {found:,}. "
            "They most likely drift apart at line {line:,}.",
            first=anchor.name,
            expected=anchor.segment_index.count,
            other=part.table.name,
            found=len(part.rows),
            line=row + 1,
        )
        raise DriftError(message, row)
    segments = [NOWHERE] * len(part.table)
    for segment, row in enumerate(part.rows):
        if row != NOWHERE:
            segments[row] = segment
    return segments


def _by_speech(
    cues: Sequence[Sequence[int]], rows: Sequence[Sequence[int]], file: str
) -> tuple[list[int], list[Message]]:
    """The first row that shows each cue of the source."""
    segments = [found[0] for found in rows_during(cues, rows)]
    apart = [
        start
        for (start, end), row in zip(cues, segments, strict=True)
        if start < end and min(end, rows[row][1]) <= max(start, rows[row][0])
    ]
    template = (
        "{file}: cues during which no translation is shown: {count:,}, first at {time}. "
        "Each is beside the nearest cue."
    )
    notes = [Message(template, file=file, count=len(apart), time=time_code(n)) for n in apart[:1]]
    return segments, notes


def _by_time(cues: Sequence[Sequence[int]], segments: Sequence[Sequence[int]]) -> list[int]:
    """Each cue goes to the segment it overlaps most, or failing that the nearest."""
    if list(map(tuple, cues)) == list(map(tuple, segments)):
        return list(range(len(cues)))
    order = sorted(range(len(segments)), key=lambda segment: segments[segment][0])
    placed = []
    for start, end in cues:
        at = bisect_left(order, start, key=lambda segment: segments[segment][0])
        nearby = order[max(at - _NEARBY_CUES, 0) : at + _NEARBY_CUES]
        overlaps = [min(end, segments[n][1]) - max(start, segments[n][0]) for n in nearby]
        placed.append(nearby[overlaps.index(max(overlaps))])
    return placed
