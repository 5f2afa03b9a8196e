import math

import pytest
from hypothesis import given
from hypothesis import strategies as st
from sacrebleu import sentence_chrf

from gramlight_core.search.mbr import MOST_RERANKED, rerank
from gramlight_core.search.trace import ListedHypothesis, trace_of_list

TEXTS = st.text("abc d", max_size=12)


def reranked(scored):
    return rerank(
        trace_of_list([ListedHypothesis(text, None, score, ()) for text, score in scored])
    )


@given(st.lists(st.tuples(TEXTS, st.floats(-900, 5)), min_size=1, max_size=6))
def test_it_orders_by_the_expected_chrf_that_sacrebleu_gives(scored):
    top = max(score for _, score in scored)
    weights = [math.exp(score - top) for _, score in scored]
    found = reranked(scored).hypotheses
    for each in found:
        against = [sentence_chrf(each.text, [text]).score for text, _ in scored]
        expected = sum(map(math.prod, zip(against, weights, strict=True))) / sum(weights)
        assert each.expected_chrf == pytest.approx(expected, abs=1e-6)
    values = [round(each.expected_chrf, 9) for each in found]
    assert values == sorted(values, reverse=True)
    assert sorted(each.text for each in found) == sorted(text for text, _ in scored)


def test_the_odd_one_out_loses_its_lead():
    scored = [("quite different", -1.0), ("the red kite", -1.1), ("the red kites", -1.2)]
    assert reranked(scored).hypotheses[-1].text == "quite different"


def test_those_past_the_limit_stay_in_order_behind():
    found = reranked([(f"w{n}", -n) for n in range(MOST_RERANKED + 2)]).hypotheses
    assert [(each.text, each.expected_chrf) for each in found[-2:]] == [
        ("w30", None),
        ("w31", None),
    ]
