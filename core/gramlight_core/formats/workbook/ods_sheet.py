"""The rows, columns and cells of one ODS sheet, and the formatted text of a cell."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from copy import deepcopy
from itertools import groupby

from lxml import etree

from gramlight_core.formats.markup.parsing import Element, add_text, children, name_of
from gramlight_core.formats.workbook.cells import cut_like_runs

CONTENT_PART = "content.xml"
TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_ROWS = f"{TABLE}number-rows-repeated"
_COLUMNS = f"{TABLE}number-columns-repeated"

OFFICE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}"
_TEXT = "{urn:oasis:names:tc:opendocument:xmlns:text:1.0}"
_VALUE = re.compile(r"\}(?:value-type|currency|(?:\w+-)?value)$")
# OpenDocument folds white space as HTML does, and keeps only a lone space between words.
_SPACING = re.compile(r"(\t|\A +| +\Z|(?<=[\t\r]) +| {2,})")

_Wrappers = tuple[Element, ...]  # the spans and links around a text, outermost first


class Repeats:
    """Rows, columns or cells by their place, counted from 0. One element may fill many places."""

    def __init__(self, elements: list[Element], attribute: str) -> None:
        self._elements, self._attribute = elements, attribute
        self._starts = [0]
        for element in elements:
            self._starts.append(self._starts[-1] + int(element.get(attribute, 1)))

    def __iter__(self) -> Iterator[tuple[range, Element]]:
        return zip(map(range, self._starts, self._starts[1:]), self._elements, strict=False)

    def get(self, place: int) -> Element | None:
        index = bisect_right(self._starts, place) - 1
        return self._elements[index] if index < len(self._elements) else None

    def separate(self, place: int) -> Element:
        """An element for that place alone. It is split from its repeats, or added at the end."""
        if (missing := place + 1 - self._starts[-1]) > 0:
            last = self._elements[-1]
            last.addnext(added := last.makeelement(str(last.tag).replace("covered-", "")))
            self._elements.append(added)
            self._starts.append(place + 1)
            self._set_count(added, missing)
        self._split(place)
        self._split(place + 1)
        return self._elements[bisect_right(self._starts, place) - 1]

    def _split(self, place: int) -> None:
        index = bisect_right(self._starts, place) - 1
        if self._starts[index] != place:
            element = self._elements[index]
            element.addnext(rest := deepcopy(element))
            self._set_count(element, place - self._starts[index])
            self._set_count(rest, self._starts[index + 1] - place)
            self._elements.insert(index + 1, rest)
            self._starts.insert(index + 1, place)

    def _set_count(self, element: Element, count: int) -> None:
        if count > 1:
            element.set(self._attribute, str(count))
        else:
            element.attrib.pop(self._attribute, None)


def rows_of(sheet: Element) -> Repeats:
    return Repeats(list(_among_groups(sheet, "row")), _ROWS)


def columns_of(sheet: Element) -> Repeats:
    columns = list(_among_groups(sheet, "column"))
    if not columns:
        columns.append(etree.Element(f"{TABLE}table-column"))
        next(each for each in sheet if "row" in name_of(each)).addprevious(columns[0])
    return Repeats(columns, _COLUMNS)


def cells_of(row: Element) -> Repeats:
    cells = row.iterchildren(f"{TABLE}table-cell", f"{TABLE}covered-table-cell")
    return Repeats(list(cells), _COLUMNS)


def _among_groups(parent: Element, kind: str) -> Iterator[Element]:
    """Rows and columns may be in groups, or marked as headings to print on each page."""
    for each in parent:
        if name_of(each) == f"table-{kind}":
            yield each
        elif name_of(each) in (f"table-{kind}s", f"table-{kind}-group", f"table-header-{kind}s"):
            yield from _among_groups(each, kind)


def clear(cell: Element) -> None:
    """Removes the cell's value. Its style, formula and comment stay."""
    for name in filter(_VALUE.search, cell.keys()):
        del cell.attrib[name]
    for paragraph in children(cell, "p"):
        cell.remove(paragraph)


def text_of(cell: Element) -> str:
    return "".join(words for words, _ in _runs(children(cell, "p")))


def set_text(cell: Element, text: str) -> bool:
    """Writes the text, and says whether its formatting is sure to be on the right words."""
    paragraphs = children(cell, "p")
    runs = _runs(paragraphs) or [("", ())]
    clear(cell)
    if not text:
        return True
    cell.set(f"{OFFICE}value-type", "string")
    if "\t" in text or "\r" in text:
        # Not every program reads these from a paragraph.
        cell.set(f"{OFFICE}string-value", text)
    style = dict(paragraphs[0].items()) if paragraphs else {}
    paragraph = etree.SubElement(cell, f"{_TEXT}p", style)
    pieces, certain = cut_like_runs([words for words, _ in runs], text)
    for piece, (_, wrappers) in zip(pieces, runs, strict=True):
        for number, line in enumerate(piece.split("\n")):
            if number:
                paragraph = etree.SubElement(cell, f"{_TEXT}p", style)
            if line:
                parent = paragraph
                for wrapper in wrappers:
                    parent = etree.SubElement(parent, wrapper.tag, dict(wrapper.items()))
                _append(parent, line)
    return certain


def _runs(paragraphs: list[Element]) -> list[tuple[str, _Wrappers]]:
    parts: list[tuple[str, _Wrappers]] = []
    for number, paragraph in enumerate(paragraphs):
        if number:
            parts.append(("\n", parts[-1][1] if parts else ()))
        parts += (part for part in _parts(paragraph, ()) if part[0])
    alike = groupby(parts, key=lambda part: [(each.tag, each.items()) for each in part[1]])
    runs = [list(run) for _, run in alike]
    return [("".join(words for words, _ in run), run[0][1]) for run in runs]


def _parts(element: Element, wrappers: _Wrappers) -> Iterator[tuple[str, _Wrappers]]:
    yield element.text or "", wrappers
    for inner in element:
        name = name_of(inner)
        if name == "s":
            yield " " * int(inner.get(f"{_TEXT}c", 1)), wrappers
        elif name in ("tab", "line-break"):
            yield "\t" if name == "tab" else "\n", wrappers
        elif name:
            yield from _parts(inner, (*wrappers, inner) if name in ("span", "a") else wrappers)
        yield inner.tail or "", wrappers


def _append(parent: Element, line: str) -> None:
    for part in filter(None, _SPACING.split(line)):
        if part == "\t":
            etree.SubElement(parent, f"{_TEXT}tab")
        elif not part.strip(" "):
            etree.SubElement(parent, f"{_TEXT}s", {f"{_TEXT}c": str(len(part))})
        else:
            add_text(parent, part)
