"""What a segment was before its job was updated from a new version of the files."""

from dataclasses import dataclass

from gramlight_core.job.job import Job, Status
from gramlight_core.job.work import by_segment


@dataclass(frozen=True)
class Earlier:
    """A text is None where it stayed the same. These names are part of the job's file format."""

    is_new: bool = False
    source: str | None = None
    translation: str | None = None  # as the old file had it
    marks: tuple[str, ...] = ()  # in words, the marked errors whose text is gone
    is_conflict: bool = False  # the file and the user each changed the translation


EARLIER = by_segment("earlier", Earlier)


def is_in_conflict(job: Job, segment: int) -> bool:
    """A conflict ends when the user confirms their edit, or reverts to the file's text."""
    earlier = job.work[EARLIER].get(segment)
    return bool(earlier and earlier.is_conflict) and job.status(segment) is Status.EDITED
