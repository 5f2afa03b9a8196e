"""Giving one segment's translation to the others that have its source and context."""

from collections.abc import Iterable

from gramlight_core.job.cues import shares_source
from gramlight_core.job.job import CONFIRMED, Job
from gramlight_core.job.work import Changes
from gramlight_core.text.tags.tagged import TaggedText


def open_repeats(job: Job, segment: int) -> list[int]:
    """The segment's repeats that have another translation and are neither confirmed nor locked."""
    key, wanted = _repeat_key(job, segment), _written(job, segment)
    return [
        other
        for other in job.same_source(segment)
        if other != segment
        and other not in job.work[CONFIRMED]
        and _written(job, other) != wanted
        and _repeat_key(job, other) == key
        and not job.is_locked(other)
        and not (shares_source(job, segment) or shares_source(job, other))
    ]


def copy_to_repeats(job: Job, segment: int, repeats: Iterable[int]) -> Changes:
    """Each repeat gets its own tags, as the same number may stand for other markup there."""
    text, changes = job.tagged(job.base_output(segment)), []
    for other in repeats:
        output = job.base_output(other)
        retagged = TaggedText.from_written(text.written, job.known_tags(output), strict=False)
        changes.append(job.edit_changes(output, retagged))
    return Changes.joined(changes)


def _written(job: Job, segment: int) -> str:
    return job.tagged(job.base_output(segment)).written


def _repeat_key(job: Job, segment: int) -> tuple[object, ...]:
    context = job.context(segment)
    return job.tagged_source(segment).written, context.use, context.length_limit
