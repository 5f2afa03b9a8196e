"""The text of an ODS cell, with its spans of formatting and its links."""

import re
from collections.abc import Iterator
from itertools import groupby

from lxml import etree

from gramlight_core.formats.markup.parsing import Element, add_text, children, name_of
from gramlight_core.formats.workbook.sheet_cells import cut_like_runs

OFFICE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}"
_TEXT = "{urn:oasis:names:tc:opendocument:xmlns:text:1.0}"
_VALUE = re.compile(r"\}(?:value-type|currency|(?:\w+-)?value)$")
# OpenDocument folds white space as HTML does, and keeps only a lone space between words.
_SPACING = re.compile(r"(\t|\A +| +\Z|(?<=[\t\r]) +| {2,})")

_Wrappers = tuple[Element, ...]  # the spans and links around a text, outermost first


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
