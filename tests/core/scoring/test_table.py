import random
from statistics import fmean

import numpy as np
import pytest
import sacrebleu

from gramlight_core import Settings
from gramlight_core.analysis.comparison import compare_systems
from gramlight_core.analysis.request import ComparisonRequest
from gramlight_core.analysis.sample import Sample
from gramlight_core.importing.roles.score_columns import guess_score_columns
from gramlight_core.job.columns import SCORE_COLUMN, Column, Role, ScoreColumn
from gramlight_core.job.job import CONFIRMED, Job
from gramlight_core.job.work import Output
from gramlight_core.models.choices import ModelChoices, Resources
from gramlight_core.report.svg import chart_svg
from gramlight_core.scoring import catalog, count_blocks
from gramlight_core.scoring.lexical_scores import count_chunk
from gramlight_core.scoring.source import TRANSLATION
from gramlight_core.scoring.table import ScoreTable
from gramlight_core.store.live_rows import JobEncoder, Replica
from gramlight_core.store.saved_job import SavedJob, job_rows, new_job_rows
from support.extra_metric import LengthGap
from support.files import edit, imported
from support.study import ALDER, BIRCH, all_totals, rate, scored, small_job

TABLE = """source,reference,Alder,Birch,COMET Alder,COMET Birch,MetricX Alder,MetricX Birch
Boot,the red boat,the red boat,a boat,0.9,-0.25,1,7
Mühle,the old mill,a new barn,the old mill,"0,1",0.8,12,2
Café,the café is shut,the shop is shut,shut,0.5,n/a,3,20
"""


def total(table, key, column):
    return table.totals([key], [column])[key, column].values[key]


def change(table, changes):
    table.job.apply(changes)
    table.follow(changes)
    return changes


def test_totals_equal_sacrebleu_when_blocks_are_packed_and_unpacked(monkeypatch):
    monkeypatch.setattr(count_blocks, "_MOST_UNPACKED", 1)
    rng, words = random.Random(0), ["red", "boat", "the", "old", "mill", "is", "shut"]
    outputs, references = ([" ".join(rng.choices(words, k=9)) for _ in range(2_300)] for _ in "ab")
    job = Job("", [Column("o", Role.SYSTEM, outputs), Column("r", Role.REFERENCE, references)])
    table = SavedJob.of_rows(job_rows(scored(job), {})).table
    assert not table.lexical.pending()
    assert [total(table, key, 0) for key in ("bleu", "chrf++")] == pytest.approx(
        [
            sacrebleu.corpus_bleu(outputs, [references]).score,
            sacrebleu.corpus_chrf(outputs, [references], word_order=2).score,
        ]
    )


def test_an_edit_redoes_one_row_and_never_a_systems_score():
    table = scored(small_job())
    before = total(table, "chrf", ALDER)
    change(table, table.job.edit_changes(Output(1, ALDER), "an old mill"))
    assert (table.lexical.pending(), total(table, "chrf", TRANSLATION)) == (1, None)
    list(table.complete())
    assert total(table, "chrf", ALDER) == before != total(table, "chrf", TRANSLATION)
    assert (
        total(table, "hter", TRANSLATION)
        == sacrebleu.sentence_ter("a new barn", ["an old mill"]).score
    )


@pytest.mark.parametrize("heading", ["reference", "note"])
def test_scores_kept_up_through_edits_equal_fresh_ones_also_in_a_workers_copy(heading):
    saved = SavedJob.of_rows(
        new_job_rows(imported(("a.csv", TABLE.replace("reference", heading))).job())
    )
    table, job, encoder, rng = saved.table, saved.job, JobEncoder(saved), random.Random(1)
    replica, backlog = Replica(), encoder.backlog(from_the_start=True)
    for _ in range(80):
        in_flight = table.lexical.next_chunk()
        segment, text = rng.randrange(len(job)), rng.choice(["", "the mill", "a boat"])
        choices = [
            job.edit_changes(Output(segment, rng.choice(job.systems + job.references)), text),
            job.pick_changes(Output(segment, rng.choice(job.systems))),
            CONFIRMED.at(segment, rng.random() < 0.5),
        ]
        encoder.note(change(table, rng.choice(choices)))
        if in_flight:
            table.lexical.take(in_flight, count_chunk(in_flight))
        if rng.random() < 0.3:
            list(table.complete())
            assert all_totals(table) == all_totals(scored(job))
        if rng.random() < 0.5:
            while not encoder.encode({}, most=1):
                pass
            replica.take(backlog.take())
            assert (replica.table().job.work, all_totals(replica.table())) == (
                job.work,
                all_totals(table),
            )


def test_without_references_the_post_edit_serves_as_one_but_decides_nothing():
    job = edit(imported(("a.csv", TABLE.replace("reference", "note"))).job(), {1: "the old mill"})
    table = scored(job)
    assert [total(table, "ter", system) for system in job.systems] == [100, 0]
    assert list(Sample.of(table, np.arange(3)).measures) == ["comet", "metricx"]


def test_imported_scores_have_their_systems_direction_and_range():
    table = scored(imported(("a.csv", TABLE)).job())
    alder, birch = table.job.systems
    assert [total(table, "comet", n) for n in (alder, birch)] == pytest.approx([0.5, 0.275])
    results = {
        key: compare_systems(Sample.of(table, np.arange(3)), ComparisonRequest(key))
        for key in ("comet", "metricx")
    }
    assert [each.ranking for each in results.values()] == [[0, 1], [0, 1]]
    assert "COMET share it in 2 of 3" in " ".join(map(str, results["comet"].notes))
    charts = results["comet"].charts
    assert [int(each.y.sum()) for each in charts["distribution"].series] == [2, 3]
    assert charts["duel"].ticks[0] <= -0.25
    assert all('="-' not in chart_svg(each).split("rotate")[1] for each in charts.values())
    change(
        table,
        table.job.pick_changes(Output(1, birch))
        | table.job.edit_changes(Output(2, alder), "edited"),
    )
    assert table.by_segment("comet", TRANSLATION, range(3)) == pytest.approx(
        [0.9, 0.8, np.nan], nan_ok=True
    )
    change(
        table, SCORE_COLUMN.at_each({4: ScoreColumn("BLEU", alder), 5: ScoreColumn("BLEU", alder)})
    )
    assert list(table.scales)[:2] == ["imported_bleu", "comet_birch"]


@pytest.mark.parametrize(
    ("systems", "scores", "expected"),
    [
        ("mt", "COMET, word count", [("COMET", 0), ("word count", None)]),
        ("mt1, mt2", "score1, score2", [("score", 0), ("score", 1)]),
        ("gpt-4, gpt-4-turbo", "gpt-4-turbo_comet, gpt-4_comet", [("comet", 1), ("comet", 0)]),
        ("sysA.de.txt, sysB.de.txt", "sysB.kiwi.txt", [("kiwi", 1)]),
        ("Alder, Birch", "COMET, COMET (2)", [("COMET", 0), ("COMET", 1)]),
        ("Alder, Birch", "COMET", [("COMET", None)]),
    ],
)
def test_which_system_a_column_of_scores_is_about(systems, scores, expected):
    columns = [(Role.SYSTEM, name) for name in systems.split(", ")]
    columns += [(Role.SCORE, name) for name in scores.split(", ")]
    guesses = guess_score_columns(columns, dict.fromkeys(range(len(columns))))
    assert [(each.score, each.system) for each in guesses.values()] == expected


def test_the_human_score_is_one_among_the_others():
    job = small_job()
    rate(job, 0, BIRCH, "one", ("Major", "Other"))
    rate(job, 1, BIRCH, "one")
    assert [total(scored(job), "human", n) for n in (ALDER, BIRCH)] == [None, 2.5]


def test_model_scores_are_worked_out_once_and_outlive_settings_models_and_saving(monkeypatch):
    monkeypatch.setitem(catalog.MODEL_METRICS, LengthGap.key, LengthGap)
    count, calls = LengthGap.count, []
    monkeypatch.setattr(LengthGap, "count", lambda *given: calls.append(1) or count(*given))
    job, chosen, other = small_job(), *(Resources(ModelChoices.of({"gap": n})) for n in "ab")
    table = ScoreTable(job, Settings(), chosen)
    assert "gap" not in table.scales
    next(table.models.complete("gap"))
    assert total(table, "gap", ALDER) is None
    assert "gap" not in Sample.of(table, np.arange(4)).measures
    list(table.models.complete("gap"))
    expected = fmean(
        abs(len(job.source_text(n)) - len(job.text(Output(n, ALDER)))) for n in range(4)
    )
    # Two of the eight outputs are alike.
    assert (total(table, "gap", ALDER), len(calls)) == (expected, 7)

    table.configure(Settings(), other)
    assert "gap" not in table.scales
    table.configure(Settings(tokenize="char", nfc=False), chosen)
    table = SavedJob.of_rows(job_rows(table, {})).table
    undoing = table.job.apply(table.job.edit_changes(Output(0, ALDER), "other"))
    assert (total(table, "gap", ALDER), total(table, "gap", TRANSLATION)) == (expected, None)
    table.job.apply(undoing)
    assert (total(table, "gap", TRANSLATION), len(calls)) == (expected, 7)
