"""After an update, a translation of the earlier source is listed before any export."""

import subprocess
import sys

import pytest
from PySide6.QtWidgets import QFileDialog

from gramlight_core.rating.packages import PACKAGE_KEYS, make_keys
from gramlight_core.rating.shares import StudyPlan
from support.files import imported


def po(source):
    return f'msgid "{source}"\nmsgstr ""\n\nmsgid "Pay now"\nmsgstr "Jetzt zahlen"\n'


@pytest.fixture
def reviewer(review, tmp_path):
    reviewer = review({"app.po": po("Empty the basket")})
    app = reviewer.app
    reviewer.type("Warenkorb leeren")
    reviewer.press("Ctrl+Return")
    (path := tmp_path / "app v2.po").write_text(po("Empty the wishlist"), "utf-8")
    app.window.updater.preview([path])
    app.until(lambda: app.dialog().counts)
    app.click("Update", app.dialog())
    app.activate(app.window)
    return reviewer


@pytest.mark.parametrize(("name", "sign"), [("out.po", "#, fuzzy"), ("out.csv", "needs review")])
def test_the_window_asks_first(reviewer, tmp_path, name, sign):
    app, path = reviewer.app, tmp_path / name
    app.window.commands["export"].trigger()
    dialog = app.dialog()
    dialog.path.setFocus()
    app.press("Ctrl+A")
    app.type(str(path))
    app.click("Export", dialog)
    asking = app.dialog()
    assert asking.list.item(0).text().startswith("Segment 1: its source has changed")
    assert not path.exists()
    app.click("Export anyway", asking)
    app.until(lambda: "Exported" in app.notice())
    assert sign in path.read_text("utf-8")


def test_the_command_lists_it_until_it_is_confirmed(reviewer, tmp_path):
    path = tmp_path / "out.po"
    reviewer.click(0)
    reviewer.app.until(lambda: "made for the earlier source" in reviewer.details())
    for is_outdated in (True, False):
        reviewer.app.window.files.save_to(job := tmp_path / f"{is_outdated}.gramlight")
        command = [sys.executable, "-m", "gramlight", "export", job, "--original", "-o", path]
        strict = subprocess.run([*command, "--strict"], check=False, capture_output=True)
        assert (strict.returncode, path.exists()) == ((3, False) if is_outdated else (0, True))
        notes = subprocess.run(command, check=True, capture_output=True, text=True).stderr
        assert ("source has changed" in notes) == is_outdated
        assert ("fuzzy" in path.read_text("utf-8")) == is_outdated
        reviewer.press("Ctrl+Return")


@pytest.mark.parametrize("name", ["out.po", "out.csv"])
@pytest.mark.parametrize("is_large", [False, True])
def test_the_list_follows_the_mending(reviewer, tmp_path, name, is_large, request):
    if is_large:
        request.getfixturevalue("all_jobs_large")
    app, path = reviewer.app, tmp_path / name
    app.window.commands["export"].trigger()
    dialog = app.dialog()
    app.press("Ctrl+A")
    app.type(str(path))
    app.click("Export", dialog)
    if app.window.exporter.path:
        app.window.commands["export"].trigger()
        assert "still running" in app.notice()
    asking = app.dialog()
    assert "still running" not in app.notice()
    asking.list.setCurrentRow(0)
    app.activate(app.window)
    reviewer.editor.setFocus()
    reviewer.press("Ctrl+Return")
    app.until(lambda: not asking.list.count())
    assert not path.exists()
    app.click("Export", asking)
    app.until(lambda: "Exported" in app.notice())
    assert not any(sign in path.read_text("utf-8") for sign in ("fuzzy", "needs review"))


def test_a_split_job_is_refused_before_any_file_is_asked_for(sample, monkeypatch):
    monkeypatch.setattr(QFileDialog, "getOpenFileNames", lambda *_: pytest.fail("It asked."))
    job = imported(("a.csv", "source,mt\nPay now,Jetzt zahlen\n")).job()
    job.apply(PACKAGE_KEYS.to(tuple(make_keys(job, StudyPlan(("only",))))))
    sample.window.files.start(job)
    sample.window.commands["update"].trigger()
    assert "split among raters" in sample.notice()
