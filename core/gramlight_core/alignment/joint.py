"""From alignments of two documents to rows for any number of them."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from gramlight_core.alignment.sentences import Group, Sentences, align_sentences


class JointGroup(NamedTuple):
    sentences: list[range]  # of each document
    is_doubtful: bool = False


def joint_groups(documents: Sequence[Sentences], lead: int) -> list[JointGroup]:
    """Each document is aligned with the lead. A row ends only where all alignments have a cut."""
    count = len(documents[lead].texts)
    # The others say where the lead's sentences end. Alone, it is cut wherever that is likely.
    runs = [range(n, n + 1) for n in range(count)]
    alike = [
        Group(run, run) for run in (runs if documents[1:] else documents[0].runs(range(count)))
    ]
    alignments = [
        alike if side == lead else align_sentences(documents[lead], each)
        for side, each in enumerate(documents)
    ]
    # At each of the lead's cuts: where another document arrives, and where it goes on from.
    # Between the two lie sentences that only it has.
    arrivals, departures = list[dict[int, int]](), list[dict[int, int]]()
    for groups in alignments:
        nodes = [(0, 0), *((each.source.stop, each.target.stop) for each in groups)]
        arrivals.append(dict(reversed(nodes)))
        departures.append(dict(nodes))
    cuts = sorted(set(range(count + 1)).intersection(*arrivals))
    doubts = [{n for g in groups if g.is_doubtful for n in g.target} for groups in alignments]
    lead_doubts = {n for groups in alignments for g in groups if g.is_doubtful for n in g.source}
    rows = []
    for start, end in pairwise([*cuts, None]):
        assert start is not None
        for side, (came, went) in enumerate(zip(arrivals, departures, strict=True)):
            for extra in documents[side].runs(range(came[start], went[start])):
                sentences = [extra if n == side else range(0) for n in range(len(documents))]
                rows.append(JointGroup(sentences, extra.start in doubts[side]))
        if end is not None:
            sentences = [
                range(went[start], came[end])
                for came, went in zip(arrivals, departures, strict=True)
            ]
            rows.append(JointGroup(sentences, not lead_doubts.isdisjoint(range(start, end))))
    return rows


def fitted_to_segments(groups: Sequence[Group]) -> list[Group]:
    """One group for each source segment, as a job's are fixed. Forced groups are doubtful."""
    fitted: list[Group] = []
    for source, target, is_doubtful in groups:
        if not source and fitted:
            last = fitted[-1]
            fitted[-1] = Group(last.source, range(last.target.start, target.stop), True)
        for n in source:
            start = fitted[-1].target.stop if fitted else 0
            is_forced = len(source) > 1 or start < target.start
            fitted.append(
                Group(range(n, n + 1), range(start, target.stop), is_doubtful or is_forced)
            )
    return fitted
