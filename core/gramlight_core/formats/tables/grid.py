"""From rows of cells, as people lay them out, to a table."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, zip_longest
from typing import NamedTuple

from gramlight_core.formats.limits import check_segments, check_shape
from gramlight_core.formats.names import could_be_heading, is_known_heading
from gramlight_core.formats.table import NumberedAddresses, ReadOptions, Table, TableColumn, Upload
from gramlight_core.formats.workbook.cells import cell_name
from gramlight_core.messages import Message
from gramlight_core.text.labels import unused_name
from gramlight_core.text.tokenizing.tokens import is_blank

_TOP_ROWS = 30
_MOST_LISTED = 5
# Error values that Excel, LibreOffice and Google Sheets leave in a CSV or in pasted cells.
_ERRORS = {
    *("#N/A", "#NAME?", "#VALUE!", "#REF!", "#DIV/0!", "#NUM!", "#NULL!", "#SPILL!", "#CALC!"),
    *("#ERROR!", "#NV", "#WERT!", "#BEZUG!", "#NOM?", "#VALEUR!", "#¿NOMBRE?", "#¡VALOR!"),
    *("#¡REF!", "#N/D", "#ИМЯ?", "#ЗНАЧ!", "#Н/Д"),
}


class GridRow(NamedTuple):
    number: int  # as the user's editor or spreadsheet shows it
    cells: Sequence[str]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if not is_blank(cell)]


def find_header(rows: Sequence[GridRow], options: ReadOptions) -> int | None:
    """The index of the headings among `rows`, which are not empty. Rows above it are titles."""
    if options.header is False or not rows:
        return None
    top = [row.filled for row in rows[:_TOP_ROWS]]
    width = max(map(len, top))
    wide = [index for index, cells in enumerate(top) if 2 * len(cells) > width]
    known = [sum(map(is_known_heading, cells)) for cells in top]
    # A row of details under the title, such as "Source: | English", can be wide too.
    for index in wide[:4]:
        labels = all(map(could_be_heading, _over_texts(rows, index, options).filled))
        if labels and (
            known[index] > 1 or (known[index] and index == wide[0] and len(top[index]) == width)
        ):
            return index
    first = _over_texts(rows, wide[0], options).filled
    labels = all(map(could_be_heading, first)) and len(set(first)) == len(first)
    prose_follows = any(
        not could_be_heading(cell) for cells in top[wide[0] + 1 :] for cell in cells
    )
    named = known[wide[0]] > 1 and not any(map(str.isdecimal, first))
    return wide[0] if options.header or named or (labels and prose_follows) else None


def _over_texts(rows: Sequence[GridRow], index: int, options: ReadOptions) -> GridRow:
    """A row without its cells over empty columns, whose headings may say anything."""
    row = rows[index]
    if options.judges_empty_columns:
        return row
    below = (each.cells for each in rows[index + 1 : _TOP_ROWS] if each.cells != row.cells)
    filled = {place for cells in below for place, cell in enumerate(cells) if not is_blank(cell)}
    kept = row._replace(cells=[cell if n in filled else "" for n, cell in enumerate(row.cells)])
    return kept if kept.filled else row


def rows_above_segments(top: Sequence[GridRow], upload: Upload) -> int:
    """How many of the first rows that are not empty are titles and headings."""
    at = find_header(top, upload.options)
    return 0 if at is None else at + 1 + _has_subheading(top, at, upload.options)


def check_limits(grid: Iterable[Sequence[str]], upload: Upload) -> None:
    """Refuses what `table_from_grid` would make too large a table of, and keeps no rows."""
    filled = _filled_rows(grid, upload.name)
    top = [GridRow(0, cells) for cells in islice(filled, _TOP_ROWS)]
    at = find_header(top, upload.options)
    headings = None if at is None else top[at].cells
    count = sum(row.cells != headings for row in top[rows_above_segments(top, upload) :])
    width = max((len(row.cells) for row in top), default=0)
    check_shape(count, width, upload.name)
    for cells in filled:
        count += cells != headings
        check_shape(count, width := max(width, len(cells)), upload.name)
        check_segments(count, upload.name)


def _filled_rows(grid: Iterable[Sequence[str]], name: str) -> Iterator[Sequence[str]]:
    for cells in grid:
        if not is_blank("".join(cells)):
            # At once, as looking for headings among thousands of cells takes long.
            check_shape(1, len(cells), name)
            yield cells


def table_from_grid(grid: Iterable[GridRow], upload: Upload, first_column: int = 0) -> Table:
    rows = [row for row in grid if not all(map(is_blank, row.cells))]
    width = max((len(row.cells) for row in rows), default=0)
    check_shape(len(rows), width, upload.name)
    at = None if upload.is_literal else find_header(rows, upload.options)
    headings = [] if at is None else [cell.strip() for cell in rows[at].cells]
    notes = []
    if at:
        notes.append(
            Message(
                "{file}: the headings are in row {row}; what is above them was skipped.",
                file=upload.name,
                row=rows[at].number,
            )
        )
    if upload.options.header is None and rows and not any(map(is_known_heading, headings)):
        guess = (
            "{file}: no row looks like headings, so the first row is read as a segment."
            if at is None
            else "{file}: row {row} is read as headings, not as a segment."
        )
        notes.append(Message(guess, file=upload.name, row=rows[at or 0].number))
    heading_rows: list[int] = []
    subheading_row = None
    if at is not None:
        header, below = rows[at], rows[at + 1 :]
        if _has_subheading(rows, at, upload.options):
            subheading_row = below[0].number
            pairs = zip_longest(below.pop(0).cells, headings, fillvalue="")
            headings = [lower.strip() or upper for lower, upper in pairs]
        rows = [row for row in below if row.cells != header.cells]
        heading_rows = [row.number for row in (header, *below) if row.cells == header.cells]
        if repeats := len(below) - len(rows):
            notes.append(
                Message(
                    "{file}: repeated heading rows skipped: {count:,}.",
                    file=upload.name,
                    count=repeats,
                )
            )
    columns: dict[str, TableColumn] = {}
    for index in range(width):
        texts = [row.cells[index] if index < len(row.cells) else "" for row in rows]
        heading = headings[index] if index < len(headings) else ""
        if heading or not all(map(is_blank, texts)):
            name = unused_name(heading or f"column {len(columns) + 1}", columns)
            columns[name] = TableColumn(name, texts, place=first_column + index)
    return Table(
        list(columns.values()),
        notes=notes + _error_notes(columns.values(), rows, upload.name),
        addresses=NumberedAddresses(row.number for row in rows),
        heading_rows=heading_rows,
        subheading_row=subheading_row,
        header=at is not None,
    )


def _error_notes(
    columns: Iterable[TableColumn], rows: Sequence[GridRow], file: str
) -> list[Message]:
    names = [
        f"{cell_name(row.number, column.place)} {text}"
        for column in columns
        if not _ERRORS.isdisjoint(column.texts)
        for row, text in zip(rows, column.texts, strict=True)
        if text in _ERRORS
    ]
    template = "{file}: cells that look like a spreadsheet's error, read as text: {names}."
    return [Message(template, file=file, names=listed(names))] if names else []


def listed(names: Sequence[str]) -> Message | str:
    first = ", ".join(names[:_MOST_LISTED])
    more = len(names) - _MOST_LISTED
    return Message("{names} and {count:,} more", names=first, count=more) if more > 0 else first


def _has_subheading(rows: Sequence[GridRow], at: int, options: ReadOptions) -> bool:
    """Whether a second row of headings names the columns under a merged heading."""
    if at + 1 == len(rows):
        return False
    upper, lower, upper_over_texts = (
        {place for place, cell in enumerate(row.cells) if cell.strip()}
        for row in (rows[at], rows[at + 1], _over_texts(rows, at, options))
    )
    names_a_gap, leaves_a_gap = lower - upper, upper_over_texts - lower
    are_labels = all(map(could_be_heading, _over_texts(rows, at + 1, options).filled))
    return bool(names_a_gap and leaves_a_gap) and are_labels


class FormattedNumber(str):
    """The text that a cell shows, such as 50%. It keeps its value however a table is reshaped."""

    value: str

    @classmethod
    def of(cls, text: str, value: str) -> "FormattedNumber":
        number = cls(text)
        number.value = value
        return number


def value_of(text: str) -> str:
    """The number as it is stored, with all its digits. Any other text stays as it is."""
    return text.value if isinstance(text, FormattedNumber) else text
