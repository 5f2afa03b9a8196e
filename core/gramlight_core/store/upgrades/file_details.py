"""What an older job did not keep of its files, and how those have to be read again."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from gramlight_core.arrays import NOWHERE
from gramlight_core.formats.catalog import FORMATS, Carries
from gramlight_core.formats.reading import read_table
from gramlight_core.formats.table import Join, Table, Upload
from gramlight_core.importing.joining.gathering import by_segment, gathered, gathered_cues
from gramlight_core.importing.roles.model_logs import earlier_turns_in
from gramlight_core.job.columns import Attachment, Role
from gramlight_core.job.context import SegmentContext, unless_empty
from gramlight_core.job.job import Job
from gramlight_core.messages import InputError

# The `ReadOptions` by which every job up to format 3 read its files.
_READ_IN_FORMAT_3 = (
    "ignores_number_formats",
    "judges_empty_columns",
    "ignores_nesting",
    "keeps_growing_captions",
    "keeps_hidden_text",
    "skips_element_limit",
    "ignores_trados_markup",
    "guesses_review_tables",
    "ignores_tool_tags",
)
# Those of the earliest jobs as well. Later ones say so by storing "verbatim" as false.
_READ_IF_VERBATIM = ("leaves_merged_cells", "keeps_cues_as_stored", "splits_regional_variants")
_LOCK = re.compile(rb""":locked=["']true|lock_status=["']locked""")


def upgraded_options(stored: Mapping[str, Any]) -> dict[str, Any]:
    """The options under which today's readers give the rows and texts that the job has."""
    # A job that was saved without a join has all the segments of all its files.
    options = {"join": str(Join.ALL), **stored}
    is_verbatim = options.pop("verbatim", True)
    return (
        options
        | dict.fromkeys(_READ_IN_FORMAT_3, True)
        | dict.fromkeys(_READ_IF_VERBATIM, is_verbatim)
    )


def read_again(file: Attachment) -> Table | None:
    try:
        return read_table(Upload.of(file))
    except InputError:
        return None


def add_file_details(job: Job) -> None:
    """Adds the addresses of rows, the times of cues, the earlier turns of chats, and locks."""
    locked: list[int] = []
    for number, file in enumerate(job.attachments):
        kind = FORMATS[file.format]
        has_locks = Carries.LOCKS in kind.carries and _LOCK.search(file.content)
        if not (kind.has_cues or kind.has_chats or has_locks or not file.addresses):
            continue
        if (table := read_again(file)) is None:
            continue
        if has_locks:
            locked += _locked_segments(file, table)
        if kind.has_cues:
            _add_cues(job, file, table)
        contexts = _contexts_with_turns(job, file, table) if kind.has_chats else file.contexts
        addresses = file.addresses or table.addresses
        job.attachments[number] = replace(file, addresses=addresses, contexts=contexts)
    _lock(job, locked)


def _add_cues(job: Job, file: Attachment, table: Table) -> None:
    """A segment takes the file's cues only if it still has their text."""
    if file.columns in ((), (NOWHERE,)) or len(table) != len(file.segments):
        return
    (index,) = file.columns
    column = job.columns[index]
    texts = gathered(table.columns[0].texts, file.segments, len(job))
    cues = list(column.cues or [()] * len(job))
    for segment, found in enumerate(gathered_cues(table, file.segments, len(job))):
        if found and texts[segment] == column.texts[segment]:
            cues[segment] = found
    job.columns[index] = replace(column, cues=cues)


def _contexts_with_turns(
    job: Job, file: Attachment, table: Table
) -> Sequence[SegmentContext | None]:
    if (len(table), len(table.columns)) != (len(file.segments), len(file.columns)):
        return file.contexts
    roles = [Role.IGNORE if n == NOWHERE else job.columns[n].role for n in file.columns]
    if not any(turns := earlier_turns_in(table, roles)):
        return file.contexts
    before = file.contexts or [None] * len(job)
    return [
        unless_empty(replace(context or SegmentContext(), turns=said or ()))
        for context, said in zip(before, by_segment(turns, file.segments, len(job)), strict=True)
    ]


def _locked_segments(file: Attachment, table: Table) -> list[int]:
    """Format 3 did not keep the locks of Phrase, Wordfast and WorldServer."""
    contexts = dict(zip(table.addresses, table.contexts, strict=True))
    return [
        segment
        for address, segment in zip(file.addresses, file.segments, strict=False)
        if segment != NOWHERE and (context := contexts.get(address)) and context.is_locked
    ]


def _lock(job: Job, segments: list[int]) -> None:
    if added := {n: job.context(n) for n in segments if not job.context(n).is_locked}:
        # The first file that has a context for a segment speaks for it.
        contexts = list(job.attachments[0].contexts or [None] * len(job))
        for segment, context in added.items():
            contexts[segment] = replace(context, is_locked=True)
        job.attachments[0] = replace(job.attachments[0], contexts=contexts)
