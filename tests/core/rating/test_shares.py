import random
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gramlight_core import InputError
from gramlight_core.analysis.outlook import outlook
from gramlight_core.importing.roles.label_columns import domains_of
from gramlight_core.job.columns import Column, Role
from gramlight_core.job.job import Job
from gramlight_core.rating.ratings import Method
from gramlight_core.rating.scheme import SCHEME, RatingScheme
from gramlight_core.rating.shares import StudyPlan, draw_sample, share_out


def job_of(documents, words=None):
    source = [" ".join(["word"] * count) for count in words or [1] * len(documents)]
    systems = [Column(name, Role.SYSTEM, source) for name in "ab"]
    return Job(
        "", [Column("", Role.SOURCE, source), Column("", Role.DOCUMENT, documents), *systems]
    )


def uneven_job(rng):
    """Four domains, whose documents and segments differ much in length."""
    documents, words = [], []
    for domain, count, longest, length in (
        ("news", 17, 15, 55),
        ("social", 34, 30, 15),
        ("speech", 110, 1, 75),
        ("literary", 8, 50, 40),
    ):
        for number in range(count):
            size = rng.randint(1, longest)
            documents += [f"{domain}\t{domain} {number}"] * size
            words += [rng.randint(1, 2 * length) for _ in range(size)]
    return job_of(documents, words), words


@given(
    st.lists(st.sampled_from(["", "a", "b", "c", "d"]), min_size=1, max_size=60),
    st.integers(1, 4),
    st.floats(0.01, 1),
    st.none() | st.integers(1, 70),
    st.integers(0, 9),
    st.booleans(),
)
def test_each_segment_goes_to_one_rater_or_to_all(documents, raters, overlap, sample, seed, keeps):
    job, plan = job_of(documents), StudyPlan(tuple("wxyz"[:raters]), sample, overlap, seed, keeps)
    shares = share_out(job, plan)
    times = Counter(segment for share in shares for segment in share)
    assert shares == share_out(job, plan)
    assert len(times) == min(sample or len(job), len(job))
    assert raters in set(times.values()) <= {1, raters}
    for share in shares if keeps else ():
        held = {documents[segment] for segment in share} - {""}
        assert {segment for segment in times if documents[segment] in held} <= set(share)


def test_the_overlap_is_as_asked_and_a_seed_changes_the_sample():
    job = job_of([""] * 200)
    shares = share_out(job, StudyPlan(("a", "b"), 100, 0.2))
    assert (list(map(len, shares)), len(set(shares[0]) & set(shares[1]))) == ([60, 60], 20)
    assert shares != share_out(job, StudyPlan(("a", "b"), 100, 0.2, seed=2))


def test_a_document_is_divided_only_to_even_out_the_work():
    plan = StudyPlan(("a", "b"), overlap=0)
    assert sorted(share_out(job_of(list("xyyx")), plan)) == [[0, 3], [1, 2]]
    job = job_of(list("xxxx"))
    assert share_out(job, plan) == [[0, 1], [2, 3]]
    with pytest.raises(InputError, match="too few"):
        share_out(job, StudyPlan(("a", "b"), overlap=0, keeps_documents=True))


@pytest.mark.parametrize(("sample", "fewest_documents"), [(12, 12), (100, 28), (None, 169)])
def test_a_study_spreads_over_documents_and_domains_and_shares_words_evenly(
    sample, fewest_documents
):
    for seed in range(15):
        job, words = uneven_job(random.Random(seed))
        domains = domains_of(job)
        shares = share_out(job, StudyPlan(tuple("xyz"), sample, seed=seed), domains)
        loads, drawn = [sum(words[n] for n in share) for share in shares], set().union(*shares)
        assert max(loads) <= 1.15 * min(loads)
        assert len(set(map(job.document_name, drawn))) >= fewest_documents
        counts = Counter(domains[n] for n in drawn)
        for domain, count in Counter(domains).items():
            assert counts[domain] == pytest.approx(len(drawn) * count / len(job), abs=3)


def test_every_segment_has_the_same_chance():
    job, rng = job_of(["long"] * 150 + [f"short {n // 2}" for n in range(50)]), random.Random(1)
    times = Counter(n for _ in range(600) for n in draw_sample(job, 70, (), rng))
    assert [times[n] / 600 for n in range(200)] == pytest.approx([0.35] * 200, abs=0.07)


def test_the_outlook_gives_documents_hours_and_the_smallest_lead():
    job = job_of([f"d{n // 2}" for n in range(100)], [34] * 100)
    job.apply(SCHEME.to(RatingScheme(method=Method.ESA)))
    plan = StudyPlan(("x", "y"))
    # 2.8 × 21 × √(1.25 / 100) × 50 / 48, and 2,040 words of two systems at 3,400 an hour.
    assert list(map(str, outlook(job, plan, share_out(job, plan))))[:3] == [
        "Segments: 100. Documents: 50. Rated by all: 20.",
        "It would probably find a lead of about 6.8 or more on ESA.",
        "For each rater, segments: 60, words: 2,040, hours: about 1.2.",
    ]
    assert "cannot name a winner" in str(outlook(job, plan, [range(10)] * 2)[1])
