from itertools import combinations

import krippendorff
import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from sklearn.metrics import f1_score

from gramlight_core.analysis.agreement import agreement, interval_alpha
from gramlight_core.formats.loading import load
from gramlight_core.importing.ratings.mqm import read_mqm
from gramlight_core.job.columns import Side
from gramlight_core.rating.ratings import Method, all_ratings
from gramlight_core.rating.scheme import RatingScheme
from support.study import ALDER, BIRCH, rate, small_job


def their_alpha(units):
    width = max(map(len, units))
    table = np.array([[*unit, *[np.nan] * (width - len(unit))] for unit in units])
    return krippendorff.alpha(table.T, level_of_measurement="interval")


@given(st.lists(st.lists(st.sampled_from([0, 0.1, 1, 5, 25]), min_size=2, max_size=5), min_size=1))
def test_alpha_equals_the_krippendorff_package(units):
    assume(len({value for unit in units for value in unit}) > 1)
    assert interval_alpha(units) == pytest.approx(their_alpha(units), abs=1e-9)


def test_agreement_on_wmt23_equals_krippendorff_and_scikit_learn(data):
    job, _ = read_mqm(load(data / "human/mqm_2023_ende.excerpt.tsv"))
    scheme, units, first, second = RatingScheme(), [], [], []
    for output, ratings in all_ratings(job, Method.MQM):
        units.append([scheme.score(each) for each in ratings])
        for pair in combinations(ratings, 2):
            for labels, rating in zip((first, second), pair, strict=True):
                for side in (Side.SOURCE, Side.OUTPUT):
                    spans = [m.span for m in rating.errors if m.side is side and m.span]
                    labels += [
                        any(a <= n < b for a, b in spans)
                        for n in range(len(job.text_in_file(output, side)))
                    ]
    found = agreement(job, scheme)
    assert (found.outputs, found.criteria[0].alpha, found.span_f1) == pytest.approx(
        (27, their_alpha(units), f1_score(first, second))
    )


def test_disputes_come_worst_first_without_carried_votes_or_rulings():
    job = small_job()
    for segment, severity in enumerate(("Minor", "Major")):
        rate(job, segment, ALDER, "one", (severity, "Other", Side.OUTPUT, (0, 3)))
        rate(job, segment, ALDER, "two")
    rate(job, 0, ALDER, "lead", ("Major", "Other"), ruling=True)
    rate(job, 2, ALDER, "one")
    rate(job, 2, ALDER, "two")
    rate(job, 3, BIRCH, "one", ("Major", "Other"), carried=True)
    rate(job, 3, BIRCH, "two")
    found = agreement(job, RatingScheme())
    assert [(d.output.segment, d.gap, d.is_ruled) for d in found.disputes] == [
        (1, 5, False),
        (0, 1, True),
    ]
    assert (found.outputs, found.span_f1, interval_alpha([[1, 1]])) == (3, 0, None)
