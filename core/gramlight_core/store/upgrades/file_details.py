"""Gives the subtitles of a job of format 1, 2 or 3 the times of their own cues."""

import re
from dataclasses import replace

from gramlight_core.arrays import NOWHERE
from gramlight_core.formats.reading import read_table
from gramlight_core.formats.table import ReadOptions, Upload
from gramlight_core.importing.joining.gathering import by_segment, gathered, gathered_cues
from gramlight_core.importing.roles.model_logs import earlier_turns_in
from gramlight_core.job.columns import Attachment, Role
from gramlight_core.job.context import SegmentContext, unless_empty
from gramlight_core.job.job import Job
from gramlight_core.messages import InputError

_LOCK = re.compile(rb""":locked=["']true|lock_status=["']locked""")


def add_cues(job: Job) -> None:
    """Reads the stored files again. A segment takes their cues only if it still has their text."""
    for file in job.attachments:
        if file.format not in ("srt", "vtt") or file.columns in ((), (NOWHERE,)):
            continue
        try:
            table = read_table(Upload(file.name, file.content, ReadOptions.stored(file.options)))
        except InputError:
            continue
        if len(table) != len(file.segments):
            continue
        (index,), read = file.columns, table.columns[0].texts
        column = job.columns[index]
        texts = gathered(read, file.segments, len(job))
        cues = list(column.cues or [()] * len(job))
        for segment, found in enumerate(gathered_cues(table, file.segments, len(job))):
            if found and texts[segment] == column.texts[segment]:
                cues[segment] = found
        job.columns[index] = replace(column, cues=cues)


def add_locks(job: Job) -> None:
    locked = {segment for file in job.attachments for segment in _locked_segments(file)}
    if added := {n: job.context(n) for n in locked if not job.context(n).is_locked}:
        # The first file that has a context for a segment speaks for it.
        contexts = list(job.attachments[0].contexts or [None] * len(job))
        for segment, context in added.items():
            contexts[segment] = replace(context, is_locked=True)
        job.attachments[0] = replace(job.attachments[0], contexts=contexts)


def _locked_segments(file: Attachment) -> list[int]:
    if file.format != "xliff" or not _LOCK.search(file.content):
        return []
    try:
        table = read_table(Upload(file.name, file.content, ReadOptions.stored(file.options)))
    except InputError:
        return []
    contexts = dict(zip(table.addresses, table.contexts, strict=True))
    return [
        segment
        for address, segment in zip(file.addresses, file.segments, strict=False)
        if segment != NOWHERE and (context := contexts.get(address)) and context.is_locked
    ]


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
