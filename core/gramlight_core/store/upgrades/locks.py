"""Gives a job of format 3 the locks of Phrase, Wordfast and WorldServer, which it did not keep."""

import re
from dataclasses import replace

from gramlight_core.arrays import NOWHERE
from gramlight_core.formats.reading import read_table
from gramlight_core.formats.table import ReadOptions, Upload
from gramlight_core.job.columns import Attachment
from gramlight_core.job.job import Job
from gramlight_core.messages import InputError

_LOCK = re.compile(rb""":locked=["']true|lock_status=["']locked""")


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
