"""A Word file that is essentially one table, such as a bilingual review, read as a sheet."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from gramlight_core.formats.limits import MAX_CELLS, MAX_COLUMNS, check_shape
from gramlight_core.formats.markup.parsing import Element, name_of
from gramlight_core.formats.names import is_known_heading
from gramlight_core.formats.table import Table, Upload
from gramlight_core.formats.tables.grid import GridRow, table_from_grid
from gramlight_core.formats.word.comments import Comments
from gramlight_core.formats.word.document import WordFile, live_children, paragraphs_in
from gramlight_core.formats.word.elements import attribute, setting
from gramlight_core.formats.word.omissions import notes_on
from gramlight_core.job.context import SegmentContext, unless_empty
from gramlight_core.messages import InputError, Message

# A title and a few instructions may stand outside: this many characters, or this share.
_LONGEST_PREAMBLE = 300
_SHARE_OUTSIDE = 0.1
# Between the two fullest columns. Chinese has about a third of its translation's characters, and
# the labels of a form have fewer still.
_WIDEST_RATIO = 4


class Row(NamedTuple):
    element: Element
    cells: dict[int, Element]  # by the first column that each spans
    width: int


def is_one_table(upload: Upload) -> bool:
    document = WordFile(upload)
    rows = rows_of(document)
    if len(rows) < 2 or any(row.element.find(".//{*}tbl") is not None for row in rows):
        return False
    inside = sum(_length(document, row.element) for row in rows)
    outside = _length(document, document.main) - inside
    if outside > max(min(_LONGEST_PREAMBLE, inside), inside * _SHARE_OUTSIDE):
        return False
    if (width := max(row.width for row in rows)) > MAX_COLUMNS or width * len(rows) > MAX_CELLS:
        return False
    grid = [_texts(document, row) for row in rows]
    if any(sum(map(is_known_heading, texts)) > 1 for texts in grid[:3]):
        return True
    letters = [
        [sum(map(str.isalpha, text)) for text in column]
        for column in zip_longest(*grid, fillvalue="")
    ]
    filled = sorted(sum(column) for column in letters if 2 * sum(map(bool, column)) >= len(rows))
    return len(filled) > 1 and filled[-1] <= _WIDEST_RATIO * filled[-2]


def read(upload: Upload) -> Table:
    document = WordFile(upload)
    rows = rows_of(document)
    table = table_of(document, rows, upload)
    comments = Comments(document)
    notes = (comments.on([rows[int(address) - 1].element]) for address in table.addresses)
    contexts = [unless_empty(SegmentContext(notes=each)) for each in notes]
    table.contexts = contexts if any(contexts) else ()
    left_out = sum(_length(document, story) for story in document.stories.values()) - sum(
        _length(document, row.element) for row in rows
    )
    # With no text left out and known headings, the file is surely a table.
    if upload.options.format is None and (left_out or table.notes):
        template = "{file} is read as a table. To read all its paragraphs, choose the format docx."
        table.notes.append(Message(template, file=upload.name))
    table.notes += notes_on(document, upload.name)
    return table


def table_of(document: WordFile, rows: Sequence[Row], upload: Upload) -> Table:
    if not rows:
        raise InputError("{file} has no table in it.", file=upload.name)
    check_shape(len(rows), max(row.width for row in rows), upload.name)
    grid = (GridRow(n, _texts(document, row)) for n, row in enumerate(rows, 1))
    return table_from_grid(grid, upload)


def rows_of(document: WordFile) -> list[Row]:
    """The rows of the table with the most text, and of any others as wide, which continue it."""
    tables = [
        [_row(each) for each in _named(table, "tr")]
        for body in _named(document.main, "body")
        for table in _named(body, "tbl")
    ]
    widths = [max((row.width for row in rows), default=0) for rows in tables]
    lengths = [sum(_length(document, row.element) for row in rows) for rows in tables]
    width = widths[lengths.index(max(lengths))] if tables else 0
    return [
        row
        for rows, columns in zip(tables, widths, strict=True)
        if columns == width
        for row in rows
    ]


def cell_paragraphs(document: WordFile, cell: Element) -> list[list[Element]]:
    """A paragraph whose text is all hidden is no line of the cell."""
    paragraphs = list(paragraphs_in(cell, with_boxes=False))
    if not document.hides_text:
        return paragraphs
    return [each for each in paragraphs if not _is_all_hidden(document, each)] or paragraphs[-1:]


def _is_all_hidden(document: WordFile, elements: Sequence[Element]) -> bool:
    texts = [text for each in elements for text in each.iter("{*}t")]
    return bool(texts) and all(map(document.is_hidden, texts))


def _named(parent: Element, name: str) -> Iterator[Element]:
    return (each for each in live_children(parent) if name_of(each) == name)


def _row(element: Element) -> Row:
    cells, column = {}, _count(setting(element, "trPr", "gridBefore"))
    for cell in _named(element, "tc"):
        cells[column] = cell
        column += _count(setting(cell, "tcPr", "gridSpan")) or 1
    return Row(element, cells, column)


def _count(element: Element | None) -> int:
    value = attribute(element)[:9]
    return min(int(value), MAX_COLUMNS + 1) if value.isdecimal() else 0


def _texts(document: WordFile, row: Row) -> list[str]:
    texts = [""] * row.width
    for column, cell in row.cells.items():
        lines = (document.paragraph(each).text.plain for each in cell_paragraphs(document, cell))
        texts[column] = "\n".join(lines)
    return texts


def _length(document: WordFile, element: Element) -> int:
    return sum(
        len(each.text or "") for each in element.iter("{*}t") if not document.is_hidden(each)
    )
