"""Any file to a table. To add a format, write its reader and list it here."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path, PurePath

from gramlight_core.formats.decoding import decode
from gramlight_core.formats.limits import check_segments, check_size
from gramlight_core.formats.markup import PROLOG
from gramlight_core.formats.readers import (
    delimited,
    json_records,
    lines,
    nbest,
    po,
    spreadsheet,
    subtitles,
    tmx,
    wmt,
    xliff,
)
from gramlight_core.formats.table import Patched, ReadOptions, Table, Upload
from gramlight_core.messages import InputError, Message
from gramlight_core.text.limits import MAX_CHARACTERS, check_length


@dataclass(frozen=True)
class Format:
    name: str
    suffixes: str
    read: Callable[[Upload], Table]
    patch: Callable[[Upload, Mapping[int, str]], Patched] | None = None
    root: str = ""  # for XML


FORMATS = {
    each.name: each
    for each in (
        Format("text", ".txt", lines.read),
        Format("csv", ".csv", delimited.read_csv),
        Format("tsv", ".tsv .tab", delimited.read_tsv),
        Format("xlsx", ".xlsx .xlsm .xlsb", spreadsheet.read),
        Format("xls", ".xls", spreadsheet.read),
        Format("ods", ".ods", spreadsheet.read),
        Format("json", ".json", json_records.read),
        Format("jsonl", ".jsonl .ndjson", json_records.read),
        Format("xliff", ".xlf .xliff .sdlxliff .mqxliff .mxliff", xliff.read, xliff.patch, "xliff"),
        Format("tmx", ".tmx", tmx.read, root="tmx"),
        Format("wmt-xml", ".xml", wmt.read, root="dataset"),
        Format("po", ".po .pot", po.read, po.patch),
        Format("nbest", ".nbest", nbest.read),
        Format("srt", ".srt", subtitles.read, subtitles.patch),
        Format("vtt", ".vtt", subtitles.read, subtitles.patch),
    )
}
_BY_SUFFIX = {suffix: each for each in FORMATS.values() for suffix in each.suffixes.split()}
_BY_ROOT = {each.root: each for each in FORMATS.values() if each.root}
_ROOT = re.compile(PROLOG.pattern + r"<(?:[\w.-]+:)?([\w.-]+)", re.DOTALL)
_OPENING_BYTES = 40_000


def load(path: Path, options: ReadOptions | None = None) -> Upload:
    try:
        check_size(path.stat().st_size, str(path))
        return Upload(str(path), path.read_bytes(), options or ReadOptions())
    except OSError as error:
        raise InputError(
            "{file} cannot be read: {cause}.", file=path, cause=error.strerror
        ) from error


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
    return table


def read_lines(path: Path) -> list[str]:
    return read_table(load(path, ReadOptions(format="text"))).columns[0].texts


def _format_of(upload: Upload) -> Format:
    """By content where that is certain, since names are often wrong; else by the suffix."""
    named = _BY_SUFFIX.get(PurePath(upload.name).suffix.lower(), FORMATS["text"])
    if upload.content.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        return named if named.read is spreadsheet.read else FORMATS["xlsx"]
    if upload.content.startswith(b"SQLite format 3"):
        raise InputError(
            "{file} is a saved job. Open it on its own, in the window.", file=upload.name
        )
    opening = _opening(upload)
    root = found[1] if (found := _ROOT.match(opening)) else None
    if root in _BY_ROOT:
        return _BY_ROOT[root]
    if root and (named.root or named.read is spreadsheet.read or opening.startswith("<?xml")):
        raise InputError(
            "{file} is XML or HTML, but not XLIFF, TMX or WMT's: it begins with <{root}>.",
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


def _opening(upload: Upload) -> str:
    start = upload.content[:_OPENING_BYTES]
    if b"\0" not in start:
        return start.decode("utf-8-sig", "replace")
    try:
        return decode(replace(upload, content=start)).text
    except InputError:
        return start.decode("utf-16", "replace")
