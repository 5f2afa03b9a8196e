"""Trados's files and packages in the window: matches, revisions, rejecting and languages."""

from gramlight_core.job.job import SKIPPED
from gramlight_core.scorecard.card import scorecard_of
from support.files import read
from support.import_dialog import accept, previewed
from support.packages import MANUAL, project_files, unzipped, write_project, zipped
from support.reviewer import Reviewer

FUZZY, CONTEXT, MACHINE, REPEAT = range(4)
# Without the unit that is left out, about which the import dialog would stop to tell.
FILE = {"a.sdlxliff": MANUAL.replace(b"<source>X</source>", b"")}


def exported(app, path, *ticks):
    app.window.commands["export"].trigger()
    dialog = app.dialog()
    assert dialog.path.text().endswith(path.suffix)
    dialog.path.setText(str(path))
    dialog.hand_back.author.setText("Kim")
    for name in ticks:
        box = getattr(dialog.hand_back, name)
        assert box.isVisible()
        box.setChecked(True)
    app.click("Export", dialog)
    app.until(lambda: "Exported" in app.notice())
    app.activate(app.window)
    return path.read_bytes()


def test_matches_and_the_files_changes_show_and_filter(review):
    reviewer = review(FILE)
    assert [reviewer.row(n).kind for n in range(4)] == ["84%", "CM", "MT", "Rep"]
    assert "Changes tracked by translator" in reviewer.signs(FUZZY)
    assert "Fuzzy match, 84%" in reviewer.details()
    assert "translator, 2025-03-01\nMutter\nSchraube" in reviewer.details()
    reviewer.state.place.go_to(MACHINE)
    reviewer.app.settle()
    assert reviewer.cell(FUZZY).changes == [((15, 21), (15, 15)), ((21, 21), (15, 23))]
    assert reviewer.show_only("Machine translation") == [MACHINE]
    assert reviewer.show_only("All but 100% and context matches") == [FUZZY, MACHINE, REPEAT]
    assert reviewer.show_only("With tracked changes") == [FUZZY]


def test_the_grid_shows_the_files_own_changes_and_not_a_guess_at_them(review, data):
    path = data / "formats" / "disfr" / "ChangeTracking_Trados_1.sdlxliff"
    cell = review({path.name: path.read_bytes()}).cell(3)
    assert [cell.plain[slice(*new)] for _, new in cell.changes] == ["", ", PARAGRAPH #3"]


def test_a_skipped_match_is_passed_over_and_stays_out_of_the_scorecard(review):
    reviewer = review(FILE)
    job, skip = reviewer.job, reviewer.app.window.commands["skipMatches"]
    skip.trigger()
    assert (list(job.work[SKIPPED]), reviewer.signs(CONTEXT)) == ([CONTEXT], ["Skipped"])
    reviewer.press("Ctrl+Return")
    assert reviewer.segment == MACHINE
    reviewer.state.place.go_to(CONTEXT)
    reviewer.type("x")
    reviewer.press(*["Ctrl+Return"] * 3)
    coverage = scorecard_of(job).coverage
    assert (coverage.segments, coverage.locked, coverage.length) == (3, 1, 13)
    assert reviewer.show_only("Unfinished") == []
    reviewer.show_only("Any status")
    reviewer.state.place.go_to(CONTEXT)
    reviewer.follow_link("Review it")
    reviewer.editor.setFocus()
    reviewer.press("Ctrl+Return")
    skip.trigger()
    assert (scorecard_of(job).coverage.segments, job.work[SKIPPED]) == (4, {})


def test_a_rejection_and_a_marked_error_go_into_the_file(review, tmp_path):
    reviewer = review(FILE)
    reviewer.state.place.go_to(MACHINE)
    reviewer.select("monatlich")
    reviewer.type("oft")
    reviewer.press("F4")
    reviewer.in_menu("2", "Return")
    reviewer.press("Ctrl+Shift+Return")
    assert (reviewer.segment, "Rejected" in reviewer.signs(MACHINE)) == (REPEAT, True)
    for ticks, revisions in ((["errors"], 2), (["errors", "clean"], 0)):
        content = exported(reviewer.app, tmp_path / f"{revisions}.sdlxliff", *ticks)
        context = read("b.sdlxliff", content).contexts[MACHINE]
        assert (context.state, len(context.revisions)) == ("RejectedTranslation", revisions)
        (note,) = context.notes
        assert (note.author, note.text.endswith(": “monatlich”")) == ("Kim", True)
        assert note.text.startswith("Major, ")
        assert b'severity="Medium"' in content
        reviewer.app.window.notice.hide()
    reviewer.state.place.go_to(MACHINE)
    reviewer.press("Ctrl+Return")
    assert "Rejected" not in reviewer.signs(MACHINE)


def test_a_package_asks_for_its_language_and_goes_back_as_a_return_package(start, tmp_path):
    files = project_files("de-DE", "fr-FR")
    (path := tmp_path / "demo.sdlppx").write_bytes(zipped(files))
    app = start()
    app.drop(path)
    dialog = previewed(app)
    question = app.dialog()
    app.press("Down")
    app.click("Open", question)
    app.until(lambda: dialog.preview and dialog.preview.segments == 5)
    assert dialog.options.boxes["language"].currentText() == "fr-FR"
    app.activate(dialog)
    accept(app)
    reviewer = Reviewer(app)
    reviewer.type("Bitte ")
    back = unzipped(exported(app, tmp_path / "back.sdlrpx"))
    changed = [name for name in files if back[name] != files[name]]
    assert changed == ["Demo.sdlproj", "fr-FR/part2.docx.sdlxliff"]

    app.window.updater.preview([tmp_path / "back.sdlrpx"])
    dialog = app.dialog()
    app.until(lambda: dialog._ok.isEnabled())
    dialog.accept()
    app.until(lambda: "Your corrections that are in the new version: 1" in app.notice())


def test_a_projects_folder_asks_for_its_language(start, tmp_path):
    app = start()
    app.drop(write_project(tmp_path / "demo", "de-DE", "fr-FR"))
    question = app.dialog()
    app.press("Down")
    app.click("Open", question)
    previewed(app)
    accept(app)
    assert (len(app.job), app.job.columns[app.job.systems[0]].language) == (5, "fr-FR")
