"""A job split among raters. A package is a job of its own; the key to it stays with the lead."""

import random
import secrets
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

from gramlight_core.job.job import Job
from gramlight_core.job.work import Changes, JobSetting, by_output, by_segment
from gramlight_core.messages import InputError
from gramlight_core.rating.ratings import RATINGS
from gramlight_core.rating.trials import KNOWN, Trial

TOUCHED = by_output("touched", float)  # in a package, when a rating was last changed or removed
NOTES = by_segment("notes", str)  # a package's copy of `notes_for_rater`
Order = tuple[int, ...]  # the lead's column at each position
_Unit = str | int  # a document, or a segment that has none
# Not from the plan's seed, which anyone could guess.
_shuffler: random.Random = random.SystemRandom()


@dataclass(frozen=True)
class StudyPlan:
    raters: tuple[str, ...]
    sample: int | None = None  # how many segments; None for all
    overlap: float = 0.2  # the share of segments that every rater gets
    seed: int = 1
    keeps_documents: bool = True
    blind: bool = True
    with_references: bool = False  # to be rated among the translations
    systems: tuple[int, ...] | None = None  # None for all
    checks: int = 0  # segments with damaged outputs, for each rater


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


def share_out(job: Job, plan: StudyPlan) -> list[list[int]]:
    """Each rater's segments. The same plan always gives the same shares."""
    if not plan.raters:
        raise InputError("Name at least one rater.")
    if len({name.casefold() for name in plan.raters}) < len(plan.raters):
        raise InputError("Two raters have the same name.")
    units = _documents(job) if plan.keeps_documents else [[n] for n in range(len(job))]
    # Segments for practice and checks are no part of anyone's share.
    units = [kept for unit in units if (kept := [n for n in unit if n not in job.work[KNOWN]])]
    random.Random(plan.seed).shuffle(units)
    if plan.sample is not None:
        units = _first_segments(units, plan.sample)
    wanted, shared = plan.overlap * sum(map(len, units)), 0
    common, single = [], []
    for unit in units:
        # A unit goes to every rater if that brings the overlap nearer to what was asked for.
        if shared + len(unit) / 2 <= wanted or (wanted and not shared):
            common += unit
            shared += len(unit)
        else:
            single.append(unit)
    shares = _evenly(single, len(plan.raters))
    if not common and not all(shares):
        raise InputError(
            "There are too few documents or segments for {count} raters. Raise the overlap.",
            count=len(plan.raters),
        )
    return [sorted(common + share) for share in shares]


def make_keys(job: Job, plan: StudyPlan) -> list[PackageKey]:
    columns = (*job.systems, *(job.references if plan.with_references else ()))
    shares, keys = share_out(job, plan), []
    all_orders = output_orders(job, shares, columns)
    for rater, segments, orders in zip(plan.raters, shares, all_orders, strict=True):
        assignment = Assignment(secrets.token_hex(8), rater, plan.blind, tuple(segments))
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


def _documents(job: Job) -> list[list[int]]:
    units: dict[str | int, list[int]] = {}
    for segment in range(len(job)):
        units.setdefault(job.document_name(segment) or segment, []).append(segment)
    return list(units.values())


def _first_segments(units: Sequence[list[int]], count: int) -> list[list[int]]:
    """The last document is cut short to make the number exact."""
    taken = []
    for unit in units:
        if count > 0:
            taken.append(unit[:count])
            count -= len(unit)
    return taken


def _evenly(units: list[list[int]], count: int) -> list[list[int]]:
    shares: list[list[int]] = [[] for _ in range(count)]
    if all(len(unit) == 1 for unit in units):
        # In runs, so that segments keep their neighbours.
        for place, unit in enumerate(sorted(units)):
            shares[place * count // len(units)] += unit
    else:
        for unit in sorted(units, key=len, reverse=True):
            min(shares, key=len).extend(unit)
    return shares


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
