"""Errors that a reviewer marks while correcting. They go into the same ratings as a rater's."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from gramlight_core.arrays import Span
from gramlight_core.job.columns import Side
from gramlight_core.job.job import CONFIRMED, EDIT, Job
from gramlight_core.job.work import Changes, Output
from gramlight_core.rating.marked_version import CHANGED_OUTPUTS
from gramlight_core.rating.own_ratings import OwnRatings
from gramlight_core.rating.preferential import is_preferential, set_preferential
from gramlight_core.rating.ratings import ErrorSpan
from gramlight_core.rating.scheme import OTHER
from gramlight_core.rating.suggestions import (
    OMISSION,
    SuggestedError,
    SuggestedMove,
    suggestions_between,
    suggestions_from_edit,
)
from gramlight_core.text.changes import span_after_edit
from gramlight_core.text.tokenizing.splitting import word_spans

ErrorPlace = tuple[Side, Span | None, str]  # with a guess at the category


def place_of_error(job: Job, output: Output, selection: Span) -> ErrorPlace | None:
    """Where to mark a selection in the edited text or, with none, the edit nearest to the cursor.

    The span lies in the output as imported, since the error is that output's.
    """
    edits = suggestions_from_edit(job, output)
    return _place_in(job.text_in_file(output), edits, job.text(output), selection)


def place_of_earlier_error(job: Job, output: Output, selection: Span) -> ErrorPlace:
    """The same for a correction from before an update. The span lies in the text of that time."""
    earlier = job.work[CHANGED_OUTPUTS][output]
    edits = suggestions_between(earlier.text.plain, (earlier.correction or earlier.text).plain)
    place = _place_in(earlier.text.plain, edits, job.text(output), selection)
    return place or (Side.OUTPUT, None, OTHER)


def _place_in(
    imported: str, edits: Sequence[SuggestedError], text: str, selection: Span
) -> ErrorPlace | None:
    if not imported.strip():
        return Side.OUTPUT, None, OMISSION
    start, end = span_after_edit(selection, text, imported)

    def distance(edit: SuggestedError) -> int:
        gap = _distance(edit.span, (start, end)) if edit.span else len(imported)
        if isinstance(edit, SuggestedMove):
            return min(gap, _distance(edit.moved_to, selection))
        return gap

    nearest = min(edits, key=distance, default=None)
    if isinstance(nearest, SuggestedMove) and (
        moved := _moved_words(nearest, imported, text, selection)
    ):
        return Side.OUTPUT, moved, nearest.category
    if selection[0] < selection[1] and start < end:
        is_edited = nearest is not None and distance(nearest) < 0
        return Side.OUTPUT, (start, end), nearest.category if nearest and is_edited else OTHER
    return (Side.OUTPUT, nearest.span, nearest.category) if nearest else None


def _distance(one: Span, other: Span) -> int:
    """Below 0 if they overlap."""
    return max(one[0] - other[1], other[0] - one[1])


def _moved_words(edit: SuggestedMove, imported: str, text: str, selection: Span) -> Span | None:
    """Where the moved words were, if they are selected or the cursor follows them.

    The texts alone cannot tell whether these words moved, or those that they changed places with.
    """
    before_cursor = text[: selection[1]].rstrip().casefold()
    selected = text[slice(*selection)].strip().casefold()
    for start, end in (edit.span, edit.passed):
        words = imported[start:end].strip()
        if selected:
            is_meant = selected == words.casefold()
        else:
            is_single = len(word_spans(words)) == 1
            is_meant = is_single and before_cursor.endswith(words.casefold())
        if is_meant:
            first = imported.index(words, start)
            return first, first + len(words)
    return None


def set_marks(rater: OwnRatings, output: Output, marks: Sequence[ErrorSpan], now: float) -> Changes:
    """The changes that make these the reviewer's marks on an output.

    With their first mark, the segments confirmed so far are rated as faultless.
    """
    job = rater.job
    confirmed = (job.base_output(n) for n in job.work[CONFIRMED])
    faultless = (each for each in confirmed if not _is_unclassified(job, each))
    earlier = Changes() if rater.count_rated() else _rating_as_faultless(rater, faultless, now)
    rating = replace(
        rater.rating(output) or rater.blank(), marks=tuple(marks), at=now, carried=False
    )
    is_faultless = (
        rater.rubric.needs_no_answer
        and output.segment in job.work[CONFIRMED]
        and not _is_unclassified(job, output)
    )
    says_something = not rating.is_empty or is_faultless
    return earlier | rater.set_rating(output, rating if says_something else None)


def rate_confirmed(rater: OwnRatings, output: Output, now: float) -> Changes:
    """Rates a confirmed output as faultless, or the score would cover only faulty segments.

    One that needed a correction is not, even if it was confirmed before as it stood.
    """
    if not (rater.rubric.needs_no_answer and rater.count_rated()):
        return Changes()
    rating = rater.rating(output)
    if not _is_unclassified(rater.job, output):
        return Changes() if rating else _rating_as_faultless(rater, [output], now)
    # A rating that took time was given on purpose, in the Rate view.
    is_from_confirming = rating and rating.is_empty and not rating.seconds
    return rater.set_rating(output, None) if is_from_confirming else Changes()


def rate_preferential(rater: OwnRatings, outputs: Iterable[Output], now: float) -> Changes:
    """Of outputs whose corrections are called preferential, the confirmed ones are faultless."""
    if not rater.count_rated():
        return Changes()
    confirmed = rater.job.work[CONFIRMED]
    unrated = (each for each in outputs if each.segment in confirmed and not rater.rating(each))
    return _rating_as_faultless(rater, unrated, now)


def classify_repeats(rater: OwnRatings, segment: int, repeats: Iterable[int]) -> Changes:
    """Repeats that get a correction had the same fault, if they had the same translation."""
    job = rater.job
    output = job.base_output(segment)
    alike = rater.repeats(output, map(job.base_output, repeats))
    if is_preferential(job, output, correction := job.tagged(output)):
        return set_preferential(dict.fromkeys(alike, correction))
    if not ((rating := rater.rating(output)) and rating.errors):
        return Changes()
    marks = tuple(replace(each, objection=None) for each in rating.marks)
    return rater.carry_to_repeats(replace(rating, marks=marks), alike)


def _is_unclassified(job: Job, output: Output) -> bool:
    edit = job.work[EDIT].get(output)
    return edit is not None and not is_preferential(job, output, edit)


def _rating_as_faultless(rater: OwnRatings, outputs: Iterable[Output], now: float) -> Changes:
    if not rater.rubric.needs_no_answer:
        return Changes()
    faultless = replace(rater.blank(), at=now)
    return Changes.joined(rater.set_rating(each, faultless) for each in outputs)
