"""What a sheet's values do not show: errors, and merged and hidden cells.

calamine gives an error as an empty cell and knows nothing of hidden rows, so for XLSX and ODS the
sheet's XML is gone through once more, a row at a time.
"""

import io
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field

from lxml import etree

from gramlight_core.formats.archive import Archive
from gramlight_core.formats.areas import Area
from gramlight_core.formats.markup import Element, child, name_of
from gramlight_core.formats.ods_sheet import CONTENT_PART, TABLE, cells_of
from gramlight_core.formats.table import Upload
from gramlight_core.formats.xlsx_book import Book
from gramlight_core.formats.xlsx_sheet import TRUE, cells_by_column
from gramlight_core.messages import InputError

# Most sheets have none of these, and are spared the second reading.
_XLSX_SIGNS = re.compile(rb"""hidden=["'][1t]|(?:\bht|width)=["']0["']|t=["']e["']|</(?:\w+:)?f>""")
_ODS_SIGNS = re.compile(rb"visibility=|-spanned=|value-type=.error")
_ODS_ERROR = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}value-type"


@dataclass
class Layout:
    """Rows count from 1 and columns from 0."""

    merged: list[Area] = field(default_factory=list)
    errors: dict[tuple[int, int], str] = field(default_factory=dict)  # by row and column
    uncalculated: list[tuple[int, int]] = field(default_factory=list)  # formulas with no result
    hidden_rows: list[range] = field(default_factory=list)
    hidden_columns: list[range] = field(default_factory=list)


def layout_of(upload: Upload, sheet: str) -> Layout:
    """The workbook must have been read without error. An XLS or XLSB gives an empty layout."""
    layout = Layout()
    with suppress(InputError, ValueError, etree.XMLSyntaxError):
        if CONTENT_PART in (archive := Archive(upload)):
            _read_ods(archive.read(CONTENT_PART), sheet, layout)
        else:
            _read_xlsx(archive.read(Book(upload).sheet_part(sheet)), layout)
    return layout


def _elements(content: bytes, *names: str) -> Iterator[Element]:
    """The elements with these names. Each is freed once it has been seen."""
    for _, element in etree.iterparse(
        io.BytesIO(content),
        tag=[f"{{*}}{name}" for name in names],
        resolve_entities=False,
        huge_tree=True,
        recover=True,
    ):
        yield element
        element.clear()
        while element.getprevious() is not None and (parent := element.getparent()) is not None:
            del parent[0]


def _read_xlsx(content: bytes, layout: Layout) -> None:
    if not _XLSX_SIGNS.search(content):
        return
    row = 0
    for element in _elements(content, "col", "row"):
        is_hidden = element.get("hidden") in TRUE or "0" in map(element.get, ("ht", "width"))
        if name_of(element) == "row":
            # A row that does not say where it is follows the one before it.
            row = int(element.get("r", row + 1))
            layout.hidden_rows += [range(row, row + 1)] * is_hidden
            _add_xlsx_cells(element, row, layout)
        elif is_hidden:
            first, last = int(element.get("min", 1)), int(element.get("max", 0))
            layout.hidden_columns.append(range(first - 1, last))


def _add_xlsx_cells(element: Element, row: int, layout: Layout) -> None:
    for column, cell in cells_by_column(element).items():
        kind = cell.get("t")
        if kind == "e":
            layout.errors[row, column] = cell.findtext("{*}v") or "#N/A"
        elif kind != "str" and child(cell, "f") is not None and not cell.findtext("{*}v"):
            layout.uncalculated.append((row, column))


def _read_ods(content: bytes, sheet: str, layout: Layout) -> None:
    if not _ODS_SIGNS.search(content):
        return
    row, column = 1, 0
    for element in _elements(content, "table-column", "table-row"):
        table = next(element.iterancestors("{*}table"), None)
        if table is None or table.get(f"{TABLE}name") != sheet:
            continue
        is_hidden = element.get(f"{TABLE}visibility", "visible") != "visible"
        if name_of(element) == "table-row":
            rows = range(row, row := row + _count(element, "rows-repeated"))
            layout.hidden_rows += [rows] * is_hidden
            _add_ods_cells(element, rows.start, layout)
        else:
            columns = range(column, column := column + _count(element, "columns-repeated"))
            layout.hidden_columns += [columns] * is_hidden


def _add_ods_cells(element: Element, row: int, layout: Layout) -> None:
    for columns, cell in cells_of(element):
        column = columns.start
        height, width = _count(cell, "rows-spanned"), _count(cell, "columns-spanned")
        if height * width > 1:
            layout.merged.append(Area(row, column, row + height - 1, column + width - 1))
        if cell.get(_ODS_ERROR) == "error":
            layout.errors[row, column] = cell.findtext("{*}p") or "#N/A"


def _count(element: Element, of: str) -> int:
    return int(element.get(f"{TABLE}number-{of}", 1))
