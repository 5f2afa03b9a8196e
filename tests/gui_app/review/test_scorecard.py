import subprocess
import sys

import openpyxl
import pytest
from pypdf import PdfReader
from PySide6.QtWidgets import QFileDialog

from gramlight.state.place import View
from gramlight_core.scorecard.profile import Profile, profile_of
from support.study import BIRCH, rate, small_job

FILES = {
    "boats.tsv": "source\toutput\nDas rote Boot ist hier\tThe read boat is here\n"
    "Die alte Mühle ist dort\tThe old mill is their\nSalz\tSalt"
}


def page_of(app):
    app.window.commands["scorecard"].trigger()
    return app.window.panels.scorecard.part


def shows(app, verdict, *figures):
    page = app.window.panels.scorecard.part
    tiles = page.verdict, *page.figures
    wanted = [verdict, *figures]
    app.until(lambda: [each.value.text() for each in tiles if each.isVisible()] == wanted)


@pytest.fixture
def reviewed(review):
    """One critical error, and one correction with no mark."""
    own = review(FILES)
    own.select("read")
    own.type("red")
    own.press("F4")
    own.in_menu("3", "Return")
    own.press("Ctrl+Return")
    own.select("their")
    own.type("there")
    return own


def test_from_a_critical_mark_to_the_clients_files(reviewed, tmp_path):
    app, page = reviewed.app, page_of(reviewed.app)
    shows(app, "No score")
    app.click("Call them all preferential", page)
    shows(app, "Fail", "−2400.0", "2500.0", "−150.00")
    assert page.coverage.text() == "Evaluated: 2 of 3 segments, 10 of 11 source words."
    assert app.cells("scorecardTable")[0] == ["Fluency/Grammar", "", "", "", "1", "1", "25"]
    assert not page.system.isVisible()

    app.click("Export…", page)
    app.dialog().path.setText(str(path := tmp_path / "out.xlsx"))
    app.press("Return")
    app.until(lambda: "Exported to" in app.notice())
    assert openpyxl.load_workbook(path).sheetnames == ["Scorecard", "Corrections"]

    app.window.files.save_to(job := tmp_path / "job.gramlight")
    pdf = tmp_path / "x.scorecard.pdf"
    subprocess.run([sys.executable, "-m", "gramlight", "export", job, "-o", pdf], check=True)
    text = "".join(PdfReader(pdf).pages[0].extract_text().split())
    assert all(each in text for each in ("Fail", "2of3segments", "Theoldmillisthere"))

    app.activate(app.window)
    app.window.commands["undo"].trigger()
    shows(app, "No score")
    app.click("List them", page)
    assert reviewed.listed() == [1]


def test_a_script_gets_a_result_only_by_calling_the_rest_preferential(reviewed, tmp_path):
    reviewed.app.window.files.save_to(job := tmp_path / "job.gramlight")
    path = tmp_path / "out.scorecard.xlsx"
    for flags, result in (([], "No score"), (["--preferential"], "Fail")):
        command = [sys.executable, "-m", "gramlight", "export", job, "-o", path, *flags]
        notes = subprocess.run(command, check=True, capture_output=True, text=True).stderr
        front = {row[0]: row[1] for row in openpyxl.load_workbook(path).active.values}
        assert (front["Result"], "--preferential" in notes) == (result, not flags)


def test_the_result_stays_after_an_update_until_the_new_version_is_scored(reviewed, tmp_path):
    app = reviewed.app
    reviewed.follow_link("Preferential")
    page = page_of(app)
    shows(app, "Fail", "−2400.0", "2500.0", "−150.00")
    corrected = FILES["boats.tsv"].replace("read", "red").replace("their", "there")
    (path := tmp_path / "boats v2.tsv").write_text(corrected, "utf-8")
    app.window.updater.preview([path])
    app.until(lambda: app.dialog().counts)
    app.click("Update", app.dialog())
    app.activate(app.window)
    page_of(app)
    app.until(lambda: "version that was marked" in page.notes.text())
    shows(app, "Fail", "−2400.0", "2500.0", "−150.00")
    app.window.state.place.show_view(View.REVIEW)
    reviewed.click(0)
    app.until(lambda: "Marked before Critical" in reviewed.details())
    reviewed.follow_link("Remove")
    page_of(app)
    shows(app, "No score")
    app.window.commands["undo"].trigger()
    shows(app, "Fail", "−2400.0", "2500.0", "−150.00")
    app.click("Score the new version instead", page)
    shows(app, "Pass", "100.0", "0.0", "100.00")


def test_a_correction_that_the_new_version_has_can_be_seen_and_classified(reviewed, tmp_path):
    app = reviewed.app
    (path := tmp_path / "boats v2.tsv").write_text(
        FILES["boats.tsv"].replace("their", "there"), "utf-8"
    )
    app.window.updater.preview([path])
    app.until(lambda: app.dialog().counts)
    app.click("Update", app.dialog())
    app.activate(app.window)
    assert "Your corrections that are in the new version: 1." in app.notice()
    page_of(app)
    shows(app, "No score")
    app.window.state.place.show_view(View.REVIEW)
    reviewed.click(1)
    app.until(lambda: "before the update\nThe old mill is theirthere" in reviewed.details())
    reviewed.follow_link("Preferential")
    page_of(app)
    shows(app, "Fail", "−2400.0", "2500.0", "−150.00")


def test_a_correction_that_is_marked_after_the_update_counts_only_for_its_version(review, tmp_path):
    own = review(FILES)
    app = own.app
    own.select("read")
    own.type("red")
    own.press("Ctrl+Return")
    (path := tmp_path / "boats v2.tsv").write_text(
        FILES["boats.tsv"].replace("read", "red"), "utf-8"
    )
    app.window.updater.preview([path])
    app.until(lambda: app.dialog().counts)
    app.click("Update", app.dialog())
    app.activate(app.window)
    own.click(0)
    own.select("red")
    own.follow_link("Mark as an error")
    own.in_menu("3", "Return")
    page = page_of(app)
    shows(app, "Fail", "−4900.0", "5000.0", "−400.00")
    app.click("Score the new version instead", page)
    shows(app, "Pass", "100.0", "0.0", "100.00")

    app.window.commands["undo"].trigger()
    app.window.state.place.show_view(View.REVIEW)
    app.until(lambda: "Marked before Critical, Fluency/Grammar: “read”" in own.details())
    own.select("boat")
    own.press("F4")
    own.in_menu("1", "Return")
    page_of(app)
    shows(app, "Fail", "−5100.0", "5200.0", "−420.00")
    app.click("Score the new version instead", page)
    shows(app, "Fail", "−100.0", "200.0", "80.00")


def test_a_profile_is_edited_saved_loaded_and_kept(reviewed, start, tmp_path, monkeypatch):
    app, page, path = reviewed.app, page_of(reviewed.app), tmp_path / "own.json"
    for name in ("getSaveFileName", "getOpenFileName"):
        monkeypatch.setattr(QFileDialog, name, lambda *_: (str(path), ""))
    app.click("Profile…", page)
    dialog = app.dialog()
    app.type("<b>Boats")
    app.type("half", dialog.weights.fields["Fluency"])
    app.click("Apply", dialog)
    assert dialog.problem.text() == "Fluency must be a number."
    app.press("Ctrl+A")
    app.type("0")
    app.click("Save…", dialog)
    app.click("Cancel", dialog)
    assert profile_of(app.job).title == "Standard MQM"
    assert Profile(pass_mark=95).title == "Custom MQM"

    app.activate(app.window)
    app.click("Profile…", page)
    dialog = app.dialog()
    app.click("Load…", dialog)
    path.write_text("{")
    app.click("Load…", dialog)
    assert "Line 1 is not valid JSON" in dialog.problem.text()
    app.click("Apply", dialog)
    shows(app, "No score")
    app.click("Call them all preferential", page)
    shows(app, "Pass", "100.0", "0.0", "100.00")
    assert "Fewer than 500 words" in page.warnings.text()
    app.close()
    assert page_of(start()).profile.text() == "Profile: <b>Boats"


@pytest.mark.usefixtures("all_jobs_large")
def test_the_page_of_a_large_job_follows_the_chosen_system_and_undo(sample):
    rate(job := small_job(), 1, BIRCH, "one", ("Minor", "Other"))
    sample.window.files.start(job)
    sample.until(lambda: sample.job.title == "small")
    page = page_of(sample)
    shows(sample, "No score")
    sample.choose(page.system, "Birch")
    shows(sample, "Fail", "−233.3", "333.3", "66.67")
    sample.window.commands["undo"].trigger()
    shows(sample, "No score")
    assert page.system.currentText() == "The picked outputs"


def test_all_scores_say_that_they_rest_on_post_edits(reviewed):
    app = reviewed.app
    app.window.commands["allScores"].trigger()
    systems = app.window.panels.systems.part
    app.until(systems.totals.coverage.isVisible)
    assert "2 of 3 segments, scored against post-edits of output" in systems.totals.coverage.text()
