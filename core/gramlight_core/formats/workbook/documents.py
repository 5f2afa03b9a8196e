"""The sheets of a workbook that have the same headings, as the documents of one table."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from gramlight_core.formats.table import (
    NO_PLACE,
    Patched,
    Problems,
    RowWork,
    Table,
    TableColumn,
    Upload,
    WorkByAddress,
    WriteOptions,
)
from gramlight_core.formats.tables.grid import listed
from gramlight_core.formats.workbook.reading import ONLY_THE_LARGEST, OTHER_COLUMNS, read
from gramlight_core.job.columns import Role
from gramlight_core.messages import Message
from gramlight_core.text.labels import unused_name

# Writes work on one sheet's table, and proves it.
_Patch = Callable[[Upload, Table, WorkByAddress, WriteOptions], Patched]


def read_sheets(upload: Upload, largest: Table) -> Table:
    """`largest` is the sheet that is read by default. A last column names each row's sheet."""
    names = largest.alike_sheets or [largest.sheet or ""]
    sheets = [largest if each == largest.sheet else read(_sheet(upload, each)) for each in names]
    columns = []
    for heading in dict.fromkeys(each.name for sheet in sheets for each in sheet.columns):
        found = ({each.name: each.texts for each in sheet.columns} for sheet in sheets)
        texts = (each.get(heading, [""] * len(s)) for each, s in zip(found, sheets, strict=True))
        columns.append(TableColumn(heading, [text for each in texts for text in each]))
    owners = [name for name, sheet in zip(names, sheets, strict=True) for _ in range(len(sheet))]
    heading = unused_name("sheet", (each.name for each in columns))
    return Table(
        [*columns, TableColumn(heading, owners, Role.DOCUMENT)],
        notes=_notes(upload.name, sheets, largest),
        addresses=[f"{sheet.sheet}!{row}" for sheet in sheets for row in sheet.addresses],
        sheets=largest.sheets,
        alike_sheets=names,
        header=True,
    )


def _sheet(upload: Upload, name: str) -> Upload:
    return replace(upload, options=replace(upload.options, sheet=name, header=True))


def _notes(file: str, sheets: Sequence[Table], largest: Table) -> list[Message]:
    names = [each.sheet or "" for each in sheets]
    template = "{file}: sheets with the same columns, read one after the other: {names}."
    notes = [Message(template, file=file, names=listed(names))]
    reasons = [each for each in largest.notes if each.template == OTHER_COLUMNS]
    told = {*names, *(each.values["sheet"] for each in reasons)}
    notes += reasons
    if others := [each for each in largest.sheets if each not in told]:
        template = "{file}: sheets that are hidden or have other columns, not read: {names}."
        notes.append(Message(template, file=file, names=listed(others)))
    for sheet in sheets:
        place = Message("{file}, sheet {sheet}", file=file, sheet=sheet.sheet)
        notes += (
            Message(note.template, **note.values | {"file": place})
            for note in sheet.notes
            if note.template not in ONLY_THE_LARGEST
        )
    return notes


def patch_sheets(
    upload: Upload, table: Table, work: WorkByAddress, options: WriteOptions, patch: _Patch
) -> Patched:
    """Writes one sheet after the other. `table` is what `read_sheets` gave."""
    by_sheet: dict[str, dict[str, RowWork]] = {name: {} for name in table.alike_sheets}
    for address, row in work.items():
        name, _, number = address.rpartition("!")
        by_sheet[name][number] = row
    problems: Problems = []
    for name, rows in by_sheet.items():
        if not (options.new_columns or any(row.cells for row in rows.values())):
            continue
        sheet = read(of_sheet := _sheet(upload, name))
        places = {each.name: n for n, each in enumerate(sheet.columns)}
        keys: dict[int | str, int | str] = {each: each for each in options.new_columns}
        keys |= {
            n: places[each.name] for n, each in enumerate(table.columns) if each.name in places
        }
        # A column that only other sheets have is added where it is written into.
        written = {key for row in rows.values() for key in row.cells} - keys.keys()
        lacking = {n: each.name for n, each in enumerate(table.columns[:-1]) if n in written}
        keys |= lacking.items()
        own_options = replace(options, new_columns=(*lacking.values(), *options.new_columns))
        for number, row in rows.items():
            if row.cells.keys() - keys.keys():
                problems.append((f"{name}!{number}", NO_PLACE))
            rows[number] = replace(
                row, cells={keys[n]: t for n, t in row.cells.items() if n in keys}
            )
        patched = patch(of_sheet, sheet, rows, own_options)
        if flaw := patched.flaw:
            return patched._replace(flaw=flaw._replace(address=f"{name}!{flaw.address}"))
        problems += [(f"{name}!{number}", why) for number, why in patched.problems]
        upload = replace(upload, content=patched.content)
    return Patched(upload.content, problems)
