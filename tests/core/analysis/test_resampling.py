from functools import cache, partial

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sacrebleu.metrics import BLEU, CHRF, TER
from sacrebleu.significance import PairedTest
from scipy import stats

from gramlight_core.analysis import resampling
from gramlight_core.analysis.correlation import kendall, pearson
from gramlight_core.formats.reading import read_lines
from gramlight_core.messages import Message
from gramlight_core.metrics.scale import Scale, as_mean
from gramlight_core.scoring.imported_scores import ImportedScale
from gramlight_core.scoring.measure import Measure
from support.corpus import scored_table

BOOTSTRAP, RANDOMIZATION = resampling.PairedTest


def estimated(systems, references, keys, test):
    table = scored_table(systems, [[text] for text in references], keys)
    measures = list(table.measures(keys, np.arange(len(references))).values())
    pairs = [(n, 0) for n in range(1, len(systems))]
    return resampling.estimate_ci_and_p(measures, pairs, test, None, by_document=False)


def counting_once(metric):
    """sacreBLEU counts each system anew for each kind of test, which is most of its time."""
    count = cache(partial(metric._extract_corpus_statistics, references=None))
    metric._extract_corpus_statistics = lambda system, _references: count(tuple(system))
    return metric


def test_wmt22_agrees_with_sacrebleu_under_another_seed(data, monkeypatch):
    monkeypatch.setenv("SACREBLEU_SEED", "7")
    folder = data / "corpora/wmt22/en-de"
    references = read_lines(folder / "refA.de")
    systems = [read_lines(folder / f"sys.{name}.de") for name in ("OpenNMT", "PROMT")]
    metrics = {
        key: counting_once(metric(references=[references]))
        for key, metric in {"bleu": BLEU, "chrf": CHRF, "ter": TER}.items()
    }
    for test, kind in [(BOOTSTRAP, "bs"), (RANDOMIZATION, "ar")]:
        _, theirs = PairedTest(list(enumerate(systems)), metrics, None, kind)()
        ours = estimated(systems, references, list(metrics), test)
        for key, results in zip(metrics, list(theirs.values())[1:], strict=True):
            p = results[1].p_value
            assert ours.difference(key, 1, 0).p == pytest.approx(
                p, abs=4 * (2 * p / test.trials) ** 0.5
            )
            for system, result in enumerate(results if kind == "bs" else ()):
                expected = result.mean - result.ci, result.mean + result.ci
                assert ours.intervals[key, system] == pytest.approx(expected, abs=0.15)


@pytest.mark.parametrize("test", resampling.PairedTest)
def test_identical_systems_get_p_of_1_and_one_segment_gets_none(test):
    references = [f"the boat number {n} is red and slow" for n in range(30)]
    outputs = [text[: 20 + n] for n, text in enumerate(references)]
    found = estimated([outputs, outputs], references, ["bleu", "ter", "rougeL"], test)
    assert [each.p for each in found.differences.values()] == [1, 1, 1]
    alone = estimated([outputs[:1], references[:1]], references[:1], ["chrf"], test)
    assert (alone.intervals, alone.difference("chrf", 1, 0).p) == ({}, None)


def test_randomization_equals_the_exact_permutation_test():
    references = ["a b c d e"] * 9
    first, second = (
        ["a b c d e"[: 2 * int(n)] for n in each] for each in ("554452354", "324512335")
    )
    exact = stats.permutation_test(
        [[len(text.split()) for text in each] for each in (first, second)],
        lambda a, b: np.mean(a) - np.mean(b),
        permutation_type="samples",
    )
    found = estimated([first, second], references, ["recall"], RANDOMIZATION)
    assert found.difference("recall", 0, 1).p == pytest.approx(exact.pvalue, abs=0.015)


@given(st.lists(st.tuples(st.integers(0, 5), st.integers(-40, 40)), min_size=3, max_size=80))
def test_correlations_equal_scipy(points):
    x, y = np.array(points, float).T
    if np.ptp(x) and np.ptp(y):
        expected = stats.pearsonr(x, y)[0], stats.kendalltau(x, y)[0]
        assert (pearson(x, y), kendall(x, y)) == pytest.approx(expected, abs=1e-12)
    else:
        assert np.isnan([pearson(x, y), kendall(x, y)]).all()


def mean_difference(gaps, documents=None, test=RANDOMIZATION):
    scale = Scale()
    scale.key = "mean"
    counts = [as_mean(gaps), as_mean(np.zeros(len(gaps)))]
    measure = Measure(scale, "", counts, [np.ones(len(gaps), bool)] * 2)
    found = resampling.estimate_ci_and_p([measure], [(1, 0)], test, documents, by_document=True)
    return found.difference("mean", 0, 1)


def test_the_interval_of_a_difference_leaves_out_zero_exactly_when_the_lead_is_clear():
    generator, clear = np.random.default_rng(1), 0
    for size in [6, 7, 8, 12, 30] * 12:
        gaps = generator.integers(-1, 4, 2 * size).astype(float)  # whole numbers, for ties
        found = mean_difference(gaps, np.r_[np.arange(size), generator.integers(size, size=size)])
        low, high = found.interval
        assert low <= found.value <= high
        assert found.is_clear == (low > 0 or high < 0)
        clear += found.is_clear
    assert 10 < clear < 50
    assert mean_difference(np.arange(5.0)).interval is None
    assert mean_difference(np.zeros(9)).interval == (0, 0)


@pytest.mark.parametrize("test", resampling.PairedTest)
def test_the_interval_of_a_difference_agrees_with_scipys_bootstrap(test):
    gaps = np.random.default_rng(2).normal(3, 10, 400)
    theirs = stats.bootstrap([gaps], np.mean, rng=3).confidence_interval
    assert mean_difference(gaps, test=test).interval == pytest.approx(theirs, abs=0.15)


def test_rare_large_gaps_lengthen_the_interval_on_their_side():
    found = mean_difference(np.r_[np.tile([-1.0, 1.0], 14), 25, 25])
    low, high = found.interval
    assert high - found.value > 1.3 * (found.value - low)


def test_segments_are_bundled_only_on_request(monkeypatch):
    gaps = np.random.default_rng(4).normal(0.1, 1, 200)
    single = mean_difference(gaps)
    monkeypatch.setattr(resampling, "MOST_SINGLE_UNITS", 100)
    monkeypatch.setattr(resampling, "BUNDLES", 50)
    assert mean_difference(gaps) == single


@pytest.mark.parametrize("differing", [8, 30_000])
def test_very_many_segments_are_bundled_and_still_get_their_p(differing):
    gaps = np.zeros(30_000)
    gaps[:differing] = np.random.default_rng(4).normal(1.5 / differing**0.5, 1, differing)
    counts = [np.column_stack([each, np.ones(len(gaps))]) for each in (gaps, 0 * gaps)]
    measure = Measure(
        ImportedScale("s", Message("s"), True), "", counts, [np.ones(len(gaps), bool)] * 2
    )
    quick = resampling.for_quick_tests(measure)
    found = resampling.estimate_ci_and_p([quick], [(0, 1)], RANDOMIZATION, None, False)
    if differing > 100:
        expected = stats.ttest_1samp(gaps, 0).pvalue
    else:
        expected = stats.permutation_test([gaps[:8]], np.sum, permutation_type="samples").pvalue
    assert found.differences["s", (0, 1)].p == pytest.approx(expected, abs=0.015)
