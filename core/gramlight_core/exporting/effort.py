"""Words and time as a workbook, with figures that an invoice can calculate with."""

from pathlib import Path

from gramlight_core.analysis.effort import EffortSummary
from gramlight_core.atomic_write import replacing
from gramlight_core.exporting.records import Export
from gramlight_core.exporting.sheets import HEADING, new_book
from gramlight_core.scoring.table import ScoreTable

_TEXT_WIDTH = 28
_FIGURE_WIDTH = 12


def write_effort(
    scores: ScoreTable, summary: EffortSummary, active_seconds: float, path: Path
) -> None:
    headings, rows = summary.headings(), list(summary.rows())
    names, figures = rows[0]
    widths = [_TEXT_WIDTH] * len(names) + [_FIGURE_WIDTH] * len(figures)
    with replacing(path) as draft, new_book(Export(scores), draft) as book:
        sheet = book.sheet("Words and time", widths)
        book.write_row(sheet, 0, map(str, headings), HEADING)
        for number, (names, figures) in enumerate(rows, 1):
            book.write_row(sheet, number, [*map(str, names), *figures])
        book.write_row(sheet, len(rows) + 2, ["Active hours", round(active_seconds / 3600, 2)])
        for number, note in enumerate(summary.notes(), len(rows) + 4):
            book.write_text(sheet, number, 0, str(note), {})
