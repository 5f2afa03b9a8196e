"""From the work on a table to the cells that change, for every format that is a table."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gramlight_core.formats.table import NO_PLACE, Problems, Table, WorkByAddress, WriteOptions
from gramlight_core.messages import Message

_NO_HEADINGS = Message("the file has no row of headings, so its new columns have none")


class CellEdit(NamedTuple):
    address: str  # where its problems are listed: for a heading, the first row
    old: str
    text: str


def asks_nothing(work: WorkByAddress, options: WriteOptions) -> bool:
    return not options.new_columns and not any(row.cells for row in work.values())


def first_address(table: Table) -> str:
    return table.addresses[0] if table.addresses else ""


def cell_edits(
    table: Table, work: WorkByAddress, new_columns: Sequence[str], problems: Problems
) -> Iterator[tuple[int, int, CellEdit]]:
    """Row, column and edit, in order. New columns follow the table's, with a cell in every row."""
    width = len(table.columns)
    unplaced = {address for address, row in work.items() if row.cells}
    for row, address in enumerate(table.addresses):
        unplaced.discard(address)
        cells = work[address].cells if address in work else {}
        known = sorted(key for key in cells if isinstance(key, int) and 0 <= key < width)
        for column in known:
            if (top := table.columns[column].merged_into.get(row)) is not None:
                above = work.get(table.addresses[top])
                # The merged cell gets this very text from its first row.
                if above and above.cells.get(column) == cells[column]:
                    continue
            # A number or formula whose text stays must not become a string.
            if cells[column] != (old := table.columns[column].texts[row]):
                yield row, column, CellEdit(address, old, cells[column])
        for column, heading in enumerate(new_columns, width):
            yield row, column, CellEdit(address, "", cells.get(heading, ""))
        if cells and cells.keys() - {*known, *new_columns}:
            problems.append((address, NO_PLACE))
    problems += [(address, NO_PLACE) for address in work if address in unplaced]


def grid_edits(
    table: Table,
    work: WorkByAddress,
    new_columns: Sequence[str],
    first_new: int,
    problems: Problems,
) -> dict[int, dict[int, CellEdit]]:
    """The edits by row number and place, with the headings of new columns from `first_new` on."""
    new_places = range(first_new, first_new + len(new_columns))
    places = [*(column.place for column in table.columns), *new_places]
    edits: dict[int, dict[int, CellEdit]] = defaultdict(dict)
    for _, column, edit in cell_edits(table, work, new_columns, problems):
        edits[int(edit.address)][places[column]] = edit
    first = first_address(table)
    for place, heading in zip(new_places, new_columns, strict=True):
        # A repeated row of headings that lacked the new ones would be read as a segment.
        for number in table.heading_rows:
            edits[number][place] = CellEdit(first, "", heading)
        if table.subheading_row:
            edits[table.subheading_row][place] = CellEdit(first, "", "")
    if new_columns and not table.heading_rows:
        problems.append((first, _NO_HEADINGS))
    return dict(edits)
