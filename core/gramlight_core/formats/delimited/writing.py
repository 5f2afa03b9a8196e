"""Writes cells into a CSV or TSV file, in the file's own dialect."""

import re
from collections.abc import Iterator, Mapping
from itertools import islice

from gramlight_core.formats.decoding import Splice, spliced
from gramlight_core.formats.delimited.formula_guard import MADE_INERT, inert, opens_like
from gramlight_core.formats.delimited.reading import DELIMITERS, Parsed, is_spaced, parse
from gramlight_core.formats.lines import line_spans
from gramlight_core.formats.table import (
    NotWritten,
    Patched,
    Problems,
    Upload,
    WorkByAddress,
    WriteOptions,
)
from gramlight_core.formats.tables.cell_edits import CellEdit, asks_nothing, grid_edits

_SAMPLE_ROWS = 200

_Span = tuple[int, int]


def patch(
    upload: Upload, work: WorkByAddress, options: WriteOptions, delimiter: str | None
) -> Patched:
    if asks_nothing(work, options):
        return Patched(upload.content)
    parsed = parse(upload, delimiter)
    file = _File(parsed, work)
    edits = grid_edits(parsed.table, work, options.new_columns, file.width, file.problems)
    # Spreadsheets fill titles and empty rows up to the table's width.
    filling = {file.width + n: CellEdit("", "", "") for n in range(len(options.new_columns))}
    splices: list[Splice] = []
    for row, span in zip(parsed.rows, file.rows(), strict=True):
        cells = edits.get(row.number) or (filling if len(row.cells) == file.width > 1 else {})
        if cells:
            splices += file.splices(span, cells)
    return Patched(spliced(upload.content, parsed.decoded, splices), file.problems)


class _File:
    def __init__(self, parsed: Parsed, work: WorkByAddress) -> None:
        self._work = work
        self.problems: Problems = []
        self.width = max((len(row.cells) for row in parsed.rows), default=0)
        self._parsed, self._text = parsed, parsed.decoded.text
        self._quoted = bool(parsed.table.quoted)
        spaced = self._quoted and is_spaced(self._text[parsed.start :], parsed.delimiter)
        self._separator = f"{parsed.delimiter} " if spaced else parsed.delimiter
        delimiter = re.escape(parsed.delimiter)
        cell = f'"(?:[^"]++|"")*+"|[^{delimiter}\r\n]*' if self._quoted else f"[^{delimiter}]*"
        self._cell = re.compile(f" *({cell})" if spaced else f"({cell})")
        # In a lone column, any delimiter could be taken for the file's.
        marks = re.escape(DELIMITERS) if self.width == 1 else delimiter
        special = f'["\r\n{marks}]'
        self._needs_quotes = re.compile(f"{special}|^ " if spaced else special)
        sample = [
            self._text[start:end]
            for row in islice(self.rows(), _SAMPLE_ROWS)
            for start, end in self._cells(*row)
        ]
        words = [each for each in sample if any(map(str.isalpha, each))]
        self._quotes_all = self._quoted and all(each.startswith('"') for each in words)
        self._quotes_all &= any(map(self._is_quoted_by_choice, words))

    def rows(self) -> Iterator[_Span]:
        """Where each row is in the text, without its line end."""
        start, text = self._parsed.start, self._text
        if not self._quoted:
            yield from ((start + a, start + b) for a, b in line_spans(text[start:]))
            return
        while start < len(text):
            end = self._cells(start, len(text))[-1][1]
            yield start, end
            start = end + (2 if text.startswith("\r\n", end) else 1)

    def splices(self, row: _Span, edits: Mapping[int, CellEdit]) -> Iterator[Splice]:
        cells = self._cells(*row)
        for place, edit in edits.items():
            if place < len(cells):
                start, end = cells[place]
                if (cell := self._written(edit, self._text[start:end])) is not None:
                    yield Splice(start, end, cell)
        for place in range(len(cells), max(edits) + 1):
            cell = self._written(edits.get(place, CellEdit("", "", "")), "")
            yield Splice(row[1], row[1], self._separator + (cell or ""))

    def _cells(self, start: int, end: int) -> list[_Span]:
        spans = []
        while found := self._cell.match(self._text, start, end):
            spans.append(found.span(1))
            if not self._text.startswith(self._parsed.delimiter, found.end(), end):
                break
            start = found.end() + 1
        return spans

    def _written(self, edit: CellEdit, old_cell: str) -> str | None:
        """The cell as it is to stand in the file, or None if it cannot."""
        if why := self._refusal(edit.text):
            self.problems.append((edit.address, why))
            return None
        text = edit.text
        earlier = self._work[edit.address].earlier_texts if edit.address in self._work else ()
        if not opens_like(text, (edit.old, *earlier)) and (text := inert(text)) != edit.text:
            self.problems.append((edit.address, MADE_INERT))
        if "\r\n" in old_cell:
            text = re.sub("\r?\n", "\r\n", text)
        if self._quoted and (
            self._quotes_all
            or self._is_quoted_by_choice(old_cell)
            or self._needs_quotes.search(text)
            or (self.width == 1 and edit.old and not text)  # or its row would be an empty line
        ):
            return '"{}"'.format(text.replace('"', '""'))
        return text

    def _refusal(self, text: str) -> NotWritten | None:
        if not self._parsed.decoded.can_hold(text):
            return self._parsed.decoded.cannot_hold
        if self._quoted:
            return None
        delimiter = self._parsed.delimiter
        if "\r" in text or "\n" in text:
            return NotWritten("not written: without quotes, a cell cannot hold a line break")
        if delimiter in text:
            return NotWritten(
                "not written: without quotes, a cell cannot hold the delimiter {delimiter!r}",
                delimiter=delimiter,
            )
        return None

    def _is_quoted_by_choice(self, cell: str) -> bool:
        return cell.startswith('"') and not self._needs_quotes.search(cell[1:-1])
