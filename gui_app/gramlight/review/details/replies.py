"""The sections of the panel with a query and its answer, and with objections to marked errors."""

from gramlight.rate.mark_display import category_name
from gramlight.review.details.page import Page
from gramlight.review.marking import ErrorMarking
from gramlight.ui.wording import tr
from gramlight_core.job.job import Job
from gramlight_core.job.queries import answer_to, is_open_query
from gramlight_core.job.work import Output
from gramlight_core.rating.objections import marked_errors
from gramlight_core.rating.ratings import Outcome


def add_answer(page: Page, job: Job, segment: int) -> None:
    page.section(tr("Your query"))
    if answer := answer_to(job, segment).strip():
        page.line(answer, label=tr("Answer"))
    if is_open_query(job, segment):
        text = tr("A part of it has no answer yet.") if answer else tr("It has no answer yet.")
        page.line(text, colour=page.colours.quiet)


def add_objections(page: Page, job: Job, output: Output, marking: ErrorMarking) -> None:
    page.section(tr("The translator replies"))
    for error in marked_errors(job, output):
        mark, objection = error.mark, error.mark.objection
        if objection is None:
            continue
        words = error.words and f"“{error.words}”"
        parts = tr(objection.severity), category_name(mark.category), words
        page.line(" · ".join(filter(None, parts)), colour=page.colours.quiet)
        if mark.note:
            page.line(mark.note, colour=page.colours.quiet)
        page.line(objection.text)
        decisions = [(each.label, each.act) for each in marking.decisions(error)]
        outcomes = {
            Outcome.KEPT: tr("You kept the mark."),
            Outcome.LOWERED: tr("You lowered it to {severity}.").format(severity=tr(mark.severity)),
            Outcome.WITHDRAWN: tr("You withdrew the mark."),
            Outcome.ACCEPTED: tr("The translator accepts the mark."),
        }
        if objection.outcome is Outcome.OPEN:
            page.choices(tr("Decide:"), decisions)
        else:
            withdraw = [] if error.is_withdrawn else decisions[-1:]
            page.line(outcomes[objection.outcome], *withdraw, colour=page.colours.good)
