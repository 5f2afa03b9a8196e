"""The queries and marked errors as a workbook, with a column for the translator's replies."""

from collections.abc import Iterator
from pathlib import Path

from gramlight_core.exporting.records import Export
from gramlight_core.exporting.sheets import (
    DELETED,
    INSERTED,
    Cell,
    Remarks,
    ReviewSheet,
    Tracked,
    new_book,
)
from gramlight_core.importing.replies.keys import (
    AGREED_HEADING,
    KEY_HEADING,
    REPLY_HEADING,
    SUBJECT_HEADING,
    RowKey,
)
from gramlight_core.job.job import Job
from gramlight_core.job.queries import QUERY, answer_to, has_queries, is_query
from gramlight_core.job.work import Output
from gramlight_core.rating.marked_version import CHANGED_OUTPUTS
from gramlight_core.rating.objections import has_marked_errors, marked_errors, marked_segments
from gramlight_core.scorecard.corrections import (
    Revision,
    describe_mark,
    describe_objection,
    heading_of,
    revision_between,
    revision_of,
)
from gramlight_core.scorecard.evaluation import scored_system

# The key is hidden next to the reply, so that no sorting of the visible columns can part the two.
_WIDTHS = {
    "translation": 40,
    "correction": 40,
    "kind": 8,
    SUBJECT_HEADING: 40,
    "earlier reply": 28,
    AGREED_HEADING: 9,
    KEY_HEADING: 0,
    REPLY_HEADING: 46,
}


def has_queries_or_errors(job: Job) -> bool:
    return has_queries(job) or has_marked_errors(job)


def write_queries(export: Export, path: Path) -> Iterator[None]:
    job = export.job
    rows = [
        (segment, cells)
        for segment in sorted({*job.work[QUERY], *marked_segments(job)})
        for cells in _rows_about(job, segment)
    ]
    used = {name for _, cells in rows for name, cell in cells.items() if cell is not None}
    widths = {name: width for name, width in _WIDTHS.items() if name in {*used, REPLY_HEADING}}
    with new_book(export, path) as book:
        sheet = ReviewSheet(book, export, "Queries", widths)
        for segment, cells in rows:
            sheet.add(heading_of(job, segment), {**cells, REPLY_HEADING: ""})
            yield
        sheet.finish()


def _rows_about(job: Job, segment: int) -> Iterator[dict[str, Cell]]:
    if is_query(job, segment):
        yield _texts(revision_of(job, job.base_output(segment))) | {
            "kind": "query",
            SUBJECT_HEADING: job.comment(segment),
            "earlier reply": answer_to(job, segment) or None,
            AGREED_HEADING: None,
            KEY_HEADING: RowKey.of_query(job, segment).written,
        }
    system = scored_system(job)
    output = job.base_output(segment) if system is None else Output(segment, system)
    earlier = job.work[CHANGED_OUTPUTS].get(output)
    for error in marked_errors(job, output):
        revision = revision_of(job, output)
        if earlier and not error.mark.span:  # the marked words are only in the old version
            revision = revision_between(earlier.text, earlier.correction or earlier.text)
        objection = describe_objection(error.mark)
        yield _texts(revision) | {
            "kind": "error",
            SUBJECT_HEADING: Remarks(describe_mark(error.mark, error.words)),
            "earlier reply": Remarks(objection) if objection else None,
            AGREED_HEADING: "",
            KEY_HEADING: RowKey.of_error(job, error).written,
        }


def _texts(revision: Revision) -> dict[str, Cell]:
    correction = Tracked(revision.after, INSERTED) if revision.is_changed else None
    return {"translation": Tracked(revision.before, DELETED), "correction": correction}
