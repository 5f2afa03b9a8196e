"""Writes cells into an XLSX or XLSM workbook. Other sheets only lose stale results."""

import re
from collections import defaultdict
from copy import deepcopy

from gramlight_core.formats.markup.parsing import (
    NOT_IN_XML,
    XML_SPACE,
    Element,
    child,
    children,
    name_of,
    new_element,
)
from gramlight_core.formats.table import (
    NO_PLACE,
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
    LONGEST_CELL,
    NOT_A_CHARACTER,
    Area,
    check_room,
    cut_like_runs,
)
from gramlight_core.formats.workbook.formulas import stale_formulas
from gramlight_core.formats.workbook.reading import read
from gramlight_core.formats.workbook.xlsx_book import Book
from gramlight_core.formats.workbook.xlsx_sheet import Sheet
from gramlight_core.formats.workbook.xlsx_tables import widen_filter, widen_table
from gramlight_core.text.surrogates import encodable

_SHORT_AREA = 100  # rows of an area that is indexed by row
_TOO_LONG = NotWritten("not written: a cell holds at most 32,767 characters")
_IS_LABEL = NotWritten("not written: the cell is in the header or totals row of an Excel table")

_ESCAPE = re.compile("_x([0-9A-Fa-f]{4})_")
_UNSAFE = f"\r|{NOT_IN_XML.pattern}"
# An underscore is escaped where it would be read as the start of an escape.
_NEEDS_ESCAPE = re.compile(f"{_UNSAFE}|_(?=x[0-9A-Fa-f]{{4}}(?:_|{_UNSAFE}))")


def patch(upload: Upload, work: WorkByAddress, options: WriteOptions) -> Patched:
    if asks_nothing(work, options):
        return Patched(upload.content)
    table = read(upload)
    book, name = Book(upload), table.sheet or ""
    part, root = book.sheet(name)
    sheet = Sheet(root)
    tables = book.tables(name)
    guard = _Guard(sheet, list(tables.values()))
    last = table.columns[-1].place
    drawn = map(_last_drawn_column, book.attached(part, "drawing"))
    first_new = 1 + max(last, sheet.last_filled_column(), guard.last_column, *drawn)
    check_room(first_new, len(options.new_columns), upload.name)
    problems: Problems = []
    edited: list[tuple[int, int]] = []
    for row, edits in grid_edits(table, work, options.new_columns, first_new, problems).items():
        for column, edit in edits.items():
            if why := guard.refusal(row, column, edit.text):
                problems.append((edit.address, why))
                continue
            cell = sheet.cell(row, column, last if column >= first_new else None)
            if not set_text(cell, edit.text, book):
                problems.append((edit.address, CHECK_FORMATTING))
            edited.append((row, column))
    if not edited:
        return Patched(upload.content, problems)
    changed = {part: root}
    if options.new_columns:
        new = range(first_new, first_new + len(options.new_columns))
        sheet.add_columns(new, last)
        if widen_filter(root, table.heading_rows, new):
            changed |= book.with_filter_up_to(name, new[-1])
        for table_part, each in tables.items():
            if widen_table(each, table.heading_rows, new, options.new_columns):
                changed[table_part] = each
    rows, columns = zip(*edited, strict=True)
    sheet.widen_dimension(Area(min(rows), min(columns), max(rows), max(columns)))
    changed |= _without_stale_results(book, name, root, edited)
    return Patched(book.with_parts(changed), problems)


def _without_stale_results(
    book: Book, name: str, root: Element, edited: list[tuple[int, int]]
) -> dict[str, Element]:
    """The sheets whose formulas read an edited cell of the sheet `name`, by their parts' names."""
    if not book.sheets_with_formulas:
        return {}
    roots = {
        each: root if each == name else book.sheet(each)[1] for each in book.sheets_with_formulas
    }
    tables = book.tables_by_name()
    formulas = [formula for each in roots for formula in Sheet(roots[each]).formulas(each, tables)]
    stale = stale_formulas(formulas, name, edited, book.defined_names())
    for formula in stale:
        for result in children(formula.cell, "v"):
            formula.cell.remove(result)
    return {book.sheet_part(each.sheet): roots[each.sheet] for each in stale}


def _last_drawn_column(drawing: Element) -> int:
    """A chart or picture would hide the new columns under it."""
    return max((int(corner.text or 0) for corner in drawing.iterfind("*/*/{*}col")), default=-1)


class _Guard:
    """Knows the cells that must not be written."""

    def __init__(self, sheet: Sheet, tables: list[Element]) -> None:
        self._sheet = sheet
        merged = sheet.areas("{*}mergeCells/{*}mergeCell")
        arrays = [
            area
            for kind in ("array", "dataTable")
            for area in sheet.areas(f"{{*}}sheetData/*/*/{{*}}f[@t='{kind}']")
        ]
        protected = [(area, IS_FORMULA) for area in arrays]
        for area in merged:
            protected.append((area._replace(left=area.left + 1), IS_COVERED))
            protected.append((area._replace(top=area.top + 1), IS_COVERED))
        spanned = [Area.named(table.get("ref", "A1")) for table in tables]
        # Excel calls a file damaged when these differ from the table's own record of them.
        for table, area in zip(tables, spanned, strict=True):
            if table.get("headerRowCount") != "0":
                protected.append((area._replace(bottom=area.top), _IS_LABEL))
            if table.get("totalsRowCount", "0") != "0":
                protected.append((area._replace(top=area.bottom), _IS_LABEL))
        self.last_column = max((area.right for area in (*merged, *arrays, *spanned)), default=-1)
        # A sheet may have a merged cell in every row, so only tall areas are searched each time.
        self._by_row: dict[int, list[tuple[Area, NotWritten]]] = defaultdict(list)
        self._tall = [
            (area, why) for area, why in protected if area.bottom - area.top > _SHORT_AREA
        ]
        for area, why in protected:
            if area.bottom - area.top <= _SHORT_AREA:
                for row in range(area.top, area.bottom + 1):
                    self._by_row[row].append((area, why))

    def refusal(self, row: int, column: int, text: str) -> NotWritten | None:
        if not self._sheet.has_row(row):
            return NO_PLACE
        if self._sheet.has_formula(row, column):
            return IS_FORMULA
        for area, why in (*self._by_row.get(row, ()), *self._tall):
            if area.holds(row, column):
                return why
        if encodable(text) != text:
            return NOT_A_CHARACTER
        return _TOO_LONG if len(text.encode("utf-16-le")) > 2 * LONGEST_CELL else None


def set_text(cell: Element, text: str, book: Book) -> bool:
    """Writes the text, and says whether its formatting is sure to be on the right words.

    The string is written inline, as other cells may share the old one.
    """
    runs = _runs(cell, book)
    for old in [each for each in cell if name_of(each) in ("v", "is")]:
        cell.remove(old)
    for attribute in ("t", "vm"):
        cell.attrib.pop(attribute, None)
    if not text:
        return True
    cell.set("t", "inlineStr")
    cell.insert(0, string := new_element(cell, "is"))
    if not runs:
        string.append(_text_element(cell, text))
        return True
    pieces, certain = cut_like_runs([words for words, _ in runs], text)
    for piece, (_, look) in zip(pieces, runs, strict=True):
        if piece:
            string.append(run := new_element(cell, "r"))
            run.extend([*map(deepcopy, look), _text_element(cell, piece)])
    return certain


def _runs(cell: Element, book: Book) -> list[tuple[str, list[Element]]]:
    """Each text with its properties, if it has any. A plain string has no runs."""
    string, index = child(cell, "is"), cell.findtext("{*}v", "").strip()
    if cell.get("t") == "s" and index.isdecimal() and int(index) < len(book.shared_strings):
        string = book.shared_strings[int(index)]
    if string is None or not (runs := children(string, "r")):
        return []
    texts = (
        (_ESCAPE.sub(lambda found: chr(int(found[1], 16)), run.findtext("{*}t", "")), run)
        for run in (string, *runs)
    )
    return [(text, children(run, "rPr")) for text, run in texts if text]


def _text_element(cell: Element, text: str) -> Element:
    element = new_element(cell, "t")
    element.set(XML_SPACE, "preserve")
    element.text = _NEEDS_ESCAPE.sub(lambda found: f"_x{ord(found[0]):04X}_", text)
    return element
