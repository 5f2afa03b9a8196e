"""How far each rater has come."""

from collections import defaultdict
from dataclasses import dataclass, field, replace

from gramlight_core.job.job import Job
from gramlight_core.job.work import Output
from gramlight_core.rating.packages import keys_of
from gramlight_core.rating.ratings import Method, all_ratings


@dataclass
class Progress:
    rater: str
    assigned: set[Output] = field(default_factory=set)
    rated: set[Output] = field(default_factory=set)
    carried: int = 0
    seconds: float = 0.0


def progress(job: Job, method: Method) -> list[Progress]:
    raters: dict[str, Progress] = defaultdict(lambda: Progress(""))
    for key in keys_of(job):
        for segment, columns in key.rated_rows():
            raters[key.assignment.rater].assigned.update(Output(segment, n) for n in columns)
    for output, ratings in all_ratings(job, method, with_left_out=True):
        for rating in ratings:
            if not rating.ruling:
                own = raters[rating.rater]
                own.rated.add(output)
                own.carried += rating.carried
                own.seconds += rating.seconds
    return [replace(own, rater=name) for name, own in sorted(raters.items())]
