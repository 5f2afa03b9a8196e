import random

import pytest

from gramlight_core import InputError
from gramlight_core.analysis.raters import care_of_raters, study_notes
from gramlight_core.exporting.catalog import WRITERS, export_job
from gramlight_core.exporting.records import Export
from gramlight_core.job.columns import Column, Role
from gramlight_core.job.job import COMMENT, FLAGGED, Job
from gramlight_core.job.work import Changes, Output
from gramlight_core.rating.merging import merge_changes
from gramlight_core.rating.package_contents import make_package
from gramlight_core.rating.packages import PACKAGE_KEYS, Assignment, PackageKey
from gramlight_core.rating.ratings import RATINGS, ErrorSpan, Method, set_left_out
from gramlight_core.rating.results import progress
from gramlight_core.rating.rubric import RUBRICS, Rubric
from gramlight_core.rating.scheme import scheme_of
from gramlight_core.rating.shares import StudyPlan
from gramlight_core.rating.study import damage_text, plan_study
from gramlight_core.rating.trials import (
    KNOWN,
    PRACTICE,
    KnownSegment,
    TrialUse,
    expected_in_practice,
)
from gramlight_core.store.files import read_job, write_job
from gramlight_core.store.saved_job import job_rows
from support.rubric import USEFUL, answer, with_rubric
from support.study import ALDER, BIRCH, human_scores, rate, scored, small_job

SCALE, PICK = Rubric((USEFUL,)), RUBRICS[Method.BETTER]


def study(rubric, count=20, systems="ab", per_document=0):
    """Each word names its system and segment, so a scripted rater can tell a damaged text."""
    columns = [
        Column(name, Role.SYSTEM, [" ".join([f"{name}{n}"] * 6) for n in range(count)])
        for name in systems
    ]
    columns.append(Column("source", Role.SOURCE, [f"source {n}" for n in range(count)]))
    if per_document:
        columns.append(Column("", Role.DOCUMENT, [str(n // per_document) for n in range(count)]))
    return with_rubric(Job("study", columns), rubric)


def is_whole(text):
    return len(set(text.split())) == 1


def split(job, *raters, **plan):
    keys = plan_study(job, StudyPlan(raters, overlap=1, **plan), random.Random(1))
    job.apply(PACKAGE_KEYS.to(tuple(keys)))
    return [make_package(job, key) for key in keys]


def work_through(package, judge, **more):
    """`judge` gets a row's texts, and gives each its answer."""
    for row in range(len(package)):
        texts = [package.text(Output(row, n)) for n in package.systems]
        for column, each in zip(package.systems, judge(texts), strict=True):
            answer(package, row, column, package.title, float(each), **{"at": 1.0, **more})
    return package


def cares(job):
    return {each.rater: each for each in care_of_raters(job, scheme_of(job))}


def test_damaged_outputs_catch_a_careless_rater_and_stay_out_of_the_scores(tmp_path):
    job = study(SCALE)
    careful, careless = split(job, "careful", "careless", checks=3)
    assert (len(careful), careful.work[PRACTICE]) == (23, {})
    work_through(
        careful, lambda texts: [4 + (t < "b") if is_whole(t) else 1 for t in texts], seconds=9
    )
    work_through(careless, lambda _: [4, 4], seconds=0.2)
    for package in (careful, careless):
        job.apply(merge_changes(job, package, ""))
        assert merge_changes(job, package, "") == Changes()
    write_job(path := tmp_path / "a.gramlight", job_rows(scored(job), {}))
    job = read_job(path).job
    assert [(each.passed, each.checks) for each in cares(job).values()] == [(6, 6), (0, 6)]
    assert [set(each) for each in human_scores(job).values()] == [{4.5}, {4}]
    assert [(len(p.rated), len(p.assigned)) for p in progress(job, Method.OWN)] == [(40, 40)] * 2
    assert [str(each) for each in study_notes(job) if "careless" in str(each)] == [
        "careless got 6 of 6 answers wrong in the attention checks.",
        "careless took 0.2 seconds for a translation, too little to read it.",
        "careless gave every translation the same rating.",
    ]


def test_in_picking_no_habit_passes_the_checks():
    job = study(PICK)
    judges = {
        "careful": lambda texts: [100 * is_whole(each) for each in texts],
        "first": lambda _: [100, 0],
        "ties": lambda _: [100, 100],
    }
    for package in split(job, *judges, checks=4):
        job.apply(merge_changes(job, work_through(package, judges[package.title]), ""))
    assert [(each.passed, each.checks) for each in cares(job).values()] == [(4, 4), (2, 4), (0, 4)]
    assert [each.is_biased for each in cares(job).values()] == [False, True, False]


def test_what_is_said_of_a_damaged_copy_is_not_taken_for_the_original():
    job = study(SCALE)
    (package,) = split(job, "one", checks=1)
    row = next(n for n in range(len(package)) if not is_whole(package.text(Output(n, 1))))
    package.apply(COMMENT.at(row, "garbled") | FLAGGED.at(row, True))
    job.apply(merge_changes(job, package, ""))
    assert list(job.work[COMMENT].values()) == ["one: (on a damaged copy) garbled"]
    assert not job.work[FLAGGED]


def test_the_leads_segments_become_practice_and_checks():
    job = study(SCALE, 6)
    job.apply(
        KNOWN.at(4, KnownSegment(TrialUse.PRACTICE, "lead"))
        | KNOWN.at(2, KnownSegment(TrialUse.CHECK, "lead"))
    )
    with pytest.raises(InputError, match="Segment 3 is for practice or a check"):
        split(job, "one")
    for segment in (2, 4):
        answer(job, segment, 0, "lead", 5.0)
        answer(job, segment, 1, "lead", 1.0)
    job.apply(COMMENT.at(4, "because") | COMMENT.at(2, "secret"))
    (package,) = split(job, "one")
    assert (len(package), package.source_text(0), list(package.work[PRACTICE])) == (
        6,
        "source 4",
        [0],
    )
    assert "secret" not in str(job_rows(scored(package), {}).values())
    assert {
        package.text(Output(0, n))[0]: scheme_of(job).score(
            expected_in_practice(package, Output(0, n))
        )
        for n in package.systems
    } == {"a": 5, "b": 1}
    job.apply(merge_changes(job, work_through(package, lambda _: [4, 4]), ""))
    assert (cares(job)["one"].passed, cares(job)["one"].checks) == (1, 2)
    assert [len(job.work[RATINGS][segment, 0]) for segment in (2, 4)] == [1, 1]


def test_the_lead_chooses_the_systems():
    job = study(SCALE, 4, "abc")
    (package,) = split(job, "one", systems=(0, 2))
    assert sorted(package.text(Output(0, n))[0] for n in package.systems) == ["a", "c"]
    job.apply(merge_changes(job, work_through(package, lambda _: [3, 3]), ""))
    assert list(human_scores(job)) == [0, 2]
    with pytest.raises(InputError, match="at least two"):
        split(study(PICK), "one", systems=(0,))
    with pytest.raises(InputError, match="can ask for: 4"):
        split(study(SCALE, 7), "one", checks=5)


def test_checks_lie_between_documents():
    (package,) = split(study(SCALE, 20, per_document=5), "one", checks=6)
    own = [n for n in range(len(package)) if is_whole(package.text(Output(n, package.systems[0])))]
    assert [own[n + 4] - own[n] for n in range(0, 20, 5)] == [4] * 4


def test_a_rater_is_left_out_also_of_later_merges_until_that_is_undone():
    job = study(SCALE, 2)
    one, two = split(job, "one", "two")
    job.apply(merge_changes(job, work_through(one, lambda _: [5, 5]), ""))
    job.apply(merge_changes(job, work_through(two, lambda _: [1, 1]), ""))
    before = job.work.as_changes()
    undo = job.apply(set_left_out(job, "two", is_out=True))
    assert (human_scores(job)[0][0], str(study_notes(job)[-1])) == (
        5,
        "two is left out of all scores.",
    )
    assert "agreement is unknown" in str(study_notes(job)[0])
    job.apply(undo)
    assert job.work.as_changes() == before
    job.apply(set_left_out(job, "two", is_out=True))
    job.apply(merge_changes(job, work_through(two, lambda _: [2, 2], at=2.0), ""))
    assert human_scores(job)[0][0] == 5
    job.apply(set_left_out(job, "two", is_out=False))
    assert human_scores(job)[0][0] == 3.5


def test_wmts_file_lacks_a_rater_who_is_left_out_and_says_so(tmp_path):
    rate(job := small_job(), 0, ALDER, "kept")
    rate(job, 1, BIRCH, "hasty", ErrorSpan("Major"))
    job.apply(set_left_out(job, "hasty", is_out=True))
    list(export_job(export := Export(scored(job)), WRITERS["mqm.tsv"], path := tmp_path / "a.tsv"))
    assert ("kept" in path.read_text("utf-8"), "hasty" in path.read_text("utf-8")) == (True, False)
    assert [segment for segment, _ in export.problems] == [1]


@pytest.mark.parametrize("per_document", [1, 10])
def test_a_taste_for_one_system_is_seldom_taken_for_position_bias(per_document):
    def is_warned(judge):
        job = study(PICK, 40, per_document=per_document)
        orders = [rng.choice([(0, 1), (1, 0)]) for _ in range(40 // per_document)]
        columns = tuple(orders[n // per_document] for n in range(40))
        key = PackageKey(Assignment("id", "one", True, tuple(range(40))), columns)
        job.apply(PACKAGE_KEYS.to((key,)))
        job.apply(merge_changes(job, work_through(make_package(job, key), judge), ""))
        return cares(job)["one"].is_biased

    def honest(texts):
        best = min(texts) if rng.random() < 0.8 else max(texts)
        return [100 * (each == best) for each in texts]

    rng = random.Random(5)
    assert sum(is_warned(honest) for _ in range(100)) <= 3
    assert sum(is_warned(lambda _: [100, 0]) for _ in range(20)) >= 15


@pytest.mark.parametrize("text", ["The red boat left at noon.", "赤い船は正午に港を出た。"])
def test_damage_changes_much_and_keeps_the_start(text):
    others = [text, "Salt and pepper go well together" if " " in text else "塩と胡椒をよく混ぜる"]
    spoilt = damage_text(text, others, random.Random(1))
    assert spoilt[0] == text[0]
    assert sum(each not in text for each in (spoilt.split() if " " in text else spoilt)) >= 3
    assert (
        damage_text(text, [text], random.Random(1))
        is damage_text("Yay", others, random.Random(1))
        is None
    )
