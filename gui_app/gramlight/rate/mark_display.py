"""Marks and ratings in words, and marks painted on their texts."""

from collections.abc import Iterable

from gramlight.ui.editors.marks import Marks, severity_look
from gramlight.ui.theme import Colours
from gramlight.ui.wording import say, tr
from gramlight_core.job.columns import Side
from gramlight_core.job.job import Job
from gramlight_core.job.work import Output
from gramlight_core.rating.ratings import MINOR, ErrorSpan, Rating, Span
from gramlight_core.rating.scheme import RatingScheme
from gramlight_core.text.labels import shortened

MISSING_TOKEN = "[MISSING]"
_CONTEXT = 10


def category_name(category: str) -> str:
    return "/".join(map(tr, category.split("/")))


def described(mark: ErrorSpan, job: Job, output: Output) -> str:
    words = MISSING_TOKEN if mark.side is Side.MISSING else shortened(mark.words(job, output), 80)
    if mark.span and not any(map(str.isalnum, words)):
        # A comma or a space says little without what stands around it.
        text, (start, end) = job.imported(output, mark.side), mark.span
        words = f"{text[max(start - _CONTEXT, 0) : start]}[{words}]{text[end : end + _CONTEXT]}"
    quoted = tr("“{words}” in the source") if mark.side is Side.SOURCE else "“{words}”"
    label = " · ".join(filter(None, (tr(mark.severity), category_name(mark.category))))
    return "\n".join(filter(None, (label, words and quoted.format(words=words), mark.note)))


def span_on(side: Side, place: tuple[Side, Span | None], token: Span | None) -> Span | None:
    if place[0] is Side.MISSING:
        return token if side is Side.OUTPUT else None
    return place[1] if place[0] is side else None


def painted(
    marks: Iterable[ErrorSpan], side: Side, token: Span | None, colours: Colours
) -> list[Marks]:
    """Minor marks go on top: they tend to be short, and to lie inside the others."""
    errors = sorted(
        (m for m in marks if m.is_error), key=lambda m: m.severity.capitalize() == MINOR
    )
    return [
        Marks.of(
            severity_look(mark.severity, colours), [span_on(side, (mark.side, mark.span), token)]
        )
        for mark in errors
    ]


def rating_summary(rating: Rating, scheme: RatingScheme) -> str:
    """The rater's name, and the outcome of their rating."""
    rubric = scheme.rubric
    if rubric.compares:
        outcome = tr("preferred") if scheme.score(rating) else tr("not preferred")
    elif rating.answers:
        answers = ((each, each.answer_in(rating)) for each in rubric.criteria)
        outcome = " · ".join(f"{c.name}: {say(c.in_words(a))}" for c, a in answers if a is not None)
    elif not rating.is_complete:
        outcome = tr("no score yet")
    elif rubric.needs_no_answer and not rating.errors:
        outcome = tr("no errors")
    elif scheme.main is None:
        outcome = tr("errors: {count}").format(count=len(rating.errors))
    else:
        what = tr("penalty {score:g}") if scheme.lower_is_better else tr("score {score:g}")
        outcome = what.format(score=scheme.score(rating))
    kind = tr("ruling") if rating.ruling else tr("carried") if rating.carried else ""
    return f"{rating.rater} ({kind}): {outcome}" if kind else f"{rating.rater}: {outcome}"
