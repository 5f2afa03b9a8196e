"""Leaves a rater out of every score. Their ratings stay in the job, so it can be taken back."""

from dataclasses import replace

from gramlight_core.job.job import Job
from gramlight_core.job.work import Changes
from gramlight_core.rating.ratings import LEFT_OUT, RATINGS, left_out_of, storing


def leaving_out(job: Job, rater: str, is_out: bool) -> Changes:
    """Flags each of the rater's ratings too, as the job's indexes are made from ratings alone."""
    names = {*left_out_of(job), rater} if is_out else set(left_out_of(job)) - {rater}
    changed = {
        output: [
            replace(each, left_out=is_out) if each.rater == rater and not each.ruling else each
            for each in ratings
        ]
        for output, ratings in job.work[RATINGS].items()
        if any(each.rater == rater for each in ratings)
    }
    return job.work.differing(storing(changed) | LEFT_OUT.to(tuple(sorted(names))))
