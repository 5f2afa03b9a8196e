"""Errors that a reviewer marks while correcting. They go into the same ratings as a rater's."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from gramlight_core.job.columns import Side
from gramlight_core.job.job import CONFIRMED, Job
from gramlight_core.job.work import Changes, Output
from gramlight_core.rating.own_ratings import OwnRatings
from gramlight_core.rating.ratings import ErrorSpan, Span
from gramlight_core.rating.scheme import OTHER
from gramlight_core.rating.suggestions import OMISSION, suggestions_from_edit
from gramlight_core.text.changes import span_after_edit

ErrorPlace = tuple[Side, Span | None, str]  # with a guess at the category


def place_of_error(job: Job, output: Output, selection: Span) -> ErrorPlace | None:
    """Where to mark a selection in the edited text or, with none, the edit nearest to the cursor.

    The span lies in the output as imported, since the error is that output's.
    """
    imported, text = job.imported(output), job.text(output.column, output.segment)
    if not imported.strip():
        return Side.OUTPUT, None, OMISSION
    start, end = span_after_edit(selection, text, imported)

    def distance(span: Span | None) -> int:
        return max(span[0] - end, start - span[1]) if span else len(imported)

    edits = suggestions_from_edit(job, output)
    nearest = min(edits, key=lambda each: distance(each.span), default=None)
    if selection[0] < selection[1] and start < end:
        is_edited = nearest is not None and distance(nearest.span) < 0
        return Side.OUTPUT, (start, end), nearest.category if nearest and is_edited else OTHER
    return (Side.OUTPUT, nearest.span, nearest.category) if nearest else None


def marking(own: OwnRatings, output: Output, marks: Sequence[ErrorSpan], now: float) -> Changes:
    """With the reviewer's first mark, the segments confirmed so far are rated as faultless."""
    earlier = (
        Changes() if own.count_rated() else _rating_as_faultless(own, own.job.work[CONFIRMED], now)
    )
    rating = replace(own.rating(output) or own.blank(), marks=tuple(marks), at=now, carried=False)
    is_faultless = own.rubric.needs_no_answer and output.segment in own.job.work[CONFIRMED]
    says_something = not rating.is_empty or is_faultless
    return earlier | own.giving(output, rating if says_something else None)


def confirming(own: OwnRatings, output: Output, now: float) -> Changes:
    """Rates a confirmed output as faultless, or the score would cover only faulty segments."""
    if own.rubric.needs_no_answer and own.count_rated() and not own.rating(output):
        return own.giving(output, replace(own.blank(), at=now))
    return Changes()


def _rating_as_faultless(own: OwnRatings, segments: Iterable[int], now: float) -> Changes:
    if not own.rubric.needs_no_answer:
        return Changes()
    faultless = replace(own.blank(), at=now)
    return Changes.joined(own.giving(Output(n, own.job.base(n)), faultless) for n in segments)
