import os
import random
import subprocess
import sys
import time
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QMessageBox

from gramlight.files import Files
from gramlight_core.review.columns import Column, Role
from gramlight_core.review.job import Field
from gramlight_core.store.project import Project

TYPIST = Path(__file__).parents[1] / "support/typist.py"


def save_as(app, path, monkeypatch):
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(path), ""))
    app.press("Ctrl+Shift+S")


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
        project, job, _ = Project.open(path)
        project.close()
        for kind, when, segment, text in actions:
            # Text is only ever added at the end, so whatever was saved later begins with it.
            if kind == "confirmed" or float(when) < float(actions[-1][1]) - 1:
                assert job.final(int(segment)).startswith(text)
            if kind == "confirmed" and job.final(int(segment)) == text:
                assert job.has(Field.CONFIRMED, int(segment))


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
    monkeypatch.setattr(os, "access", lambda place, mode: Path(place) != tmp_path)
    sample.drop(path)
    assert "working on a copy" in sample.notice()
    sample.type("x", into=sample.candidate)
    sample.press("Ctrl+Return")
    assert not sample.window.keeper.has_unsaved_work
    assert path.read_bytes() == before


def test_on_a_full_disk_the_window_holds_on_until_the_work_is_elsewhere(
    start, tmp_path, monkeypatch
):
    app = start()
    app.window.keeper._project._db.execute("PRAGMA max_page_count = 1")
    app.paste(app.candidate, "long " * 9_000)
    app.until(lambda: "disk is full" in app.notice())
    assert app.window.status.saved.text() == "Not saved"
    monkeypatch.setattr(Files, "_ask", lambda *_: QMessageBox.StandardButton.Cancel)
    assert not app.window.close()
    save_as(app, tmp_path / "rescued", monkeypatch)
    assert (app.notice(), app.window.windowTitle()) == ("", "rescued – Gramlight")
    app.close()
    assert start().candidate.text == "long " * 9_000


def test_a_job_with_an_added_system_is_kept_though_nothing_was_edited(sample):
    sample.window.keeper.add_columns([Column("Dogwood", Role.CANDIDATE, ["text"] * 6)], [])
    sample.press("Ctrl+N")
    assert len(sample.window.keeper.earlier_work()) == 1


def test_stored_scores_never_outlive_an_edit(start):
    app = start()
    app.settle()
    app.window.keeper.save()
    app.type("Well, ")
    app.window.workspace.extend([Column("comet", Role.SCORE, ["1"] * 6)], [])
    app.close()
    app = start()
    app.settle()
    assert f"chrF {app.cells('segmentTable')[0][2]}" == app.score("chrf")
