"""Which of a job's ratings the exports hold."""

from gramlight_core.exporting.records import Export
from gramlight_core.job.job import Job
from gramlight_core.job.work import Output
from gramlight_core.messages import Message
from gramlight_core.rating.ratings import Method, Rating, rated_outputs, ratings_of, stored_ratings


def ratings_in(job: Job, method: Method | None = None) -> list[tuple[Output, Rating]]:
    return [
        (output, rating)
        for output in rated_outputs(job)
        for rating in stored_ratings(job, output)
        if method in (None, rating.method)
    ]


def has_ratings(job: Job, method: Method) -> bool:
    return bool(ratings_in(job, method))


def is_overruled(job: Job, output: Output, rating: Rating) -> bool:
    """WMT's files know no rulings, so other tools would count such a vote beside its ruling."""
    given = ratings_of(job, output, rating.method)
    return not (rating.ruling or rating.control) and any(r.ruling and r.is_complete for r in given)


def counted_ratings(export: Export, method: Method) -> list[tuple[Output, Rating]]:
    """WMT's files cannot say that a rater is left out, so other tools would count them."""
    ratings = ratings_in(export.job, method)
    why = Message("the rating of a rater who is left out was not written")
    export.problems += [(output.segment, why) for output, each in ratings if each.left_out]
    return [(output, each) for output, each in ratings if not each.left_out]
