"""Ratings from a file into the open job."""

from collections import defaultdict
from pathlib import Path

from gramlight_core.formats.table import Upload
from gramlight_core.importing.ratings.esa import column_named, looks_like_esa, read_esa
from gramlight_core.importing.ratings.mqm import looks_like_mqm, read_mqm
from gramlight_core.job.columns import Side
from gramlight_core.job.job import Job
from gramlight_core.job.work import Output
from gramlight_core.messages import InputError, Message
from gramlight_core.rating.ratings import Method, Rating, rated_outputs, stored_ratings

_OPENING_BYTES = 4_000
Joined = tuple[dict[Output, list[Rating]], list[Message]]


def method_of(opening: bytes) -> Method | None:
    if looks_like_mqm(opening):
        return Method.MQM
    return Method.ESA if looks_like_esa(opening) else None


def method_in(path: Path) -> Method | None:
    """Which kind of ratings the file holds. None for any other file, or an unreadable one."""
    try:
        with path.open("rb") as file:
            return method_of(file.read(_OPENING_BYTES))
    except OSError:
        return None


def ratings_for(job: Job, upload: Upload, language: str = "") -> Joined:
    method = method_of(upload.content)
    if method is None and not upload.name.lower().endswith(".csv"):
        raise InputError("{file} is neither an MQM TSV nor an ESA CSV.", file=upload.name)
    return _join_mqm(job, upload) if method is Method.MQM else read_esa(upload, job, language)


def _join_mqm(job: Job, upload: Upload) -> Joined:
    """Matches by system and exact texts. Among repeats, the id decides, or else the order."""
    theirs, notes = read_mqm(upload)
    columns = {
        n: column_named(job, theirs.columns[n].name) for n in theirs.systems + theirs.references
    }
    by_source = defaultdict(list)
    for segment in range(len(job)):
        by_source[job.text_in_file(Output(segment, 0), Side.SOURCE)].append(segment)
    ratings: dict[Output, list[Rating]] = {}
    outputs = rated_outputs(theirs)
    for output in outputs:
        if (column := columns[output.column]) is None:
            continue
        places = (Output(n, column) for n in by_source[theirs.text_in_file(output, Side.SOURCE)])
        free = [
            each
            for each in places
            if job.text_in_file(each) == theirs.text_in_file(output) and each not in ratings
        ]
        label = theirs.segment_index.label(output.segment)
        if free:
            ours = min(free, key=lambda each: job.segment_index.label(each.segment) != label)
            ratings[ours] = list(stored_ratings(theirs, output))
    if not ratings:
        raise InputError(
            "{file} rates no translation that this job has. Open it on its own.", file=upload.name
        )
    if len(ratings) < len(outputs):
        template = "Rated translations that the job lacks were left out: {count:,}."
        notes.append(Message(template, count=len(outputs) - len(ratings)))
    return ratings, notes
