"""Marked errors and human scores, as rows for a workbook."""

from collections.abc import Iterator
from dataclasses import replace

from gramlight_core.exporting.ratings import ratings_in
from gramlight_core.exporting.records import Export, Value
from gramlight_core.job.columns import Side
from gramlight_core.job.job import Job
from gramlight_core.rating.ratings import (
    NO_ERROR,
    ErrorSpan,
    all_ratings,
    stored_ratings,
    superseded,
)
from gramlight_core.rating.results import Grouping, tallies
from gramlight_core.rating.scheme import scheme_of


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
        own = replace(scheme, method=rating.method)
        is_replaced = any(each is rating for each in superseded(stored_ratings(job, output)))
        about: list[Value] = [
            job.segment_index.label(output.segment),
            job.document_name(output.segment),
            job.columns[output.column].name,
            rating.rater,
            str(rating.method),
            "superseded" if is_replaced else rating.counts_as,
        ]
        for mark in rating.marks or [ErrorSpan(NO_ERROR if own.rubric.has_spans else "")]:
            yield [
                *about,
                mark.severity,
                mark.category,
                mark.words(job, output),
                str(mark.side) if mark.span or mark.side is Side.MISSING else "",
                *(mark.span or (None, None)),
                mark.note,
                own.penalty(mark) if own.rubric.has_categories else None,
                own.answer(rating, own.main) if own.main and rating.is_complete else None,
                rating.seconds or None,
                job.text_in_file(output, Side.SOURCE),
                job.text_in_file(output),
            ]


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
