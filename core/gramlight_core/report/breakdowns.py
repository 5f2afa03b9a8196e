"""Scores by domain, document or any other label, as a table: a bar would hide a small gap."""

from collections.abc import Sequence

from gramlight_core.analysis.charts import label_groups
from gramlight_core.analysis.comparison import ComparisonResult
from gramlight_core.analysis.sample import Sample
from gramlight_core.analysis.tables import ResultTable, Wording, figure
from gramlight_core.messages import Message
from gramlight_core.text.labels import shortened

MOST_ROWS = 15


def breakdown_table(
    sample: Sample, found: ComparisonResult, name: Wording, labels: Sequence[str]
) -> ResultTable:
    """The largest groups first."""
    measure, pair = sample.measures[found.key], (found.challenger, found.baseline)
    digits, is_paired = measure.scale.digits, pair[0] != pair[1]
    systems = [system for system in found.ranking if system in found.charted]
    groups = sorted(label_groups(measure, labels).items(), key=lambda each: -len(each[1]))
    rows = []
    for label, own in groups[:MOST_ROWS]:
        both = own[measure.present[pair[0]][own] & measure.present[pair[1]][own]]
        gap = measure.total(pair[0], both) - measure.total(pair[1], both)
        scores = (figure(measure.total(system, own), digits) for system in systems)
        gaps = [figure(gap, digits, signed=True)] * is_paired
        rows.append([shortened(label, 40), f"{len(own):,}", *scores, *gaps])
    headings = [name, Message("Segments"), *(sample.names[n] for n in systems)]
    caption: Wording = ""
    if is_paired:
        headings.append(Message("Difference"))
        template = (
            "The difference is {first} less {second}. It is not tested, and says little for a "
            "small group."
        )
        caption = Message(template, first=sample.names[pair[0]], second=sample.names[pair[1]])
    if len(groups) > MOST_ROWS:
        template = "The {count} largest groups of {total:,}. {caption}"
        caption = Message(template, count=MOST_ROWS, total=len(groups), caption=caption)
    return ResultTable(headings, rows, caption)
