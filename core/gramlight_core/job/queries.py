"""Comments that ask something, and their answers."""

from gramlight_core.job.job import Job
from gramlight_core.job.work import by_segment

QUERY = by_segment("query", bool)  # the segment's comment is a question
ANSWER = by_segment("answer", str)


def is_query(job: Job, segment: int) -> bool:
    return segment in job.work[QUERY] and bool(job.comment(segment).strip())


def answer_to(job: Job, segment: int) -> str:
    return job.work[ANSWER].get(segment, "")


def is_open_query(job: Job, segment: int) -> bool:
    return is_query(job, segment) and not answer_to(job, segment).strip()


def is_answered_query(job: Job, segment: int) -> bool:
    return is_query(job, segment) and bool(answer_to(job, segment).strip())


def has_queries(job: Job) -> bool:
    return any(is_query(job, segment) for segment in job.work[QUERY])
