"""A job split among raters. A package is a job of its own; the key to it stays with the lead."""

import random
import secrets
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

from gramlight_core.job.job import Job
from gramlight_core.job.work import Changes, JobSetting, Output, by_output, by_segment
from gramlight_core.rating.ratings import RATINGS
from gramlight_core.rating.shares import StudyPlan, share_out
from gramlight_core.rating.trials import Trial

TOUCHED = by_output("touched", float)  # in a package, when a rating was last changed or removed
NOTES = by_segment("notes", str)  # a package's copy of `notes_for_rater`
Order = tuple[int, ...]  # the lead's column at each position
_Unit = str | int  # a document, or a segment that has none
# Not from the plan's seed, which anyone could guess.
_shuffler: random.Random = random.SystemRandom()


@dataclass(frozen=True)
class Assignment:
    """All that a package knows about its study."""

    id: str
    rater: str
    blind: bool
    segments: tuple[int, ...]  # in the lead's job
    # By row, the order in which its outputs are shown. A blind package has none: its texts are
    # shuffled between the columns.
    shown: tuple[tuple[int, ...], ...] = ()
    with_hints: bool = False  # from the checks, although it is blind


@dataclass(frozen=True)
class PackageKey:
    assignment: Assignment
    columns: tuple[tuple[int, ...], ...]  # by segment: the lead's column behind each output
    trials: tuple[Trial, ...] = ()

    def rated_rows(self) -> list[tuple[int, tuple[int, ...]]]:
        """Each row whose ratings count: its segment, and its columns in the order shown."""
        tried, orders = {trial.row for trial in self.trials}, self.columns
        if shown := self.assignment.shown:
            orders = tuple(tuple(self.columns[0][place] for place in each) for each in shown)
        rows = zip(self.assignment.segments, orders, strict=True)
        return [row for n, row in enumerate(rows) if n not in tried]


@dataclass(frozen=True)
class Context:
    """A row's neighbours that the package does not have beside it. They are shown, not rated.

    Each has the text of the source, if there is one, and then those of the outputs.
    """

    before: tuple[str, ...] = ()
    after: tuple[str, ...] = ()


CONTEXT = by_segment("neighbours", Context)  # in a package
ASSIGNMENT = JobSetting("assignment", Assignment)  # makes a job a package
PACKAGE_KEYS = JobSetting("packages", tuple[PackageKey, ...])  # in the lead's job


def assignment_of(job: Job) -> Assignment | None:
    return job.work.setting(ASSIGNMENT)


def keys_of(job: Job) -> tuple[PackageKey, ...]:
    return job.work.setting(PACKAGE_KEYS) or ()


def source_or_reference(job: Job) -> int | None:
    """The column that raters judge the outputs by."""
    return next(iter(job.references), None) if job.source is None else job.source


def systems_as_shown(job: Job, segment: int) -> list[int]:
    """The job's systems, in the order in which a rater gets their outputs of this segment."""
    assignment = assignment_of(job)
    if assignment is None or not assignment.shown:
        return job.systems
    return [job.systems[place] for place in assignment.shown[segment]]


def note_rating_times(job: Job, changes: Changes, now: float) -> Changes:
    """Notes when a package's ratings changed. Not for Undo, as undoing is itself a later change."""
    return TOUCHED.at_each(dict.fromkeys(changes[RATINGS], now) if assignment_of(job) else {})


def make_keys(job: Job, plan: StudyPlan, domains: Sequence[str] = ()) -> list[PackageKey]:
    columns = (*job.systems, *(job.references if plan.with_references else ()))
    shares, keys = share_out(job, plan, domains), []
    all_orders = output_orders(job, shares, columns)
    for rater, segments, orders in zip(plan.raters, shares, all_orders, strict=True):
        assignment = Assignment(
            secrets.token_hex(8), rater, plan.blind, tuple(segments), with_hints=plan.with_hints
        )
        if plan.blind:
            keys.append(PackageKey(assignment, tuple(orders)))
        else:
            shown = tuple(tuple(map(columns.index, order)) for order in orders)
            keys.append(PackageKey(replace(assignment, shown=shown), (columns,) * len(segments)))
    return keys


def neighbour(job: Job, segment: int, step: int) -> int | None:
    """The segment before or after, unless it is in another document or the package skips some."""
    other, assignment = segment + step, assignment_of(job)
    if not 0 <= other < len(job) or job.document_name(other) != job.document_name(segment):
        return None
    if assignment and assignment.segments[other] != assignment.segments[segment] + step:
        return None
    return other


def neighbour_text(job: Job, output: Output, step: int) -> str:
    """The text before or after an output or a source, or "" if there is none to show."""
    context = job.work[CONTEXT].get(output.segment, Context())
    if texts := context.before if step < 0 else context.after:
        columns = [n for n in (source_or_reference(job), *job.systems) if n is not None]
        return texts[columns.index(output.column)]
    other = neighbour(job, output.segment, step)
    return "" if other is None else job.columns[output.column].texts[other]


def output_orders(
    job: Job, shares: Sequence[Sequence[int]], columns: Sequence[int]
) -> list[list[Order]]:
    """By rater, an order for each segment of their share.

    Raters favour a position, so no system may stand there more often than another.

    A document keeps one order, so that an output's neighbours are by the same system. Documents
    of about the same size take the rows of a Latin square, and raters who share a document take
    different rows.
    """
    units = [[job.document_name(n) or n for n in share] for share in shares]
    orders: dict[tuple[int, _Unit], Order] = {}
    for raters, unit_list in _by_raters(units).items():
        for start in range(0, len(unit_list), len(columns)):
            square = _latin_square(columns)
            for row, unit in enumerate(unit_list[start : start + len(columns)]):
                for turn, rater in enumerate(raters):
                    orders[rater, unit] = square[(row + turn) % len(square)]
    return [[orders[rater, unit] for unit in unit_list] for rater, unit_list in enumerate(units)]


def _by_raters(units: Sequence[Sequence[_Unit]]) -> dict[tuple[int, ...], list[_Unit]]:
    """The documents that the same raters get, the largest first, and else in a random order."""
    readers: dict[_Unit, list[int]] = defaultdict(list)  # a rater once for each segment
    for rater, share in enumerate(units):
        for unit in share:
            readers[unit].append(rater)
    shuffled = _shuffler.sample(list(readers), len(readers))
    groups = defaultdict(list)
    for unit in sorted(shuffled, key=lambda each: -len(readers[each])):
        groups[tuple(dict.fromkeys(readers[unit]))].append(unit)
    return groups


def _latin_square(columns: Sequence[int]) -> list[Order]:
    """As many orders as columns, which between them put each column in each position once."""
    count = len(columns)
    drawn, shifts = _shuffler.sample(columns, count), _shuffler.sample(range(count), count)
    return [tuple(drawn[(row + shift) % count] for shift in shifts) for row in range(count)]
