import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sacrebleu import sentence_chrf

from gramlight_core import InputError, Settings
from gramlight_core.models.recombiner import Recombiner
from gramlight_core.scoring.exploration import Mix, explore
from gramlight_core.search.beam import SearchSettings, Strategy, search
from gramlight_core.text.tokenizing.tokenizers import Words

SETTINGS = Settings(tokenize="13a")


def everything(outputs, tokenizer="13a"):
    model = Recombiner(outputs, Words(tokenizer))
    found = search(model, SearchSettings(strategy=Strategy.EXHAUSTIVE)).hypotheses
    assert len(found) <= model.space_size(model.max_length)
    chances = {each.text: math.exp(each.logprob) for each in found}
    assert len(chances) == len(found)
    return chances


def test_edge_shares_are_interpolated_with_one_more_word_of_history():
    # After "b": half the outputs go on to "c", and all of those that came through "a".
    assert everything(["a b c", "x b z"]) == pytest.approx(
        {"a b c": 0.375, "x b z": 0.375, "a b z": 0.125, "x b c": 0.125}
    )


@given(st.lists(st.text("abc", min_size=1, max_size=6).map(" ".join), min_size=1, max_size=4))
def test_it_is_a_distribution_that_holds_every_output(outputs):
    chances = everything(outputs)
    assert sum(chances.values()) == pytest.approx(1)
    assert set(outputs) <= set(chances)


@pytest.mark.parametrize(
    ("outputs", "tokenizer", "mixed"),
    [
        (['He said: "Go, now!"', 'She said: "Go &amp; see."'], "13a", 'She said: "Go, now!"'),
        (["明天下午见面。", "今天下午见。"], "zh", "今天下午见面。"),
    ],
)
def test_paths_keep_the_original_spacing(outputs, tokenizer, mixed):
    assert {*outputs, mixed} <= set(everything(outputs, tokenizer))


def explored(outputs):
    *_, found = explore(Mix(outputs, SETTINGS), SearchSettings())
    return found


def test_what_cannot_be_mixed_is_named():
    with pytest.raises(InputError, match="all empty"):
        everything(["", " "])
    with pytest.raises(InputError, match="one here has 1,001"):
        everything(["a " * 1001])


@pytest.mark.parametrize("length", [3, 30, 300])
def test_an_output_that_shares_nothing_loses_at_any_length(length):
    outputs = (
        "the red kite flew high over the old mill",
        "a red kite rose high above the old mill",
        "the red kite flew far above an old windmill",
        " ".join(f"stray{n}" for n in range(length)),
    )
    assert not any("stray" in each.text for each in explored(outputs).trace.hypotheses)


def test_on_wmt24_it_comes_within_two_points_of_the_best_system(data):
    def lines(pattern):
        files = sorted((data / "corpora/wmt24/en-de").glob(pattern))
        return list(zip(*(each.read_text("utf-8").split("\n")[:-1] for each in files), strict=True))

    rows = []
    # Not the segments that the weights were chosen on, which are every fifth.
    for outputs, references in zip(lines("sys.*")[2::10], lines("ref*")[2::10], strict=True):
        winner = explored(outputs).trace.hypotheses[0].text
        rows.append([sentence_chrf(each, references).score for each in (winner, *outputs)])
    mix, *systems = np.mean(rows, axis=0)
    assert mix > max(systems) - 2 > np.mean(systems)
