"""From a file's rows to a job's segments. Only subtitles can bring several rows to one."""

from collections.abc import Sequence
from typing import TypeVar

from gramlight_core.arrays import NOWHERE
from gramlight_core.formats.table import Table, TableColumn
from gramlight_core.job.columns import CueTiming
from gramlight_core.job.cues import CUE_JOINER
from gramlight_core.text.tags.tagged import Tag

T = TypeVar("T")


def gathered(texts: Sequence[str], segments: Sequence[int], count: int) -> list[str]:
    result = [""] * count
    for text, segment in zip(texts, segments, strict=True):
        if segment != NOWHERE and text:
            result[segment] += CUE_JOINER + text if result[segment] else text
    return result


def gathered_tags(
    column: TableColumn, segments: Sequence[int], count: int
) -> Sequence[tuple[Tag, ...]]:
    """The tags of the `gathered` texts. Those of a later cue are numbered on."""
    if not column.tags:
        return ()
    result: list[tuple[Tag, ...]] = [()] * count
    lengths = [0] * count
    for text, tags, segment in zip(column.texts, column.tags, segments, strict=True):
        if segment == NOWHERE:
            continue
        if not lengths[segment] and (text or not result[segment]):
            result[segment], lengths[segment] = tags, len(text)
        elif text:
            start = lengths[segment] + len(CUE_JOINER)
            last = max((tag.number for tag in result[segment]), default=0)
            result[segment] += tuple(
                tag._replace(offset=start + tag.offset, number=last + tag.number) for tag in tags
            )
            lengths[segment] = start + len(text)
    return result if any(result) else ()


def gathered_cues(
    table: Table, segments: Sequence[int], count: int
) -> Sequence[tuple[CueTiming, ...]]:
    """The cues that make up the `gathered` texts. Empty unless the table is of subtitles."""
    if not table.times:
        return ()
    result: list[tuple[CueTiming, ...]] = [()] * count
    for text, (start, end), segment in zip(
        table.columns[0].texts, table.times, segments, strict=True
    ):
        if segment == NOWHERE:
            continue
        timing, earlier = CueTiming(start, end, len(text)), result[segment]
        # An empty cue counts only where it is the one place for a text.
        if not earlier or (text and not earlier[0].length):
            result[segment] = (timing,)
        elif text:
            result[segment] += (timing,)
    return result


def by_segment(values: Sequence[T], segments: Sequence[int], count: int) -> list[T | None]:
    """The first value that each segment's rows have."""
    result: list[T | None] = [None] * count
    for value, segment in zip(values, segments, strict=True):
        if segment != NOWHERE and result[segment] is None:
            result[segment] = value
    return result
