"""Reads one sheet, as a script of its own: a workbook on stdin, JSON on stdout.

A damaged or very sparse workbook can make calamine panic, or abort on asking for more memory than
exists. Here that ends only this process.
"""

import datetime
import io
import json
import sys
from contextlib import suppress
from itertools import islice

from python_calamine import CalamineSheet, CalamineWorkbook, PasswordError, SheetVisibleEnum

_TOP_ROWS = 30


def _as_text(value: object) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, float):
        # Spreadsheets show 15 digits; the rest is rounding noise.
        return f"{value:.15g}"
    return str(value)


def _too_large(sheet: CalamineSheet, most: list[int]) -> dict[str, object] | None:
    """For a sheet over the limits: its first rows and its height, without the empty rows."""
    rows, columns, cells = most
    if sheet.height <= rows and sheet.width <= columns and sheet.height * sheet.width <= cells:
        return None
    filled = (row for row in sheet.iter_rows() if any(str(value).strip() for value in row))
    top = [[_as_text(value) for value in row] for row in islice(filled, _TOP_ROWS)]
    return {"top": top, "height": len(top) + sum(1 for _ in filled)} if top else None


def _read(wanted: str | None, most: list[int] | None) -> dict[str, object]:
    book = CalamineWorkbook.from_filelike(io.BytesIO(sys.stdin.buffer.read()))
    visible = [
        each.name for each in book.sheets_metadata if each.visible == SheetVisibleEnum.Visible
    ]
    tops: dict[str, list[list[str]]] = {}
    if wanted is None:
        # A cover or notes sheet often comes first; the job is the one with the most cells.
        sizes = {}
        for name in visible or book.sheet_names:
            sheet = book.get_sheet_by_name(name)
            sizes[name] = sheet.height * sheet.width
            rows = sheet.to_python(nrows=_TOP_ROWS) if visible[1:] else []
            tops[name] = [[_as_text(value) for value in row if value != ""] for row in rows]
        wanted = max(sizes, key=sizes.__getitem__)
    if wanted not in book.sheet_names:
        return {"sheets": book.sheet_names}
    sheet = book.get_sheet_by_name(wanted)
    if most and (outline := _too_large(sheet, most)):
        return outline
    rows = sheet.to_python()
    dated = (datetime.date, datetime.time, datetime.timedelta)
    return {
        "sheets": book.sheet_names,
        "sheet": wanted,
        "tops": tops,
        "hidden": [name for name in book.sheet_names if name not in visible],
        "merged": [
            [top + 1, left, bottom + 1, right]
            for (top, left), (bottom, right) in sheet.merged_cell_ranges or ()
        ],
        "first_row": sheet.start[0] + 1 if sheet.start else 1,
        "first_column": sheet.start[1] if sheet.start else 0,
        "dates": sum(isinstance(value, dated) for row in rows for value in row),
        "rows": [[_as_text(value) for value in row] for row in rows],
    }


def main() -> None:
    memory, wanted, most = json.loads(sys.argv[1])
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_AS, (memory, memory))
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    try:
        result = _read(wanted, most)
    except PasswordError:
        result = {"locked": True}
    sys.stdout.write(json.dumps(result))


if __name__ == "__main__":
    main()
