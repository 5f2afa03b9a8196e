"""Which places get a column, and how the width is shared between them and the agreed words."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from gramlight.compare.search.lanes.typesetting import ELLIPSIS, Typeface
from gramlight.ui.wording import tr
from gramlight_core.arrays import Span
from gramlight_core.search.lanes import Chip, Lane, Lanes

PADDING = 0.35  # line heights
_MOST_MISSES = 6  # places that do not fit, after which no more are tried


class _Share(NamedTuple):
    """The most that a chip's words and an agreed stretch get, in line heights."""

    chip: float
    stretch: float
    given: float = 2.5  # for the reference's or candidate's chip at a fork


# A fork is shown if it fits tightly. A place where only a given text differs needs ample room.
_TIGHT = _Share(chip=8, stretch=2.5)
_EASY = _Share(chip=10, stretch=5)
_AMPLE = _Share(chip=10, stretch=14)
_WHOLE = _Share(chip=1_000, stretch=1_000)
_WITH_GIVEN = _Share(chip=1_000, stretch=0, given=10)


class Column(NamedTuple):
    left: float
    width: float
    span: Span  # of the first lane's text
    place: int | None  # None for an agreed stretch


def stand_in(lane: Lane, chip: Chip, is_edit: bool) -> str:
    """What a chip says if it has no words."""
    return "" if lane.text[slice(*chip.span)] else tr("(nothing)") if is_edit else tr("(end)")


class Columns:
    def __init__(self, lanes: Lanes, face: Typeface, room: float) -> None:
        self._lanes, self._face, self._room = lanes, face, room
        self._unit, self._first = face.metrics.height(), lanes.lanes[0]
        self._chips: list[list[tuple[Lane, Chip]]] = [[] for _ in self._first.chips]
        for lane in lanes.lanes:
            for chip in lane.chips:
                for place in chip.places:
                    self._chips[place].append((lane, chip))

    def costliest(self) -> list[int]:
        shown: list[int] = []
        misses = 0
        for group in self._lanes.by_cost:
            # A phrase that reaches over many places needs only one of them to be seen.
            if len(group) > 1 and not set(group).isdisjoint(shown):
                options = [sorted({*shown, *group})]
            else:
                options = [sorted({*shown, *group}), sorted({*shown, group[0]})]
            if fitting := next(filter(self._fits, options), None):
                shown = fitting
            elif (misses := misses + 1) == _MOST_MISSES:
                break
        return shown

    def in_order(self, places: Iterable[int]) -> list[int]:
        """As many of the places as fit, from the first one given."""
        shown: list[int] = []
        for place in places:
            if not self._fits(more := sorted([*shown, place])):
                break
            shown = more
        return shown

    def has_figure(self, lane: Lane, chip: Chip) -> bool:
        """The first lane has none where no other lane has a phrase for just those words."""
        others = (each for other, each in self._chips[chip.places[0]] if other is not lane)
        return lane is not self._first or any(len(each.places) == 1 for each in others)

    def laid_out(self, shown: Sequence[int]) -> list[Column]:
        """Agreed stretches and places by turns, from a stretch to a stretch."""
        stretches = self._stretches(shown)
        widths = self._chip_widths(shown, _TIGHT)
        gaps = [self._stretch_width(span, 0) for span in stretches]
        # Only a single place in a very narrow panel can be too wide.
        if (excess := sum(widths) + sum(gaps) - self._room) > 0 and widths:
            widths[0] -= excess

        def spare() -> float:
            return self._room - sum(widths) - sum(gaps)

        def grow(parts: list[float], wanted: Sequence[float], is_all_or_nothing: bool) -> None:
            lacking = sorted(range(len(parts)), key=lambda n: wanted[n] - parts[n])
            for done, n in enumerate(lacking):
                lack = max(wanted[n] - parts[n], 0)
                if not is_all_or_nothing:
                    parts[n] += min(lack, max(spare(), 0) / (len(parts) - done))
                elif lack <= min(spare(), _EASY.stretch * self._unit):
                    parts[n] += lack

        # Room for half a word is wasted, so what needs only a little to be whole gets it first.
        rounds = (
            (_TIGHT, False),
            (_WHOLE, True),
            (_EASY, False),
            (_WHOLE, True),
            (_WITH_GIVEN, False),
            (_WHOLE, False),
        )
        for share, is_all_or_nothing in rounds:
            wanted = [self._stretch_width(span, share.stretch) for span in stretches]
            grow(gaps, wanted, is_all_or_nothing)
            grow(widths, self._chip_widths(shown, share), is_all_or_nothing)
        columns, left = [], 0.0
        for n, span in enumerate(stretches):
            columns.append(Column(left, gaps[n], span, None))
            left += gaps[n]
            if n < len(shown):
                columns.append(Column(left, widths[n], self._first.chips[shown[n]].span, shown[n]))
                left += widths[n]
        return columns

    def _fits(self, shown: Sequence[int]) -> bool:
        share = _TIGHT if self._lanes.forks.issuperset(shown) else _AMPLE
        gaps = sum(self._stretch_width(span, share.stretch) for span in self._stretches(shown))
        return len(shown) == 1 or gaps + sum(self._chip_widths(shown, share)) <= self._room

    def _stretches(self, shown: Sequence[int]) -> list[Span]:
        text, found = self._first.text, []
        spans = [(0, 0), *(self._first.chips[place].span for place in shown), (len(text),) * 2]
        for (_, start), (end, _) in pairwise(spans):
            words = text[start:end]
            start += len(words) - len(words.lstrip())
            found.append((start, start + len(words.strip())))
        return found

    def _stretch_width(self, span: Span, most: float) -> float:
        """`most` is in line heights. There is always room for an ellipsis."""
        if span[0] == span[1]:
            return PADDING * self._unit / 2
        most = max(most * self._unit, self._face.width(ELLIPSIS))
        return min(self._face.phrase_width(self._first.text, span), most) + self._padding

    def _chip_widths(self, shown: Sequence[int], share: _Share) -> list[float]:
        widths = dict.fromkeys(shown, 0.0)
        pairs = (pair for place in shown for pair in self._chips[place])
        for lane, chip in sorted(pairs, key=lambda pair: len(pair[1].places)):
            empty = stand_in(lane, chip, self._lanes.bars_are_gains)
            width = self._face.width(empty) or self._face.phrase_width(lane.text, chip.span)
            is_searched = lane is self._first or isinstance(lane.name, int)
            is_at_fork = not self._lanes.forks.isdisjoint(chip.places)
            limit = share.chip if is_searched or not is_at_fork else share.given
            width = width if empty else min(width, limit * self._unit)
            if chip.figure and self.has_figure(lane, chip):
                width += self._face.width(chip.figure) + self._padding / 2
            under = [place for place in chip.places if place in widths]
            lacking = width + self._padding - sum(widths[place] for place in under)
            widths[under[-1]] += max(lacking, 0)
        return list(widths.values())

    @property
    def _padding(self) -> float:
        """At both sides together, and a little more against rounding."""
        return 2 * PADDING * self._unit + 0.1
