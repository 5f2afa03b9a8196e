"""TER's greedy search for block shifts. The limits and tie-breaks are Tercom's."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from rapidfuzz.distance import Levenshtein

from gramlight_core.align.banded import BandedDistance, Table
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


def edit_script(candidate_words: Sequence[str], reference_words: Sequence[str]) -> EditScript:
    candidate, reference = as_characters(candidate_words, reference_words)
    places: dict[str, list[int]] = {}
    for position, word in enumerate(reference):
        places.setdefault(word, []).append(position)
    banded = BandedDistance(reference, len(candidate))
    table = banded.table(candidate)
    origins = list(range(len(candidate)))
    moved: list[list[int]] = []
    allowance = _MAX_SHIFTS_TRIED
    while True:
        path = banded.path(table)
        shifts = _possible_shifts(table.candidate, reference, places, path, allowance)
        allowance -= len(shifts)
        best = _best_shift(banded, table, reference, set(shifts)) if allowance > 0 else None
        if best is None:
            break
        (start, length, _), table = best
        moved.append(origins[start : start + length])
        origins = _shifted(origins, *best[0])
    if moved:
        path = [(word if word == NOWHERE else origins[word], place) for word, place in path]
    return EditScript(len(moved) + table.distance, moved, path, gave_up=allowance <= 0)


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
        right = word != NOWHERE and place != NOWHERE and candidate[word] == reference[place]
        if place != NOWHERE:
            to_reference_error[place] = reference_gap = reference_gap + 1 if right else 0
            slots[place + 1] = slot
        if word != NOWHERE:
            to_error[word] = gap = gap + 1 if right else 0
            slot = word

    shifts: list[_Shift] = []
    for start, gap in enumerate(to_error):
        if gap >= _MAX_BLOCK or not (homes := places.get(candidate[start])):
            continue
        for home in homes[bisect_left(homes, start - _MAX_DISTANCE) :]:
            if home > start + _MAX_DISTANCE:
                break
            length = (gap if gap > to_reference_error[home] else to_reference_error[home]) + 1
            while (
                length <= _MAX_BLOCK
                and not start < slots[home + 1] <= start + length
                and start + length <= len(candidate)
                and reference.startswith(candidate[start : start + length], home)
            ):
                targets = dict.fromkeys(slots[home : home + length + 1])
                shifts += [(start, length, target) for target in targets]
                length += 1
        if len(shifts) >= allowance:
            break
    return shifts


def _best_shift(
    banded: BandedDistance, table: Table, reference: str, shifts: set[_Shift]
) -> tuple[_Shift, Table] | None:
    """The shift that helps most; then the longest, the earliest and the earliest target.

    The unbanded distance is a cheap lower bound, so few shifts need a table of their own.
    """
    bounded = len(reference) <= _BOUND_WORTHWHILE
    hopefuls = []
    for start, length, target in shifts:
        bound = 0
        if bounded:
            shifted = _shifted(table.candidate, start, length, target)
            bound = Levenshtein.distance(shifted, reference)
        if bound < table.distance:
            hopefuls.append((bound, -length, start, target))

    best, best_rank = None, (table.distance, -_MAX_BLOCK - 1, 0, 0)
    for hope in sorted(hopefuls):
        if hope > best_rank:
            break
        length, start, target = -hope[1], hope[2], hope[3]
        shifted = _shifted(table.candidate, start, length, target)
        revised = banded.revised(table, shifted, min(start, target), max(start, target) + length)
        rank = (revised.distance, -length, start, target)
        if rank < best_rank:
            best, best_rank = ((start, length, target), revised), rank
    return best


def _shifted(words: _Words, start: int, length: int, target: int) -> _Words:
    end = start + length
    rest = words[:start] + words[end:]
    # A target inside the block counts positions with the block already lifted out.
    landing = target - length if target > end else target
    return rest[:landing] + words[start:end] + rest[landing:]
