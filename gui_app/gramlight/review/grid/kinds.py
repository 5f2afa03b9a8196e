"""The word beside a row that says what kind it is: a match, a fuzzy entry, a heading and so on."""

from PySide6.QtGui import QFontMetrics

from gramlight.ui.wording import tr
from gramlight_core.job.context import Block, SegmentContext
from gramlight_core.job.job import Job, Status
from gramlight_core.job.matches import origins_in, short_name

_GAP = 4


def kind_of_row(job: Job, segment: int) -> str:
    """Confirming a fuzzy entry ends its being one."""
    context = job.context(segment)
    is_settled = context.is_unfinished and job.status(segment) is Status.CONFIRMED
    return "" if is_settled else _kind(context)


def kinds_width(job: Job, metrics: QFontMetrics) -> int:
    """0 for a job whose rows are all of the ordinary kind."""
    words = {_kind(each) for file in job.attachments for each in file.sampled_contexts} - {""}
    words |= {"100%"} if origins_in(job) else set()
    return max((metrics.horizontalAdvance(each) + _GAP for each in words), default=0)


def _kind(context: SegmentContext) -> str:
    if context.is_unfinished:
        return tr("Fuzzy") if context.state == "fuzzy" else tr("Unfinished")
    if context.block is None:
        return short_name(context.match)
    return {
        Block.HEADING: tr("Heading"),
        Block.LIST_ITEM: tr("List item"),
        Block.CELL: tr("Cell"),
        Block.NOTE: tr("Note"),
        Block.HEADER: tr("Header"),
        Block.FOOTER: tr("Footer"),
        Block.TEXT_BOX: tr("Text box"),
    }[context.block]
