import os
import random
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest
from PySide6.QtWidgets import QFileDialog, QMessageBox

from gramlight.files import job_files
from gramlight_core.job.columns import Column, Role
from gramlight_core.job.job import CONFIRMED
from gramlight_core.store.files import read_job
from support.drives import forbid_new_files
from support.mishaps import Mishaps
from support.saving import copy_of, edit_elsewhere, final, full_disk, swap

TYPIST = Path(__file__).parents[1] / "support/typist.py"


def save_as(app, path, monkeypatch):
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(path), ""))
    app.press("Ctrl+Shift+S")


@pytest.fixture
def named(start, tmp_path, monkeypatch):
    """The window on the sample, saved in a folder of its own, with one confirmed edit."""
    (folder := tmp_path / "jobs").mkdir()
    save_as(app := start(), path := folder / "job.gramlight", monkeypatch)
    confirm(app, "One")
    return app, path


def confirm(app, text):
    app.paste(app.candidate, text)
    app.press("Ctrl+Return")


@pytest.mark.skipif(sys.platform == "win32", reason="it sends POSIX signals")
def test_no_mishap_loses_a_confirmed_edit_or_damages_the_job(tmp_path, request):
    with Mishaps(tmp_path, request.config.getoption("--seed")) as mishaps:
        mishaps.run(request.config.getoption("--mishaps"))
    print(mishaps.summary())  # noqa: T201


def test_a_removed_file_comes_back_with_no_key_pressed(named):
    app, path = named
    path.unlink()
    app.until(path.exists)
    assert (final(path), app.notice(), app.window.status.saved.text()) == ("One", "", "Saved")


def test_save_as_to_the_name_of_the_removed_file_writes_it(named, monkeypatch):
    app, path = named
    path.unlink()
    save_as(app, path, monkeypatch)
    assert final(path) == "One"


def test_edits_after_a_swap_are_in_the_file_at_once(named):
    app, path = named
    swap(path)
    confirm(app, "Two")
    assert [final(copy_of(path), n) for n in (0, 1)] == ["One", "Two"]


@pytest.mark.skipif(sys.platform == "win32", reason="there the open lock file keeps its folder")
def test_while_its_folder_is_gone_the_job_is_not_saved(named):
    app, path = named
    shutil.rmtree(path.parent)
    app.until(lambda: app.window.status.saved.text() == "Not saved")
    path.parent.mkdir()
    app.until(lambda: app.window.status.saved.text() == "Saved")
    assert (final(path), app.notice()) == ("One", "")


@pytest.mark.parametrize("quits", [False, True])
def test_another_version_is_kept_beside_ours_and_the_window_says_so(named, start, quits):
    app, path = named
    edit_elsewhere(path, "Theirs")
    if quits:
        app.close()
        app = start()
    app.until(lambda: "Both are kept" in app.notice())
    assert app.window.windowTitle() == "job (my version) – Gramlight"
    assert (final(path), final(app.window.state.autosave.path)) == ("Theirs", "One")


@pytest.mark.parametrize("ruin", [Path.unlink, lambda path: os.truncate(path, 5_000)])
def test_a_damaged_or_missing_job_offers_its_backup(named, start, ruin):
    app, path = named
    app.close()
    ruin(path)
    app = start()
    assert "There is a backup" in app.notice()
    app.click("Restore the backup")
    assert (app.window.state.autosave.path, app.job.translation(0)) == (path, "One")


def test_an_older_copy_put_back_after_closing_offers_the_later_work(named, start):
    app, path = named
    old = copy_of(path)
    confirm(app, "Two")
    app.close()
    old.replace(path)
    app = start()
    assert "lacks work" in app.notice()
    app.click("Open that instead")
    assert app.job.translation(1) == "Two"


def test_an_unnamed_job_that_is_dropped_leaves_no_backup(sample, home):
    sample.press("Ctrl+N")
    assert len(list((home / "backups").iterdir())) == 1


def test_scores_so_far_are_kept_when_a_system_is_added(sample):
    sample.settle()
    sample.window.state.document.extend([Column("Dogwood", Role.SYSTEM, ["text"] * 6)], [])
    totals = sample.window.state.document.table.totals(["chrf"], sample.job.systems)
    assert [total.pending for total in totals.values()] == [0, 0, 0, 6]


def test_being_killed_loses_no_confirmed_edit_and_at_most_a_second_of_typing(home, request):
    rng = random.Random(0)
    for seed in range(request.config.getoption("--kills")):
        with subprocess.Popen(
            [sys.executable, "-P", TYPIST, home, str(seed)], stdout=subprocess.PIPE, text=True
        ) as app:
            log = app.stdout.readline()
            time.sleep(rng.uniform(0, 1.8))
            app.kill()
            log += app.stdout.read()
        actions = [line.split(" ", 3) for line in log.split("\n")[:-1]]
        (path,) = (home / "unnamed").glob("*.gramlight")
        job = read_job(path).job
        for kind, when, segment, text in actions:
            # Text is only ever added at the end, so whatever was saved later begins with it.
            if kind == "confirmed" or float(when) < float(actions[-1][1]) - 1:
                assert job.translation(int(segment)).startswith(text)
            if kind == "confirmed" and job.translation(int(segment)) == text:
                assert int(segment) in job.work[CONFIRMED]


def test_a_second_window_on_the_same_job_says_so_and_disturbs_nothing(start):
    first = start()
    first.type("Mine ")
    second = start()
    assert "open in another window" in second.notice()
    second.close()
    first.close()
    assert start().candidate.text.startswith("Mine Due")


def test_a_damaged_file_leaves_the_open_job_as_it_is(sample, tmp_path):
    (path := tmp_path / "bad.gramlight").write_text("not a database at all")
    sample.type("Kept ")
    sample.drop(path)
    assert "damaged" in sample.notice()
    assert sample.candidate.text.startswith("Kept")


def test_a_job_in_a_read_only_folder_opens_as_a_copy(sample, tmp_path, monkeypatch):
    save_as(sample, path := tmp_path / "job.gramlight", monkeypatch)
    sample.press("Ctrl+N")
    before = path.read_bytes()
    # Permissions do not bind root, whom CI runs as.
    forbid_new_files(tmp_path, monkeypatch)
    sample.drop(path)
    assert "working on a copy" in sample.notice()
    sample.type("x", into=sample.candidate)
    sample.press("Ctrl+Return")
    assert not sample.window.state.autosave.is_saving
    assert path.read_bytes() == before


def test_on_a_full_disk_the_window_holds_on_until_the_work_is_elsewhere(
    start, home, tmp_path, monkeypatch
):
    app = start()
    with full_disk(home / "unnamed"):
        app.paste(app.candidate, "long " * 9_000)
        app.until(lambda: "disk is full" in app.notice())
        assert app.window.status.saved.text() == "Not saved"
        monkeypatch.setattr(job_files, "ask", lambda *_: QMessageBox.StandardButton.Cancel)
        assert not app.window.close()
        save_as(app, tmp_path / "rescued", monkeypatch)
    assert (app.notice(), app.window.windowTitle()) == ("", "rescued – Gramlight")
    app.close()
    assert start().candidate.text == "long " * 9_000


def test_a_job_with_an_added_system_is_kept_though_nothing_was_edited(sample):
    sample.window.state.document.extend([Column("Dogwood", Role.SYSTEM, ["text"] * 6)], [])
    sample.press("Ctrl+N")
    assert len(sample.window.files.earlier_work()) == 1


def test_stored_scores_never_outlive_an_edit(start):
    app = start()
    app.settle()
    app.window.state.autosave.save()
    app.type("Well, ")
    app.window.state.document.extend([Column("comet", Role.SCORE, ["1"] * 6)], [])
    app.close()
    app = start()
    app.settle()
    assert f"chrF {app.cells('segmentTable')[0][2]}" == app.score("chrf")
