import random
from collections import Counter

import numpy as np
import pytest
from sacrebleu import corpus_chrf
from scipy import stats

from gramlight_core.analysis.comparison import compare_systems
from gramlight_core.analysis.request import ComparisonRequest
from gramlight_core.analysis.resampling import PairedTest, alike_runs, holm, letters_of
from gramlight_core.analysis.sample import Sample
from gramlight_core.analysis.verdict import Verdict
from gramlight_core.job.columns import Column, Role
from gramlight_core.job.job import Job
from gramlight_core.job.work import Output
from gramlight_core.rating import packages
from gramlight_core.rating.merging import merge_changes
from gramlight_core.rating.package_contents import make_package
from gramlight_core.rating.packages import PACKAGE_KEYS, make_keys
from gramlight_core.rating.ratings import BEST, Method, Rating, set_ratings
from gramlight_core.rating.scheme import SCHEME, RatingScheme
from gramlight_core.rating.shares import StudyPlan
from support.study import rate, scored

SIZES = (7, 1, 4, 9, 2, 5, 3, 6)


@pytest.fixture(autouse=True)
def _seeded(monkeypatch):
    monkeypatch.setattr(packages, "_shuffler", random.Random(1))


def job_of(sizes, systems=2):
    """The systems come first. Each keeps a document's first few words of the reference."""
    documents = [n for n, size in enumerate(sizes) for _ in range(size)]
    words = [f"the boat {n} is red and slow today".split() for n in range(len(documents))]
    kept = np.random.default_rng(3).integers(3, 9, (systems, len(sizes)))
    columns = [
        Column(
            f"S{n}",
            Role.SYSTEM,
            [" ".join(w[: own[d]]) for w, d in zip(words, documents, strict=True)],
        )
        for n, own in enumerate(kept)
    ]
    columns.append(Column("", Role.REFERENCE, [" ".join(each) for each in words]))
    return Job("", [*columns, Column("", Role.DOCUMENT, [f"d{n}" for n in documents])])


def sample_of(job):
    return Sample.of(scored(job), np.arange(len(job)))


def rated(sizes, errors):
    """`errors` are by system and document."""
    job = job_of(sizes, len(errors))
    for segment in range(len(job)):
        for system, own in enumerate(errors):
            count = own[int(job.document_name(segment)[1:])]
            rate(job, segment, system, "one", *[("Minor", "Other")] * count)
    return job


@pytest.mark.parametrize("systems", [2, 3, 4])
def test_each_system_stands_in_each_position_as_often(systems):
    job = job_of([1, 5, 2] * 12, systems)
    first, second = make_keys(job, StudyPlan(("one", "two"), overlap=1))
    for key in (first, second):
        for position in zip(*key.columns, strict=True):
            assert set(Counter(position).values()) == {len(job) // systems}
        assert len({(job.document_name(n), order) for n, order in enumerate(key.columns)}) == 36
    assert all(a[0] != b[0] for a, b in zip(first.columns, second.columns, strict=True))


def test_raters_who_always_take_the_first_output_make_no_winner():
    for seed in range(8):
        job = job_of(SIZES * 2)
        job.apply(SCHEME.to(RatingScheme(method=Method.BETTER)))
        job.apply(PACKAGE_KEYS.to(keys := tuple(make_keys(job, StudyPlan(("a", "b"), seed=seed)))))
        for key in keys:
            package, name = make_package(job, key), key.assignment.rater
            ratings = {
                Output(n, column): [Rating(name, Method.BETTER, score=BEST * (not place), at=1.0)]
                for n in range(len(package))
                for place, column in enumerate(package.systems)
            }
            package.apply(set_ratings(ratings))
            job.apply(merge_changes(job, package, name))
        sentence = str(compare_systems(sample_of(job), ComparisonRequest()).sentence)
        assert "cannot be told apart" in sentence or "are level" in sentence


@pytest.mark.parametrize("test", PairedTest)
def test_ratings_get_the_exact_test_of_whole_documents_whichever_is_chosen(test):
    errors = np.array([[3, 0, 2, 3, 1, 2, 0, 1], [1, 1, 0, 2, 2, 0, 0, 2]])
    exact = stats.permutation_test(
        errors * SIZES, lambda a, b: np.sum(a - b), permutation_type="samples"
    )
    sample = sample_of(rated(SIZES, errors))
    found = Verdict.of(sample, "human", test).estimates.difference("human", 0, 1)
    assert (found.p, found.units) == (pytest.approx(exact.pvalue, abs=0.015), 8)
    signatures = compare_systems(sample, ComparisonRequest(test=test)).signatures
    assert signatures["human"].endswith("ar:10000|seed:12345|unit:document")
    assert signatures["chrf"].endswith(test.signature())


def test_an_interval_of_ratings_resamples_documents():
    sizes, errors = SIZES * 4, np.random.default_rng(2).integers(0, 6, (1, 32))
    theirs = stats.bootstrap(
        (errors[0] * sizes, sizes),
        lambda total, size: total.sum() / size.sum(),
        paired=True,
        method="percentile",
        rng=np.random.default_rng(1),
    )
    verdict = Verdict.of(sample_of(rated(sizes, errors)), "human", PairedTest.RANDOMIZATION)
    assert verdict.estimates.intervals["human", 0] == pytest.approx(
        theirs.confidence_interval, abs=0.1
    )


@pytest.mark.parametrize("documents", [1, 5, 6])
def test_many_ratings_in_few_documents_conclude_nothing(documents):
    job = rated([10] * documents, [[0] * documents, [3] * documents])
    found = compare_systems(sample_of(job), ComparisonRequest())
    is_enough = documents == 6
    assert ("unlikely to be chance" if is_enough else "nothing can be concluded") in str(
        found.sentence
    )
    _, score, p, *_ = found.tables["verdict"].rows[1]
    assert ("(" in score, "*" in p) == (is_enough, is_enough)


def test_a_metric_goes_by_document_only_when_asked():
    job = job_of(SIZES)
    sample, references = sample_of(job), [job.texts(job.references[0])]
    ends = np.cumsum([0, *SIZES])

    def gap(*chosen):
        first, second = (
            [job.text(Output(n, own[d])) for d in range(8) for n in range(ends[d], ends[d + 1])]
            for own in chosen
        )
        return corpus_chrf(first, references).score - corpus_chrf(second, references).score

    exact = stats.permutation_test(([0] * 8, [1] * 8), gap, permutation_type="samples")
    by_segment, by_document = (
        Verdict.of(sample, "chrf", PairedTest.RANDOMIZATION, by).estimates.difference("chrf", 0, 1)
        for by in (False, True)
    )
    assert by_document.p == pytest.approx(exact.pvalue, abs=0.015)
    undivided = sample_of(Job("", job.columns[:-1]))
    plain = Verdict.of(undivided, "chrf", PairedTest.RANDOMIZATION).estimates
    assert by_segment == plain.difference("chrf", 0, 1)
    assert by_segment.p < by_document.p


def test_holm_by_hand():
    # Sorted: 4 x 0.005, 3 x 0.01, 2 x 0.03, and 0.04 may not fall below the one before it.
    assert holm([0.01, 0.04, 0.03, 0.005]) == pytest.approx([0.03, 0.06, 0.06, 0.02])
    assert holm([0.6, 0.9]) == [1, 1]


def test_groups_overlap_where_neighbours_cannot_be_told_apart():
    runs = alike_runs([0, 1, 2, 9], lambda a, b: abs(a - b) > 1)
    assert [letters_of(n, runs) for n in (0, 1, 2, 9)] == ["a", "a b", "b", "c"]


def test_a_lead_that_does_not_survive_the_correction_says_so():
    # Six documents give p = 2/64 at best, which three pairs make 0.09.
    found = compare_systems(
        sample_of(rated([2] * 6, [[n] * 6 for n in range(3)])), ComparisonRequest()
    )
    assert "no longer clear once every pair is tested (p = 0.09" in str(found.sentence)
    assert [row[1] for row in found.tables["pairs"].rows] == ["a"] * 3
    found = compare_systems(
        sample_of(rated([2] * 9, [[0] * 9, [2] * 9, [2] * 9])), ComparisonRequest()
    )
    assert [row[1] for row in found.tables["pairs"].rows] == ["a", "b", "b"]
