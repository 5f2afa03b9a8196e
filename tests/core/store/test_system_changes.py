import shutil
from pathlib import Path

import numpy as np
import pytest
from sacrebleu import corpus_chrf

from gramlight.cli.jobs import read_job
from gramlight_core.analysis.comparison import compare_systems
from gramlight_core.analysis.request import ComparisonRequest
from gramlight_core.analysis.sample import Sample
from gramlight_core.formats.table import Upload
from gramlight_core.importing.assembling import ExistingJob, assemble, guessed_parts
from gramlight_core.job.columns import Column, Role, ScoreColumn
from gramlight_core.job.job import COMMENT, CONFIRMED, EDIT
from gramlight_core.job.work import Output
from gramlight_core.messages import InputError
from gramlight_core.rating.packages import PACKAGE_KEYS, make_keys
from gramlight_core.rating.ratings import RATINGS
from gramlight_core.rating.shares import StudyPlan
from gramlight_core.store.saved_job import SavedJob
from gramlight_core.store.system_changes import remove_system, rename_system, replace_system
from support.study import ALDER, BIRCH, TEXTS, rate, scored, small_job

NEW = ["the red boat", "the old mill", "pepper", "the last train"]


@pytest.fixture
def table():
    job = small_job()
    scores = [
        Column(f"comet {n}", Role.SCORE, ["0.5"] * 4, score=ScoreColumn("comet", n))
        for n in (ALDER, BIRCH)
    ]
    job.extend(scores, [])
    job.apply(
        job.edit_changes(Output(2, ALDER), "salt, pepper")
        | job.edit_changes(Output(3, BIRCH), "the late train")
    )
    job.apply(CONFIRMED.at_each(dict.fromkeys(range(4), True)) | COMMENT.at(0, "fine"))
    for segment in (0, 1):
        for system in (ALDER, BIRCH):
            rate(job, segment, system, "one", ("Minor", "Other"))
    return scored(job)


def reopened(change):
    table = SavedJob.of_rows(change.saved.rows).table
    list(table.complete())
    return table


def chrf(table, system):
    return table.totals(["chrf"], [system])["chrf", system].values["chrf"]


def test_renaming_keeps_all_work_and_the_scores(table):
    change = rename_system(table, ALDER, " Ash ")
    job = reopened(change).job
    assert (job.columns[ALDER].name, job.work, change.loses_work) == ("Ash", table.job.work, False)
    assert chrf(change.saved.table, ALDER) == chrf(table, ALDER)
    for name in ("birch", " "):
        with pytest.raises(InputError):
            rename_system(table, ALDER, name)


def test_removing_takes_only_that_system_s_work(table):
    before = table.job.work.as_changes()
    after = reopened(change := remove_system(table, ALDER))
    job = after.job
    assert (job.systems, len(job.with_role(Role.SCORE)), change[2:]) == ([BIRCH], 1, (1, 2, 3))
    assert set(job.work[RATINGS]) == {Output(0, BIRCH), Output(1, BIRCH)}
    assert (job.translation(3), set(job.work[CONFIRMED])) == ("the late train", {3})
    assert (job.comment(0), chrf(after, BIRCH)) == ("fine", chrf(table, BIRCH))
    assert table.job.work.as_changes() == before
    with pytest.raises(InputError, match="at least one"):
        remove_system(after, BIRCH)


def test_replacing_keeps_edits_and_what_is_about_unchanged_outputs(table):
    parts = guessed_parts([Upload("sys.new.txt", "\n".join(NEW).encode())])
    imported = assemble(parts, ExistingJob.of(table.job))
    after = reopened(change := replace_system(table, ALDER, imported.columns, imported.attachments))
    job = after.job
    assert (job.columns[ALDER].name, change[1:]) == ("Alder", (3, 0, 1, 1))
    assert chrf(after, ALDER) == pytest.approx(corpus_chrf(NEW, [TEXTS["reference"]]).score)
    assert set(job.work[RATINGS]) == set(table.job.work[RATINGS]) - {Output(1, ALDER)}
    assert (job.work[EDIT], set(job.work[CONFIRMED])) == (table.job.work[EDIT], {0, 2, 3})
    assert after.totals(["comet"], [ALDER])["comet", ALDER].scored == 1
    assert job.attachments[-1].columns == (ALDER,)


def test_a_system_that_raters_hold_can_only_be_renamed(table):
    table.job.apply(PACKAGE_KEYS.to(tuple(make_keys(table.job, StudyPlan(("one",))))))
    assert reopened(rename_system(table, ALDER, "Ash")).job.work == table.job.work
    with pytest.raises(InputError, match="packages"):
        remove_system(table, ALDER)
    with pytest.raises(InputError, match="packages"):
        replace_system(table, ALDER, [Column("", Role.SYSTEM, NEW)], [])


@pytest.mark.parametrize("version", [1, 2])
def test_a_job_of_a_released_version_is_compared_and_changed(tmp_path, version):
    path = shutil.copy(Path(__file__).with_name(f"format-{version}.gramlight"), tmp_path)
    table = read_job(Path(path)).table
    list(table.complete())
    first, *others = table.job.systems
    sample = Sample.of(table, np.arange(len(table.job)))
    assert compare_systems(sample, ComparisonRequest()).sentence
    job = reopened(rename_system(table, first, "Ash")).job
    assert (job.columns[first].name, job.systems[1:], job.work) == ("Ash", others, table.job.work)
