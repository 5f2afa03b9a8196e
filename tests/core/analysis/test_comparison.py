import re

import numpy as np
import pytest
from sacrebleu import corpus_chrf, sentence_chrf
from scipy import stats

from gramlight_core.analysis import resampling
from gramlight_core.analysis.comparison import compare_phrases, compare_systems
from gramlight_core.analysis.correlation import correlations
from gramlight_core.analysis.phrases import ComparedTexts
from gramlight_core.analysis.request import DEFAULT_TEST, ComparisonRequest
from gramlight_core.analysis.sample import Sample
from gramlight_core.analysis.verdict import Verdict
from gramlight_core.formats.loading import load
from gramlight_core.importing.ratings.mqm import read_mqm
from gramlight_core.job.columns import Column, Role
from gramlight_core.job.job import Job
from gramlight_core.job.work import Output
from gramlight_core.messages import InputError
from support.study import ALDER, BIRCH, TEXTS, human_scores, rate, scored, small_job

REFERENCES = [f"the boat number {n} is red and slow" for n in range(40)]
WORSE = [text.replace("red and", "blue or") for text in REFERENCES]


def job_of(references, **systems):
    columns = [Column(name, Role.SYSTEM, texts) for name, texts in systems.items()]
    return Job("", columns + [Column("", Role.REFERENCE, references)] * bool(references))


def asked(job, **request):
    return compare_systems(
        Sample.of(scored(job), np.arange(len(job))), ComparisonRequest(**request)
    )


@pytest.mark.parametrize(
    ("job", "sentence"),
    [
        (
            job_of(REFERENCES, A=WORSE, B=REFERENCES),
            f"B leads A by {100 - corpus_chrf(WORSE, [REFERENCES]).score:.1f} on chrF (",
        ),
        (
            job_of(REFERENCES, A=WORSE, B=[REFERENCES[0], *WORSE[1:]]),
            "B and A cannot be told apart on chrF: +",
        ),
        (job_of(REFERENCES, A=WORSE, B=WORSE), "A and B are level on chrF"),
        (job_of(REFERENCES, A=WORSE), "With no second system"),
        (job_of(REFERENCES[:1], A=WORSE[:1], B=REFERENCES[:1]), "too few segments (1)"),
        (job_of(REFERENCES[:5], A=WORSE[:5], B=REFERENCES[:5]), "too few segments (5)"),
    ],
)
def test_the_verdict_says_what_can_be_concluded(job, sentence):
    assert sentence in str(asked(job).sentence)


def test_the_bootstrap_is_not_trusted_on_a_handful():
    found = asked(
        job_of(REFERENCES[:3], A=WORSE[:3], B=REFERENCES[:3]), test=resampling.PairedTest.BOOTSTRAP
    )
    assert "too few segments (3)" in str(found.sentence)
    assert "*" not in str(found.tables["verdict"].rows)


def test_post_edits_never_count_and_missing_references_are_owned_up_to():
    job = job_of(["", *REFERENCES[1:]], A=WORSE, B=WORSE)
    job.apply(job.edit_changes(Output(5, 1), REFERENCES[5]))
    assert "level" in str((found := asked(job)).sentence)
    assert "1 of 40" in str(found.notes[0])
    job = job_of([], A=WORSE, B=WORSE)
    job.apply(job.edit_changes(Output(5, 1), REFERENCES[5]))
    with pytest.raises(InputError, match="Nothing can be concluded"):
        asked(job)


def test_a_rated_sample_says_how_many_more_ratings_it_needs():
    job = job_of([], A=["a"] * 5_000, B=["b"] * 5_000)
    errors = np.array([[n % 4, n % 5] for n in range(20)])
    for (segment, column), count in np.ndenumerate(errors):
        rate(job, segment, column, "one", *[("Minor", "Other")] * count)
    gaps = errors[:, 0] - errors[:, 1]
    needed = 2 * (
        ((stats.norm.ppf(0.975) + stats.norm.ppf(0.8)) * gaps.std(ddof=1) / gaps.mean()) ** 2 - 20
    )
    verdict = Verdict.of(Sample.of(scored(job), np.arange(len(job))), "human", DEFAULT_TEST)
    said = str(verdict.ratings_needed(0, 1)).split("Roughly ")[1].split()[0]
    assert int(said.replace(",", "")) == pytest.approx(needed, rel=0.05)


def test_systems_rated_on_different_segments_are_not_tested():
    job = small_job()
    rate(job, 0, ALDER, "one")
    rate(job, 1, BIRCH, "one", ("Minor", "Other"))
    assert "scores for different segments" in str(asked(job).sentence)


@pytest.mark.parametrize(
    ("errors", "total", "said"),
    [
        ([5, 0, 0, 0], "1.25", "A leads B by 1.25 on MQM (by 1.67 where both have a score), but"),
        ([0, 0, 0, 5], "1.25", "A leads B on MQM, but is level on the segments where both have"),
        ([5, 0, 1], "2.00", "A leads B by 2.00 on MQM, but"),
    ],
)
def test_the_verdict_agrees_with_its_table_where_one_system_has_more_ratings(errors, total, said):
    job = job_of([], A=["a"] * 9, B=["b"] * 9)
    for segment in range(3):
        rate(job, segment, 0, "one")
    for segment, count in enumerate(errors):
        rate(job, segment, 1, "one", *[("Minor", "Other")] * count)
    found = asked(job)
    assert [row[1].split()[0] for row in found.tables["verdict"].rows] == ["0.00", total]
    assert str(found.sentence).startswith(said)
    assert ("where both" in str(found.tables["pairs"].caption)) == (len(errors) > 3)


def test_breakdowns_are_corpus_scores_of_the_segments_that_they_lead_to():
    found = asked(small_job())
    for name in ("length", "document"):
        for series in found.charts[name].series:
            for score, segments in zip(series.y, series.segments, strict=True):
                outputs, references = (
                    [TEXTS[key][n] for n in segments] for key in (series.name, "reference")
                )
                assert score == pytest.approx(corpus_chrf(outputs, [references]).score)
    assert all(each.y.sum() == 4 for each in found.charts["distribution"].series)
    assert (
        str(found.charts["duel"].title)
        == "Of the segments, Birch is ahead in 1 and Alder in 2; level in 1"
    )


def test_phrases_that_one_system_has():
    job = small_job()
    texts = ComparedTexts.of(job, np.arange(4), [0, 1], scored(job).settings)
    found = compare_phrases(texts, ["Alder", "Birch"], 1, 0)
    only_birch, only_alder, missing, extra = (
        {e.text: e.segments for e in own} for *_, own in found.lists
    )
    assert only_birch == {"old": [1], "the old": [1]}
    assert (only_alder["the red boat"], missing["boat"], extra["tram"]) == ([0], [0], [3])
    assert "the" not in missing
    assert (found.chart.labels, found.chart.series[0].y.tolist()) == (
        ["1", "3"],
        [2 * 600 / 15, 2 * 200 / 5],
    )


def test_ted_correlations_equal_scipy_on_sacrebleus_scores(data):
    job, _ = read_mqm(load(data / "human/mqm_ted_ende.tsv"))
    references, human = job.texts(job.references[0])[:60], human_scores(job)
    outputs = [job.texts(system)[:60] for system in job.systems]
    rated = -np.array([human[system][:60] for system in job.systems])
    by_segment = [
        sentence_chrf(o, [r]).score for own in outputs for o, r in zip(own, references, strict=True)
    ]
    by_system = [corpus_chrf(own, [references]).score for own in outputs]
    levels = (rated.ravel(), by_segment), (rated.mean(axis=1), by_system)
    expected = [f(*level)[0] for level in levels for f in (stats.pearsonr, stats.kendalltau)]
    assert correlations(Sample.of(scored(job), np.arange(60)))["chrf"] == pytest.approx(
        expected, abs=1e-5
    )


def test_a_stated_gap_can_be_checked_against_the_rounded_scores():
    lengths = set()
    for mended in range(1, 14):
        better = [*REFERENCES[:mended], *WORSE[mended:]]
        found = asked(job_of(REFERENCES, A=WORSE, B=better))
        first, second = (float(row[1].split()[0]) for row in found.tables["verdict"].rows)
        gap = re.search(r"\d+\.\d+", str(found.sentence))[0]
        lengths.add(len(gap.partition(".")[2]))
        assert gap == f"{first - second:.1f}" or len(gap.partition(".")[2]) == 2
    assert lengths == {1, 2}


def test_an_axis_of_counts_has_whole_numbers():
    found = asked(job_of(REFERENCES[:2], A=WORSE[:2]))
    assert found.charts["distribution"].ticks == [0, 1, 2]


def test_lists_with_nothing_in_them_are_left_out():
    def table(**systems):
        job = job_of(REFERENCES, **systems)
        texts = ComparedTexts.of(job, np.arange(40), [0, 1], scored(job).settings)
        return compare_phrases(texts, list(systems), 1, 0).table()

    assert table(A=WORSE, B=WORSE).cells()[0] == ["B lacks", "B adds"]
    assert "No word differs" in str(table(A=REFERENCES, B=REFERENCES).caption)
