"""The second reader in the window, with a scripted server."""

from threading import Event

import pytest

from gramlight.state import second_reading
from gramlight.state.updates import Topic, Update
from gramlight_core.job.columns import Side
from gramlight_core.job.job import EDIT
from gramlight_core.job.work import Output
from gramlight_core.qa.reader.question import READER_PROMPT
from gramlight_core.qa.reader.stored import DECISIONS
from gramlight_core.rating.packages import ASSIGNMENT, Assignment
from support import study
from support.chat_server import CUT, REFUSED, chat_server
from support.reviewer import TRADOS, Reviewer
from support.second_reader import error, errors, material

WRONG = "Der Hund schläft im Haus."
RIGHT = "Die Katze schläft im Garten."
TABLE = f"source,translation\nThe cat sleeps in the garden.,{WRONG}\nOpen it,Öffnen\n"
WITH_REFERENCE = f"source,reference,translation\nA cat in a garden.,{RIGHT},{WRONG}\nGo,Los,Geh\n"
LONG = "source,translation\n" + "".join(f"Line {n},Zeile {n}\n" for n in range(60))
FAULTS = {"Der Hund": "Die Katze", "Haus": "Garten", "Retten": "Speichern", "Zeile 50": "Linie 50"}
WAITING, UNREAD = "Waiting for the second reader", "Unread by the second reader"


def judge(request):
    text = material(request)["translation"]
    return errors(*(error(wrong, right) for wrong, right in FAULTS.items() if wrong in text))


def asked(scripted):
    return [material(each)["translation"] for each in scripted.requests]


@pytest.fixture
def scripted():
    with chat_server(judge) as scripted:
        yield scripted


@pytest.fixture
def review(start, no_sample, tmp_path, scripted, monkeypatch):
    monkeypatch.setattr(second_reading, "_TYPING_PAUSE_MS", 200)
    monkeypatch.setattr(second_reading, "_SCROLLING_PAUSE_MS", 10)

    def review(text=TABLE, name="a.csv", is_set_up=True):
        (tmp_path / name).write_text(text, "utf-8")
        reviewer = Reviewer(start(), tmp_path / name)
        if is_set_up:
            reviewer.state.model_server.choose(scripted.server)
        return reviewer

    return review


def suggested(reviewer):
    return [each.words for each in reviewer.state.live_checks.findings() if each.advice]


def open_dialog(app):
    app.window.reader.button.click()
    dialog = app.dialog()
    app.until(lambda: "has read" in dialog.count.text())
    return dialog


def test_a_correction_keeps_tags_and_is_one_step_of_undo(review, scripted):
    reviewer = review(TRADOS, "a.sdlxliff")
    before = reviewer.written()
    reviewer.follow_link("Apply the correction")
    reviewer.app.settle()
    assert reviewer.written() == before.replace("Retten", "Speichern") != before
    assert "Read by the second reader" in reviewer.details()
    reviewer.press("Ctrl+Z")
    assert not reviewer.job.work[EDIT]
    assert "“Retten” → “Speichern”. It says something else. (Mistranslation)" in reviewer.details()
    assert len(asked(scripted)) == len(set(asked(scripted))) == 3


def test_the_other_suggestions_stay_while_the_model_is_slow(review, scripted):
    reviewer, go = review(), Event()
    reviewer.app.settle()
    scripted.answer = lambda request: go.wait(30) and judge(request)
    reviewer.press("Ctrl+I")
    reviewer.app.until(lambda: suggested(reviewer) == ["Haus"] and len(scripted.requests) == 3)
    assert WAITING in [sign.meaning for sign in reviewer.row(0).signs]
    reviewer.press("Ctrl+I")
    assert reviewer.written() == RIGHT
    reviewer.press("Ctrl+Z")
    reviewer.app.until(lambda: suggested(reviewer) == ["Haus"])
    go.set()
    assert WAITING not in reviewer.signs(0)


def test_a_dismissal_outlasts_a_correction_in_its_row(review, scripted):
    reviewer = review()
    reviewer.app.settle()
    reviewer.select("Haus")
    reviewer.press("Ctrl+Shift+X", "Ctrl+I")
    reviewer.app.settle()
    assert (asked(scripted)[-1], suggested(reviewer)) == ("Die Katze schläft im Haus.", [])
    reviewer.press("Ctrl+Z")
    reviewer.app.settle()
    assert (reviewer.written(), suggested(reviewer)) == (WRONG, ["Der Hund"])


def test_keys_mark_and_dismiss_and_the_dialog_counts_them(review):
    reviewer = review()
    reviewer.app.settle()
    reviewer.select("Haus")
    reviewer.press("Ctrl+Shift+X")
    assert suggested(reviewer) == ["Der Hund"]
    assert not reviewer.view.marking.marks()
    reviewer.press("Ctrl+Shift+I")
    reviewer.in_menu("2", "Return")
    (mark,) = reviewer.view.marking.marks()
    assert (mark.span, mark.category) == ((0, 8), "Accuracy/Mistranslation")
    assert "You took 1 of the 2" in open_dialog(reviewer.app).trust.text()


@pytest.mark.parametrize("view", ["reviewView", "compareView"])
def test_the_list_of_findings_applies_by_key(review, view):
    reviewer = review(WITH_REFERENCE)
    app = reviewer.app
    app.window.commands[view].trigger()
    for keys in (["Ctrl+K"], ["Down", "A"] if view == "compareView" else ["End", "A"]):
        app.settle()
        app.press(*keys)
    assert reviewer.written() == "Der Hund schläft im Garten."


def test_a_mark_from_compare_counts_as_taken_and_a_rater_sees_no_suggestion(review):
    reviewer = review(WITH_REFERENCE)
    app = reviewer.app
    app.window.commands["compareView"].trigger()
    app.settle()
    app.press("Ctrl+Shift+I")
    app.settle()
    assert reviewer.state.place.is_rating
    assert suggested(reviewer) == []
    app.press("2", "Ctrl+Z")
    assert not reviewer.state.session.marks
    assert not reviewer.job.work[DECISIONS]
    reviewer.state.document.redo()
    assert "Only marked: 1" in open_dialog(app).trust.text()


def test_typing_is_asked_about_once_and_markup_stays_text(review, scripted):
    claim = error("Haus", "<img src=x>") | {"reason": "<b>bold</b> &amp; {0}"}
    scripted.answer = errors(claim)
    reviewer = review(TABLE.replace("Open it,Öffnen\n", "Home,Haus\n"))
    assert "→ “<img src=x>”. <b>bold</b> &amp; {0}" in reviewer.details()
    reviewer.state.second_reading._typing.setInterval(1_000)
    reviewer.editor.setFocus()
    reviewer.press("End")
    reviewer.type(" Ja so")
    reviewer.app.settle()
    assert asked(scripted)[2:] == [WRONG + " Ja so"]


def test_the_whole_job_is_read_and_unread_segments_are_listed_and_retried(review, scripted):
    scripted.answer = lambda each: CUT if material(each)["source"] == "Line 40" else judge(each)
    reviewer = review(LONG)
    app = reviewer.app
    app.settle()
    assert asked(scripted) == [f"Zeile {each.segment}" for each in reviewer.grid.shown]
    app.click("Read the whole job", open_dialog(app))
    app.activate(app.window)
    app.until(lambda: app.notice() == "The second reader is done. Unread segments: 1.")
    assert app.window.reader.button.text() == "Second reader: could not read 1"
    app.click("List them")
    assert reviewer.listed() == [40]
    assert UNREAD in reviewer.signs(40)
    assert "cut" in reviewer.details()
    scripted.answer = judge
    reviewer.follow_link("Try again")
    assert UNREAD not in reviewer.signs(40)
    assert len(scripted.requests) == 61
    reviewer.state.segment_filter.show_only(None)
    app.click("Needs attention first")
    assert reviewer.listed()[0] == 50


def test_a_stop_holds_and_a_failing_server_is_given_up(review, scripted):
    reviewer, go = review(LONG), Event()
    app, status = reviewer.app, reviewer.app.window.status
    app.settle()
    in_view = len(scripted.requests)
    scripted.answer = lambda request: go.wait(30) and judge(request)
    app.click("Read the whole job", open_dialog(app))
    app.activate(app.window)
    app.until(lambda: len(scripted.requests) > in_view)
    assert status._asking._label.text().endswith("about 1 min left")
    app.click("Stop", status._asking)
    go.set()
    app.settle()
    assert len(scripted.requests) == in_view + 1
    scripted.answer = REFUSED
    app.click("Go on", status._asking)
    app.settle()
    assert len(scripted.requests) == in_view + 4
    assert app.notice().startswith("The second reader has stopped. The server refused")
    scripted.answer = judge
    app.click("Try again", app.window.notice)
    app.settle()
    assert "60 of 60 segments" in open_dialog(app).count.text()


def test_a_server_that_is_gone_leaves_the_rows_unread(review, scripted):
    scripted.shutdown()
    scripted.server_close()
    reviewer = review()
    assert UNREAD in reviewer.signs(1)
    assert "cannot be reached" in reviewer.app.notice()
    assert "Unread: 2" in open_dialog(reviewer.app).count.text()


def test_nothing_shows_without_a_server_and_nothing_is_sent_from_a_package(review, scripted):
    reviewer = review(is_set_up=False)
    window, state = reviewer.app.window, reviewer.state
    assert "econd reader" not in reviewer.details() + str(reviewer.signs(0))
    assert not window.reader.button.isVisible()
    assert not window.commands["prompts"].isEnabled()
    reviewer.job.apply(ASSIGNMENT.to(Assignment("study", "rater", False, (0, 1))))
    state.updates.publish(Update({Topic.JOB}, saved_place={}))
    state.model_server.choose(scripted.server)
    reviewer.app.settle()
    assert (scripted.headers, window.reader.button.isVisible()) == ([], False)


def test_a_prompt_is_changed_and_reset(review, scripted, home):
    app = review().app
    app.settle()
    app.window.commands["prompts"].trigger()
    dialog = app.dialog()
    dialog.editors[0].selectAll()
    dialog.editors[0].insertPlainText("Be strict.")
    app.click("Save", dialog)
    app.settle()
    assert [each["messages"][0]["content"][:10] for each in scripted.requests[2:]] == [
        "Be strict."
    ] * 2
    app.click("Prompts…", open_dialog(app))
    app.click("Reset to the default", dialog := app.dialog())
    app.click("Save", dialog)
    app.settle()
    assert (READER_PROMPT.text(home), len(scripted.requests)) == (READER_PROMPT.default, 4)


def test_the_rated_translations_are_read_as_imported_and_give_figures(review, scripted):
    reviewer = review(LONG, is_set_up=False)
    app, job = reviewer.app, reviewer.job
    (column,) = job.systems
    for segment in (50, 51):
        study.rate(job, segment, column, "one", ("Major", Side.OUTPUT, (0, 5)))
    job.apply(job.edit_changes(Output(50, column), "Linie 50"))
    app.window.files.start(job)
    reviewer.state.model_server.choose(scripted.server)
    app.settle()
    scripted.requests.clear()
    app.click("Read the rated translations", open_dialog(app))
    app.settle()
    assert asked(scripted) == ["Zeile 50", "Zeile 51"]
    dialog = open_dialog(app)
    count, precision, recall = (dialog.table.model().index(n, 1).data() for n in range(3))
    assert (count, precision[:4], recall[:3]) == ("2", "100%", "50%")
    assert not dialog._measure.isVisible()
