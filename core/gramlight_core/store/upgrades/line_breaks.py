"""Job formats 1 and 2 gave a line-break tag no character. This upgrades their texts."""

from dataclasses import replace

from gramlight_core.arrays import Span
from gramlight_core.job.job import Job
from gramlight_core.job.work import Output
from gramlight_core.rating.ratings import ErrorSpan, Rating, stored_ratings
from gramlight_core.text.tags.tagged import TaggedText


def without_break_characters(text: TaggedText) -> TaggedText:
    return TaggedText.from_parts(
        part if isinstance(part, str) else part._replace(character="") for part in text.parts
    )


def edited_without_breaks(original: TaggedText, old_edit: str) -> TaggedText:
    """An edit that was typed with the line breaks unseen. They go where an export put them."""
    placed = without_break_characters(original).with_plain(old_edit)
    characters = {tag.number: tag.character for tag in original.tags}
    text = TaggedText.from_parts(
        part if isinstance(part, str) else part._replace(character=characters[part.number])
        for part in placed.parts
    )
    return TaggedText(text.plain, text.tags, placed.tags_in_doubt)


def moved_span(span: Span, old: str, new: str) -> Span:
    """The same words in `new`, which is `old` with characters added."""
    if old == new:
        return span
    added: list[int] = []  # where in `old`
    for place, character in enumerate(new):
        if not old.startswith(character, place - len(added)):
            added.append(place - len(added))
    start = span[0] + sum(each <= span[0] for each in added)
    return start, max(start, span[1] + sum(each < span[1] for each in added))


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
