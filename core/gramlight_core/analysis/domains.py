"""The difference between two systems in each domain, or under any other label."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from gramlight_core.analysis.charts import label_groups
from gramlight_core.analysis.resampling import (
    Interval,
    PairedTest,
    SystemPair,
    document_numbers,
    estimate_ci_and_p,
)
from gramlight_core.analysis.sample import Sample
from gramlight_core.arrays import Ints
from gramlight_core.scoring.measure import Measure

_FEWEST_SEGMENTS = 10  # fewer give an interval so wide that it dwarfs the others


class DomainDifference(NamedTuple):
    label: str
    value: float  # the first system's score less the second's
    interval: Interval | None  # None where the domain is too small to say anything
    segments: Ints  # those in which both have a score


def domain_differences(
    sample: Sample,
    measure: Measure,
    pair: SystemPair,
    labels: Sequence[str],
    test: PairedTest,
    by_document: bool,
) -> list[DomainDifference]:
    """Tested as the verdict is. The first system's worst comes first, and the too small last."""
    documents, found = document_numbers(sample.documents), []
    both = measure.present[pair[0]] & measure.present[pair[1]]
    for label, group in label_groups(measure, labels).items():
        rows = group[both[group]]
        part = measure._replace(
            counts=[measure.counts[system][rows] for system in pair],
            present=[both[rows]] * 2,
        )
        value, interval = part.total(0) - part.total(1), None
        if np.isnan(value):
            continue
        if len(rows) >= _FEWEST_SEGMENTS:
            units = None if documents is None else documents[rows]
            estimates = estimate_ci_and_p([part], [(0, 1)], test, units, by_document)
            interval = estimates.differences[part.key, (0, 1)].interval
        found.append(DomainDifference(label, value, interval, sample.segments[rows]))
    return sorted(found, key=lambda row: (row.interval is None, measure.scale.sign * row.value))
