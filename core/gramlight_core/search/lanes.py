"""A search as a grid: a lane for each text, and a place wherever one differs from the first."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from gramlight_core.arrays import Span
from gramlight_core.messages import Message
from gramlight_core.search.trace import Hypothesis, Node, Trace
from gramlight_core.search.words import (
    Difference,
    Word,
    differences,
    percent,
    whole_word_spans,
    words_of,
)

MOST_LANES = 30  # of ranked hypotheses
NEW = 0


class Chip(NamedTuple):
    """A lane's own phrase."""

    places: range  # those that it stands under
    span: Span  # in the lane's text
    figure: str
    logprob: float | None = None


@dataclass(frozen=True)
class Lane:
    name: int | Message  # a rank from 1, or a name such as "Greedy"
    text: str
    score: float | None = None
    chips: Sequence[Chip] = ()
    remark: Message | None = None  # stands on the lane instead of chips
    figures: Sequence[str] = ()  # under the further headings
    earlier_rank: int | None = None  # or NEW, after a change of the settings
    trace: Trace = field(default=Trace((), ()), repr=False)
    path: Sequence[int] = ()  # its nodes in the trace

    @classmethod
    def of(cls, name: int | Message, hypothesis: Hypothesis, trace: Trace) -> "Lane":
        return cls(name, hypothesis.text, hypothesis.score, trace=trace, path=hypothesis.path)

    @cached_property
    def nodes(self) -> list[Node]:
        return [self.trace.nodes[n] for n in self.path]

    @cached_property
    def words(self) -> list[Word]:
        return words_of(self.text, self.nodes)

    def word_at(self, offset: int) -> Word:
        return self.words[self._index_at(offset)]

    def _index_at(self, offset: int) -> int:
        return max(bisect_right(self.words, offset, key=lambda word: word.start) - 1, 0)

    def chip_over(self, places: range, first: int, last: int) -> Chip:
        """The phrase from the word at one offset to the word at another."""
        words = self.words[self._index_at(first) : self._index_at(last) + 1]
        known = [word.logprob for word in words if word.logprob is not None]
        logprob = math.fsum(known) if known else None
        return Chip(places, (words[0].start, words[-1].end), percent(logprob), logprob)


@dataclass(frozen=True)
class Lanes:
    """All that the picture shows. The first lane has a chip at each place, in reading order."""

    lanes: Sequence[Lane]
    forks: frozenset[int]  # the places where a searched text differs, and not only a given one
    by_cost: Sequence[range]  # places, in the order in which they deserve room
    headline: Message
    about: Message  # what was searched, and how
    score_heading: Message
    remarks: Sequence[Message] = ()
    headings: Sequence[Message] = ()  # of the lanes' further figures
    texts: Sequence[tuple[Message, str]] = ()  # for a picture that stands alone
    bars_are_gains: bool = False  # or else a longer bar is a worse score

    def with_moves_since(self, earlier: "Lanes", settings: Message) -> "Lanes":
        """Says which ranks moved since the same search with other settings."""
        ranks = {e.text: e.name for e in reversed(earlier.lanes) if isinstance(e.name, int)}
        lanes = [
            replace(lane, earlier_rank=ranks.get(lane.text, NEW))
            if isinstance(lane.name, int)
            else lane
            for lane in self.lanes
        ]
        if any(lane.earlier_rank not in (None, lane.name) for lane in lanes):
            remark = Message("Arrows show how the ranks moved since {settings}.", settings=settings)
        else:
            remark = Message("No rank has moved since {settings}.", settings=settings)
        return replace(self, lanes=lanes, remarks=[*self.remarks, remark])


class Grid(NamedTuple):
    lanes: list[Lane]
    forks: frozenset[int]
    by_cost: list[range]


def grid_of(searched: Sequence[Lane], given: Sequence[Lane]) -> Grid:
    """Gives each lane its chips. A lane with a remark gets none.

    Overlapping differences of the searched texts make one fork, so that their phrases can be
    compared. A given text, such as the reference, often differs everywhere, and would melt them
    all into one. So its chips reach over several places instead.
    """
    first, others = searched[0], [*searched[1:], *given]
    spans = whole_word_spans(first.text)
    changes = [[] if lane.remark else _changes(first, lane) for lane in others]
    reaches = [[_whole_words(first, spans, each.first) for each in own] for own in changes]
    forks = _merged(each for own in reaches[: len(searched) - 1] for each in own)
    phrases = [
        _merged([*own, *(fork for fork in forks if any(_overlap(fork, each) for each in own))])
        for own in reaches
    ]
    covered = {word for own in phrases for phrase in own for word in phrase}
    cuts = sorted({end for own in phrases for each in own for end in (each.start, each.stop)})
    cuts = sorted({*cuts, *(end for fork in forks for end in (fork.start, fork.stop))})
    places = [range(*ends) for ends in pairwise(cuts) if ends[0] in covered]
    starts = [place.start for place in places]

    def chips(lane: Lane, own: Sequence[Difference], phrases: Sequence[range]) -> list[Chip]:
        own_spans, found = whole_word_spans(lane.text), []
        for phrase in phrases:
            inside = [each for each in own if each.first.start in phrase]
            start = inside[0].second.start - (inside[0].first.start - phrase.start)
            stop = inside[-1].second.stop + (phrase.stop - inside[-1].first.stop)
            under = range(bisect_left(starts, phrase.start), bisect_left(starts, phrase.stop))
            found.append(lane.chip_over(under, own_spans[start][0], own_spans[stop - 1][0]))
        return found

    first_chips = [
        first.chip_over(range(n, n + 1), spans[place[0]][0], spans[place[-1]][0])
        for n, place in enumerate(places)
    ]
    lanes = [replace(first, chips=first_chips)]
    for lane, own, own_phrases in zip(others, changes, phrases, strict=True):
        lanes.append(replace(lane, chips=chips(lane, own, own_phrases)))
    at_forks = frozenset(n for n, place in enumerate(places) if place in forks)
    return Grid(lanes, at_forks, _by_cost(lanes, len(searched)))


def cost_of(chip: Chip, first: Lane) -> float:
    """The log-probability that a chip loses against the first lane or, if unknown, its length."""
    rivals = [first.chips[place].logprob for place in chip.places]
    if chip.logprob is None or None in rivals:
        return chip.span[1] - chip.span[0]
    return math.fsum(filter(None, rivals)) - chip.logprob


def _by_cost(lanes: Sequence[Lane], searched: int) -> list[range]:
    """Each searched lane's costliest chip leads, so that none of them looks like the first."""

    def costliest_first(chips: Iterable[Chip]) -> list[Chip]:
        return sorted(chips, key=lambda chip: -cost_of(chip, lanes[0]))

    rivals, given = lanes[1:searched], lanes[searched:]
    chips = [chip for lane in rivals for chip in costliest_first(lane.chips)[:1]]
    chips += costliest_first(chip for lane in rivals for chip in lane.chips)
    chips += [chip for lane in given for chip in costliest_first(lane.chips)[:1]]
    chips += costliest_first(chip for lane in given for chip in lane.chips)
    return list(dict.fromkeys(chip.places for chip in chips))


def _changes(first: Lane, lane: Lane) -> list[Difference]:
    """Takes in the next word where one phrase is empty, or only the other's beginning.

    To stop there is to choose that next word, so the probability of stopping is part of it.
    """
    both = [(each.text, whole_word_spans(each.text)) for each in (first, lane)]
    found = []
    for change in differences(first.text, lane.text):
        shorter, longer = sorted(
            (
                text[spans[words[0]][0] : spans[words[-1]][1]] if words else ""
                for (text, spans), words in zip(both, change, strict=True)
            ),
            key=len,
        )
        more = 1 if longer.startswith(shorter) else 0
        found.append(Difference(*(range(side.start, side.stop + more) for side in change)))
    return found


def _whole_words(lane: Lane, spans: Sequence[Span], words: range) -> range:
    """Widened to the words that share a token with them."""
    first, last = (lane.word_at(spans[n][0]) for n in (words[0], words[-1]))
    stop = max(bisect_left(spans, (last.end, 0)), words.stop)
    return range(bisect_left(spans, (first.start, 0)), stop)


def _overlap(one: range, other: range) -> bool:
    return one.start < other.stop and other.start < one.stop


def _merged(ranges: Iterable[range]) -> list[range]:
    merged: list[range] = []
    for each in sorted(ranges, key=lambda each: each.start):
        if merged and each.start < merged[-1].stop:
            merged[-1] = range(merged[-1].start, max(merged[-1].stop, each.stop))
        else:
            merged.append(each)
    return merged


def score_text(score: float, digits: int = 3) -> str:
    return f"{round(score, digits) + 0.0:.{digits}f}".replace("-", "−")


def score_digits(scores: Sequence[float]) -> int:
    """Enough decimals to tell the scores apart. Those of a long text differ little."""
    distinct = len({round(each, 5) for each in scores})
    return next(n for n in (3, 4, 5) if len({round(each, n) for each in scores}) >= distinct)
