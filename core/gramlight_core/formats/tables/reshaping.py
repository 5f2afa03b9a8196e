"""A table in another shape than its file's, and the way back for the work on it.

`by_segment` turns a row for each system's output into a row for each segment.
"""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from gramlight_core.formats.limits import check_shape
from gramlight_core.formats.names import role_by_name
from gramlight_core.formats.table import (
    NO_PLACE,
    Problems,
    ReadOptions,
    RowWork,
    Table,
    TableColumn,
    WorkByAddress,
)
from gramlight_core.job.columns import Role
from gramlight_core.messages import InputError, Message
from gramlight_core.text.labels import unused_name

_Rows = dict[str, int]  # a segment's, by system


@dataclass(frozen=True)
class Reshaped:
    table: Table
    in_file: Table  # in the file's shape
    # The file's rows that a row was made from, and the file's cells that a cell was.
    rows_behind: Callable[[int], Sequence[int]]
    cells_behind: Callable[[int, int], Sequence[tuple[int, int]]]

    def in_file_shape(self, work: WorkByAddress) -> tuple[WorkByAddress, dict[str, str], Problems]:
        """The work by the file's own addresses, this table's address for each, and the problems."""
        rows = {address: row for row, address in enumerate(self.table.addresses)}
        cells: dict[str, dict[int | str, str]] = defaultdict(dict)
        addresses, problems = dict[str, str](), Problems()
        for address, row_work in work.items():
            file_rows = self.rows_behind(rows[address])
            addresses |= {self.in_file.addresses[row]: address for row in file_rows}
            for column, text in row_work.cells.items():
                places: Sequence[tuple[int, int | str]] = (
                    [(row, column) for row in file_rows]
                    if isinstance(column, str)
                    else self.cells_behind(rows[address], column)
                )
                if not places:
                    problems.append((address, NO_PLACE))
                for row, place in places:
                    cells[self.in_file.addresses[row]][place] = text
        file_work = {
            address: RowWork(cells=row, earlier_texts=work[addresses[address]].earlier_texts)
            for address, row in cells.items()
        }
        return file_work, addresses, problems


def system_names(systems: TableColumn) -> dict[str, str]:
    """From each spelling of a system's name to its most usual spelling."""
    usual: dict[str, str] = {}
    counts = Counter(systems.texts)
    folded = {each: unicodedata.normalize("NFKC", each).casefold().strip(" .") for each in counts}
    for name, _ in counts.most_common():
        usual.setdefault(folded[name], name.strip())
    return {name: usual[folded[name]] for name in counts}


def rows_by_segment(systems: TableColumn, keys: Sequence[TableColumn]) -> list[_Rows]:
    """For each segment, its row for each system. A system's second row for a key is a new one."""
    segments: dict[tuple[object, ...], _Rows] = {}
    seen: Counter[tuple[str, ...]] = Counter()
    names = map(system_names(systems).__getitem__, systems.texts)
    for row, cells in enumerate(zip(names, *(each.texts for each in keys), strict=True)):
        system, *key = whole = tuple(map(str.strip, cells))
        seen[whole] += 1
        segments.setdefault((*key, seen[whole]), {})[system] = row
    return list(segments.values())


def by_segment(table: Table, options: ReadOptions) -> Reshaped:
    systems = column_called(table, options.system_column or "")
    keys = [column_called(table, name) for name in options.segment_columns]
    outputs = column_called(table, options.output_column)
    segments = rows_by_segment(systems, keys)
    names = list(dict.fromkeys(system_names(systems).values()))
    # Each new column's place in the file, and its system unless all share it.
    origins: list[tuple[int, str | None]] = []
    for place, in_file in enumerate(table.columns):
        if in_file is outputs or (in_file is not systems and _varies(in_file, segments)):
            origins += [(place, name) for name in names]
        elif in_file is not systems:
            origins.append((place, None))
    check_shape(len(segments), len(origins), table.name)

    def cells_behind(row: int, column: int) -> list[tuple[int, int]]:
        place, system = origins[column]
        if system is not None:
            return [(segments[row][system], place)] if system in segments[row] else []
        # A sheet may give the source and the reference only in a segment's first row.
        rows = list(segments[row].values())
        return [(n, place) for n in [n for n in rows if table.columns[place].texts[n]] or rows]

    columns: dict[str, TableColumn] = {}
    shared = [table.columns[place].name for place, system in origins if system is None]
    for column, (place, system) in enumerate(origins):
        in_file, role = table.columns[place], None
        name = in_file.name if system is None else f"{in_file.name} {system}"
        if in_file is outputs:
            name = unused_name(system or in_file.name, shared)
            is_human = role_by_name(system or "") is Role.REFERENCE
            role = Role.REFERENCE if is_human else Role.SYSTEM
        found = (cells_behind(row, column) for row in range(len(segments)))
        texts = [in_file.texts[cells[0][0]] if cells else "" for cells in found]
        name = unused_name(name, columns)
        columns[name] = TableColumn(name, texts, role, heading=in_file.name)
    wide = replace(
        table,
        columns=list(columns.values()),
        ids=None,
        keys=(),
        contexts=(),
        addresses=[table.addresses[min(rows.values())] for rows in segments],
        notes=[*table.notes, *_notes(table.name, systems.name, names, segments)],
        system_column=systems.name,
    )
    return Reshaped(wide, table, lambda row: list(segments[row].values()), cells_behind)


def column_called(table: Table, name: str) -> TableColumn:
    for column in sorted(table.columns, key=lambda each: each.name != name):
        if column.name.casefold() == name.casefold():
            return column
    raise InputError(
        "{file} has no column called {name!r}. It has: {columns}.",
        file=table.name,
        name=name,
        columns=", ".join(each.name for each in table.columns),
    )


def _varies(column: TableColumn, segments: Sequence[_Rows]) -> bool:
    return any(
        len({column.texts[row].strip() for row in rows.values()} - {""}) > 1 for rows in segments
    )


def _notes(file: str, heading: str, names: list[str], segments: Sequence[_Rows]) -> list[Message]:
    template = "{file} has a row for each system in the column {column}: {names}."
    notes = [Message(template, file=file, column=heading, names=", ".join(names))]
    for name in names:
        if count := sum(name not in rows for rows in segments):
            template = "{file}: segments that {system} has no row for: {count:,}."
            notes.append(Message(template, file=file, system=name, count=count))
    return notes
