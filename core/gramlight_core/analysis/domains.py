"""The difference between two systems in each domain, or under any other label."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from gramlight_core.analysis.charts import label_groups
from gramlight_core.analysis.resampling import (
    Interval,
    PairedTest,
    document_numbers,
    estimate_ci_and_p,
)
from gramlight_core.analysis.sample import Sample
from gramlight_core.arrays import Ints
from gramlight_core.scoring.measure import Measure

_FEWEST_SEGMENTS = 10  # fewer give an interval so wide that it dwarfs the others
_DOMAIN_COLUMNS = ("domain", "genre", "category", "topic")


class DomainDifference(NamedTuple):
    label: str
    value: float  # the first system's score less the second's
    interval: Interval | None  # None where the domain is too small to say anything
    segments: Ints  # those in which both have a score


class ByDomain(NamedTuple):
    column: str
    rows: list[DomainDifference]


def domain_differences(
    sample: Sample, measure: Measure, first: int, second: int, test: PairedTest, by_document: bool
) -> ByDomain | None:
    """By the column that is named like a domain, or else by the one with the fewest labels.

    The first system's worst domain comes first, and those without an interval last.
    """
    columns = {name: set(labels) for name, labels in sample.labels.items()}
    column = min(
        (name for name, kinds in columns.items() if len(kinds) > 1),
        key=lambda name: (name.casefold() not in _DOMAIN_COLUMNS, len(columns[name])),
        default=None,
    )
    if column is None:
        return None
    groups = label_groups(measure, sample.labels[column])
    rows = group_differences(sample, measure, (first, second), groups, test, by_document)
    rows.sort(key=lambda row: (row.interval is None, measure.scale.sign * row.value))
    return ByDomain(column, rows) if len(rows) > 1 else None


def group_differences(
    sample: Sample,
    measure: Measure,
    pair: tuple[int, int],
    groups: Mapping[str, Ints],
    test: PairedTest,
    by_document: bool,
) -> list[DomainDifference]:
    """For groups of the sample's rows, in their order. Each is tested as the verdict is."""
    documents, found = document_numbers(sample.documents), []
    both = measure.present[pair[0]] & measure.present[pair[1]]
    for label, group in groups.items():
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
    return found
