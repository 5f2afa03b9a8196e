"""The file formats, and what each can do. To add one, write its reader and list it here.

Other modules ask a `Format` for these abilities, and never compare its name.
"""

from collections.abc import Callable
from enum import Flag, auto
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from gramlight_core.formats import nbest
from gramlight_core.formats.table import Patched, Table, Upload, WorkByAddress, WriteOptions

if TYPE_CHECKING:
    from gramlight_core.formats.strings.string_file import StringFile

_StringFileLoader = Callable[[], "type[StringFile]"]


class Carries(Flag):
    """What a format holds besides plain texts."""

    NOTHING = 0
    TAGS = auto()
    STATES = auto()
    COMMENTS = auto()
    LOCKS = auto()


class Format(NamedTuple):
    name: str  # as in `--format`, and in a saved job
    suffixes: str
    read: Callable[[Upload], Table]
    patch: Callable[[Upload, WorkByAddress, WriteOptions], Patched] | None = None
    carries: Carries = Carries.NOTHING
    root: str = ""  # the name of the root element, for XML
    member: str = ""  # for a package, how the name of one of the files in it ends
    detected_as: str = ""  # for another way of reading the files of that format
    # What its files are.
    is_line_aligned: bool = False  # each line is a row, even a blank one
    is_document: bool = False  # paragraphs of prose in one language
    is_table: bool = False  # its `patch` takes a `RowWork`'s `cells`, not its `text`
    is_workbook: bool = False
    is_bilingual: bool = False  # each file has a source and its translation
    is_memory: bool = False  # a translation memory
    has_cues: bool = False  # subtitles
    has_chats: bool = False  # a record may hold a conversation
    has_hypotheses: bool = False  # an n-best list
    string_file: _StringFileLoader | None = None  # one language's software strings, under keys
    # What its `patch` does.
    tracks_changes: bool = False
    tracked_dialects: tuple[bytes, ...] = ()  # it does so only in a file that names one of these
    outdated_state: str = ""  # what its users call a translation that is marked for review
    returned_as: str = ""  # the ending of a file that is handed back, if it has another
    has_stages: bool = False  # it has a state for each `Stage`
    checks_placeholders: bool = False  # by the format's rules, in place of the general check

    @property
    def takes_edits(self) -> bool:
        return self.patch is not None

    def tracks_changes_in(self, content: bytes) -> bool:
        return self.tracks_changes or any(each in content for each in self.tracked_dialects)


# Each reader and writer is imported on first use. Together, and with lxml, they would slow a start.


def _read_lines(upload: Upload) -> Table:
    from gramlight_core.formats.plain_text.line_aligned import read

    return read(upload)


def _patch_lines(upload: Upload, work: WorkByAddress, options: WriteOptions) -> Patched:
    from gramlight_core.formats.plain_text.line_aligned import patch

    return patch(upload, work, options)


def _read_prose(upload: Upload, is_markdown: bool = False) -> Table:
    from gramlight_core.formats.plain_text.prose import read

    return read(upload, is_markdown)


def _patch_prose(
    upload: Upload, work: WorkByAddress, options: WriteOptions, is_markdown: bool = False
) -> Patched:
    from gramlight_core.formats.plain_text.prose import patch

    return patch(upload, work, options, is_markdown)


def _read_delimited(upload: Upload, delimiter: str | None = None) -> Table:
    from gramlight_core.formats.delimited.reading import read

    return read(upload, delimiter)


def _patch_delimited(
    upload: Upload, work: WorkByAddress, options: WriteOptions, delimiter: str | None = None
) -> Patched:
    from gramlight_core.formats.delimited.writing import patch

    return patch(upload, work, options, delimiter)


def _read_workbook(upload: Upload) -> Table:
    from gramlight_core.formats.workbook.reading import read

    return read(upload)


def _patch_xlsx(upload: Upload, work: WorkByAddress, options: WriteOptions) -> Patched:
    from gramlight_core.formats.workbook.xlsx_writing import patch

    return patch(upload, work, options)


def _patch_ods(upload: Upload, work: WorkByAddress, options: WriteOptions) -> Patched:
    from gramlight_core.formats.workbook.ods_writing import patch

    return patch(upload, work, options)


def _read_word(upload: Upload) -> Table:
    from gramlight_core.formats.word.reading import read

    return read(upload)


def _patch_word(upload: Upload, work: WorkByAddress, options: WriteOptions) -> Patched:
    from gramlight_core.formats.word.writing import patch

    return patch(upload, work, options)


def _read_word_table(upload: Upload) -> Table:
    from gramlight_core.formats.word.table_reading import read

    return read(upload)


def _patch_word_table(upload: Upload, work: WorkByAddress, options: WriteOptions) -> Patched:
    from gramlight_core.formats.word.table_writing import patch

    return patch(upload, work, options)


def _read_json(upload: Upload) -> Table:
    from gramlight_core.formats.json_records.reading import read

    return read(upload)


def _patch_json(upload: Upload, work: WorkByAddress, options: WriteOptions) -> Patched:
    from gramlight_core.formats.json_records.writing import patch

    return patch(upload, work, options)


def _read_xliff(upload: Upload) -> Table:
    from gramlight_core.formats.xliff.reading import read

    return read(upload)


def _patch_xliff(upload: Upload, work: WorkByAddress, options: WriteOptions) -> Patched:
    from gramlight_core.formats.xliff.writing import patch

    return patch(upload, work, options)


def _read_package(upload: Upload) -> Table:
    from gramlight_core.formats.xliff.packages import read

    return read(upload)


def _patch_package(upload: Upload, work: WorkByAddress, options: WriteOptions) -> Patched:
    from gramlight_core.formats.xliff.packages import patch

    return patch(upload, work, options)


def _read_sdltm(upload: Upload) -> Table:
    from gramlight_core.formats.sdltm import read

    return read(upload)


def _read_tmx(upload: Upload) -> Table:
    from gramlight_core.formats.tmx.reading import read

    return read(upload)


def _patch_tmx(upload: Upload, work: WorkByAddress, options: WriteOptions) -> Patched:
    from gramlight_core.formats.tmx.writing import patch

    return patch(upload, work, options)


def _read_wmt(upload: Upload) -> Table:
    from gramlight_core.formats.wmt import read

    return read(upload)


def _read_po(upload: Upload) -> Table:
    from gramlight_core.formats.po.reading import read

    return read(upload)


def _patch_po(upload: Upload, work: WorkByAddress, options: WriteOptions) -> Patched:
    from gramlight_core.formats.po.writing import patch

    return patch(upload, work, options)


def _read_subtitles(upload: Upload) -> Table:
    from gramlight_core.formats.subtitles.reading import read

    return read(upload)


def _patch_subtitles(upload: Upload, work: WorkByAddress, options: WriteOptions) -> Patched:
    from gramlight_core.formats.subtitles.writing import patch

    return patch(upload, work, options)


def _read_strings(load: _StringFileLoader, upload: Upload) -> Table:
    from gramlight_core.formats.strings.reading import read

    return read(load(), upload)


def _patch_strings(
    load: _StringFileLoader, upload: Upload, work: WorkByAddress, options: WriteOptions
) -> Patched:
    from gramlight_core.formats.strings.writing import patch

    return patch(load(), upload, work)


def _strings(name: str, suffixes: str, load: _StringFileLoader) -> Format:
    read, patch = partial(_read_strings, load), partial(_patch_strings, load)
    return Format(name, suffixes, read, patch, string_file=load)


def _json_strings() -> "type[StringFile]":
    from gramlight_core.formats.strings.json_strings import JsonStrings

    return JsonStrings


def _arb() -> "type[StringFile]":
    from gramlight_core.formats.strings.json_strings import Arb

    return Arb


def _properties() -> "type[StringFile]":
    from gramlight_core.formats.strings.properties import Properties

    return Properties


def _apple_strings() -> "type[StringFile]":
    from gramlight_core.formats.strings.apple_strings import AppleStrings

    return AppleStrings


def _android() -> "type[StringFile]":
    from gramlight_core.formats.strings.android import AndroidStrings

    return AndroidStrings


def _resx() -> "type[StringFile]":
    from gramlight_core.formats.strings.resx import Resx

    return Resx


def _yaml_strings() -> "type[StringFile]":
    from gramlight_core.formats.strings.yaml_strings import YamlStrings

    return YamlStrings


def _read_qt(upload: Upload) -> Table:
    from gramlight_core.formats.strings.qt import read

    return read(upload)


def _patch_qt(upload: Upload, work: WorkByAddress, options: WriteOptions) -> Patched:
    from gramlight_core.formats.strings.qt import patch

    return patch(upload, work, options)


def _read_xcstrings(upload: Upload) -> Table:
    from gramlight_core.formats.strings.xcstrings import read

    return read(upload)


def _patch_xcstrings(upload: Upload, work: WorkByAddress, options: WriteOptions) -> Patched:
    from gramlight_core.formats.strings.xcstrings import patch

    return patch(upload, work, options)


_XLIFF = Format(
    "xliff",
    ".xlf .xliff .sdlxliff .mqxliff .mxliff .txlf",
    _read_xliff,
    _patch_xliff,
    Carries.TAGS | Carries.STATES | Carries.COMMENTS | Carries.LOCKS,
    root="xliff",
    is_bilingual=True,
    has_stages=True,
    tracked_dialects=(b"/SdlXliff/", b"MQXliff"),
)
_PACKAGE = _XLIFF._replace(read=_read_package, patch=_patch_package, root="", tracks_changes=True)
_FORMATS = (
    Format("text", ".txt", _read_lines, _patch_lines, is_line_aligned=True),
    Format("paragraphs", "", _read_prose, _patch_prose, detected_as="text", is_document=True),
    Format(
        "markdown",
        "",
        partial(_read_prose, is_markdown=True),
        partial(_patch_prose, is_markdown=True),
        detected_as="text",
        is_document=True,
    ),
    Format("csv", ".csv", _read_delimited, _patch_delimited, is_table=True),
    Format(
        "tsv",
        ".tsv .tab",
        partial(_read_delimited, delimiter="\t"),
        partial(_patch_delimited, delimiter="\t"),
        is_table=True,
    ),
    Format(
        "xlsx", ".xlsx .xlsm .xlsb", _read_workbook, _patch_xlsx, is_table=True, is_workbook=True
    ),
    Format("xls", ".xls", _read_workbook, is_workbook=True),
    Format("ods", ".ods", _read_workbook, _patch_ods, is_table=True, is_workbook=True),
    Format(
        "docx",
        ".docx .docm .doc",
        _read_word,
        _patch_word,
        Carries.TAGS | Carries.COMMENTS,
        is_document=True,
        tracks_changes=True,
    ),
    Format(
        "docx-table",
        "",
        _read_word_table,
        _patch_word_table,
        Carries.COMMENTS,
        is_table=True,
        tracks_changes=True,
    ),
    Format("json", ".json", _read_json, _patch_json, is_table=True, has_chats=True),
    Format("jsonl", ".jsonl .ndjson", _read_json, _patch_json, is_table=True, has_chats=True),
    _strings("json-strings", "", _json_strings)._replace(detected_as="json"),
    _strings("arb", ".arb", _arb),
    _strings("properties", ".properties", _properties),
    _strings("apple-strings", ".strings", _apple_strings),
    _strings("android", "", _android)._replace(root="resources", carries=Carries.TAGS),
    _strings("resx", ".resx .resw", _resx)._replace(root="root"),
    _strings("yaml", ".yml .yaml", _yaml_strings),
    Format(
        "xcstrings",
        ".xcstrings",
        _read_xcstrings,
        _patch_xcstrings,
        Carries.STATES,
        is_bilingual=True,
        outdated_state="needs_review",
    ),
    Format(
        "qt",
        "",  # TypeScript has .ts too
        _read_qt,
        _patch_qt,
        Carries.STATES | Carries.COMMENTS,
        root="TS",
        is_bilingual=True,
        outdated_state="unfinished",
    ),
    _XLIFF,
    _PACKAGE._replace(
        name="sdlppx", suffixes=".sdlppx .sdlrpx", member=".sdlproj", returned_as=".sdlrpx"
    ),
    _PACKAGE._replace(name="mqxlz", suffixes=".mqxlz", member="document.mqxliff"),
    Format(
        "tmx",
        ".tmx",
        _read_tmx,
        _patch_tmx,
        Carries.TAGS | Carries.COMMENTS,
        root="tmx",
        is_bilingual=True,
        is_memory=True,
    ),
    Format("sdltm", ".sdltm", _read_sdltm, None, Carries.TAGS, is_memory=True),
    Format("wmt-xml", ".xml", _read_wmt, root="dataset"),
    Format(
        "po",
        ".po .pot",
        _read_po,
        _patch_po,
        Carries.STATES | Carries.COMMENTS,
        is_bilingual=True,
        outdated_state="fuzzy",
        checks_placeholders=True,
    ),
    Format("nbest", ".nbest", nbest.read, has_hypotheses=True),
    Format("srt", ".srt", _read_subtitles, _patch_subtitles, Carries.TAGS, has_cues=True),
    Format("vtt", ".vtt", _read_subtitles, _patch_subtitles, Carries.TAGS, has_cues=True),
)
FORMATS = {each.name: each for each in _FORMATS}
BY_SUFFIX = {suffix: each for each in _FORMATS for suffix in each.suffixes.split()}
