import openpyxl
from PySide6.QtWidgets import QFileDialog, QPlainTextEdit

from gramlight_core.job.queries import answer_to
from gramlight_core.rating.objections import errors_in_segment
from gramlight_core.scorecard.card import scorecard_of
from support.files import export
from support.reviewer import TRADOS

FILES = {"shop.csv": "source,translation\nOpen the bank.,Öffne die Bank.\nA car.,Ein Haus.\n"}
QUESTION = "Is this the bank of a river, or the one that keeps the customers' money?"


def test_a_query_and_an_objection_by_keyboard(review, tmp_path):
    own = review(FILES)
    app, field = own.app, own.view.comment.field
    one_line = field.height()
    own.press("Ctrl+Shift+N")
    own.type(QUESTION)
    assert field.height() > one_line
    own.press("Return", "Ctrl+Return")
    own.select("Haus")
    own.type("Auto")
    own.press("F4")
    own.in_menu("2", "Return")
    own.press("Ctrl+M", "Ctrl+M")
    own.type("No house")
    own.press("Return", "Ctrl+Return")
    assert [own.job.comment(n) for n in (0, 1)] == [QUESTION, ""]
    assert [each.mark.note for each in errors_in_segment(own.job, 1)] == ["No house"]
    assert (own.show_only("Open queries"), own.show_only("With a comment")) == ([0], [0, 1])

    export(own.job, "queries.xlsx", path := tmp_path / "back.xlsx")
    book = openpyxl.load_workbook(path)
    last = book.active.max_column
    for row, reply in ((2, "River"), (3, "<b>Close enough</b>"), (4, "Thanks!")):
        book.active.cell(row, last, reply)
    book.save(path)
    own.press("Ctrl+N")
    app.drop(path)
    app.until(lambda: "Replies for the job “shop”. Answers: 1. Objections: 1." in app.notice())
    dialog = app.dialog()
    assert "Thanks!" in dialog.findChild(QPlainTextEdit).toPlainText()
    dialog.reject()
    app.activate(app.window)
    assert answer_to(own.job, 0) == "River"
    app.click("Show them")
    assert own.listed() == [1]
    assert "<b>Close enough</b>" in own.details()

    own.editor.setFocus()
    for key, points, outcome in (("K", 5, "kept"), ("L", 1, "lowered"), ("W", 0, "withdrew")):
        own.press("F4")
        own.in_menu(key)
        assert scorecard_of(own.job).points == points
        assert f"You {outcome}" in own.details()
        own.press("Ctrl+Z")
    own.press("F4")
    own.in_menu("A")
    assert (scorecard_of(own.job).points, scorecard_of(own.job).objections) == (5, {})
    assert own.show_only("Answered queries") == [0]


def test_what_the_file_says_stands_under_the_segments_own_heading(review):
    assert review({"a.sdlxliff": TRADOS}).details().startswith("Segment 1\n")


def test_replies_open_a_recent_job_and_name_any_other(review, tmp_path, monkeypatch):
    own = review(FILES)
    app = own.app
    own.press("Ctrl+Shift+N")
    own.type("Which?")
    own.press("Return")
    export(own.job, "queries.xlsx", path := tmp_path / "back.xlsx")
    book = openpyxl.load_workbook(path)
    book.active.cell(2, book.active.max_column, "River")
    book.save(path)
    app.window.files.save_to(saved := tmp_path / "mine.gramlight")
    app.settle()
    own.press("Ctrl+N")
    saved.rename(moved := tmp_path / "moved.gramlight")
    app.drop(path)
    app.until(lambda: "belong to the job “shop”" in app.notice())
    monkeypatch.setattr(QFileDialog, "getOpenFileNames", lambda *_, **__: ([str(moved)], ""))
    app.click("Choose that job…")
    app.until(lambda: answer_to(own.job, 0) == "River")
    own.press("Ctrl+Z", "Ctrl+N")
    app.settle()
    app.drop(path)
    app.until(lambda: answer_to(own.job, 0) == "River")
