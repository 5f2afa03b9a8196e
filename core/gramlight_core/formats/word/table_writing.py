"""Writes cells and comments into a copy of a Word file that was read as a table."""

from collections import defaultdict
from collections.abc import Sequence
from copy import deepcopy
from itertools import accumulate, pairwise

from gramlight_core.formats.markup.parsing import NOT_IN_XML, Element, child, children, name_of
from gramlight_core.formats.table import (
    CONTROL_CHARACTER,
    NO_PLACE,
    NotWritten,
    Patched,
    Problems,
    Upload,
    WorkByAddress,
    WriteOptions,
)
from gramlight_core.formats.tables.cell_edits import grid_edits
from gramlight_core.formats.word.building import Reviser
from gramlight_core.formats.word.comments import Comments
from gramlight_core.formats.word.document import WordFile
from gramlight_core.formats.word.editing import edit_paragraph, edit_with_written_tags
from gramlight_core.formats.word.elements import add, attribute, make, qualified, setting
from gramlight_core.formats.word.pieces import Piece
from gramlight_core.formats.word.table_reading import (
    Review,
    Row,
    cell_paragraphs,
    cell_parts,
    find_review,
    grid_of,
)
from gramlight_core.formats.workbook.cells import IS_COVERED
from gramlight_core.messages import Message
from gramlight_core.text.tags.placing import TagKind, follow_character
from gramlight_core.text.tags.tagged import Part, Tag, TaggedText

_CELL_LOOKS = {"tcBorders", "shd", "tcMar", "vAlign"}
_IS_THE_TOOLS = NotWritten("not written: the cell holds the segment's id or source")


def patch(upload: Upload, work: WorkByAddress, options: WriteOptions) -> Patched:
    document = WordFile(upload)
    reviser, comments = Reviser(document, options), Comments(document)
    review = find_review(document)
    rows, table = grid_of(
        document, None if upload.options.guesses_review_tables else review, upload
    )
    width = max(row.width for row in rows)
    problems: Problems = []
    edits = grid_edits(table, work, options.new_columns, width, problems)
    if options.new_columns:
        _add_columns(rows, width, len(options.new_columns))
    for number, of_row in edits.items():
        for column, edit in of_row.items():
            cells, tags = rows[number - 1].cells, None
            if review and column == review.tool.target and review.tool.source in cells:
                tags = _CellTags(document, review, rows[number - 1])
            if review and column in (0, review.tool.source):
                found: list[Message] = [_IS_THE_TOOLS]
            elif column in cells:
                found = _write(document, cells[column], edit.text, reviser, tags)
            else:
                found = [IS_COVERED]
            problems += [(edit.address, why) for why in found]
    known = set(table.addresses)
    for address, row in work.items():
        if row.comments and address in known:
            # On the corrected cell, or else on the longest but the first, which is the source.
            cells = rows[int(address) - 1].cells
            corrected = [cells[n] for n in edits.get(int(address), ()) if n < width and n in cells]
            if review and review.tool.target in cells:
                corrected = [cells[review.tool.target]]
            others = [cell for n, cell in cells.items() if n < width]
            cell = max(corrected or others[1:] or others, key=lambda each: len(_words(each)))
            if paragraphs := cell_paragraphs(document, cell):
                comments.add(paragraphs, row, reviser, review.tags if review else None)
                continue
        if row.comments:
            problems.append((address, NO_PLACE))
    return Patched(document.package.saved(), problems)


def _words(cell: Element) -> str:
    return "".join(each.text or "" for each in cell.iter("{*}t"))


class _CellTags:
    """Writes the lines of a tool's target cell. Each tag is kept whole, and in the tool's style."""

    def __init__(self, document: WordFile, review: Review, row: Row) -> None:
        self._document, self._written = document, review.tags
        self._models: dict[str, list[Piece]] = {}  # by label
        for place in (review.tool.source, review.tool.target):
            for elements in (
                cell_paragraphs(document, row.cells[place]) if place in row.cells else ()
            ):
                tags = document.paragraph(elements, review.tags).written_tags
                self._models |= {tag.label: pieces for tag, pieces in tags.items()}
        # Words can look like a tag. Then the source's order tells which is which.
        self._are_tags: dict[str, list[bool]] = defaultdict(list)
        for part in cell_parts(document, review, row, review.tool.source):
            for found in review.tags.pattern.finditer(
                part if isinstance(part, str) else part.label
            ):
                self._are_tags[found[0]].append(not isinstance(part, str))

    def edit(self, elements: Sequence[Element], line: str, reviser: Reviser) -> list[Message]:
        parts, done = list[Part](), 0
        for found in self._written.pattern.finditer(line):
            order = self._are_tags[found[0]]
            if (not order or order.pop(0)) and found[0] in self._models:
                parts += [line[done : found.start()], Tag(0, 0, TagKind.STANDS, found[0])]
                done = found.end()
        text = TaggedText.from_parts([*parts, line[done:]])
        paragraph = self._document.paragraph(elements, self._written)
        return edit_with_written_tags(paragraph, text, self._models, reviser)


def _write(
    document: WordFile, cell: Element, text: str, reviser: Reviser, tags: _CellTags | None
) -> list[Message]:
    """Each paragraph takes its own lines. A new line is a line break, and a lost one joins two."""
    merge = setting(cell, "tcPr", "vMerge")
    if merge is not None and attribute(merge) != "restart":
        return [IS_COVERED]
    if NOT_IN_XML.search(text):
        return [CONTROL_CHARACTER]
    if not (paragraphs := cell_paragraphs(document, cell)):
        return [NO_PLACE]
    old = [document.paragraph(each).text.plain for each in paragraphs]
    followed = follow_character("\n", "\n".join(old), text)
    cuts: list[int | None] = [-1]
    ends = accumulate(len(each) + 1 for each in old)
    for end, (elements, following) in zip(ends, pairwise(paragraphs), strict=False):
        if end - 1 in followed:
            cuts.append(followed[end - 1])
        elif next(elements[-1].itersiblings("{*}p"), None) is following[0]:
            _join(elements, following[0], reviser)
        else:  # at the edge of a content control, an inner table or a hidden paragraph
            cuts.append(None)
    lines = _lines(text, cuts)
    pairs = zip(cell_paragraphs(document, cell), lines, strict=False)
    if tags:
        return [why for elements, line in pairs for why in tags.edit(elements, line, reviser)]
    return [
        why
        for elements, line in pairs
        for why in edit_paragraph(document.paragraph(elements), line, reviser)
    ]


def _lines(text: str, cuts: Sequence[int | None]) -> list[str]:
    """A paragraph with no cut before it is left empty."""
    spans = pairwise([*(cut for cut in cuts if cut is not None), len(text)])
    lines = (text[start + 1 : end] for start, end in spans)
    return ["" if cut is None else next(lines) for cut in cuts]


def _join(elements: Sequence[Element], following: Element, reviser: Reviser) -> None:
    last = elements[-1]
    if reviser.is_clean:
        at = int(child(following, "pPr") is not None)
        following[at:at] = [each for each in last if name_of(each) != "pPr"]
        if (parent := last.getparent()) is not None:
            parent.remove(last)
        return
    if (settings := child(last, "pPr")) is None:
        last.insert(0, settings := make(last, "pPr"))
    if (mark := child(settings, "rPr")) is None:
        later = sum(name_of(each) in ("sectPr", "pPrChange") for each in settings)
        settings.insert(len(settings) - later, mark := make(last, "rPr"))
    mark.insert(len(children(mark, "ins")), reviser.revision("del"))


def _add_columns(rows: Sequence[Row], width: int, count: int) -> None:
    """New columns look like the last. The others narrow, so that the table fits its page."""
    share = width / (width + count)
    for table in {next(row.element.iterancestors("{*}tbl")) for row in rows}:
        if (grid := child(table, "tblGrid")) is not None:
            columns = children(grid, "gridCol")
            mean = sum(_narrow(each, share) for each in columns) // width
            grid[len(columns) : len(columns)] = [
                make(grid, "gridCol", **({"w": str(mean)} if mean else {})) for _ in range(count)
            ]
    for row in rows:
        looks: list[Element] = []
        for cell in row.cells.values():
            _narrow(setting(cell, "tcPr", "tcW"), share)
            looks = [each for each in cell.iterfind("{*}tcPr/*") if name_of(each) in _CELL_LOOKS]
        if (after := setting(row.element, "trPr", "gridAfter")) is not None:
            after.set(qualified(after, "val"), "0")
        for column in range(row.width, width + count):
            cell = row.cells[column] = add(row.element, "tc")
            add(cell, "tcPr").extend(map(deepcopy, looks))
            add(cell, "p")


def _narrow(measure: Element | None, share: float) -> int:
    if measure is None or not attribute(measure, "w").isdecimal():
        return 0
    narrower = round(int(attribute(measure, "w")) * share)
    measure.set(qualified(measure, "w"), str(narrower))
    return narrower
