import socket

import pytest
from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog

from gramlight.state.updates import Topic, Update
from gramlight.ui.editors.marks import link_look
from gramlight.workers.worker import is_idle
from gramlight_core.job.work import Output
from gramlight_core.meaning.location import FOLDER_VARIABLE
from gramlight_core.qa.settings import CHECK_SETTINGS, CheckSettings
from gramlight_core.rating.packages import ASSIGNMENT, Assignment
from gramlight_core.scoring.source import TRANSLATION
from support.meaning_job import BASQUE, LEFT_OUT, ROWS, TABLE

JOB = {"job.tsv": TABLE}
WITH_REFERENCE = {"job.tsv": "source\treference\toutput\n{0}\t{1}\t{1}\n".format(*ROWS[0])}
needs_model = pytest.mark.models


def lit(editor):
    return [editor.text[start:end] for each in editor.links for start, end in each.spans]


def order_by_attention(own):
    own.app.choose(own.app.window.panels.filters.order, "Needs attention")
    return own.listed()


@needs_model
def test_the_cursor_and_the_pointer_light_partners_as_the_text_changes(meaning_model, review):
    own = review(JOB)
    assert lit(own.source) == []
    own.press("Home", *["Right"] * 6)
    own.app.until(lambda: lit(own.source) == ["museum"])
    own.app.point_at(own.source, "Sundays")
    assert (lit(own.source), lit(own.editor)) == (["Sundays"], ["sonntags"])
    own.select("geschlossen")
    own.type("zu")
    own.app.until(lambda: (lit(own.source), lit(own.editor)) == (["closed"], []))


@needs_model
def test_the_model_rests_in_a_language_that_it_does_not_know(meaning_model, review):
    own = review({"job.tsv": BASQUE})
    state = own.app.window.state
    own.app.until(lambda: "does not know Basque" in own.app.notice())
    order_by_attention(own)
    assert not state.meanings.is_on
    assert "meaning" not in state.document.table.scales
    state.document.do(CHECK_SETTINGS.to(CheckSettings(target_language="es")))
    own.app.until(lambda: state.meanings.is_on and not state.meanings.is_reading)


@needs_model
def test_pointing_at_a_painted_row_lights_it(meaning_model, review):
    own = review(JOB)
    left = next(each.left for each in own.grid.heading.titles if each.column == TRANSLATION)
    place, none = QPointF(left + 70, own.row(1).box.top() + 15), Qt.MouseButton.NoButton
    move = QMouseEvent(
        QEvent.Type.MouseMove, place, place, none, none, Qt.KeyboardModifier.NoModifier
    )

    def in_source():
        look, marks = link_look(own.app.window.theme.colours), own.row(1).marks[own.job.source]
        return [ROWS[1][0][a:b] for each in marks if each.look == look for a, b in each.spans]

    QApplication.sendEvent(own.grid.viewport(), move)
    assert in_source() == ["committee"]
    QApplication.sendEvent(own.grid.viewport(), QEvent(QEvent.Type.Leave))
    assert in_source() == []


@needs_model
def test_compare_and_rate_light_partners_and_compare_shows_the_score(meaning_model, start, review):
    app = review(WITH_REFERENCE).app
    app.window.commands["compareView"].trigger()
    app.settle()
    app.point_at(app.find("sourceEditor"), "closed")
    assert lit(app.candidate) == ["geschlossen"]
    assert 80 < float(app.score("meaning").split()[-1]) < 100
    app.window.commands["rateView"].trigger()
    app.settle()
    app.point_at(app.find("outputPicker"), "Museum")
    assert lit(app.find("sourcePicker")) == ["museum"]


@needs_model
def test_a_blind_rater_gets_no_help(meaning_model, review):
    own = review(JOB)
    own.job.apply(ASSIGNMENT.to(Assignment("study", "rater", True, tuple(range(len(ROWS))))))
    own.state.updates.publish(Update({Topic.JOB}, saved_place={"segment": 1}))
    own.app.settle()
    own.app.point_at(own.app.find("outputPicker"), "Ausschuss")
    assert lit(own.app.find("sourcePicker")) == []
    own.app.until(lambda: is_idle(own.state.live_checks))
    own.app.settle()
    assert "omission" not in [each.check for each in own.state.live_checks.findings()]


@needs_model
def test_an_omission_goes_when_it_is_typed_and_can_become_a_mark(meaning_model, review):
    own = review(JOB)
    assert [bool(own.signs(n)) for n in range(6)] == [False, True, True, True, True, False]
    own.click(1)
    assert "Possibly left out: “and the mayor" in own.details()
    own.press("End", "Backspace")
    own.type(", und der Buergermeister dankte den Freiwilligen, die den Park gereinigt hatten.")
    assert "Possibly" not in own.details()
    own.state.document.revert(Output(1, own.job.systems[0]))
    own.follow_link("Mark")
    own.in_menu("2", "Return")
    (mark,) = own.view.marking.marks()
    assert (ROWS[1][0][slice(*mark.span)], mark.category) == (LEFT_OUT, "Accuracy/Omission")
    own.click(2)
    assert "translate segment 4" in own.details()
    own.follow_link("Dismiss")
    assert own.signs(2) == []


@needs_model
def test_the_order_of_attention_stores_a_score_that_follows_edits(meaning_model, start, review):
    own = review(JOB)
    own.app.choose(own.app.window.panels.filters.order, "Needs attention")
    own.state.place.go_to(5)
    order = own.listed()
    assert (set(order[:2]), set(order[2:4])) == ({2, 3}, {1, 4})
    own.app.until(lambda: "order has changed" in own.app.notice())
    assert own.segment == 5
    own.app.click("Go to the top")
    assert "seems to translate" in own.details()

    def score(state):
        found = state.document.table.reported("meaning", TRANSLATION, 2)
        return found and found["meaning"]

    assert score(own.state) < 50
    own.state.place.go_to(2)
    own.app.paste(own.editor, ROWS[3][1])
    own.app.until(lambda: score(own.state))
    assert (corrected := score(own.state)) > 75
    own.app.close()
    assert score(start().window.state) == corrected


@needs_model
def test_helpers_read_a_backlog_from_the_rows_in_view_on(meaning_model, review, monkeypatch):
    monkeypatch.setattr("gramlight.state.job_meanings._OUTPUTS_WORTH_HELP", 0)
    rows = "".join(f"Room {n}\tZimmer {n}\n" for n in range(90))
    own = review({"job.tsv": f"source\toutput\n{rows}"})
    state, sweep = own.state, own.state.job_meanings
    state.place.go_to(89)
    own.app.settle()
    sweep.start_again()
    sweep._pause.stop()
    sweep._send()
    assert next(iter(sweep._under_way)) == 89
    assert state.workers.meaning.is_idle
    own.app.paste(own.editor, "Der Hund schwimmt im See")  # while a helper has the old text
    own.app.until(lambda: not sweep.pending())
    *sound, edited = (state.document.table.reported("meaning", TRANSLATION, n) for n in range(90))
    assert min(each["meaning"] for each in sound) > 60 > edited["meaning"]
    assert not any(helper._process for helper in sweep._helpers)


@needs_model
def test_a_stopped_run_says_so_and_results_offers_the_score(meaning_model, review):
    own = review(JOB)
    own.app.window.panels.bring_up(own.app.window.panels.systems)
    own.app.click("Score by meaning")
    own.state.job_meanings.stop()
    assert "Only a part" in own.app.notice()
    own.app.click("Go on")
    own.app.until(lambda: own.state.comparer.decision)
    assert own.state.document.table.independent_keys() == ["meaning"]


def test_a_late_order_does_not_take_away_the_segment_that_was_clicked(review):
    own = review(JOB)
    own.app.choose(own.app.window.panels.filters.order, "Needs attention")
    QTest.mouseClick(own.editor.viewport(), Qt.MouseButton.LeftButton)
    assert (own.listed()[0] != 0, own.segment) == (True, 0)


@needs_model
def test_the_model_is_carried_in_and_switched_off(
    meaning_model, start, review, monkeypatch, tmp_path
):
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(tmp_path / "empty"))
    own = review(JOB)
    own.follow_link("Link words and find omissions…")
    dialog = own.app.dialog()
    for folder in (tmp_path, meaning_model):
        monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_, f=folder: str(f))
        own.app.click("Copy it from a folder…", dialog)
        if folder is tmp_path:
            own.app.until(lambda: "lacks sentencepiece.bpe.model" in dialog.problem.text())
    own.app.until(lambda: "ready" in own.app.notice())
    assert own.signs(1) == ["With findings"]
    own.app.window.commands["meaning"].trigger()
    (dialog := own.app.dialog()).use.click()
    dialog.reject()
    own.click(2)
    assert "seems to" not in own.details()
    own.app.close()
    assert not start().window.state.meanings.is_on


def test_without_the_model_all_else_works_and_a_failed_download_says_why(
    review, monkeypatch, tmp_path
):
    own = review(JOB)
    assert order_by_attention(own)[-1] == 5
    assert "cannot see mistranslations" in own.app.notice()
    assert own.state.workers.meaning._process is None
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{closed.getsockname()[1]}")
        monkeypatch.setenv("NO_PROXY", "127.0.0.1")
        monkeypatch.setenv("HF_HUB_CACHE", str(tmp_path))
        monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(tmp_path))
        monkeypatch.delenv(FOLDER_VARIABLE)
        own.app.click("Meaning model…")
        own.app.click("Download 476 MB", dialog := own.app.dialog())
        own.app.until(lambda: "Check the network" in dialog.problem.text())
    dialog.reject()


def test_a_damaged_model_is_told_once_and_the_checks_go_on(review, monkeypatch, tmp_path):
    for name in ("config.json", "model.safetensors", "sentencepiece.bpe.model"):
        (tmp_path / name).write_text("?")
    monkeypatch.setenv(FOLDER_VARIABLE, str(tmp_path))
    own = review(JOB)
    assert "damaged copy of the meaning model" in own.app.notice()
    assert len(order_by_attention(own)) == len(ROWS)


def test_a_job_that_opens_in_compare_after_one_in_review_is_not_read_unasked(review, tmp_path):
    own = review(JOB)
    (path := tmp_path / "next.tsv").write_text(WITH_REFERENCE["job.tsv"], "utf-8")
    own.app.window.importer.open([path], ask=False)
    own.app.until(lambda: own.app.job.references)
    own.app.settle()
    assert own.app.window.panels.search.isVisible()
    assert not own.state.job_meanings._started
