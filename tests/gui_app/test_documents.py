"""Bilingual files of different documents follow each other, and each goes back with its work."""

import pytest
from PySide6.QtWidgets import QFileDialog

from gramlight.state.place import View
from gramlight_core.job.work import Output
from support.cafe import ALDER, CASES, ENGLISH, HUMAN, texts_by_role
from support.files import read
from support.import_dialog import accept, previewed
from support.versions import xliff

PAIRS = {
    "many": [CASES / "many-files.1.xlf", CASES / "many-files.2.xlf"],
    "similar": sorted((CASES / "similar-files").iterdir()),
}


def targets(path):
    return read(path.name, path.read_bytes()).columns[1].texts


def write(folder, name, sources, translations):
    units = zip(range(5), sources, translations, strict=False)
    (folder / name).write_bytes(xliff(units, original=sources[0]).encode())
    return folder / name


def open_files(app, *paths, adding=False):
    app.window.importer.open(paths, adding)
    is_stacked = previewed(app).stacked.isChecked()
    accept(app)
    return is_stacked


@pytest.mark.usefixtures("no_sample")
@pytest.mark.parametrize("is_added", [False, True])
@pytest.mark.parametrize("pair", PAIRS)
def test_two_documents_opened_together_or_one_after_the_other(start, tmp_path, pair, is_added):
    app, (first, second) = start(), PAIRS[pair]
    expected = [targets(first), targets(second)]
    state = app.window.state
    open_files(app, *PAIRS[pair][: 1 if is_added else 2])
    state.document.type(Output(1, app.job.systems[0]), "Nach 30 Sekunden")
    if is_added:
        assert open_files(app, second, adding=True)
        assert state.place.segment == len(expected[0])
    expected[0][1] = "Nach 30 Sekunden"
    assert texts_by_role(app.job)[2] == [[*expected[0], *expected[1]]]
    state.document.type(Output(len(expected[0]) + 1, app.job.systems[0]), "Zweitens")
    expected[1][1] = "Zweitens"

    app.window.commands["export"].trigger()
    dialog = app.dialog()
    dialog.path.setText(str(tmp_path / "back"))
    assert dialog.kind.currentText() == "All 2 files, with your corrections"
    app.click("Export", dialog)
    app.until(lambda: "Exported" in app.notice())
    assert [targets(tmp_path / "back" / each.name) for each in PAIRS[pair]] == expected


@pytest.mark.usefixtures("no_sample")
def test_an_added_document_can_be_undone_and_an_added_rival_stands_beside(start, tmp_path):
    app = start()
    open_files(app, write(tmp_path, "a.xlf", ENGLISH[:3], HUMAN))
    assert open_files(app, write(tmp_path, "b.xlf", ENGLISH[3:], HUMAN[3:]), adding=True)
    assert texts_by_role(app.job) == (ENGLISH, [], [HUMAN])
    app.window.state.document.undo()
    assert not open_files(app, write(tmp_path, "c.xlf", ENGLISH[:3], ALDER), adding=True)
    assert texts_by_role(app.job) == (ENGLISH[:3], [], [HUMAN[:3], ALDER[:3]])

    app.window.importer.open([tmp_path / "b.xlf"], adding=True)
    assert "are not one document" in previewed(app).problem.text()
    assert "as a job of its own" in previewed(app).problem.text()


@pytest.mark.usefixtures("no_sample")
def test_a_system_is_not_replaced_by_another_document(start, monkeypatch):
    app, (first, second) = start(), PAIRS["similar"]
    open_files(app, first)
    monkeypatch.setattr(QFileDialog, "getOpenFileNames", lambda *_: ([str(second)], ""))
    app.window.commands["systems"].trigger()
    dialog = app.dialog()
    dialog.replaced.emit(app.job.systems[0])
    dialog.close()
    assert "are not one document" in previewed(app).problem.text()


@pytest.mark.usefixtures("no_sample")
def test_a_reviewer_reads_a_chat_s_earlier_turns(start):
    app = start()
    open_files(app, CASES / "chat-turns.jsonl")
    app.window.state.place.show_view(View.REVIEW)
    app.settle()
    assert "User: I write in Python." in app.window.panels.review.part.details.text.toPlainText()
