"""Reads WMT's ESA CSV. It holds no text, so its ratings are joined to a job."""

import csv
import io
import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

from gramlight_core.arrays import Span
from gramlight_core.formats.decoding import decode
from gramlight_core.formats.limits import MAX_BYTES
from gramlight_core.formats.table import Upload
from gramlight_core.job.columns import Side, as_number
from gramlight_core.job.job import Job
from gramlight_core.job.languages import named_languages
from gramlight_core.job.work import Output
from gramlight_core.messages import InputError, Message
from gramlight_core.rating.ratings import ErrorSpan, Method, Rating, superseded
from gramlight_core.text.languages.codes import three_letters
from gramlight_core.text.languages.scripts import tokenizer_for

REAL = "TGT"
CONTROL = "BAD"
MISSING = "missing"
# Our export opens a row's spans like this if it put apostrophes before cells, against formulas.
# The format has no cell to say so in, and these spaces mean nothing to other readers of JSON.
GUARDED = "[  "
_TYPE = r'([,;\t]) ?"?(?:TGT|BAD)"?\1'
_LOOKS = re.compile(rf"[^\n]*\d\"?{_TYPE}[^\n]*\[")
_BY_TOKENIZER = {"ja-mecab": "jpn", "ko-mecab": "kor", "zh": "zho"}


class EsaRow(NamedTuple):
    rater: str
    system: str
    segment: str
    kind: str
    source_language: str
    target_language: str
    score: str
    document: str
    flag: str
    spans: str
    start: str
    end: str


class WhichLanguageError(InputError):
    def __init__(self, file: str, languages: list[str]) -> None:
        self.languages = languages
        super().__init__(
            "{file} rates several target languages ({names}), and the job does not say its own.",
            file=file,
            names=", ".join(languages),
        )


def looks_like_esa(content: bytes) -> bool:
    return _LOOKS.match(content[:2_000].replace(b"\0", b"").decode("latin-1").lstrip()) is not None


def read_esa(
    upload: Upload, job: Job, language: str = ""
) -> tuple[dict[Output, list[Rating]], list[Message]]:
    rows = list(_rows(upload))
    if not rows:
        raise InputError("{file} has no ratings in it.", file=upload.name)
    languages = sorted({row.target_language for _, row in rows})
    language = language or _target_language(job)
    if not language and len(languages) > 1:
        raise WhichLanguageError(upload.name, languages)
    in_language = [(line, row) for line, row in rows if language in ("", row.target_language)]
    columns = {name: column_named(job, name) for name in {row.system for _, row in in_language}}
    ratings, unknown = defaultdict(list), Counter[str]()
    for line, row in in_language:
        if (column := columns[row.system]) is None:
            unknown[row.system] += 1
            continue
        try:
            output = Output(_segment(row, job), column)
            ratings[output].append(_rating(row, job.text_in_file(output)))
        except InputError as error:
            raise InputError(
                "{file}, line {line:,}: {cause}.", file=upload.name, line=line, cause=error.message
            ) from error
    if not ratings:
        raise InputError(
            "{file} rates none of the job's systems in {language}. It has {names}, in {languages}.",
            file=upload.name,
            language=language or languages[0],
            names=", ".join(sorted({row.system for _, row in rows})),
            languages=", ".join(languages),
        )
    notes = []
    if len(in_language) < len(rows):
        template = "Rows for other languages than {language} were left out: {count:,}."
        notes.append(Message(template, language=language, count=len(rows) - len(in_language)))
    real = [[each for each in given if not each.control] for given in ratings.values()]
    fillers = sum(each.is_filler for given in real for each in given)
    replaced = sum(len(superseded(given)) for given in real)
    if fillers or replaced:
        template = (
            "As in WMT's ranking, these rows are not scored: {fillers:,} that only fill a batch "
            "(#dup, #incomplete), and {replaced:,} that their rater replaced later."
        )
        notes.append(Message(template, fillers=fillers, replaced=replaced))
    if unknown:
        template = "Rows for systems that the job lacks ({names}) were left out: {count:,}."
        notes.append(Message(template, names=", ".join(sorted(unknown)), count=unknown.total()))
    return ratings, notes


def column_named(job: Job, system: str) -> int | None:
    """The system's column, even if that is named after a file, as sys.GPT-4.ja is for GPT-4."""
    as_file = re.compile(rf"(?:.*[./\\])?{re.escape(system)}(?:\.[A-Za-z][A-Za-z-]*){{0,2}}")
    names = {job.columns[n].name: n for n in reversed(job.systems + job.references)}
    alike = [n for name, n in names.items() if as_file.fullmatch(name)]
    return names.get(system, alike[0] if len(alike) == 1 else None)


def _target_language(job: Job) -> str:
    """In WMT's three letters. Blank where neither the job's files nor its script tell."""
    if code := named_languages(job)[1]:
        return three_letters(code)
    return _BY_TOKENIZER.get(tokenizer_for(job.columns[job.systems[0]].texts), "")


def _rows(upload: Upload) -> Iterator[tuple[int, EsaRow]]:
    csv.field_size_limit(MAX_BYTES)
    text = decode(upload).text
    delimiter = found[1] if (found := re.search(_TYPE, text)) else ","
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
    for cells in reader:
        if not any(cells):
            continue
        if len(cells) < len(EsaRow._fields) or any(cells[len(EsaRow._fields) :]):
            raise InputError(
                "{file}, line {line:,}: there are {found} cells where an ESA file has 12.",
                file=upload.name,
                line=reader.line_num,
                found=len(cells),
            )
        row = _unguarded(EsaRow(*(cell.strip() for cell in cells[: len(EsaRow._fields)])))
        if row.kind not in (REAL, CONTROL):
            raise InputError(
                "{file}, line {line:,}: the fourth cell is neither TGT nor BAD.",
                file=upload.name,
                line=reader.line_num,
            )
        yield reader.line_num, row


def _unguarded(row: EsaRow) -> EsaRow:
    if not row.spans.startswith(GUARDED) or not any(cell.startswith("'") for cell in row):
        return row
    row = EsaRow(*(cell.removeprefix("'") for cell in row))
    return row._replace(spans="[" + row.spans.removeprefix(GUARDED))


def _segment(row: EsaRow, job: Job) -> int:
    if not row.segment.isdecimal() or len(row.segment) > 9 or int(row.segment) >= len(job):
        raise InputError(
            "it rates line {number} (counted from 0), and the job has {count:,} segments",
            number=row.segment,
            count=len(job),
        )
    return int(row.segment)


def _rating(row: EsaRow, text: str) -> Rating:
    score, start, end = map(as_number, (row.score, row.start, row.end))
    if score is None or not 0 <= score <= 100:
        raise InputError("the score {score} is not a number from 0 to 100", score=row.score)
    is_control = row.kind == CONTROL
    try:
        marks = () if is_control else tuple(_mark(each, text) for each in json.loads(row.spans))
    except InputError:
        raise
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise InputError("its spans are not a list of start_i, end_i and severity") from error
    seconds = max(end - start, 0.0) if start and end else 0.0
    return Rating(
        row.rater,
        Method.ESA,
        marks,
        score,
        seconds,
        end or 0.0,
        control=is_control,
        kept=row._asdict(),
    )


def _mark(span: dict[str, Any], text: str) -> ErrorSpan:
    severity = span["severity"].capitalize()
    if MISSING in (span["start_i"], span["end_i"]):
        return ErrorSpan(severity, side=Side.MISSING)
    return ErrorSpan(
        severity, span=_in_code_points(int(span["start_i"]), int(span["end_i"]) + 1, text)
    )


def _in_code_points(start: int, end: int, text: str) -> Span:
    """A span that holds half of a surrogate pair gets the whole character."""
    owners = [
        offset for offset, each in enumerate(text) for _ in range(2 if each > "\uffff" else 1)
    ]
    if not 0 <= start < end <= len(owners):
        raise InputError(
            "a span ends at {end:,} in an output of length {length:,}, so the file seems to be "
            "about other texts",
            end=end,
            length=len(owners),
        )
    return owners[start], owners[end - 1] + 1
