"""What the exports say about a translation that was made for an earlier source."""

from gramlight_core.job.job import Job
from gramlight_core.job.versions import is_outdated
from gramlight_core.messages import Message

NEEDS_REVIEW = "needs review"

MARKED = Message("its source has changed since it was translated, so it is marked for review")
NOT_WRITTEN = Message(
    "not written: its source has changed since it was translated. Correct or confirm it"
)
UNMARKED = Message(
    "its source has changed, and the file still has the old translation. Correct or confirm it"
)


def status_word(job: Job, segment: int) -> str:
    return NEEDS_REVIEW if is_outdated(job, segment) else str(job.status(segment))
