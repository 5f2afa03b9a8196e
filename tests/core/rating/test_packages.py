import random
from collections import Counter
from dataclasses import replace
from itertools import product

import numpy as np
import pytest

from gramlight_core import InputError
from gramlight_core.analysis.comparison import coverage_notes
from gramlight_core.analysis.raters import care_of_raters
from gramlight_core.analysis.sample import Sample
from gramlight_core.job.columns import Column, Role
from gramlight_core.job.history import History
from gramlight_core.job.job import COMMENT, FLAGGED, Job
from gramlight_core.job.work import Changes, Output
from gramlight_core.rating.merging import merge_changes
from gramlight_core.rating.package_contents import make_package
from gramlight_core.rating.packages import (
    ASSIGNMENT,
    PACKAGE_KEYS,
    TOUCHED,
    make_keys,
    neighbour,
    neighbour_text,
    systems_as_shown,
)
from gramlight_core.rating.ratings import Method, all_ratings, set_ratings
from gramlight_core.rating.results import caveats, progress
from gramlight_core.rating.scheme import SCHEME, RatingScheme
from gramlight_core.rating.shares import StudyPlan
from gramlight_core.rating.study import plan_study
from gramlight_core.store.files import read_job, write_job
from gramlight_core.store.packages import write_packages
from gramlight_core.store.saved_job import job_rows
from support.study import rate, scored, small_job


def numbered(documents):
    texts = {name: [f"{name} {n}" for n in range(len(documents))] for name in ("x", "y", "z")}
    columns = [Column(f"Secret-{name}", Role.SYSTEM, own) for name, own in texts.items()]
    return Job(
        "Secret-title",
        [*columns, Column("", Role.DOCUMENT, documents), Column("", Role.SOURCE, texts["x"])],
    )


def test_a_blind_package_gives_nothing_away(tmp_path):
    job = numbered([""] * 60)
    job.extend(
        [
            Column("Secret-score", Role.SCORE, ["0.8125"] * 60),
            Column("Secret-ref", Role.REFERENCE, ["Secret"] * 60),
        ],
        [],
    )
    rate(job, 0, 0, "Secret-rater", ("Major", "Other"))
    keys = make_keys(job, plan := StudyPlan(("a/../b", "A B"), overlap=1))
    paths = write_packages(job, keys, "13a", tmp_path) + write_packages(
        job, keys[:1], "13a", tmp_path
    )
    assert [each.stem for each in paths] == ["package-a-b", "package-a-b (2)", "package-a-b (3)"]
    assert not any(word in paths[0].read_bytes() for word in (b"Secret", b"0.8125", b"seed"))
    package = read_job(paths[0]).job
    assert set(package.work.as_changes()) == {ASSIGNMENT, SCHEME}
    assert {text[0] for text in package.columns[package.systems[0]].texts} == set("xyz")
    assert keys[0].columns != make_keys(job, plan)[0].columns


def test_a_package_that_names_its_systems_shows_each_first_as_often(tmp_path):
    job = numbered([""] * 60)
    keys = plan_study(job, StudyPlan(("a", "b"), overlap=1, blind=False))
    job.apply(PACKAGE_KEYS.to(tuple(keys)))
    firsts = []
    for path in write_packages(job, keys, "13a", tmp_path):
        package = read_job(path).job
        firsts.append([systems_as_shown(package, n)[0] for n in range(len(package))])
        assert sorted(Counter(firsts[-1]).values()) == [20, 20, 20]
        for segment, column in product(range(len(package)), package.systems):
            name, text = package.columns[column].name, package.text(Output(segment, column))
            assert name[-1] == text[0]
            marks = [("Minor", "Other", "output", (0, 1), name)] * (column != firsts[-1][segment])
            rate(package, segment, column, package.title, *marks)
        job.apply(merge_changes(job, package, ""))
    assert all(first != second for first, second in zip(*firsts, strict=True))
    for output, ratings in all_ratings(job, Method.MQM):
        assert {m.note for r in ratings for m in r.marks} == {job.columns[output.column].name}
    assert [each.is_biased for each in care_of_raters(job, RatingScheme())] == [True, True]


def test_segments_that_a_sample_tore_apart_are_not_neighbours():
    job = numbered([""] * 50)
    (key,) = make_keys(job, StudyPlan(("a",), sample=20))
    package, held = make_package(job, key), key.assignment.segments
    assert [neighbour(package, n, 1) is not None for n in range(20)] == [
        n + 1 in held for n in held
    ]
    assert [neighbour(small_job(), n, -1) for n in range(4)] == [None, 0, None, None]


@pytest.mark.parametrize("blind", [True, False])
def test_each_row_is_shown_between_its_real_neighbours_by_the_same_system(tmp_path, blind):
    job = numbered([f"d{n // 8}" for n in range(400)])
    for column in job.systems:
        texts = [f"{text} and so forth w{n}" for n, text in enumerate(job.texts(column))]
        job.columns[column] = replace(job.columns[column], texts=texts)
    keys = plan_study(job, StudyPlan(("a", "b"), sample=100, blind=blind, checks=4))
    for key, path in zip(keys, write_packages(job, keys, "13a", tmp_path), strict=True):
        package = read_job(path).job
        assert len(package) == 64
        assert (b"Secret" in path.read_bytes()) is not blind
        for (row, segment), step in product(enumerate(key.assignment.segments), (-1, 1)):
            shown = [
                neighbour_text(package, Output(row, n), step)
                for n in (package.source, *package.systems)
            ]
            is_in_document = (segment + step) // 8 == segment // 8
            assert shown == [
                job.texts(n)[segment + step] if is_in_document else ""
                for n in (job.source, *key.columns[row])
            ]


@pytest.mark.parametrize("size", [6, 7, 12, 40])
def test_a_damaged_copy_is_far_from_its_original(size):
    job = numbered([f"d{n // 4}" for n in range(size)])
    for column in job.systems:
        texts = [f"a{n} b{n} c{n} d{n}" for n in range(size)]
        job.columns[column] = replace(job.columns[column], texts=texts)
    for seed in range(30):
        (key,) = plan_study(job, StudyPlan(("a",), checks=2), random.Random(seed))
        assert len(key.trials) == 2
        for segment in (key.assignment.segments[trial.row] for trial in key.trials):
            first, second = (n for n, each in enumerate(key.assignment.segments) if each == segment)
            assert second - first > max(5, size // 4)
    with pytest.raises(InputError, match=r"size \(5\) is too small.*ask for: 0"):
        plan_study(job, StudyPlan(("a",), sample=5, checks=1))


def test_only_a_whole_random_sample_goes_without_a_warning():
    def is_warned():
        (note,) = map(str, caveats(job, RatingScheme()))
        assert ("may be biased" in note) is not ("a random sample: 12 of 60" in note)
        assert verdict_notes(range(60)) == [note]
        return "may be biased" in note

    def verdict_notes(segments):
        sample = Sample.of(scored(job), np.array(segments))
        return [str(each.text) for each in coverage_notes(sample, "human")]

    job = numbered([""] * 60)
    keys = make_keys(job, StudyPlan(("a", "b"), sample=12))
    job.apply(PACKAGE_KEYS.to(tuple(keys)))
    warned = []
    for key in keys:
        package = make_package(job, key)
        for row, column in product(range(len(package)), package.systems):
            rate(package, row, column, package.title, at=1.0)
        job.apply(merge_changes(job, package, ""))
        warned.append(is_warned())
    chosen = min(set(range(60)).difference(*(key.assignment.segments for key in keys)))
    (filtered,) = verdict_notes([n for n in range(60) if n != chosen])
    assert "may be biased" in filtered
    for column in job.systems:
        rate(job, chosen, column, "lead")
    assert [*warned, is_warned()] == [True, False, True]


@pytest.fixture
def sent():
    job = small_job()
    keys = make_keys(job, StudyPlan(("one", "two"), overlap=1, with_references=True))
    job.apply(PACKAGE_KEYS.to(tuple(keys)))
    return job, keys


def test_merging_unshuffles_keeps_everyone_and_can_be_repeated(sent):
    job, keys = sent
    packages = [make_package(job, key) for key in keys]
    for package in packages:
        for column in package.systems:
            note = package.text_in_file(Output(1, column))
            rate(
                package,
                1,
                column,
                package.title,
                ("Minor", "Other", "output", (0, 1), note),
                at=5,
                seconds=2,
            )
        package.apply(COMMENT.at(1, "odd source"))
        job.apply(merge_changes(job, package, ""))
    assert [merge_changes(job, each, "") for each in packages] == [Changes()] * 2
    for output, ratings in (rated := list(all_ratings(job, Method.MQM))):
        assert [(r.rater, r.marks[0].note) for r in ratings] == [
            (n, job.text_in_file(output)) for n in ("one", "two")
        ]
    assert (len(rated), job.comment(1)) == (3, "one: odd source | two: odd source")
    assert [(len(p.rated), len(p.assigned), p.seconds) for p in progress(job, Method.MQM)] == [
        (3, 12, 6)
    ] * 2

    later = make_package(job, keys[0])
    rate(later, 1, later.systems[0], "one", at=9)
    job.apply(merge_changes(job, later, ""))
    assert merge_changes(job, packages[0], "") == Changes()
    assert sum(not r.marks for _, own in all_ratings(job, Method.MQM) for r in own) == 1


def returned(job, key, at=5.0, comment="odd source", flags=(1,)):
    package = make_package(job, key)
    rate(package, 1, package.systems[0], "one", at=at)
    package.apply(TOUCHED.at(Output(1, package.systems[0]), at) | COMMENT.at(1, comment))
    package.apply(FLAGGED.at_each(dict.fromkeys(flags, True)))
    return package


def reopened(job, folder):
    write_job(path := folder / "lead.gramlight", job_rows(scored(job), {}))
    return read_job(path).job


@pytest.mark.parametrize("reworded", [None, "the source is odd"])
def test_a_remark_that_the_lead_dealt_with_stays_away_and_new_ones_arrive(sent, tmp_path, reworded):
    job, keys = sent
    first, later = returned(job, keys[0]), returned(job, keys[0], comment="odd", flags=(1, 2))
    job.apply(merge_changes(job, first, ""))
    job.apply(FLAGGED.at(1, False) | COMMENT.at(1, reworded))
    job = reopened(job, tmp_path)
    assert merge_changes(job, first, "") == Changes()
    job.apply(merge_changes(job, later, ""))
    assert list(job.work[FLAGGED]) == [2]
    assert job.comment(1) == " | ".join(filter(None, (reworded, "one: odd")))
    assert merge_changes(job, first, "") == merge_changes(job, later, "") == Changes()
    job.apply(merge_changes(job, returned(job, keys[1]), ""))
    assert 1 in job.work[FLAGGED]
    assert job.comment(1).endswith("two: odd source")


def test_a_shortened_comment_is_a_changed_one(sent):
    job, keys = sent
    for comment in ("odd source", "odd"):
        job.apply(merge_changes(job, returned(job, keys[0], comment=comment), ""))
    assert job.comment(1) == "one: odd source | one: odd"


def test_an_undone_merge_can_be_made_again_in_full(sent):
    job, keys = sent
    history, package, before = History(job), returned(job, keys[0]), job.work.as_changes()
    changes = history.do(merge_changes(job, package, ""))
    history.undo()
    assert (job.work.as_changes(), merge_changes(job, package, "")) == (before, changes)


@pytest.mark.parametrize("older_came_first", [False, True])
def test_a_rating_that_was_taken_back_stays_away(sent, tmp_path, older_came_first):
    job, keys = sent
    older, later = returned(job, keys[0]), returned(job, keys[0], at=9.0)
    later.apply(set_ratings({Output(1, later.systems[0]): []}))
    for package in (older, later) if older_came_first else (later,):
        job.apply(merge_changes(job, package, ""))
    job = reopened(job, tmp_path)
    assert (merge_changes(job, older, ""), list(all_ratings(job, Method.MQM))) == (Changes(), [])
    job.apply(merge_changes(job, returned(job, keys[0], at=12.0), ""))
    assert len(list(all_ratings(job, Method.MQM))) == 1


def test_altered_texts_and_strangers_are_refused(sent):
    job, keys = sent
    edited, rewritten = (make_package(job, keys[0]) for _ in range(2))
    edited.apply(edited.edit_changes(Output(2, edited.systems[0]), "other"))
    rewritten.columns[0] = replace(rewritten.columns[0], texts=["a", "b", "c", "d"])
    misplaced = make_package(job, keys[0])
    rate(misplaced, 0, 0, "one")
    for package, cause in (
        (edited, "f, segment 3: the text of A"),
        (rewritten, "segment 1: the text of source"),
        (misplaced, "no longer has"),
        (make_package(job, make_keys(job, StudyPlan(("one",)))[0]), "another job"),
        (small_job(), "not a rater's package"),
    ):
        with pytest.raises(InputError, match=cause):
            merge_changes(job, package, "f")
