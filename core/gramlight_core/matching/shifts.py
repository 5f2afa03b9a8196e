"""TER's greedy search for block shifts. The limits and tie-breaks are Tercom's."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeVar

from rapidfuzz.distance import LCSseq, Levenshtein

from gramlight_core.arrays import NOWHERE
from gramlight_core.matching.bits import as_characters
from gramlight_core.matching.edit_distance import (
    BandedDistance,
    DistanceTable,
    EditPath,
    stays_in_band,
    unbanded_path,
)

_MAX_BLOCK = 10
_MAX_DISTANCE = 50
_MAX_SHIFTS_TRIED = 1000
# Beyond this many words, the unbanded distance costs more than the table rows it saves.
_BOUND_WORTHWHILE = 2000

_Shift = tuple[int, int, int]  # start, length, target
_Words = TypeVar("_Words", str, list[int])


class EditScript(NamedTuple):
    """Positions are those of the candidate before any shift."""

    edits: int
    shifts: list[list[int]]  # the words that each shift moved
    path: list[tuple[int, int]]  # (candidate, reference); NOWHERE opposite a lone word
    gave_up: bool  # the search for shifts ran into its limit


def edit_count(candidate_words: Sequence[str], reference_words: Sequence[str]) -> int:
    """As in `edit_script`, but faster: it skips a last shift that saves only its own cost."""
    search = _Search(candidate_words, reference_words, least_gain=2)
    return len(search.shifts) + search.distance


def edit_script(candidate_words: Sequence[str], reference_words: Sequence[str]) -> EditScript:
    search = _Search(candidate_words, reference_words, least_gain=1)
    origins, moved = list(range(len(candidate_words))), []
    for start, length, target in search.shifts:
        moved.append(origins[start : start + length])
        origins = _shifted(origins, start, length, target)
    pairs = search.path().pairs(len(origins))
    path = [(word if word == NOWHERE else origins[word], place) for word, place in pairs]
    return EditScript(len(moved) + search.distance, moved, path, search.gave_up)


class _Search:
    """Takes the best shift until none helps, or all together could not save `least_gain` edits.

    It keeps a table of distances only while Tercom's band may change the result.
    """

    def __init__(
        self, candidate_words: Sequence[str], reference_words: Sequence[str], least_gain: int
    ) -> None:
        self._candidate, self._reference = as_characters(candidate_words, reference_words)
        candidate, reference = self._candidate, self._reference
        self._table: DistanceTable | None = None
        self.shifts: list[_Shift] = []
        self.gave_up = False
        self._lower_bound = Levenshtein.distance if len(reference) <= _BOUND_WORTHWHILE else _zero
        self.distance: int = self._lower_bound(candidate, reference)
        if not self._is_exact(self.distance):
            self._banded = BandedDistance(reference, len(candidate))
            self._table = self._banded.table(candidate)
            self.distance = self._table.distance
        # Shifts only reorder, so they cannot do better than the words in common allow.
        in_common = LCSseq.similarity("".join(sorted(candidate)), "".join(sorted(reference)))
        floor = max(len(candidate), len(reference)) - in_common
        allowance = _MAX_SHIFTS_TRIED
        while self.distance - floor >= least_gain:
            shifts = _possible_shifts(self._candidate, reference, self.path(), allowance)
            allowance -= len(shifts)
            self.gave_up = allowance <= 0
            if self.gave_up or not self._take_best(set(shifts)):
                break

    def path(self) -> EditPath:
        if self._table:
            return self._banded.path(self._table)
        return unbanded_path(self._candidate, self._reference, self.distance)

    def _is_exact(self, bound: int) -> bool:
        sizes = len(self._candidate), len(self._reference)
        return max(sizes) <= _BOUND_WORTHWHILE and stays_in_band(bound, *sizes)

    def _take_best(self, shifts: set[_Shift]) -> bool:
        """The shift that helps most; then the longest, the earliest and the earliest target.

        The unbanded distance is a cheap lower bound, so few shifts need a table of their own.
        """
        candidate, reference, bound = self._candidate, self._reference, self._lower_bound
        best_cases = [
            (bound(_shifted(candidate, start, length, target), reference), -length, start, target)
            for start, length, target in shifts
        ]
        best, best_rank = None, (self.distance, -_MAX_BLOCK - 1, 0, 0)
        for best_case in sorted(best_cases):
            if best_case > best_rank:
                break
            start, length, target = shift = best_case[2], -best_case[1], best_case[3]
            shifted, table, rank = _shifted(candidate, *shift), None, best_case
            if self._table and not self._is_exact(best_case[0]):
                changed = min(start, target), max(start, target) + length
                table = self._banded.revised(self._table, shifted, *changed)
                rank = (table.distance, *best_case[1:])
            if rank < best_rank:
                best, best_rank = (shift, shifted, table), rank
        if best:
            shift, self._candidate, self._table = best
            self.shifts.append(shift)
            self.distance = best_rank[0]
        return best is not None


def _zero(_candidate: str, _reference: str) -> int:
    return 0


def _possible_shifts(
    candidate: str, reference: str, path: EditPath, allowance: int
) -> list[_Shift]:
    """Blocks that hold an error and match a stretch of the reference that holds one too."""
    slots, _, missed = path
    shifts: list[_Shift] = []
    for start, ref_start, error in _block_starts(candidate, reference, path):
        end, ref_end, holds_missed = start, ref_start, False
        last = min(start + _MAX_BLOCK, len(candidate), start + len(reference) - ref_start)
        if start < slots[ref_start + 1] <= last:
            last = slots[ref_start + 1] - 1  # a longer block would move into itself
        while end < last and candidate[end] == reference[ref_end]:
            holds_missed = holds_missed or ref_end in missed
            end += 1
            ref_end += 1
            if holds_missed and end > error:
                for target in set(slots[ref_start : ref_end + 1]):
                    shifts.append((start, end - start, target))
        if len(shifts) >= allowance:
            break
    return shifts


def _block_starts(candidate: str, reference: str, path: EditPath) -> Iterator[tuple[int, int, int]]:
    """Where a block can start in each text, and the candidate's first error in it.

    Few wrong words stand anywhere in the reference, so the search starts from those.
    """
    wrong, missed = path.wrong, [*sorted(path.missed), len(reference) + _MAX_BLOCK]
    for error in wrong:
        word, limit = candidate[error], error + _MAX_DISTANCE + 1
        place = reference.find(word, error - _MAX_DISTANCE if error > _MAX_DISTANCE else 0, limit)
        while place >= 0:
            # In repetitive text, this skips the many places that are too far from any error.
            in_reach = missed[bisect_right(missed, place - _MAX_BLOCK)] - _MAX_BLOCK + 1
            if place < in_reach:
                place = reference.find(word, in_reach, limit)
                continue
            start, ref_start = error, place
            yield start, ref_start, error
            while (
                start > 0
                and ref_start > 0
                and candidate[start - 1] == reference[ref_start - 1]
                and start - 1 not in wrong
                and error - start < _MAX_BLOCK - 1
            ):
                start -= 1
                ref_start -= 1
                yield start, ref_start, error
            place = reference.find(word, place + 1, limit)


def _shifted(words: _Words, start: int, length: int, target: int) -> _Words:
    end = start + length
    rest = words[:start] + words[end:]
    # A target inside the block counts positions with the block already lifted out.
    landing = target - length if target > end else target
    return rest[:landing] + words[start:end] + rest[landing:]
