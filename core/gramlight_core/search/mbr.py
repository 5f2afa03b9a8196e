"""Minimum-Bayes-risk reranking: the hypothesis that is most like the likely ones comes first."""

from dataclasses import replace

import numpy as np

from gramlight_core.metrics.batch import Batch, Segment
from gramlight_core.metrics.chrf import Chrf
from gramlight_core.metrics.settings import Settings
from gramlight_core.search.trace import Trace
from gramlight_core.text.tokenizing.tokens import Text

MOST_RERANKED = 30  # every pair of them is scored


def rerank(trace: Trace) -> Trace:
    """By the mean chrF against all of them, each weighted by the exponential of its score."""
    leading, rest = trace.hypotheses[:MOST_RERANKED], trace.hypotheses[MOST_RERANKED:]
    texts, chrf = [Text(each.text) for each in leading], Chrf(Settings())
    pairs = np.vstack([chrf.against_each(Batch([Segment(text, texts)])) for text in texts])
    scores = np.array([each.score for each in leading])
    weights = np.exp(scores - scores.max())
    expected = (pairs @ weights / weights.sum()).tolist()
    # Rounded, so that the model's order settles a tie.
    order = sorted(range(len(leading)), key=lambda n: -round(expected[n], 9))
    reranked = (replace(leading[n], expected_chrf=expected[n]) for n in order)
    return Trace(trace.nodes, (*reranked, *rest))
