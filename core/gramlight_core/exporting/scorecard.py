"""The scorecard as a web page, and as a workbook with the corrections on a second sheet."""

from collections.abc import Iterator
from pathlib import Path

from gramlight_core.exporting.records import Export
from gramlight_core.exporting.report import noting_surrogates, write_page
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
from gramlight_core.report import scorecard as content
from gramlight_core.report.content import Block
from gramlight_core.scorecard import summary
from gramlight_core.scorecard.card import Scorecard, scorecard_of
from gramlight_core.scorecard.profile import UNIT_NAMES

_FIRST_WIDTH, _OTHER_WIDTH = 44, 13  # in characters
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
    return noting_surrogates(export, content.scorecard_blocks(job, scorecard_of(job), reviewer))


def write_scorecard_html(export: Export, path: Path) -> Iterator[None]:
    return write_page(exported_scorecard(export), path)


def write_scorecard_xlsx(export: Export, path: Path) -> Iterator[None]:
    card = scorecard_of(export.job)
    with new_book(export, path) as book:
        _FrontSheet(book, export, card).write()
        yield from _write_corrections(book, export, card)


def _write_corrections(book: Book, export: Export, card: Scorecard) -> Iterator[None]:
    sheet = ReviewSheet(book, export, "Corrections", _CORRECTIONS)
    for each in content.corrections(export.job, card.profile):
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
    """The sheet with the result. Its figures are numbers, so that a client can use them."""

    def __init__(self, book: Book, export: Export, card: Scorecard) -> None:
        self._book, self._export, self._card, self._row = book, export, card, 0
        self._widths = [_FIRST_WIDTH, *[_OTHER_WIDTH] * (len(card.severities) + 2)]
        self._sheet = book.sheet("Scorecard", self._widths)
        self._sheet.set_default_row(_LINE_HEIGHT + 2)
        self._sheet.hide_gridlines(2)
        self._sheet.fit_to_pages(1, 0)

    def write(self) -> None:
        job, card = self._export.job, self._card
        self._paragraph(content.title_of(job), _TITLE, size=1.6)
        self._paragraph(content.facts(job, card, self._export.hand_back.author), _QUIET)
        self._row += 1
        self._result()
        self._row += 1
        for each in (summary.reason(card), summary.coverage_line(card)):
            self._paragraph(each, {})
        for each in summary.warnings(card):
            self._paragraph(each, _WARNING)
        for each in summary.notes(card):
            self._paragraph(each, _QUIET)
        if card.coverage.segments:
            self._section("Errors")
            self._errors()
        self._section("Method")
        for text in content.method(card):
            self._paragraph(text, _QUIET)

    def _result(self) -> None:
        card, own = self._card, self._card.coverage
        self._text(0, "Result", {"bold": True})
        style = {"bold": True, "align": "right", **_VERDICTS[card.passes]}
        self._text(1, summary.verdict(card), style)
        self._row += 1
        for each in summary.key_figures(card):
            self._figure(each.label, each.value, f"0.{'0' * each.digits}", each.remark)
        unit = str(UNIT_NAMES[own.unit]).capitalize()
        self._figure(f"{unit} evaluated", own.length, "#,##0", f"of {own.whole_length:,}")
        self._figure("Segments evaluated", own.segments, "#,##0", f"of {own.all_segments:,}")

    def _errors(self) -> None:
        for column, heading in enumerate(summary.error_table(self._card).headings):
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

    def _section(self, title: str) -> None:
        self._row += 1
        self._text(0, title, _SECTION)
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
