"""Any file to a table. To add a format, write its reader and list it here."""

import re
from collections.abc import Callable
from dataclasses import replace
from enum import Flag, auto
from functools import partial
from pathlib import Path, PurePath
from pkgutil import resolve_name
from typing import Any, NamedTuple

from gramlight_core.formats import nbest
from gramlight_core.formats.decoding import XML_PROLOG, decode
from gramlight_core.formats.delimited import reading as delimited
from gramlight_core.formats.json_records import chat_turns
from gramlight_core.formats.limits import check_segments
from gramlight_core.formats.loading import load
from gramlight_core.formats.plain_text import line_aligned as text_file
from gramlight_core.formats.plain_text import prose
from gramlight_core.formats.table import (
    Patched,
    ReadOptions,
    Table,
    Upload,
    WorkByAddress,
    WriteOptions,
)
from gramlight_core.formats.tables import reshaping as system_rows
from gramlight_core.formats.tables.reshaping import Reshaped
from gramlight_core.messages import InputError, Message
from gramlight_core.text.limits import MAX_CHARACTERS, check_length


class Carries(Flag):
    """What a format holds besides plain texts."""

    NOTHING = 0
    TAGS = auto()
    STATES = auto()
    COMMENTS = auto()
    LOCKS = auto()


class Format(NamedTuple):
    name: str
    suffixes: str
    read: Callable[[Upload], Table]
    patch: Callable[[Upload, WorkByAddress, WriteOptions], Patched] | None = None
    carries: Carries = Carries.NOTHING
    root: str = ""  # the name of the root element, for XML
    is_table: bool = False  # its `patch` takes a `RowWork`'s `cells`, not its `text`
    tracks_changes: bool = False

    @property
    def takes_edits(self) -> bool:
        return self.patch is not None


def _lazy(name: str) -> Callable[..., Any]:
    """The function `module:function`, imported on first use: lxml would slow each start."""
    return lambda *arguments: resolve_name(f"{__package__}.{name}")(*arguments)


_read_sheet = _lazy("workbook.reading:read")
_patch_delimited = _lazy("delimited.writing:patch")
_read_json, _patch_json = _lazy("json_records.reading:read"), _lazy("json_records.writing:patch")
_read_cues, _patch_cues = _lazy("subtitles.reading:read"), _lazy("subtitles.reading:patch")

FORMATS = {
    each.name: each
    for each in (
        Format("text", ".txt", text_file.read, text_file.patch),
        *(
            Format(name, "", partial(prose.read, find), partial(prose.patch, find))
            for name, find in prose.FINDERS.items()
        ),
        Format("csv", ".csv", delimited.read_csv, _patch_delimited, is_table=True),
        Format("tsv", ".tsv .tab", delimited.read_tsv, _patch_delimited, is_table=True),
        Format(
            "xlsx",
            ".xlsx .xlsm .xlsb",
            _read_sheet,
            _lazy("workbook.xlsx_writing:patch"),
            is_table=True,
        ),
        Format("xls", ".xls", _read_sheet),
        Format("ods", ".ods", _read_sheet, _lazy("workbook.ods_writing:patch"), is_table=True),
        Format(
            "docx",
            ".docx .docm .doc",
            _lazy("word.reading:read"),
            _lazy("word.writing:patch"),
            Carries.TAGS | Carries.COMMENTS,
            tracks_changes=True,
        ),
        Format(
            "docx-table",
            "",
            _lazy("word.table_reading:read"),
            _lazy("word.table_writing:patch"),
            Carries.COMMENTS,
            is_table=True,
            tracks_changes=True,
        ),
        Format("json", ".json", _read_json, _patch_json, is_table=True),
        Format("jsonl", ".jsonl .ndjson", _read_json, _patch_json, is_table=True),
        Format(
            "xliff",
            ".xlf .xliff .sdlxliff .mqxliff .mxliff .txlf",
            _lazy("xliff.reading:read"),
            _lazy("xliff.writing:patch"),
            Carries.TAGS | Carries.STATES | Carries.COMMENTS | Carries.LOCKS,
            root="xliff",
        ),
        Format(
            "tmx",
            ".tmx",
            _lazy("tmx.reading:read"),
            _lazy("tmx.writing:patch"),
            Carries.TAGS | Carries.COMMENTS,
            root="tmx",
        ),
        Format("wmt-xml", ".xml", _lazy("wmt:read"), root="dataset"),
        Format(
            "po",
            ".po .pot",
            _lazy("po.reading:read"),
            _lazy("po.writing:patch"),
            Carries.STATES | Carries.COMMENTS,
        ),
        Format("nbest", ".nbest", nbest.read),
        Format("srt", ".srt", _read_cues, _patch_cues, Carries.TAGS),
        Format("vtt", ".vtt", _read_cues, _patch_cues, Carries.TAGS),
    )
}
_BY_SUFFIX = {suffix: each for each in FORMATS.values() for suffix in each.suffixes.split()}
_BY_ROOT = {each.root: each for each in FORMATS.values() if each.root}
_ROOT = re.compile(XML_PROLOG + r"<(?:[\w.-]+:)?([\w.-]+)", re.DOTALL)
_OFFICE_SIGNATURES = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"  # a zip, and a compound file
_OPENING_BYTES = 40_000


def read_table(upload: Upload) -> Table:
    if not upload.content:
        raise InputError("{file} is empty.", file=upload.name)
    chosen = FORMATS[upload.options.format] if upload.options.format else _format_of(upload)
    table = chosen.read(upload)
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
        return system_rows.by_segment(table, options)
    return chat_turns.with_turns_lined_up(table) if options.lines_up_turns else None


def patch_file(
    chosen: Format, upload: Upload, work: WorkByAddress, options: WriteOptions
) -> Patched:
    """Writes work on what `read_table` gave, which may have another shape than the file."""
    assert chosen.patch
    is_reshaped = upload.options.system_column or upload.options.lines_up_turns
    if not (is_reshaped and (shape := reshaped(chosen.read(upload), upload.options))):
        return chosen.patch(upload, work, options)
    own_work, addresses, problems = shape.in_own_shape(work)
    patched = chosen.patch(upload, own_work, options)
    problems += [(addresses.get(address, address), why) for address, why in patched.problems]
    return Patched(patched.content, problems)


def read_lines(path: Path) -> list[str]:
    return read_table(replace(load(path), options=ReadOptions(format="text"))).columns[0].texts


def _format_of(upload: Upload) -> Format:
    """The content decides where it is certain, since names are often wrong; else the suffix."""
    named = _BY_SUFFIX.get(PurePath(upload.name).suffix.lower(), FORMATS["text"])
    if word := _word_format(upload, named):
        return word
    if upload.content.startswith(_OFFICE_SIGNATURES):
        return named if named.read is _read_sheet else FORMATS["xlsx"]
    if upload.content.startswith(b"SQLite format 3"):
        raise InputError(
            "{file} is a saved job. Open it on its own, in the window.", file=upload.name
        )
    opening = _opening(upload)
    root = found[1] if (found := _ROOT.match(opening)) else None
    if root in _BY_ROOT:
        return _BY_ROOT[root]
    if root in ("martif", "tbx"):
        raise InputError(
            "{file} is a termbase (TBX). Open a job first, and choose it as the glossary.",
            file=upload.name,
        )
    if root and (named.root or named.read is _read_sheet or opening.startswith("<?xml")):
        raise InputError(
            "{file} is XML or HTML, but not XLIFF, TMX or WMT's: it begins with <{root}>. "
            "Export its text as XLIFF, DOCX or XLSX first.",
            file=upload.name,
            root=root,
        )
    if nbest.looks_like_nbest(opening):
        return FORMATS["nbest"]
    if opening.startswith("WEBVTT"):
        return FORMATS["vtt"]
    # Some programs name tab-separated text .xls, and Excel names it .txt.
    if named.name in ("text", "xls") and delimited.has_tabbed_headings(opening):
        return FORMATS["tsv"]
    return named


def _word_format(upload: Upload, named: Format) -> Format | None:
    is_word = None
    if upload.content.startswith(_OFFICE_SIGNATURES):
        from gramlight_core.formats.word import detecting

        is_word = detecting.is_word(upload.content)
    if not (named.name == "docx" if is_word is None else is_word):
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
