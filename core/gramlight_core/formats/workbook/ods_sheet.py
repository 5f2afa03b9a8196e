"""The rows, cells and columns of one ODS sheet, where one element may stand for many alike."""

from bisect import bisect_right
from collections.abc import Iterator
from copy import deepcopy

from lxml import etree

from gramlight_core.formats.markup.parsing import Element, name_of

CONTENT_PART = "content.xml"
TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_ROWS, _COLUMNS = f"{TABLE}number-rows-repeated", f"{TABLE}number-columns-repeated"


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

    def own(self, place: int) -> Element:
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
