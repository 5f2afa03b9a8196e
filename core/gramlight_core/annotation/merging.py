"""Returned packages back into the lead's job, and how far each rater is."""

from collections import defaultdict
from dataclasses import dataclass, field, replace

from gramlight_core.annotation.packages import PackageKey, assignment_of, keys_of, make_package
from gramlight_core.annotation.ratings import (
    Method,
    Output,
    all_ratings,
    stored_ratings,
    storing,
)
from gramlight_core.messages import InputError
from gramlight_core.review.job import Cell, Changes, Field, Job, Value


@dataclass
class Progress:
    rater: str
    assigned: set[Output] = field(default_factory=set)
    rated: set[Output] = field(default_factory=set)
    carried: int = 0
    seconds: float = 0.0


def merging(job: Job, package: Job, file: str) -> Changes:
    """Of two versions of a rating the later stays, so an old copy of a package undoes nothing."""
    key = _key_for(job, package, file)
    assignment, merged = key.assignment, {}
    for theirs in _worked_on(package):
        place = package.systems.index(theirs.column)
        ours = Output(assignment.segments[theirs.segment], key.columns[theirs.segment][place])
        touched = package.work.get(Cell(Field.TOUCHED, *theirs))
        new = [replace(each, package=assignment.id) for each in stored_ratings(package, theirs)]
        at = touched if isinstance(touched, float) else max((each.at for each in new), default=0)
        old = stored_ratings(job, ours)
        if all(each.at < at for each in old if each.package == assignment.id):
            others = (each for each in old if each.package != assignment.id)
            merged[ours] = [*others, *(replace(each, at=at) for each in new)]
    changes = {**storing(merged), **_remarks(job, package, key)}
    return {cell: value for cell, value in changes.items() if job.work.get(cell) != value}


def progress(job: Job, method: Method) -> list[Progress]:
    raters: dict[str, Progress] = defaultdict(lambda: Progress(""))
    for key in keys_of(job):
        for segment, columns in zip(key.assignment.segments, key.columns, strict=True):
            raters[key.assignment.rater].assigned.update(Output(segment, n) for n in columns)
    for output, ratings in all_ratings(job, method):
        for rating in ratings:
            if not rating.ruling:
                own = raters[rating.rater]
                own.rated.add(output)
                own.carried += rating.carried
                own.seconds += rating.seconds
    return [replace(own, rater=name) for name, own in sorted(raters.items())]


def _key_for(job: Job, package: Job, file: str) -> PackageKey:
    assignment = assignment_of(package)
    if assignment is None:
        raise InputError("{file} is a job, not a rater's package.", file=file)
    key = next((each for each in keys_of(job) if each.assignment.id == assignment.id), None)
    if key is None:
        raise InputError(
            "{file} was split from another job. Open that job and merge it there.", file=file
        )
    sent = make_package(job, key)
    shapes = [[(c.role, len(c.texts)) for c in each.columns] for each in (sent, package)]
    unrated = {each.column for each in _worked_on(package)} - set(package.systems)
    if assignment != key.assignment or shapes[0] != shapes[1] or unrated:
        raise InputError(
            "{file} no longer has the segments and outputs it was sent with.", file=file
        )
    for index, column in enumerate(sent.columns):
        for segment, text in enumerate(column.texts):
            if not text == package.columns[index].texts[segment] == package.text(index, segment):
                raise InputError(
                    "{file}, segment {segment:,}: the text of {column} is not the one that was "
                    "sent, so its marks cannot be trusted. Nothing was merged from this file.",
                    file=file,
                    segment=segment + 1,
                    column=column.name,
                )
    return key


def _worked_on(package: Job) -> list[Output]:
    cells = (cell for field in (Field.RATINGS, Field.TOUCHED) for cell in package.cells(field))
    return sorted({Output(cell.segment, cell.column) for cell in cells})


def _remarks(job: Job, package: Job, key: PackageKey) -> Changes:
    """A rater's flags, and their comments under their name."""
    segments, changes = key.assignment.segments, dict[Cell, Value]()
    for cell in package.cells(Field.FLAGGED):
        changes[Cell(Field.FLAGGED, segments[cell.segment])] = 1
    for cell in package.cells(Field.COMMENT):
        ours = job.comment(segments[cell.segment])
        theirs = f"{key.assignment.rater}: {package.comment(cell.segment)}"
        if theirs not in ours:
            changes[Cell(Field.COMMENT, segments[cell.segment])] = " | ".join(
                filter(None, (ours, theirs))
            )
    return changes
