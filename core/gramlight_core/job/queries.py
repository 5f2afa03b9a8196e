"""Comments that ask something, and their answers."""

from collections import defaultdict
from collections.abc import Mapping

from gramlight_core.job.job import Job
from gramlight_core.job.work import Changes, by_segment

QUERY = by_segment("query", bool)  # the segment's comment is a question
ANSWER = by_segment("answer", str)
# What the answer was when an open query was joined to it. The query is open until it changes.
PARTIAL_ANSWER = by_segment("partial_answer", str)


def is_query(job: Job, segment: int) -> bool:
    return segment in job.work[QUERY] and bool(job.comment(segment).strip())


def answer_to(job: Job, segment: int) -> str:
    return job.work[ANSWER].get(segment, "")


def is_open_query(job: Job, segment: int) -> bool:
    return is_query(job, segment) and not is_answered_query(job, segment)


def is_answered_query(job: Job, segment: int) -> bool:
    answer = answer_to(job, segment)
    is_whole = bool(answer.strip()) and answer != job.work[PARTIAL_ANSWER].get(segment)
    return is_query(job, segment) and is_whole


def has_queries(job: Job) -> bool:
    return any(is_query(job, segment) for segment in job.work[QUERY])


def joined_answers(job: Job, homes: Mapping[int, int]) -> Changes:
    """The answers of some rows, in the rows that `homes` moves them to."""
    found = defaultdict[int, list[str]](list)
    for row, home in homes.items():
        found[home] += filter(None, [answer_to(job, row)])
    answers = {home: "\n".join(texts) for home, texts in found.items()}
    still_open = {home: answers[home] for row, home in homes.items() if is_open_query(job, row)}
    return ANSWER.at_each(answers) | PARTIAL_ANSWER.at_each(still_open)
