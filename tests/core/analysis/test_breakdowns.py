import numpy as np
import pytest
from sacrebleu import corpus_chrf

from gramlight_core.analysis.charts import steps_of
from gramlight_core.analysis.comparison import compare_systems
from gramlight_core.analysis.request import ComparisonRequest
from gramlight_core.analysis.sample import Sample
from gramlight_core.formats.table import Upload
from gramlight_core.importing.assembling import assemble, guessed_parts
from gramlight_core.importing.roles.label_columns import labels_of
from gramlight_core.job.columns import Column, Role
from gramlight_core.job.job import Job
from gramlight_core.report.decision import decisions
from gramlight_core.store.saved_job import SavedJob, new_job_rows
from support.study import scored

REFERENCES = [f"the boat number {n} is red and slow" for n in range(12)]
OUTPUTS = [text[: 12 + n] for n, text in enumerate(REFERENCES)]
DOMAINS = ["news", "speech", "news"] * 4


def saved(**files):
    uploads = [Upload(name, "\n".join(lines).encode()) for name, lines in files.items()]
    return SavedJob.of_rows(new_job_rows(assemble(guessed_parts(uploads)).job())).job


def compared(job, segments):
    return compare_systems(
        Sample.of(scored(job), np.array(segments), labels_of(job)), ComparisonRequest()
    )


def test_a_column_that_the_import_ignored_breaks_a_saved_job_s_scores_down():
    rows = [f"k{n},{DOMAINS[n]},{2020 + n % 2},{REFERENCES[n]},{OUTPUTS[n]}" for n in range(12)]
    job = saved(**{"t.csv": ["id,domain,year,reference,output", *rows]})
    assert set(labels_of(job)) == {"domain", "year"}
    sample = Sample.of(table := scored(job), np.arange(2, 12), labels_of(job))
    *_, decision = decisions(table, sample, ComparisonRequest())
    rows = decision.breakdowns[0].rows
    assert [row.label for row in rows] == ["news", "speech"]
    for label, score in ((row.label, row.value) for row in rows):
        own = [n for n in range(2, 12) if DOMAINS[n] == label]
        expected = corpus_chrf([OUTPUTS[n] for n in own], [[REFERENCES[n] for n in own]])
        assert score == pytest.approx(expected.score)


def test_wmt_s_list_of_documents_gives_the_domain():
    documents = [f"{domain}\tdoc{n}" for n, domain in enumerate(DOMAINS)]
    job = saved(**{"ref.en": REFERENCES, "sys.en": OUTPUTS, "documents.docs": documents})
    assert labels_of(job) == {"domain": DOMAINS}


@pytest.mark.parametrize(
    ("names", "values"),
    [
        (["v2-step900", "v2-step10k", "v2-step80"], [900, 10_000, 80]),
        (["e1-s5", "e1-s10", "e2-s15"], [5, 10, 15]),
        (["GPT-4", "Claude-3.5", "Llama-3"], None),
        (["step1", "step2"], None),
    ],
)
def test_checkpoints_are_known_by_their_names(names, values):
    steps = steps_of(names)
    assert (steps and [value for value, _ in steps]) == values


def test_a_series_runs_by_number_and_each_point_has_its_system():
    texts = {f"step{n}": [text[:n] for text in REFERENCES] for n in (20, 100, 9)}
    columns = [Column(name, Role.SYSTEM, own) for name, own in texts.items()]
    job = Job("", [*columns, Column("", Role.REFERENCE, REFERENCES)])
    chart = compared(job, range(12)).charts["series"]
    (series,) = chart.series
    assert (chart.labels, series.systems) == (["9", "20", "100"], [2, 0, 1])
    expected = [corpus_chrf(texts[f"step{n}"], [REFERENCES]).score for n in chart.labels]
    assert series.y == pytest.approx(expected)
    assert (series.intervals[:, 0] <= series.y).all()
