"""What the tree shows of a search at one step and zoom: its cells, lines and labels."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import NamedTuple

import numpy as np

from gramlight.compare.search.captions import score_digits, score_text
from gramlight.compare.search.plot.branches import Branch, Branches, Difference, Kind, Point
from gramlight.compare.search.plot.folding import Cell, lay_out
from gramlight.compare.search.tokens import joined, logprob_of, percent
from gramlight.ui.wording import tr
from gramlight_core.search.trace import Fate
from gramlight_core.text.labels import isolated, shortened

_LONGEST_TOKEN = 16
_LONGEST_PHRASE = 26
_COLUMNS_OF_A_DIFFERENCE = 3
_PADDING = 8  # pixels
_FOLD_MARGIN = 5  # pixels
_OUT_OF_SIGHT = 30  # pixels
_NEARLY_CERTAIN = math.log(0.985)
_CLOSE_CALLS = 4  # pruned branches that are shown beside the hypotheses, before any zoom


@dataclass(frozen=True)
class Viewpoint:
    by_distance: bool  # from the best path, along its words; else log-probability by step
    step: int
    columns: range | None  # None for all
    width: float  # pixels
    measure: Callable[[str], float]  # a text's width in pixels


class Line(NamedTuple):
    """The part of a branch that is drawn, with the point that it starts from."""

    branch: Branch
    points: list[Point]
    xs: list[float]
    ys: list[float]


class Caption(NamedTuple):
    x: float
    y: float
    text: str
    branch: Branch
    point: Point


class Ending(NamedTuple):
    """A hypothesis in the last column, where the length penalty has had its effect."""

    branch: Branch
    y: float
    text: str


class Drawing:
    def __init__(self, branches: Branches, view: Viewpoint) -> None:
        self.branches, self.view = branches, view
        self.is_ended = view.step >= branches.trace.steps and bool(branches.ranked)
        self._overlaid = [each for each in (branches.greedy, branches.forced) if each]
        last = len(branches.best_path)
        if not view.by_distance:
            ends = (each.nodes[-1].step for each in self._overlaid)
            last = max(branches.trace.steps, *ends, 0)
        self.all_columns = range(1, last + 1)
        self.columns = within(view.columns, self.all_columns)
        forced = branches.forced.points if branches.forced else ()
        self.forced_off_beam = next((p for p in forced if p.node.fate is Fate.PRUNED), None)
        endings = list(self._endings()) if self.columns.stop > last else []
        margins = (view.measure(each.text) + 4 * _PADDING for each in endings)
        self.right = view.width - max(margins, default=_PADDING / 2)  # where the columns end
        self.endings = endings if self.is_ended else []
        self.disputed = {
            step
            for each in branches.ranked[1:]
            for one in each.differences
            for step in one.replaced or [math.ceil(one.points[0].column)]
        }
        self._pruned = self._pruned_to_show()
        self.cells = self._fold()
        self._open = {each.columns[0] for each in self.cells if not each.is_folded}
        self._knots = self._find_knots()
        self.lines = list(self._lines())

    @property
    def weighs_length(self) -> bool:
        best = self.branches.trace.hypotheses[0]
        return best.logprob is not None and best.score != best.logprob

    def column(self, point: Point) -> float:
        return point.column if self.view.by_distance else point.node.step

    def x(self, column: float) -> float:
        return float(np.interp(column, *self._knots))

    def y(self, point: Point) -> float:
        return self.branches.distance(point) if self.view.by_distance else point.node.logprob

    def is_open(self, point: Point) -> bool:
        return math.ceil(self.column(point)) in self._open

    def cell_at(self, x: float) -> Cell | None:
        return next((each for each in self.cells if each.left <= x < each.right), None)

    def leading_steps(self, chosen: int) -> dict[Branch, int]:
        """By branch, its last step on the way to a live node or, at the end, to the chosen one."""
        if self.is_ended:
            ranked = self.branches.ranked
            tips = [(each, each.points[-1].node.step) for each in ranked if each.rank == chosen]
        else:
            now = self.view.step
            tips = [(each, now) for each in self.branches.all if each.is_live_at(now)]
        found: dict[Branch, int] = {}
        branch: Branch | None
        for branch, step in tips:
            while branch and found.get(branch, 0) < step:
                found[branch], step, branch = step, branch.start.node.step, branch.parent
        return found

    def heading(self, column: int) -> tuple[str, str]:
        """The best path's word and, unless nearly certain, its probability. Or else the step."""
        if not self.view.by_distance:
            return str(column), ""
        node = self.branches.best_path[column - 1]
        share = percent(node.token_logprob) if node.token_logprob < _NEARLY_CERTAIN else ""
        return shortened(node.text, _LONGEST_TOKEN), share

    def captions(self) -> Iterator[Caption]:
        """The labels of the lines, the more important first."""
        for line in self.lines:
            branch, places = line.branch, zip(line.xs, line.ys, strict=True)
            drawn = dict(zip((each.node.step for each in line.points), places, strict=True))
            for number, (points, text) in enumerate(self._phrases(branch)):
                shown = [p for p in points if p.node.step in drawn and self.is_open(p)]
                # A hypothesis is named where it parts, even if that column is folded.
                if branch.rank and not number and math.ceil(self.column(points[0])) in self.columns:
                    shown = shown or [p for p in points if p.node.step in drawn]
                if shown:
                    x, y = drawn[(middle := shown[(len(shown) - 1) // 2]).node.step]
                    yield Caption(x, y, text, branch, points[0] if len(points) > 1 else middle)

    def _phrases(self, branch: Branch) -> Iterator[tuple[Sequence[Point], str]]:
        is_best = branch is self.branches.all[0]
        if is_best and self.view.by_distance:
            return
        if branch.kind is Kind.GREEDY:
            for each in branch.differences[:1]:
                yield each.points[:1], f"{tr('greedy')}: {_token_text(each.points[0])}"
        elif branch.kind is Kind.FORCED:
            if point := self.forced_off_beam:
                yield [point], _token_text(point)
        elif not self.view.by_distance and (is_best or self.branches.is_small):
            yield from (([each], _token_text(each)) for each in branch.points)
        else:
            number = "" if branch.rank is None or not self.is_ended else f"{branch.rank + 1}: "
            number = f"{tr('candidate')}: " if branch is self.branches.candidate else number
            differences = _labelled_differences(branch)
            for each in differences if branch.kind is Kind.FINISHED else differences[:1]:
                yield each.points, number + self._difference_text(each)

    def _difference_text(self, difference: Difference) -> str:
        nodes = [difference.points[0].node]
        if difference.is_omission:
            left_out = joined(self.branches.best_path[n - 1] for n in difference.replaced)
            words = tr("without {words}").format(words=left_out)
        else:
            nodes = [p.node for p in difference.points if p.node.step <= self.view.step]
            words = joined(nodes)
        return f"{isolated(shortened(words, _LONGEST_PHRASE))} {percent(logprob_of(nodes))}"

    def _columns_of(self, difference: Difference) -> list[int]:
        columns = {math.ceil(self.column(each)) for each in difference.points}
        replaced = difference.replaced if self.view.by_distance else ()
        return sorted(columns.union(replaced))[:_COLUMNS_OF_A_DIFFERENCE]

    def _pruned_to_show(self) -> list[Branch]:
        """The closest calls first. A choice that recurs on parallel hypotheses counts once."""
        branches = self.branches
        pruned = [each for each in branches.all[1:] if each.rank is None]
        if branches.is_small:
            return pruned
        if is_overview := self.is_ended and self.columns == self.all_columns:
            pruned = [each for each in pruned if each.parent in branches.ranked]
        seen = {each.fork for each in branches.ranked}
        seen |= {(node.step, node.text) for node in branches.best_path}
        firsts = {each: Point(each.nodes[0], each.fork[0]) for each in pruned}
        shown = [branches.candidate] if branches.candidate else []
        seen |= {each.fork for each in shown}
        for each in sorted(pruned, key=lambda each: -branches.distance(firsts[each])):
            if each.fork not in seen and self.column(firsts[each]) in self.columns:
                seen.add(each.fork)
                shown.append(each)
        return shown[: _CLOSE_CALLS if is_overview else None]

    def _fold(self) -> list[Cell]:
        view, branches = self.view, self.branches
        by_hypothesis = [_labelled_differences(each) for each in branches.ranked[1:]]
        differences = [each for nth in zip_longest(*by_hypothesis) for each in nth if each]
        groups = list(map(self._columns_of, differences))
        # A label that is wider than its words widens their columns.
        needed: dict[int, float] = defaultdict(float)
        for each, group in list(zip(differences, groups, strict=True))[: 2 * len(by_hypothesis)]:
            for column in group:
                share = 0.7 * view.measure(self._difference_text(each)) / len(group)
                needed[column] = max(needed[column], share)

        def width_of(column: int) -> float:
            if column > len(points := branches.all[0].points):
                return max(needed[column], view.measure("000") + _PADDING)
            texts = self.heading(column) if view.by_distance else (_token_text(points[column - 1]),)
            return max(needed[column], max(map(view.measure, texts)) + _PADDING)

        return lay_out(
            self.columns,
            self._columns_to_open(groups),
            width_of,
            view.measure("+000") + 6,
            self.right,
        )

    def _columns_to_open(self, groups: Sequence[Sequence[int]]) -> Iterator[Sequence[int]]:
        """Groups of columns that should stay unfolded, the most important first."""
        if not self.is_ended:
            now = [
                each.point_at(self.view.step)
                for each in self.leading_steps(0)
                if each.is_live_at(self.view.step)
            ]
            yield [math.ceil(self.column(each)) for each in now[:1]]
            yield from ([self.view.step - back] for back in range(3))
        if self.forced_off_beam:
            yield [math.ceil(self.column(self.forced_off_beam))]
        yield from groups[: len(self.branches.ranked) - 1]
        if candidate := self.branches.candidate:
            yield [math.ceil(self.column(candidate.points[0]))]
        yield from groups
        yield from ([group[0] - 1] for group in groups)
        yield from ([column] for column in (self.columns[0], self.columns[-1]))
        yield from ([group[-1] + 1] for group in groups)
        yield from ([math.ceil(self.column(each.points[0]))] for each in self._pruned)
        is_whole = self.columns == self.all_columns and bool(groups)
        if not is_whole or len(self.columns) * self.view.measure("000") < self.right:
            yield from ([column] for column in self.columns)

    def _find_knots(self) -> tuple[list[float], list[float]]:
        """Columns and their x, between which any other column's x is interpolated."""
        knots = [(self.columns[0] - 1, 0.0 if self.columns[0] == 1 else -_OUT_OF_SIGHT)]
        for cell in self.cells:
            if cell.is_folded:
                knots.append((cell.columns[0], cell.left + _FOLD_MARGIN))
                knots.append((cell.columns[-1], cell.right - _FOLD_MARGIN))
            else:
                knots.append((cell.columns[0], cell.middle))
        knots.append((self.columns.stop, self.right + _OUT_OF_SIGHT))
        return [each[0] for each in knots], [each[1] for each in knots]

    def _lines(self) -> Iterator[Line]:
        """A pruned branch is drawn only as far as the first fold."""
        drawn: dict[Branch | None, int] = {None: 0}  # each branch's last drawn step
        pruned, leading = set(self._pruned), self.leading_steps(0)
        low, high = self.columns.start - 1, self.columns.stop
        for branch in (*self.branches.all, *self._overlaid):
            is_best = branch is self.branches.all[0]
            is_dead = branch.kind is Kind.PRUNED and branch not in leading and not is_best
            is_wanted = not is_dead or branch in pruned
            if not is_wanted or (is_dead and drawn.get(branch.parent, -1) < branch.start.node.step):
                continue
            count = len(branch.nodes)
            if is_dead and branch is not self.branches.candidate:
                count = next((n for n, p in enumerate(branch.points) if not self.is_open(p)), count)
            if not self.is_ended:
                count = min(count, self.view.step - branch.start.node.step)
            if count > 0:
                drawn[branch] = branch.start.node.step + count
                points = [branch.start, *branch.points[:count]]
                points = [each for each in points if low <= self.column(each) <= high]
                xs = np.interp([self.column(each) for each in points], *self._knots).tolist()
                if points:
                    yield Line(branch, points, xs, list(map(self.y, points)))

    def _endings(self) -> Iterator[Ending]:
        if not (ranked := self.branches.ranked):
            return
        scores = [self.branches.trace.hypotheses[each.rank or 0].score for each in ranked]
        best, digits = self.branches.best_path, score_digits(scores)
        # Scores are scaled so that the winner's is its log-probability, and its line goes straight.
        scale = best[-1].logprob / scores[0] if best[-1].logprob * scores[0] > 0 else len(best)
        top = 0.0 if self.view.by_distance else best[-1].logprob
        for branch, score in zip(ranked, scores, strict=True):
            text = f"{(branch.rank or 0) + 1}: {score_text(score, digits)}"
            yield Ending(branch, top + (score - scores[0]) * scale, text)


def within(wanted: range | None, whole: range) -> range:
    """`wanted`, moved and shortened until it lies inside `whole`."""
    if wanted is None or len(wanted) >= len(whole):
        return whole
    start = min(max(wanted.start, whole.start), whole.stop - len(wanted))
    return range(start, start + len(wanted))


def _labelled_differences(branch: Branch) -> Sequence[Difference]:
    """The branch's differences from the best path. Its first point always counts as one."""
    differences, first = branch.differences, branch.points[0]
    if differences and differences[0].points[0] == first:
        return differences
    return [Difference([first], range(0)), *differences]


def _token_text(point: Point) -> str:
    text, share = shortened(point.node.text, _LONGEST_TOKEN), percent(point.node.token_logprob)
    return text if share == "100%" else f"{isolated(text)} {share}"
