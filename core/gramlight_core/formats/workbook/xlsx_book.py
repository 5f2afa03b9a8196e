"""Finds the parts of an XLSX workbook. Namespaces are overlooked, as Strict XLSX has others."""

import re
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import NamedTuple
from urllib.parse import unquote

from gramlight_core.formats.markup.archive import Archive, kind_of, links_part, resolved, unreadable
from gramlight_core.formats.markup.parsing import Element, child, children, name_of, new_element
from gramlight_core.formats.table import Upload
from gramlight_core.formats.workbook.cells import cell_name
from gramlight_core.formats.workbook.formulas import Reads, references
from gramlight_core.formats.workbook.number_formats import BUILT_IN
from gramlight_core.formats.workbook.xlsx_sheet import TRUE
from gramlight_core.messages import InputError

_FORMULA = re.compile(rb"<(?:\w+:)?f[\s>]")
_CALL_OR_TABLE = re.compile(r"\w[(\[]")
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
        if name not in self._sheet_parts:
            raise unreadable(self._upload)
        return self._sheet_parts[name]

    def attached(self, part: str, kind: str) -> list[Element]:
        """The roots of the parts that `part` links to, such as a sheet's tables or drawings."""
        return [self._archive.parse(name) for name in self._linked(part, kind)]

    @cached_property
    def shared_strings(self) -> list[Element]:
        tables = self.attached(self._part, "sharedStrings")
        return [string for table in tables for string in children(table, "si")]

    @cached_property
    def number_formats(self) -> list[str]:
        """The format of each of the styles that cells name by number."""
        formats = []
        for styles in self.attached(self._part, "styles"):
            codes = BUILT_IN | {
                int(each.get("numFmtId", 0)): each.get("formatCode", "")
                for each in styles.iterfind("{*}numFmts/{*}numFmt")
            }
            for style in styles.iterfind("{*}cellXfs/{*}xf"):
                formats.append(codes.get(int(style.get("numFmtId", 0)), ""))
        return formats

    @property
    def counts_from_1904(self) -> bool:
        return any(each.get("date1904") in TRUE for each in children(self._root, "workbookPr"))

    @cached_property
    def sheets_with_formulas(self) -> list[str]:
        parts = self._sheet_parts.items()
        return [name for name, part in parts if _FORMULA.search(self._archive.read(part))]

    def tables(self, sheet: str) -> dict[str, Element]:
        """The roots of the sheet's tables, by the names of their parts."""
        parts = self._linked(self.sheet_part(sheet), "table")
        return {part: self._archive.parse(part) for part in parts}

    def tables_by_name(self) -> dict[str, tuple[str, Element]]:
        """Each table with its sheet, by the name that formulas know it by."""
        return {
            table.get("displayName", "").casefold(): (sheet, table)
            for sheet in self._sheet_parts
            for table in self.tables(sheet).values()
        }

    def defined_names(self) -> Iterator[tuple[str, Reads | None]]:
        """What each name stands for, or None where that is computed."""
        for name in self._root.iterfind("{*}definedNames/{*}definedName"):
            text = name.text or ""
            is_computed = _CALL_OR_TABLE.search(re.sub("'[^']*'", "", text))
            yield name.get("name", ""), None if is_computed else references(text, "")

    def with_filter_up_to(self, sheet: str, column: int) -> dict[str, Element]:
        """The workbook's own part, which repeats the range of each sheet's filter."""
        letters = cell_name(1, column)[:-1]
        for name in self._root.iterfind("{*}definedNames/*[@name='_xlnm._FilterDatabase']"):
            if name.text and any(each == sheet for each, _ in references(name.text, "")):
                name.text = re.sub(r":\$[A-Z]+(?=\$\d+$)", f":${letters}", name.text)
        return {self._part: self._root}

    def with_parts(self, parts: Mapping[str, Element]) -> bytes:
        if self.sheets_with_formulas:
            self._ask_for_recalculation()
            parts = {**parts, self._part: self._root}
        return self._archive.with_parts(parts)

    @cached_property
    def _sheet_parts(self) -> dict[str, str]:
        parts = {link.id: link.part for link in self._links(self._part)}
        return {
            sheet.get("name", ""): parts[value]
            for sheet in self._root.iterfind("{*}sheets/{*}sheet")
            for key, value in sheet.items()
            if key.endswith("}id") and value in parts
        }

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
