"""A table in another shape than its file's, and the way back for the work on it."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from gramlight_core.formats.problems import NO_PLACE, Problems
from gramlight_core.formats.table import RowWork, Table, WorkByAddress


@dataclass(frozen=True)
class Reshaped:
    table: Table
    own: Table  # in the file's shape
    # The file's rows that a row was made from, and the file's cells that a cell was.
    rows_behind: Callable[[int], Sequence[int]]
    cells_behind: Callable[[int, int], Sequence[tuple[int, int]]]

    def in_own_shape(self, work: WorkByAddress) -> tuple[WorkByAddress, dict[str, str], Problems]:
        """The work by the file's own addresses, this table's address for each, and the problems."""
        rows = {address: row for row, address in enumerate(self.table.addresses)}
        cells: dict[str, dict[int | str, str]] = defaultdict(dict)
        addresses, problems = dict[str, str](), Problems()
        for address, row_work in work.items():
            own_rows = self.rows_behind(rows[address])
            addresses |= {self.own.addresses[row]: address for row in own_rows}
            for column, text in row_work.cells.items():
                places: Sequence[tuple[int, int | str]] = (
                    [(row, column) for row in own_rows]
                    if isinstance(column, str)
                    else self.cells_behind(rows[address], column)
                )
                if not places:
                    problems.append((address, NO_PLACE))
                for row, place in places:
                    cells[self.own.addresses[row]][place] = text
        in_file = {
            address: RowWork(cells=row, earlier_texts=work[addresses[address]].earlier_texts)
            for address, row in cells.items()
        }
        return in_file, addresses, problems
