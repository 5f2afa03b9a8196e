"""Which candidates `gramlight score --fail-if-worse` fails."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from gramlight_core.analysis.resampling import Difference, Estimates, PairedTest, holm
from gramlight_core.analysis.units import documents_of
from gramlight_core.analysis.verdict import Verdict, deciding_key
from gramlight_core.messages import InputError, Message
from gramlight_core.metrics.scale import Scale
from gramlight_core.metrics.working import format_score
from gramlight_core.scoring.table import ScoreTable


class _TestedCandidate(NamedTuple):
    name: str
    scale: Scale
    difference: Difference  # the candidate's score less the baseline's


def losses_by_verdict(
    table: ScoreTable, keys: Sequence[str], test: PairedTest, by_document: bool
) -> tuple[Message, list[Message]]:
    """The verdict's sentence, and the losses to the baseline that its table of every pair marks."""
    names = _names(table)
    measures = table.measures(keys, np.arange(len(table.job)))
    measure = measures[deciding_key(measures) or keys[0]]
    documents = documents_of(table.job, is_required=by_document)
    verdict = Verdict.of_measures(names, [measure], test, documents, by_document)
    tests = [
        _tested(name, measure.scale, verdict.corrected.get((place, 0)))
        for place, name in enumerate(names[1:], 1)
    ]
    return verdict.sentence(), _losses(names[0], tests, len(verdict.corrected) // 2)


def losses_by_metrics(table: ScoreTable, keys: Sequence[str], found: Estimates) -> list[Message]:
    """With many p-values, some would be small by chance, so they get Holm's correction."""
    names = _names(table)
    tests = [
        _tested(name, table.scale(key), found.difference(key, place, 0))
        for key in keys
        for place, name in enumerate(names[1:], 1)
    ]
    corrected = [
        each._replace(difference=replace(each.difference, p=p))
        for each, p in zip(tests, holm([each.difference.p or 1 for each in tests]), strict=True)
    ]
    return _losses(names[0], corrected, len(tests))


def _names(table: ScoreTable) -> list[str]:
    return [table.job.columns[system].name for system in table.job.systems]


def _tested(name: str, scale: Scale, difference: Difference | None) -> _TestedCandidate:
    """A test that cannot be made is refused, as a script would take silence for a pass."""
    if not (difference and difference.can_tell):
        raise InputError(
            "--fail-if-worse cannot test {name} by {key}: it shares too few scored "
            "segments or documents with the baseline ({count:,}).",
            name=name,
            key=scale.key,
            count=difference.units if difference else 0,
        )
    return _TestedCandidate(name, scale, difference)


def _losses(baseline: str, tests: Sequence[_TestedCandidate], corrected_for: int) -> list[Message]:
    if not all(each.difference.resampling.test.has_trials_for(corrected_for) for each in tests):
        raise InputError(
            "--fail-if-worse cannot make so many tests at once ({count:,}). Give fewer candidates.",
            count=corrected_for,
        )
    return [
        Message(
            "{name} is worse than {baseline} by {loss} in {metric} (p = {p:.4f}).",
            name=name,
            baseline=baseline,
            loss=format_score(abs(difference.value), scale.digits),
            metric=scale.name,
            p=difference.p,
        )
        for name, scale, difference in tests
        if difference.is_clear and scale.sign * difference.value < 0
    ]
