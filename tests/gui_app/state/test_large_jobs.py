"""A large job is read, written and summed up away from the window. Here all count as large."""

import threading

import pytest

from gramlight_core.job.job import COMMENT
from gramlight_core.rating.packages import keys_of
from gramlight_core.rating.shares import StudyPlan
from gramlight_core.store.files import read_job, write_job
from gramlight_core.store.job_file import JobFile
from gramlight_core.store.saved_job import new_job_rows
from support.saving import Opened, final
from support.study import ALDER, BIRCH, rate, small_job

pytestmark = pytest.mark.usefixtures("all_jobs_large")


@pytest.fixture
def app(start, tmp_path):
    job = small_job()
    rate(job, 0, ALDER, "one", ("Major", "Other", "output", (0, 3)))
    rate(job, 0, ALDER, "two")
    rate(job, 1, BIRCH, "one", ("Minor", "Other"))
    write_job(path := tmp_path / "job.gramlight", new_job_rows(job))
    app = start()
    app.until(lambda: app.window.state.autosave.path)
    app.drop(path)
    app.until(lambda: app.window.state.autosave.path == path)
    app.activate(app.window)
    return app


@pytest.fixture
def slow_disk(monkeypatch):
    """Saves hang until it is set."""
    ready, save = threading.Event(), JobFile.save
    monkeypatch.setattr(JobFile, "save", lambda *given: ready.wait(30) and save(*given))
    yield ready
    ready.set()


def test_work_goes_on_over_a_slow_disk_and_is_not_called_saved_before_it_is(app, slow_disk):
    path, status = app.window.state.autosave.path, app.window.status.saved
    for text in ("One", "Two"):
        app.paste(app.candidate, text)
        app.press("Ctrl+Return")
    assert (status.text(), app.window.state.place.segment, final(path)) == (
        "Saving…",
        2,
        "the red boat",
    )
    slow_disk.set()
    app.until(lambda: status.text() == "Saved")
    assert [final(path, n) for n in (0, 1)] == ["One", "Two"]


def test_closing_waits_for_what_is_still_being_saved(app, slow_disk):
    path = app.window.state.autosave.path
    app.type("A", into=app.candidate)
    app.press("Ctrl+Return")
    app.type("B")
    threading.Timer(0.2, slow_disk.set).start()
    app.close()
    assert [final(path, n)[0] for n in (0, 1)] == ["A", "B"]


def test_a_change_to_very_many_places_is_saved_as_one(app, monkeypatch):
    monkeypatch.setattr("gramlight.state.autosave._VALUES_AT_ONCE", 1)
    autosave, seen = app.window.state.autosave, set()
    app.window.state.document.do(COMMENT.at_each(dict.fromkeys(range(4), "all")))
    app.until(lambda: seen.add(len(read_job(autosave.path).job.work[COMMENT])) or 4 in seen)
    assert seen == {0, 4}


def test_the_results_follow_new_marks_also_after_their_worker_was_killed(app):
    def penalties():
        return {row[0]: row[1] for row in app.cells("errorsTable")}

    app.window.commands["errors"].trigger()
    app.until(lambda: penalties() == {"Birch": "1.000", "Alder": "2.500"})
    app.window.state.job_worker._worker._process.kill()
    app.press("Ctrl+R", "Ctrl+Down", "Right", "2")
    app.window.commands["errors"].trigger()
    app.until(lambda: penalties().get("Alder") == "3.750")
    app.window.commands["team"].trigger()
    app.until(lambda: [row[0] for row in app.cells("disputesTable")] == ["1"])
    app.window.commands["rule"].trigger()
    assert "Dispute 1 of 1" in app.dialog().title.text()


def test_packages_are_split_and_merged_in_a_worker(app, tmp_path):
    app.window.packages.split()
    dialog = app.dialog()
    app.type("three", into=dialog.raters)
    app.until(lambda: "For each rater, segments: 4" in dialog.summary.text())
    dialog.reject()
    dialog.planned.emit(StudyPlan(("three",), blind=False), tmp_path / "out")
    app.until(lambda: "Written to" in app.notice())
    assert len(keys_of(read_job(app.window.state.autosave.path).job)) == 1
    with Opened(path := tmp_path / "out/package-three.gramlight") as package:
        package.apply(COMMENT.at(2, "odd"))
    app.window.packages.merge([path])
    # While the merge is worked out, and it must not be lost to it.
    app.window.state.document.do(COMMENT.at(2, "mine"))
    app.until(lambda: "new or changed" in app.notice())
    assert app.job.comment(2) == "mine | three: odd"
