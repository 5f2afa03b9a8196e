"""In which order a package shows the outputs of each segment.

Raters favour a position, so no system may stand there more often than another.
"""

import random
from collections import defaultdict
from collections.abc import Sequence

from gramlight_core.job.job import Job

Order = tuple[int, ...]  # the lead's column at each position
_Unit = str | int  # a document, or a segment that has none

# Not from the plan's seed, which anyone could guess.
_shuffler: random.Random = random.SystemRandom()


def output_orders(
    job: Job, shares: Sequence[Sequence[int]], columns: Sequence[int]
) -> list[list[Order]]:
    """By rater, an order for each segment of their share.

    A document keeps one order, so that an output's neighbours are by the same system. Documents
    of about the same size take the rows of a Latin square, and raters who share a document take
    different rows.
    """
    units = [[job.document_name(n) or n for n in share] for share in shares]
    orders: dict[tuple[int, _Unit], Order] = {}
    for raters, own in _by_raters(units).items():
        for start in range(0, len(own), len(columns)):
            square = _latin_square(columns)
            for row, unit in enumerate(own[start : start + len(columns)]):
                for turn, rater in enumerate(raters):
                    orders[rater, unit] = square[(row + turn) % len(square)]
    return [[orders[rater, unit] for unit in own] for rater, own in enumerate(units)]


def _by_raters(units: Sequence[Sequence[_Unit]]) -> dict[tuple[int, ...], list[_Unit]]:
    """The documents that the same raters get, the largest first, and else in a random order."""
    readers: dict[_Unit, list[int]] = defaultdict(list)  # a rater once for each segment
    for rater, own in enumerate(units):
        for unit in own:
            readers[unit].append(rater)
    shuffled = _shuffler.sample(list(readers), len(readers))
    groups = defaultdict(list)
    for unit in sorted(shuffled, key=lambda each: -len(readers[each])):
        groups[tuple(dict.fromkeys(readers[unit]))].append(unit)
    return groups


def _latin_square(columns: Sequence[int]) -> list[Order]:
    """As many orders as columns, which between them put each column in each position once."""
    count = len(columns)
    drawn, shifts = _shuffler.sample(columns, count), _shuffler.sample(range(count), count)
    return [tuple(drawn[(row + shift) % count] for shift in shifts) for row in range(count)]
