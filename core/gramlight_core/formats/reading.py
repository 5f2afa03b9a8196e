"""Any file to a table and back: detects the file's format, and calls its reader or writer."""

import re
from dataclasses import replace
from functools import partial
from pathlib import Path, PurePath

from gramlight_core.formats import nbest
from gramlight_core.formats.catalog import BY_SUFFIX, FORMATS, Format
from gramlight_core.formats.decoding import XML_PROLOG, decode
from gramlight_core.formats.delimited.reading import has_tabbed_headings
from gramlight_core.formats.json_records.chat_turns import with_turns_lined_up
from gramlight_core.formats.limits import check_segments
from gramlight_core.formats.loading import load
from gramlight_core.formats.table import (
    Patched,
    ReadOptions,
    Table,
    Upload,
    WorkByAddress,
    WriteOptions,
)
from gramlight_core.formats.tables.reshaping import Reshaped, by_segment
from gramlight_core.formats.tool_files import tool_format
from gramlight_core.messages import InputError, Message
from gramlight_core.text.limits import MAX_CHARACTERS, check_length

_BY_ROOT = {each.root: each for each in FORMATS.values() if each.root}
_ROOT = re.compile(XML_PROLOG + r"<(?:[\w.-]+:)?([\w.-]+)", re.DOTALL)
_OFFICE_SIGNATURES = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"  # a zip, and a compound file
_OPENING_BYTES = 40_000


def read_table(upload: Upload) -> Table:
    if not upload.content:
        raise InputError("{file} is empty.", file=upload.name)
    chosen = FORMATS[upload.options.format] if upload.options.format else _format_of(upload)
    table = chosen.read(upload)
    if upload.options.joins_sheets and chosen.is_workbook:
        from gramlight_core.formats.workbook.documents import read_sheets

        table = read_sheets(upload, table)
    table.format, table.name = chosen.name, upload.name
    check_segments(len(table), upload.name)
    if not table.columns:
        raise InputError("{file} has no segments in it.", file=upload.name)
    for column in table.columns:
        longest = max(column.texts, key=len, default="")
        if len(longest) > MAX_CHARACTERS:
            row = column.texts.index(longest) + 1
            check_length(
                len(longest), Message("{file}, segment {row:,}", file=upload.name, row=row)
            )
    shape = reshaped(table, upload.options)
    return shape.table if shape else table


def reshaped(table: Table, options: ReadOptions) -> Reshaped | None:
    if options.system_column:
        return by_segment(table, options)
    return with_turns_lined_up(table) if options.lines_up_turns else None


def patch_file(upload: Upload, table: Table, work: WorkByAddress, options: WriteOptions) -> Patched:
    """Writes work on the table that `read_table` gave, and proves the copy.

    The table may have another shape than the file.
    """
    chosen = FORMATS[table.format]
    if upload.options.joins_sheets:
        from gramlight_core.formats.workbook.documents import patch_sheets

        return patch_sheets(upload, table, work, options, partial(_proved, chosen))
    is_reshaped = upload.options.system_column or upload.options.lines_up_turns
    if not (is_reshaped and (shape := reshaped(chosen.read(upload), upload.options))):
        return _proved(chosen, upload, table, work, options)
    work_in_file, addresses, problems = shape.in_file_shape(work)
    patched = _proved(chosen, upload, shape.in_file, work_in_file, options)
    problems += [(addresses.get(address, address), why) for address, why in patched.problems]
    flaw = patched.flaw and patched.flaw._replace(address=addresses.get(patched.flaw.address, ""))
    return Patched(patched.content, problems, flaw=flaw)


def _proved(
    chosen: Format, upload: Upload, table: Table, work: WorkByAddress, options: WriteOptions
) -> Patched:
    from gramlight_core.formats.proof import Proof

    assert chosen.patch
    patched = chosen.patch(upload, work, options)
    flaw = Proof(chosen, upload, table, work, patched).first_flaw(options.new_columns)
    return patched._replace(flaw=flaw)


def read_lines(path: Path) -> list[str]:
    return read_table(replace(load(path), options=ReadOptions(format="text"))).columns[0].texts


def _format_of(upload: Upload) -> Format:
    """The content decides where it is certain, since names are often wrong; else the suffix."""
    suffix = PurePath(upload.name).suffix.lower()
    named = BY_SUFFIX.get(suffix, FORMATS["text"])
    if tools := tool_format(upload):
        return tools
    if word := _word_format(upload, suffix):
        return word
    if upload.content.startswith(_OFFICE_SIGNATURES):
        return named if named.is_workbook else FORMATS["xlsx"]
    if upload.content.startswith(b"SQLite format 3"):
        raise InputError(
            "{file} is a saved job. Open it on its own, in the window.", file=upload.name
        )
    opening = _opening(upload)
    root = found[1] if (found := _ROOT.match(opening)) else None
    # Any XML may begin with <root>, so that takes the suffix too.
    if root in _BY_ROOT and (root != "root" or root == named.root):
        return _BY_ROOT[root]
    if root in ("martif", "tbx"):
        raise InputError(
            "{file} is a termbase (TBX). Open a job first, and choose it as the glossary.",
            file=upload.name,
        )
    if root and (named.root or named.is_workbook or opening.startswith("<?xml")):
        raise InputError(
            "{file} is XML or HTML of a kind that Gramlight does not read: it begins with "
            "<{root}>. Export its text as XLIFF, DOCX or XLSX first.",
            file=upload.name,
            root=root,
        )
    if nbest.looks_like_nbest(opening):
        return FORMATS["nbest"]
    if opening.startswith("WEBVTT"):
        return FORMATS["vtt"]
    # Some programs name tab-separated text .xls, and Excel names it .txt.
    if (named.is_line_aligned or suffix == ".xls") and has_tabbed_headings(opening):
        return FORMATS["tsv"]
    if named is FORMATS["json"]:
        from gramlight_core.formats.strings.json_strings import holds_strings

        return FORMATS["json-strings"] if holds_strings(upload) else named
    return named


def _word_format(upload: Upload, suffix: str) -> Format | None:
    is_word = None
    if upload.content.startswith(_OFFICE_SIGNATURES):
        from gramlight_core.formats.word import detecting

        is_word = detecting.is_word(upload.content)
    if not (suffix in FORMATS["docx"].suffixes.split() if is_word is None else is_word):
        return None
    from gramlight_core.formats.word.table_reading import is_one_table

    return FORMATS["docx-table" if is_one_table(upload) else "docx"]


def _opening(upload: Upload) -> str:
    start = upload.content[:_OPENING_BYTES]
    if b"\0" not in start:
        return start.decode("utf-8-sig", "replace")
    try:
        return decode(replace(upload, content=start)).text
    except InputError:
        return start.decode("utf-16", "replace")
