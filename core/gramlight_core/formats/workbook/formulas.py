"""Finds the formulas whose saved results an edit has made stale.

LibreOffice shows a saved result even when the file asks for recalculation, so these must go.
"""

import re
from bisect import bisect_left, insort
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from gramlight_core.formats.markup.parsing import Element
from gramlight_core.formats.workbook.cells import Area

_CELL = r"\$?[A-Z]{1,3}\$?\d+"
_STRING_OR_REFERENCE = re.compile(
    r""""[^"]*"|(?<![\w.$\]])(?:(?:'((?:[^']|'')+)'|([\w.]+))!)?"""
    rf"({_CELL}(?::{_CELL})?|\$?[A-Z]{{1,3}}:\$?[A-Z]{{1,3}}|\$?\d+:\$?\d+)(?![\w(])"
)
_STRING_OR_WORD = re.compile(r'"[^"]*"|([\w.]+)')
_COMPUTED_REFERENCES = ("indirect", "offset")

Reads = list[tuple[str, Area]]  # each area with its sheet


class Formula(NamedTuple):
    cell: Element
    sheet: str
    fills: Area
    reads: Reads
    text: str


def references(text: str, sheet: str, down: int = 0, across: int = 0) -> Reads:
    """The sheets and areas that an Excel formula reads, except through a defined name."""
    return [
        (quoted.replace("''", "'") or bare or sheet, Area.named(area, down, across))
        for quoted, bare, area in _STRING_OR_REFERENCE.findall(text)
        if area
    ]


def stale_formulas(
    formulas: Sequence[Formula],
    sheet: str,
    edited: Iterable[tuple[int, int]],
    names: Iterable[tuple[str, Reads | None]],
) -> list[Formula]:
    """The formulas that read an edited cell, directly or through other formulas.

    `names` has what each defined name stands for, or None where that is computed.
    """
    named: dict[str, Reads] = defaultdict(list)
    for name, reads in (*names, *((each, None) for each in _COMPUTED_REFERENCES)):
        named[name.casefold()] += [(sheet, Area.named(""))] if reads is None else reads
    formulas = [each._replace(reads=each.reads + _through(named, each.text)) for each in formulas]
    changed: dict[str, dict[int, list[int]]] = defaultdict(lambda: defaultdict(list))
    for row, column in sorted(edited):
        changed[sheet][column].append(row)
    stale: list[Formula] = []
    while True:
        fresh = []
        for formula in formulas:
            if any(_touches(area, changed[name]) for name, area in formula.reads):
                stale.append(formula)
                for column in range(formula.fills.left, formula.fills.right + 1):
                    for row in range(formula.fills.top, formula.fills.bottom + 1):
                        insort(changed[formula.sheet][column], row)
            else:
                fresh.append(formula)
        if len(fresh) == len(formulas):
            return stale
        # In turns from each end, so that a chain of formulas in either direction takes one pass.
        formulas = fresh[::-1]


def _through(named: Mapping[str, Reads], text: str) -> Reads:
    words = _STRING_OR_WORD.findall(text.casefold())
    return [each for word in words for each in named.get(word, ())]


def _touches(area: Area, rows_by_column: dict[int, list[int]]) -> bool:
    return any(
        bisect_left(rows, area.top) < bisect_left(rows, area.bottom + 1)
        for column, rows in rows_by_column.items()
        if area.left <= column <= area.right
    )
