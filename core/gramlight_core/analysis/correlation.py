"""How well each metric follows the human scores."""

import math

import numpy as np

from gramlight_core.analysis.sample import Sample
from gramlight_core.analysis.tables import ResultTable, Wording, figure
from gramlight_core.arrays import Floats, Ints
from gramlight_core.messages import Message
from gramlight_core.scoring.human_scores import HUMAN

_FEWEST = 3  # any two points lie on a line


def pearson(first: Floats, second: Floats) -> float:
    if not _can_correlate(first, second):
        return math.nan
    return float(np.corrcoef(first, second)[0, 1])


def kendall(first: Floats, second: Floats) -> float:
    """Tau-b, which allows for ties."""
    if not _can_correlate(first, second):
        return math.nan
    x, y = (np.unique(values, return_inverse=True)[1] for values in (first, second))
    pairs = math.comb(len(x), 2)
    tied_x, tied_y, tied_both = map(_tied_pairs, (x, y, x * len(y) + y))
    discordant = _inversions(y[np.lexsort((y, x))])
    concordant = pairs - tied_x - tied_y + tied_both - discordant
    return (concordant - discordant) / math.sqrt((pairs - tied_x) * (pairs - tied_y))


def correlations(sample: Sample) -> dict[str, list[float]]:
    """Pearson and Kendall by segment, then by system. Positive means agreement, also for TER."""
    human, found = sample.measures.get(HUMAN), {}
    for key, measure in sample.measures.items():
        if human is None or measure.is_rating:
            continue
        both = [a & b for a, b in zip(human.present, measure.present, strict=True)]
        rated = [(system, rows) for system, rows in enumerate(both) if rows.any()]
        if not rated:
            continue
        by_segment, by_system = [], []
        for each in (human, measure):
            by_segment.append(
                each.scale.sign * np.concatenate([each.by_segment(n)[r] for n, r in rated])
            )
            by_system.append(each.scale.sign * np.array([each.total(n, rows) for n, rows in rated]))
        found[key] = [f(*level) for level in (by_segment, by_system) for f in (pearson, kendall)]
    return dict(sorted(found.items(), key=lambda item: -np.nan_to_num(item[1][1], nan=-2)))


def correlation_table(sample: Sample, found: dict[str, list[float]]) -> ResultTable:
    if not found:
        return ResultTable(
            [], [], Message("It takes ratings, and references or other scores, to compare them.")
        )
    human = sample.measures[HUMAN]
    headings = (
        "Metric",
        "Pearson, segments",
        "Kendall, segments",
        "Pearson, systems",
        "Kendall, systems",
    )
    rows: list[list[Wording]] = [
        [sample.measures[key].scale.name, *(figure(value, 3) for value in values)]
        for key, values in found.items()
    ]
    caption = Message(
        "Correlation with {name}, where 1 is full agreement. Rated translations: {outputs:,}. "
        "Rated systems: {systems}; with few, their figures say little, and with under three "
        "nothing.",
        name=human.scale.name,
        outputs=int(np.sum(human.present)),
        systems=sum(map(np.any, human.present)),
    )
    return ResultTable(list(map(Message, headings)), rows, caption)


def _can_correlate(first: Floats, second: Floats) -> bool:
    return len(first) >= _FEWEST and bool(np.ptp(first) and np.ptp(second))


def _tied_pairs(ranks: Ints) -> int:
    counts = np.unique(ranks, return_counts=True)[1]
    return int((counts * (counts - 1)).sum()) // 2


def _inversions(ranks: Ints) -> int:
    """Each inverted pair is counted at the highest bit in which its two ranks differ."""
    total = 0
    for bit in range(int(ranks.max()).bit_length()):
        grouped = ranks[np.argsort(ranks >> bit + 1, kind="stable")]
        high, ones = grouped >> bit + 1, grouped >> bit & 1
        ones_before = np.cumsum(ones) - ones
        total += int((ones_before - ones_before[np.searchsorted(high, high)])[ones == 0].sum())
    return total
