"""`gramlight read`: a file's columns and rows as they are read."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import click

from gramlight.cli.inputs import documents_in, doubts_of, reading_options, source_option
from gramlight.cli.output import json_option, print_json, print_notes, print_table
from gramlight_core.formats.table import ReadOptions
from gramlight_core.formats.tables.grid import value_of
from gramlight_core.importing.joining.stacking import stack
from gramlight_core.job.columns import Column, Role
from gramlight_core.job.damage import find_damage


@click.command()
@click.argument("files", nargs=-1, required=True, type=click.Path(path_type=Path))
@source_option
@reading_options
@click.option("--tags", is_flag=True, help="Write each text's tags in, numbered.")
@json_option
def read(
    files: Sequence[Path], source: Path | None, reading: ReadOptions, tags: bool, as_json: bool
) -> None:
    """Show files, or a folder's files, as Gramlight reads them."""
    parts = documents_in(files, source, reading)
    table = parts[0].table
    if parts[1:]:
        stacked = stack(parts)
        columns, segment_index, notes = stacked.columns, stacked.segment_index, stacked.notes
    else:
        with_roles = zip(table.columns, parts[0].roles, strict=True)
        columns = [Column(c.name, role, c.texts, tags=c.tags) for c, role in with_roles]
        segment_index, notes = parts[0].segment_index(), table.notes
    damage = (finding.message for finding in find_damage(columns))
    print_notes([*notes, *doubts_of(parts), *damage])
    count = len(columns[0].texts)
    for index, column in enumerate(columns):
        if column.role is Role.SCORE:
            columns[index] = replace(column, texts=list(map(value_of, column.texts)))
        elif tags:
            columns[index] = replace(column, texts=[column.tagged(n).written for n in range(count)])
    if as_json:
        rows = [
            {
                "id": segment_index.label(row),
                "cells": {column.name: column.texts[row] for column in columns},
            }
            for row in range(count)
        ]
        roles = {each.name: str(each.role) for each in columns}
        print_json({"format": table.format, "columns": [*roles], "roles": roles, "rows": rows})
    else:
        print_table(
            ["", *(f"{column.name} ({column.role})" for column in columns)],
            ([segment_index.label(row), *(c.texts[row] for c in columns)] for row in range(count)),
            text_columns=range(len(columns) + 1),
        )
