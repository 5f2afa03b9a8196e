"""A job: texts that never change, and the work done beside them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple


class Role(StrEnum):
    SOURCE = auto()
    REFERENCE = auto()
    CANDIDATE = auto()


@dataclass(frozen=True)
class Column:
    name: str
    role: Role
    texts: Sequence[str]


class Field(StrEnum):
    EDIT = auto()  # the text that stands in for a column's original
    PICK = auto()  # the column that the final text comes from


class Cell(NamedTuple):
    field: Field
    segment: int
    column: int = 0


Value = str | int | None
# None puts a cell back to how it was imported.
Changes = Mapping[Cell, Value]


class Job:
    """Columns are known by their index, which never changes."""

    def __init__(self, title: str, columns: Sequence[Column], work: Changes | None = None) -> None:
        self.title = title
        self.columns = list(columns)
        self.work: dict[Cell, Value] = dict(work or {})
        self.references = self._with_role(Role.REFERENCE)
        self.systems = self._with_role(Role.CANDIDATE)
        self.source = next(iter(self._with_role(Role.SOURCE)), None)

    @classmethod
    def blank(cls) -> "Job":
        return cls("", [Column("", Role.REFERENCE, [""]), Column("", Role.CANDIDATE, [""])])

    def __len__(self) -> int:
        return len(self.columns[0].texts)

    def _with_role(self, role: Role) -> list[int]:
        return [index for index, column in enumerate(self.columns) if column.role is role]

    @property
    def is_scratch(self) -> bool:
        """Two editors to type in, with no file behind them."""
        return len(self) == 1 and not any(column.texts[0] for column in self.columns)

    def original(self, column: int, segment: int) -> str:
        return self.columns[column].texts[segment]

    def text(self, column: int, segment: int) -> str:
        edit = self.work.get(Cell(Field.EDIT, segment, column))
        return edit if isinstance(edit, str) else self.original(column, segment)

    def is_edited(self, column: int, segment: int) -> bool:
        return Cell(Field.EDIT, segment, column) in self.work

    def pick(self, segment: int) -> int | None:
        picked = self.work.get(Cell(Field.PICK, segment))
        return picked if isinstance(picked, int) else None

    def base(self, segment: int) -> int:
        """The system that the final text comes from: the first, until another is picked."""
        picked = self.pick(segment)
        return self.systems[0] if picked is None else picked

    def final(self, segment: int) -> str:
        return self.text(self.base(segment), segment)

    def source_text(self, segment: int) -> str:
        return "" if self.source is None else self.original(self.source, segment)

    def reference_texts(self, segment: int) -> tuple[str, ...]:
        return tuple(self.text(column, segment) for column in self.references)

    def all_references(self) -> list[tuple[str, ...]]:
        columns = {column: list(self.columns[column].texts) for column in self.references}
        for cell in self.edits():
            if cell.column in columns:
                columns[cell.column][cell.segment] = self.text(cell.column, cell.segment)
        return list(zip(*columns.values(), strict=True))

    def edits(self) -> Iterator[Cell]:
        return (cell for cell in self.work if cell.field is Field.EDIT)

    def editing(self, column: int, segment: int, text: str) -> Changes:
        """What it takes for a column to read `text`. Editing an output also picks it."""
        edited = text != self.original(column, segment)
        changes: dict[Cell, Value] = {Cell(Field.EDIT, segment, column): text if edited else None}
        if edited and column in self.systems and len(self.systems) > 1:
            changes[Cell(Field.PICK, segment)] = column
        return changes

    def apply(self, changes: Changes) -> Changes:
        """Returns the changes that undo these."""
        undoing = {cell: self.work.get(cell) for cell in changes}
        for cell, value in changes.items():
            if value is None:
                self.work.pop(cell, None)
            else:
                self.work[cell] = value
        return undoing
