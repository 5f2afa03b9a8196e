"""Conversations in JSON, such as `messages.2.role` with `messages.2.content`."""

import re
from collections import defaultdict
from dataclasses import dataclass, replace

from gramlight_core.formats.table import Table, TableColumn
from gramlight_core.formats.tables.reshaping import Reshaped
from gramlight_core.job.context import Speaker

_SPEAKERS = {
    **dict.fromkeys(("user", "human"), Speaker.USER),
    **dict.fromkeys(("assistant", "gpt", "model", "bot", "ai"), Speaker.ASSISTANT),
    **dict.fromkeys(("system", "developer"), Speaker.SYSTEM),
    "tool": Speaker.TOOL,
}
_FIELD = re.compile(r"(?:(.*?)\.)??(\d+)\.(.+)")  # the list, the place in it, and the rest
_SPEAKER_FIELDS = ("role", "from", "speaker", "message.role")
_TEXT_FIELDS = ("content", "value", "text", "content.1.text", "parts.1.text", "message.content")
_TEXT_PART = re.compile(r"(?:content|parts)\.\d+(?:\.text)?")


@dataclass(frozen=True)
class Turn:
    """One place in a list of messages, in all the records."""

    columns: dict[str, TableColumn]  # by field

    @property
    def text(self) -> TableColumn | None:
        return next((self.columns[each] for each in _TEXT_FIELDS if each in self.columns), None)

    def said(self, row: int) -> str:
        """All of a row's text, which may come in several parts."""
        parts = (
            column.texts[row]
            for field, column in self.columns.items()
            if field in _TEXT_FIELDS or _TEXT_PART.fullmatch(field)
        )
        return "\n".join(filter(None, parts))

    def speakers(self) -> list[Speaker | None]:
        """Who speaks this turn in each row."""
        named = next((self.columns[each] for each in _SPEAKER_FIELDS if each in self.columns), None)
        return [_SPEAKERS.get(each.casefold()) for each in named.texts] if named else []

    def only_speaker(self) -> Speaker | None:
        found = set(self.speakers()) - {None}
        return found.pop() if len(found) == 1 else None


def turns_of(table: Table) -> dict[str, list[Turn]]:
    """The turns of each list of messages, by the list's name."""
    lists: dict[str, dict[int, dict[str, TableColumn]]] = defaultdict(lambda: defaultdict(dict))
    for column in table.columns:
        if found := _FIELD.fullmatch(column.name):
            lists[found[1] or ""][int(found[2])][found[3]] = column
    turns = {name: [Turn(places[n]) for n in sorted(places)] for name, places in lists.items()}
    return {name: chat for name, chat in turns.items() if any(any(t.speakers()) for t in chat)}


def has_shifted_turns(table: Table) -> bool:
    """Whether the user's last turn varies in place, as when some rows have a system prompt."""
    return any(any(_shifts(turns, len(table))) for turns in turns_of(table).values())


def with_turns_lined_up(table: Table) -> Reshaped:
    """Short conversations move right, until the user's last turn is in one column in all."""
    places = {column.name: place for place, column in enumerate(table.columns)}
    # For each column of a message: its list's prefix, its turn, its field, and each row's shift.
    moved: dict[str, tuple[str, int, str, list[int]]] = {}
    for name, turns in turns_of(table).items():
        shifts, prefix = _shifts(turns, len(table)), f"{name}." if name else ""
        for number, turn in enumerate(turns, 1):
            rows = [n for n, speaker in enumerate(turn.speakers()) if speaker]
            for after in sorted({number, *(number + shifts[row] for row in rows)}):
                moved |= {f"{prefix}{after}.{f}": (prefix, after, f, shifts) for f in turn.columns}
    names = list(places | moved)

    def cells_behind(row: int, column: int) -> list[tuple[int, int]]:
        name = names[column]
        if name in moved:
            prefix, number, field, shifts = moved[name]
            name = f"{prefix}{number - shifts[row]}.{field}"
        return [(row, places[name])] if name in places else []

    def text(row: int, column: int) -> str:
        return "".join(table.columns[place].texts[n] for n, place in cells_behind(row, column))

    columns = [
        TableColumn(name, [text(row, column) for row in range(len(table))])
        for column, name in enumerate(names)
    ]
    return Reshaped(replace(table, columns=columns), table, lambda row: [row], cells_behind)


def _shifts(turns: list[Turn], count: int) -> list[int]:
    asked: dict[int, int] = {}  # by row, the user's last turn
    for number, turn in enumerate(turns):
        asked |= {row: number for row, each in enumerate(turn.speakers()) if each is Speaker.USER}
    last = max(asked.values(), default=0)
    return [last - asked.get(row, last) for row in range(count)]
