from itertools import combinations

import pytest
import sacrebleu
from hypothesis import assume, given
from hypothesis import strategies as st

from gramlight_core import InputError, Settings, compare
from gramlight_core.scoring.edit_search import EditSearch, lanes_of_edits, search_edits
from gramlight_core.search.beam import SearchSettings
from gramlight_core.search.words import differences

SETTINGS = Settings(tokenize="13a")
TEXTS = st.lists(st.sampled_from([*"abcdefg", "hi,", "J"]), min_size=1, max_size=16).map(" ".join)


def lanes_for(candidate, references, width=5, settings=SETTINGS, **options):
    subject = EditSearch(candidate, references[0], tuple(references), settings, **options)
    *_, found = search_edits(subject, SearchSettings(width=width))
    return lanes_of_edits(found)


@given(TEXTS, st.lists(TEXTS, min_size=1, max_size=2), st.sampled_from(["bleu", "chrf"]))
def test_every_bar_is_what_compare_gives_and_the_gains_add_up(candidate, references, metric):
    assume(differences(candidate, references[0]))
    first, *others = lanes_for(candidate, references, metric=metric).lanes
    for lane in (first, *others):
        assert lane.score == compare(lane.text, references, metrics=[metric])[metric].value
    ranked = [lane for lane in others if isinstance(lane.name, int)]
    assert len({tuple(chip.places for chip in lane.chips) for lane in ranked}) == len(ranked)
    for lane in ranked:
        gains = sum(float(chip.figure.replace("−", "-")) for chip in lane.chips)
        assert gains == pytest.approx(lane.score - first.score, abs=0.16)
        assert all(lane.text[slice(*chip.span)] in references[0] for chip in lane.chips)


@given(st.lists(st.booleans(), min_size=2, max_size=9), st.integers(1, 4))
def test_exhaustive_search_equals_trying_every_set_with_sacrebleu(spaced, edits):
    def text(mended):
        return " ".join(
            f"{'right' if n in mended else 'wrong'}{n} and{n}" + f" so{n}" * is_spaced
            for n, is_spaced in enumerate(spaced)
        )

    places = range(len(spaced))
    sets = combinations(places, min(edits, len(spaced)))
    best = max(sacrebleu.sentence_bleu(text(each), [text(places)]).score for each in sets)
    assert lanes_for(text(()), [text(places)], edits=edits).lanes[-1].score == pytest.approx(best)


def test_edits_help_each_other_so_greedy_search_can_lose():
    lanes = lanes_for("A b C D e F g h i j K L", ["a b c d e f g h i j k l"], edits=2)
    scores = {str(lane.name): lane.score for lane in lanes.lanes}
    assert scores["1"] == scores["Exhaustive"] > scores["Greedy"] > scores["Translation"]
    assert str(lanes.remarks[0]).startswith("Greedy search gains 7.6 less.")
    assert "Closer wording is not a better translation." in str(lanes.about)


def test_the_headline_names_what_the_phrases_cost():
    lanes = lanes_for("the dog sat on a mat", ["the cat sat on the mat"])
    points = 100 - lanes.lanes[0].score
    expected = f"These 2 phrases cost {points:.1f} BLEU: “dog” for “cat” and “a” for “the”."
    assert str(lanes.headline).startswith(expected)
    assert lanes.lanes[1].text == "the cat sat on the mat"


def test_an_edit_that_the_settings_ignore_gains_nothing():
    lanes = lanes_for("The Cat", ["the cat"], settings=Settings(tokenize="13a", lowercase=True))
    assert str(lanes.headline) == "No phrase of the reference would raise BLEU."


def test_the_references_own_words_leave_nothing_to_edit():
    lanes = lanes_for("the  cat", ["the cat"])
    assert ([lane.score for lane in lanes.lanes], "no edit" in str(lanes.headline)) == ([100], True)


def test_a_long_text_is_not_searched_exhaustively_and_a_longer_one_is_refused():
    candidate, reference = (" ".join(f"{w}{n} and{n}" for n in range(60)) for w in "ab")
    assert "36,050 sets" in str(lanes_for(candidate, [reference], width=2).lanes[-1].remark)
    with pytest.raises(InputError, match="up to 10,000 characters"):
        lanes_for(candidate * 20, [reference])
