"""Trados's files and packages in the window: matches, revisions, rejecting and languages."""

from pathlib import Path

import pytest

from gramlight_core.job.columns import Side
from gramlight_core.job.job import SKIPPED
from gramlight_core.rating.ratings import ErrorSpan
from gramlight_core.scorecard.card import scorecard_of
from gramlight_core.scorecard.corrections import describe_mark
from gramlight_core.text.labels import spaced
from support.files import CASES, read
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
    app.click("Cha&nge…", dialog)
    app.give_name("Kim")
    app.activate(dialog)
    for name in ticks:
        box = getattr(dialog.hand_back, name)
        assert box.isVisible()
        box.setChecked(True)
    app.click("Export", dialog)
    app.until(lambda: "Exported" in app.notice())
    app.activate(app.window)
    return path.read_bytes()


def offered(app):
    app.window.commands["export"].trigger()
    return app.dialog()


def name_in(dialog):
    return Path(dialog.path.text()).name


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
    assert (dialog.problem.isVisible(), dialog.question.isVisible()) == (False, True)
    app.press("Down")
    app.click("Open", question)
    app.until(lambda: dialog.preview and dialog.preview.segments == 5)
    assert dialog.options.boxes["language"].currentText() == "fr-FR"
    assert dialog.focusWidget().text() == "Open"
    app.activate(dialog)
    accept(app)
    reviewer = Reviewer(app)
    reviewer.type("Bitte ")
    offer = offered(app)
    assert (offer.kind.currentText()[:16], name_in(offer)) == (
        "A return package",
        "demo.edited.sdlrpx",
    )
    offer.reject()
    app.activate(app.window)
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


@pytest.mark.parametrize("count", [1, 2])
def test_a_project_goes_back_in_a_folder_named_after_it(start, tmp_path, count):
    project = write_project(tmp_path / "demo", "de-DE")
    if count == 1:
        (project / "de-DE" / "part10.docx.sdlxliff").unlink()
    app = start()
    app.drop(project)
    previewed(app)
    accept(app)
    app.click("Export", offered(app))
    app.until(lambda: "Exported" in app.notice())
    names = [
        {each.name for each in f.iterdir()} for f in (tmp_path / "demo reviewed", project / "de-DE")
    ]
    assert names[0] == names[1]


@pytest.mark.parametrize(
    ("name", "next_name"), [("a.edited", "a.edited-2"), ("a.edited-2", "a.edited-3")]
)
def test_a_later_round_is_counted_in_the_name(review, name, next_name):
    app = review({f"{name}.sdlxliff": FILE["a.sdlxliff"]}).app
    assert name_in(offered(app)) == f"{next_name}.sdlxliff"


def test_a_long_line_on_the_copy_is_shown_whole(review):
    app = review(FILE).app
    summary = offered(app).summary
    app.until(lambda: "holds" in summary.text())
    summary._tell("The copy is checked. " * 20)
    app.settle()
    assert (
        summary.height()
        >= summary.heightForWidth(summary.width())
        > 2 * summary.fontMetrics().height()
    )


def test_a_damaged_package_is_offered_no_options_of_a_table(start, tmp_path):
    (path := tmp_path / "a.sdlppx").write_bytes(zipped({"de/b.sdlxliff": MANUAL[:-9]}))
    app = start()
    app.drop(path)
    boxes = previewed(app).options.boxes
    assert [name for name, box in boxes.items() if box.isVisible()] == ["format"]


def test_words_typed_into_an_empty_row_show_as_inserted(review):
    reviewer = review({"a.sdlxliff": (CASES / "locked-content.sdlxliff").read_bytes()})
    reviewer.type("Jetzt an")
    reviewer.state.place.go_to(1)
    reviewer.app.settle()
    assert reviewer.cell(0).changes == [((0, 0), (0, 8))]


def test_a_state_is_shown_as_words(review):
    reviewer = review(
        {"a.sdlxliff": FILE["a.sdlxliff"].replace(b'"Translated"', b'"ApprovedSignOff"')}
    )
    assert FUZZY in reviewer.show_only("State: Approved sign off")
    assert "Approved sign off" in reviewer.details()
    assert spaced("Reviewer1Confirmed") == "Reviewer 1 confirmed"


def test_an_omission_does_not_pass_its_neighbour_off_as_the_missing_word():
    on_output, on_source = (
        ErrorSpan("major", "Accuracy/Omission", s) for s in (Side.OUTPUT, Side.SOURCE)
    )
    assert describe_mark(on_output, "Filter") == "Major, Accuracy/Omission: near “Filter”"
    assert describe_mark(on_source, "weekly") == "Major, Accuracy/Omission: “weekly”"
