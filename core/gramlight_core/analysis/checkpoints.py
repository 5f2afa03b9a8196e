"""Systems as a series, such as the checkpoints of one training run."""

import re
from collections.abc import Mapping, Sequence

import numpy as np

from gramlight_core.analysis.charts import Chart, Series, Shape, axis_title
from gramlight_core.analysis.sample import Sample
from gramlight_core.messages import Message
from gramlight_core.scoring.measure import Measure

FEWEST = 3
_NUMBER = re.compile(r"([0-9]+(?:\.[0-9]+)?)(k(?![a-z]))?", re.IGNORECASE)


def steps_of(names: Sequence[str]) -> list[tuple[float, str]] | None:
    """If the names differ only in numbers: each name's step, as a value and as written."""
    if len(names) < FEWEST or len({_NUMBER.sub("#", name) for name in names}) > 1:
        return None
    numbers = zip(*(_NUMBER.finditer(name) for name in names), strict=False)
    # Of several that vary, as in epoch3-step900, the first that tells all of them apart.
    for own in numbers:
        steps = [(float(each[1]) * (1000 if each[2] else 1), each[0]) for each in own]
        if len({value for value, _ in steps}) == len(names):
            return steps
    return None


def series_chart(
    sample: Sample, measure: Measure, intervals: Mapping[tuple[str, int], tuple[float, float]]
) -> Chart:
    """The systems stand in the order of the numbers in their names, or else in the job's."""
    steps = steps_of(sample.names)
    order = sorted(range(len(sample.names)), key=lambda n: steps[n] if steps else n)
    series = Series(
        order[0],
        str(measure.scale.name),
        np.arange(len(order), dtype=np.float64),
        np.array([measure.total(system) for system in order]),
        [sample.segments[measure.present[system]] for system in order],
        systems=order,
        intervals=np.array([intervals.get((measure.key, n), (np.nan, np.nan)) for n in order]),
    )
    title = Message("{metric} along the series, with 95% intervals", metric=measure.scale.name)
    labels = [steps[n][1] if steps else sample.names[n] for n in order]
    x_title = Message("checkpoints, evenly spaced") if steps else Message("systems")
    return Chart(title, Shape.LINE, x_title, axis_title(measure), [series], labels)
