"""TER's edit distance, and a cheapest path of edits. A word is one character.

Ties go as in Tercom, from the end: pair the words, else drop the candidate's, else the reference's.

Within Tercom's band around the diagonal, this is Myers' bit-parallel algorithm on a sliding window.
Row i is the candidate's first i words; bit k of a row is reference column `anchor + 1 + k`. Cells
outside the band get stand-in values that cannot win: they are never cheaper than a real neighbour,
and no match counts from them.
"""

import math
from operator import itemgetter
from typing import NamedTuple

from rapidfuzz.distance import Levenshtein

from gramlight_core.arrays import NOWHERE
from gramlight_core.matching.bits import position_masks

_HALF_WIDTH = 25

# Plain tuples, since these are made and unpacked in TER's innermost loop.
# Window: anchor column, how far it slid, new columns, diagonal allowed, all columns.
_Window = tuple[int, int, int, int, int]
# Row: rises and falls along it, where the diagonal and the cell above are optimal, anchor's rise.
_Row = tuple[int, int, int, int, int]


class EditPath(NamedTuple):
    slots: list[int]  # for each count of reference words, how many candidate words they use up
    wrong: set[int]  # the candidate's words that are replaced or dropped
    missed: set[int]  # the reference's words that are replaced or inserted

    def pairs(self, candidate_length: int) -> list[tuple[int, int]]:
        """(candidate, reference) positions in order, NOWHERE for the gap opposite a lone word."""
        pairs, used = [], 0
        for place, slot in enumerate(self.slots[1:]):
            pairs += [(word, NOWHERE) for word in range(used, slot - 1)]
            pairs.append((slot - 1 if slot > used else NOWHERE, place))
            used = slot
        return pairs + [(word, NOWHERE) for word in range(used, candidate_length)]


def unbanded_path(candidate: str, reference: str, distance: int) -> EditPath:
    """Asks RapidFuzz for the few cells beside each edit, which is faster than filling a table."""
    row, column = len(candidate), len(reference)
    slots, wrong, missed = path = EditPath([0] * (column + 1), set(), set())
    distance_between = Levenshtein.distance
    while row and column:
        if candidate[row - 1] != reference[column - 1]:
            distance -= 1
            shorter = candidate[: row - 1]
            if distance_between(shorter, reference[: column - 1]) == distance:
                wrong.add(row - 1)
                missed.add(column - 1)
            elif distance_between(shorter, reference[:column]) == distance:
                row -= 1
                wrong.add(row)
                continue
            else:
                slots[column] = row
                column -= 1
                missed.add(column)
                continue
        slots[column] = row
        row -= 1
        column -= 1
    wrong.update(range(row))
    missed.update(range(column))
    return path


class DistanceTable(NamedTuple):
    candidate: str
    rows: list[_Row]
    distance: int


def stays_in_band(distance: int, rows: int, columns: int) -> bool:
    """Whether an unbanded distance is sure to be the banded one too.

    A path strays from the diagonal by no more than its insertions or its deletions.
    """
    return columns < _HALF_WIDTH or distance + abs(rows - columns) <= 2 * (_HALF_WIDTH - 2)


class BandedDistance:
    """Tables for candidates of one length against one reference. A word is one character."""

    def __init__(self, reference: str, candidate_length: int) -> None:
        self._reference = reference
        self._masks = position_masks(reference)
        self._windows = _windows(candidate_length, len(reference))

    def table(self, candidate: str) -> DistanceTable:
        top: _Row = ((1 << len(self._reference)) - 1, 0, 0, 0, 0)
        return self.revised(DistanceTable("", [top], 0), candidate, 0, len(candidate))

    def revised(self, old: DistanceTable, candidate: str, first: int, end: int) -> DistanceTable:
        """The table for a candidate that differs from the old one only in `first:end`."""
        rows = old.rows[: first + 1]
        rises, falls = rows[-1][:2]
        mask_of, windows = self._masks.get, self._windows
        for index in range(first, len(candidate)):
            anchor, slid, fresh, diagonal, window = windows[index]
            step = 1
            rises |= fresh
            if slid:
                dropped = (1 << slid) - 1
                step += (rises & dropped).bit_count() - (falls & dropped).bit_count()
                rises >>= slid
                falls >>= slid
            matches = mask_of(candidate[index], 0) >> anchor & diagonal
            level = ((matches & rises) + rises) ^ rises | matches | falls
            grown = falls | ~(level | rises)
            shifted = grown << 1 | 1
            rises = ((rises & level) << 1 | ~(level | shifted)) & window
            falls = shifted & level & window
            rows.append((rises, falls, (matches | ~level) & diagonal, grown & window, step))
            if index >= end and (rises, falls) == old.rows[index + 1][:2]:
                rows += old.rows[index + 2 :]
                rises, falls = rows[-1][:2]
                break
        distance = sum(map(itemgetter(4), rows)) + rises.bit_count() - falls.bit_count()
        return DistanceTable(candidate, rows, distance)

    def path(self, table: DistanceTable) -> EditPath:
        candidate, reference = table.candidate, self._reference
        rows, windows = table.rows, self._windows
        row, column = len(candidate), len(reference)
        slots, wrong, missed = path = EditPath([0] * (column + 1), set(), set())
        while row and column:
            bit = 1 << column - 1 - windows[row - 1][0]
            if rows[row][2] & bit:
                slots[column] = row
                row -= 1
                column -= 1
                if candidate[row] != reference[column]:
                    wrong.add(row)
                    missed.add(column)
            elif rows[row][3] & bit:
                row -= 1
                wrong.add(row)
            else:
                slots[column] = row
                column -= 1
                missed.add(column)
        wrong.update(range(row))
        missed.update(range(column))
        return path


def _windows(rows: int, columns: int) -> list[_Window]:
    if columns < _HALF_WIDTH or not rows:
        everything = (1 << columns) - 1
        return [(0, 0, 0, everything, everything)] * rows
    slope = columns / rows
    reach = math.ceil(slope / 2 + _HALF_WIDTH) if slope / 2 > _HALF_WIDTH else _HALF_WIDTH
    windows = []
    last_anchor, last_low, last_high = 0, 0, columns
    for row in range(1, rows + 1):
        centre = int(row * slope)
        low = centre - reach if centre > reach else 0
        high = centre + reach - 1 if centre + reach <= columns and row < rows else columns
        anchor = low - 1 if low else 0
        window = (1 << high - anchor) - 1
        fresh, diagonal = 0, window
        if high > last_high:
            fresh = (1 << high - last_anchor) - (1 << last_high - last_anchor)
            diagonal &= (2 << last_high - anchor) - 1
        if anchor < last_low:
            diagonal &= ~1
        windows.append((anchor, anchor - last_anchor, fresh, diagonal, window))
        last_anchor, last_low, last_high = anchor, low, high
    return windows
