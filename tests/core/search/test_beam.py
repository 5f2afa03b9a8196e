import itertools
import math

import numpy as np
import pytest

from gramlight_core import InputError
from gramlight_core.search.beam import SearchSettings, Strategy, search
from gramlight_core.search.forcing import force, step_of_fall
from gramlight_core.search.trace import ROOT, Fate

END = 0
LETTERS = ".ab"


class Table:
    """Probabilities by prefix. Unlisted prefixes get seeded random ones."""

    end_tokens = frozenset([END])
    forces_end = False
    max_length = 4

    def __init__(self, rows=None, seed=0):
        self.rows, self.seed = rows or {}, seed

    def probabilities(self, prefix):
        listed = self.rows.get(self.text(prefix))
        return listed or np.random.default_rng([self.seed, len(prefix), *prefix]).dirichlet([1] * 3)

    def next_logprobs(self, prefixes):
        with np.errstate(divide="ignore"):
            return np.log([self.probabilities(prefix) for prefix in prefixes])

    def token_text(self, token, prefix=()):
        return LETTERS[token]

    def text(self, tokens):
        return "".join(map(self.token_text, tokens))

    def encode(self, text, ended):
        return tuple(map(LETTERS.index, text + "." * ended))

    def space_size(self, max_length):
        return 2**max_length


def texts(model, **options):
    return [hypothesis.text for hypothesis in search(model, SearchSettings(**options)).hypotheses]


@pytest.mark.parametrize("seed", range(25))
@pytest.mark.parametrize("penalty", [0, 1, 2])
def test_width_one_is_greedy(seed, penalty):
    model, tokens = Table(seed=seed), ()
    while END not in tokens and len(tokens) < model.max_length:
        tokens += (int(np.argmax(model.probabilities(tokens))),)
    assert texts(model, width=1, length_penalty=penalty) == [model.text(tokens)]
    assert texts(model, strategy=Strategy.GREEDY, length_penalty=penalty) == [model.text(tokens)]


@pytest.mark.parametrize("seed", range(10))
@pytest.mark.parametrize("penalty", [0, 0.6, 1])
@pytest.mark.parametrize("unbounded", [{"strategy": Strategy.EXHAUSTIVE}, {"width": 100}])
def test_unbounded_width_equals_brute_force(seed, penalty, unbounded):
    model, expected = Table(seed=seed), {}
    for tokens in itertools.product(range(3), repeat=model.max_length):
        tokens = tokens[: tokens.index(END) + 1] if END in tokens else tokens
        chance = math.prod(model.probabilities(tokens[:n])[t] for n, t in enumerate(tokens))
        expected[model.text(tokens)] = math.log(chance) / len(tokens) ** penalty
    found = search(model, SearchSettings(length_penalty=penalty, **unbounded)).hypotheses
    assert [each.text for each in found] == sorted(expected, key=expected.get, reverse=True)
    assert {each.text: each.score for each in found} == pytest.approx(expected)


GARDEN_PATH = {
    "": [0, 0.6, 0.4],
    "a": [0.25, 0.4, 0.35],
    "b": [0.05, 0.05, 0.9],
    **{pair: [1, 0, 0] for pair in ("aa", "ab", "ba", "bb")},
}


def test_beam_beats_greedy():
    greedy = search(Table(GARDEN_PATH), SearchSettings(width=1)).hypotheses[0]
    beam = search(Table(GARDEN_PATH), SearchSettings(width=2)).hypotheses[0]
    assert (greedy.text, greedy.logprob) == ("aa.", pytest.approx(math.log(0.24)))
    assert (beam.text, beam.logprob) == ("bb.", pytest.approx(math.log(0.36)))


def test_the_trace_keeps_parents_and_pruned_continuations():
    nodes = search(Table(GARDEN_PATH), SearchSettings(width=2)).nodes
    second = [(nodes[n.parent].text + n.text, n.fate) for n in nodes if n.step == 2]
    assert second[:4] == [
        ("bb", Fate.LIVE),
        ("aa", Fate.LIVE),
        ("ab", Fate.PRUNED),
        ("a.", Fate.PRUNED),
    ]
    for node in nodes:
        before = 0 if node.parent == ROOT else nodes[node.parent].logprob
        assert node.logprob == pytest.approx(before + node.token_logprob)


def test_search_goes_on_while_a_live_hypothesis_could_still_win():
    rows = {"": [0.3, 0.7, 0], "a": [0.3, 0.7, 0], "aa": [1, 0, 0]}
    assert texts(Table(rows), width=2) == ["aa.", "a."]


def test_search_stops_once_no_live_hypothesis_could():
    rows = {"": [0.5, 0.5, 0], "a": [0.9, 0.1, 0]}
    assert search(Table(rows), SearchSettings(width=2)).steps == 2


def test_exhaustive_search_says_how_large_the_space_is():
    (model := Table()).max_length = 30
    with pytest.raises(InputError, match=r"20,000 nodes.*1,073,741,824 hypotheses"):
        texts(model, strategy=Strategy.EXHAUSTIVE)


def test_decoding_goes_on_from_a_prefix_with_its_true_probability():
    trace = search(Table(GARDEN_PATH), SearchSettings(width=1, prefix="b"))
    assert (trace.hypotheses[0].text, trace.hypotheses[0].logprob) == (
        "bb.",
        pytest.approx(math.log(0.36)),
    )
    assert [other.text for other in trace.nodes[0].alternatives] == ["a", "b"]


@pytest.mark.parametrize(
    ("text", "width", "fell_at", "probability"),
    [("bb", 1, 1, 0.36), ("ab", 1, 2, None), ("aa", 2, None, None), ("bb", 2, None, 0.36)],
)
def test_a_forced_text_falls_off_where_the_beam_pruned_it(text, width, fell_at, probability):
    model = Table(GARDEN_PATH)
    path = force(model, text).nodes
    assert step_of_fall(path, search(model, SearchSettings(width=width))) == fell_at
    assert probability is None or path[-1].logprob == pytest.approx(math.log(probability))


def test_a_hypothesis_that_reaches_the_limit_without_ending_is_cut_off():
    found = search(Table(), SearchSettings(strategy=Strategy.EXHAUSTIVE, max_length=2)).hypotheses
    assert {each.text for each in found if each.is_cut_off} == {"aa", "ab", "ba", "bb"}
