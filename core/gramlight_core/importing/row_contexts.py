"""A table's notes, length limits and earlier turns, as what the file says about each segment."""

import re
from collections.abc import Sequence
from dataclasses import replace

from gramlight_core.formats.table import Table, TableColumn
from gramlight_core.importing.roles.model_logs import earlier_turns_in
from gramlight_core.job.columns import Role
from gramlight_core.job.context import LengthLimit, Note, SegmentContext, unless_empty
from gramlight_core.messages import Message
from gramlight_core.text.tokenizing.tokens import is_blank

# As in "40", "40.0", "1,000", "max. 40" and "40 chars", but not "2 x 40".
_LIMIT = re.compile(r"[^\d-]*(\d{1,3}(?:[,. ]\d{3})+|\d{1,9})(?:[.,]0{1,2})?\D*")
_UNITS = {"byte": re.compile(r"(?i)byte|바이트|字节|バイト"), "pixel": re.compile(r"(?i)pixel|px")}


def with_contexts(table: Table, roles: Sequence[Role]) -> Table:
    notes = [each for each, role in zip(table.columns, roles, strict=True) if role is Role.NOTE]
    limits = table.columns[roles.index(Role.LIMIT)] if Role.LIMIT in roles else None
    turns = earlier_turns_in(table, roles)
    if not (notes or limits or any(turns)):
        return table
    contexts, unread = [], []
    for row in range(len(table)):
        context = (table.contexts[row] if table.contexts else None) or SegmentContext()
        said = (Note(text, kind=c.name) for c in notes if (text := c.texts[row].strip()))
        limit = _limit(limits, row) if limits else None
        if limits and limit is None and not is_blank(limits.texts[row].strip("-–0")):
            unread.append(row)
        context = replace(
            context, notes=(*context.notes, *said), length_limit=limit or context.length_limit
        )
        contexts.append(unless_empty(replace(context, turns=turns[row]) if turns else context))
    remarks = list(table.notes)
    if limits and unread:
        template = (
            "{file}: cells of {column} that are not numbers: {count:,}, first in segment {first:,}."
        )
        values = {"column": limits.name, "count": len(unread), "first": unread[0] + 1}
        remarks.append(Message(template, file=table.name, **values))
    return replace(table, contexts=contexts, notes=remarks)


def _limit(column: TableColumn, row: int) -> LengthLimit | None:
    found = _LIMIT.fullmatch(column.texts[row])
    if not (found and (most := int(re.sub(r"\D", "", found[1])))):
        return None
    units = (unit for unit, word in _UNITS.items() if word.search(f"{column.name} {found[0]}"))
    return LengthLimit(most, next(units, "char"))
