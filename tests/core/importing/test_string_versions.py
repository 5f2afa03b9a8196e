"""A job of software strings: saved, and updated to a new source, translation or both."""

import json

import pytest

from gramlight_core.importing.assembling import guessed_parts
from gramlight_core.importing.joining.stacking import stack
from gramlight_core.importing.updating.carrying import updated
from gramlight_core.job.versions import is_outdated
from gramlight_core.messages import InputError
from gramlight_core.store.saved_job import SavedJob, new_job_rows
from support.files import edit, export, imported, upload

SOURCE, GERMAN = {"open": "Open", "save": "Save"}, {"open": "Öffnen"}


def files(**contents):
    """Each is named by its language, and perhaps its module."""
    paths = (f"/home/kim/locales/{name.replace('_', '/')}.json" for name in contents)
    return [upload(p, json.dumps(c)) for p, c in zip(paths, contents.values(), strict=True)]


def texts(job):
    return [(job.source_text(n), job.translation(n)) for n in range(len(job))]


@pytest.fixture
def job():
    rows = new_job_rows(imported(*files(de_app=GERMAN, en_app=SOURCE)).job())
    assert b"kim" not in b"".join(rows.values())
    return edit(SavedJob.of_rows(rows).job, {1: "Sichern"})


def test_a_saved_job_keeps_the_language_that_only_a_folder_named(tmp_path):
    pair = files(en_app={"n_one": "One", "n_other": "{{count}}"}, ru_app={"n_other": "4"})
    job = SavedJob.of_rows(new_job_rows(imported(*pair).job())).job
    export(edit(job, {1: "2"}), "original", tmp_path / "app.json")
    assert json.loads((tmp_path / "app.json").read_bytes()) == {"n_few": "2", "n_other": "4"}


def test_a_new_source_alone(job, tmp_path):
    new, counts = updated(job, files(en_app={"new": "New", "open": "Open it", "save": "Save"}))
    assert texts(new) == [("New", ""), ("Open it", "Öffnen"), ("Save", "Sichern")]
    assert counts.new == 1
    assert [is_outdated(new, n) for n in range(3)] == [False, True, False]
    export(new, "original", tmp_path / "app.json")
    assert json.loads((tmp_path / "app.json").read_bytes()) == GERMAN | {"save": "Sichern"}


def test_a_new_translation_alone(job):
    new, _ = updated(job, files(de_app={"open": "Auf"}))
    assert texts(new) == [("Open", "Auf"), ("Save", "Sichern")]


@pytest.mark.parametrize("step", [1, -1])
def test_both_in_either_order(job, step):
    both = files(de_app=GERMAN | {"new": "Neu"}, en_app=SOURCE | {"new": "New"})
    assert texts(updated(job, both[::step])[0])[1:] == [("Save", "Sichern"), ("New", "Neu")]


def test_another_language_is_no_new_version(job):
    with pytest.raises(InputError, match="into fr"):
        updated(job, files(fr_app={"open": "Ouvrir"}))


def test_one_of_several_modules_and_a_further_one():
    old = files(en_a=SOURCE, de_a=GERMAN, en_b={"open": "Unlock"}, de_b={"open": "Auf"})
    new = files(en_b={"open": "Unlock", "x": "X"}, en_c={"open": "On"}, de_c={"open": "An"})
    job, _ = updated(stack(guessed_parts(old)).job(), new)
    assert texts(job)[2:] == [("Unlock", "Auf"), ("X", ""), ("On", "An")]
