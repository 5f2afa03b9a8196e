"""The text of an XLSX cell, with its runs of formatting."""

import re
from copy import deepcopy

from gramlight_core.formats.markup.parsing import (
    NOT_IN_XML,
    XML_SPACE,
    Element,
    child,
    children,
    name_of,
    new_element,
)
from gramlight_core.formats.workbook.sheet_cells import cut_like_runs
from gramlight_core.formats.workbook.xlsx_book import Book

_ESCAPE = re.compile("_x([0-9A-Fa-f]{4})_")
_UNSAFE = f"\r|{NOT_IN_XML.pattern}"
# An underscore is escaped where it would be read as the start of an escape.
_NEEDS_ESCAPE = re.compile(f"{_UNSAFE}|_(?=x[0-9A-Fa-f]{{4}}(?:_|{_UNSAFE}))")


def set_text(cell: Element, text: str, book: Book) -> bool:
    """Writes the text, and says whether its formatting is sure to be on the right words.

    The string is written inline, as other cells may share the old one.
    """
    runs = _runs(cell, book)
    for old in [each for each in cell if name_of(each) in ("v", "is")]:
        cell.remove(old)
    for attribute in ("t", "vm"):
        cell.attrib.pop(attribute, None)
    if not text:
        return True
    cell.set("t", "inlineStr")
    cell.insert(0, string := new_element(cell, "is"))
    if not runs:
        string.append(_text_element(cell, text))
        return True
    pieces, certain = cut_like_runs([words for words, _ in runs], text)
    for piece, (_, look) in zip(pieces, runs, strict=True):
        if piece:
            string.append(run := new_element(cell, "r"))
            run.extend([*map(deepcopy, look), _text_element(cell, piece)])
    return certain


def _runs(cell: Element, book: Book) -> list[tuple[str, list[Element]]]:
    """Each text with its properties, if it has any. A plain string has no runs."""
    string, index = child(cell, "is"), cell.findtext("{*}v", "").strip()
    if cell.get("t") == "s" and index.isdecimal() and int(index) < len(book.shared_strings):
        string = book.shared_strings[int(index)]
    if string is None or not (runs := children(string, "r")):
        return []
    texts = (
        (_ESCAPE.sub(lambda found: chr(int(found[1], 16)), run.findtext("{*}t", "")), run)
        for run in (string, *runs)
    )
    return [(text, children(run, "rPr")) for text, run in texts if text]


def _text_element(cell: Element, text: str) -> Element:
    element = new_element(cell, "t")
    element.set(XML_SPACE, "preserve")
    element.text = _NEEDS_ESCAPE.sub(lambda found: f"_x{ord(found[0]):04X}_", text)
    return element
