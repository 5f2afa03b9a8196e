"""Listing segments by what their file says about them."""

from collections.abc import Callable
from operator import attrgetter
from typing import NamedTuple

from gramlight_core.job.aligned import is_aligned, is_in_doubt
from gramlight_core.job.columns import is_sampled
from gramlight_core.job.context import Origin, is_too_long
from gramlight_core.job.cues import has_cues
from gramlight_core.job.job import REJECTED, SKIPPED, Job
from gramlight_core.job.matches import ORIGIN_NAMES, has_full_matches, origins_in
from gramlight_core.job.queries import ANSWER, has_queries, is_answered_query, is_open_query
from gramlight_core.job.versions import EARLIER, is_in_conflict
from gramlight_core.job.work import Output
from gramlight_core.messages import Message
from gramlight_core.qa.checks.subtitles import is_hard_to_read
from gramlight_core.qa.settings import check_settings_of
from gramlight_core.rating.objections import has_objections, has_open_objection
from gramlight_core.text.labels import spaced

STATE = "state:"  # this and a state as the file names it make a filter's key
WITH_TERMS = "terms"


class ContextFilter(NamedTuple):
    name: Message
    holds: Callable[[Job, int], object]
    applies: Callable[[Job], object]  # whether it is worth offering for a job


def _has_contexts(job: Job) -> bool:
    return any(each.contexts for each in job.attachments)


def _may_have(field: str) -> Callable[[Job], bool]:
    """Whether any segment's context has the field. A large job's sample could miss it."""

    def applies(job: Job) -> bool:
        contexts = (each for file in job.attachments for each in file.sampled_contexts)
        return _has_contexts(job) if is_sampled(len(job)) else any(map(attrgetter(field), contexts))

    return applies


def _may_have_locks(job: Job) -> bool:
    return bool(job.work[SKIPPED]) or _may_have("is_locked")(job)


def _is_hard_to_read(job: Job, segment: int) -> bool:
    return is_hard_to_read(job, job.base_output(segment))


def _by_origin(origin: Origin) -> ContextFilter:
    return ContextFilter(
        ORIGIN_NAMES[origin],
        lambda job, n: (match := job.context(n).match) and match.origin is origin,
        lambda job: origin in origins_in(job),
    )


def _has_revisions(job: Job) -> bool:
    return any(each.revisions for file in job.attachments for each in file.sampled_contexts)


CONTEXT_FILTERS = {
    "updated": ContextFilter(
        Message("Changed in the new version"),
        lambda job, n: n in job.work[EARLIER],
        lambda job: job.work[EARLIER],
    ),
    "conflicts": ContextFilter(
        Message("In conflict with the new version"), is_in_conflict, lambda job: job.work[EARLIER]
    ),
    "queries": ContextFilter(Message("Open queries"), is_open_query, has_queries),
    "answered": ContextFilter(
        Message("Answered queries"), is_answered_query, lambda job: job.work[ANSWER]
    ),
    "objections": ContextFilter(
        Message("Objections to decide"), has_open_objection, has_objections
    ),
    "doubtful": ContextFilter(Message("Doubtfully aligned"), is_in_doubt, is_aligned),
    "untranslated": ContextFilter(
        Message("Untranslated"),
        lambda job, n: not job.translation(n).strip(),
        lambda job: any(job.columns[n].may_have_blanks for n in job.systems),
    ),
    "locked": ContextFilter(Message("Locked"), Job.is_locked, _may_have_locks),
    "unlocked": ContextFilter(
        Message("Not locked"), lambda job, n: not job.is_locked(n), _may_have_locks
    ),
    "rejected": ContextFilter(Message("Rejected"), Job.is_rejected, lambda job: job.work[REJECTED]),
    **{f"origin:{origin}": _by_origin(origin) for origin in Origin},
    "no_full_match": ContextFilter(
        Message("All but 100% and context matches"),
        lambda job, n: not ((match := job.context(n).match) and match.is_full),
        has_full_matches,
    ),
    "revisions": ContextFilter(
        Message("With tracked changes"), lambda job, n: job.context(n).revisions, _has_revisions
    ),
    "notes": ContextFilter(
        Message("With a note in the file"), lambda job, n: job.context(n).notes, _may_have("notes")
    ),
    "plurals": ContextFilter(
        Message("Plural forms"), lambda job, n: job.context(n).plural, _may_have("plural")
    ),
    "too_long": ContextFilter(
        Message("Over the length limit"),
        lambda job, n: is_too_long(job.translation(n), job.context(n).length_limit),
        _may_have("length_limit"),
    ),
    "hard_to_read": ContextFilter(Message("Too fast or too wide"), _is_hard_to_read, has_cues),
    "tags": ContextFilter(
        Message("With tags"),
        lambda job, n: job.known_tags(job.base_output(n)),
        lambda job: any(each.tags for each in job.columns),
    ),
    WITH_TERMS: ContextFilter(
        Message("With glossary terms"),
        lambda job, n: True,  # terms need a dictionary, so the checks' worker does the filtering
        lambda job: check_settings_of(job).glossary,
    ),
    "differing": ContextFilter(
        Message("Where the systems differ"),
        lambda job, n: len({job.unedited_text(Output(n, system)) for system in job.systems}) > 1,
        lambda job: job.systems[1:],
    ),
}


def context_test(showing: str) -> Callable[[Job, int], object] | None:
    if showing.startswith(STATE):
        return lambda job, n: job.context(n).state == showing.removeprefix(STATE)
    return CONTEXT_FILTERS[showing].holds if showing in CONTEXT_FILTERS else None


def states_in(job: Job) -> list[str]:
    """A large job is only sampled. The text filter finds any state that this misses."""
    states = {each.state for file in job.attachments for each in file.sampled_contexts}
    return sorted(states - {""})


def context_words(job: Job, segments: range) -> list[str]:
    """For each segment, what the text filter looks through besides its texts."""
    if not _has_contexts(job):
        return [""] * len(segments)
    return [
        "\n".join(
            (
                each.key,
                each.state,
                spaced(each.state),
                *each.references,
                *(note.text for note in each.notes),
            )
        )
        for each in map(job.context, segments)
    ]
