"""Matches from a translation tool: what they are called, and skipping the full ones."""

from collections.abc import Container

from gramlight_core.job.context import Match, Origin
from gramlight_core.job.job import SKIPPED, Job, Status
from gramlight_core.job.work import Changes
from gramlight_core.messages import Message

ORIGIN_NAMES = {
    Origin.CONTEXT: Message("Context match"),
    Origin.EXACT: Message("100% match"),
    Origin.FUZZY: Message("Fuzzy match"),
    Origin.MACHINE: Message("Machine translation"),
    Origin.REPETITION: Message("Repetition"),
}
_SHORT_NAMES = {Origin.CONTEXT: "CM", Origin.MACHINE: "MT", Origin.REPETITION: "Rep"}


def short_name(match: Match | None) -> str:
    """As the tools show it beside a segment, such as CM or 84%."""
    if match is None:
        return ""
    return _SHORT_NAMES.get(match.origin) or (f"{match.percent}%" if match.percent else "TM")


def origins_in(job: Job) -> set[Origin]:
    """A large job is only sampled."""
    contexts = (each for file in job.attachments for each in file.sampled_contexts)
    return {each.match.origin for each in contexts if each.match}


def has_full_matches(job: Job) -> bool:
    return any(Match(origin).is_full for origin in origins_in(job))


def skip_full_matches(job: Job, rated: Container[int]) -> Changes:
    """The changes that skip each 100% and context match, unless it has been reviewed already."""
    skipped = (
        n
        for n in range(len(job))
        if (match := job.context(n).match)
        and match.is_full
        and job.status(n) is Status.UNTOUCHED
        and not (job.is_locked(n) or job.is_rejected(n) or n in rated)
    )
    return SKIPPED.at_each(dict.fromkeys(skipped, True))
