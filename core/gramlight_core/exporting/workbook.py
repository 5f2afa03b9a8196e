"""XLSX: the review as a client reads it or, on request, with every score."""

from collections.abc import Iterator
from pathlib import Path

from gramlight_core.exporting.records import Export, status_word
from gramlight_core.exporting.score_sheets import write_score_sheets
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
from gramlight_core.job.job import FLAGGED, Job, Status
from gramlight_core.job.work import Output
from gramlight_core.rating.ratings import counted_ratings, ratings_of
from gramlight_core.rating.scheme import scheme_of
from gramlight_core.scorecard.corrections import (
    describe_error,
    heading_of,
    is_corrected,
    revision_of,
)
from gramlight_core.scoring.human_scores import HumanScores

_WIDTHS = {
    "system": 14,
    "before": 46,
    "after": 46,
    "status": 12,
    "flagged": 10,
    "comment": 30,
    "marked errors": 40,
}


def write_xlsx(export: Export, path: Path) -> Iterator[None]:
    with new_book(export, path) as book:
        yield from (write_score_sheets if export.with_scores else _write_review)(book, export)


def _write_review(book: Book, export: Export) -> Iterator[None]:
    job = export.job
    applies = {"system": len(job.systems) > 1, "flagged": bool(job.work[FLAGGED])}
    widths = {name: width for name, width in _WIDTHS.items() if applies.get(name, True)}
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
    return "locked" if job.is_locked(output.segment) else status_word(job, output.segment)
