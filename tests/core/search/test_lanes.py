import math
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gramlight_core import Settings
from gramlight_core.formats.loading import load
from gramlight_core.formats.nbest import parse
from gramlight_core.messages import Message
from gramlight_core.models.word_table import WordTable
from gramlight_core.scoring.exploration import (
    GivenTexts,
    Mix,
    explore,
    lanes_of_list,
    lanes_of_search,
)
from gramlight_core.scoring.translating import counterparts_of
from gramlight_core.search.beam import SearchSettings
from gramlight_core.search.lanes import NEW
from gramlight_core.search.trace import ListedHypothesis, trace_of_list
from gramlight_core.search.words import counterparts, percent, words_of

WORDS = st.lists(st.sampled_from(["a", "bb", "c-c", ",", "d", "見る"]), min_size=1, max_size=14)
TEXTS = WORDS.map(" ".join)
CERTAIN_AFTER_B = {word: {following: 1} for word, following in pairwise("bstuvw")}


class Steered(WordTable):
    """A table of probabilities that stands in for a neural model."""

    eight_bit, short_name = False, "table"

    def model(self, max_length=None):
        return self

    def encode(self, text, ended):
        return (*map(self._words.index, text.split()), *self.end_tokens)


def listed(*hypotheses):
    """Each is a text, and its tokens with their probabilities. A score is a mean over them."""
    entries = []
    for text, *tokens in hypotheses:
        scored = [(label, math.log(share)) for label, share in (*tokens, ("</s>", 1))]
        total = sum(logprob for _, logprob in scored)
        entries.append(ListedHypothesis(text, total, total / len(scored), scored))
    return trace_of_list(entries)


def mixed(outputs, given=None, **settings):
    *_, found = explore(Mix(tuple(outputs), Settings(tokenize="13a")), SearchSettings(**settings))
    return lanes_of_search(found, given or GivenTexts())


@pytest.mark.parametrize(
    ("text", "labels", "expected"),
    [
        ("Die Mühle.", "Die Müh ‑le .", {"Die": 1, "Mühle": 2, ".": 1}),
        ("ein Ölfass", "ein · Öl ‑fass", {"ein": 1, "Ölfass": 3}),
        ("der Hund", "__de__ der Hund", {"der": 2, "Hund": 1}),
        ("E-Mail don't", "E - Mail don ' t", {"E-Mail": 3, "don't": 3}),
        ('Er sagt "ja"', "er sagt &quot; ja &quot;", {"Er": 1, "sagt": 1, '"': 1, "ja": 1}),
        ("你好世界", "你好 · 世 界", {"你好": 1, "世": 2, "界": 1}),
        ("ist es", "ist es", {"ist": 1, "es": 1}),
    ],
)
def test_a_word_has_all_its_tokens(text, labels, expected):
    trace = listed((text, *((label, 1 / math.e) for label in labels.split())))
    *words, end = words_of(text, trace.nodes)
    assert {text[each.start : each.end]: round(-each.logprob) for each in words} == expected
    assert [trace.nodes[n].text for n in end.tokens] == ["</s>"]


@given(
    st.lists(TEXTS, min_size=2, max_size=4), TEXTS, st.integers(1, 10), st.sampled_from([0, 1.0])
)
def test_the_first_lane_with_anothers_chips_put_in_reads_as_that_lane(outputs, other, width, power):
    lanes = mixed(outputs, GivenTexts("", outputs[-1], other), width=width, length_penalty=power)
    first = lanes.lanes[0]
    spans = [chip.span for chip in first.chips]
    assert all(one[1] <= following[0] for one, following in pairwise(spans))
    assert {place for group in lanes.by_cost for place in group} == set(range(len(spans)))
    for lane in (each for each in lanes.lanes[1:] if not each.remark):
        text = first.text
        for chip in reversed(lane.chips):
            start, end = spans[chip.places[0]][0], spans[chip.places[-1]][1]
            text = text[:start] + lane.text[slice(*chip.span)] + text[end:]
        assert "".join(text.split()) == "".join(lane.text.split())
        if lane.path:
            assert sum(word.logprob for word in lane.words) == pytest.approx(lane.nodes[-1].logprob)


def test_real_lists_words_are_the_files_subwords_joined(data):
    path = data / "nbest/marian/word-scores/nbest.expected"
    checked = 0
    for line, hypothesis in zip(
        path.read_text("utf-8").splitlines(),
        (each for number in parse(load(path)).by_id.values() for each in number),
        strict=True,
    ):
        _, pieces, scores, *_ = line.split(" ||| ")
        expected, word, total = {}, "", 0
        for piece, score in zip(pieces.split(), scores.split()[1:], strict=False):
            word, total = word + piece.removesuffix("@@"), total + float(score)
            if not piece.endswith("@@"):
                expected[word], word, total = pytest.approx(total), "", 0
        words = words_of(hypothesis.text, trace_of_list([hypothesis]).nodes)
        ours = {hypothesis.text[each.start : each.end]: each.logprob for each in words}
        plain = [each for each in expected if each.isalpha()]
        assert [ours[each] for each in plain] == [expected[each] for each in plain]
        checked += len(plain)
    assert checked > 100


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        (
            ("a x", ("a", 0.6), ("x", 0.5)),
            ("b x", ("b", 0.3), ("x", 0.5)),
            "No. 1 beats No. 2 at “a” (60%) against “b” (30%).",
        ),
        (
            ("a x", ("a", 0.3), ("x", 0.9)),
            ("b x", ("b", 0.6), ("x", 0.1)),
            "No. 1 has “a” (30%) where No. 2 has “b” (60%), and wins at “x” (90%), which has 10% "
            "in No. 2.",
        ),
        (
            ("a b c", ("a", 1), ("b", 0.4), ("c", 1)),
            ("a", ("a", 0.5)),
            "It is no likelier, and wins by the length penalty: it has 4 tokens, and No. 2 has 2.",
        ),
        (
            ("a w z b", ("a", 0.1), ("w", 0.9), ("z", 1), ("b", 0.99)),
            ("c w z d", ("c", 0.45), ("w", 0.3), ("z", 1), ("d", 0.2)),
            "wins at “w” (90%), which has 30% in No. 2.",
        ),
        (
            ("17.00 Uhr", ("17", 0.9), ("‑.00", 0.6), ("Uhr", 1)),
            ("17 Uhr", ("17", 0.9), ("Uhr", 0.3)),
            "at “17.00 Uhr” (54%) against “17 Uhr” (27%).",
        ),
        (("a", ("a", 0.5)), ("b", ("b", 0.5)), "No. 1 and No. 2 tie."),
        (("a", ("a", 0.404)), ("b", ("b", 0.4)), "“a”, which is 1.01 times as likely as “b”."),
        (("ab", ("ab", 0.5)), ("ab", ("a", 0.2), ("‑b", 0.2)), "with other tokens"),
        (("no more " * 9, *[("no", 1), ("more", 1)] * 9), ("b", ("b", 0.1)), "in a loop"),
    ],
)
def test_the_headline_gives_the_true_reason(first, second, expected):
    assert expected in str(lanes_of_list(listed(first, second), "list", GivenTexts()).headline)


def test_a_left_out_word_is_weighed_against_the_word_that_follows():
    lanes = mixed(["go on now", "go on now", "go far on now"])
    first, second = lanes.lanes[:2]
    assert [lane.text[slice(*lane.chips[0].span)] for lane in (first, second)] == ["on", "far on"]


def test_a_reference_that_differs_everywhere_does_not_melt_the_forks():
    outputs = ["a b c d e", "a B c D e", "a b c d e"]
    lanes = mixed(outputs, GivenTexts(reference="a x y z e"))
    first, reference = lanes.lanes[0], lanes.lanes[-1]
    assert [first.text[slice(*first.chips[n].span)] for n in sorted(lanes.forks)] == ["b", "d"]
    assert [(chip.places, chip.figure) for chip in reference.chips] == [(range(3), "")]
    assert str(lanes.remarks[-1]).endswith("goes its own way at “x”.")


@pytest.mark.parametrize(
    ("reference", "verdict"), [("b s t u v w", "a search error"), ("a q", "a model error")]
)
def test_a_lost_reference_is_a_search_error_only_if_it_scores_higher(reference, verdict):
    model = Steered({"": {"a": 0.6, "b": 0.4}, "a": {"p": 0.6, "q": 0.4}, **CERTAIN_AFTER_B})
    *_, found = explore(model, SearchSettings(width=1))
    remark = str(lanes_of_search(found, GivenTexts(reference=reference)).remarks[-1])
    word = "“b” (40%)" if reference.startswith("b") else "“q” (40%)"
    assert remark.startswith(f"The reference fell off the beam at {word}")
    assert verdict in remark


def test_greedy_search_is_told_where_it_went_wrong():
    model = Steered({"": {"a": 0.6, "b": 0.4}, "a": {"p": 0.6, "q": 0.4}, "b": {"p": 1}})
    *_, found = explore(model, SearchSettings(width=2))
    (remark,) = lanes_of_search(found, GivenTexts()).remarks
    assert "went wrong at “a” (60%): with “b” (40%), No. 1 scores better" in str(remark)


def test_a_chosen_beginning_is_not_blamed_on_the_search():
    lanes = mixed(["a b", "a b", "x b"], GivenTexts(reference="a b"), prefix="x")
    assert "search error" not in " ".join(map(str, lanes.remarks))
    assert "the beginning that you chose" in str(lanes.remarks[-1])


def test_ranks_say_how_they_moved():
    outputs = ["a b c", "a x c", "a b y"]
    narrow, wide = mixed(outputs, width=2), mixed(outputs, width=3)
    moved = wide.with_moves_since(narrow, Message("width 2"))
    assert [lane.earlier_rank for lane in moved.lanes] == [1, 2, NEW, None]


def test_a_lanes_words_are_found_in_another_text():
    text, other = "Die neue Mühle ruht.", "Die 𝒜 alte Mühle ruht."

    def lit(words, or_their_place):
        span = text.index(words), text.index(words) + len(words)
        return [other[a:b] for a, b in counterparts(text, [span], other, or_their_place)]

    assert (lit("Mühle ruht", False), lit("neue", True)) == (["Mühle ruht"], ["𝒜 alte"])
    assert lit("neue", False) == []


def test_a_sentence_is_never_given_the_translation_of_another():
    sources = ["It rains all day long.", "We stay inside.", "The shop opens in 2031 at 9."]
    text = "Es regnet den ganzen Tag, und wir bleiben drinnen. Der Laden öffnet 2031 um 9."
    *joined, last = [each.of(text) for each in counterparts_of(sources, text, "de")]
    assert joined == ["", ""]
    assert last in ("", "Der Laden öffnet 2031 um 9.")


def test_a_share_is_never_rounded_to_nothing_or_to_certainty():
    shares = [percent(math.log(each)) for each in (1e-6, 0.003, 0.5, 0.999, 1)]
    assert shares == ["<0.01%", "0.3%", "50%", ">99%", "100%"]
