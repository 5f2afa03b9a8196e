"""From the client's files, through the window, back to the client."""

import openpyxl
from PySide6.QtWidgets import QFileDialog

from gramlight.shell.window import MainWindow
from gramlight_core.store.files import read_job
from support import word, word_oracle
from support.files import read
from support.reviewer import TRADOS, Reviewer
from support.versions import chapter, xliff

FIRST = xliff(
    [
        (1, "Open the door", "Offen die Tür"),
        (2, "Take the train", "Nehme den Zug"),
        (3, "Gone", "Weg"),
    ]
)
SECOND = xliff(
    [(0, "Sing", "Sing"), (1, "Open the door", "Offen die Tür"), (2, "Take the train", "Fahr Zug")]
)


def begin_export(app, path):
    app.window.commands["export"].trigger()
    dialog = app.dialog()
    dialog.path.setText(str(path))
    return dialog


def correct(reviewer, text):
    reviewer.press("Ctrl+A")
    reviewer.type(text)
    reviewer.press("Ctrl+Return")


def test_a_dropped_folder_goes_back_file_by_file(start, tmp_path):
    (folder := tmp_path / "w").mkdir()
    for number in range(1, 21):
        (folder / f"chapter{number}.xlf").write_text(chapter(number))
    app = start()
    app.drop(folder)
    dialog = app.dialog()
    app.until(lambda: dialog.preview)
    assert (dialog.stacked.isChecked(), dialog.preview.segments) == (True, 60)
    app.click("Open", dialog)
    app.until(lambda: app.job.title == "chapter")
    app.activate(app.window)
    reviewer = Reviewer(app)
    reviewer.state.place.go_to(27)
    correct(reviewer, "Neu")

    dialog = begin_export(app, out := tmp_path / "back")
    assert dialog.kind.currentText() == "All 20 files, with your corrections"
    app.choose(dialog.hand_back.stage, "Final, signed off")
    app.click("Export", dialog)
    app.until(lambda: "Exported" in app.notice())
    changed = [
        each.name
        for each in out.iterdir()
        if each.read_bytes() != (folder / each.name).read_bytes()
    ]
    assert (changed, len([*out.iterdir()])) == (["chapter10.xlf"], 20)
    table = read("a.xlf", (out / changed[0]).read_text("utf-8"))
    assert (table.columns[1].texts[0], table.contexts[0].state) == ("Neu", "final")


def test_a_broken_tag_is_listed_before_anything_is_written(review, tmp_path):
    reviewer = review({"a.sdlxliff": TRADOS})
    app, out = reviewer.app, tmp_path / "b.sdlxliff"
    correct(reviewer, "No tags")
    for answer in ("Cancel", "Export anyway"):
        app.click("Export", begin_export(app, out))
        asking = app.dialog()
        assert asking.list.item(0).text().startswith("Segment 1: ")
        assert not out.exists()
        app.click(answer, asking)
        app.activate(app.window)
    app.until(lambda: "Exported" in app.notice())
    assert "No tags" in out.read_text("utf-8")


def test_the_clients_notes_are_not_replaced_unasked_and_the_columns_are_remembered(
    review, tmp_path
):
    reviewer = review({"a.csv": "source,output,note\nOpen the door,Offen,keep short\nGo,Geh,\n"})
    app, out = reviewer.app, tmp_path / "b.csv"
    correct(reviewer, "Auf")
    dialog = begin_export(app, out)
    assert not dialog.hand_back.clean.isVisible()
    app.type("Note", dialog.hand_back.column)
    dialog.hand_back.statuses.click()
    app.click("Export", dialog)
    asking = app.dialog()
    assert asking.list.item(0).text() == "Segment 1: it replaces “keep short” in the column note"
    app.click("Cancel", asking)
    app.activate(app.window)
    again = begin_export(app, out).hand_back.choices()
    assert (again.column, again.status_column, out.exists()) == ("Note", True, False)


def test_only_a_word_file_can_be_handed_back_clean(review, tmp_path):
    rows = [["Source", "Target"], ["Open the door", "Offen"], ["Go", "Geh"]]
    reviewer = review({"a.docx": word.docx(word.table(rows))})
    app, out = reviewer.app, tmp_path / "b.docx"
    correct(reviewer, "Auf")
    dialog = begin_export(app, out)
    assert dialog.hand_back.clean.isVisible()
    dialog.hand_back.clean.click()
    app.click("Export", dialog)
    app.until(lambda: "Exported" in app.notice())
    assert word_oracle.texts(word_oracle.resolved(out.read_bytes(), accept=False))[3] == "Auf"


def test_the_client_sees_placeholders_and_who_reviewed(review, tmp_path):
    name = '<x id="1" equiv-text="{name}"/>'
    reviewer = review({"a.xlf": xliff([(907, f"Activate {name}", f"{name} aktiv")])})
    app = reviewer.app
    reviewer.select("aktiv")
    reviewer.type("aktivieren")
    app.window.commands["resultsView"].trigger()
    assert app.window.panels.scorecard.isVisible()
    app.window.commands["exportScorecard"].trigger()
    dialog = app.dialog()
    app.click("Cha&nge…", dialog)
    app.give_name("A model")
    dialog.path.setText(str(out := tmp_path / "card.xlsx"))
    app.click("Export", dialog)
    app.until(lambda: "Exported" in app.notice())
    front, corrections = openpyxl.load_workbook(out)
    assert "Reviewer: A model" in front["A2"].value
    assert [*corrections.values][1][:5] == (
        *(1, "907", "Activate ⟦{name}⟧"),
        *("⟦{name}⟧ aktiv", "⟦{name}⟧ aktivieren"),
    )


def test_version_two_is_previewed_settled_saved_and_undone(
    review, tmp_path, monkeypatch, start, home
):
    reviewer = review({"a.xlf": FIRST})
    app = reviewer.app
    for text in ("Auf die Tuer", "Nimm den Zug", "Fort"):
        correct(reviewer, text)
    app.window.files.save_to(saved := tmp_path / "job.gramlight")
    (second := tmp_path / "a v2.xlf").write_text(SECOND, "utf-8")
    monkeypatch.setattr(QFileDialog, "getOpenFileNames", lambda *_: ([str(second)], ""))
    app.window.commands["update"].trigger()
    dialog = app.dialog()
    app.until(lambda: dialog.counts)
    assert (dialog.counts.new, dialog.counts.removed_with_work, dialog.counts.conflicts) == (
        1,
        1,
        1,
    )
    app.click("Update", dialog)
    app.activate(app.window)

    def on_disk():
        app.until(lambda: not app.window.state.autosave.is_saving)
        job = read_job(saved).job
        return [job.translation(n) for n in range(len(job))]

    assert on_disk() == ["Sing", "Auf die Tuer", "Nimm den Zug"]
    (earlier,) = (each for each in app.window.files.earlier_work() if "before" in each.name)
    assert read_job(earlier).job.translation(2) == "Fort"
    app.click("Show them")
    app.settle()
    assert reviewer.listed() == [0, 2]
    assert "Changed in the new version" in reviewer.signs(0)
    assert "In conflict with the new version" in reviewer.signs(2)

    app.click("Export", begin_export(app, tmp_path / "b.xlf"))
    asking = app.dialog()
    assert "replaces a change in the new version" in asking.list.item(0).text()
    asking.list.setCurrentRow(0)
    app.click("Cancel", asking)
    app.activate(app.window)
    assert "You had corrected it in another way" in reviewer.details()
    reviewer.follow_link("Take theirs")
    assert on_disk() == ["Sing", "Auf die Tuer", "Fahr Zug"]

    for _ in range(2):
        app.window.commands["undo"].trigger()
    assert on_disk() == ["Auf die Tuer", "Nimm den Zug", "Fort"]
    app.window.commands["undo"].trigger()
    assert reviewer.job.status(2) == "edited"
    for _ in range(2):
        app.window.commands["redo"].trigger()
    app.close()
    assert start(MainWindow(home)).job.translation(0) == "Sing"


def test_the_dialog_says_what_the_copy_holds(review, tmp_path):
    reviewer = review({"a.csv": "source,target\nOpen the door,Offen die Tür\nGone away,Weg\n"})
    correct(reviewer, "Mach auf")
    reviewer.press("Ctrl+Return")
    app, dialog = reviewer.app, begin_export(reviewer.app, tmp_path / "b.csv")
    app.until(lambda: dialog.summary.text() == "The copy is checked. It holds 1 correction.")
    dialog.hand_back.statuses.setChecked(True)
    app.until(lambda: dialog.summary.text().endswith("It holds 1 correction, 2 confirmed."))
    dialog.hand_back.column.setText("source")
    app.until(lambda: dialog.summary.text() == "source is the source. Choose another column.")
    assert not (tmp_path / "b.csv").exists()
    dialog.reject()
