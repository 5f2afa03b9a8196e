"""`gramlight read`: a file's columns and rows as they are read."""

from dataclasses import replace
from pathlib import Path

import click

from gramlight.cli.inputs import doubts_of, reading_options
from gramlight.cli.output import json_option, print_json, print_notes, print_table
from gramlight_core.formats.loading import load
from gramlight_core.formats.table import ReadOptions
from gramlight_core.formats.tables.grid import value_of
from gramlight_core.importing.assembling import guessed_parts
from gramlight_core.job.columns import Column, Role
from gramlight_core.job.damage import find_damage


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@reading_options
@click.option("--tags", is_flag=True, help="Write each text's tags in, numbered.")
@json_option
def read(file: Path, reading: ReadOptions, tags: bool, as_json: bool) -> None:
    """Show a file as Gramlight reads it."""
    (part,) = guessed_parts([load(file, reading)])
    table, segment_index = part.table, part.segment_index()
    columns = [
        Column(c.name, role, c.texts) for c, role in zip(table.columns, part.roles, strict=True)
    ]
    damage = (finding.message for finding in find_damage(columns))
    print_notes([*table.notes, *doubts_of([part]), *damage])
    if tags:
        columns = [
            replace(column, texts=[cells.tagged(row).written for row in range(len(table))])
            for column, cells in zip(columns, table.columns, strict=True)
        ]
    for index, column in enumerate(columns):
        if column.role is Role.SCORE:
            columns[index] = replace(column, texts=list(map(value_of, table.columns[index].texts)))
    if as_json:
        rows = [
            {
                "id": segment_index.label(row),
                "cells": {column.name: column.texts[row] for column in columns},
            }
            for row in range(len(table))
        ]
        roles = {each.name: str(each.role) for each in columns}
        print_json({"format": table.format, "columns": [*roles], "roles": roles, "rows": rows})
    else:
        print_table(
            ["", *(f"{column.name} ({column.role})" for column in columns)],
            (
                [segment_index.label(row), *(c.texts[row] for c in columns)]
                for row in range(len(table))
            ),
            text_columns=range(len(columns) + 1),
        )
