"""Reads XLSX, XLS and ODS, with notes on the cells that are not what they seem."""

import json
import subprocess
import sys
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import Any

from gramlight_core.formats import limits
from gramlight_core.formats.limits import check_segments, check_shape, check_size
from gramlight_core.formats.markup.archive import Archive, unreadable
from gramlight_core.formats.names import role_by_name
from gramlight_core.formats.table import Table, Upload
from gramlight_core.formats.tables.grid import (
    FormattedNumber,
    GridRow,
    listed,
    rows_above_segments,
    table_from_grid,
)
from gramlight_core.formats.workbook.cells import Area, cell_name
from gramlight_core.formats.workbook.sheet_layout import Layout, layout_of
from gramlight_core.job.columns import Role
from gramlight_core.messages import InputError, Message

_SCRIPT = Path(__file__).with_name("sheet_process.py")
# What reading may take: a fixed amount, and more for each byte of the unpacked workbook.
_MEMORY = 400_000_000
_MEMORY_PER_BYTE = 20
_SECONDS = 20
_SECONDS_PER_BYTE = 1e-6
_ASIDES = Role.NOTE, Role.LIMIT, Role.IGNORE
_LARGEST_READ = "{file} has {count} sheets. The largest was read: {sheet}."
_HIDDEN_SHEETS = "{file}: hidden sheets, not read: {names}."
OTHER_COLUMNS = (
    "{file}: the sheet {sheet} is not read, as not all sheets have these columns: {names}."
)
# The notes on sheets that were left out.
ONLY_THE_LARGEST = _LARGEST_READ, _HIDDEN_SHEETS, OTHER_COLUMNS


def read(upload: Upload) -> Table:
    # An archive that understates its size runs into the memory limit.
    size = Archive(upload).unpacked_size
    check_size(size, upload.name)
    largest = limits.MAX_SEGMENTS, limits.MAX_COLUMNS, limits.MAX_CELLS
    found = _read_in_process(upload, size, None if upload.is_literal else largest)
    if found.get("locked"):
        raise InputError("{file} has a password. Save a copy without one.", file=upload.name)
    if "top" in found:
        top = [GridRow(n, cells) for n, cells in enumerate(found["top"], 1)]
        check_shape(found["height"], len(top[0].cells), upload.name)
        check_segments(found["height"] - rows_above_segments(top, upload), upload.name)
        found = _read_in_process(upload, size, None)
    if "rows" not in found:
        raise InputError(
            "{file} has no sheet called {sheet!r}. It has: {sheets}.",
            file=upload.name,
            sheet=upload.options.sheet,
            sheets=", ".join(found["sheets"]),
        )
    layout = layout_of(upload, found["sheet"])
    shown = {} if upload.options.ignores_number_formats else layout.shown
    table = table_from_grid(_grid(found, shown), upload, found["first_column"])
    if upload.is_literal:
        by_row = groupby(layout.uncalculated, key=itemgetter(0))
        table.uncalculated = {str(row): [place for _, place in cells] for row, cells in by_row}
        return table
    check_segments(len(table), upload.name)
    table.sheets, table.sheet = found["sheets"], found["sheet"]
    differences = _differing_headings(found, table)
    alike = [name for name, headings in differences.items() if not headings]
    table.alike_sheets = alike if alike[1:] and table.sheet in alike else []
    table.notes += _sheet_notes(found, upload)
    table.notes += (
        Message(OTHER_COLUMNS, file=upload.name, sheet=name, names=listed(headings))
        for name, headings in differences.items()
        if headings and name != table.sheet
    )
    if not upload.options.leaves_merged_cells:
        merged = [Area(*each) for each in found["merged"]]
        table.notes += fill_merged(table, merged or layout.merged, upload.name)
    table.notes += layout_notes(table, layout, upload.name)
    return table


def _differing_headings(found: dict[str, Any], table: Table) -> dict[str, list[str]]:
    """For each visible sheet that is like the table, the headings that only one of the two has.

    A column of notes or the like does not count, as it holds no text to review.
    """

    def headings_in(cells: Sequence[str]) -> set[str]:
        return {each.strip() for each in cells} - {""}

    if not table.heading_rows:
        return {}
    headings = headings_in(found["rows"][table.heading_rows[0] - found["first_row"]])
    differences = {}
    for name, top in found["tops"].items():
        own = max(map(headings_in, top), key=lambda row: len(row & headings), default=set[str]())
        if own == headings or len(own & headings) > 1:
            roles = {each: role_by_name(each) for each in sorted(own ^ headings)}
            differences[name] = [each for each, role in roles.items() if role not in _ASIDES]
    return differences


def _grid(found: dict[str, Any], shown: Mapping[tuple[int, int], str]) -> Iterator[GridRow]:
    for row, values in enumerate(found["rows"], found["first_row"]):
        cells = [value.replace("\r\n", "\n") for value in values]
        for index, value in enumerate(cells if shown else ()):
            # A number that its format hides, or its column is too narrow for, is still read.
            text = shown.get((row, found["first_column"] + index), "")
            if text.strip("#") and text != value:
                cells[index] = FormattedNumber.of(text, value)
        yield GridRow(row, cells)


def _read_in_process(
    upload: Upload, size: int, largest: tuple[int, int, int] | None
) -> dict[str, Any]:
    """A sheet with more rows, columns or cells than `largest` gives only its top and height."""
    request = json.dumps([_MEMORY + _MEMORY_PER_BYTE * size, upload.options.sheet, largest])
    try:
        done = subprocess.run(
            [sys.executable, "-P", _SCRIPT, request],
            input=upload.content,
            capture_output=True,
            check=True,
            timeout=_SECONDS + _SECONDS_PER_BYTE * size,
        )
    except subprocess.SubprocessError as error:
        raise unreadable(upload) from error
    found: dict[str, Any] = json.loads(done.stdout)
    return found


def _sheet_notes(found: dict[str, Any], upload: Upload) -> Iterator[Message]:
    file, sheet, count = upload.name, found["sheet"], len(found["sheets"])
    if upload.options.sheet is None:
        hidden = [name for name in found["hidden"] if name != sheet]
        if count - len(hidden) > 1:
            yield Message(_LARGEST_READ, file=file, count=count, sheet=sheet)
        if hidden:
            yield Message(_HIDDEN_SHEETS, file=file, names=listed(hidden))
    if found["dates"]:
        template = (
            "{file}: cells stored as dates or times, which may once have been text: {count:,}."
        )
        yield Message(template, file=file, count=found["dates"])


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
        if len(rows) > 1:
            tall.append(name)
        if any(area.left < place <= area.right for place in columns):
            wide.append(name)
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
