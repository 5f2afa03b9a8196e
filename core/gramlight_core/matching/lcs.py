"""Longest common subsequences."""

from collections.abc import Sequence
from itertools import repeat
from typing import NamedTuple

from rapidfuzz.distance import LCSseq

from gramlight_core.matching.bits import as_characters, position_masks

_ROWS_PER_BLOCK = 1024
_BITS_KEPT = 1 << 26
# Bounds on the hunt for a long run, which repetitive text would make quadratic.
_ENDINGS_COMPARED = 32
_NEARBY_COLUMNS = (1 << 1024) - 1
_RUN_LOOKAHEAD = 16
# The sizes of table for which RapidFuzz finds the runs. It keeps the whole table, a bit to a cell.
_CELLS_FOR_RAPIDFUZZ = range(300**2, 20_000**2)


class Run(NamedTuple):
    """A stretch that is unbroken in both texts."""

    candidate: int
    reference: int
    length: int


def lcs_length(candidate: Sequence[str], reference: Sequence[str]) -> int:
    return LCSseq.similarity(*as_characters(candidate, reference))


class _Table:
    """The LCS table, a row to an integer: bit k is set where the length grows at column k.

    Rows are rebuilt block by block from checkpoints, as the longest texts would need gigabytes.
    """

    def __init__(self, down: Sequence[str], across: Sequence[str]) -> None:
        self.masks = list(map(position_masks(across).get, down, repeat(0)))  # by row
        self._above = 2 << len(across)
        self._checkpoints = [0]
        self._reach = max(_BITS_KEPT // (_ROWS_PER_BLOCK * (len(across) + 1)), 1)
        self._blocks: dict[int, list[int]] = {}
        for block in range(len(down) // _ROWS_PER_BLOCK):
            self._checkpoints.append(self._build_block(block)[-1])

    def row(self, row: int) -> int:
        block, offset = divmod(row, _ROWS_PER_BLOCK)
        return (self._blocks.get(block) or self._build_block(block))[offset]

    def growth(self, row: int, columns: int) -> int:
        return self.row(row) & (1 << columns) - 1

    def _build_block(self, block: int) -> list[int]:
        rows = [row := self._checkpoints[block]]
        for matches in self.masks[block * _ROWS_PER_BLOCK : (block + 1) * _ROWS_PER_BLOCK]:
            if matches:
                reachable = row | matches
                # A bit above the columns keeps the difference positive, which is faster.
                row = reachable ^ (reachable & ((reachable | self._above) - (row << 1 | 1)))
            rows.append(row)
        self._blocks = {
            n: kept for n, kept in self._blocks.items() if abs(n - block) <= self._reach
        }
        self._blocks[block] = rows
        return rows


def lcs_runs(candidate: Sequence[str], reference: Sequence[str]) -> list[Run]:
    """A longest common subsequence with few breaks."""
    if len(candidate) * len(reference) not in _CELLS_FOR_RAPIDFUZZ:
        return _longest_runs_first(candidate, reference)
    if isinstance(candidate, str) and isinstance(reference, str):
        return _joined_runs(candidate, reference)
    return _joined_runs(*as_characters(candidate, reference))


def _joined_runs(candidate: str, reference: str) -> list[Run]:
    """RapidFuzz's runs, joined wherever the words of one also stand right beside the other."""
    runs: list[Run] = []
    our_end = their_end = 0
    for block in LCSseq.editops(candidate, reference).as_matching_blocks()[:-1]:
        run = ours, theirs, length = Run(block.a, block.b, block.size)
        if runs and (
            candidate[our_end] == reference[their_end]
            or candidate[ours - 1] == reference[theirs - 1]
        ):
            before = runs[-1].length
            both = before + length
            for i, j in (runs[-1][:2], (ours - before, theirs - before)):
                if candidate[i : i + both] == reference[j : j + both]:
                    run = Run(i, j, runs.pop().length + length)
                    break
        runs.append(run)
        our_end, their_end = run.candidate + run.length, run.reference + run.length
    return runs


def _longest_runs_first(candidate: Sequence[str], reference: Sequence[str]) -> list[Run]:
    """Walking back, takes the longest run on offer."""
    table = _Table(candidate, reference)
    row, column, masks = len(candidate), len(reference), table.masks

    def run_length(ending: tuple[int, int], limit: int = _RUN_LOOKAHEAD) -> int:
        (i, j), length = ending, 0
        limit = min(i, j, limit)
        while length < limit and candidate[i - 1 - length] == reference[j - 1 - length]:
            length += 1
        return length

    def endings(remaining: int) -> list[tuple[int, int]]:
        found, before = [], (1 << column) - 1
        for i in range(row, 0, -1):
            if not (matches := masks[i - 1] & before):
                continue
            growth = table.row(i) & before
            if growth.bit_count() < remaining:
                break
            earliest = growth.bit_length() - 1
            matches = matches >> earliest & _NEARBY_COLUMNS
            while matches:
                found.append((i, earliest + (lowest := matches & -matches).bit_length()))
                if len(found) == _ENDINGS_COMPARED:
                    return found
                matches ^= lowest
        return found

    runs, remaining = [], table.growth(row, column).bit_count()
    while remaining:
        offered = endings(remaining)
        ending = max(offered, key=run_length) if len(offered) > 1 else offered[0]
        length = run_length(ending, remaining)
        row, column, remaining = ending[0] - length, ending[1] - length, remaining - length
        runs.append(Run(row, column, length))
    return runs[::-1]


def summary_lcs(candidate: Sequence[str], reference: Sequence[str]) -> list[tuple[int, int]]:
    """The (candidate, reference) positions of the one subsequence that ROUGE-Lsum is defined on.

    Walk back from the end, take a match where there is one, and on a tie drop a reference word.
    """
    table = _Table(reference, candidate)
    row, column = len(reference), len(candidate)
    pairs: list[tuple[int, int]] = []
    remaining = table.growth(row, column).bit_count()
    while remaining:
        if reference[row - 1] == candidate[column - 1]:
            row, column, remaining = row - 1, column - 1, remaining - 1
            pairs.append((column, row))
        elif table.growth(row - 1, column).bit_count() == remaining:
            row -= 1
        else:
            column -= 1
    return pairs[::-1]
