"""What a sheet's values do not show: number formats, errors, and merged and hidden cells.

calamine gives an error as an empty cell and knows nothing of formats or hidden rows, so the sheet
is gone through once more: XLSX and ODS a row at a time, and XLS by xlrd.
"""

import io
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from itertools import product

from lxml import etree

from gramlight_core.formats.markup.archive import Archive
from gramlight_core.formats.markup.parsing import Element, child, name_of
from gramlight_core.formats.table import Upload
from gramlight_core.formats.word.detecting import COMPOUND_FILE
from gramlight_core.formats.workbook.cells import Area
from gramlight_core.formats.workbook.number_formats import (
    BUILT_IN,
    UnknownFormatError,
    is_plain,
    shown,
)
from gramlight_core.formats.workbook.ods_sheet import CONTENT_PART, OFFICE, TABLE, cells_of, text_of
from gramlight_core.formats.workbook.xlsx_book import Book
from gramlight_core.formats.workbook.xlsx_sheet import TRUE, cells_by_column
from gramlight_core.messages import InputError

# Most sheets have none of these, and are spared the second reading.
_XLSX_SIGNS = re.compile(rb"""hidden=["'][1t]|(?:\bht|width)=["']0["']|t=["']e["']|</(?:\w+:)?f>""")
_ODS_SIGNS = re.compile(rb"visibility=|formula=|-spanned=|value-type=.(?!string)")
_ODS_NUMBERS = ("float", "percentage", "currency", "date", "time")
_FIRST_DATE_FORMAT = 14
_ODS_ERROR = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}value-type"


@dataclass
class Layout:
    """Rows count from 1 and columns from 0."""

    merged: list[Area] = field(default_factory=list)
    errors: dict[tuple[int, int], str] = field(default_factory=dict)  # by row and column
    uncalculated: list[tuple[int, int]] = field(default_factory=list)  # formulas with no result
    hidden_rows: list[range] = field(default_factory=list)
    hidden_columns: list[range] = field(default_factory=list)
    shown: dict[tuple[int, int], str] = field(default_factory=dict)  # the formatted numbers
    unknown_formats: list[tuple[int, int]] = field(default_factory=list)
    is_complete: bool = True

    def add_number(
        self, place: tuple[int, int], value: float | datetime, code: str, counts_from_1904: bool
    ) -> None:
        try:
            self.shown[place] = shown(value, code, counts_from_1904)
        except UnknownFormatError:
            self.unknown_formats.append(place)


def layout_of(upload: Upload, sheet: str) -> Layout:
    """The workbook must have been read without error."""
    layout = Layout()
    try:
        if upload.content.startswith(COMPOUND_FILE):
            _read_xls(upload.content, sheet, layout)
        elif CONTENT_PART in (archive := Archive(upload)):
            _read_ods(archive.read(CONTENT_PART), sheet, layout)
        else:
            book = Book(upload)
            _read_xlsx(archive.read(book.sheet_part(sheet)), book, layout)
    except (InputError, ValueError, etree.XMLSyntaxError):
        layout.is_complete = False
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


def _read_xlsx(content: bytes, book: Book, layout: Layout) -> None:
    formats = {str(n): code for n, code in enumerate(book.number_formats) if not is_plain(code)}
    if not (formats or _XLSX_SIGNS.search(content)):
        return
    counts_from_1904 = book.counts_from_1904
    row = 0
    for element in _elements(content, "col", "row"):
        is_hidden = element.get("hidden") in TRUE or "0" in map(element.get, ("ht", "width"))
        if name_of(element) == "row":
            # A row that does not say where it is follows the one before it.
            row = int(element.get("r", row + 1))
            if is_hidden:
                layout.hidden_rows.append(range(row, row + 1))
            _add_xlsx_cells(element, row, layout, formats, counts_from_1904)
        elif is_hidden:
            first, last = int(element.get("min", 1)), int(element.get("max", 0))
            layout.hidden_columns.append(range(first - 1, last))


def _add_xlsx_cells(
    element: Element, row: int, layout: Layout, formats: Mapping[str, str], counts_from_1904: bool
) -> None:
    for column, cell in cells_by_column(element).items():
        if (kind := cell.get("t", "n")) == "s":  # a plain text, as most cells are
            continue
        code = formats.get(cell.get("s", "0"))
        if kind == "e":
            layout.errors[row, column] = cell.findtext("{*}v") or "#N/A"
        elif child(cell, "f") is not None and not _has_result(cell):
            layout.uncalculated.append((row, column))
        elif kind in ("n", "d") and code and (stored := cell.findtext("{*}v")):
            value = float(stored) if kind == "n" else _moment(stored)
            layout.add_number((row, column), value, code, counts_from_1904)


def _has_result(cell: Element) -> bool:
    """Only a formula that gives a text can have an empty result."""
    result = cell.findtext("{*}v")
    return bool(result) or (result is not None and cell.get("t") == "str")


def _moment(stored: str) -> datetime:
    """Strict XLSX stores dates as text, and a time of day with no date."""
    whole = stored if "-" in stored else f"1900-01-01T{stored}"
    return datetime.fromisoformat(whole).replace(tzinfo=None)


def _read_xls(content: bytes, name: str, layout: Layout) -> None:
    import xlrd

    try:
        book = xlrd.open_workbook(
            file_contents=content,
            logfile=io.StringIO(),
            formatting_info=True,
            on_demand=True,
            ragged_rows=True,
        )
        sheet = book.sheet_by_name(name)
    except Exception as error:  # xlrd raises errors of any kind for a damaged file
        raise ValueError(name) from error
    # xlrd's own built-in dates are American. The currencies before them are in the file.
    codes = {key: each.format_str or "" for key, each in book.format_map.items()}
    codes |= {
        key: BUILT_IN[key] for key in BUILT_IN if key >= _FIRST_DATE_FORMAT or not codes.get(key)
    }
    formats = {n: codes.get(style.format_key, "") for n, style in enumerate(book.xf_list)}
    for row in range(sheet.nrows):
        for column, cell in enumerate(sheet.row(row)):
            place, code = (row + 1, column), formats.get(cell.xf_index, "")
            if cell.ctype == xlrd.XL_CELL_ERROR:
                layout.errors[place] = xlrd.error_text_from_code.get(cell.value, "#N/A")
            elif cell.ctype in (xlrd.XL_CELL_NUMBER, xlrd.XL_CELL_DATE) and not is_plain(code):
                layout.add_number(place, cell.value, code, bool(book.datemode))
    rows, columns = sorted(sheet.rowinfo_map.items()), sorted(sheet.colinfo_map.items())
    layout.hidden_rows = [range(n + 1, n + 2) for n, each in rows if each.hidden]
    layout.hidden_columns = [range(n, n + 1) for n, each in columns if each.hidden]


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
            if is_hidden:
                layout.hidden_rows.append(rows)
            _add_ods_cells(element, rows, layout)
        else:
            columns = range(column, column := column + _count(element, "columns-repeated"))
            if is_hidden:
                layout.hidden_columns.append(columns)


def _add_ods_cells(element: Element, rows: range, layout: Layout) -> None:
    for columns, cell in cells_of(element):
        row, column = rows.start, columns.start
        height, width = _count(cell, "rows-spanned"), _count(cell, "columns-spanned")
        if height * width > 1:
            layout.merged.append(Area(row, column, row + height - 1, column + width - 1))
        if cell.get(_ODS_ERROR) == "error":
            layout.errors[row, column] = cell.findtext("{*}p") or "#N/A"
        elif cell.get(f"{TABLE}formula") and not (len(cell) or cell.get(f"{OFFICE}value-type")):
            layout.uncalculated += product(rows, columns)
        elif cell.get(f"{OFFICE}value-type") in _ODS_NUMBERS:
            # OpenDocument stores the text that is shown beside the value.
            layout.shown |= dict.fromkeys(product(rows, columns), text_of(cell).strip())


def _count(element: Element, of: str) -> int:
    return int(element.get(f"{TABLE}number-{of}", 1))
