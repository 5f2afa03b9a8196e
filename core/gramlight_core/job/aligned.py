"""Jobs that were made by aligning the sentences of documents."""

from gramlight_core.job.job import CONFIRMED, Job

SENTENCES = "sentences"  # the value of `Join.SENTENCES`, which this layer cannot import


def is_aligned(job: Job) -> bool:
    return any(each.options.get("join") == SENTENCES for each in job.attachments)


def is_in_doubt(job: Job, segment: int) -> bool:
    """The aligner was unsure that the segment's sentences match, and nobody has confirmed it."""
    return job.context(segment).is_doubtful and segment not in job.work[CONFIRMED]


def can_be_regrouped(job: Job) -> bool:
    """Only if every column is from an aligned document, as any other would not fit new rows."""
    files = (each for each in job.attachments if each.options.get("join") == SENTENCES)
    return {n for each in files for n in each.columns} >= set(range(len(job.columns)))
