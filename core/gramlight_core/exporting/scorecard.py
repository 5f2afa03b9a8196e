"""The scorecard as a web page, and as a workbook with the corrections on a second sheet."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from gramlight_core.analysis.tables import Wording
from gramlight_core.exporting.records import Export
from gramlight_core.exporting.report import noting_surrogates
from gramlight_core.exporting.sheets import (
    DELETED,
    HEADING,
    INSERTED,
    TEXT,
    Book,
    Cell,
    Remarks,
    ReviewSheet,
    Style,
    Tracked,
    lines_needed,
    new_book,
)
from gramlight_core.report.content import Block, Tile
from gramlight_core.report.scorecard import corrections, front_blocks, scorecard_blocks
from gramlight_core.scorecard import summary
from gramlight_core.scorecard.card import Scorecard, scorecard_of
from gramlight_core.scorecard.profile import UNIT_NAMES

_FIRST_WIDTH = 44  # in characters
_OTHER_WIDTH = 13
_LINE_HEIGHT = 15  # in points
_TITLE: Style = {"bold": True, "font_size": 16}
_SECTION: Style = {"bold": True, "font_size": 12, "font_color": "#1663b5"}
_QUIET: Style = {"font_color": "#5b6675"}
_WARNING: Style = {"font_color": "#9c5500"}
_TOTAL: Style = {"bold": True, "top": 1}
_VERDICTS: dict[bool | None, Style] = {
    True: {"font_color": "#16744a", "bg_color": "#d7f2e2"},
    False: {"font_color": "#b8322c", "bg_color": "#fde9e7"},
    None: {},
}
_CORRECTIONS = {"before": 46, "after": 46, "errors": 40, "points": 9, "comment": 30}


def exported_scorecard(export: Export) -> Iterator[Block]:
    job, reviewer = export.job, export.hand_back.author
    return noting_surrogates(export, scorecard_blocks(job, scorecard_of(job), reviewer))


def write_scorecard_xlsx(export: Export, path: Path) -> Iterator[None]:
    card = scorecard_of(export.job)
    with new_book(export, path) as book:
        front = _FrontSheet(book, export, card)
        for block in front_blocks(export.job, card, export.hand_back.author):
            front.write(block)
        yield from _write_corrections(book, export, card)


def _write_corrections(book: Book, export: Export, card: Scorecard) -> Iterator[None]:
    sheet = ReviewSheet(book, export, "Corrections", _CORRECTIONS)
    for each in corrections(export.job, card.profile):
        cells: dict[str, Cell] = {
            "before": Tracked(each.revision.before, DELETED),
            "after": Tracked(each.revision.after, INSERTED),
            "errors": Remarks("\n".join(each.errors)),
            "points": each.points,
            "comment": each.comment,
        }
        sheet.add(each.heading, cells)
        yield
    sheet.finish()


class _FrontSheet:
    """Draws the scorecard's blocks on a sheet, with its figures as numbers for a client to use."""

    def __init__(self, book: Book, export: Export, card: Scorecard) -> None:
        self._book, self._export, self._card, self._row = book, export, card, 0
        self._widths = [_FIRST_WIDTH, *[_OTHER_WIDTH] * (len(card.severities) + 2)]
        self._sheet = book.sheet("Scorecard", self._widths)
        self._sheet.set_default_row(_LINE_HEIGHT + 2)
        self._sheet.hide_gridlines(2)
        self._sheet.fit_to_pages(1, 0)

    def write(self, block: Block) -> None:
        if block.title:
            self._paragraph(block.title, _TITLE, size=1.6)
        if block.section:
            self._row += 1
            self._text(0, block.section, _SECTION)
            self._row += 1
        if block.tiles:
            self._result(block.tiles[0])
        for text in block.statements:
            self._paragraph(text, {})
        for text in block.warnings:
            self._paragraph(text, _WARNING)
        if block.table:
            self._errors(block.table.headings)
        for text in block.notes:
            self._paragraph(text, _QUIET)

    def _result(self, verdict: Tile) -> None:
        card, coverage = self._card, self._card.coverage
        self._row += 1
        self._text(0, verdict.label, {"bold": True})
        self._text(1, verdict.value, {"bold": True, "align": "right", **_VERDICTS[card.passes]})
        self._row += 1
        for each in summary.key_figures(card):
            self._figure(each.label, each.value, f"0.{'0' * each.digits}", each.remark)
        unit = str(UNIT_NAMES[coverage.unit]).capitalize()
        self._figure(f"{unit} evaluated", coverage.length, "#,##0", f"of {coverage.whole_length:,}")
        self._figure(
            "Segments evaluated", coverage.segments, "#,##0", f"of {coverage.all_segments:,}"
        )
        self._row += 1

    def _errors(self, headings: Sequence[Wording]) -> None:
        for column, heading in enumerate(headings):
            self._text(column, heading, {**HEADING, "align": "right" if column else "left"})
        rows = summary.error_figures(self._card)
        for place, (name, figures) in enumerate(rows, 1):
            self._row += 1
            style = _TOTAL if place == len(rows) else {"bottom": 1, "bottom_color": "#d9dee6"}
            self._text(0, name, style)
            for column, value in enumerate(figures, 1):
                digits = {"num_format": "0.0#" if round(value or 0, 2) % 1 else "#,##0"}
                self._sheet.write(self._row, column, value, self._book.format({**style, **digits}))
        self._row += 1

    def _figure(self, label: object, value: float, pattern: str, remark: object) -> None:
        self._text(0, label, {})
        style = self._book.format({"bold": True, "num_format": pattern})
        self._sheet.write_number(self._row, 1, value, style)
        self._text(2, remark, {**_QUIET, "indent": 1})
        self._row += 1

    def _paragraph(self, words: object, style: Style, size: float = 1) -> None:
        """Writes across the page. A spreadsheet does not fit a row's height to merged cells."""
        row, style = self._row, {**TEXT, **style}
        lines = lines_needed(str(words), sum(self._widths) / size)
        self._sheet.set_row(row, lines * size * _LINE_HEIGHT + 2)
        self._sheet.merge_range(row, 0, row, len(self._widths) - 1, "", self._book.format(style))
        self._text(0, words, style)
        self._row += 1

    def _text(self, column: int, words: object, style: Style) -> None:
        self._export.note_surrogates(None, [str(words)])
        self._book.write_text(self._sheet, self._row, column, str(words), style)
