"""Reads WMT's MQM TSV, a row for each error, into a job with its ratings."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import PurePath
from typing import Any, NamedTuple

from rapidfuzz.distance import Levenshtein

from gramlight_core.arrays import Span
from gramlight_core.formats.decoding import decode
from gramlight_core.formats.limits import MAX_SEGMENTS, check_segments, check_shape
from gramlight_core.formats.lines import split_lines
from gramlight_core.formats.table import Upload
from gramlight_core.job.columns import Column, Role, SegmentIndex, Side
from gramlight_core.job.job import Job
from gramlight_core.job.work import Output
from gramlight_core.messages import InputError, Message
from gramlight_core.rating.ratings import NO_ERROR, ErrorSpan, Method, Rating, set_ratings
from gramlight_core.text.limits import MAX_CHARACTERS, check_length
from gramlight_core.text.surrogates import encodable

HEADINGS = (
    "system",
    "doc",
    "doc_id",
    "seg_id",
    "rater",
    "source",
    "target",
    "category",
    "severity",
)
OURS = "gramlight"  # the key in a row's metadata for what the format has no place for
GUARDED = "guarded"  # under it, the cells that got an apostrophe so as not to be formulas
OVERRULED = "overruled"  # under it too, the rows of the votes that a ruling stands in for
NAMES = tuple(name for name in HEADINGS if name not in ("source", "target"))
_NEWER_NAMES = {"docsegid": "doc_id", "globalsegid": "seg_id"}
_REFERENCE = re.compile(r"(?i)ref(?:erence)?[-_.]?[A-Z]?")
_QUOTED = re.compile(r'"((?:[^"]|"")*)"')
_OPENING_BYTES = 4_000
_TOP_LINES = 10

_OPEN = "<v>"
_CLOSE = "</v>"
_UNWRITABLE = re.compile(r"[\0\t\r\n]|<(?=/?v>)")


class _Row(NamedTuple):
    line: int
    cells: dict[str, str]
    metadata: dict[str, Any]

    @property
    def segment(self) -> tuple[str, str]:
        return self.cells["doc"], self.cells["doc_id"]

    @property
    def ours(self) -> dict[str, Any]:
        return _ours(self.metadata)

    def text(self, name: str) -> str:
        text, exact = untagged(self.cells[name])[0], self.ours.get(name)
        return exact if isinstance(exact, str) and writable(exact) == text else text


def looks_like_mqm(content: bytes) -> bool:
    opening = content[:_OPENING_BYTES].replace(b"\0", b"").decode("ascii", "ignore")
    return any(map(_is_header, opening.replace("\r", "\n").split("\n")))


def _is_header(line: str) -> bool:
    return {"system", "rater", "category", "severity"} <= set(_headings(line))


def read_mqm(upload: Upload) -> tuple[Job, list[Message]]:
    decoded = decode(upload)
    rows = list(_rows(decoded.text, upload.name))
    if not rows:
        raise InputError("{file} has no ratings in it.", file=upload.name)
    job, places = _job_of(rows, upload.name)
    by_rating: dict[tuple[Output, str, str], list[_Row]] = defaultdict(list)
    for row, output in zip(rows, places, strict=True):
        by_rating[output, row.cells["rater"], str(row.ours.get("number"))].append(row)
    ratings = defaultdict(list)
    for (output, _, _), of_rating in by_rating.items():
        ratings[output].append(_rating(of_rating, job, output))
    job.apply(set_ratings(ratings))
    notes = [decoded.note] if decoded.note else []
    altered = [
        row.line
        for row, output in zip(rows, places, strict=True)
        if row.text("target") != job.text_in_file(output)
    ]
    unpaired = [
        row.line
        for row in rows
        if any(
            row.cells[n].count("<v>") != row.cells[n].count("</v>") for n in ("source", "target")
        )
    ]
    for lines, template in (
        (
            altered,
            "{file}: rows whose output differs from that of the other rows, so that their marks "
            "were moved onto the most common text: {count:,}, first on line {line:,}.",
        ),
        (
            unpaired,
            "{file}: rows with an unpaired span tag, read as reaching to that end of the text: "
            "{count:,}, first on line {line:,}.",
        ),
    ):
        if lines:
            notes.append(Message(template, file=upload.name, count=len(lines), line=lines[0]))
    return job, notes


def _headings(line: str) -> list[str]:
    names = (cell.strip(' "').lower().replace(" ", "_") for cell in line.split("\t"))
    return [_NEWER_NAMES.get(name, name) for name in names]


def _check_count(lines: Iterable[str], headings: list[str], file: str) -> None:
    """Refuses too many segments before any row is built. One segment may have many rows."""
    document, number = headings.index("doc"), headings.index("doc_id")
    rows = (line.split("\t") for line in lines)
    segments = {f"{c[document]}\t{c[number]}" for c in rows if len(c) > max(document, number)}
    check_segments(len(segments) - 1, file)  # less the headings


def _rows(text: str, file: str) -> Iterator[_Row]:
    lines = [(n, line) for n, line in enumerate(split_lines(text), 1) if line.strip()]
    # What stands above the headings is a title.
    top = (n for n, (_, line) in enumerate(lines[:_TOP_LINES]) if _is_header(line))
    lines = lines[next(top, 0) :]
    headings = _headings(lines[0][1]) if lines else []
    if lacking := [name for name in HEADINGS if name not in headings]:
        raise InputError(
            "{file}, line {line}: an MQM file is tab-separated and needs these headings: {names}.",
            file=file,
            line=lines[0][0] if lines else 1,
            names=", ".join(lacking),
        )
    if len(lines) > MAX_SEGMENTS:
        _check_count((line for _, line in lines), headings, file)
    needed = 1 + max(map(headings.index, HEADINGS))
    body = [(n, line.split("\t")) for n, line in lines[1:] if _headings(line[:400]) != headings]
    if looks_saved_by_a_spreadsheet(cell for _, cells in body for cell in cells):
        body = [(n, list(map(_unquoted, cells))) for n, cells in body]
    for number, cells in body:
        if len(cells) < needed or any(cells[max(len(headings), needed + 1) :]):
            raise InputError(
                "{file}, line {line:,}: there are {found} cells where {width} are expected. "
                "A text cannot hold a tab or a line break.",
                file=file,
                line=number,
                found=len(cells),
                width=len(headings),
            )
        row = _row(number, dict(zip([*headings, "comment"], cells, strict=False)), file)
        yield from _overruled_rows(row, file)
        yield row


def _row(number: int, cells: dict[str, str], file: str) -> _Row:
    metadata = parsed_metadata(cells.get("metadata", ""))
    _restore(cells, _ours(metadata))
    if not cells["severity"] and cells["category"].casefold() == NO_ERROR.casefold():
        cells["severity"] = NO_ERROR
    if blank := [name for name in ("system", "doc_id", "severity") if not cells[name]]:
        raise InputError(
            "{file}, line {line:,}: {name} is empty.", file=file, line=number, name=blank[0]
        )
    if (longest := max(len(cells["source"]), len(cells["target"]))) > MAX_CHARACTERS:
        check_length(longest, Message("{file}, line {line:,}", file=file, line=number))
    return _Row(number, cells, metadata)


def _overruled_rows(ruling: _Row, file: str) -> Iterator[_Row]:
    lines, headings = ruling.ours.get(OVERRULED), (*HEADINGS, "metadata")
    for line in lines if isinstance(lines, list) else ():
        if len(cells := str(line).split("\t")) != len(headings):
            template = "{file}, line {line:,}: the votes in its metadata are damaged."
            raise InputError(template, file=file, line=ruling.line)
        yield _row(ruling.line, dict(zip(headings, cells, strict=True)), file)


def _ours(metadata: dict[str, Any]) -> dict[str, Any]:
    ours = metadata.get(OURS)
    return ours if isinstance(ours, dict) else {}


def _restore(cells: dict[str, str], ours: dict[str, Any]) -> None:
    """Takes back what our own export says it did to the cells. Other names are only trimmed."""
    guarded = ours.get(GUARDED)
    for name in HEADINGS:
        if isinstance(guarded, list) and name in guarded:
            cells[name] = cells[name].removeprefix("'")
    for name in NAMES:
        cell, exact = cells[name].strip(), ours.get(name)
        cells[name] = exact if isinstance(exact, str) and writable(exact).strip() == cell else cell


def looks_saved_by_a_spreadsheet(cells: Iterable[str]) -> bool:
    """A spreadsheet wraps every cell that has a quote in it in quotes."""
    cells_with_quotes = [cell for cell in cells if '"' in cell]
    wrapped = all(map(_QUOTED.fullmatch, cells_with_quotes))
    return wrapped and any('""' in cell[1:-1] or "<v>" in cell for cell in cells_with_quotes)


def _unquoted(cell: str) -> str:
    return cell[1:-1].replace('""', '"') if '"' in cell else cell


def parsed_metadata(cell: str) -> dict[str, Any]:
    """What is not a JSON object is a note."""
    try:
        parsed = json.loads(cell) if cell.startswith("{") else None
    except (ValueError, RecursionError):
        parsed = None
    return parsed if isinstance(parsed, dict) else {"note": cell} if cell else {}


def _job_of(rows: list[_Row], file: str) -> tuple[Job, list[Output]]:
    """The job, and the output that each row is about."""
    documents = {name: n for n, name in enumerate(dict.fromkeys(row.cells["doc"] for row in rows))}
    first_rows = {row.segment: row for row in reversed(rows)}
    keys = sorted(first_rows, key=lambda key: (documents[key[0]], len(key[1]), key[1]))
    segments = {key: number for number, key in enumerate(keys)}
    systems = {name: n for n, name in enumerate(dict.fromkeys(r.cells["system"] for r in rows), 2)}
    check_segments(len(keys), file)
    check_shape(len(keys), len(systems), file)
    places = [Output(segments[row.segment], systems[row.cells["system"]]) for row in rows]
    seen: dict[tuple[int, int], Counter[str]] = defaultdict(Counter)
    for row, output in zip(rows, places, strict=True):
        seen[output][row.text("target")] += 1
        seen[output.segment, 0][row.text("source")] += 1

    def texts(column: int) -> list[str]:
        counts = (seen.get((segment, column)) for segment in range(len(keys)))
        return [each.most_common(1)[0][0] if each else "" for each in counts]

    has_systems = not all(map(_REFERENCE.fullmatch, systems))
    columns = [
        Column("source", Role.SOURCE, texts(0)),
        Column("doc", Role.DOCUMENT, [document for document, _ in keys]),
        *(
            Column(name, Role.REFERENCE if is_reference else Role.SYSTEM, texts(n))
            for name, n in systems.items()
            for is_reference in [has_systems and _REFERENCE.fullmatch(name)]
        ),
    ]
    ids = [first_rows[key].cells["seg_id"] for key in keys]
    segment_index = SegmentIndex(len(keys), ids if len(set(ids)) == len(ids) and all(ids) else None)
    return Job(PurePath(file).stem, columns, segment_index), places


def _rating(rows: list[_Row], job: Job, output: Output) -> Rating:
    cells, ours = rows[0].cells, rows[0].ours
    marks = [_mark(row, job, output) for row in rows]
    rating = Rating(
        cells["rater"],
        Method.MQM,
        () if marks == [ErrorSpan(NO_ERROR, NO_ERROR)] else tuple(marks),
        kept={name: cells[name] for name in ("doc_id", "seg_id")},
    )
    kinds = {"seconds": float, "at": float, "carried": bool, "ruling": bool}
    return replace(rating, **{n: ours[n] for n, kind in kinds.items() if type(ours.get(n)) is kind})


def _mark(row: _Row, job: Job, output: Output) -> ErrorSpan:
    cells = row.cells
    is_in_source = untagged(cells["source"])[1] and not untagged(cells["target"])[1]
    side = Side.SOURCE if is_in_source else Side.OUTPUT
    name = "target" if side is Side.OUTPUT else "source"
    span = untagged(cells[name])[1]
    span = span and span_in_variant(span, row.text(name), job.text_in_file(output, side))
    kept = {
        name: cells[name]
        for name, cell_side in (("source", Side.SOURCE), ("target", Side.OUTPUT))
        if cells[name]
        != tagged(job.text_in_file(output, cell_side), span if cell_side is side else None)
    }
    if others := {key: value for key, value in row.metadata.items() if key not in (OURS, "note")}:
        kept["metadata"] = json.dumps(others) if OURS in row.metadata else cells["metadata"]
    note = cells.get("comment") or row.metadata.get("note") or ""
    return ErrorSpan(cells["severity"], cells["category"], side, span, str(note), kept)


def untagged(cell: str) -> tuple[str, Span | None]:
    """A tag that lacks its partner reaches to that end of the text."""
    text = cell.replace(_OPEN, "").replace(_CLOSE, "")
    if text == cell:
        return text, None
    start = cell.replace(_CLOSE, "").find(_OPEN)
    end = cell.replace(_OPEN, "").rfind(_CLOSE)
    end = len(text) if end < 0 else end - len(_CLOSE) * (cell.count(_CLOSE) - 1)
    return text, (max(min(start, end), 0), max(start, end))


def tagged(text: str, span: Span | None) -> str:
    text = writable(text)
    if span is None:
        return text
    start, end = span
    return f"{text[:start]}{_OPEN}{text[start:end]}{_CLOSE}{text[end:]}"


def writable(text: str) -> str:
    """The format has no quoting. Each character is replaced by one, so offsets stay."""
    return _UNWRITABLE.sub(lambda found: "‹" if found[0] == "<" else " ", encodable(text))


def span_in_variant(span: Span, old: str, new: str) -> Span:
    """The same place in a text that differs a little."""

    def moved(offset: int, is_end: bool) -> int:
        for op in Levenshtein.opcodes(old, new):
            if op.src_start + is_end <= offset < op.src_end + is_end:
                return min(op.dest_start + offset - op.src_start, op.dest_end)
        return len(new) if offset else 0

    if old == new:
        return span
    start = moved(span[0], is_end=False)
    return start, max(start, moved(span[1], is_end=True))
