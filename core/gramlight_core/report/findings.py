"""How many of each system's outputs are empty, or fail a check."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from gramlight_core.analysis.sample import Sample
from gramlight_core.analysis.tables import ResultTable, Wording
from gramlight_core.job.job import Job
from gramlight_core.job.work import Output
from gramlight_core.messages import Message
from gramlight_core.qa.catalog import CHECKS, check_batch
from gramlight_core.qa.check_input import CheckInput
from gramlight_core.qa.context import CheckContext
from gramlight_core.text.tokenizing.tokens import is_blank

_MOST_CHECKED = 3_000  # segments


def empty_outputs(job: Job, sample: Sample) -> list[int]:
    """How many outputs of each system are empty, where there is a source or a reference."""
    inputs = [n for n in (job.source, *job.references) if n is not None]

    def is_missing(system: int, segment: int) -> bool:
        return is_blank(job.unedited_text(Output(segment, system))) and not (
            inputs and all(is_blank(job.text(Output(segment, n))) for n in inputs)
        )

    segments = sample.segments.tolist()
    return [sum(is_missing(system, n) for n in segments) for system in job.systems]


def findings_table(
    job: Job, sample: Sample, ranking: Sequence[int], empty: Sequence[int]
) -> ResultTable:
    """The gravest checks first, and only those that found anything."""
    places = np.linspace(0, len(sample.segments) - 1, min(len(sample.segments), _MOST_CHECKED))
    segments = sample.segments[places.round().astype(np.int64)].tolist()
    context = CheckContext(job)
    counts = [_counted(context, job.systems[system], segments) for system in ranking]
    total = sum(counts, Counter[str]())
    rows: list[list[Wording]] = [[CHECKS["empty"].name, *(f"{empty[n]:,}" for n in ranking)]]
    for key in sorted(total, key=lambda key: (-CHECKS[key].gravity, -total[key], key)):
        rows.append([CHECKS[key].name, *(f"{own[key]:,}" for own in counts)])
    caption = Message(
        "Outputs with a finding, of {total:,} for each system. A finding is a reason to look, and "
        "need not be an error. Spelling is left out.",
        total=len(sample.segments),
    )
    if len(segments) < len(sample.segments):
        template = (
            "Empty outputs of {total:,} for each system, and outputs with a finding of {count:,} "
            "taken at even steps. A finding need not be an error. Spelling is left out."
        )
        caption = Message(template, total=len(sample.segments), count=len(segments))
    if job.source is None:
        caption = Message("{caption} With no source, most checks cannot run.", caption=caption)
    return ResultTable([Message("Check"), *(sample.names[n] for n in ranking)], rows, caption)


def _counted(context: CheckContext, column: int, segments: Sequence[int]) -> Counter[str]:
    outputs = [Output(segment, column) for segment in segments]
    inputs = (context.input_for(each, as_imported=True) for each in outputs)
    checked = check_batch(map(_without_spelling, inputs))
    counts: Counter[str] = Counter()
    for output, findings in zip(outputs, checked.findings, strict=True):
        left = context.remaining(output, findings, as_imported=True)
        counts.update({each.check for each in left} - {"empty"})
    return counts


def _without_spelling(given: CheckInput) -> CheckInput:
    """Spelling would depend on the dictionaries of the machine that writes the report."""
    switched = {**given.settings.switched, "spelling": False}
    return replace(given, settings=replace(given.settings, switched=switched))
