"""The window, with the files and keyboards of Windows."""

import os
import pickle
from pathlib import Path

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QFileDialog

from gramlight.ui.widgets import without
from gramlight_core.messages import InputError
from support.drives import as_on_windows, held_open

TABLE = {"a.csv": "source,translation\nOpen it,Öffne es\n"}
HELD = Qt.KeyboardModifier


def run_here(_, task, on_result, on_failure, **__):
    """As a worker would, with the outcome pickled on its way."""
    steps = task.run()
    try:
        while True:
            next(steps)
    except StopIteration as finished:
        on_result(pickle.loads(pickle.dumps(finished.value)))
    except InputError as error:
        on_failure(pickle.loads(pickle.dumps(error.message)))


@pytest.mark.parametrize("name", ["handed back.csv", "exported.txt"])
def test_writing_onto_an_open_file_can_be_tried_again(review, tmp_path, name):
    reviewer, path = review(TABLE), tmp_path / name
    app = reviewer.app
    path.write_text("old")
    with held_open(path), pytest.MonkeyPatch.context() as patch:
        if os.name != "nt":  # where the file is held only for this process, and not for a worker
            patch.setattr(app.window.exporter._worker, "submit", run_here)
        app.press("Ctrl+E")
        dialog = app.dialog()
        dialog.kind.setCurrentIndex(dialog.kind.findData("txt") if path.suffix == ".txt" else 0)
        dialog.path.setText(str(path))
        dialog.accept()
        dialog.accept()
        app.until(lambda: "Close it there" in app.notice())
    assert path.read_text() == "old"
    app.activate(app.window)
    app.paste(reviewer.editor, "Mach es auf")
    app.click("Try again")
    app.until(lambda: "Exported" in app.notice())
    rows = "source,translation\nOpen it," if path.suffix == ".csv" else ""
    assert path.read_text("utf-8") == f"{rows}Mach es auf\n"


def test_so_can_writing_words_and_time(review, tmp_path):
    app, path = review(TABLE).app, tmp_path / "invoice.xlsx"
    path.write_text("old")
    with held_open(path), pytest.MonkeyPatch.context() as patch:
        if os.name != "nt":
            patch.setattr(app.window.exporter._worker, "submit", run_here)
        app.window.exporter.write_effort(path)
        app.until(lambda: "Close it there" in app.notice())
    app.click("Try again")
    app.until(lambda: "Exported" in app.notice())
    assert path.read_bytes().startswith(b"PK")


def test_a_forbidden_name_is_neither_proposed_nor_taken(review, tmp_path, monkeypatch):
    app, proposed = review(TABLE).app, []
    as_on_windows(monkeypatch)
    app.job.title = "Q3: what/why?"
    monkeypatch.setattr(
        QFileDialog, "getSaveFileName", lambda _, __, name, ___: proposed.append(name) or ("", "")
    )
    app.press("Ctrl+S")
    assert proposed[0].endswith("Q3_ what_why_.gramlight")
    app.press("Ctrl+E")
    dialog = app.dialog()
    dialog.kind.setCurrentIndex(1)
    assert Path(dialog.path.text()).name.startswith("Q3_ what_why_.")
    dialog.path.setText(str(tmp_path / "what?.csv"))
    dialog.accept()
    assert "such as “what_.csv”" in dialog.problem.text()
    dialog.reject()


@pytest.mark.parametrize(
    "altgr", [HELD.ControlModifier | HELD.AltModifier, HELD.GroupSwitchModifier]
)
def test_altgr_types(review, altgr):
    reviewer = review(TABLE)
    # German, Polish, Czech and Croatian layouts. Some of these keys are commands with Ctrl.
    keys = {"@": "Q", "€": "E", "ż": "Z", "ś": "S", "ń": "N", "[": "F", "²": "2", "5": "5"}
    for field in (reviewer.editor, reviewer.view.comment.field):
        for text, key in keys.items():
            QApplication.sendEvent(field, QKeyEvent(QEvent.Type.KeyPress, ord(key), altgr, text))
    assert "".join(keys) in reviewer.job.translation(0)
    assert reviewer.job.comment(0) == "".join(keys)


def test_a_command_has_another_key_where_an_input_method_takes_its_own(sample):
    # Those of Microsoft's Chinese, Japanese and Korean input methods, of IBus and of Fcitx.
    taken = {"Ctrl+Space", "Shift+Space", "Ctrl+.", "Ctrl+;", "Alt+`"}
    taken |= {f"Ctrl+Shift+{key}" for key in "FBU0"}
    for name, action in sample.window.commands.items():
        keys = {each.toString() for each in action.shortcuts()}
        assert not keys or keys - taken, name


def test_one_pass_from_opening_a_file_to_handing_it_back(review, start, tmp_path):
    own = review({"Aufträge 日本.csv": "source,translation\r\nOpen 2,Öffne 3\r\nClose it,Zu\r\n"})
    app, path = own.app, tmp_path / "Rückgabe 日本.csv"
    app.until(lambda: "With findings" in own.signs(0))
    own.press("End", "Alt+U", "Backspace")
    own.type("2")
    own.press("Ctrl+Return")
    app.settle()
    assert (own.segment, "With findings" in own.signs(0)) == (1, False)
    app.close()

    again = start()
    again.press("Ctrl+E")
    dialog = again.dialog()
    dialog.path.setText(str(path))
    dialog.accept()
    again.until(lambda: "Exported" in again.notice())
    assert path.read_bytes().decode() == "source,translation\r\nOpen 2,Öffne 2\r\nClose it,Zu\r\n"


def test_a_modifier_is_not_lost_with_the_one_that_is_ignored():
    assert without(HELD.ControlModifier | HELD.ShiftModifier, HELD.ShiftModifier) == (
        HELD.ControlModifier
    )
    assert without(HELD.ShiftModifier, HELD.KeypadModifier) == HELD.ShiftModifier
