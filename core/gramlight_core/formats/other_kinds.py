"""Names the kinds of file that Gramlight does not read, and says what to do with each."""

import io
import re
import zipfile
from pathlib import PurePath

from gramlight_core.formats.table import Upload
from gramlight_core.formats.tool_files import tool_format
from gramlight_core.formats.word.detecting import COMPOUND_FILE, has_stream
from gramlight_core.messages import InputError, Message

_OPENING_BYTES = 4_096

_SAVE_AS_DOCX = Message("Save it as DOCX first.")
_SAVE_AS_XLSX = Message("Open it in a spreadsheet program and save it as XLSX.")
_EXPORT_XLIFF = Message("Export its text as XLIFF from a translation tool, or copy it into Word.")
_UNPACK = Message("Unpack it, and open the files in it.")
_TYPE_OUT = Message("Open a file that holds its words as text.")
_AS_LINES = Message("Export it as XLIFF, or choose the format “text” to read its lines of code.")

# What each kind is called, and what to do with it.
_KINDS = {
    "slides": (Message("a PowerPoint presentation"), _EXPORT_XLIFF),
    "odp": (Message("an OpenDocument presentation or drawing"), _EXPORT_XLIFF),
    "idml": (Message("an InDesign document"), _EXPORT_XLIFF),
    "epub": (Message("an EPUB book"), _EXPORT_XLIFF),
    "pdf": (
        Message("a PDF document"),
        Message("Ask for the file that it was made from, or open it in Word and save it as DOCX."),
    ),
    "rtf": (Message("an RTF document"), _SAVE_AS_DOCX),
    "doc": (Message("a Word document in the older DOC format"), _SAVE_AS_DOCX),
    "odt": (Message("an OpenDocument text (ODT)"), _SAVE_AS_DOCX),
    "hwp": (Message("a Hangul document (HWP)"), _SAVE_AS_DOCX),
    "iwork": (
        Message("a file of Apple's Pages, Numbers or Keynote"),
        Message("Export it as DOCX or XLSX first."),
    ),
    "mail": (Message("an Outlook message"), Message("Save its attachments, and open those.")),
    "memoq": (
        Message("a memoQ handoff or delivery package"),
        Message("Export its documents from memoQ as MQXLZ or MQXLIFF."),
    ),
    "sdlproj": (
        Message("a Trados project's list of files"),
        Message("Open the project's folder, which has the files to review."),
    ),
    "sdltb": (Message("a MultiTerm termbase"), Message("Export it as TBX or XLSX first.")),
    "catalog": (
        Message("a compiled catalog of translations"),
        Message("Open the PO or XLIFF file that it was made from."),
    ),
    "zip": (Message("a ZIP archive"), _UNPACK),
    "damaged zip": (Message("a damaged ZIP archive"), Message("Ask for it to be sent again.")),
    "office": (
        Message("an Office file of an older kind, or with a password"),
        Message("Open it in its own program, and save its text as DOCX or XLSX."),
    ),
    "archive": (Message("a compressed file or archive"), _UNPACK),
    "data": (Message("a database or data file"), Message("Export its table as CSV first.")),
    "image": (Message("an image"), _TYPE_OUT),
    "recording": (
        Message("an audio or video file"),
        Message("Open its subtitles, as SRT or WebVTT."),
    ),
    "ass": (Message("a subtitle file in ASS or SSA format"), Message("Save it as SRT first.")),
    "html table": (Message("a web page (HTML) with a spreadsheet's name"), _SAVE_AS_XLSX),
    "html": (Message("a web page (HTML)"), _AS_LINES),
    "typescript": (Message("TypeScript code"), _AS_LINES),
}
_CAN_BE_READ_AS_LINES = ("html", "typescript")
_OFFICE_SUFFIXES = (".doc", ".xls", ".ods")  # and those that begin so

# Not .ts, .ps or .key: files of plain lines are often named for their language or purpose.
_SUFFIXES = {
    "slides": ".pptx .pptm .ppsx .potx .ppt",
    "odp": ".odp .odg",
    "idml": ".idml .indd",
    "epub": ".epub",
    "pdf": ".pdf",
    "rtf": ".rtf",
    "odt": ".odt .fodt",
    "hwp": ".hwp .hwpx",
    "memoq": ".mqout .mqback",
    "sdlproj": ".sdlproj",
    "sdltb": ".sdltb",
    "zip": ".zip",
    "archive": ".gz .tgz .bz2 .xz .7z .rar .zst",
    "data": ".parquet .sqlite",
    "image": ".png .jpg .jpeg .gif .tif .tiff .bmp .webp .heic .svg",
    "recording": ".mp3 .mp4 .wav .mkv .mov",
    "html": ".html .htm .xhtml",
}
_SIGNATURES = {
    "rtf": rb"\{\\rtf",
    "pdf": rb"%PDF-\d",
    "ass": rb"\[Script Info\]",
    "html": rb"(?is:(?:<\?xml.*?>\s*)?<(?:!DOCTYPE\s+)?html[\s>])",
    "catalog": rb"\xde\x12\x04\x95|\x95\x04\x12\xde|\x3c\xb8\x64\x18",  # MO and QM
}
_TYPESCRIPT = re.compile(rb"(?m)^(?:import|export|const|let|function|interface|class|declare) ")
# A pattern for the name of one of the archive's files.
_ZIP_MEMBERS = {
    "slides": r"ppt/.*",
    "idml": r"designmap\.xml",
    "epub": r"meta-inf/container\.xml",
    "iwork": r"index/document\.iwa",
}
_ZIP_MIME_TYPES = {
    "odt": b"opendocument.text",
    "odp": b"opendocument.(?:presentation|graphics)",
    "hwp": b"application/hwp",
}
_STREAMS = {
    "slides": "PowerPoint Document",
    "hwp": "HwpSummaryInformation",
    "mail": "__properties_version1.0",
    "doc": "WordDocument",
}
_MIME_TYPES = {
    "image": r"image/.*",
    "recording": r"audio/.*|video/.*",
    "archive": r".*(?:gzip|bzip2|xz|compressed|rar|zstd|tar)",
    "data": r".*(?:sqlite3|parquet|arrow\.file)",
}


class NoReaderError(InputError):
    """The file is of a kind that no choice of format or encoding would get read."""


def refuse_other_kinds(upload: Upload) -> None:
    kind = _kind_of(upload.content, PurePath(upload.name).suffix.lower())
    if kind and tool_format(upload):
        return
    if kind is None or (kind in _CAN_BE_READ_AS_LINES and upload.options.format):
        return
    name, advice = _KINDS[kind]
    error = InputError if kind in _CAN_BE_READ_AS_LINES else NoReaderError
    raise error(
        "{file} is {kind}, which Gramlight does not read. {advice}",
        file=upload.name,
        kind=name,
        advice=advice,
    )


def _kind_of(content: bytes, suffix: str) -> str | None:
    """The content decides where it can, since names are often wrong."""
    named = next((kind for kind, each in _SUFFIXES.items() if suffix in each.split()), None)
    if content.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        return _kind_of_zip(content, suffix, named)
    if content.startswith(COMPOUND_FILE):
        return _kind_of_compound_file(content, suffix, named)
    opening = content[:_OPENING_BYTES]
    start = opening.removeprefix(b"\xef\xbb\xbf").lstrip()
    kind = next((kind for kind, each in _SIGNATURES.items() if re.match(each, start)), named)
    if suffix in (".ts", ".tsx") and not start.startswith(b"<") and _TYPESCRIPT.search(start):
        return "typescript"
    if kind == "html" and suffix in (".xls", ".xlsx"):
        return "html table"
    is_saved_job = opening.startswith(b"SQLite") and opening[68:72] == b"GrmL"
    if kind or is_saved_job or b"\0" not in opening:
        return kind
    import chardet

    mime_type = chardet.detect(opening)["mime_type"] or ""
    return next((kind for kind, each in _MIME_TYPES.items() if re.fullmatch(each, mime_type)), None)


def _kind_of_zip(content: bytes, suffix: str, named: str | None) -> str | None:
    is_named_office = suffix.startswith(_OFFICE_SUFFIXES)
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            names = [name.replace("\\", "/").lower() for name in archive.namelist()]
    except (zipfile.BadZipFile, NotImplementedError, ValueError):
        return None if is_named_office else named or "damaged zip"
    # These formats begin with their type, which is stored without compression.
    for kind, pattern in _ZIP_MIME_TYPES.items():
        if re.search(b"mimetype.*" + pattern, content[:200], re.DOTALL):
            return kind
    if any(name.startswith(("word/", "xl/")) or name == "content.xml" for name in names):
        return named if named in ("odt", "odp") else None
    for kind, member in _ZIP_MEMBERS.items():
        if any(re.fullmatch(member, name) for name in names):
            return kind
    # An Office file whose parts have unusual names is left to its reader.
    return None if is_named_office and "[content_types].xml" in names else named or "zip"


def _kind_of_compound_file(content: bytes, suffix: str, named: str | None) -> str | None:
    # A workbook may have a document embedded, and a document a workbook.
    if suffix not in (".doc", ".ppt", ".msg") and has_stream(content, "Workbook"):
        return None
    unknown = None if suffix.startswith(_OFFICE_SUFFIXES) else named or "office"
    return next((kind for kind, name in _STREAMS.items() if has_stream(content, name)), unknown)
