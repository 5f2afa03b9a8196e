"""Where two files that should line up most likely stop doing so."""

from collections.abc import Sequence

import numpy as np

_MOST_GAPS = 40
# One wild pair of lengths should not outweigh many ordinary ones.
_WORST_MISMATCH = 1.0


def first_drift(longer: Sequence[str], shorter: Sequence[str]) -> int:
    """The first row of `longer` that has no partner, going by the lengths of the texts."""
    long_sizes, short_sizes = (
        np.log1p([len(text) for text in texts]) for texts in (longer, shorter)
    )
    short_sizes += np.median(long_sizes) - np.median(short_sizes)
    # For each number of rows matched: the least cost so far, and where that path first skipped.
    count = len(shorter)
    everywhere = np.arange(count + 1)
    best, first_gap = np.zeros(0), everywhere
    for skipped in range(min(len(longer) - count, _MOST_GAPS) + 1):
        mismatch = np.minimum(
            abs(long_sizes[skipped : skipped + count] - short_sizes), _WORST_MISMATCH
        )
        cost = np.append(0, np.cumsum(mismatch))
        if skipped:
            saving = best - cost
            cheapest = np.minimum.accumulate(saving)
            cost += cheapest
            first_gap = first_gap[
                np.maximum.accumulate(np.where(saving == cheapest, everywhere, 0))
            ]
        best = cost
    return int(first_gap[-1])
