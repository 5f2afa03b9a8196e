from dataclasses import replace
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
from gramlight_core.rating.ratings import ErrorSpan, Method, all_ratings
from gramlight_core.rating.rubric import RUBRICS, Rubric, Spans
from gramlight_core.rating.scheme import RatingScheme, scheme_of
from support.rubric import SAFE, TONE, USEFUL, answer, with_rubric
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


def disputed(job):
    return [each.output.segment for each in agreement(job, scheme_of(job)).disputes]


@pytest.mark.parametrize(
    ("rubric", "near", "far"),
    [
        (RUBRICS[Method.ESA], (70, 95), (70, 96)),
        (Rubric((USEFUL,)), (4, 5), (3, 5)),
        (Rubric((SAFE,)), (100, 100), (0, 100)),
        (Rubric((TONE,)), ("rude", "rude"), ("rude", "casual")),
    ],
)
def test_a_dispute_is_a_gap_that_matters_on_the_scale(rubric, near, far):
    job = with_rubric(small_job(), rubric)
    for segment, answers in enumerate((near, far)):
        for rater, each in zip("ab", answers, strict=True):
            answer(job, segment, ALDER, rater, each)
    assert disputed(job) == [1]


@pytest.mark.parametrize("spans", [Spans.CATEGORY, Spans.SEVERITY])
def test_marks_are_disputed_from_major_against_minor_on(spans):
    job, comma = (
        with_rubric(small_job(), Rubric(spans=spans)),
        ErrorSpan("Minor", "Fluency/Punctuation"),
    )
    minor, major = ErrorSpan("Minor", span=(0, 3)), ErrorSpan("Major", span=(0, 3))
    pairs = [
        ((), (minor,) * 3),
        ((major,), (replace(major, span=(4, 7)),)),
        ((minor, comma), (major, comma)),
    ]
    for segment, pair in enumerate(pairs):
        for rater, marks in zip("ab", pair, strict=True):
            answer(job, segment, ALDER, rater, marks=marks)
    assert disputed(job) == [2]


def test_a_tie_against_a_pick_is_no_dispute():
    job = with_rubric(small_job(), RUBRICS[Method.BETTER])
    for segment, picks in enumerate([((100, 100), (100, 0)), ((0, 100), (100, 0))]):
        for rater, scores in zip("ab", picks, strict=True):
            for column, each in zip((ALDER, BIRCH), scores, strict=True):
                answer(job, segment, column, rater, each)
    assert disputed(job) == [1]
