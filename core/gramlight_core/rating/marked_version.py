"""An output as it was reviewed, which a scorecard needs after a new version has replaced it.

Marks whose words are still there stay among the job's ratings. The others are kept here, with
the old texts. The names of all fields are part of the job's file format.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from gramlight_core.job.job import CONFIRMED, EDIT, Job, Status
from gramlight_core.job.versions import EARLIER
from gramlight_core.job.work import Changes, JobSetting, Output, by_output
from gramlight_core.rating.preferential import PREFERENTIAL, is_preferential
from gramlight_core.rating.ratings import RATINGS, ErrorSpan, Method, ratings_of
from gramlight_core.text.tags.tagged import TaggedText


@dataclass(frozen=True)
class QuotedError:
    """A mark with its words in place of its span."""

    mark: ErrorSpan
    words: str


@dataclass(frozen=True)
class RaterErrors:
    rater: str
    is_ruling: bool
    errors: tuple[QuotedError, ...]


@dataclass(frozen=True)
class ReviewedOutput:
    source: TaggedText
    text: TaggedText  # before any correction
    correction: TaggedText | None
    is_reviewed: bool  # confirmed or corrected
    ratings: tuple[RaterErrors, ...]  # by MQM


@dataclass(frozen=True)
class RemovedOutput:
    """A reviewed output whose segment the new version lacks."""

    reviewed: ReviewedOutput
    column: int
    is_picked: bool
    is_preferential: bool
    label: str
    document: str
    comment: str
    withdrawn: tuple[QuotedError, ...] = ()


CHANGED_OUTPUTS = by_output("changed_after_review", ReviewedOutput)
WITHDRAWN = by_output("withdrawn", tuple[QuotedError, ...])  # marks, after an objection
REMOVED_OUTPUTS = JobSetting("removed_after_review", tuple[RemovedOutput, ...])


def removed_outputs(job: Job) -> tuple[RemovedOutput, ...]:
    return job.work.setting(REMOVED_OUTPUTS) or ()


def reviewed_output(job: Job, output: Output) -> ReviewedOutput | None:
    """The version that was reviewed, with every error marked in it or since. None if none was."""
    segment, column = output
    earlier, is_picked = job.work[CHANGED_OUTPUTS].get(output), job.base(segment) == column
    is_reviewed = is_picked and job.status(segment) is not Status.UNTOUCHED
    ratings = _rater_errors(job, output)
    # An edit of an output that was not picked in the end is no part of the review.
    edit = job.work[EDIT].get(output) if is_picked else None
    correction = edit and edit.visible
    if earlier:
        return replace(
            earlier,
            correction=earlier.correction or correction,
            is_reviewed=earlier.is_reviewed or is_reviewed,
            ratings=_merged(earlier.ratings, ratings),
        )
    is_reviewed |= output in job.work[WITHDRAWN]
    if not (is_reviewed or ratings) or job.is_locked(segment):
        return None
    source, text = job.tagged_source(segment).visible, job.unedited_tagged(output).visible
    return ReviewedOutput(source, text, correction, is_reviewed, ratings)


def keep_marked_version(old: Job, new: Job, moved: Mapping[int, int]) -> Changes:
    """The changes to `new`, which has its work already, that keep the scorecard of `old`.

    `moved` leads from the old segments to the new ones.
    """
    changes, removed = [], list(removed_outputs(old))
    for output, reviewed in _reviewed_outputs(old):
        if output.segment not in moved:
            removed.append(_as_removed(old, output, reviewed))
            continue
        now = Output(moved[output.segment], output.column)
        if reviewed != reviewed_output(new, now):
            lost = _without(reviewed.ratings, _rater_errors(new, now))
            changes.append(CHANGED_OUTPUTS.at(now, replace(reviewed, ratings=lost)))
            changes.append(PREFERENTIAL.at(now, old.work[PREFERENTIAL].get(output)))
    return Changes.joined([*changes, REMOVED_OUTPUTS.to(tuple(removed))])


def forget_marked_version(job: Job) -> Changes:
    """The changes after which only the present texts and their marks count."""
    noted = {n: replace(each, marks=()) for n, each in job.work[EARLIER].items() if each.marks}
    changed = dict.fromkeys(job.work[CHANGED_OUTPUTS])
    return CHANGED_OUTPUTS.at_each(changed) | REMOVED_OUTPUTS.to(None) | EARLIER.at_each(noted)


def add_earlier_error(job: Job, output: Output, rater: str, error: QuotedError) -> Changes:
    """Marks the version that was reviewed, so that the error is not held against the new one."""
    earlier = job.work[CHANGED_OUTPUTS][output]
    ratings = _merged(earlier.ratings, [RaterErrors(rater, is_ruling=False, errors=(error,))])
    return CHANGED_OUTPUTS.at(output, replace(earlier, ratings=ratings))


def withdraw_error(job: Job, output: Output, error: QuotedError) -> Changes:
    """Removes a mark whose words are gone, as when the translator was right after all."""
    earlier = job.work[CHANGED_OUTPUTS][output]
    ratings = tuple(
        replace(each, errors=tuple(other for other in each.errors if other is not error))
        for each in earlier.ratings
    )
    changes = CHANGED_OUTPUTS.at(output, replace(earlier, ratings=ratings))
    if noted := job.work[EARLIER].get(output.segment):
        changes |= EARLIER.at(output.segment, replace(noted, marks=()))
    return changes


def joined_outputs(first: ReviewedOutput, second: ReviewedOutput) -> ReviewedOutput:
    """For two rows that become one."""

    def joined(one: TaggedText, other: TaggedText) -> TaggedText:
        return TaggedText.from_parts([*one.parts, " ", *other.parts])

    corrected = joined(first.correction or first.text, second.correction or second.text)
    return ReviewedOutput(
        joined(first.source, second.source),
        joined(first.text, second.text),
        corrected if first.correction or second.correction else None,
        first.is_reviewed or second.is_reviewed,
        _merged(first.ratings, second.ratings),
    )


def _reviewed_outputs(job: Job) -> Iterator[tuple[Output, ReviewedOutput]]:
    confirmed = (job.base_output(n) for n in job.work[CONFIRMED])
    worked_on = {*confirmed, *job.work[EDIT], *job.work[RATINGS], *job.work[CHANGED_OUTPUTS]}
    worked_on.update(job.work[WITHDRAWN])
    for output in sorted(worked_on):
        if output.column in job.systems and (reviewed := reviewed_output(job, output)):
            yield output, reviewed


def _rater_errors(job: Job, output: Output) -> tuple[RaterErrors, ...]:
    def quoted(mark: ErrorSpan) -> QuotedError:
        return QuotedError(replace(mark, span=None), mark.words(job, output))

    return tuple(
        RaterErrors(each.rater, each.ruling, tuple(map(quoted, each.errors)))
        for each in ratings_of(job, output, Method.MQM, with_left_out=True)
        if each.is_complete
    )


def _as_removed(job: Job, output: Output, reviewed: ReviewedOutput) -> RemovedOutput:
    segment, column = output
    return RemovedOutput(
        reviewed,
        column,
        is_picked=job.base(segment) == column,
        is_preferential=is_preferential(job, output, reviewed.correction or reviewed.text),
        label=job.segment_index.label(segment),
        document=job.document_name(segment),
        comment=job.comment(segment),
        withdrawn=job.work[WITHDRAWN].get(output, ()),
    )


def _errors_for(
    earlier: Sequence[RaterErrors], later: Sequence[RaterErrors]
) -> dict[tuple[str, bool], list[QuotedError]]:
    """The later errors by rater and kind of rating.

    Errors are averaged over the raters, so one who saw only the new version would make the old
    errors count less. What that rater marks goes to the first of the earlier raters.
    """
    voters = [each.rater for each in earlier if not each.is_ruling]
    found: dict[tuple[str, bool], list[QuotedError]] = {}
    for each in later:
        is_newcomer = voters and each.rater not in voters and not each.is_ruling
        rater = voters[0] if is_newcomer else each.rater
        found.setdefault((rater, each.is_ruling), []).extend(each.errors)
    return found


def _merged(
    earlier: Sequence[RaterErrors], later: Sequence[RaterErrors]
) -> tuple[RaterErrors, ...]:
    added = _errors_for(earlier, later)
    merged = [
        replace(each, errors=(*each.errors, *added.pop((each.rater, each.is_ruling), ())))
        for each in earlier
    ]
    return *merged, *(RaterErrors(*key, tuple(errors)) for key, errors in added.items())


def _without(
    earlier: Sequence[RaterErrors], later: Sequence[RaterErrors]
) -> tuple[RaterErrors, ...]:
    """A rater with no errors left stays, as errors are averaged over all raters."""
    followed, left = _errors_for(earlier, later), []
    for each in earlier:
        lost, still_marked = [], followed.get((each.rater, each.is_ruling), [])
        for error in each.errors:
            if error in still_marked:
                still_marked.remove(error)
            else:
                lost.append(error)
        left.append(replace(each, errors=tuple(lost)))
    return tuple(left)
