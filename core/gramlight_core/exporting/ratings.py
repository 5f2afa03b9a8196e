"""Which of a job's ratings the exports hold, and those ratings as rows of a spreadsheet."""

import csv
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from gramlight_core.exporting.plain import csv_cells, opened
from gramlight_core.exporting.records import Export, Value
from gramlight_core.job.columns import Side
from gramlight_core.job.job import Job
from gramlight_core.job.work import Output
from gramlight_core.messages import Message
from gramlight_core.rating.answers import answer_figures
from gramlight_core.rating.ratings import (
    NO_ERROR,
    ErrorSpan,
    Method,
    Rating,
    all_ratings,
    rated_outputs,
    ratings_of,
    stored_ratings,
    superseded,
)
from gramlight_core.rating.results import Grouping, tallies
from gramlight_core.rating.rubric import Criterion, Kind
from gramlight_core.rating.scheme import RatingScheme, scheme_of
from gramlight_core.scorecard.corrections import describe_error


def ratings_in(job: Job, method: Method | None = None) -> list[tuple[Output, Rating]]:
    return [
        (output, rating)
        for output in rated_outputs(job)
        for rating in stored_ratings(job, output)
        if method in (None, rating.method)
    ]


def has_ratings(job: Job, method: Method) -> bool:
    return bool(ratings_in(job, method))


def is_overruled(job: Job, output: Output, rating: Rating) -> bool:
    """Whether the rating is a vote that a ruling replaces. WMT's files cannot mark it so."""
    given = ratings_of(job, output, rating.method)
    return not (rating.ruling or rating.control) and any(r.ruling and r.is_complete for r in given)


def counted_ratings(export: Export, method: Method) -> list[tuple[Output, Rating]]:
    """The ratings without those of raters who are left out, which WMT's files cannot mark."""
    ratings = ratings_in(export.job, method)
    why = Message("the rating of a rater who is left out was not written")
    export.problems += [(output.segment, why) for output, each in ratings if each.left_out]
    return [(output, each) for output, each in ratings if not each.left_out]


def note_surrogates_in_ratings(export: Export) -> None:
    """Checks the texts that `error_log` and `human_summary` hold beyond the job's own."""
    job = export.job
    export.note_surrogates(None, [scheme_of(job).signature()])
    for output, rating in ratings_in(job):
        texts = (each for m in rating.marks for each in (m.severity, m.category, m.note))
        export.note_surrogates(output.segment, [rating.rater, *texts, *rating.answers.values()])


def error_log(job: Job) -> Iterator[list[Value]]:
    """Headings, then a row for each mark, and one for each rating that has none."""
    scheme = scheme_of(job)
    yield [
        *("id", "document", "system", "rater", "method", "kind", "severity", "category", "words"),
        *("in", "start", "end", "note", "penalty", "score", "seconds", "source", "output"),
    ]
    for output, rating in ratings_in(job):
        rated_by = replace(scheme, method=rating.method)
        is_replaced = any(each is rating for each in superseded(stored_ratings(job, output)))
        about: list[Value] = [
            *_who_rated_what(job, output, rating),
            str(rating.method),
            "superseded" if is_replaced else rating.counts_as,
        ]
        for mark in rating.marks or [ErrorSpan(NO_ERROR if rated_by.rubric.has_spans else "")]:
            yield [
                *about,
                mark.severity,
                mark.category,
                mark.words(job, output),
                str(mark.side) if mark.span or mark.side is Side.MISSING else "",
                *(mark.span or (None, None)),
                mark.note,
                rated_by.penalty(mark) if rated_by.rubric.has_categories else None,
                rated_by.answer(rating, rated_by.main)
                if rated_by.main and rating.is_complete
                else None,
                rating.seconds or None,
                job.text_in_file(output, Side.SOURCE),
                job.text_in_file(output),
            ]


def _who_rated_what(job: Job, output: Output, rating: Rating) -> list[Value]:
    """The cells under id, document, system and rater."""
    label, document = job.segment_index.label(output.segment), job.document_name(output.segment)
    return [label, document, job.columns[output.column].name, rating.rater]


def human_summary(job: Job) -> Iterator[list[Value]]:
    scheme = scheme_of(job)
    score = str(scheme.name_of(scheme.main)) if scheme.main else "score"
    yield [
        *("by", "name", score, "errors", "per 1,000 words"),
        *("segments rated", "segments in all", "signature"),
    ]
    rated = {output.segment for output, _ in all_ratings(job, scheme.method)}
    for by in Grouping:
        for tally in tallies(job, scheme, by):
            errors = tally.errors, tally.errors_per_thousand
            # A category's figures are over all that was rated.
            covered = len({output.segment for output in tally.rated} or rated), len(job)
            yield [str(by), tally.name, tally.score, *errors, *covered, scheme.signature()]


def has_answers(job: Job) -> bool:
    return any(all_ratings(job, scheme_of(job).method, with_left_out=True))


def answer_rows(job: Job) -> Iterator[tuple[int, list[Value]]]:
    """Headings, then a row for each finished rating. Each comes with its segment."""
    scheme = scheme_of(job)
    rubric = scheme.rubric
    criteria = [*rubric.criteria, *(c for c in rubric.measured if c not in rubric.criteria)]
    spans: list[Value] = ["marked errors"] if rubric.has_spans else []
    about = "id", "document", "system", "rater", "kind"
    yield 0, [*about, *(each.key for each in criteria), *spans, "seconds", "source", "output"]
    for output, ratings in all_ratings(job, scheme.method, with_left_out=True):
        for rating in ratings:
            errors = "\n".join(describe_error(job, output, mark) for mark in rating.errors)
            row: list[Value] = [
                *_who_rated_what(job, output, rating),
                rating.counts_as,
                *(_cell(scheme, rating, each) for each in criteria),
                *([errors] if rubric.has_spans else []),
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
