"""Gives a job of format 3 or earlier the earlier turns of its chats, from its stored files."""

from dataclasses import replace

from gramlight_core.arrays import NOWHERE
from gramlight_core.formats.reading import read_table
from gramlight_core.formats.table import ReadOptions, Upload
from gramlight_core.importing.joining.gathering import by_segment
from gramlight_core.importing.roles.model_logs import earlier_turns_in
from gramlight_core.job.columns import Attachment, Role
from gramlight_core.job.context import SegmentContext, unless_empty
from gramlight_core.job.job import Job
from gramlight_core.messages import InputError


def add_turns(job: Job) -> None:
    job.attachments[:] = [_with_turns(job, each) for each in job.attachments]


def _with_turns(job: Job, file: Attachment) -> Attachment:
    if file.format not in ("json", "jsonl"):
        return file
    try:
        table = read_table(Upload(file.name, file.content, ReadOptions.stored(file.options)))
    except InputError:
        return file
    if (len(table), len(table.columns)) != (len(file.segments), len(file.columns)):
        return file
    roles = [Role.IGNORE if n == NOWHERE else job.columns[n].role for n in file.columns]
    if not any(turns := earlier_turns_in(table, roles)):
        return file
    before = file.contexts or [None] * len(job)
    pairs = zip(before, by_segment(turns, file.segments, len(job)), strict=True)
    contexts = (replace(context or SegmentContext(), turns=said or ()) for context, said in pairs)
    return replace(file, contexts=list(map(unless_empty, contexts)))
