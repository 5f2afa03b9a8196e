"""Checks against a source that several cues of the translation share.

One cue has only a part of what its source says, so the cues are checked together, and each
finding is shown in the row that has its words.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from gramlight_core.job.columns import Side
from gramlight_core.job.cues import Passage
from gramlight_core.qa.check_input import CheckInput, Hit


def hits_in_row(
    check: Callable[[CheckInput], Iterable[Hit]], given: CheckInput, passage: Passage
) -> Iterator[Hit]:
    whole = replace(given, source=passage.source, output=passage.output)

    def in_row(hit: Hit) -> Hit:
        is_source = hit.side is Side.SOURCE
        offset = passage.source_offset if is_source else passage.output_offset
        length = len(given.source if is_source else given.output)
        start, end = (min(max(at - offset, 0), length) for at in hit.span or (0, 0))
        span = (start, end) if hit.span and start < end else None
        return hit._replace(span=span, halves=tuple(map(in_row, hit.halves)))

    for hit in check(whole):
        if hit.span is None:
            is_here = passage.output_offset == 0
        elif hit.side is Side.SOURCE:
            is_here = hit.span[0] in passage.first_shown
        else:
            is_here = 0 <= hit.span[0] - passage.output_offset <= len(given.output)
        if is_here:
            yield in_row(hit)
