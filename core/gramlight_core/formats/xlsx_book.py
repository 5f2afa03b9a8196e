"""Finds the parts of an XLSX workbook. Namespaces are overlooked, as Strict XLSX has others."""

import re
from functools import cached_property
from typing import NamedTuple
from urllib.parse import unquote

from gramlight_core.formats.archive import Archive, unreadable
from gramlight_core.formats.markup import Element, child, children, name_of, new_element
from gramlight_core.formats.relationships import kind_of, links_part, resolved
from gramlight_core.formats.table import Upload
from gramlight_core.messages import InputError

_FORMULA = re.compile(rb"<(?:\w+:)?f[\s>]")
# In the schema's order, `calcPr` follows these elements.
_BEFORE_CALCULATION = ("sheets", "functionGroups", "externalReferences", "definedNames")


class _Link(NamedTuple):
    id: str
    kind: str
    part: str


class Book:
    def __init__(self, upload: Upload) -> None:
        self._upload, self._archive = upload, Archive(upload)
        self._part = next(iter(self._linked("", "officeDocument")), "xl/workbook.xml")
        if self._part not in self._archive or self._part.endswith(".bin"):
            raise InputError(
                "{file} is not an XLSX file inside, but XLSB, XLS or another kind that cannot be "
                "written into. Save it as XLSX, and open that.",
                file=upload.name,
            )
        self._root = self._archive.parse(self._part)

    def sheet(self, name: str) -> tuple[str, Element]:
        """The name and the root of the sheet's part."""
        part = self.sheet_part(name)
        return part, self._archive.parse(part)

    def sheet_part(self, name: str) -> str:
        parts = {link.id: link.part for link in self._links(self._part)}
        for sheet in self._root.iterfind("{*}sheets/{*}sheet"):
            for key, value in sheet.items():
                if sheet.get("name") == name and key.endswith("}id") and value in parts:
                    return parts[value]
        raise unreadable(self._upload)

    def attached(self, part: str, kind: str) -> list[Element]:
        """The roots of the parts that `part` links to, such as a sheet's tables or drawings."""
        return [self._archive.parse(name) for name in self._linked(part, kind)]

    @cached_property
    def shared_strings(self) -> list[Element]:
        tables = self.attached(self._part, "sharedStrings")
        return [string for table in tables for string in children(table, "si")]

    def with_sheet(self, part: str, root: Element) -> bytes:
        parts = {part: root}
        sheets = self._linked(self._part, "worksheet")
        if any(_FORMULA.search(self._archive.read(name)) for name in sheets):
            self._ask_for_recalculation()
            parts[self._part] = self._root
        return self._archive.with_parts(parts)

    def _ask_for_recalculation(self) -> None:
        calculation = child(self._root, "calcPr")
        if calculation is None:
            calculation = new_element(self._root, "calcPr")
            before = [each for each in self._root if name_of(each) in _BEFORE_CALCULATION]
            before[-1].addnext(calculation)
        calculation.set("fullCalcOnLoad", "1")

    def _linked(self, part: str, kind: str) -> list[str]:
        return [link.part for link in self._links(part) if link.kind == kind]

    def _links(self, part: str) -> list[_Link]:
        listing = links_part(part)
        if listing not in self._archive:
            return []
        links = []
        for link in children(self._archive.parse(listing), "Relationship"):
            target = resolved(part, link.get("Target", ""))
            target = target if target in self._archive else unquote(target)
            if target in self._archive:
                links.append(_Link(link.get("Id", ""), kind_of(link), target))
        return links
