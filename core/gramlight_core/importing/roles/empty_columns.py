"""Columns that have a heading and nothing below it, such as "OK?" or a translation yet to come."""

from collections.abc import Sequence

from gramlight_core.formats.names import words_of
from gramlight_core.formats.table import Table
from gramlight_core.importing.roles.contents import is_empty
from gramlight_core.importing.roles.headings import (
    heading_role,
    is_short_label,
    names_a_language,
    names_a_translation,
)
from gramlight_core.importing.roles.model_logs import roles_in_log
from gramlight_core.job.columns import Role


def empty_places(table: Table) -> list[int]:
    """In order. Not those that the file's format gives a role, such as an XLIFF file's target."""
    places = [
        place
        for place, column in enumerate(table.columns)
        if not (column.role or column.is_target) and is_empty(column.texts)
    ]
    in_log = roles_in_log(table) if places else {}
    return [place for place in places if table.columns[place].name not in in_log]


def column_to_fill(table: Table, empty: Sequence[int], after: int) -> int | None:
    """The empty column that is meant for the translation of the one at `after`."""
    ranked = []
    for place in empty:
        name = table.columns[place].name
        role = heading_role(name)
        if not is_short_label(name) or role not in (None, Role.SYSTEM, Role.REFERENCE):
            continue
        is_named = role is Role.SYSTEM or names_a_translation(name)
        if is_named or (place > after and names_a_language(name)):
            ranked.append((role is Role.REFERENCE, len(words_of(name)), place))
    return min(ranked)[-1] if ranked else None
