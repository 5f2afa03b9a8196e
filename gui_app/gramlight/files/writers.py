"""Core's exports, and the PDF ones. Qt lays those out, so it is imported only for them."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from gramlight.process.tuning import paint_without_display
from gramlight_core.exporting import catalog
from gramlight_core.exporting.records import Export
from gramlight_core.exporting.report import BlocksOf, exported_report
from gramlight_core.exporting.scorecard import exported_scorecard
from gramlight_core.messages import Message


def write_pdf(blocks_of: BlocksOf, export: Export, path: Path) -> Iterator[None]:
    paint_without_display()
    from gramlight.files.pdf_pages import pdf_of

    blocks = []
    for block in blocks_of(export):
        blocks.append(block)
        yield
    path.write_bytes(pdf_of(blocks))


WRITERS = {
    **{kind: each for kind, each in catalog.WRITERS.items() if kind not in catalog.SCORECARDS},
    "pdf": catalog.Writer(
        Message("Report, as PDF"),
        partial(write_pdf, exported_report),
        has_scores=True,
        adjective="report",
    ),
    **catalog.SCORECARDS,
    "scorecard.pdf": catalog.Writer(
        Message("Scorecard, as PDF"), partial(write_pdf, exported_scorecard), adjective=""
    ),
}
