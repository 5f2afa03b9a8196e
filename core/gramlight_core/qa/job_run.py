"""One step of checking a whole job, for the window's worker and for the command line."""

from collections.abc import Container, Mapping, Sequence
from typing import NamedTuple

from gramlight_core.job.job import Job
from gramlight_core.job.work import Output
from gramlight_core.qa.attention import Signals
from gramlight_core.qa.catalog import check_batch
from gramlight_core.qa.check_input import CheckInput
from gramlight_core.qa.context import CheckContext
from gramlight_core.qa.finding import Finding
from gramlight_core.qa.vocabulary.glossary import terms_in


class OutputToCheck(NamedTuple):
    given: CheckInput
    others: Sequence[str]  # the other systems' outputs
    references: Sequence[str]


class CheckedOutputs(NamedTuple):
    findings: dict[Output, list[Finding]]
    signals: dict[Output, Signals]
    too_slow: set[str]
    with_terms: set[int]  # the segments whose source has a term of the glossary


def outputs_to_check(
    job: Job, context: CheckContext, segments: Sequence[int]
) -> dict[Output, OutputToCheck]:
    found = {}
    for segment in segments:
        originals = {system: job.unedited_text(Output(segment, system)) for system in job.systems}
        for system in job.systems:
            others = [text for other, text in originals.items() if other != system]
            given = context.input_for(output := Output(segment, system))
            found[output] = OutputToCheck(given, others, job.given_references(segment))
    return found


def check_outputs(
    outputs: Mapping[Output, OutputToCheck], checked: Container[Output] = ()
) -> CheckedOutputs:
    """The outputs that are `checked` already get only their signals."""
    unchecked = [output for output in outputs if output not in checked]
    findings, too_slow = check_batch(outputs[output].given for output in unchecked)
    return CheckedOutputs(
        dict(zip(unchecked, findings, strict=True)),
        {
            output: Signals.of(given.source, given.output, others, references)
            for output, (given, others, references) in outputs.items()
        },
        too_slow,
        {output.segment for output, each in outputs.items() if terms_in(each.given)},
    )
