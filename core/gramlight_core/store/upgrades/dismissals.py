"""Keeps an older job's dismissed findings dismissed, though their texts or the checks changed.

A dismissal names its texts by a digest and each finding by its span and code.
"""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from dataclasses import replace

from gramlight_core.job.columns import Side
from gramlight_core.job.job import Job
from gramlight_core.job.work import Changes
from gramlight_core.qa.catalog import CHECKS, run_checks
from gramlight_core.qa.check_input import CheckInput
from gramlight_core.qa.context import CheckContext
from gramlight_core.qa.finding import Finding
from gramlight_core.qa.settings import DISMISSED, Dismissal, FindingId, check_settings_of
from gramlight_core.store.upgrades.line_breaks import moved_span

# The checks that once reported a change as two findings, or a placeholder by a part of it.
_REGROUPED_CHECKS = ("numbers", "links", "tags", "placeholders")


def move_dismissals(old: Job, new: Job) -> Changes:
    """For `new`, in which line-break tags have been given a character."""
    old_context, new_context = _check_context(old), _check_context(new)
    moved = {}
    for output, (dismissal,) in old.work[DISMISSED].items():
        for as_imported in (False, True):
            before = old_context.input_for(output, as_imported)
            after = new_context.input_for(output, as_imported)
            if before.digest == dismissal.digest:
                identities = [
                    *(_moved_identity(each, before, after) for each in dismissal.findings),
                    *_found_again(dismissal.findings, before, after),
                ]
                moved[output] = (Dismissal(after.digest, tuple(dict.fromkeys(identities))),)
                break
    return DISMISSED.at_each(moved)


def dismiss_whole_findings(job: Job) -> Changes:
    """Dismisses each of today's findings that the job has dismissed in parts."""
    context, completed = _check_context(job), {}
    for output, (dismissal,) in job.work[DISMISSED].items():
        keys = [key for key in _REGROUPED_CHECKS if any(f.check == key for f in dismissal.findings)]
        inputs = (context.input_for(output, as_imported) for as_imported in (False, True))
        if keys and (given := next((i for i in inputs if i.digest == dismissal.digest), None)):
            # Each check by itself, as one that is off or overruled today may be shown later.
            whole = [
                finding.identity
                for key in keys
                for finding in run_checks(_with_only(key, given))
                if _was_dismissed(finding, dismissal.findings)
            ]
            identities = tuple(dict.fromkeys((*dismissal.findings, *whole)))
            completed[output] = (replace(dismissal, findings=identities),)
    return DISMISSED.at_each(completed)


def _check_context(job: Job) -> CheckContext:
    # A user's pattern may never end, and opening a job must.
    return CheckContext(job, [each.expression for each in check_settings_of(job).patterns])


def _with_only(check: str, given: CheckInput) -> CheckInput:
    switched = {key: key == check for key in CHECKS}
    return replace(given, settings=replace(given.settings, switched=switched))


def _was_dismissed(finding: Finding, dismissed: Sequence[FindingId]) -> bool:
    if finding.halves and all(_was_dismissed(half, dismissed) for half in finding.halves):
        return True
    return finding.identity in dismissed or any(_ends_with(finding, each) for each in dismissed)


def _ends_with(finding: Finding, other: FindingId) -> bool:
    """Whether `other` names the end of the same placeholder, such as the {name} of %{name}."""
    if finding.check != "placeholders" or not finding.span or not other.span:
        return False
    is_end = finding.span[0] < other.span[0] and finding.span[1] == other.span[1]
    return is_end and replace(other, span=finding.span) == finding.identity


def _text(given: CheckInput, side: Side) -> str:
    return given.source if side == Side.SOURCE else given.output


def _moved_identity(identity: FindingId, before: CheckInput, after: CheckInput) -> FindingId:
    old, new = _text(before, identity.side), _text(after, identity.side)
    return replace(identity, span=identity.span and moved_span(identity.span, old, new))


def _found_again(
    dismissed: Sequence[FindingId], before: CheckInput, after: CheckInput
) -> list[FindingId]:
    """For findings whose code or span follows from the whole text."""

    def place(finding: Finding, given: CheckInput) -> Hashable:
        text, span = _text(given, finding.side), finding.span
        if span and span != (0, len(text)):
            span = moved_span(span, text, _text(after, finding.side))
        else:
            span = None
        return finding.check, finding.side, finding.message.template, span

    old: dict[Hashable, list[FindingId]] = defaultdict(list)
    for finding in run_checks(before):
        old[place(finding, before)].append(finding.identity)
    return [
        finding.identity
        for finding in run_checks(after)
        if (same := old[place(finding, after)]) and all(each in dismissed for each in same)
    ]
