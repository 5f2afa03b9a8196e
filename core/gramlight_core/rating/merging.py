"""Merges returned packages into the lead's job."""

import hashlib
from dataclasses import dataclass, replace

from gramlight_core.job.columns import Role
from gramlight_core.job.job import COMMENT, FLAGGED, Job
from gramlight_core.job.work import Changes, JobSetting, Output
from gramlight_core.messages import InputError
from gramlight_core.rating.package_contents import make_package
from gramlight_core.rating.packages import TOUCHED, PackageKey, assignment_of, keys_of
from gramlight_core.rating.ratings import (
    RATINGS,
    Rating,
    flag_if_left_out,
    set_ratings,
    stored_ratings,
)


@dataclass(frozen=True)
class RatingVersion:
    """When a rater last changed, or took back, their rating of an output."""

    segment: int
    column: int
    at: float


@dataclass(frozen=True)
class MergedComment:
    """A comment that was merged. It holds no words, so that the lead can delete them for good."""

    segment: int
    digest: str

    @classmethod
    def of(cls, segment: int, text: str, is_on_damaged_copy: bool) -> "MergedComment":
        content = ascii((text, is_on_damaged_copy)).encode()
        return cls(segment, hashlib.blake2b(content, digest_size=8).hexdigest())


@dataclass(frozen=True)
class TrialRating:
    """A rating in a practice or check row. It stays out of the job's ratings, and so its scores."""

    row: int
    place: int
    at: float
    rating: Rating | None


@dataclass(frozen=True)
class Receipt:
    """What was merged from one package so far. Segments and columns are the lead's."""

    package: str
    ratings: tuple[RatingVersion, ...] = ()
    flags: tuple[int, ...] = ()
    comments: tuple[MergedComment, ...] = ()
    attempts: tuple[TrialRating, ...] = ()


@dataclass(frozen=True)
class MergedPackages:
    """What was merged so far. It is stored with the merged work, so Undo takes back both."""

    receipts: tuple[Receipt, ...] = ()


MERGED = JobSetting("merged", MergedPackages)


def merge_changes(job: Job, package: Job, file: str) -> Changes:
    """The changes that bring a package's ratings, flags and comments into the lead's job.

    Each is taken only once, so merging again, or merging an older copy, undoes no later work.
    """
    key = _checked_key(job, package, file)
    merged = job.work.setting(MERGED) or MergedPackages()
    receipts = {each.package: each for each in merged.receipts}
    before = receipts.get(key.assignment.id, Receipt(key.assignment.id))
    ratings, versions = _merge_ratings(job, package, key, before.ratings)
    flags, flagged = _merge_flags(package, key, before.flags)
    comments, remarks = _merge_comments(job, package, key, before.comments)
    changes = ratings | flags | comments
    attempts = _merge_trials(package, key, before.attempts)
    if (after := Receipt(before.package, versions, flagged, remarks, attempts)) != before:
        changes |= MERGED.to(MergedPackages(tuple((receipts | {after.package: after}).values())))
    return job.work.differing(changes)


def trial_ratings(job: Job, key: PackageKey) -> dict[tuple[int, int], Rating]:
    """The ratings of practice and check rows, by the package's row and the output's place."""
    receipts = (job.work.setting(MERGED) or MergedPackages()).receipts
    attempts = (a for each in receipts if each.package == key.assignment.id for a in each.attempts)
    return {(each.row, each.place): each.rating for each in attempts if each.rating}


def key_to(job: Job, package: Job) -> PackageKey | None:
    """The lead's key to a package. None if the package was not split from this job."""
    if (assignment := assignment_of(package)) is None:
        return None
    return next((key for key in keys_of(job) if key.assignment.id == assignment.id), None)


def _checked_key(job: Job, package: Job, file: str) -> PackageKey:
    """Raises InputError unless the package still has exactly what was sent."""
    assignment, key = assignment_of(package), key_to(job, package)
    if assignment is None:
        raise InputError("{file} is a job, not a rater's package.", file=file)
    if key is None:
        raise InputError(
            "{file} was split from another job. Open that job and merge it there.", file=file
        )
    sent = make_package(job, key)
    shapes = [
        [(each.columns[n].role, len(each.columns[n].texts)) for n in rated_columns(each)]
        for each in (sent, package)
    ]
    unrated = {each.column for each in _worked_on(package)} - set(package.systems)
    if assignment != key.assignment or shapes[0] != shapes[1] or unrated:
        raise InputError(
            "{file} no longer has the segments and outputs it was sent with.", file=file
        )
    for index, theirs in zip(rated_columns(sent), rated_columns(package), strict=True):
        column = sent.columns[index]
        for segment, text in enumerate(package.columns[theirs].texts):
            if not text == package.text(Output(segment, theirs)) == column.texts[segment]:
                raise InputError(
                    "{file}, segment {segment:,}: the text of {column} is not the one that was "
                    "sent, so its marks cannot be trusted. Nothing was merged from this file.",
                    file=file,
                    segment=segment + 1,
                    column=column.name,
                )
    return key


def rated_columns(package: Job) -> list[int]:
    """All columns but the documents' names, which hold no mark and can come with a later file."""
    return [n for n, each in enumerate(package.columns) if each.role is not Role.DOCUMENT]


def _worked_on(package: Job) -> list[Output]:
    return sorted({*package.work[RATINGS], *package.work[TOUCHED]})


def _merge_ratings(
    job: Job, package: Job, key: PackageKey, seen: tuple[RatingVersion, ...]
) -> tuple[Changes, tuple[RatingVersion, ...]]:
    """The later of two versions of a rating wins, even if that one deletes it."""
    assignment, merged = key.assignment, {}
    latest = {Output(each.segment, each.column): each.at for each in seen}
    tried = {trial.row for trial in key.trials}
    for theirs in (each for each in _worked_on(package) if each.segment not in tried):
        place = package.systems.index(theirs.column)
        ours = Output(assignment.segments[theirs.segment], key.columns[theirs.segment][place])
        touched = package.work[TOUCHED].get(theirs)
        new = [
            flag_if_left_out(job, replace(each, package=assignment.id))
            for each in stored_ratings(package, theirs)
        ]
        at = max((each.at for each in new), default=0.0) if touched is None else touched
        if ours in latest and at <= latest[ours]:
            continue
        latest[ours], old = at, stored_ratings(job, ours)
        if all(each.at < at for each in old if each.package == assignment.id):
            others = (each for each in old if each.package != assignment.id)
            merged[ours] = [*others, *(replace(each, at=at) for each in new)]
    return set_ratings(merged), tuple(RatingVersion(*output, at) for output, at in latest.items())


def _merge_trials(
    package: Job, key: PackageKey, seen: tuple[TrialRating, ...]
) -> tuple[TrialRating, ...]:
    latest, tried = {(each.row, each.place): each for each in seen}, {t.row for t in key.trials}
    for theirs in (each for each in _worked_on(package) if each.segment in tried):
        rating = next(iter(stored_ratings(package, theirs)), None)
        at = package.work[TOUCHED].get(theirs, rating.at if rating else 0.0)
        spot = theirs.segment, package.systems.index(theirs.column)
        if spot not in latest or at > latest[spot].at:
            latest[spot] = TrialRating(*spot, at, rating)
    return tuple(latest.values())


def _damaged_rows(key: PackageKey) -> set[int]:
    """A rater's flags and comments on these rows are not about the job's own texts."""
    return {trial.row for trial in key.trials if trial.damaged}


def _merge_flags(
    package: Job, key: PackageKey, seen: tuple[int, ...]
) -> tuple[Changes, tuple[int, ...]]:
    flagged = {
        key.assignment.segments[n] for n in package.work[FLAGGED].keys() - _damaged_rows(key)
    }
    new = sorted(flagged.difference(seen))
    return FLAGGED.at_each(dict.fromkeys(new, True)), (*seen, *new)


def _merge_comments(
    job: Job, package: Job, key: PackageKey, seen: tuple[MergedComment, ...]
) -> tuple[Changes, tuple[MergedComment, ...]]:
    """Each new comment goes under the rater's name, after the segment's existing comment."""
    segments, known, damaged = key.assignment.segments, set(seen), _damaged_rows(key)
    comments: dict[int, str] = {}
    new = []
    for row, written in sorted(package.work[COMMENT].items()):
        segment = segments[row]
        text = f"(on a damaged copy) {written}" if row in damaged else written
        if (remark := MergedComment.of(segment, written, row in damaged)) in known:
            continue
        new.append(remark)
        ours = comments.get(segment, job.comment(segment))
        theirs = f"{key.assignment.rater}: {text}"
        # As a whole part, since a shortened comment is also found inside the longer one.
        if f" | {theirs} | " not in f" | {ours} | ":
            comments[segment] = " | ".join(filter(None, (ours, theirs)))
    return COMMENT.at_each(comments), (*seen, *new)
