"""What a job keeps of the second reader: its answers, and what the user did with them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum, auto

from gramlight_core.job.columns import Side
from gramlight_core.job.job import CLEANING, EDIT, Job
from gramlight_core.job.work import Changes, Output, Scope, WorkKind, by_output
from gramlight_core.qa.check_input import digest
from gramlight_core.qa.finding import Finding


@dataclass(frozen=True)
class Reading:
    """An answer as the model gave it. It is examined at each use, as anyone can write a job."""

    key: str  # of the question
    texts: str  # a digest of the source and the output that were read
    answer: str


class Use(StrEnum):
    APPLIED = auto()
    MARKED = auto()
    DISMISSED = auto()


@dataclass(frozen=True)
class Decision:
    """What the user did with a suggestion."""

    model: str
    suggestion: str  # as a digest, since it quotes a text that may be deleted later
    use: Use


def _keys(_: Output, readings: tuple[Reading, ...]) -> Iterator[str]:
    return (each.key for each in readings)


READINGS: WorkKind[Output, tuple[Reading, ...]] = WorkKind(
    "readings", Scope.OUTPUT, tuple[Reading, ...], _keys, is_cache=True
)
DECISIONS = by_output("decisions", tuple[Decision, ...])


def present_texts(job: Job, output: Output) -> set[str]:
    """Digests of the output with its source: as they are now, before any edit, and as imported."""
    source = job.source_text(output.segment)
    return {
        digest(source, job.text(output)),
        digest(source, job.unedited_text(output)),
        digest(job.text_in_file(output, Side.SOURCE), job.text_in_file(output)),
    }


def drop_outdated_readings(job: Job, changes: Changes | None = None) -> Changes:
    """An answer quotes its texts, so it has to leave the job with them.

    With `changes`, only the segments that those touched are looked at.
    """
    stored = job.work[READINGS]
    if changes is None or CLEANING in changes:
        outputs = set(stored)
    else:
        edited = {each.segment for each in changes[EDIT]}
        outputs = {Output(n, column) for n in edited for column in job.systems} & stored.keys()
    kept = {}
    for output in outputs:
        present = present_texts(job, output)
        kept[output] = tuple(each for each in stored[output] if each.texts in present)
    return job.work.differing(READINGS.at_each(kept))


def note_decisions(job: Job, output: Output, findings: Iterable[Finding], use: Use) -> Changes:
    """The changes that record this use of those findings which are a model's."""
    new = [
        Decision(each.advice.model, digest(each.code, each.words), use)
        for each in findings
        if each.advice
    ]
    if not new:
        return Changes()
    return DECISIONS.at(output, tuple(dict.fromkeys((*job.work[DECISIONS].get(output, ()), *new))))
