"""Gives the subtitles of a job of format 1, 2 or 3 the times of their own cues."""

from dataclasses import replace

from gramlight_core.arrays import NOWHERE
from gramlight_core.formats.reading import read_table
from gramlight_core.formats.table import ReadOptions, Upload
from gramlight_core.importing.joining.gathering import gathered, gathered_cues
from gramlight_core.job.job import Job
from gramlight_core.messages import InputError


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
