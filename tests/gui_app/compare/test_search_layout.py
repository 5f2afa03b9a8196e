"""The parts of the search plot that need no window."""

import math
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gramlight.compare.search.plot.branches import Branches
from gramlight.compare.search.plot.drawing import Drawing, Viewpoint
from gramlight.compare.search.plot.folding import lay_out
from gramlight.compare.search.sentences import sentences, spelled_out
from gramlight.compare.search.tokens import PathAlignment, percent
from gramlight_core import Settings
from gramlight_core.scoring.exploration import Mix, explore
from gramlight_core.search.beam import SearchSettings
from gramlight_core.search.trace import ListedHypothesis, trace_of_list

WORDS = st.lists(
    st.sampled_from(["a", "bb", "ccc", ",", "dddddddddddddddddddd"]), min_size=1, max_size=30
)
OUTPUTS = st.lists(WORDS.map(" ".join), min_size=2, max_size=4)


def searches(outputs, width=5):
    mix = Mix(tuple(outputs), (), Settings(tokenize="13a"))
    return list(explore(mix, SearchSettings(width=width)))


def path_of(*tokens):
    return list(
        trace_of_list([ListedHypothesis("", None, 0, [(each, -1.0) for each in tokens])]).nodes
    )


@given(st.integers(1, 300), st.lists(st.integers(0, 310), max_size=40), st.integers(120, 900))
def test_cells_cover_every_column_and_fill_the_room(count, wanted, room):
    cells = lay_out(range(1, count + 1), [[n] for n in wanted], lambda n: 15 + n % 40, 30, room)
    assert [n for cell in cells for n in cell.columns] == list(range(1, count + 1))
    assert (cells[0].left, cells[-1].right) == (0, pytest.approx(room))
    assert all(one.right == other.left for one, other in pairwise(cells))
    for cell in cells:
        assert cell.right - cell.left > (30 if cell.is_folded else 15 + cell.columns[0] % 40) - 1e-6
    if wanted and 1 <= wanted[0] <= count:
        assert range(wanted[0], wanted[0] + 1) in [cell.columns for cell in cells]


@given(OUTPUTS, st.integers(1, 6), st.booleans(), st.integers(1, 40), st.integers(0, 30))
def test_any_search_can_be_drawn_at_any_step_and_zoom(outputs, width, by_distance, step, start):
    *growing, whole = searches(outputs, width)
    for found in (growing[step % len(growing)], whole):
        branches = Branches(found)
        for branch in branches.all:
            columns = [each.column for each in (branch.start, *branch.points)]
            assert columns == sorted(columns)
            assert columns[-1] <= len(branches.best_path)
        assert not any(map(branches.distance, branches.all[0].points))
        columns = range(start, start + 6) if start else None
        at = min(step, found.trace.steps)
        drawing = Drawing(branches, Viewpoint(by_distance, at, columns, 500, lambda t: 6 * len(t)))
        assert all(math.isfinite(n) for line in drawing.lines for n in (*line.xs, *line.ys))
        assert all(0 <= each.x <= 500 for each in drawing.captions())
        heights = [round(each.y, 9) for each in drawing.endings]
        assert heights == sorted(heights, reverse=True)


@given(OUTPUTS, st.integers(2, 12))
def test_no_two_hypotheses_read_the_same(outputs, width):
    trace = searches(outputs, width)[-1].trace
    read = [(spelled_out(pieces), remark) for pieces, remark in sentences(trace, 12)]
    assert len(set(read)) == len(trace.hypotheses)


def test_the_same_words_from_other_tokens_say_so():
    lists = [[("Müh", -1.0), ("‑le", -1.0)], [("Mü", -2.0), ("‑hle", -1.0)]]
    trace = trace_of_list(
        [ListedHypothesis("Mühle", None, -n, each) for n, each in enumerate(lists)]
    )
    assert sentences(trace, 2)[1][1] == "the words of 1, from other tokens: Mü ‑hle"


def test_a_hypothesis_with_an_extra_word_runs_parallel_afterwards():
    ending = "on p and q or r"
    found = searches([f"go {ending}", f"go {ending}", f"go far {ending}", "go on s and t or r"])[-1]
    branches = Branches(found)
    (longer,) = [each for each in branches.ranked if each.points[0].node.text == "far"]
    assert [each.column for each in longer.points] == [1.5, 2, 3, 4, 5, 6, 7, 8]


def test_tokens_and_words_find_each_other():
    text = "Die 𝒜 alte Mühle ruht."
    links = PathAlignment(path_of("Die", "neue", "Müh", "‑le", "ruht", "."), text)

    def lit(*steps, in_place=True):
        return [text[start:end] for start, end in links.spans_of(steps, in_place)]

    assert (lit(4), lit(3, 4, 5)) == (["Mühle"], ["Mühle ruht"])
    assert (lit(2), lit(2, in_place=False)) == (["𝒜 alte"], [])
    steps = [links.step_at(text.index(each)) for each in ("hle", "alte", " ", "ruht")]
    assert steps == [(3, True), (2, False), None, (5, True)]


def test_a_share_is_never_rounded_to_nothing_or_to_certainty():
    shares = [percent(math.log(each)) for each in (0.001, 0.5, 0.999, 1)]
    assert shares == ["<1%", "50%", ">99%", "100%"]
