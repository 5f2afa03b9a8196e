"""The rows, cells and columns of one XLSX sheet."""

from collections.abc import Iterator, Mapping
from copy import deepcopy
from functools import lru_cache
from string import digits

from gramlight_core.formats.markup.parsing import Element, child, children, new_element
from gramlight_core.formats.workbook.cells import Area, cell_name
from gramlight_core.formats.workbook.formulas import Formula, references
from gramlight_core.formats.workbook.xlsx_tables import table_references

_NARROWEST = 20.0  # of a new column, in characters
_WIDEST = 60.0  # of a new column, in characters
TRUE = ("1", "true")


class Sheet:
    def __init__(self, root: Element) -> None:
        self._root = root
        self._rows: dict[int, Element] = {}
        self._cells: dict[int, dict[int, Element]] = {}
        number = 0
        # A row that does not say where it is follows the one before it.
        for row in root.iterfind("{*}sheetData/{*}row"):
            number = int(row.get("r", number + 1))
            self._rows[number] = row
            self._cells.setdefault(number, {}).update(cells_by_column(row))

    def has_row(self, row: int) -> bool:
        return row in self._rows

    def has_formula(self, row: int, column: int) -> bool:
        cell = self._cells[row].get(column)
        return cell is not None and child(cell, "f") is not None

    def areas(self, path: str) -> list[Area]:
        return [Area.named(each.get("ref", "A1")) for each in self._root.iterfind(path)]

    def last_filled_column(self) -> int:
        """Cells that only have a style do not count: some programs style all, up to column Z."""
        rows = self._cells.values()
        return max((n for cells in rows for n, cell in cells.items() if len(cell)), default=-1)

    def formulas(self, name: str, tables: Mapping[str, tuple[str, Element]]) -> Iterator[Formula]:
        shared: dict[str | None, tuple[str, int, int]] = {}
        for row, cells in self._cells.items():
            for column, cell in cells.items():
                if (formula := child(cell, "f")) is None:
                    continue
                text, top, left = formula.text or "", row, column
                if formula.get("t") == "shared":
                    # Only the first cell of a filled range has the formula's text.
                    text, top, left = shared.setdefault(formula.get("si"), (text, row, column))
                reads = references(text, name, row - top, column - left)
                reads += table_references(text, row, tables)
                fills = Area(row, column, row, column)
                if formula.get("t") == "array":
                    fills = Area.named(formula.get("ref", cell_name(row, column)))
                yield Formula(cell, name, fills, reads, text)

    def cell(self, row: int, column: int, look_of: int | None = None) -> Element:
        """The cell, which is made if it is missing. It takes the style of the column `look_of`."""
        cells = self._cells[row]
        style = self._style(row, column if look_of is None else look_of)
        if column not in cells:
            self._insert(row, column)
        if style:
            cells[column].set("s", style)
        else:
            cells[column].attrib.pop("s", None)
        return cells[column]

    def add_columns(self, new: range, look_of: int) -> None:
        model = self._column(look_of)
        width = float(model.get("width", 0)) if model is not None else 0
        columns = child(self._root, "cols")
        if columns is None:
            children(self._root, "sheetData")[0].addprevious(
                columns := new_element(self._root, "cols")
            )
        # Here columns count from 1, and their ranges must not overlap.
        first, last = new.start + 1, new.stop
        added = new_element(columns, "col", min=str(first), max=str(last), customWidth="1")
        added.set("width", f"{min(max(width, _NARROWEST), _WIDEST):g}")
        ranges = [added]
        for column in children(columns, "col"):
            low, high = _range_of(column)
            for start, end in ((low, min(high, first - 1)), (max(low, last + 1), high)):
                if start <= end:
                    ranges.append(part := deepcopy(column))
                    part.attrib.update({"min": str(start), "max": str(end)})
        columns[:] = sorted(ranges, key=_range_of)

    def widen_dimension(self, area: Area) -> None:
        for dimension in children(self._root, "dimension"):
            old = Area.named(dimension.get("ref", "A1"))
            first = cell_name(min(old.top, area.top), min(old.left, area.left))
            last = cell_name(max(old.bottom, area.bottom), max(old.right, area.right))
            dimension.set("ref", first if first == last else f"{first}:{last}")

    def _insert(self, row: int, column: int) -> None:
        cells, element = self._cells[row], self._rows[row]
        for place, cell in cells.items():
            if "r" not in cell.attrib:
                cell.set("r", cell_name(row, place))
        before = [place for place in cells if place < column]
        cells[column] = new_element(element, "c", r=cell_name(row, column))
        if before:
            cells[max(before)].addnext(cells[column])
        else:
            element.insert(0, cells[column])
        if spans := element.get("spans"):
            ends = [column + 1, *map(int, spans.replace(":", " ").split())]
            element.set("spans", f"{min(ends)}:{max(ends)}")

    def _style(self, row: int, column: int) -> str | None:
        """A missing cell shows the style of its row, or else of its column."""
        if column in self._cells[row]:
            return self._cells[row][column].get("s")
        if self._rows[row].get("customFormat") in TRUE:
            return self._rows[row].get("s")
        return None if (found := self._column(column)) is None else found.get("style")

    def _column(self, place: int) -> Element | None:
        for columns in self._root.iterchildren("{*}cols"):
            for column in children(columns, "col"):
                low, high = _range_of(column)
                if low <= place + 1 <= high:
                    return column
        return None


def cells_by_column(row: Element) -> dict[int, Element]:
    """A cell that does not say where it is follows the one before it."""
    cells, column = {}, -1
    for cell in children(row, "c"):
        column = _place_of(name.rstrip(digits)) if (name := cell.get("r")) else column + 1
        cells[column] = cell
    return cells


@lru_cache(maxsize=1_000)
def _place_of(letters: str) -> int:
    return Area.named(letters).left


def _range_of(column: Element) -> tuple[int, int]:
    return int(column.get("min", 0)), int(column.get("max", 0))
