"""A Word file that is essentially one table, such as a bilingual review, read as a sheet."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import zip_longest
from typing import NamedTuple

from gramlight_core.formats.limits import MAX_CELLS, MAX_COLUMNS, check_shape
from gramlight_core.formats.markup.parsing import Element, name_of
from gramlight_core.formats.names import is_known_heading
from gramlight_core.formats.table import NumberedAddresses, Table, Upload
from gramlight_core.formats.tables.grid import GridRow, table_from_grid
from gramlight_core.formats.word.comments import Comments
from gramlight_core.formats.word.document import WordFile, live_children, paragraphs_in
from gramlight_core.formats.word.elements import attribute, setting
from gramlight_core.formats.word.omissions import notes_on, revision_notes
from gramlight_core.formats.word.paragraph import WrittenTags
from gramlight_core.formats.word.review_tables import (
    Opening,
    Tool,
    context_of,
    numbered,
    table_for,
    tool_of,
)
from gramlight_core.formats.word.revisions import has_revisions, revisions_in
from gramlight_core.job.context import Revision, SegmentContext, unless_empty
from gramlight_core.messages import InputError, Message
from gramlight_core.text.tags.tagged import Part

# A title and a few instructions may stand outside: this many characters, or this share.
_LONGEST_PREAMBLE = 300
_SHARE_OUTSIDE = 0.1
# Between the two fullest columns. Chinese has about a third of its translation's characters, and
# the labels of a form have fewer still.
_WIDEST_RATIO = 4
_OPENING_ROWS = 5  # in which a translation tool's table has its first segment


class Row(NamedTuple):
    element: Element
    cells: dict[int, Element]  # by the first column that each spans
    width: int


class Review(NamedTuple):
    """A table that a translation tool exported."""

    tool: Tool
    tags: WrittenTags
    rows: list[Row]  # of all its tables
    first: int  # the index of the first row that is a segment


def find_review(document: WordFile) -> Review | None:
    """Other tables, such as Phrase's on the job, may stand around the one with the segments."""
    tables = _tables(document)
    for rows in tables:
        above: list[str] = []
        for row in rows[:_OPENING_ROWS]:
            cells = [each.strip() for each in _texts(document, row)[:MAX_COLUMNS]]
            styles = [attribute(each) for each in row.element.iterfind("{*}tc[1]//{*}rStyle")]
            if tool := tool_of(Opening(cells, above, styles)):
                alike = _as_wide(tables, _width(rows))
                used = (attribute(each) for each in document.main.iter("{*}rStyle"))
                tags = WrittenTags(tool.tag, tool.tag_style if tool.tag_style in used else "")
                return Review(tool, tags, alike, alike.index(row))
            above = cells
    return None


def is_one_table(upload: Upload) -> bool:
    document = WordFile(upload)
    if not upload.options.guesses_review_tables and find_review(document):
        return True
    rows = _fullest_rows(document)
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
    review = None if upload.options.guesses_review_tables else find_review(document)
    rows, table = grid_of(document, review, upload)
    segments = [rows[int(address) - 1] for address in table.addresses]
    comments, contexts = Comments(document), []
    for n, row in enumerate(segments):
        context = context_of(review.tool, table, n) if review else SegmentContext()
        if not upload.is_literal and has_revisions(row.element):
            context = replace(context, revisions=tuple(_revisions(document, review, row, table)))
            # The tool still gives the rate of a match that was changed.
            if context.revisions and context.match and context.match.is_full:
                context = replace(context, match=None)
        contexts.append(unless_empty(replace(context, notes=comments.on([row.element]))))
    table.contexts = contexts if any(contexts) else ()
    if review:
        if not upload.is_literal:
            _add_tags(document, review, segments, table)
        table.notes = revision_notes(document, upload.name)
        return table
    left_out = sum(_length(document, story) for story in document.stories.values()) - sum(
        _length(document, row.element) for row in rows
    )
    # With no text left out and known headings, the file is surely a table.
    if upload.options.format is None and (left_out or table.notes):
        template = "{file} is read as a table. To read all its paragraphs, choose the format docx."
        table.notes.append(Message(template, file=upload.name))
    table.notes += notes_on(document, upload.name)
    return table


def _revisions(
    document: WordFile, review: Review | None, row: Row, table: Table
) -> Iterator[Revision]:
    for n, column in enumerate(table.columns):
        if column.place in row.cells and (not review or column.is_target):
            lines = cell_paragraphs(document, row.cells[column.place])
            found = revisions_in(document, lines, review.tags if review else None)
            yield from (each._replace(column=n) for each in found)


def grid_of(document: WordFile, review: Review | None, upload: Upload) -> tuple[list[Row], Table]:
    """All rows, and the table of those that are segments, with any tags left as text."""
    rows = review.rows if review else _fullest_rows(document)
    if not rows:
        raise InputError("{file} has no table in it.", file=upload.name)
    check_shape(len(rows), max(row.width for row in rows), upload.name)
    grid = (GridRow(n, _texts(document, row)) for n, row in enumerate(rows, 1))
    if review and not upload.is_literal:
        return rows, _review_table(review, list(grid))
    return rows, table_from_grid(grid, upload)


def _review_table(review: Review, grid: Sequence[GridRow]) -> Table:
    """Titles are left out, also those between the documents of one export."""
    tool, first = review.tool, review.first
    has_texts = [{tool.source, tool.target} <= row.cells.keys() for row in review.rows]
    headings = grid[first - 1].cells if first and len(grid[first - 1].filled) > 2 else []
    segments = [
        row
        for row, is_whole in zip(grid[first:], has_texts[first:], strict=True)
        if is_whole and row.cells != headings and any(map(str.isdecimal, row.cells[0]))
    ]
    table = table_for(tool, headings, [row.cells for row in segments])
    table.addresses = NumberedAddresses(row.number for row in segments)
    table.heading_rows = [row.number for row in grid if row.cells == headings]
    return table


def _add_tags(document: WordFile, review: Review, rows: Sequence[Row], table: Table) -> None:
    tool, columns = review.tool, {each.place: each for each in table.columns}
    sources = [numbered(tool, cell_parts(document, review, row, tool.source)) for row in rows]
    targets = [
        numbered(tool, cell_parts(document, review, row, tool.target), source.tags)
        for row, source in zip(rows, sources, strict=True)
    ]
    for place, texts in ((tool.source, sources), (tool.target, targets)):
        columns[place].texts = []
        columns[place].fill(texts)


def cell_parts(document: WordFile, review: Review, row: Row, place: int) -> list[Part]:
    """A cell's words and the tool's tags. Word's own formatting is no tag here."""
    parts: list[Part] = []
    for elements in cell_paragraphs(document, row.cells[place]):
        if not review.tags.pattern.search(plain := document.plain_text(elements)):
            parts += [plain, "\n"]
            continue
        paragraph = document.paragraph(elements, review.tags)
        written = {tag.number for tag in paragraph.written_tags}
        for part in paragraph.text.parts:
            parts.append(
                part if isinstance(part, str) or part.number in written else part.character
            )
        parts.append("\n")
    return parts[:-1]


def _tables(document: WordFile) -> list[list[Row]]:
    return [
        [_row(each) for each in _named(table, "tr")]
        for body in _named(document.main, "body")
        for table in _named(body, "tbl")
    ]


def _width(rows: Sequence[Row]) -> int:
    return max((row.width for row in rows), default=0)


def _as_wide(tables: Sequence[list[Row]], width: int) -> list[Row]:
    return [row for rows in tables if _width(rows) == width for row in rows]


def _fullest_rows(document: WordFile) -> list[Row]:
    """The rows of the table with the most text, and of any others as wide, which continue it."""
    tables = _tables(document)
    lengths = [sum(_length(document, row.element) for row in rows) for rows in tables]
    return _as_wide(tables, _width(tables[lengths.index(max(lengths))])) if tables else []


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
        lines = map(document.plain_text, cell_paragraphs(document, cell))
        texts[column] = "\n".join(lines)
    return texts


def _length(document: WordFile, element: Element) -> int:
    return sum(
        len(each.text or "") for each in element.iter("{*}t") if not document.is_hidden(each)
    )
