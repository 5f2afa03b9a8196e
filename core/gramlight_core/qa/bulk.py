"""One decision for many rows. Rows that it could harm are passed over, each with its reason."""

from collections import defaultdict
from collections.abc import Callable, Generator, Iterable
from enum import Enum
from typing import NamedTuple

from gramlight_core.job.job import CONFIRMED, FLAGGED, REJECTED, Job
from gramlight_core.job.versions import is_in_conflict, is_outdated
from gramlight_core.job.work import Changes, Output
from gramlight_core.messages import Message
from gramlight_core.qa.checks.verbatim import tag_faults
from gramlight_core.rating.correcting import rate_confirmed
from gramlight_core.rating.own_ratings import OwnRatings

_ROWS_IN_A_SLICE = 500


class Obstacle(Enum):
    LOCKED = Message("locked")
    EMPTY = Message("empty")
    OUTDATED = Message("made for an earlier source")
    CONFLICT = Message("in conflict with the new version")
    TAGS = Message("with wrong tags")
    REJECTED = Message("rejected")


class Outcome(NamedTuple):
    changes: Changes
    changed: int  # how many rows
    passed_over: dict[Obstacle, list[int]]  # the segments


Decision = Callable[[Output], Changes | Obstacle]  # about one row that is not locked


def decide_each(
    job: Job, outputs: Iterable[Output], decide: Decision
) -> Generator[None, None, Outcome]:
    """Changes nothing yet. Yields every few milliseconds."""
    changes, passed_over = [], defaultdict(list)
    for count, output in enumerate(outputs, 1):
        decided = Obstacle.LOCKED if job.is_locked(output.segment) else decide(output)
        if isinstance(decided, Obstacle):
            passed_over[decided].append(output.segment)
        elif new := job.work.differing(decided):
            changes.append(new)
        if not count % _ROWS_IN_A_SLICE:
            yield
    return Outcome(Changes.joined(changes), len(changes), dict(passed_over))


def confirm_row(
    job: Job, output: Output, rater: OwnRatings | None, now: float
) -> Changes | Obstacle:
    """With a `rater` who marks errors, a row that needed no correction is rated as faultless."""
    segment = output.segment
    if segment in job.work[CONFIRMED] and output.column == job.base(segment):
        return Changes()
    if obstacle := _obstacle_to_confirming(job, output):
        return obstacle
    changes = job.pick_changes(output) | CONFIRMED.at(segment, True)
    return changes | rate_confirmed(rater, output, now) if rater else changes


def reject_row(output: Output) -> Changes:
    return REJECTED.at(output.segment, True) | CONFIRMED.at(output.segment, False)


def reopen_row(output: Output) -> Changes:
    return REJECTED.at(output.segment, False) | CONFIRMED.at(output.segment, False)


def revert_row(job: Job, output: Output) -> Changes:
    if not job.is_edited(output):
        return Changes()
    return job.edit_changes(output, job.unedited_tagged(output))


def are_all_flagged(job: Job, segments: Iterable[int]) -> bool:
    """Locked rows have no say, as flagging passes over them."""
    return all(n in job.work[FLAGGED] or job.is_locked(n) for n in segments)


def locked_by_file(job: Job) -> Generator[None, None, set[int]]:
    """Yields every few milliseconds. A large job is read through only if its sample has a lock."""
    locked = set()
    has_locks = any(job.context(n).is_locked for n in job.sample())
    for segment in range(len(job) if has_locks else 0):
        if job.context(segment).is_locked:
            locked.add(segment)
        if not (segment + 1) % _ROWS_IN_A_SLICE:
            yield
    return locked


def _obstacle_to_confirming(job: Job, output: Output) -> Obstacle | None:
    """A confirmed row is handed back as final, so these need a look and a confirmation each."""
    segment, text = output.segment, job.tagged(output)
    if not text.plain.strip() and (job.source is None or job.source_text(segment).strip()):
        return Obstacle.EMPTY
    # gettext calls an entry fuzzy whose translation it took from another source.
    is_fuzzy = job.context(segment).state == "fuzzy" and not job.is_edited(output)
    if is_fuzzy or is_outdated(job, segment, output.column):
        return Obstacle.OUTDATED
    if is_in_conflict(job, segment):
        return Obstacle.CONFLICT
    if job.is_rejected(segment):
        return Obstacle.REJECTED
    wanted, tags = job.source_tags(output), text.visible_tags
    if wanted is not None and wanted != tags and next(tag_faults(wanted, tags), None):
        return Obstacle.TAGS
    return None
