"""A cheapest way to edit a candidate into a reference. A word is one character.

Ties go as in Tercom, from the end: pair the words, else drop the candidate's, else the reference's.
"""

from typing import NamedTuple

from rapidfuzz.distance import Levenshtein

from gramlight_core.arrays import NOWHERE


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
