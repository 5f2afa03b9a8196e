"""Ratings by criterion, for any rubric: as rows for a spreadsheet, and as CSV."""

import csv
from collections.abc import Iterator
from pathlib import Path

from gramlight_core.exporting.plain import csv_cells, opened
from gramlight_core.exporting.records import Export, Value
from gramlight_core.job.columns import Side
from gramlight_core.job.job import Job
from gramlight_core.rating.answers import answer_figures
from gramlight_core.rating.ratings import Rating, all_ratings
from gramlight_core.rating.results import Grouping
from gramlight_core.rating.rubric import Criterion, Kind
from gramlight_core.rating.scheme import RatingScheme, scheme_of
from gramlight_core.scorecard.corrections import describe_error


def has_answers(job: Job) -> bool:
    return any(all_ratings(job, scheme_of(job).method, with_left_out=True))


def answer_rows(job: Job) -> Iterator[tuple[int, list[Value]]]:
    """Headings, then a row for each finished rating. Each comes with its segment."""
    scheme = scheme_of(job)
    rubric = scheme.rubric
    criteria = [*rubric.criteria, *(c for c in rubric.measured if c not in rubric.criteria)]
    spans: list[Value] = ["marked errors"] * rubric.has_spans
    about = "id", "document", "system", "rater", "kind"
    yield 0, [*about, *(each.key for each in criteria), *spans, "seconds", "source", "output"]
    for output, ratings in all_ratings(job, scheme.method, with_left_out=True):
        for rating in ratings:
            errors = "\n".join(describe_error(job, output, mark) for mark in rating.errors)
            row: list[Value] = [
                job.segment_index.label(output.segment),
                job.document_name(output.segment),
                job.columns[output.column].name,
                rating.rater,
                rating.counts_as,
                *(_cell(scheme, rating, each) for each in criteria),
                *[errors] * rubric.has_spans,
                rating.seconds or None,
                job.text_in_file(output, Side.SOURCE),
                job.text_in_file(output),
            ]
            yield output.segment, row


def _cell(scheme: RatingScheme, rating: Rating, criterion: Criterion) -> Value:
    answer = scheme.answer(rating, criterion)
    if answer is not None and criterion.kind in (Kind.YES_NO, Kind.PICK):
        return str(criterion.in_words(answer)).lower()
    return answer


def criterion_summary(job: Job) -> Iterator[list[Value]]:
    scheme = scheme_of(job)
    yield ["by", "name", "criterion", "mean", "outputs rated", "signature"]
    for by in (Grouping.SYSTEM, Grouping.RATER):
        for figure in answer_figures(job, scheme, by):
            for group, mean in figure.means.items():
                name = group if isinstance(group, str) else job.columns[group].name
                signature = scheme.signature(figure.criterion)
                yield [str(by), name, str(figure.name), mean, figure.counts[group], signature]


def write_answers(export: Export, path: Path) -> Iterator[None]:
    # Without the byte-order mark, Excel would not read it as UTF-8.
    with opened(path, "utf-8-sig") as file:
        writer = csv.writer(file)
        for segment, row in answer_rows(export.job):
            export.note_surrogates(segment, row)
            writer.writerow(csv_cells(export, segment, row))
            yield
