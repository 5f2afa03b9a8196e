"""Formats 1 and 2 gave a line-break tag no character. This upgrades texts, marks and packages."""

from dataclasses import replace

from gramlight_core.arrays import Span
from gramlight_core.job.job import Job
from gramlight_core.job.work import Changes, Output
from gramlight_core.rating.merging import key_to, rated_columns
from gramlight_core.rating.package_contents import make_package
from gramlight_core.rating.ratings import RATINGS, ErrorSpan, Rating, set_ratings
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


def move_marks(old: Job, new: Job) -> Changes:
    """The ratings of `old` with their marks on the same words in `new`."""

    def moved(mark: ErrorSpan, output: Output) -> ErrorSpan:
        texts = old.text_in_file(output, mark.side), new.text_in_file(output, mark.side)
        return replace(mark, span=mark.span and moved_span(mark.span, *texts))

    def with_moved_marks(rating: Rating, output: Output) -> Rating:
        if rating.control:
            return rating  # its marks are in a text that the job does not have
        return replace(rating, marks=tuple(moved(mark, output) for mark in rating.marks))

    return set_ratings(
        {
            output: [with_moved_marks(rating, output) for rating in ratings]
            for output, ratings in old.work[RATINGS].items()
        }
    )


def package_with_line_breaks(package: Job, lead: Job) -> Job:
    """The package with the line breaks that the lead's job has gained since it was split.

    A package has no tags, so only its lead's job can tell which it lacks. Any other difference
    stays, for the merge to refuse.
    """
    key = key_to(lead, package)
    if key is None or not any(column.tags for column in lead.columns):
        return package
    current, as_sent = make_package(lead, key), make_package(_without_line_breaks(lead), key)
    columns = list(package.columns)
    for index, sent_index in zip(rated_columns(package), rated_columns(current), strict=False):
        texts = list(columns[index].texts)
        for row, text in enumerate(as_sent.columns[sent_index].texts[: len(texts)]):
            if texts[row] == text:
                texts[row] = current.columns[sent_index].texts[row]
        columns[index] = replace(columns[index], texts=texts)
    upgraded = Job(package.title, columns, package.segment_index)
    upgraded.apply(package.work.as_changes() | move_marks(package, upgraded))
    return upgraded


def _without_line_breaks(job: Job) -> Job:
    columns = list(job.columns)
    for index, column in enumerate(columns):
        if column.tags:
            texts = [without_break_characters(column.tagged(n)).plain for n in range(len(job))]
            columns[index] = replace(column, texts=texts, tags=())
    return Job(job.title, columns, job.segment_index)
