"""Keeps marks on their words where line-break tags have since been given a character."""

from dataclasses import replace

from gramlight_core.job.job import Job
from gramlight_core.job.work import Output
from gramlight_core.rating.ratings import ErrorSpan, Rating, stored_ratings
from gramlight_core.text.line_breaks import moved_span


def moved_ratings(old: Job, output: Output, new: Job, new_output: Output) -> list[Rating]:
    """The ratings of an output of `old`, for the same output in `new`."""

    def moved(mark: ErrorSpan) -> ErrorSpan:
        texts = old.text_in_file(output, mark.side), new.text_in_file(new_output, mark.side)
        return replace(mark, span=mark.span and moved_span(mark.span, *texts))

    # A control's marks are in a text that the job does not have.
    return [
        rating if rating.control else replace(rating, marks=tuple(map(moved, rating.marks)))
        for rating in stored_ratings(old, output)
    ]
