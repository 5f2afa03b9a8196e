"""From a drawing's lines to the straight edges and the dots that the tree plots."""

from collections import defaultdict
from collections.abc import Iterable

from gramlight.compare.search.plot.branches import Kind
from gramlight.compare.search.plot.drawing import Drawing, Line
from gramlight.compare.search.plot.margins import SCORE_INDENT
from gramlight_core.search.trace import Fate

XY = tuple[float, float]
_APART = 3  # pixels between hypotheses that would lie on each other


def separate_equal_lines(drawing: Drawing, pixel: float) -> None:
    """Shifts equally likely hypotheses apart, so that they run side by side."""
    ends: list[float] = []
    for line in drawing.lines:
        if line.branch.kind is Kind.FINISHED:
            shift = _APART * pixel * sum(abs(line.ys[-1] - each) < pixel for each in ends)
            ends.append(line.ys[-1])
            line.ys[1:] = [y - shift for y in line.ys[1:]]


def cut_stray_lines(drawing: Drawing, low: float, high: float) -> None:
    """Ends the greedy path where it first leaves the plot, or it could cross it to and fro."""
    for line in drawing.lines:
        if line.branch.kind is Kind.GREEDY and line.points[0] is line.branch.start:
            outside = (n + 1 for n, y in enumerate(line.ys) if not low <= y <= high)
            count = next(outside, len(line.ys))
            del line.points[count:], line.xs[count:], line.ys[count:]


def line_edges(line: Line, first: int = 0, last: int | None = None) -> Iterable[XY]:
    """Both ends of each straight stretch, between two of the line's points."""
    places = list(zip(line.xs, line.ys, strict=True))[first : None if last is None else last + 1]
    corners = [
        place
        for n, place in enumerate(places)
        if n in (0, len(places) - 1)
        or abs(places[n - 1][1] - place[1]) + abs(places[n + 1][1] - place[1]) > 1e-9
    ]
    return (end for n in range(1, len(corners)) for end in corners[n - 1 : n + 1])


def edges_and_dots(
    drawing: Drawing, chosen: int
) -> tuple[dict[str, list[XY]], dict[str, list[XY]]]:
    """The ends of the lines, and the dots, by their look."""
    edges: dict[str, list[XY]] = defaultdict(list)
    dots: dict[str, list[XY]] = defaultdict(list)
    leads = defaultdict(int, drawing.leading_steps(chosen))
    for line in drawing.lines:
        branch, last, end = line.branch, line.points[-1], (line.xs[-1], line.ys[-1])
        if branch.kind in (Kind.GREEDY, Kind.FORCED):
            edges[branch.kind.name.lower()] += line_edges(line)
            continue
        has_finished = last.node.fate is Fate.FINISHED and not drawing.is_ended
        is_ranked = branch.kind is Kind.FINISHED and drawing.is_ended
        led = max(leads[branch] - line.points[0].node.step, 0)
        edges["chosen" if drawing.is_ended else "live"] += line_edges(line, 0, led)
        rest = "finished" if is_ranked or has_finished else "pruned"
        edges[rest] += line_edges(line, 0 if is_ranked else led)
        if is_ranked and branch.parent and line.points[0] is branch.start:
            dots["forks"].append((line.xs[0], line.ys[0]))
        if has_finished:
            dots["ended"].append(end)
        elif not is_ranked and leads[branch] == last.node.step == drawing.view.step:
            dots["live"].append(end)
        elif not is_ranked and last is branch.points[-1]:
            dots["pruned"].append(end)
    lines = {line.branch: line for line in drawing.lines}
    for ending in drawing.endings:
        dots["ended"].append(end := (drawing.right + SCORE_INDENT, ending.y))
        if line_to_it := lines.get(ending.branch):
            edges["scored"] += [(line_to_it.xs[-1], line_to_it.ys[-1]), end]
    return edges, dots
