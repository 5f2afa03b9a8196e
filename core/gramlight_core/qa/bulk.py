"""One decision for many rows. Rows that it could harm are passed over, each with its reason."""

from collections import defaultdict
from collections.abc import Callable, Generator, Iterable, Sequence
from enum import Enum
from itertools import islice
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


class Decision(NamedTuple):
    change: Callable[[Sequence[Output]], Changes]
    obstacle: Callable[[Output], Obstacle | None] = lambda _: None  # besides a lock


def decide(
    job: Job, outputs: Iterable[Output], decision: Decision
) -> Generator[None, None, Outcome]:
    """Changes nothing yet. Yields every few milliseconds."""
    parts, changed, passed_over, rest = [], 0, defaultdict(list), iter(outputs)
    while True:
        batch, taken = list(islice(rest, _ROWS_IN_A_SLICE)), []
        for output in batch:
            is_locked = job.is_locked(output.segment)
            if obstacle := Obstacle.LOCKED if is_locked else decision.obstacle(output):
                passed_over[obstacle].append(output.segment)
            else:
                taken.append(output)
        parts.append(new := job.work.differing(decision.change(taken)))
        places = {place for kind in new for place in new[kind]}
        changed += sum(output in places or output.segment in places for output in taken)
        if len(batch) < _ROWS_IN_A_SLICE:
            return Outcome(Changes.joined(parts), changed, dict(passed_over))
        yield


def confirm_rows(
    job: Job, rater: OwnRatings | None, now: float, outputs: Sequence[Output]
) -> Changes:
    """With a `rater` who marks errors, a row that needed no correction is rated as faultless."""
    parts = list(map(job.pick_changes, outputs)) if job.systems[1:] else []
    parts.append(CONFIRMED.at_each({each.segment: True for each in outputs}))
    if rater and rater.count_rated():
        parts += (rate_confirmed(rater, each, now) for each in outputs)
    return Changes.joined(parts)


def reject_rows(outputs: Sequence[Output]) -> Changes:
    return reopen_rows(outputs) | REJECTED.at_each({each.segment: True for each in outputs})


def reopen_rows(outputs: Sequence[Output]) -> Changes:
    cleared = {each.segment: False for each in outputs}
    return REJECTED.at_each(cleared) | CONFIRMED.at_each(cleared)


def flag_rows(is_on: bool, outputs: Sequence[Output]) -> Changes:
    return FLAGGED.at_each({each.segment: is_on for each in outputs})


def revert_rows(job: Job, outputs: Sequence[Output]) -> Changes:
    edited = filter(job.is_edited, outputs)
    return Changes.joined(job.edit_changes(each, job.unedited_tagged(each)) for each in edited)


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


def obstacle_to_confirming(job: Job, output: Output) -> Obstacle | None:
    """A confirmed row is handed back as final, so these need a look and a confirmation each."""
    segment = output.segment
    if segment in job.work[CONFIRMED] and output.column == job.base(segment):
        return None
    if not job.text(output).strip() and (job.source is None or job.source_text(segment).strip()):
        return Obstacle.EMPTY
    # gettext and Qt mark an entry so when they take its translation from another source.
    is_fuzzy = job.context(segment).is_unfinished and not job.is_edited(output)
    if is_fuzzy or is_outdated(job, segment, output.column):
        return Obstacle.OUTDATED
    if is_in_conflict(job, segment):
        return Obstacle.CONFLICT
    if job.is_rejected(segment):
        return Obstacle.REJECTED
    return Obstacle.TAGS if _has_wrong_tags(job, output) else None


def _has_wrong_tags(job: Job, output: Output) -> bool:
    if not any(column.tags for column in job.columns):
        return False
    wanted, tags = job.source_tags(output), job.tagged(output).visible_tags
    return wanted is not None and wanted != tags and any(True for _ in tag_faults(wanted, tags))
