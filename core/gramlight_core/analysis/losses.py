"""The segments in which a system loses or gains most, with repeats of one change as one entry."""

import re
from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from gramlight_core.analysis.sample import Sample
from gramlight_core.arrays import Ints
from gramlight_core.job.job import Job
from gramlight_core.job.work import Output
from gramlight_core.messages import Message
from gramlight_core.scoring.measure import Measure
from gramlight_core.text.labels import isolated, shortened
from gramlight_core.text.tokenizing.tokens import is_blank

_DIGITS = re.compile(r"\d+")
_LONGEST_QUOTE = 30


class Change(NamedTuple):
    row: int  # of the sample
    segment: int
    segments: Ints  # all that have the same change, this one first
    repeated: Message | None


def ranked_rows(sample: Sample, measure: Measure, systems: Sequence[int], sign: int = -1) -> Ints:
    """The rows where the first system loses or, with `sign` 1, gains; the most first.

    A system alone is held against its median. An automatic score's gap is weighted by length,
    as one word decides a very short segment.
    """
    scores = [measure.by_segment(system) for system in systems]
    rival = scores[1] if len(systems) > 1 else np.nanmedian(scores[0])
    gaps = sign * measure.scale.sign * (scores[0] - rival)
    lengths = np.maximum(sample.lengths, 1)
    order = np.lexsort((-lengths, -gaps if measure.is_rating else -gaps * lengths))
    return order[gaps[order] > 0]


def largest_changes(
    job: Job, sample: Sample, measure: Measure, systems: Sequence[int], sign: int = -1
) -> Iterator[Change]:
    """In the order of `ranked_rows`, where a repeated change stands at its largest."""

    def texts(row: int) -> list[str]:
        segment = int(sample.segments[row])
        return [job.unedited_text(Output(segment, job.systems[n])) for n in systems]

    ranked = ranked_rows(sample, measure, systems, sign).tolist()
    # A saved job's texts are packed in blocks, so they are quicker to read in order.
    kinds = {row: _kind_of_change(texts(row)) for row in sorted(ranked)}
    groups: dict[Hashable, list[int]] = {}
    for row in ranked:
        groups.setdefault(kinds[row], []).append(row)
    for rows in groups.values():
        repeated = _repeated(texts(rows[0]), len(rows)) if len(rows) > 1 else None
        yield Change(rows[0], int(sample.segments[rows[0]]), sample.segments[rows], repeated)


def reading_order(job: Job, sample: Sample, measure: Measure, systems: Sequence[int]) -> Ints:
    """The segments in which two systems differ: the losses, the gains, repeats, and the rest."""
    changes = [
        each for sign in (-1, 1) for each in largest_changes(job, sample, measure, systems, sign)
    ]
    order = [each.segment for each in changes]
    order += [segment for each in changes for segment in each.segments[1:].tolist()]
    for segment in np.setdiff1d(sample.segments, order).tolist():
        if len({job.unedited_text(Output(segment, job.systems[n])) for n in systems}) > 1:
            order.append(segment)
    return np.array(order, np.int64)


def _own_words(text: str, other: str) -> str:
    theirs = set(other.split())
    return " ".join(word for word in text.split() if word not in theirs)


def _kind_of_change(texts: Sequence[str]) -> Hashable:
    """Equal for changes that differ only in the words and the numbers that they keep."""
    blank = tuple(map(is_blank, texts))
    if any(blank):
        return blank
    new, old = _own_words(texts[0], texts[-1]), _own_words(texts[-1], texts[0])
    if not (new or old):
        return tuple(texts)
    if _DIGITS.findall(new) == _DIGITS.findall(old):
        new, old = _DIGITS.sub("0", new), _DIGITS.sub("0", old)
    return frozenset(new.split()), frozenset(old.split())


def _repeated(texts: Sequence[str], count: int) -> Message:
    if any(map(is_blank, texts)):
        return Message("{count:,} segments have an empty output like this.", count=count)
    new, old = _own_words(texts[0], texts[-1]), _own_words(texts[-1], texts[0])
    if not (new and old):
        return Message("{count:,} segments are like this.", count=count)
    old, new = (isolated(shortened(each, _LONGEST_QUOTE)) for each in (old, new))
    template = "{count:,} segments have this change: {old} → {new}"
    return Message(template, count=count, old=old, new=new)
