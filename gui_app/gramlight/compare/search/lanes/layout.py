"""The lanes as boxes and labels. Every label has a box of its own, so none can cover another."""

import math
import re
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QFont

from gramlight.compare.search.lanes.columns import PADDING, Column, Columns, stand_in
from gramlight.compare.search.lanes.typesetting import Folded, Typeface
from gramlight.ui.theme import Colours, mixed
from gramlight.ui.wording import say, tr
from gramlight_core.search.lanes import NEW, Chip, Lane, Lanes, score_digits, score_text
from gramlight_core.text.labels import shortened
from gramlight_core.text.languages.direction import reads_right_to_left

# In line heights.
_MARGIN = 0.4
_GAP = 0.7
_PITCH = 1.55
_TIGHT_PITCH = 1.25
_LONGEST_BAR = 9.0
_WIDE_ENOUGH_FOR_FIGURES = 45
LEAST_WIDTH = 30

_REACH = 0.48  # of an agreed stretch, so that chips from both sides do not meet
_FEW_LANES = 5  # with room for fewer, the remarks scroll along with the lanes
_FARTHEST_BAR = 2.0  # times the longest of the ranked lanes; a bar beyond it is broken off
# Arabic, Indic and South-East Asian letters reach beyond a Latin font's line.
_TALL_SCRIPTS = re.compile("[\\u0600-\\u1aff]")
_TALL_LINE = 1.35
_LONGEST_TEXT = 1_500  # characters of a text that a saved picture quotes


class Label(NamedTuple):
    box: QRectF
    text: str
    ink: str
    face: Typeface
    is_right_to_left: bool = False


class Patch(NamedTuple):
    box: QRectF
    fill: str
    radius: float = 0


class Phrase(NamedTuple):
    """Words that can be pointed at."""

    box: QRectF  # of the whole chip or stretch
    label: Label
    folded: Folded
    lane: int
    chip: Chip | None


class Viewport(NamedTuple):
    width: float
    height: float | None = None  # None for a picture that stands alone, as high as it needs
    first_row: int = 0  # of those that scroll: the lanes after the first, and then the remarks
    first_place: int | None = None  # None shows the costliest places


class Layout:
    def __init__(self, lanes: Lanes, font: QFont, colours: Colours, view: Viewport) -> None:
        self.lanes, self.colours, self._view = lanes, colours, view
        self._face, self._bold = Typeface(font), Typeface(font, QFont.Weight.DemiBold)
        self.bands: list[Patch] = []
        self.patches: list[Patch] = []
        self.labels: list[Label] = []
        self.phrases: list[Phrase] = []
        self.rows: dict[int, QRectF] = {}  # by the index of each lane that is shown
        self._unit = self._face.metrics.height()
        self._margin, self._gap = _MARGIN * self._unit, _GAP * self._unit
        is_tall = any(_TALL_SCRIPTS.search(lane.text) for lane in lanes.lanes)
        self._line = self._unit * (_TALL_LINE if is_tall else 1)
        self._is_right_to_left = reads_right_to_left(lanes.lanes[0].text)
        # The first lane's blue places. Of the candidate's phrases, those that No. 1 replaces.
        best = [chip.places[0] for lane in lanes.lanes[1:2] for chip in lane.chips]
        self._leading = frozenset(best) if lanes.bars_are_gains else lanes.forks
        self._share_width()
        self._choose_places()
        self._fill_height()

    def phrase_at(self, point: QPointF) -> tuple[Phrase, int | None] | None:
        """With the offset of the word under the point. All of a chip counts as its first word."""
        for phrase in self.phrases:
            if phrase.box.contains(point):
                box, text = phrase.label.box, self.lanes.lanes[phrase.lane].text
                inward = box.right() - point.x() if self._is_right_to_left else point.x() - box.x()
                offset = self._face.offset_at(text, phrase.folded, inward)
                return phrase, phrase.chip.span[0] if offset is None and phrase.chip else offset
        return None

    def lane_at(self, point: QPointF) -> int | None:
        return next((lane for lane, box in self.rows.items() if box.contains(point)), None)

    def _share_width(self) -> None:
        """From the left: names, words, bars, scores and further figures."""
        lanes, width = self.lanes.lanes, self._bold.width
        digits = score_digits([lane.score for lane in lanes[:12] if lane.score is not None])
        digits = 1 if self.lanes.bars_are_gains else digits
        self._scores = [
            "" if each.score is None else score_text(each.score, digits) for each in lanes
        ]
        names = (width(f"{_name(lane)}  {_move(lane)}".strip()) for lane in lanes)
        self._left = self._margin + max(names) + self._gap
        right = self._view.width - self._margin
        self._figure_edges: list[float] = []
        if self._view.width >= _WIDE_ENOUGH_FOR_FIGURES * self._unit:
            for n, heading in reversed([*enumerate(self.lanes.headings)]):
                self._figure_edges.insert(0, right)
                right -= max(map(width, [say(heading), *(each.figures[n] for each in lanes)]))
                right -= self._gap
        self._score_edge = right
        self._bar = min(_LONGEST_BAR * self._unit, self._view.width / 8)
        self._bar_left = right - max(map(width, self._scores)) - self._gap - self._bar
        self._right = self._bar_left - self._gap

    def _choose_places(self) -> None:
        count = len(self.lanes.lanes[0].chips)
        self._columns = columns = Columns(self.lanes, self._face, self._right - self._left)
        self.shown, self.last_first_place = columns.in_order(range(count)), None
        if len(self.shown) < count:
            self._right -= self._face.width(_more(count)) + self._gap / 2
            self._columns = columns = Columns(self.lanes, self._face, self._right - self._left)
            self.last_first_place = columns.in_order(reversed(range(count)))[0]
            if self._view.first_place is None:
                self.shown = columns.costliest()
            else:
                first = min(self._view.first_place, self.last_first_place)
                self.shown = columns.in_order(range(first, count))
        self._grid = columns.laid_out(self.shown)

    def _fill_height(self) -> None:
        lanes, view, line = self.lanes, self._view, self._line
        room = view.width - 2 * self._margin
        top = self._write(self._bold.wrap(say(lanes.headline), room), self._margin / 2, self._bold)
        heading = say(lanes.score_heading)
        heading_left = min(self._bar_left, self._score_edge - self._face.width(heading))
        about = self._face.wrap(say(lanes.about), heading_left - self._gap - self._margin)
        remarks = self._face.wrap(" ".join(map(say, lanes.remarks)), room) if lanes.remarks else []
        fixed = top + line * (len(about) + len(remarks)) + 2 * self._margin
        pitch = max(_PITCH * self._unit, line + 4)
        self.full_height = fixed + pitch * len(lanes.lanes)
        if view.height is not None:
            tight = max(_TIGHT_PITCH * self._unit, line + 2)
            pitch = max(min(pitch, (view.height - fixed) / len(lanes.lanes)), tight)
            if top + line * len(about) + 3 * pitch > view.height:
                about = [""]
        top = self._write(about, top, self._face, self.colours.quiet)
        self._add(heading, heading_left, top - line, self.colours.quiet)
        for each, right in zip(lanes.headings, self._figure_edges, strict=False):
            self._add(say(each), right, top - line, self.colours.quiet, is_right_edge=True)
        top += self._margin / 2
        under = line * len(remarks) + self._margin
        if view.height is not None and top + _FEW_LANES * pitch + under <= view.height:
            top = self._add_rows(top, view.height - under, pitch, ())
            top = self._write(remarks, top + self._margin, self._face)
        else:
            top = self._add_rows(top, view.height or math.inf, pitch, remarks)
        self.height = top if view.height is not None else self._add_texts(top + self._margin)

    def _add_rows(self, top: float, bottom: float, pitch: float, remarks: Sequence[str]) -> float:
        """The first lane stays, and the other rows scroll. A row is shown whole or not at all."""
        count = len(self.lanes.lanes)
        heights = [*[pitch] * (count - 1), *[self._line] * len(remarks)]
        if remarks:
            heights[count - 1] += self._margin
        self.last_first_row = next(
            n
            for n in range(len(heights) + 1)
            if top + pitch + sum(heights[n:]) <= bottom + 0.01 or n == len(heights)
        )
        first = min(self._view.first_row, self.last_first_row)
        bands_top = bands_bottom = top
        for n, height in [(-1, pitch), *list(enumerate(heights))[first:]]:
            if top + height > bottom + 0.01:
                break
            if n < count - 1:
                self._add_lane(n + 1, QRectF(0, top, self._view.width, height))
                bands_bottom = top + height
            else:
                self._write([remarks[n + 1 - count]], top + height - self._line, self._face)
            top += height
        band = mixed(self.colours.paper, self.colours.line, 0.3).name()
        for column in self._grid:
            if column.place in self.lanes.forks:
                box = self._box(column, column, bands_top, bands_bottom - bands_top)
                self.bands.append(Patch(box, band, 3))
        return top

    def _add_texts(self, top: float) -> float:
        ranked = [lane for lane in self.lanes.lanes if isinstance(lane.name, int)][:2]
        texts = [(say(name), text) for name, text in self.lanes.texts]
        texts += [(tr("No. {rank}").format(rank=lane.name), lane.text) for lane in ranked]
        left = self._margin + max(self._face.width(name) for name, _ in texts) + self._gap
        right = self._view.width - self._margin
        for name, text in texts:
            self._add(name, self._margin, top, self.colours.quiet)
            runs_left = reads_right_to_left(text)
            for line in self._face.wrap(shortened(text, _LONGEST_TEXT), right - left):
                edge, ink = right if runs_left else left, self.colours.text
                self._add(line, edge, top, ink, is_right_edge=runs_left, runs_left=runs_left)
                top += self._line
        return top + self._margin

    def _add_lane(self, index: int, row: QRectF) -> None:
        lane, colours = self.lanes.lanes[index], self.colours
        self.rows[index], top = row, row.center().y() - self._line / 2
        is_best = lane.name == 1
        face, ink = (self._bold, colours.text) if is_best else (self._face, colours.quiet)
        name = self._add(_name(lane), self._margin, top, colours.accent if is_best else ink, face)
        if move := _move(lane):
            has_fallen = move.startswith("↓")
            left = name.box.right() + self._face.width(" ")
            self._add(move, left, top, colours.bad if has_fallen else colours.good)
        if lane.remark:
            remark, room = say(lane.remark), self._right - self._left - self._gap
            folded = self._face.fold_or_cut(remark, (0, len(remark)), room)
            self._add(folded.label, self._left + PADDING * self._unit, top, colours.quiet)
        else:
            self._add_words(index, row)
        self._add(self._scores[index], self._score_edge, top, ink, face, is_right_edge=True)
        for figure, right in zip(lane.figures, self._figure_edges, strict=False):
            self._add(figure, right, top, colours.quiet, is_right_edge=True)
        self._add_bar(lane, row)

    def _add_words(self, index: int, row: QRectF) -> None:
        lane, colours = self.lanes.lanes[index], self.colours
        height = min(row.height() - 2, self._line + 5)
        top = row.center().y() - height / 2
        if index:
            line = QRectF(self._left, row.center().y() - 0.5, self._right - self._left, 1)
            self.patches.append(Patch(line, colours.line))
        else:
            for column in self._grid[::2]:
                if column.span[0] < column.span[1]:
                    self._add_phrase(index, None, column, self._box(column, column, top, height))
        hidden = 0
        for chip in lane.chips:
            if under := [n for n, each in enumerate(self._grid) if each.place in chip.places]:
                first, last = self._grid[under[0]], self._grid[under[-1]]
                # If it also stands for words that are folded away, it reaches under those.
                if first.place != chip.places[0]:
                    first = first._replace(
                        left=first.left - self._grid[under[0] - 1].width * _REACH
                    )
                if last.place != chip.places[-1]:
                    last = last._replace(left=last.left + self._grid[under[-1] + 1].width * _REACH)
                self._add_phrase(index, chip, first, self._box(first, last, top, height))
            else:
                hidden += 1
        if hidden and index:
            left = self._right + self._gap / 2
            self._add(_more(hidden), left, row.center().y() - self._line / 2, colours.quiet)

    def _add_phrase(self, index: int, chip: Chip | None, column: Column, box: QRectF) -> None:
        lane, colours, padding = self.lanes.lanes[index], self.colours, PADDING * self._unit
        figure = chip.figure if chip and self._columns.has_figure(lane, chip) else ""
        room = box.width() - 2 * padding - (self._face.width(figure) + padding if figure else 0)
        is_filled = chip is not None and bool(index or figure or column.place in self.lanes.forks)
        if chip and (empty := stand_in(lane, chip, self.lanes.bars_are_gains)):
            folded = Folded(empty, self._face.width(empty), chip.span, chip.span)
        elif chip:
            folded = self._face.fold_or_cut(lane.text, chip.span, room)
        else:
            folded = self._face.fold(lane.text, column.span, room)
        if is_filled:
            self.patches.append(Patch(box, self._fill(index, column), padding))
        top, runs_left = box.center().y() - self._line / 2, self._is_right_to_left
        near, far = box.left() + padding, box.right() - padding
        near, far = (far, near) if runs_left else (near, far)
        ink = colours.text if is_filled else colours.quiet
        label = self._add(folded.label, near, top, ink, None, runs_left, runs_left)
        self._add(figure, far, top, ink, is_right_edge=not runs_left)
        self.phrases.append(Phrase(box, label, folded, index, chip))

    def _fill(self, index: int, column: Column) -> str:
        """Blue and yellow for what the search weighed, and grey for what is only set beside it."""
        colours = self.colours
        if index == 0:
            return colours.depths[1] if column.place in self._leading else colours.line
        return colours.warm_fill if isinstance(self.lanes.lanes[index].name, int) else colours.line

    def _add_bar(self, lane: Lane, row: QRectF) -> None:
        """Grey as far as the first lane's bar goes, and coloured beyond it."""
        if lane.score is None:
            return
        lanes, colours = self.lanes, self.colours
        ranked = [each.score or 0 for each in lanes.lanes if isinstance(each.name, int)]
        scores = [each.score for each in lanes.lanes if each.score is not None]

        def length(score: float) -> float:
            # Some programs' scores are above zero. Then a bar is the distance from the best.
            return score if lanes.bars_are_gains else max(0, *scores) - score

        longest = max(map(length, scores))
        scale = min(longest, _FARTHEST_BAR * max(map(length, ranked), default=0) or longest)
        scale = 100 if lanes.bars_are_gains else scale or 1
        own, first = (min(length(each) / scale, 1) * self._bar for each in (lane.score, scores[0]))
        height = 0.7 * self._unit
        box = QRectF(self._bar_left, row.center().y() - height / 2, own, height)
        grey = mixed(colours.line, colours.quiet, 0.2).name()
        beyond = colours.accent if lanes.bars_are_gains else colours.hot_fill
        self.patches.append(Patch(box, beyond))
        is_best = lane.name == 1 and not lanes.bars_are_gains
        base = box.adjusted(0, 0, min(first - own, 0), 0)
        self.patches.append(Patch(base, colours.accent if is_best else grey))
        if length(lane.score) > scale * 1.001:
            gap = QRectF(box.right() - height, box.top(), height / 4, height)
            self.patches.append(Patch(gap, colours.paper))

    def _box(self, first: Column, last: Column, top: float, height: float) -> QRectF:
        width = last.left + last.width - first.left
        left = (
            self._right - first.left - width if self._is_right_to_left else self._left + first.left
        )
        return QRectF(left, top, width, height)

    def _write(self, lines: Sequence[str], top: float, face: Typeface, ink: str = "") -> float:
        for line in lines:
            self._add(line, self._margin, top, ink or self.colours.text, face)
            top += self._line
        return top

    def _add(
        self,
        text: str,
        edge: float,
        top: float,
        ink: str,
        face: Typeface | None = None,
        is_right_edge: bool = False,
        runs_left: bool = False,
    ) -> Label:
        face = face or self._face
        width = face.width(text)
        box = QRectF(edge - width if is_right_edge else edge, top, width, self._line)
        label = Label(box, text, ink, face, runs_left)
        if text:
            self.labels.append(label)
        return label


def _name(lane: Lane) -> str:
    return str(lane.name) if isinstance(lane.name, int) else say(lane.name)


def _move(lane: Lane) -> str:
    if lane.earlier_rank is None or not isinstance(lane.name, int):
        return ""
    if lane.earlier_rank == NEW:
        return tr("new")
    risen = lane.earlier_rank - lane.name
    return f"↑{risen}" if risen > 0 else f"↓{-risen}" if risen else ""


def _more(count: int) -> str:
    return tr("+{count} more").format(count=count)
