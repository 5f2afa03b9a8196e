"""Taking a suggestion: applying its correction, or marking it as an error."""

from collections.abc import Iterable, Iterator

from rapidfuzz.distance import Postfix, Prefix

from gramlight_core.job.columns import Side
from gramlight_core.job.job import Job
from gramlight_core.job.work import Changes, Output
from gramlight_core.messages import InputError
from gramlight_core.qa.check_input import Hit, digest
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


def suggestions_left(findings: Iterable[Finding], old: str, new: str) -> Iterator[Hit]:
    """The suggestions about `old` that a correction to `new` did not touch, moved to fit it."""
    start, end, _ = _difference(old, new)
    for finding in findings:
        if not (finding.advice and finding.span):
            continue
        advice, span = finding.advice._replace(text=digest(new)), finding.span
        if finding.side is Side.OUTPUT:
            first, last, words = _difference(old, advice.corrected or old)
            places = (*span, first, last) if advice.corrected else span
            if start <= max(places) and min(places) <= end:
                continue
            shift = len(new) - len(old) if end < span[0] else 0
            span = span[0] + shift, span[1] + shift
            if advice.corrected:
                corrected = new[: first + shift] + words + new[last + shift :]
                advice = advice._replace(corrected=corrected)
        yield Hit(finding.message, span, finding.side, code=finding.code, advice=advice)


def _difference(old: str, new: str) -> tuple[int, int, str]:
    """The one stretch of `old` to replace, and what by."""
    start = Prefix.similarity(old, new)
    tail = Postfix.similarity(old[start:], new[start:])
    return start, len(old) - tail, new[start : len(new) - tail]
