"""A job to a file. To add an export, write its writer and list it here."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from gramlight_core.atomic_write import replacing
from gramlight_core.exporting.esa import check_esa, write_esa
from gramlight_core.exporting.mqm import write_mqm
from gramlight_core.exporting.original import write_into_original
from gramlight_core.exporting.plain import write_csv, write_json_lines, write_text
from gramlight_core.exporting.queries import has_queries_or_errors, write_queries
from gramlight_core.exporting.ratings import has_answers, has_ratings, write_answers
from gramlight_core.exporting.records import MARKED, NOT_WRITTEN, Export
from gramlight_core.exporting.report import exported_report, write_page
from gramlight_core.exporting.scorecard import exported_scorecard, write_scorecard_xlsx
from gramlight_core.exporting.tmx import check_tmx, write_tmx
from gramlight_core.exporting.workbook import write_xlsx
from gramlight_core.job.job import Job
from gramlight_core.job.versions import outdated_segments
from gramlight_core.messages import Message
from gramlight_core.rating.ratings import Method

ORIGINAL = "original"
_SEGMENTS_PER_REPORT = 500


@dataclass(frozen=True)
class Writer:
    label: Message
    write: Callable[[Export, Path], Iterator[None]]  # yields once for each segment
    has_scores: bool = False
    suits: Callable[[Job], bool] = bool  # by default, any job with segments
    check: Callable[[Export], None] | None = None  # for a format that needs the languages
    adjective: str = "reviewed"  # in the file's name, between the title and the suffix
    offers_scores: bool = False  # the file has scores if the export is `with_scores`
    # For a file with translations: what it does with one that was made for an earlier source.
    if_outdated: Message | None = None

    def outdated(self, job: Job) -> list[tuple[int, Message]]:
        """The problems that are known before anything is written."""
        return [(n, self.if_outdated) for n in outdated_segments(job)] if self.if_outdated else []

    def needs_scores(self, export: Export) -> bool:
        return self.has_scores or (self.offers_scores and export.with_scores)

    def file_name(self, title: str, kind: str) -> str:
        return ".".join(filter(None, (title, self.adjective, kind)))


SCORECARDS = {
    "scorecard.xlsx": Writer(
        Message("Scorecard, as an Excel workbook"), write_scorecard_xlsx, adjective=""
    ),
    "scorecard.html": Writer(
        Message("Scorecard, as a web page"), partial(write_page, exported_scorecard), adjective=""
    ),
}
# By suffix.
WRITERS = {
    "xlsx": Writer(Message("Excel workbook"), write_xlsx, offers_scores=True, if_outdated=MARKED),
    "queries.xlsx": Writer(
        Message("Queries and marked errors, as a workbook for replies"),
        write_queries,
        suits=has_queries_or_errors,
        adjective="",
    ),
    "csv": Writer(Message("CSV"), write_csv, has_scores=True, if_outdated=MARKED),
    "jsonl": Writer(Message("JSON Lines"), write_json_lines, has_scores=True, if_outdated=MARKED),
    "txt": Writer(
        Message("The translation, a line for each segment"), write_text, if_outdated=NOT_WRITTEN
    ),
    "tmx": Writer(
        Message("TMX translation memory"),
        write_tmx,
        has_scores=True,
        check=check_tmx,
        if_outdated=NOT_WRITTEN,
    ),
    "mqm.tsv": Writer(
        Message("MQM ratings, as WMT's TSV"),
        write_mqm,
        suits=partial(has_ratings, method=Method.MQM),
    ),
    "esa.csv": Writer(
        Message("ESA ratings, as WMT's CSV"),
        write_esa,
        suits=partial(has_ratings, method=Method.ESA),
        check=check_esa,
    ),
    "criteria.csv": Writer(
        Message("Ratings, with a column for each criterion"),
        write_answers,
        suits=has_answers,
        adjective="",
    ),
    "html": Writer(
        Message("Report, as a web page"),
        partial(write_page, exported_report),
        has_scores=True,
        adjective="report",
    ),
    **SCORECARDS,
    ORIGINAL: Writer(Message("A copy of the original"), write_into_original),
}


def export_job(export: Export, writer: Writer, path: Path) -> Iterator[tuple[Message, float]]:
    """Yields what it is doing and how far it is. Until it ends, `path` stays as it was."""
    count = len(export.job)
    export.problems += writer.outdated(export.job)
    with replacing(path) as draft:
        if writer.needs_scores(export):
            for share in export.table.complete():
                yield Message("Scoring…"), share
        for done, _ in enumerate(writer.write(export, draft)):
            if not done % _SEGMENTS_PER_REPORT:
                yield Message("Writing…"), min(done / count, 1)
