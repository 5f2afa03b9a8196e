"""Corrections that the reviewer calls a matter of taste, so that they are no errors."""

from collections.abc import Mapping

from gramlight_core.job.job import Job
from gramlight_core.job.work import Changes, Output, by_output
from gramlight_core.text.fingerprints import fingerprint
from gramlight_core.text.tags.tagged import TaggedText

# The correction's fingerprint, as a further change of the text has to be classified again.
PREFERENTIAL = by_output("preferential", str)


def is_preferential(job: Job, output: Output, correction: TaggedText) -> bool:
    return job.work[PREFERENTIAL].get(output) == fingerprint(correction.plain)


def set_preferential(corrections: Mapping[Output, TaggedText]) -> Changes:
    return PREFERENTIAL.at_each({at: fingerprint(text.plain) for at, text in corrections.items()})
