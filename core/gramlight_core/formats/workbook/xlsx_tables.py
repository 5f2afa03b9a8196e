"""Excel's tables and filters: ranges that are sorted together, and that formulas read by name."""

import re
from collections.abc import Mapping, Sequence

from gramlight_core.formats.markup.parsing import Element, add_child
from gramlight_core.formats.workbook.cells import Area, cell_name
from gramlight_core.formats.workbook.formulas import Reads

# As in Table1[target] and Table1[[#This Row],[source]:[target]].
_TABLE_REFERENCE = re.compile(r"([\w.]++)(\[(?:[^][]|\[[^][]*+\])*+\])?")


def table_references(text: str, row: int, tables: Mapping[str, tuple[str, Element]]) -> Reads:
    """What a formula in this row reads. `tables` has each table with its sheet, by its name."""
    reads = []
    for name, parts in _TABLE_REFERENCE.findall(text.casefold()) if tables else ():
        if name not in tables:
            continue
        sheet, table = tables[name]
        area = Area.named(table.get("ref", "A1"))
        if "[#this row]" in parts:
            area = area._replace(top=row, bottom=row)
        headings = enumerate(_headings(table), area.left)
        if named := [place for place, each in headings if f"[{each.casefold()}]" in parts]:
            area = area._replace(left=named[0], right=named[-1])
        reads.append((sheet, area))
    return reads


def widen_filter(holder: Element, rows: Sequence[int], new: range) -> bool:
    """Takes the new columns into a filter on these rows, as sorting would leave them behind."""
    for each in holder.iterchildren("{*}autoFilter"):
        area = Area.named(each.get("ref", "A1"))
        if area.top in rows and area.right < new.start:
            each.set("ref", _widened(area, new))
            return True
    return False


def widen_table(table: Element, rows: Sequence[int], new: range, headings: Sequence[str]) -> bool:
    """Takes the new columns into a table that ends beside them, and says whether it did."""
    area, columns = Area.named(table.get("ref", "A1")), table.find("{*}tableColumns")
    names = [each.casefold() for each in (*_headings(table), *headings)]
    # Excel calls a file damaged if a table's headings repeat, or differ from its cells.
    has_sound_headings = len(set(names)) == len(names) and "".join(headings).isprintable()
    is_plain = table.get("headerRowCount") != "0" and table.get("totalsRowCount", "0") == "0"
    is_beside = area.top in rows and area.right + 1 == new.start
    is_linked = table.get("tableType", "worksheet") != "worksheet"
    if columns is None or is_linked or not (has_sound_headings and is_plain and is_beside):
        return False
    first_id = 1 + max(int(each.get("id", 0)) for each in columns)
    for number, heading in enumerate(headings, first_id):
        add_child(columns, "tableColumn", id=str(number)).set("name", heading)
    columns.set("count", str(len(names)))
    table.set("ref", _widened(area, new))
    widen_filter(table, rows, new)
    return True


def _headings(table: Element) -> list[str]:
    return [each.get("name", "") for each in table.iterfind("{*}tableColumns/{*}tableColumn")]


def _widened(area: Area, new: range) -> str:
    return f"{cell_name(area.top, area.left)}:{cell_name(area.bottom, new[-1])}"
