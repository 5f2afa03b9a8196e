"""TER's greedy search for block shifts. The limits and tie-breaks are Tercom's."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

from rapidfuzz.distance import LCSseq, Levenshtein

from gramlight_core.align.banded import BandedDistance, Table, stays_in_band
from gramlight_core.align.bits import as_characters
from gramlight_core.arrays import NOWHERE

_MAX_BLOCK = 10
_MAX_DISTANCE = 50
_MAX_SHIFTS_TRIED = 1000
# Beyond this many words, the unbanded distance costs more than the table rows it saves.
_BOUND_WORTHWHILE = 2000

_Shift = tuple[int, int, int]  # start, length, target
_Words = TypeVar("_Words", str, list[int])


@dataclass(frozen=True)
class EditScript:
    """Positions are those of the candidate before any shift."""

    edits: int
    shifts: list[list[int]]  # the words that each shift moved
    path: list[tuple[int, int]]  # (candidate, reference); NOWHERE opposite a lone word
    gave_up: bool  # the search for shifts ran into its limit


def edit_count(candidate_words: Sequence[str], reference_words: Sequence[str]) -> int:
    """As in `edit_script`, without the work that only its path needs."""
    search = _Search(candidate_words, reference_words)
    return len(search.shifts) + search.distance


def edit_script(candidate_words: Sequence[str], reference_words: Sequence[str]) -> EditScript:
    search = _Search(candidate_words, reference_words)
    origins, moved = list(range(len(candidate_words))), []
    for start, length, target in search.shifts:
        moved.append(origins[start : start + length])
        origins = _shifted(origins, start, length, target)
    path = [(word if word == NOWHERE else origins[word], place) for word, place in search.path()]
    return EditScript(len(moved) + search.distance, moved, path, search.gave_up)


class _Search:
    """Takes the best shift until none helps. A table is filled only once its path is wanted."""

    def __init__(self, candidate_words: Sequence[str], reference_words: Sequence[str]) -> None:
        self._candidate, self._reference = as_characters(candidate_words, reference_words)
        candidate, reference = self._candidate, self._reference
        self._table: Table | None = None
        self.shifts: list[_Shift] = []
        self.gave_up = False
        self.distance = self._lower_bound(candidate)
        if not self._is_exact(self.distance):
            self._table = self._banded.table(candidate)
            self.distance = self._table.distance
        # Shifts only reorder, so they cannot do better than the words in common allow.
        in_common = LCSseq.similarity("".join(sorted(candidate)), "".join(sorted(reference)))
        floor = max(len(candidate), len(reference)) - in_common
        allowance = _MAX_SHIFTS_TRIED
        while self.distance > floor:
            shifts = _possible_shifts(
                self._candidate, reference, self._places, self.path(), allowance
            )
            allowance -= len(shifts)
            self.gave_up = allowance <= 0
            if self.gave_up or not self._take_best(set(shifts)):
                break

    @cached_property
    def _banded(self) -> BandedDistance:
        return BandedDistance(self._reference, len(self._candidate))

    @cached_property
    def _places(self) -> dict[str, list[int]]:
        places: dict[str, list[int]] = {}
        for position, word in enumerate(self._reference):
            places.setdefault(word, []).append(position)
        return places

    def path(self) -> list[tuple[int, int]]:
        if self._table is None:
            self._table = self._banded.table(self._candidate)
        elif self._table.candidate != self._candidate:
            self._table = self._revised(self._candidate, self.shifts[-1])
        return self._banded.path(self._table)

    def _lower_bound(self, candidate: str) -> int:
        is_cheap = len(self._reference) <= _BOUND_WORTHWHILE
        return Levenshtein.distance(candidate, self._reference) if is_cheap else 0

    def _is_exact(self, bound: int) -> bool:
        columns = len(self._reference)
        return columns <= _BOUND_WORTHWHILE and stays_in_band(bound, len(self._candidate), columns)

    def _revised(self, shifted: str, shift: _Shift) -> Table:
        assert self._table
        start, length, target = shift
        return self._banded.revised(
            self._table, shifted, min(start, target), max(start, target) + length
        )

    def _take_best(self, shifts: set[_Shift]) -> bool:
        """The shift that helps most; then the longest, the earliest and the earliest target.

        The unbanded distance is a cheap lower bound, so few shifts need a table of their own.
        """
        hopes = sorted(
            (
                self._lower_bound(_shifted(self._candidate, start, length, target)),
                -length,
                start,
                target,
            )
            for start, length, target in shifts
        )
        best, best_rank = None, (self.distance, -_MAX_BLOCK - 1, 0, 0)
        for hope in hopes:
            if hope > best_rank:
                break
            shift = hope[2], -hope[1], hope[3]
            shifted = _shifted(self._candidate, *shift)
            table = None if self._is_exact(hope[0]) else self._revised(shifted, shift)
            rank = (table.distance, *hope[1:]) if table else hope
            if rank < best_rank:
                best, best_rank = (shift, shifted, table or self._table), rank
        if best:
            shift, self._candidate, self._table = best
            self.shifts.append(shift)
            self.distance = best_rank[0]
        return best is not None


def _possible_shifts(
    candidate: str,
    reference: str,
    places: dict[str, list[int]],
    path: list[tuple[int, int]],
    allowance: int,
) -> list[_Shift]:
    """Blocks that hold an error and match a stretch of the reference that holds one too."""
    # How far ahead the next error is, and where in the candidate each reference word falls.
    to_error, to_reference_error = [0] * len(candidate), [0] * len(reference)
    slots = [0] * (len(reference) + 1)
    gap = reference_gap = _MAX_BLOCK
    slot = len(candidate)
    for word, place in reversed(path):
        if word == NOWHERE:
            reference_gap, slots[place + 1] = 0, slot
        elif place == NOWHERE:
            gap, slot = 0, word
        else:
            slots[place + 1], slot = slot, word
            if candidate[word] == reference[place]:
                to_error[word] = gap = gap + 1
                to_reference_error[place] = reference_gap = reference_gap + 1
            else:
                gap = reference_gap = 0

    shifts: list[_Shift] = []
    for start, gap in enumerate(to_error):
        if gap >= _MAX_BLOCK or not (homes := places.get(candidate[start])):
            continue
        if start > _MAX_DISTANCE:
            homes = homes[bisect_left(homes, start - _MAX_DISTANCE) :]
        for home in homes:
            if home > start + _MAX_DISTANCE:
                break
            length = (gap if gap > to_reference_error[home] else to_reference_error[home]) + 1
            while (
                length <= _MAX_BLOCK
                and not start < slots[home + 1] <= start + length
                and reference.startswith(candidate[start : start + length], home)
                and start + length <= len(candidate)
            ):
                targets = dict.fromkeys(slots[home : home + length + 1])
                shifts += [(start, length, target) for target in targets]
                length += 1
        if len(shifts) >= allowance:
            break
    return shifts


def _shifted(words: _Words, start: int, length: int, target: int) -> _Words:
    end = start + length
    rest = words[:start] + words[end:]
    # A target inside the block counts positions with the block already lifted out.
    landing = target - length if target > end else target
    return rest[:landing] + words[start:end] + rest[landing:]
