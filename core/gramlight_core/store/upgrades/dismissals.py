"""Keeps findings dismissed where line-break tags have since been given a character.

A dismissal names its texts by a digest and each finding by its span and code. All may change.
"""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from dataclasses import replace

from gramlight_core.job.columns import Side
from gramlight_core.job.job import Job
from gramlight_core.job.work import Changes
from gramlight_core.qa.catalog import run_checks
from gramlight_core.qa.check_input import CheckInput
from gramlight_core.qa.context import CheckContext
from gramlight_core.qa.finding import Finding
from gramlight_core.qa.settings import DISMISSED, Dismissal, FindingId, check_settings_of
from gramlight_core.store.upgrades.line_breaks import moved_span


def moved_dismissals(old: Job, new: Job) -> Changes:
    # A user's pattern may never end, and opening a job must.
    patterns = [each.expression for each in check_settings_of(old).patterns]
    contexts = CheckContext(old, patterns), CheckContext(new, patterns)
    moved = {}
    for output, (dismissal,) in old.work[DISMISSED].items():
        for as_imported in (False, True):
            before, after = (each.input_for(output, as_imported) for each in contexts)
            if before.digest == dismissal.digest:
                identities = [
                    *(_moved_identity(each, before, after) for each in dismissal.findings),
                    *_found_again(dismissal.findings, before, after),
                ]
                moved[output] = (Dismissal(after.digest, tuple(dict.fromkeys(identities))),)
                break
    return DISMISSED.at_each(moved)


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
