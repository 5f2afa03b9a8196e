"""Keeps an older job's dismissed findings dismissed, though their texts or the checks changed.

A dismissal names its texts by a digest and each finding by its span and code.
"""

import re
from collections import defaultdict
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from gramlight_core.job.columns import Side
from gramlight_core.job.job import Job
from gramlight_core.job.work import Changes
from gramlight_core.qa.catalog import CHECKS, run_checks
from gramlight_core.qa.check_input import CheckInput, digest
from gramlight_core.qa.context import CheckContext
from gramlight_core.qa.finding import Finding
from gramlight_core.qa.settings import DISMISSED, Dismissal, FindingId, check_settings_of
from gramlight_core.store.upgrades.line_breaks import moved_span

# The checks that once reported a change as two findings, or a placeholder by a part of it.
_REGROUPED_CHECKS = ("numbers", "links", "tags", "placeholders")

_STORED = re.compile(r"(\S+) (output|source) (?:None|\((\d+), (\d+)\)) (.*)", re.DOTALL)
_CHANGES = {
    r"(.*) is read differently in the translation's language": r"changed \1",
    r".*? stands where the source has (.*)": r"changed \1",
}
# By check, each sentence that has a code. All other findings are told by their place alone.
# Old jobs hold these sentences, so they stay as they are when a check is reworded.
_CODES = {
    "numbers": _CHANGES,
    "links": _CHANGES,
    "tags": {
        r"Tag (.*) is missing": r"missing \1",
        r"Tag (.*) is not in the source": r"added \1",
        r"Tag (.*) is there more than once": r"repeated \1",
        r"Tag (.*) closes before it opens": r"reversed \1",
        r"Tags (.*) and (.*) are crossed": r"crossed \1 \2",
        **_CHANGES,
    },
    "placeholders": {
        r"The placeholder .* is not valid here": "invalid",
        r"The ICU message is not valid at “.*”": "invalid",
        r"This plural form needs (.*)": r"needs \1",
        r"The branch “(.*)” can never be chosen": r"branch \1",
        r"Branches are missing: (.*)": r"branches \1",
        r"The branch “other” lacks the value of (.*)": r"value \1",
        **_CHANGES,
    },
    "spacing": {r"The space at the (start|end) differs from the source's": r"\1"},
    "speed": {r"Too fast to read: (\S+) characters a second, .*": r"\1"},
    "twice": {r"Segment \S+ has the same source and reads “(.*)”": r"\1"},
    "glossary": {
        r"“(.*)” is a forbidden translation of “(.*)”": r"forbidden \1 for \2",
        r"The glossary forbids “(.*)”": r"forbidden \1",
    },
}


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
    return finding.is_among(dismissed) or any(_ends_with(finding, each) for each in dismissed)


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


def with_codes(dismissal: Mapping[str, Any], checks: Mapping[str, Any]) -> dict[str, Any]:
    """Formats 1 to 3 stored a dismissed finding by its English sentence. This gives it its code.

    It takes a dismissal and the job's check settings as stored, and gives it as stored today.
    """
    findings = []
    for stored in filter(None, map(_STORED.fullmatch, dismissal["findings"])):
        check, side, start, end, sentence = stored.groups()
        span = [int(start), int(end)] if start else None
        if check == "patterns":
            codes = _pattern_codes(sentence, checks.get("patterns", []))
        else:
            codes = [_code(check, sentence)]
        findings += [
            {"check": check, "code": digest(code), "side": side, "span": span} for code in codes
        ]
    return {"digest": dismissal["digest"], "findings": findings}


def _code(check: str, sentence: str) -> str:
    def read(pattern: str) -> re.Match[str] | None:
        return re.fullmatch(pattern, sentence, re.DOTALL)

    for pattern, code in _CODES.get(check, {}).items():
        if found := read(pattern):
            return found.expand(code)
    if found := read(r"The glossary has “(.*)” for “(.*)”"):
        return f"{found[1].replace('” / “', '|')} for {found[2]}"
    if found := read(r"Too long: \S+ where the file allows (\S+)"):
        return found[1].replace(",", "")
    return ""


def _pattern_codes(sentence: str, patterns: list[dict[str, Any]]) -> list[str]:
    """Several of the user's patterns may share one message, and were then dismissed together."""
    codes = []
    for pattern in patterns:
        expression, message = pattern["expression"], pattern["message"]
        if pattern["required"] and sentence == (message or f"The output lacks {expression}"):
            codes.append(f"required {expression}")
        elif not pattern["required"] and sentence.endswith(f"”: {message or expression}"):
            codes.append(f"forbidden {expression}")
    return codes
