"""A scorecard stays that of the version that was marked."""

import random

import openpyxl
import pytest

from gramlight_core.importing.updating.carrying import updated
from gramlight_core.job.columns import Column, Role, Side
from gramlight_core.job.job import CONFIRMED
from gramlight_core.rating.marked_version import CHANGED_OUTPUTS, forget_marked_version
from gramlight_core.report.scorecard import corrections
from gramlight_core.scorecard.card import scorecard_of
from gramlight_core.scorecard.evaluation import call_rest_preferential
from gramlight_core.scorecard.profile import PROFILE, Profile, Unit
from gramlight_core.store import system_changes
from gramlight_core.store.saved_job import SavedJob, new_job_rows
from support.files import edit, export, imported
from support.reviewer import TRADOS
from support.study import rate, scored
from support.versions import uploads, xliff

WRONG = {"cat": ("The red cat", "Der rote Hund"), "door": ("Open the door", "Öffne die Tür")}
RIGHT = WRONG | {"cat": ("The red cat", "Die rote Katze")}
WORDS = [f"{a}{b}{c}" for a in "bdgkmps" for b in "aeiou" for c in ("ll", "nt", "rk", "sh")]


def file_of(units):
    return "a.xlf", xliff([(name, *pair) for name, pair in units.items()])


def update(job, units):
    """The job is also saved and opened again."""
    return SavedJob.of_rows(new_job_rows(updated(job, uploads(file_of(units)))[0])).job


def result(job):
    card = scorecard_of(job)
    # A removed segment is listed last, so another of several repeats may be the one that counts.
    listed = [
        (each.heading.source, each.revision, sorted(line.split(" [")[0] for line in each.errors))
        for each in corrections(job, card.profile)
        if each.errors
    ]
    return card.passes, card.points, card.coverage.length, card.unclassified, sorted(listed)


@pytest.fixture
def failed():
    job = edit(imported(file_of(WRONG)).job(), {0: "Die rote Katze"})
    job.apply(CONFIRMED.at_each({0: True, 1: True}))
    rate(job, 0, job.systems[0], "one", ("Major", "Accuracy", Side.OUTPUT, (9, 13)))
    return job


def test_the_corrected_file_passes_only_when_it_is_scored_on_its_own(failed):
    job = update(failed, RIGHT)
    assert result(job) == result(failed)
    assert result(job)[:3] == (False, 5, 6)
    job.apply(forget_marked_version(job))
    assert result(job) == (True, 0, 6, 0, [])


def test_later_marks_are_added_and_a_later_rater_does_not_thin_the_old_ones_out(failed):
    job = update(failed, RIGHT)
    rate(job, 0, job.systems[0], "two", ("Minor", "Style", Side.OUTPUT, (4, 8)))
    assert scorecard_of(job).points == 6
    assert scorecard_of(update(job, RIGHT)).points == 6
    assert scorecard_of(update(job, WRONG | {"cat": ("The red cat", "Mieze")})).points == 6


def test_an_update_classifies_no_correction():
    job = update(edit(imported(file_of(WRONG)).job(), {0: "Die rote Katze"}), RIGHT)
    assert (scorecard_of(job).passes, scorecard_of(job).unclassified) == (None, 1)
    job = update(job, {"door": WRONG["door"]})
    assert scorecard_of(job).passes is None
    job.apply(call_rest_preferential(job))
    assert scorecard_of(job).passes


def test_a_segment_that_the_new_version_locks_still_counts():
    old = imported(("a.sdlxliff", TRADOS.replace('locked="true"', ""))).job()
    rate(old, 1, old.systems[0], "one", ("Critical", "Other"))
    job, _ = updated(old, uploads(("a.sdlxliff", TRADOS)))
    assert (job.is_locked(1), scorecard_of(job).passes, result(job)) == (True, False, result(old))


def test_a_removed_segment_is_in_the_clients_list(failed, tmp_path):
    export(update(failed, {"door": WRONG["door"]}), "scorecard.xlsx", path := tmp_path / "a.xlsx")
    _, row = openpyxl.load_workbook(path)["Corrections"].values
    assert {"cat", "The red cat", "Der rote Hund", "Major, Accuracy: “Hund”", 5} <= set(row)


def test_replacing_the_system_by_its_corrected_outputs_keeps_the_result(failed):
    column = Column("new", Role.SYSTEM, [text for _, text in RIGHT.values()])
    change = system_changes.replace_system(scored(failed), failed.systems[0], [column], [])
    assert result(change.saved.job) == result(failed)


def test_a_job_that_lost_marks_in_an_older_releases_update_has_no_result(failed):
    job = update(failed, WRONG | {"cat": ("The red cat", "Die Katze")})
    job.apply(CHANGED_OUTPUTS.at_each(dict.fromkeys(job.work[CHANGED_OUTPUTS])))
    job.apply(call_rest_preferential(job))
    assert (scorecard_of(job).passes, scorecard_of(job).lost_marks) == (None, 1)
    job.apply(forget_marked_version(job))
    assert scorecard_of(job).passes


@pytest.mark.parametrize("seed", range(25))
def test_no_series_of_updates_changes_the_scorecard(seed):
    rng = random.Random(seed)

    def text():
        return " ".join(rng.choices(WORDS[:12], k=6))

    units = {f"u{n}": (" ".join(rng.choices(WORDS, k=8)), text()) for n in range(12)}
    job = imported(file_of(units)).job()
    job.apply(PROFILE.to(Profile(unit=rng.choice(list(Unit)), repeats_count_once=seed % 2 == 0)))
    places = [(Side.OUTPUT, (0, 4)), (Side.OUTPUT, (10, 14)), (Side.SOURCE, (5, 9)), ()]
    for segment in range(len(job)):
        if rng.random() < 0.5:
            edit(job, {segment: f"{job.translation(segment)[:15]}{text()}"})
        job.apply(CONFIRMED.at(segment, rng.random() < 0.7))
        for rater in rng.sample(["one", "two"], rng.randrange(3)):
            chosen = rng.sample(places, rng.randrange(3))
            rate(job, segment, job.systems[0], rater, *(("Minor", "Style", *at) for at in chosen))
    job.apply(call_rest_preferential(job))
    marked = result(job)
    assert marked[0] is not None
    for version in range(3):
        new = {f"new{version}": (" ".join(rng.choices(WORDS, k=8)), text())}
        for segment, (name, (source, target)) in enumerate(units.items()):
            if rng.random() > 0.15:
                target = rng.choice([target, job.translation(segment), text()])
                new[name] = rng.choice([source, source, f"more {source}"]), target
        job, units = update(job, new), new
        assert result(job) == marked
