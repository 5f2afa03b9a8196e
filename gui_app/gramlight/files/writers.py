"""Core's exports, and the PDF ones. Qt lays those out, so it is imported only for them."""

import os
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from gramlight_core.exporting import catalog
from gramlight_core.exporting.records import Export
from gramlight_core.exporting.report import exported_report
from gramlight_core.exporting.scorecard import exported_scorecard
from gramlight_core.messages import Message
from gramlight_core.report.content import Block


def write_pdf(export: Export, path: Path) -> Iterator[None]:
    return _write_blocks(exported_report(export), path)


def write_scorecard_pdf(export: Export, path: Path) -> Iterator[None]:
    return _write_blocks(exported_scorecard(export), path)


def _write_blocks(blocks: Iterable[Block], path: Path) -> Iterator[None]:
    # Elsewhere the usual platform needs no display, and the offscreen one finds no fonts.
    if sys.platform not in ("win32", "darwin"):
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    from gramlight.files.pdf_pages import pdf_of

    gathered = []
    for block in blocks:
        gathered.append(block)
        yield
    path.write_bytes(pdf_of(gathered))


WRITERS = {
    **{kind: each for kind, each in catalog.WRITERS.items() if kind not in catalog.SCORECARDS},
    "pdf": catalog.Writer(Message("Report, as PDF"), write_pdf, adjective="report"),
    **catalog.SCORECARDS,
    "scorecard.pdf": catalog.Writer(
        Message("Scorecard, as PDF"), write_scorecard_pdf, has_scores=False, adjective=""
    ),
}
