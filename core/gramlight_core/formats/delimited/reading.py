"""CSV, TSV, and cells pasted from a spreadsheet."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from operator import itemgetter
from typing import NamedTuple

from gramlight_core.formats.decoding import Decoded, decode
from gramlight_core.formats.limits import MAX_BYTES, MAX_CELLS, MAX_COLUMNS, MAX_SEGMENTS
from gramlight_core.formats.lines import line_end, split_lines
from gramlight_core.formats.names import is_known_heading
from gramlight_core.formats.table import Table, Upload
from gramlight_core.formats.tables.grid import GridRow, check_limits, find_header, table_from_grid
from gramlight_core.messages import InputError, Message

DELIMITERS = "\t;,|"
_SAMPLE_CHARACTERS = 100_000
_SAMPLE_ROWS = 200
# A very long line comes in pieces, or its cells alone could fill the memory.
_LINE = re.compile(r"[^\r\n]{0,1000000}+(?:\r\n?|\n)|[^\r\n]{1,1000000}+")


class Parsed(NamedTuple):
    table: Table
    decoded: Decoded
    start: int  # in the text, after any `sep=` hint
    delimiter: str
    rows: list[GridRow]  # all, with titles and empty ones


def read(upload: Upload, delimiter: str | None) -> Table:
    """With no `delimiter`, or one that the file lacks, it is guessed."""
    return parse(upload, delimiter).table


def has_tabbed_headings(text: str) -> bool:
    """Whether the first line has known headings between tabs, as in a .txt file from Excel."""
    first = text[:_SAMPLE_CHARACTERS].lstrip("\r\n").partition("\n")[0]
    return sum(map(is_known_heading, first.split("\t")[:MAX_COLUMNS])) > 1


def is_spaced(text: str, delimiter: str) -> bool:
    """Whether a space follows each delimiter, as when people type a table."""
    first_line = text.lstrip().partition("\n")[0].rstrip()
    return first_line.count(delimiter) == first_line.count(f"{delimiter} ") > 0


def parse(upload: Upload, delimiter: str | None) -> Parsed:
    csv.field_size_limit(MAX_BYTES)
    decoded = decode(upload)
    text = decoded.text
    if hint := re.match(r'"?sep=(.)"?(?=[\r\n])', text):
        text, delimiter = text[hint.end() :], hint[1] if hint[1] in DELIMITERS else None
    if delimiter is None or delimiter not in text:
        delimiter = _guess_delimiter(text, delimiter or ",")
    if not upload.is_literal:
        _check_limits(text, delimiter, upload)
    quoted, notes = upload.options.quoted, []
    if quoted is None:
        quoted = delimiter != "\t" or _tabbed_cells_are_quoted(text, upload.name)
        if delimiter == "\t" and re.search(r'(?:^|[\t\r\n])"', text):
            reading = (
                "{file}: quotes around cells were read as a spreadsheet's quoting, and removed."
                if quoted
                else "{file}: cells that open with a quote were read as they stand."
            )
            notes.append(Message(reading, file=upload.name))
    rows = list(
        _quoted_rows(text, delimiter, upload.name) if quoted else _bare_rows(text, delimiter)
    )
    notes += _check_widths([row for row in rows if row.filled], upload)
    table = table_from_grid(rows, upload)
    table.quoted = quoted
    table.notes += notes
    return Parsed(decoded.stamp(table), decoded, len(decoded.text) - len(text), delimiter, rows)


def _check_limits(text: str, delimiter: str, upload: Upload) -> None:
    """Refuses a text that is too large, before any row is kept. A small one is not parsed."""
    height = text.count(line_end(text)) + 1
    width = text.count(delimiter) // height + 1
    is_small = height <= MAX_SEGMENTS and 2 * width <= MAX_COLUMNS and height * width <= MAX_CELLS
    mark = re.escape(delimiter)
    if is_small and not re.search(rf"(?m)^(?:[^{mark}\n]*+{mark}){{{MAX_COLUMNS}}}", text):
        return
    # Quotes only ever join cells and rows, so in doubt they count: no file is refused wrongly.
    quoted = upload.options.quoted is not False
    rows = csv.reader(
        map(itemgetter(0), _LINE.finditer(text)),
        delimiter=delimiter,
        quoting=csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE,
        skipinitialspace=is_spaced(text[:_SAMPLE_CHARACTERS], delimiter),
    )
    check_limits(rows, upload)


def _bare_rows(text: str, delimiter: str) -> Iterator[GridRow]:
    return (GridRow(n, line.split(delimiter)) for n, line in enumerate(split_lines(text), 1))


def _quoted_rows(text: str, delimiter: str, name: str) -> Iterator[GridRow]:
    spaced = is_spaced(text, delimiter)
    reader = csv.reader(
        io.StringIO(text, newline=""), delimiter=delimiter, strict=True, skipinitialspace=spaced
    )
    line = 1
    try:
        for cells in reader:
            yield GridRow(line, [cell.replace("\r\n", "\n") for cell in cells])
            line = reader.line_num + 1
    except csv.Error as error:
        raise InputError(
            "{file}, line {line:,}: a cell opens with a quote and does not end with one. "
            "Quote the whole cell and double the quotes in it, or read quotes as text.",
            file=name,
            line=line,
        ) from error


def _guess_delimiter(text: str, usual: str) -> str:
    """The delimiter that brings out known headings, and then the most rows of one width."""

    def fitness(delimiter: str) -> tuple[int, float, bool]:
        rows: list[list[str]] = []
        sample = io.StringIO(text[:_SAMPLE_CHARACTERS], newline="")
        with suppress(csv.Error):
            rows.extend(islice(filter(any, csv.reader(sample, delimiter=delimiter)), _SAMPLE_ROWS))
        split = [row for row in rows if len(row) > 1]
        if not split:
            return 0, 0, delimiter == usual
        known = max(sum(map(is_known_heading, row[:MAX_COLUMNS])) for row in split[:5])
        alike = Counter(map(len, split)).most_common(1)[0][1]
        # Commas also stand in sentences, so on a tie they lose.
        return known if known > 1 else 0, alike / len(rows), delimiter != ","

    best = max(DELIMITERS, key=fitness)
    return best if fitness(best)[:2] > (0, 0.5) else usual


def _tabbed_cells_are_quoted(text: str, name: str) -> bool:
    """Whether quotes in a TSV file are a spreadsheet's quoting, and not part of the texts.

    Spreadsheets quote the cells that need it. Scripts quote none, but a text may open with a quote.
    """
    if '"' not in text:
        return False
    try:
        parsed = [row for row in _quoted_rows(text, "\t", name) if row.filled]
    except InputError:
        return False
    bare = [row for row in _bare_rows(text, "\t") if row.filled]
    if len(parsed) != len(bare) or any(
        len(a.cells) != len(b.cells) for a, b in zip(parsed, bare, strict=True)
    ):
        return _misfits(parsed) < _misfits(bare) or len(parsed) == 1
    cells = [cell for row in bare for cell in row.filled]
    wrapped = [cell for cell in cells if cell.startswith('"')]
    others = "".join(cell for cell in cells if not cell.startswith('"'))
    if '"' in others:
        return False
    needed = any('""' in cell for cell in wrapped) or not re.search(r"[^\W\d]", others)
    return needed or (
        all("," in cell for cell in wrapped) and "," not in others and len(wrapped) > 1
    )


def _misfits(rows: list[GridRow]) -> int:
    return len(rows) - max(Counter(len(row.cells) for row in rows).values(), default=0)


def _check_widths(rows: list[GridRow], upload: Upload) -> list[Message]:
    """Refuses rows with too many cells, and notes those with too few: cells may have slid."""
    if not rows or upload.is_literal:
        return []
    header = find_header(rows, upload.options)
    usual = Counter(len(row.cells) for row in rows).most_common(1)[0][0]
    width = usual if header is None else len(rows[header].cells)
    short = []
    for row in rows[header or 0 :]:
        if GridRow(row.number, row.cells[width:]).filled:
            raise InputError(
                "{file}, line {line:,}: there are {found} cells where {width} are expected. "
                "A cell that holds the delimiter must be in quotes.",
                file=upload.name,
                line=row.number,
                found=len(row.cells),
                width=width,
            )
        if len(row.cells) < min(width, usual):
            short.append(row.number)
    if not short:
        return []
    template = (
        "{file}: rows with too few cells, read as ending in empty ones: "
        "{count:,}, first on line {line:,}."
    )
    return [Message(template, file=upload.name, count=len(short), line=short[0])]
