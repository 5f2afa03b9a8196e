"""Splitting, joining and retiming the cues of a job. Each gives a new version of it.

The job's copy of the translation's file is changed and read again, so rows and cues never differ.
"""

from collections.abc import Sequence
from dataclasses import replace

from gramlight_core.formats.reading import read_table
from gramlight_core.formats.subtitles.recutting import NewCue, with_cues_replaced
from gramlight_core.formats.table import Join, Upload
from gramlight_core.importing.assembling import assemble
from gramlight_core.importing.joining.rows import Part
from gramlight_core.importing.subtitles.cue_texts import halves, joined
from gramlight_core.importing.subtitles.recut_work import Recut, carried_work
from gramlight_core.job.cues import time_code, times_of
from gramlight_core.job.job import Job
from gramlight_core.messages import InputError
from gramlight_core.rating.packages import keys_of
from gramlight_core.text.changes import span_after_edit
from gramlight_core.text.languages.scripts import display_width


def split_at(job: Job, segment: int, offset: int) -> Job:
    """What follows `offset` becomes a cue. The two share the time by the length of their texts."""
    output = job.base_output(segment)
    imported, now = job.columns[output.column].tagged(segment), job.tagged(output)
    texts = halves(now, offset)
    first, second = (display_width(each.plain) for each in texts)
    if not (first and second):
        raise InputError("Put the cursor in the translation, where the new cue is to begin.")
    start, end = times_of(job, segment)
    middle = start + (end - start) * first // (first + second)
    if not start < middle < end:
        raise InputError("This cue is too short to be split. Give it more time first.")
    cut = span_after_edit((offset, offset), now.plain, imported.plain)[0]
    before, after = halves(imported, cut)
    cues = NewCue((start, middle), before), NewCue((middle, end), after)
    return _with_cues(job, cues, Recut(range(segment, segment + 1), texts))


def joined_with_next(job: Job, segment: int) -> Job:
    if segment + 1 == len(job):
        raise InputError("This is the last row.")
    rows = range(segment, segment + 2)
    starts, ends = zip(*(times_of(job, row) for row in rows), strict=True)
    imported = joined(*map(job.columns[job.systems[0]].tagged, rows))
    text = joined(*(job.tagged(job.base_output(row)) for row in rows))
    return _with_cues(job, [NewCue((min(starts), max(ends)), imported)], Recut(rows, [text]))


def retimed(job: Job, segment: int, start: int, end: int) -> Job:
    """A cue may overlap a neighbour only if it did before."""
    if end <= start:
        raise InputError("A cue has to end after it starts.")
    old_start, old_end = times_of(job, segment)
    if segment and start < (limit := times_of(job, segment - 1)[1]) <= old_start:
        raise InputError("The cue before this one ends at {time}.", time=time_code(limit))
    if segment + 1 < len(job) and old_end <= (limit := times_of(job, segment + 1)[0]) < end:
        raise InputError("The next cue starts at {time}.", time=time_code(limit))
    text = job.tagged(job.base_output(segment))
    return _with_cues(job, [NewCue((start, end))], Recut(range(segment, segment + 1), [text]))


def _with_cues(job: Job, cues: Sequence[NewCue], recut: Recut) -> Job:
    if keys_of(job):
        raise InputError("This job was split among raters, whose packages belong to these rows.")
    parts = []
    for file, column in zip(job.attachments, job.columns, strict=True):
        upload = Upload.of(file)
        if job.source in file.columns:
            upload = replace(upload, options=replace(upload.options, join=str(Join.SPEECH)))
        else:
            upload = with_cues_replaced(upload, recut.rows, cues)
        parts.append(Part(upload, read_table(upload), [column.role]))
    read = assemble(parts)
    columns = [
        replace(new, name=old.name, language=old.language)
        for old, new in zip(job.columns, read.columns, strict=True)
    ]
    new = Job(job.title, columns, read.segment_index, read.attachments)
    new.apply(carried_work(job, new, recut))
    return new
