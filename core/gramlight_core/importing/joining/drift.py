"""Why two files that should line up differ in length: a missing line, or blanks at the end."""

from collections.abc import Sequence

import numpy as np

from gramlight_core.text.tokenizing.tokens import is_blank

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


def is_padded(texts: Sequence[str], other: Sequence[str]) -> bool:
    """Whether `texts` is longer than `other` only by blank lines at its end."""
    filled, others_filled = _filled_length(texts), _filled_length(other)
    if not filled <= len(other) < len(texts):
        return False
    # If `texts` ends early, either its last outputs are empty or a line before them is missing.
    return not 0 < filled < others_filled or (
        first_drift(other[:others_filled], texts[:filled]) == filled
    )


def _filled_length(texts: Sequence[str]) -> int:
    return next((n for n in range(len(texts), 0, -1) if not is_blank(texts[n - 1])), 0)
