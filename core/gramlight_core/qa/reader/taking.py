"""Taking a suggestion: applying its correction, or marking it as an error."""

from gramlight_core.job.job import Job
from gramlight_core.job.work import Changes, Output
from gramlight_core.messages import InputError
from gramlight_core.qa.check_input import digest
from gramlight_core.qa.finding import Finding
from gramlight_core.qa.reader.stored import Use, note_decisions


def apply_correction(job: Job, output: Output, finding: Finding) -> Changes:
    """The changes that correct the output. Each of its tags stays with its words."""
    advice = finding.advice
    if advice is None or advice.corrected is None:
        raise InputError("This finding has no correction that can be applied.")
    if job.is_locked(output.segment):
        raise InputError("This segment is locked.")
    if advice.text != digest(job.text(output)):
        raise InputError("The text has changed since the model read it.")
    applied = note_decisions(job, output, [finding], Use.APPLIED)
    return job.edit_changes(output, advice.corrected) | applied


def note_marked(job: Job, output: Output, finding: Finding) -> Changes:
    """Goes with each mark made from a finding, so that a model is never measured by its own."""
    return note_decisions(job, output, [finding], Use.MARKED)
