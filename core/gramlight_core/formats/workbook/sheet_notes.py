"""Fills in a sheet's merged cells, and names the cells that are not what they seem."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence

from gramlight_core.formats.table import Table
from gramlight_core.formats.tables.grid import listed
from gramlight_core.formats.workbook.areas import Area, cell_name
from gramlight_core.formats.workbook.sheet_layout import Layout
from gramlight_core.messages import Message


def fill_merged(table: Table, merged: Iterable[Area], file: str) -> Iterator[Message]:
    """Gives each segment under a merged cell that cell's text. Titles and headings stay."""
    numbers = list(map(int, table.addresses))
    columns = {column.place: column for column in table.columns}
    tops: dict[int, dict[int, int]] = {place: {} for place in columns}
    tall, wide = [], []
    for area in sorted(merged):
        rows = _among(numbers, range(area.top, area.bottom + 1))
        column = columns.get(area.left)
        if not (column and rows and numbers[rows[0]] == area.top and column.texts[rows[0]]):
            continue
        for row in rows[1:]:
            column.texts[row], tops[area.left][row] = column.texts[rows[0]], rows[0]
        name = f"{cell_name(area.top, area.left)}:{cell_name(area.bottom, area.right)}"
        tall += [name] * (len(rows) > 1)
        wide += [name] * any(area.left < place <= area.right for place in columns)
    for place, column in columns.items():
        column.merged_into = tops[place]
    yield from _named("{file}: merged cells, read for each of their rows: {names}.", file, tall)
    yield from _named("{file}: merged cells, read in their first column: {names}.", file, wide)


def layout_notes(table: Table, layout: Layout, file: str) -> Iterator[Message]:
    yield from _named(
        "{file}: cells with an error in place of a text, read as empty: {names}.",
        file,
        [f"{cell_name(*place)} {error}" for place, error in layout.errors.items()],
    )
    yield from _named(
        "{file}: formulas with no stored result, read as empty: {names}. "
        "Save the file from a spreadsheet program to get their results.",
        file,
        [cell_name(*place) for place in layout.uncalculated],
    )
    yield from _named(
        "{file}: numbers in a format that Gramlight does not know, read as their values: {names}.",
        file,
        [cell_name(*place) for place in layout.unknown_formats],
    )
    if not layout.is_complete:
        yield Message(
            "{file}: its number formats, errors and hidden cells could not be read. "
            "Save it as XLSX to have numbers read as they are shown.",
            file=file,
        )
    numbers = list(map(int, table.addresses)) if layout.hidden_rows else []
    yield from _named(
        "{file}: hidden rows, read like the others: {names}.",
        file,
        [str(numbers[row]) for rows in layout.hidden_rows for row in _among(numbers, rows)],
    )
    yield from _named(
        "{file}: hidden columns, read like the others: {names}.",
        file,
        [c.name for c in table.columns if any(c.place in each for each in layout.hidden_columns)],
    )


def _among(numbers: Sequence[int], wanted: range) -> range:
    """The table's rows that have these numbers in the sheet."""
    return range(bisect_left(numbers, wanted.start), bisect_left(numbers, wanted.stop))


def _named(template: str, file: str, names: Sequence[str]) -> Iterator[Message]:
    if names:
        yield Message(template, file=file, names=listed(names))
