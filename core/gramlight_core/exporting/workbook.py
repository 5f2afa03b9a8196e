"""XLSX: the review as a client reads it or, on request, with every score."""

from collections.abc import Iterator
from pathlib import Path

from gramlight_core.analysis.raters import study_notes
from gramlight_core.analysis.totals import coverage_notes, scored_against
from gramlight_core.exporting.ratings import (
    answer_rows,
    criterion_summary,
    error_log,
    human_summary,
    note_surrogates_in_ratings,
)
from gramlight_core.exporting.records import Export, Value, status_word
from gramlight_core.exporting.sheets import (
    DELETED,
    INSERTED,
    Book,
    Cell,
    Remarks,
    ReviewSheet,
    Tracked,
    new_book,
)
from gramlight_core.formats.workbook.cells import LAST_ROW
from gramlight_core.job.job import FLAGGED, SKIPPED, Job, Status
from gramlight_core.job.work import Output
from gramlight_core.messages import InputError
from gramlight_core.rating.ratings import RATINGS, counted_ratings, ratings_of
from gramlight_core.rating.scheme import scheme_of
from gramlight_core.scorecard.corrections import (
    describe_error,
    heading_of,
    is_corrected,
    revision_of,
)
from gramlight_core.scoring.human_scores import HumanScores
from gramlight_core.scoring.lexical_scores import Hter
from gramlight_core.scoring.source import TRANSLATION

_REVIEW_WIDTHS = {
    "system": 14,
    "before": 46,
    "after": 46,
    "status": 12,
    "flagged": 10,
    "comment": 30,
    "marked errors": 40,
}

_RATING_WIDTHS = {
    **dict.fromkeys(("category", "words", "note"), 28),
    **dict.fromkeys(("source", "output"), 60),
    "name": 34,
    "criterion": 28,
    "signature": 30,
}
_NARROW = ("id", "status", "flagged", "base")
_SYSTEM_WIDTHS = {
    "metric": 16,
    "system": 20,
    "score": 10,
    "segments scored": 11,
    "segments in all": 11,
    "scored against": 44,
    "signature": 80,
    "signature of a segment": 80,
}


def write_xlsx(export: Export, path: Path) -> Iterator[None]:
    with new_book(export, path) as book:
        yield from (_write_scores if export.with_scores else _write_review)(book, export)


def _write_review(book: Book, export: Export) -> Iterator[None]:
    job = export.job
    applies = {"system": len(job.systems) > 1, "flagged": bool(job.work[FLAGGED])}
    widths = {name: width for name, width in _REVIEW_WIDTHS.items() if applies.get(name, True)}
    human = {f"{scale.name} (human)": key for key, scale in HumanScores(job).scales.items()}
    sheet = ReviewSheet(book, export, "Segments", widths | dict.fromkeys(human, 14))
    for segment in range(len(job)):
        scores = {name: _score(export, key, segment) for name, key in human.items()}
        sheet.add(heading_of(job, segment), _cells(job, segment) | scores)
        yield
    sheet.finish()


def _score(export: Export, key: str, segment: int) -> Cell:
    """The score of the output before any correction, as that is what was rated."""
    score = (export.table.reported(key, export.job.base(segment), segment) or {}).get(key)
    return None if score is None else round(score, 2)


def _cells(job: Job, segment: int) -> dict[str, Cell]:
    output = job.base_output(segment)
    before, after = revision_of(job, output)
    ratings = counted_ratings(ratings_of(job, output, scheme_of(job).method))
    errors = (describe_error(job, output, mark) for each in ratings for mark in each.errors)
    return {
        "system": job.columns[output.column].name,
        "before": Tracked(before, DELETED),
        "after": Tracked(after, INSERTED),
        "status": _status(job, output),
        "flagged": "yes" if segment in job.work[FLAGGED] else "",
        "comment": job.comment(segment),
        "marked errors": Remarks("\n".join(dict.fromkeys(errors))),
    }


def _status(job: Job, output: Output) -> str:
    status = job.status(output.segment)
    if status is Status.CONFIRMED and is_corrected(job, output):
        return "corrected, confirmed"
    if output.segment in job.work[SKIPPED]:
        return "skipped"
    return "locked" if job.is_locked(output.segment) else status_word(job, output.segment)


def _write_scores(book: Book, export: Export) -> Iterator[None]:
    for segment, record in enumerate(export.records()):
        if not segment:
            widths = {
                name: 44 if isinstance(value, str) and name not in _NARROW else 13
                for name, value in record.items()
            }
            sheet = book.table("Segments", widths)
            sheet.autofilter(0, 0, len(export.job), len(record) - 1)
        export.note_surrogates_in_record(segment, record)
        book.write_segment(sheet, segment + 1, segment, record.values())
        yield
    _add_systems(book, export)
    if export.job.work[RATINGS]:
        note_surrogates_in_ratings(export)
        job, scheme = export.job, scheme_of(export.job)
        if scheme.is_own:
            _add_table(book, "Criteria", criterion_summary(job))
            _add_table(book, "Answers", (row for _, row in answer_rows(job)))
        if scheme.rubric.has_spans or not scheme.is_own:
            _add_table(book, "Human scores", human_summary(job))
            _add_table(book, "Errors", error_log(job))


def _add_systems(book: Book, export: Export) -> None:
    table, names = export.table, export.scored_names()
    totals = table.totals(table.keys_by_system(), list(names))
    notes = [*coverage_notes(table, totals), *study_notes(export.job)]
    totals |= table.totals([Hter.key], [TRANSLATION])
    against = {key: str(scored_against(table, key)) for key in {key for key, _ in totals}}
    rows: list[list[Value]] = [
        [
            *(str(table.scale(key).name), names[column], total.values[key]),
            *(total.scored, len(export.job), against[key]),
            *(total.signature, total.segment_signature),
        ]
        for (key, column), total in totals.items()
        if (total.scored or total.pending) and not export.is_against_itself(key, column)
    ]
    sheet = book.table("Systems", _SYSTEM_WIDTHS)
    for number, row in enumerate(rows, 1):
        book.write_row(sheet, number, row)
    for number, note in enumerate(notes, len(rows) + 2):
        book.write_text(sheet, number, 0, str(note), {})


def _add_table(book: Book, name: str, rows: Iterator[list[Value]]) -> None:
    widths = {str(heading): _RATING_WIDTHS.get(str(heading), 13) for heading in next(rows)}
    sheet, count = book.table(name, widths), 0
    for count, row in enumerate(rows, 1):
        if count >= LAST_ROW:
            raise InputError("A sheet cannot hold so many ratings. Export them as TSV or CSV.")
        book.write_row(sheet, count, row)
    sheet.autofilter(0, 0, count, len(widths) - 1)
