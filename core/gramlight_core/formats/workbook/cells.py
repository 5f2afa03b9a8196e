"""A sheet's cells: their names and areas, and what the writers of XLSX and ODS say about them.

Rows count from 1 and columns from 0, as in a `Table`.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from gramlight_core.formats.table import NotWritten
from gramlight_core.messages import InputError, Message
from gramlight_core.text.tags.placing import TagKind, redistribute

LAST_ROW = 1_048_576
LAST_COLUMN = 16_383
_CORNER = re.compile(r"(\$?)([A-Za-z]*)(\$?)(\d*)")

LONGEST_CELL = 32_767  # in XLSX, in UTF-16 units
IS_FORMULA = NotWritten("not written: the cell holds a formula")
IS_COVERED = NotWritten("not written: the cell is hidden under a merged cell")
NOT_A_CHARACTER = NotWritten("not written: it has a character that this kind of file cannot hold")
CHECK_FORMATTING = Message("words with formatting of their own changed; check the cell's look")


class Area(NamedTuple):
    top: int
    left: int
    bottom: int
    right: int

    @classmethod
    def named(cls, name: str, down: int = 0, across: int = 0) -> "Area":
        """The area of a name such as B2, $B2:C3 or B:B.

        Rows and columns with no $ move `down` and `across`, as they do in a copied formula.
        """
        rows, columns = [], []
        for corner in name.split(":"):
            if found := _CORNER.match(corner):
                fixed_column, letters, fixed_row, digits = found.groups()
                if letters:
                    columns.append(_column_number(letters) + (0 if fixed_column else across))
                if digits:
                    is_fixed = fixed_row or (fixed_column and not letters)
                    rows.append(int(digits) + (0 if is_fixed else down))
        rows, columns = rows or [1, LAST_ROW], columns or [0, LAST_COLUMN]
        return cls(min(rows), min(columns), max(rows), max(columns))

    def holds(self, row: int, column: int) -> bool:
        return self.top <= row <= self.bottom and self.left <= column <= self.right


def cell_name(row: int, column: int) -> str:
    letters, rest = "", column + 1
    while rest:
        rest, letter = divmod(rest - 1, 26)
        letters = chr(ord("A") + letter) + letters
    return f"{letters}{row}"


def check_room(first_new: int, count: int, name: str) -> None:
    if count and first_new + count - 1 > LAST_COLUMN:
        raise InputError(
            "{file} has no room for new columns: its sheet is used up to the last one.", file=name
        )


def _column_number(letters: str) -> int:
    number = 0
    for letter in letters.upper():
        number = number * 26 + ord(letter) - ord("A") + 1
    return number - 1


def cut_like_runs(runs: Sequence[str], text: str) -> tuple[list[str], bool]:
    """The text in a piece for each run of formatting, and whether the cuts are certain."""
    if len(runs) < 2 or not text:
        return [text] * len(runs), True
    kinds = [TagKind.OPENS if run[-1:].isspace() else TagKind.CLOSES for run in runs[:-1]]
    pieces, certain = redistribute(runs, kinds, text)
    emptied = any(old.strip() and not new.strip() for old, new in zip(runs, pieces, strict=True))
    return pieces, certain and not emptied
