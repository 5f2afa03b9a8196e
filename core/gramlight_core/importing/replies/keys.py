"""What a row of the workbook says about its place, so that it can be sorted, or stand alone."""

import zlib
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote, unquote
from zipfile import BadZipFile, ZipFile, is_zipfile

from gramlight_core.job.job import Job
from gramlight_core.job.work import Output
from gramlight_core.rating.objections import MarkedError
from gramlight_core.text.fingerprints import fingerprint

# Workbooks that are out with translators rely on these headings, and on the fields of the key.
SUBJECT_HEADING = "query or marked error"
KEY_HEADING = "gramlight key"
REPLY_HEADING = "your answer or objection"
AGREED_HEADING = "x if you agree"
_START = "gramlight"
_END = "end"
_SUFFIXES = ".xlsx", ".xlsm", ".xls", ".ods", ".csv", ".tsv"
_PARTS_WITH_TEXT = "xl/sharedStrings.xml", "xl/worksheets/sheet1.xml", "content.xml"
_OPENING_BYTES = 200_000


class RowKey(NamedTuple):
    """The id and the texts are fingerprints. The last three fields are blank for a query."""

    title: str  # of the job
    language: str
    lasting_id: str
    source: str
    comment: str  # the query, or an error's category and comment
    words: str = ""
    marked_text: str = ""
    start: str = ""  # the offset of the words in that, if the mark has a span

    @classmethod
    def of_query(cls, job: Job, segment: int) -> "RowKey":
        source, comment = fingerprint(anchor_text(job, segment)), fingerprint(job.comment(segment))
        return cls(*name_of(job), lasting_id(job, segment), source, comment)

    @classmethod
    def of_error(cls, job: Job, error: MarkedError) -> "RowKey":
        output, mark, words = error
        return cls.of_query(job, output.segment)._replace(
            comment=fingerprint(f"{mark.category}\n{mark.note}"),
            words=fingerprint(f"{output.column} {mark.side} {words}"),
            marked_text=fingerprint(job.text_in_file(output)),
            start=str(mark.span[0]) if mark.span else "",
        )

    @classmethod
    def in_cell(cls, text: str) -> "RowKey | None":
        start, *fields = text.strip().split("/")
        if start != _START or fields[len(cls._fields) :] != [_END]:
            return None
        return cls(*(unquote(each, errors="replace") for each in fields[:-1]))

    @property
    def written(self) -> str:
        return "/".join(quote(each, safe="", errors="replace") for each in (_START, *self, _END))


def name_of(job: Job) -> tuple[str, str]:
    """The title and the target language, which stay the same in every version of a job."""
    return job.title.encode(errors="replace").decode(), job.columns[job.systems[0]].language


def lasting_id(job: Job, segment: int) -> str:
    """As a fingerprint, since an id can hold the path of the client's file, with a login name."""
    index = job.segment_index
    return fingerprint(index.lasting_ids[segment] if index.lasting_ids else index.label(segment))


def anchor_text(job: Job, segment: int) -> str:
    """The text that a segment is known by: its source, if the job has one."""
    return job.text_in_file(Output(segment, job.systems[0] if job.source is None else job.source))


def holds_replies(path: Path) -> bool:
    """A quick look at the headings. False for a file that cannot be read."""
    if path.suffix.lower() not in _SUFFIXES:
        return False
    try:
        opening = _opening(path).replace(b"\0", b"").lower()  # which makes UTF-16 read as ASCII
    except (OSError, BadZipFile, zlib.error, EOFError, RuntimeError, ValueError):
        return False
    headings = SUBJECT_HEADING, KEY_HEADING, REPLY_HEADING
    return sum(each.encode() in opening for each in headings) > 1


def _opening(path: Path) -> bytes:
    if not is_zipfile(path):
        with path.open("rb") as file:
            return file.read(_OPENING_BYTES)
    with ZipFile(path) as archive:
        parts = (name for name in _PARTS_WITH_TEXT if name in archive.namelist())
        return b"".join(archive.open(name).read(_OPENING_BYTES) for name in parts)
