"""A sheet of segments that is meant to be read or printed, with every text whole."""

from collections.abc import Mapping
from math import ceil

from gramlight_core.exporting.records import Export
from gramlight_core.exporting.sheets import TEXT, Book, Cell, Style, Tracked
from gramlight_core.scorecard.corrections import SegmentHeading
from gramlight_core.text.patterns import lazy_pattern

_RULED: Style = {**TEXT, "border": 1, "border_color": "#d9dee6"}
_LINE_HEIGHT, _PADDING, _TALLEST_ROW = 16.5, 4, 409  # in points
_WIDEST_ID = 22
_WRAPPING = 1.1  # a line ends before its last word, and so is seldom full
_WIDE = lazy_pattern(r"[\p{East_Asian_Width=W}\p{East_Asian_Width=F}]")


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

    def add(self, heading: SegmentHeading, own: Mapping[str, Cell]) -> None:
        segment = heading.segment
        by_name = {
            "segment": None if segment is None else segment + 1,
            "id": heading.label,
            "document": heading.document,
            "source": heading.source,
            **own,
        }
        cells = [by_name[name] for name in self._widths]
        texts = [cell.text if isinstance(cell, Tracked) else str(cell or "") for cell in cells]
        self._export.note_surrogates(segment, texts)
        self._row += 1
        # LibreOffice would show only the first line of each text.
        lines = max(map(lines_needed, texts, self._widths.values()))
        self._sheet.set_row(self._row, min(lines * _LINE_HEIGHT + _PADDING, _TALLEST_ROW))
        self._book.write_segment(self._sheet, self._row, segment or 0, cells, _RULED)

    def finish(self) -> None:
        self._sheet.autofilter(0, 0, self._row, len(self._widths) - 1)


def lines_needed(text: str, width: float) -> int:
    """An estimate of the text's height, in a column that holds `width` digits."""
    lengths = (len(line) + len(_WIDE.findall(line)) for line in text.split("\n"))
    return sum(max(ceil(length * _WRAPPING / width), 1) for length in lengths)
