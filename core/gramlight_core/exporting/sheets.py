"""Writing cells into a workbook, so that no text ever becomes a formula or markup."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from math import ceil
from pathlib import Path
from typing import Any

from gramlight_core.atomic_write import scratch_folder
from gramlight_core.exporting.records import Export, Value
from gramlight_core.formats.workbook.cells import LONGEST_CELL
from gramlight_core.messages import Message
from gramlight_core.scorecard.corrections import Pieces, SegmentHeading
from gramlight_core.text.languages.direction import reads_right_to_left
from gramlight_core.text.patterns import lazy_pattern
from gramlight_core.text.surrogates import encodable

_CUT = Message("a text was cut at {limit:,} characters, all that a cell holds", limit=LONGEST_CELL)

Style = Mapping[str, object]  # in XlsxWriter's words
TEXT: Style = {"text_wrap": True, "valign": "top", "num_format": "@"}
HEADING: Style = {"bold": True, "bottom": 1, "text_wrap": True, "bg_color": "#e1edfb"}
DELETED: Style = {"font_color": "#b8322c", "font_strikeout": True}
INSERTED: Style = {"font_color": "#16744a", "underline": 1}
_RIGHT_TO_LEFT: Style = {"reading_order": 2, "align": "right"}
_A4 = 9

_RULED: Style = {**TEXT, "border": 1, "border_color": "#d9dee6"}
_LINE_HEIGHT = 16.5  # in points
_PADDING = 4  # in points
_TALLEST_ROW = 409  # in points
_WIDEST_ID = 22
_WRAPPING = 1.1  # a line ends before its last word, and so is seldom full
_WIDE = lazy_pattern(r"[\p{East_Asian_Width=W}\p{East_Asian_Width=F}]")


class Tracked:
    """A cell whose changed words stand out."""

    def __init__(self, pieces: Pieces, style: Style) -> None:
        self.pieces, self.style = pieces, style
        self.text = "".join(text for text, _ in pieces)


class Remarks(str):
    """Lines in English, which run from left to right whatever words they quote."""

    __slots__ = ()


Cell = Value | Tracked


class Book:
    """Each sheet is written from top to bottom, so that a large one takes no memory."""

    def __init__(self, workbook: Any, export: Export) -> None:
        self._workbook, self._export = workbook, export
        self._formats: dict[tuple[tuple[str, object], ...], Any] = {}

    def sheet(self, name: str, widths: Iterable[float]) -> Any:
        """A column of width 0 is hidden."""
        sheet = self._workbook.add_worksheet(name)
        sheet.set_paper(_A4)
        for place, width in enumerate(widths):
            sheet.set_column(place, place, width or None, None, {"hidden": not width})
        return sheet

    def table(self, name: str, widths: Mapping[str, float]) -> Any:
        """A sheet with a row of headings that stays in view."""
        sheet = self.sheet(name, widths.values())
        sheet.freeze_panes(1, 1)
        self.write_row(sheet, 0, widths, HEADING)
        return sheet

    def format(self, style: Style) -> Any:
        if (key := tuple(style.items())) not in self._formats:
            self._formats[key] = self._workbook.add_format(dict(style))
        return self._formats[key]

    def write_segment(
        self, sheet: Any, row: int, segment: int, cells: Iterable[Cell], style: Style = TEXT
    ) -> None:
        """A text that does not fit is listed among the export's problems."""
        if not self.write_row(sheet, row, cells, style):
            self._export.problems.append((segment, _CUT))

    def write_row(self, sheet: Any, row: int, cells: Iterable[Cell], style: Style = TEXT) -> bool:
        """Says whether every text fitted into its cell."""
        whole = True
        for column, cell in enumerate(cells):
            if cell is None:
                sheet.write_blank(row, column, None, self.format(style))
            elif isinstance(cell, Tracked):
                whole &= len(cell.text) <= LONGEST_CELL
                self._write_tracked(sheet, row, column, cell, style)
            elif isinstance(cell, str):
                whole &= len(cell) <= LONGEST_CELL
                self.write_text(sheet, row, column, cell, _directed(style, cell))
            else:
                number_style = {
                    **style,
                    "num_format": "#,##0" if isinstance(cell, int) else "0.0##",
                }
                sheet.write_number(row, column, cell, self.format(number_style))
        return whole

    def write_text(self, sheet: Any, row: int, column: int, text: str, style: Style) -> None:
        text = encodable(text[:LONGEST_CELL])
        if text.startswith("<r>") and text.endswith("</r>"):
            # XlsxWriter would pass this through as its own rich-text markup.
            sheet.write_rich_string(row, column, text[0], text[1], text[2:], self.format(style))
        elif text:
            sheet.write_string(row, column, text, self.format(style))
        else:
            sheet.write_blank(row, column, None, self.format(style))

    def _write_tracked(
        self, sheet: Any, row: int, column: int, cell: Tracked, style: Style
    ) -> None:
        style, changed = _directed(style, cell.text), [each for _, each in cell.pieces]
        if all(changed):
            self.write_text(sheet, row, column, cell.text, {**style, **cell.style})
        elif not any(changed) or len(cell.text) > LONGEST_CELL:
            self.write_text(sheet, row, column, cell.text, style)
        else:
            runs = []
            for text, is_changed in cell.pieces:
                runs += [self.format(cell.style if is_changed else {}), encodable(text)]
            sheet.write_rich_string(row, column, *runs, self.format(style))


@contextmanager
def new_book(export: Export, path: Path) -> Iterator[Book]:
    from xlsxwriter import Workbook
    from xlsxwriter.exceptions import FileCreateError

    scratch = scratch_folder(path)
    scratch.mkdir(exist_ok=True)
    with path.open("wb") as file:
        options = {"constant_memory": True, "tmpdir": str(scratch), "use_zip64": True}
        workbook = Workbook(file, options)
        try:
            yield Book(workbook, export)
            workbook.close()
        except FileCreateError as error:
            raise error.args[0] from None
        finally:
            # Each sheet of an unfinished book has a file open, which Windows could not remove.
            for sheet in workbook.worksheets():
                with suppress(OSError):
                    sheet.row_data_fh.close()


def _directed(style: Style, text: str) -> Style:
    is_right_to_left = not isinstance(text, Remarks) and reads_right_to_left(text)
    return {**style, **_RIGHT_TO_LEFT} if is_right_to_left else style


class ReviewSheet:
    """Each row has the segment's number, id, document and source, and then the given cells."""

    def __init__(self, book: Book, export: Export, name: str, widths: Mapping[str, int]) -> None:
        self._book, self._export, self._row, job = book, export, 0, export.job
        ids = [job.segment_index.label(n) for n in job.sample()]
        self._widths = {
            **({"segment": 10} if job.segment_index.ids else {}),
            "id": min(max(map(len, ids), default=0), _WIDEST_ID) + 4,
            **({} if job.document is None else {"document": 16}),
            **({} if job.source is None else {"source": 46}),
            **widths,
        }
        self._sheet = book.table(name, self._widths)
        self._sheet.set_landscape()
        self._sheet.fit_to_pages(1, 0)
        self._sheet.repeat_rows(0)

    def add(self, heading: SegmentHeading, by_heading: Mapping[str, Cell]) -> None:
        segment = heading.segment
        by_name = {
            "segment": None if segment is None else segment + 1,
            "id": heading.label,
            "document": heading.document,
            "source": heading.source,
            **by_heading,
        }
        cells = [by_name[name] for name in self._widths]
        texts = [cell.text if isinstance(cell, Tracked) else str(cell or "") for cell in cells]
        self._export.note_surrogates(segment, texts)
        self._row += 1
        # LibreOffice would show only the first line of each text.
        sized = zip(texts, self._widths.values(), strict=True)
        lines = max(lines_needed(text, width) for text, width in sized if width)
        self._sheet.set_row(self._row, min(lines * _LINE_HEIGHT + _PADDING, _TALLEST_ROW))
        self._book.write_segment(self._sheet, self._row, segment or 0, cells, _RULED)

    def finish(self) -> None:
        self._sheet.autofilter(0, 0, self._row, len(self._widths) - 1)


def lines_needed(text: str, width: float) -> int:
    """An estimate of the text's height, in a column that holds `width` digits."""
    lengths = (len(line) + len(_WIDE.findall(line)) for line in text.split("\n"))
    return sum(max(ceil(length * _WRAPPING / width), 1) for length in lengths)
