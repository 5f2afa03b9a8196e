"""Writes cells into an ODS workbook. Only its `content.xml` changes."""

import re
from collections.abc import Iterator, Sequence
from itertools import count

from lxml import etree

from gramlight_core.formats.markup.archive import Archive, unreadable
from gramlight_core.formats.markup.parsing import NOT_IN_XML, Element, child, children, name_of
from gramlight_core.formats.table import (
    NotWritten,
    Patched,
    Problems,
    Upload,
    WorkByAddress,
    WriteOptions,
)
from gramlight_core.formats.tables.cell_edits import asks_nothing, grid_edits
from gramlight_core.formats.workbook.cells import (
    CHECK_FORMATTING,
    IS_COVERED,
    IS_FORMULA,
    NOT_A_CHARACTER,
    Area,
    cell_name,
    check_room,
)
from gramlight_core.formats.workbook.formulas import Formula, Reads, stale_formulas
from gramlight_core.formats.workbook.ods_sheet import (
    CONTENT_PART,
    OFFICE,
    TABLE,
    Repeats,
    cells_of,
    clear,
    columns_of,
    rows_of,
    set_text,
)
from gramlight_core.formats.workbook.reading import read
from gramlight_core.messages import InputError

_STYLE = "{urn:oasis:names:tc:opendocument:xmlns:style:1.0}"
_STYLE_NAME = f"{TABLE}style-name"
_DEFAULT_STYLE = f"{TABLE}default-cell-style-name"
_FORMULA = f"{TABLE}formula"
_NAME = f"{TABLE}name"
_DATABASE_RANGE = f"{TABLE}database-range"
_RANGE_ADDRESS = f"{TABLE}target-range-address"
_MATRIX_ROWS = f"{TABLE}number-matrix-rows-spanned"
_CENTIMETRES = {"cm": 1, "mm": 0.1, "in": 2.54, "pt": 2.54 / 72, "pc": 2.54 / 6}
_NARROWEST = 4.0  # of a new column, in centimetres
_WIDEST = 12.0  # of a new column, in centimetres
_CORNER = r"\$?(?:'((?:[^']|'')*)'|([^.':\]\s]*))\.([$A-Z\d]+)"
_STRING_OR_REFERENCE = re.compile(rf'"[^"]*"|\[{_CORNER}(?::{_CORNER})?\]')


def patch(upload: Upload, work: WorkByAddress, options: WriteOptions) -> Patched:
    if asks_nothing(work, options):
        return Patched(upload.content)
    table = read(upload)
    archive = Archive(upload)
    if CONTENT_PART not in archive:
        raise InputError(
            "{file} is not an ODS file inside. Save it as ODS or XLSX, and open that.",
            file=upload.name,
        )
    root = archive.parse(CONTENT_PART)
    sheets = {each.get(_NAME, ""): each for each in root.iterfind("{*}body/*/{*}table")}
    name = table.sheet or ""
    if name not in sheets:
        raise unreadable(upload)
    sheet, last = sheets[name], table.columns[-1].place
    rows, columns = rows_of(sheet), columns_of(sheet)
    first_new = 1 + max(last, *_used_columns(sheet))
    check_room(first_new, len(options.new_columns), upload.name)
    matrices = [each.fills for each in _formulas(sheet) if _MATRIX_ROWS in each.cell.attrib]
    problems: Problems = []
    edited: list[tuple[int, int]] = []
    for row, edits in grid_edits(table, work, options.new_columns, first_new, problems).items():
        cells = cells_of(rows.separate(row - 1))
        for column, edit in edits.items():
            cell = cells.separate(column)
            in_matrix = any(area.holds(row, column) for area in matrices)
            if why := IS_FORMULA if in_matrix else _refusal(cell, edit.text):
                problems.append((edit.address, why))
                continue
            if column >= first_new:
                cell.set(_STYLE_NAME, _cell_style(rows.separate(row - 1), cells, columns, last))
            if not set_text(cell, edit.text):
                problems.append((edit.address, CHECK_FORMATTING))
            edited.append((row, column))
    if not edited:
        return Patched(upload.content, problems)
    if options.new_columns:
        new = range(first_new, first_new + len(options.new_columns))
        _add_columns(root, columns, new, last)
        _widen_filters(root, name, table.heading_rows, new)
    formulas = [formula for each in sheets.values() for formula in _formulas(each)]
    for formula in stale_formulas(formulas, name, edited, _defined_names(root)):
        clear(formula.cell)
    return Patched(archive.with_parts({CONTENT_PART: root}), problems)


def _refusal(cell: Element, text: str) -> NotWritten | None:
    if _FORMULA in cell.attrib:
        return IS_FORMULA
    if name_of(cell) == "covered-table-cell":
        return IS_COVERED
    return NOT_A_CHARACTER if NOT_IN_XML.search(text) else None


def _used_columns(sheet: Element) -> Iterator[int]:
    """The columns with a value, comment or merged cell in them, or a picture over them."""
    for _, row in rows_of(sheet):
        for columns, cell in cells_of(row):
            if len(cell) or _FORMULA in cell.attrib or name_of(cell) == "covered-table-cell":
                yield columns[-1]
    for drawing in sheet.iterfind(f".//*[@{TABLE}end-cell-address]"):
        yield Area.named(drawing.get(f"{TABLE}end-cell-address", "").rpartition(".")[2]).left


def _formulas(sheet: Element) -> Iterator[Formula]:
    name = sheet.get(_NAME, "")
    for rows, row in rows_of(sheet):
        for columns, cell in cells_of(row):
            if text := cell.get(_FORMULA):
                height = int(cell.get(_MATRIX_ROWS, len(rows)))
                width = int(cell.get(f"{TABLE}number-matrix-columns-spanned", len(columns)))
                fills = Area(rows[0] + 1, columns[0], rows[0] + height, columns[0] + width - 1)
                yield Formula(cell, name, fills, _references(text, name), text)


def _references(text: str, sheet: str) -> Reads:
    return [
        (quoted.replace("''", "'") or bare or sheet, Area.named(f"{first}:{second}"))
        for quoted, bare, first, _, _, second in _STRING_OR_REFERENCE.findall(text)
        if first
    ]


def _defined_names(root: Element) -> Iterator[tuple[str, Reads | None]]:
    for each in root.iter(f"{TABLE}named-range", f"{TABLE}named-expression", _DATABASE_RANGE):
        address = each.get(f"{TABLE}cell-range-address") or each.get(_RANGE_ADDRESS)
        yield each.get(_NAME, ""), _references(f"[{address}]", "") if address else None


def _widen_filters(root: Element, name: str, rows: Sequence[int], new: range) -> None:
    """Takes the new columns into a filter on these rows. Sorting would leave them behind."""
    for each in root.iter(_DATABASE_RANGE):
        address = each.get(_RANGE_ADDRESS, "")
        for sheet, area in _references(f"[{address}]", ""):
            if sheet == name and area.top in rows and area.right < new.start and ":" in address:
                corner = cell_name(area.bottom, new[-1])
                each.set(_RANGE_ADDRESS, f"{address.rpartition('.')[0]}.{corner}")


def _cell_style(row: Element, cells: Repeats, columns: Repeats, place: int) -> str:
    """A cell with no style shows that of its row, or else of its column."""
    cell, column = cells.get(place), columns.get(place)
    return (
        (None if cell is None else cell.get(_STYLE_NAME))
        or row.get(_DEFAULT_STYLE)
        or (None if column is None else column.get(_DEFAULT_STYLE))
        or "Default"
    )


def _add_columns(root: Element, columns: Repeats, new: range, look_of: int) -> None:
    styles = child(root, "automatic-styles")
    if styles is None:
        children(root, "body")[0].addprevious(styles := etree.Element(f"{OFFICE}automatic-styles"))
    by_name = {style.get(f"{_STYLE}name", ""): style for style in styles}
    model = columns.get(look_of)
    width = _width(None if model is None else by_name.get(model.get(_STYLE_NAME, "")))
    name = next(f"co{number}" for number in count(1) if f"co{number}" not in by_name)
    style = etree.SubElement(
        styles, f"{_STYLE}style", {f"{_STYLE}name": name, f"{_STYLE}family": "table-column"}
    )
    etree.SubElement(
        style,
        f"{_STYLE}table-column-properties",
        {f"{_STYLE}column-width": f"{min(max(width, _NARROWEST), _WIDEST):.3f}cm"},
    )
    for place in new:
        column = columns.separate(place)
        column.set(_STYLE_NAME, name)
        column.attrib.pop(f"{TABLE}visibility", None)


def _width(style: Element | None) -> float:
    for properties in () if style is None else style:
        if found := re.fullmatch(r"(\d*\.?\d+)(\w+)", properties.get(f"{_STYLE}column-width", "")):
            return float(found[1]) * _CENTIMETRES.get(found[2], 0)
    return 0
