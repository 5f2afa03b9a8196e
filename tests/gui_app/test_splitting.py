"""However a split fails, every package on the disk can be merged."""

import shutil
from pathlib import Path

import pytest

from gramlight_core import InputError
from gramlight_core.job.work import Changes
from gramlight_core.rating.merging import merge_changes
from gramlight_core.rating.packages import keys_of
from gramlight_core.rating.shares import StudyPlan
from gramlight_core.store import packages
from gramlight_core.store.files import read_job, write_job
from support.saving import full_disk
from support.study import TEXTS, small_job

PLAN = StudyPlan(("one", "two"), overlap=1)


@pytest.fixture
def lead(sample):
    sample.window.files.start(small_job())
    return sample


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "packages"


def split(app, folder):
    app.window.packages.split()
    dialog = app.dialog()
    dialog.reject()
    dialog.planned.emit(PLAN, folder)
    app.activate(app.window)


def as_on_disk(app, tmp_path):
    """The job that a crash at this moment would leave."""
    return read_job(
        shutil.copyfile(app.window.state.autosave.path, tmp_path / "lead.gramlight")
    ).job


def around_packages(monkeypatch, step):
    """`step` gets each package's path, and a function that writes it."""
    monkeypatch.setattr(
        packages, "write_job", lambda path, *more: step(path, lambda: write_job(path, *more))
    )


def refuse(*_, **__):
    raise InputError("The disk is full.")


def test_each_key_is_on_the_disk_before_its_package(lead, folder, tmp_path, monkeypatch):
    jobs = {}

    def step(path, write):
        jobs[path] = as_on_disk(lead, tmp_path)
        return write()

    around_packages(monkeypatch, step)
    split(lead, folder)
    assert [merge_changes(job, read_job(path).job, "") for path, job in jobs.items()] == [
        Changes()
    ] * 2


@pytest.mark.parametrize("once_in_place", [False, True])
def test_a_failed_package_takes_back_its_split_and_no_other(
    lead, folder, tmp_path, monkeypatch, once_in_place
):
    def step(path, write):
        if "one" in path.name:
            return write()
        if once_in_place:
            write()
        return refuse()

    split(lead, folder)
    files, keys = set(folder.iterdir()), keys_of(lead.job)
    around_packages(monkeypatch, step)
    split(lead, folder)
    assert "disk is full" in lead.notice()
    assert (len(files), set(folder.iterdir())) == (2, files)
    assert keys_of(lead.job) == keys_of(as_on_disk(lead, tmp_path)) == keys


def test_a_package_that_cannot_be_removed_keeps_its_key(lead, folder, tmp_path, monkeypatch):
    unlink = Path.unlink

    def held(path, **more):
        if path.name == "package-one.gramlight":
            raise PermissionError
        unlink(path, **more)

    around_packages(monkeypatch, lambda path, write: write() if "one" in path.name else refuse())
    monkeypatch.setattr(Path, "unlink", held)
    split(lead, folder)
    (left,) = folder.iterdir()
    assert f"can still be merged: {left.name}." in lead.notice()
    assert merge_changes(as_on_disk(lead, tmp_path), read_job(left).job, "") == Changes()


def test_a_job_that_cannot_be_saved_writes_no_package(lead, folder, home):
    with full_disk(home / "unnamed"):
        split(lead, folder)
    assert all(words in lead.notice() for words in ("No package was written", "disk is full"))
    assert not folder.exists()
    assert not keys_of(lead.job)


def test_a_job_that_is_kept_nowhere_writes_no_package(blank, folder):
    blank.window.files.start(small_job())
    split(blank, folder)
    assert "Save the job first" in blank.notice()
    assert not folder.exists()


def test_too_many_checks_are_refused_while_the_dialog_is_open(lead):
    texts = {
        name: [f"{text} no. {n}" for n in range(4) for text in own] for name, own in TEXTS.items()
    }
    lead.window.files.start(small_job(**texts))
    lead.window.packages.split()
    dialog = lead.dialog()
    lead.type("one, two")
    dialog.checks.setValue(50)
    lead.until(lambda: "The most attention checks" in dialog.problem.text())
    lead.press("Return")
    assert dialog.isVisible()
    dialog.resize(dialog.width(), 1)  # leaves no room to spare
    size = dialog.size()
    most = int(dialog.problem.text().split()[-1].rstrip("."))
    dialog.checks.setValue(most)
    lead.until(lambda: f"hidden checks: {most}." in dialog.summary.text())
    assert dialog.problem.text() == ""
    assert "hours: about" in dialog.summary.text()
    lead.qtbot.wait(20)
    assert dialog.size() == size
    dialog.sample.setValue(5)
    lead.until(lambda: "too small to keep damaged copies" in dialog.problem.text())
    dialog.checks.setValue(0)
    lead.until(lambda: "cannot name a winner" in dialog.summary.text())
