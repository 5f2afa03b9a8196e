"""Severities that the weights lack. Until each has a weight, the job has no MQM score.

Counting them as 0, or leaving their outputs out, would favour the system that has them.
"""

from gramlight_core.job.job import Job
from gramlight_core.messages import InputError, Message
from gramlight_core.rating.ratings import error_kinds
from gramlight_core.rating.rubric import Criterion, Kind
from gramlight_core.rating.scheme import RatingScheme


def unweighed_severities(job: Job, scheme: RatingScheme) -> list[str]:
    if not scheme.rubric.has_categories:
        return []
    kinds = error_kinds(job, scheme.method)
    return sorted({each.severity.capitalize() for each in kinds if scheme.penalty(each) is None})


def unweighed_note(job: Job, scheme: RatingScheme) -> Message | None:
    names = ", ".join(unweighed_severities(job, scheme))
    template = "There is no MQM score until these severities have a weight: {names}."
    return Message(template, names=names) if names else None


def require_weights(job: Job, scheme: RatingScheme) -> None:
    if note := unweighed_note(job, scheme):
        raise InputError(note)


def measurable(job: Job, scheme: RatingScheme) -> list[Criterion]:
    """The rubric's measured criteria, without the penalty while a weight is lacking."""
    criteria = scheme.rubric.measured
    if unweighed_severities(job, scheme):
        return [each for each in criteria if each.kind is not Kind.PENALTY]
    return criteria
