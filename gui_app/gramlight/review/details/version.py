"""The lines about what a new version of the file changed in a segment."""

from collections.abc import Callable
from functools import partial

from gramlight.review.details.page import Page
from gramlight.ui.wording import tr
from gramlight_core.job.job import Job
from gramlight_core.job.versions import EARLIER, Earlier, earlier_source, is_in_conflict
from gramlight_core.job.work import Output
from gramlight_core.rating.marked_version import CHANGED_OUTPUTS, QuotedError
from gramlight_core.scorecard.corrections import describe_mark


def add_version(
    page: Page,
    job: Job,
    output: Output,
    keep_mine: Callable[[], None],
    take_theirs: Callable[[], None],
    withdraw: Callable[[QuotedError], None],
) -> None:
    segment = output.segment
    earlier, made_for = job.work[EARLIER].get(segment, Earlier()), earlier_source(job, segment)
    page.section(tr("In the new version"))
    if earlier.is_new:
        page.line(tr("This segment is new."))
    if (source := earlier.source if made_for is None else made_for) is not None:
        _add_change(page, tr("Source"), source, job.source_text(segment))
    if earlier.translation is not None:
        now = job.unedited_text(job.base_output(segment))
        _add_change(page, tr("Translation"), earlier.translation, now)
    if made_for is not None:
        words = tr("The translation was made for the earlier source. Correct or confirm it.")
        page.line(words, colour=page.colours.warm)
    if is_in_conflict(job, segment):
        page.line(tr("You had corrected it in another way."), colour=page.colours.warm)
        page.link((tr("Keep mine"), keep_mine), (tr("Take theirs"), take_theirs))
    reviewed = job.work[CHANGED_OUTPUTS].get(output)
    errors = [error for each in reviewed.ratings for error in each.errors] if reviewed else []
    for error in errors:
        remove = tr("Remove"), partial(withdraw, error)
        page.line(describe_mark(error.mark, error.words), remove, label=tr("Marked before"))
    for mark in () if errors else earlier.marks:
        page.line(mark, label=tr("Marked before"))


def _add_change(page: Page, name: str, was: str, now: str) -> None:
    page.line(name, colour=page.colours.quiet)
    if was == now:
        page.line(tr("Only tags were changed."))
    else:
        page.difference(was, now)
