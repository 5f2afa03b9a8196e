"""What a report says of the people behind its human scores."""

from collections.abc import Container, Sequence

from gramlight_core.analysis.tables import ResultTable, Wording, figure
from gramlight_core.job.job import Job
from gramlight_core.messages import Message
from gramlight_core.rating.answers import answer_figures
from gramlight_core.rating.packages import keys_of
from gramlight_core.rating.ratings import all_ratings
from gramlight_core.rating.results import Grouping
from gramlight_core.rating.rubric import Kind
from gramlight_core.rating.scheme import scheme_of


def study_design(job: Job) -> list[Message]:
    """Who rated, whether blind, and what they were asked."""
    scheme, keys = scheme_of(job), keys_of(job)
    raters = {
        rating.rater
        for _, ratings in all_ratings(job, scheme.method)
        for rating in ratings
        if not rating.ruling
    }
    blind = raters & {key.assignment.rater for key in keys if key.assignment.blind}
    template = (
        "Raters: {count:,}, of whom {blind:,} had a blind package."
        if keys
        else "Raters: {count:,}."
    )
    lines = [Message(template, count=len(raters), blind=len(blind))]
    for each in scheme.rubric.criteria if scheme.is_own else ():
        ends = f" ({each.low} to {each.high})" if each.kind is Kind.SCALE else ""
        if ends or each.question:
            lines.append(
                Message("They rated {what}", what=f"{each.name}{ends}. {each.question}".strip())
            )
    return lines


def choices_table(job: Job, ranked: Sequence[int], among: Container[int]) -> ResultTable | None:
    """The shares of each choice's answers. A choice has no score, so no other table shows it."""
    figures = answer_figures(job, scheme_of(job), Grouping.SYSTEM, among=among)
    choices = [each for each in figures if not each.criterion.is_numeric]
    systems = [n for n in ranked if any(n in each.means for each in choices)]
    if not systems:
        return None
    rows: list[list[Wording]] = [
        [each.name, *(figure(each.means.get(n)) for n in systems)] for each in choices
    ]
    return ResultTable([Message("Answer"), *map(job.short_name, systems)], rows)
