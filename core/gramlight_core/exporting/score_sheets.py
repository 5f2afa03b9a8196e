"""The workbook with scores: segments, corpus scores with what they cover, and the ratings."""

from collections.abc import Iterator

from gramlight_core.analysis.raters import study_notes
from gramlight_core.analysis.totals import coverage_notes, scored_against
from gramlight_core.exporting.ratings import (
    answer_rows,
    criterion_summary,
    error_log,
    human_summary,
    note_surrogates_in_ratings,
)
from gramlight_core.exporting.records import Export, Value
from gramlight_core.exporting.sheets import Book
from gramlight_core.formats.workbook.cells import LAST_ROW
from gramlight_core.messages import InputError
from gramlight_core.rating.ratings import RATINGS
from gramlight_core.rating.scheme import scheme_of
from gramlight_core.scoring.lexical_scores import Hter
from gramlight_core.scoring.source import TRANSLATION

_WIDTHS = {
    **dict.fromkeys(("category", "words", "note"), 28),
    **dict.fromkeys(("source", "output"), 60),
    "name": 34,
    "criterion": 28,
    "signature": 30,
}
_NARROW = ("id", "status", "flagged", "base")
_SYSTEMS = {
    "metric": 16,
    "system": 20,
    "score": 10,
    "segments scored": 11,
    "segments in all": 11,
    "scored against": 44,
    "signature": 80,
    "signature of a segment": 80,
}


def write_score_sheets(book: Book, export: Export) -> Iterator[None]:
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
    sheet = book.table("Systems", _SYSTEMS)
    for number, row in enumerate(rows, 1):
        book.write_row(sheet, number, row)
    for number, note in enumerate(notes, len(rows) + 2):
        book.write_text(sheet, number, 0, str(note), {})


def _add_table(book: Book, name: str, rows: Iterator[list[Value]]) -> None:
    widths = {str(heading): _WIDTHS.get(str(heading), 13) for heading in next(rows)}
    sheet, count = book.table(name, widths), 0
    for count, row in enumerate(rows, 1):
        if count >= LAST_ROW:
            raise InputError("A sheet cannot hold so many ratings. Export them as TSV or CSV.")
        book.write_row(sheet, count, row)
    sheet.autofilter(0, 0, count, len(widths) - 1)
