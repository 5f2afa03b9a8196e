"""Reads XLSX, XLS and ODS."""

import json
import subprocess
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from gramlight_core.formats import limits
from gramlight_core.formats.limits import check_segments, check_shape, check_size
from gramlight_core.formats.markup.archive import Archive, unreadable
from gramlight_core.formats.table import Table, Upload
from gramlight_core.formats.tables.formatted_number import FormattedNumber
from gramlight_core.formats.tables.grid import GridRow, listed, rows_above_segments, table_from_grid
from gramlight_core.formats.workbook.areas import Area
from gramlight_core.formats.workbook.sheet_layout import layout_of
from gramlight_core.formats.workbook.sheet_notes import fill_merged, layout_notes
from gramlight_core.messages import InputError, Message

_SCRIPT = Path(__file__).with_name("sheet_process.py")
# What reading may take: a fixed amount, and more for each byte of the unpacked workbook.
_MEMORY, _MEMORY_PER_BYTE = 400_000_000, 20
_SECONDS, _SECONDS_PER_BYTE = 20, 1e-6


def read(upload: Upload) -> Table:
    # An archive that understates its size runs into the memory limit.
    size = Archive(upload).unpacked_size
    check_size(size, upload.name)
    found = _read_in_process(
        upload, size, (limits.MAX_SEGMENTS, limits.MAX_COLUMNS, limits.MAX_CELLS)
    )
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
    check_segments(len(table), upload.name)
    table.sheets, table.sheet = found["sheets"], found["sheet"]
    table.notes += _sheet_notes(found, upload)
    if not upload.options.verbatim:
        merged = [Area(*each) for each in found["merged"]]
        table.notes += fill_merged(table, merged or layout.merged, upload.name)
    table.notes += layout_notes(table, layout, upload.name)
    return table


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
            template = "{file} has {count} sheets. The largest was read: {sheet}."
            yield Message(template, file=file, count=count, sheet=sheet)
        if hidden:
            yield Message(
                "{file}: hidden sheets, not read: {names}.", file=file, names=listed(hidden)
            )
    if found["dates"]:
        template = (
            "{file}: cells stored as dates or times, which may once have been text: {count:,}."
        )
        yield Message(template, file=file, count=found["dates"])
