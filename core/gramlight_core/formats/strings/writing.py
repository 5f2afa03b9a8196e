"""Writes translations into a file of strings. Only their values change, or are added."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from gramlight_core.formats.decoding import Splice, spliced
from gramlight_core.formats.strings.reading import Joined, Row
from gramlight_core.formats.strings.string_file import Addition, Key, String, StringFile
from gramlight_core.formats.table import (
    NO_PLACE,
    NotWritten,
    Patched,
    RowWork,
    Upload,
    WorkByAddress,
)
from gramlight_core.job.context import BARE_APOSTROPHE
from gramlight_core.job.job import Status
from gramlight_core.messages import Message
from gramlight_core.text.tags.tagged import TaggedText

_PART_OF_PLURAL = NotWritten("not written: the file lacks this plural, so fill all of its forms")
_PART_OF_LIST = NotWritten(
    "not written: the file lacks other items of this list, so fill those too"
)


def patch(kind: type[StringFile], upload: Upload, work: WorkByAddress) -> Patched:
    joined = Joined(kind, upload)
    file, rows = joined.file, joined.rows
    splices: list[Splice] = []
    additions: dict[int, Addition] = {}  # by row
    refusals: dict[int, Message] = {}
    for n, (row, after) in enumerate(zip(rows, _predecessors(rows), strict=True)):
        row_work = work.get(str(n + 1), RowWork())
        edit, is_confirmed = row_work.text, row_work.status is Status.CONFIRMED
        # No edit can mend this, as the text reads the same with and without its escape.
        if edit is None and is_confirmed and row.string and BARE_APOSTROPHE in row.string.flags:
            edit = row.string.text
        if edit is None:
            continue
        text = row.text.with_plain(edit) if isinstance(edit, str) else edit
        addition = Addition(row.key, row.form, text, row.source, after)
        if why := file.refusal(text):
            refusals[n] = why
        elif row.string:
            splices.append(Splice(*row.string.span, file.escaped(text, row.string)))
        elif not file.has_room_for(addition):
            refusals[n] = NO_PLACE
        elif text != TaggedText(""):  # an empty one would hide the source's from the program
            additions[n] = addition
    while incomplete := dict(_incomplete(rows, additions)):
        refusals |= incomplete
        additions = {n: each for n, each in additions.items() if n not in incomplete}
    if additions:
        splices += file.added(list(additions.values()))
    problems = [(str(n + 1), why) for n, why in sorted(refusals.items())]
    return Patched(spliced(upload.content, file.decoded, splices), problems)


def _predecessors(rows: Sequence[Row]) -> Iterator[String | None]:
    """For each row, the string that it would follow if it were added."""
    present = {path for row in rows if row.string for path in _parents(row)}
    last: dict[Key, String] = {}
    for row in rows:
        paths = _parents(row)
        yield last.get(next((each for each in reversed(paths) if each in present), ()))
        if row.string:
            last |= dict.fromkeys(paths, row.string)


def _parents(row: Row) -> list[Key]:
    """From the whole file to the row's own group, or to its plural."""
    return [row.key[:depth] for depth in range(len(row.key) + bool(row.form))]


def _incomplete(
    rows: Sequence[Row], additions: Mapping[int, Addition]
) -> Iterator[tuple[int, Message]]:
    """The additions that would break a program.

    It takes a missing plural or list from the source, but never a missing part of one.
    """
    plurals: dict[Key, list[int]] = defaultdict(list)
    lists: dict[Key, dict[int, list[int]]] = defaultdict(dict)  # the rows of each of its items
    for n, row in enumerate(rows):
        if row.form:
            plurals[row.key].append(n)
        for depth, step in enumerate(row.key):
            if isinstance(step, int):
                lists[row.key[:depth]].setdefault(step, []).append(n)
    for forms in plurals.values():
        if not any(rows[n].string for n in forms) and not all(n in additions for n in forms):
            yield from ((n, _PART_OF_PLURAL) for n in forms if n in additions)
    for items in lists.values():
        kept = {place for place, of_item in items.items() if any(rows[n].string for n in of_item)}
        new = {place for place, of_item in items.items() if additions.keys() & of_item} - kept
        # An item with no row, such as a reference, is no gap: the format copies the source's.
        gaps = [place for place in items.keys() - kept - new if place > max(kept, default=-1)]
        for place in (each for each in new if gaps and (not kept or each > min(gaps))):
            yield from ((n, _PART_OF_LIST) for n in items[place] if n in additions)
