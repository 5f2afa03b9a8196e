"""A table of ids with texts, statuses and comments, as work on a job."""

from collections.abc import Iterator

from gramlight_core.formats.table import Table
from gramlight_core.job.job import COMMENT, CONFIRMED, EDIT, REJECTED, Job, Status
from gramlight_core.job.work import Output
from gramlight_core.messages import InputError, Message
from gramlight_core.text.tags.tagged import TaggedText

_HEADINGS = ("id", "text", "status", "comment")


def apply_edits(job: Job, edits: Table, file: str) -> list[Message]:
    """Edits the first system. An empty cell changes nothing. Returns notes on what was left out."""
    segments = {job.segment_index.label(n): n for n in range(len(job))}
    seen: set[int] = set()
    for place, row in _rows(edits):
        try:
            segment = segments.get(row["id"], segments.get(row["id"].strip()))
            if segment is None:
                raise InputError(
                    "{file} has no id {id!r}. `gramlight read` shows its ids.",
                    file=file,
                    id=row["id"],
                )
            if segment in seen:
                raise InputError("The id {id!r} stands twice.", id=row["id"])
            seen.add(segment)
            _apply_row(job, segment, row)
        except InputError as error:
            raise InputError(
                "{file}, row {row}: {problem}", file=edits.name, row=place, problem=error.message
            ) from error
    others = [each.name for each in edits.columns if each.name.casefold() not in _HEADINGS]
    return [Message("Columns left out: {names}.", names=", ".join(others))] if others else []


def _rows(edits: Table) -> Iterator[tuple[str, dict[str, str]]]:
    columns = {each.name.casefold(): each.texts for each in edits.columns}
    if edits.ids and "id" not in columns:
        columns["id"] = edits.ids
    if "id" not in columns:
        raise InputError(
            "{file} needs a column headed id, beside text, status or comment.", file=edits.name
        )
    for row, place in enumerate(edits.addresses):
        yield place, {name: columns[name][row] if name in columns else "" for name in _HEADINGS}


def _apply_row(job: Job, segment: int, row: dict[str, str]) -> None:
    output, status = Output(segment, job.systems[0]), row["status"].strip().casefold()
    if status not in ("", Status.CONFIRMED, Status.EDITED, REJECTED.name):
        raise InputError(
            "The status must be confirmed, edited or rejected, not {status!r}.",
            status=row["status"],
        )
    if row["text"]:
        text = TaggedText.from_written(row["text"], job.known_tags(output))
        job.apply(job.edit_changes(output, text))
    if status == Status.EDITED:
        job.apply(EDIT.at(output, job.tagged(output)))
    job.apply(REJECTED.at(segment, status == REJECTED.name))
    job.apply(
        CONFIRMED.at(segment, status == Status.CONFIRMED) | COMMENT.at(segment, row["comment"])
    )
