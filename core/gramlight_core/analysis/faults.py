"""Faults that a score averages away, such as refusals and empty outputs, for each system."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np

from gramlight_core.arrays import Ints
from gramlight_core.job.job import CLEANING, EDIT, Job
from gramlight_core.job.work import Output
from gramlight_core.messages import Message
from gramlight_core.qa.catalog import CHECKS, run_checks
from gramlight_core.qa.context import CheckContext
from gramlight_core.qa.finding import Finding
from gramlight_core.qa.settings import check_settings_of
from gramlight_core.rating.scheme import scheme_of

# By a check's key, the gravest first.
_SENTENCES = {
    "refusal": Message("{name} refused {segments}{new}."),
    "empty": Message("{name} left {segments} empty{new}."),
    "loop": Message("{name} got stuck in a loop in {segments}{new}."),
    "cut": Message("{name} broke off in {segments}{new}."),
    "tags": Message("{name} broke tags in {segments}{new}."),
    "placeholders": Message("{name} broke placeholders in {segments}{new}."),
    "numbers": Message("{name} changed numbers in {segments}{new}."),
}
_SEGMENTS_IN_A_STEP = 500
_DIGIT = re.compile(r"\d")
_USELESS = ("refusal", "empty", "loop")  # outputs, which can be told without a source

# By a column and whether its output is edited, and then by segment.
_Checked = defaultdict[tuple[int, bool], dict[int, tuple[Finding, ...]]]
_known: WeakKeyDictionary[Job, tuple[object, _Checked]] = WeakKeyDictionary()


class Fault(NamedTuple):
    system: int
    kind: str  # the key of its check
    segments: Ints
    new: Ints  # those in which the baseline does not have it
    sentence: Message


def find_faults(
    job: Job, segments: Ints, names: Sequence[str], baseline: int, challenger: int
) -> Iterator[list[Fault]]:
    """Yields an empty list now and then, so that it can be stopped, and at last the faults.

    What matters most comes first. Checks that are off and dismissed findings do not count.
    """
    context, checked, found = CheckContext(job), _checked_so_far(job), defaultdict(list)
    for done, segment in enumerate(segments.tolist(), 1):
        if not done % _SEGMENTS_IN_A_STEP:
            yield []
        for system, column in enumerate(job.systems):
            for kind in _kinds_in(job, context, Output(segment, column), checked):
                found[system, kind].append(segment)
    faults = []
    for (system, kind), faulty in found.items():
        new = np.setdiff1d(faulty, found.get((baseline, kind), [])).astype(np.int64)
        against = _how_many_new(len(new), len(faulty), names[baseline])
        sentence = Message(
            _SENTENCES[kind].template,
            name=names[system],
            segments=_count(len(faulty)),
            new="" if system == baseline else against,
        )
        faults.append(Fault(system, kind, np.array(faulty, np.int64), new, sentence))
    yield _by_weight(faults, {baseline, challenger})


def _checked_so_far(job: Job) -> _Checked:
    """Findings hold for any pair, score or filter, until what the checks read changes."""
    read = (
        len(job.columns),
        check_settings_of(job),
        scheme_of(job).rubric.is_translation,
        dict(job.work[CLEANING]),
        {each: text for each, text in job.work[EDIT].items() if each.column not in job.systems},
    )
    if job not in _known or _known[job][0] != read:
        _known[job] = read, defaultdict(dict)
    return _known[job][1]


def _kinds_in(job: Job, context: CheckContext, output: Output, checked: _Checked) -> set[str]:
    as_imported = job.is_edited(output)
    known = checked[output.column, as_imported]
    if (findings := known.get(output.segment)) is None:
        findings = known[output.segment] = _findings(job, context, output, as_imported)
    if not findings:
        return set()
    return {each.check for each in context.remaining(output, findings, as_imported)} & {*_SENTENCES}


def _findings(
    job: Job, context: CheckContext, output: Output, as_imported: bool
) -> tuple[Finding, ...]:
    given, kinds = context.input_for(output, as_imported), tuple(_SENTENCES)
    if job.source is None:
        reference = max(job.given_references(output.segment), key=len, default="")
        given, kinds = replace(given, source=reference), _USELESS
    elif not _DIGIT.search(given.source + given.output):
        kinds = tuple(kind for kind in kinds if kind != "numbers")  # the slowest check
    return tuple(run_checks(given, [CHECKS[kind] for kind in kinds]))


def _by_weight(faults: Sequence[Fault], compared: set[int]) -> list[Fault]:
    """First each system's commonest kind of useless output, so that none can fill the list alone.

    Then comes whatever else the compared two have, and then the rest.
    """
    commonest = sorted(faults, key=lambda each: (-len(each.segments), each.system, each.kind))
    useless = [each for each in commonest if each.kind in _USELESS]
    worst = {each.system: each.kind for each in reversed(useless)}

    def rank(fault: Fault) -> tuple[int, int]:
        if worst.get(fault.system) == fault.kind:
            return 0, fault.system not in compared
        if fault.system in compared:
            return 1, list(_SENTENCES).index(fault.kind)
        return 2, 0

    return sorted(commonest, key=rank)


def _count(segments: int) -> Message:
    return Message("1 segment") if segments == 1 else Message("{count:,} segments", count=segments)


def _how_many_new(new: int, total: int, baseline: str) -> Message:
    if not new:
        return Message(", as did {name}", name=baseline)
    if new == total:
        return Message(", all new against {name}", name=baseline)
    return Message(" ({count:,} new against {name})", count=new, name=baseline)
