"""The report as an export."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from gramlight_core.exporting.plain import opened
from gramlight_core.exporting.records import Export
from gramlight_core.report.content import Block, report_blocks
from gramlight_core.report.page import page_html, raw_block_html

BlocksOf = Callable[[Export], Iterable[Block]]  # the report, or the scorecard


def exported_report(export: Export) -> Iterator[Block]:
    return noting_surrogates(export, report_blocks(export.table, export.request))


def noting_surrogates(export: Export, blocks: Iterable[Block]) -> Iterator[Block]:
    """The same blocks, with what cannot be shown in them listed among the problems."""
    for block in blocks:
        shown = [raw_block_html(block)]
        if block.chart:
            shown += block.chart.texts()
        export.note_surrogates(block.example.segment if block.example else None, shown)
        yield block


def write_page(blocks_of: BlocksOf, export: Export, path: Path) -> Iterator[None]:
    blocks = []
    for block in blocks_of(export):
        blocks.append(block)
        yield
    with opened(path) as file:
        file.write(page_html(blocks))
