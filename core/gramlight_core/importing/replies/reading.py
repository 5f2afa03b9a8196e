"""Reads the replies, wherever their rows and columns have been moved to."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from gramlight_core.formats.reading import read_table
from gramlight_core.formats.table import ReadOptions, Table, Upload
from gramlight_core.formats.workbook.cells import cell_name
from gramlight_core.importing.replies.keys import (
    AGREED_HEADING,
    KEY_HEADING,
    REPLY_HEADING,
    SUBJECT_HEADING,
    RowKey,
)
from gramlight_core.messages import InputError, Message

_AS_IT_STANDS = ReadOptions(header=False)
_EXPORTED_HEADINGS = {
    *("segment", "id", "document", "source", "translation", "correction", "kind", "earlier reply"),
    *(SUBJECT_HEADING, AGREED_HEADING, KEY_HEADING, REPLY_HEADING),
}
# Whole replies that need no cross beside them. "Yes" and "right" could also defend the translation.
_AGREEMENTS = {
    *("ok", "okay", "agreed", "agree", "i agree", "accepted", "accept", "fixed", "corrected"),
    *("einverstanden", "d'accord", "de acuerdo", "d'accordo", "de acordo", "concordo", "akkoord"),
    *("ок", "согласен", "согласна", "同意", "了解", "동의", "동의합니다", "✓", "✔", "👍"),
}
_CROSSES = {"x", "×", "х", "ｘ", "+", "1", "yes", *_AGREEMENTS}


class Reply(NamedTuple):
    row: int  # as the spreadsheet shows it
    key: RowKey | None  # None in a row that was added, or whose key is damaged
    source: str
    subject: str
    text: str
    agrees: bool


class Replies(NamedTuple):
    replies: list[Reply]
    notes: list[Message]  # about cells that were not read


def read_replies(upload: Upload) -> Replies:
    """Only the rows with a reply, from every sheet that has a column for them."""
    sheets = [(each, row) for each in _sheets(upload) if (row := _heading_row(each)) is not None]
    if not sheets:
        raise InputError(
            "{file} has no column headed “{name}”. Give the column of replies that heading again.",
            file=upload.name,
            name=REPLY_HEADING,
        )
    replies = [reply for table, row in sheets for reply in _replies_in(table, row)]
    return Replies(replies, [note for table, row in sheets for note in _notes_on(table, row)])


def _replies_in(table: Table, heading_row: int) -> Iterator[Reply]:
    headings = [_as_heading(column.texts[heading_row]) for column in table.columns]
    if KEY_HEADING not in headings:
        raise InputError(
            "{file} has lost its hidden column “{name}”, which says where each reply belongs. "
            "Copy the replies into the workbook that you exported.",
            file=table.name,
            name=KEY_HEADING,
        )
    for index, address in enumerate(table.addresses):
        cells = {
            name: each.texts[index] for name, each in zip(headings, table.columns, strict=True)
        }
        text = cells[REPLY_HEADING].replace("\r\n", "\n").strip()
        cross = cells.get(AGREED_HEADING, "").strip()
        is_crossed = _as_word(cross) in _CROSSES
        # Anything else in the column for the cross, such as "no", is a part of the reply.
        text = (text or cross) if is_crossed else f"{cross}\n{text}".strip()
        if text and _as_heading(cells[REPLY_HEADING]) != REPLY_HEADING:
            key, source = RowKey.in_cell(cells[KEY_HEADING]), cells.get("source", "")
            agrees = is_crossed or _as_word(text) in _AGREEMENTS
            yield Reply(int(address), key, source, cells.get(SUBJECT_HEADING, ""), text, agrees)


def _notes_on(table: Table, heading_row: int) -> Iterator[Message]:
    yield from (each for each in table.notes if "read as empty" in each.template)
    for column in table.columns:
        is_added = _as_heading(column.texts[heading_row]) not in _EXPORTED_HEADINGS
        if is_added and any(column.texts[heading_row + 1 :]):
            yield Message(
                "{file}: the added column {letter} has text, which was not read.",
                file=table.name,
                letter=cell_name(1, column.place)[:-1],
            )


def _sheets(upload: Upload) -> Iterator[Table]:
    yield (largest := read_table(replace(upload, options=_AS_IT_STANDS)))
    for name in largest.sheets:
        if name != largest.sheet:
            with suppress(InputError):  # an empty sheet
                yield read_table(replace(upload, options=replace(_AS_IT_STANDS, sheet=name)))


def _heading_row(table: Table) -> int | None:
    """It can be anywhere, if it was sorted along with the rows."""
    cells = (each for column in table.columns for each in enumerate(column.texts))
    return next((row for row, text in cells if _as_heading(text) == REPLY_HEADING), None)


def _as_heading(text: str) -> str:
    return " ".join(text.split()).casefold()


def _as_word(text: str) -> str:
    return _as_heading(text).replace("’", "'").rstrip(".!。！ \ufe0f")
