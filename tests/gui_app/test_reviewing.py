import openpyxl
import pytest
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFileDialog, QPushButton

from gramlight.state import corpus_scorer
from support import files
from support.import_dialog import accept, previewed

TABLE = [
    ["Spring batch"],
    ["ID", "Source", "Reference", "Alder", "Birch"],
    ["a", "Das rote Boot", "the red boat", "the red boat", "a red ship"],
    ["b", "Die alte Mühle", "the old mill", "a new barn", "the old mil"],
    ["c", "Salz und Pfeffer", "salt & pepper", "salt &amp; pepper", "the salt"],
    ["d", "Der letzte Zug", "the last train", "the last tram", "last one"],
]


@pytest.fixture
def offer(monkeypatch, tmp_path):
    """Writes files, and has the system's file dialog answer with them."""

    def offer(**contents):
        for name, content in contents.items():
            (tmp_path / name).write_bytes(
                content if isinstance(content, bytes) else content.encode()
            )
        names = [str(tmp_path / name) for name in contents]
        monkeypatch.setattr(QFileDialog, "getOpenFileNames", lambda *_: (names, ""))

    return offer


def open_files(app, keys="Ctrl+O"):
    app.press(keys)
    previewed(app)
    accept(app)


def export_to(app, name, kind="", anyway=False):
    app.press("Ctrl+E")
    dialog = app.dialog()
    if kind:
        app.choose(dialog.kind, kind)
    app.press("Ctrl+A")
    app.type(name)
    app.press("Return")
    if anyway:
        app.click("Export anyway", app.dialog())
    app.until(lambda: "Exported to" in app.notice())
    app.activate(app.window)


def listed(app):
    app.settle()
    return [row[0] for row in app.cells("segmentTable")]


@pytest.fixture
def job(sample, offer):
    offer(**{"batch.xlsx": files.xlsx(TABLE)})
    open_files(sample)
    return sample


def test_a_working_day_by_keyboard(job, start, tmp_path, monkeypatch):
    job.press("Ctrl+L", "Tab", "Tab", "Down", "F2")
    assert listed(job) == ["2", "3", "4", "1"]
    assert job.candidate.text == "a new barn"

    job.press("Ctrl+2", "End")
    job.type("l")
    assert job.score("chrf") == "chrF 100.0"
    job.until(lambda: "33.3" in job.window.panels.comparison.candidate.tracked.hter.text())
    assert job.find("candidateChanges").toPlainText() == "the old milmill"
    job.press("Ctrl+Return", "Ctrl+U", "Ctrl+M")
    job.type("entity")
    job.press("Return", "Ctrl+Down")
    assert job.cells("segmentTable")[0][1] == "✓"
    assert job.window.state.document.job.translation(2) == "salt &amp; pepper"
    job.settle()
    job.close()

    monkeypatch.setattr(corpus_scorer, "count_chunk", None)  # any rescoring would now fail
    app = start()
    assert (app.window.state.corpus_scorer.pending(), app.reference.text) == (0, "the last train")
    assert listed(app) == ["3", "4", "1", "2"]
    app.press("Ctrl+Down", "Ctrl+Shift+Down")
    assert app.find("commentField").text() == "entity"

    export_to(app, str(tmp_path / "done.xlsx"), "Excel workbook")
    headings, *rows = openpyxl.load_workbook(tmp_path / "done.xlsx")["Segments"].values
    b, c = (dict(zip(headings, row, strict=True)) for row in rows[1:3])
    assert (b["after"], b["system"], b["before"], b["status"]) == (
        "the old mill",
        "Birch",
        "the old mil",
        "corrected, confirmed",
    )
    assert (c["flagged"], c["comment"]) == ("yes", "entity")


def test_next_follows_the_filter(job):
    job.press("Ctrl+L")
    job.type("last")
    job.press("Return")
    assert (listed(job), job.reference.text) == (["4"], "the last train")
    job.press("Ctrl+Up", "Ctrl+Return", "Ctrl+Shift+Down")
    assert job.reference.text == "the last train"
    assert "Every listed segment" in job.window.status.currentMessage()


def test_replace_all_is_one_step_and_undo_crosses_segments(job):
    state = job.window.state.document.job
    job.type("So ")
    job.press("Ctrl+G")
    job.type("2")
    job.press("Return", "Ctrl+F")
    job.type("the")
    job.press("Return")
    assert (job.candidate.text, job.candidate.textCursor().selectedText()) == (
        "the last tram",
        "the",
    )
    job.type("a", into=job.window.panels.find_bar.new)
    job.click("Replace a&ll")
    job.settle()
    assert (state.translation(0), state.translation(3)) == ("So a red boat", "a last tram")
    job.press("Esc", "Ctrl+Z")
    assert (state.translation(0), job.candidate.text) == ("So the red boat", "the last tram")
    job.press("Ctrl+Z")
    assert (job.candidate.text, bool(state.work)) == ("the red boat", False)


def test_all_outputs_show_their_differences_and_one_key_picks_the_best(job):
    job.press("F9", "Ctrl+Down", "Ctrl+B")
    job.until(lambda: job.window.panels.outputs.outputs[1].score.text().startswith("chrF"))
    job.settle()
    alder, birch = job.window.panels.outputs.outputs[:2]
    assert (job.candidate.text, birch.button.isChecked()) == ("the old mil", True)
    assert job.marked(birch.editor, "ngram", 2) == ["the old"]
    assert alder.editor.marks[-1].spans.tolist() == [[0, 1], [2, 5], [6, 10]]


def test_cleaning_is_offered_changes_the_scores_and_can_be_undone(job):
    assert "Alder: HTML entities in 1" in job.notice()
    job.press("Ctrl+Down", "Ctrl+Down")
    job.click("Clean…")
    dialog = job.dialog()
    job.until(dialog.list.count)
    job.click("Apply", dialog)
    job.activate(job.window)
    job.settle()
    assert (job.candidate.text, job.cells("segmentTable")[2][2]) == ("salt & pepper", "100.0")
    job.candidate.setFocus()
    job.press("Ctrl+Z")
    assert job.candidate.text == "salt &amp; pepper"


def test_cleaning_is_not_offered_for_what_it_cannot_mend(blank, tmp_path):
    (path := tmp_path / "job.tsv").write_text("source\toutput\nEins\tone\nZwei\t\n")
    blank.window.importer.open([path], ask=False)
    blank.until(lambda: "empty translations in 1" in blank.notice())
    assert not any(each.isVisible() for each in blank.window.notice.findChildren(QPushButton))


def test_a_system_and_scores_are_added_later(job, offer):
    job.type("So ")
    offer(**{"cedar.csv": "id,output,COMET\nd,the train,0.1\na,the boat,0.9\n"})
    open_files(job, "Ctrl+Shift+O")
    job.choose(job.window.panels.segments.filters.score, "COMET")
    job.choose(job.window.panels.segments.filters.system, job.job.short_name(job.job.systems[-1]))
    job.choose(job.window.panels.segments.filters.order, "Worst first")
    assert listed(job)[:2] == ["4", "1"]
    job.press("Ctrl+3")
    assert (job.candidate.text, job.window.state.document.job.translation(0)) == (
        "the train",
        "So the red boat",
    )


def test_the_dialog_mends_drifting_lines_and_takes_another_role_and_encoding(sample, offer):
    lines = ["да " * size for size in (3, 20, 1, 12, 2)]
    offer(**{"a.txt": "\n".join(lines), "b.txt": "\n".join(lines[:2] + lines[3:]).encode("cp1251")})
    sample.press("Ctrl+O")
    dialog = previewed(sample)
    assert "drift apart at line 3" in dialog.problem.text()
    sample.choose(dialog.file, "b.txt (4)")
    sample.choose(dialog.options.boxes["encoding"], "cp1251 (Cyrillic)")
    previewed(sample)
    sample.click("&Insert a blank line", dialog)
    sample.choose(previewed(sample).table.role_boxes[0, "a.txt"], "Reference")
    previewed(sample)
    accept(sample)
    job = sample.job
    assert (job.texts(job.references[0]), job.texts(job.systems[0])) == (
        lines,
        [*lines[:2], "", *lines[3:]],
    )


def test_cells_from_a_spreadsheet(sample):
    QGuiApplication.clipboard().setText(
        "the red boat\tthe red ship\r\nthe old mill\tan old mill\r\n"
    )
    open_files(sample, "Ctrl+Shift+V")
    assert (sample.reference.text, sample.candidate.text) == ("the red boat", "the red ship")


def test_a_job_without_references_is_post_edited_and_handed_back(sample, offer, tmp_path):
    offer(**{"a.xlf": files.XLIFF1})
    open_files(sample)
    sample.find("gridEditor").select_span(6, 10)
    sample.type("ship")
    assert (sample.find("gridEditor").text, sample.score("ter")) == ("A red ship", "TER undefined")
    export_to(sample, "back.xlf", anyway=True)  # its target has a tag that the source lacks
    assert "</ept> ship<ph" in (tmp_path / "back.xlf").read_text("utf-8")

    sample.paste(sample.find("gridEditor"), "Something else entirely")
    sample.click("Dismiss")
    sample.press("Ctrl+E")
    sample.click("Export", sample.dialog())
    assert sample.dialog().list.item(0).text().startswith("Segment 1: it lacks these tags")


def test_long_work_can_be_cancelled(sample, offer, tmp_path):
    offer(
        **{"big.tsv": "reference\toutput\n" + "the old mill stands\tan old mill stood\n" * 30_000}
    )
    sample.press("Ctrl+O")
    sample.dialog()
    sample.press("Esc")
    sample.activate(sample.window)
    sample.press("Ctrl+O")
    sample.dialog()
    sample.press("Return")
    sample.until(lambda: len(sample.job) == 30_000)
    sample.activate(sample.window)
    sample.click("Stop")
    sample.press("Ctrl+E")
    sample.choose(sample.dialog().kind, "CSV")
    sample.press("Return")
    sample.until(lambda: list(tmp_path.glob(".*.part")))
    sample.click("Cancel", sample.window.status)
    assert {path.name for path in tmp_path.iterdir()} == {"big.tsv", "home"}
    assert sample.window.state.corpus_scorer.pending() > 0


def test_replacing_works_on_the_final_text_whichever_system_is_on_show(job):
    job.press("Ctrl+Return", "Ctrl+Up")
    job.window.panels.comparison.candidate.tabs.setCurrentIndex(1)
    assert not job.window.toolbar.confirmed.isChecked()
    job.press("Ctrl+F")
    job.type("red")
    job.type("blue", into=job.window.panels.find_bar.new)
    job.press("Return", "Return")
    assert job.window.state.document.job.translation(0) == "the blue boat"


def test_the_export_dialog_stays_open_on_a_problem(job, tmp_path):
    (kept := tmp_path / "kept.xlsx").touch(0o400)
    job.press("Ctrl+E")
    dialog = job.dialog()
    problems = {
        "gone/out.xlsx": "its folder does not exist",
        str(kept): "it is read-only",
        "out.tsv": "must end in .xlsx",
        "out.tmx": "both languages",
        "batch.xlsx": "an original",
    }
    for name, problem in problems.items():
        job.press("Ctrl+A")
        job.type(name)
        job.press("Return")
        assert problem in dialog.problem.text()
