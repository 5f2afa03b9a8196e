import re
import statistics
import sys

import pytest
from PySide6.QtCore import QPoint, QSize, QUrl
from PySide6.QtWidgets import QApplication, QLineEdit, QMenu

from gramlight import startup
from gramlight.help.manual import PAGES
from gramlight.process.faults import log_fault
from gramlight.shell.window import MainWindow
from gramlight.state.place import View
from gramlight.workers.protocol import call
from gramlight.workers.worker import is_idle
from gramlight_core.job.columns import Column, Role
from gramlight_core.job.job import Job
from gramlight_resources import MANUAL
from support.study import small_job


def entries(app, title):
    (menu,) = [
        each for each in app.window.findChildren(QMenu) if each.title().replace("&", "") == title
    ]
    menu.aboutToShow.emit()
    return {action.text(): action for action in menu.actions() if action.text()}


def test_the_first_screen_says_what_to_do_and_only_once(start, sample):
    assert "type in the translation" in sample.notice()
    sample.click("Paste two texts")
    assert (sample.reference.hasFocus(), sample.candidate.text) == (True, "")
    sample.close()
    assert start().notice() == ""


def test_the_first_sample_leads_to_the_others_and_to_the_guides(sample):
    place = sample.window.state.place
    sample.click("Next: review a document")
    sample.settle()
    assert (place.view, sample.job.references) == (View.REVIEW, [])
    assert "Ctrl+Enter" in sample.notice()
    sample.click("Next: rate translations")
    assert (place.view, len(sample.job.systems)) == (View.RATE, 3)
    sample.click("Read the guides")
    assert sample.dialog().page.toPlainText().startswith("Guides")


@pytest.mark.parametrize("order", [1, -1])
def test_a_half_typed_segment_number_is_dropped_with_the_view(sample, order):
    updates = sample.window.state.updates
    updates._views = updates._views[::order]
    sample.press("Ctrl+G", "3", "Ctrl+Shift+F2")
    assert (sample.window.state.place.segment, sample.window.toolbar.position.value()) == (0, 1)


def test_the_worked_examples_give_their_numbers(blank):
    next(iter(entries(blank, "Worked examples").values())).trigger()
    for key, expected in {
        "accuracy": "0.0",
        "precision": "80.0",
        "rougeL": "46.2",
        "bleu": "33.0",
    }.items():
        blank.settle()
        assert blank.score(key).endswith(f" {expected}")
        blank.click("Next example")
    precisions = [700 / 9, 400 / 8, 200 / 7, 100 / 6]
    assert all(f"{each:.1f}" in blank.why() for each in precisions)
    for mean in (statistics.mean, statistics.geometric_mean, statistics.harmonic_mean):
        assert f"mean of {mean(precisions):.1f}" in blank.notice()


def test_a_worked_example_says_where_the_work_it_displaced_went(sample):
    sample.window.files.new()
    sample.compare("my own candidate", "my own reference")
    sample.window.lessons.show_example(0)
    assert "Earlier work" in sample.notice()
    sample.click("Next example")
    assert "Earlier work" not in sample.notice()
    (label, kept), *_ = entries(sample, "Earlier work").items()
    assert re.fullmatch(r"Pasted texts \(\d{4}-\d\d-\d\d \d\d:\d\d:\d\d\)", label)
    kept.trigger()
    assert sample.candidate.text == "my own candidate"


def test_a_worked_example_s_highlights_end_with_it(blank):
    views = blank.window.state.highlight
    views.choose("ter")
    blank.window.lessons.show_example(0)
    assert views.shown.name == "accuracy"
    blank.window.lessons.open_sample()
    assert views.shown.name == "ter"


def test_the_manual_opens_offline_and_its_links_lead_somewhere(blank):
    blank.press("F1")
    manual = blank.dialog()
    assert "two Word files" in manual.page.toPlainText()
    manual.page.anchorClicked.emit(QUrl("search.md#method"))
    assert manual.page.textCursor().block().text() == "Method"
    for page in PAGES:
        for file, anchor in re.findall(
            r"\]\(([\w.-]*)#?([\w-]*)\)", (MANUAL / f"{page}.md").read_text("utf-8")
        ):
            assert (MANUAL / file).exists(), (page, file)
            if anchor:
                manual.page.anchorClicked.emit(QUrl(f"{file or page + '.md'}#{anchor}"))
                heading = re.sub("[,']", "", manual.page.textCursor().block().text())
                assert heading.lower().replace(" ", "-") == anchor


def test_export_proposes_the_files_folder_after_a_restart(start, sample, tmp_path):
    (path := tmp_path / "a.csv").write_text("reference,output\nthe boat,a boat\n")
    sample.window.importer.open([path], ask=False)
    sample.until(lambda: sample.candidate.text == "a boat")
    sample.close()
    again = start()
    again.press("Ctrl+E")
    fields = again.dialog().findChildren(QLineEdit)
    assert str(tmp_path / "a.edited.csv") in [each.text() for each in fields]


def test_recent_files_come_back_after_a_restart(start, sample, tmp_path):
    (path := tmp_path / "a&b.csv").write_text("reference,output\nthe boat,a boat\n")
    sample.window.importer.open([path], ask=False)
    sample.until(lambda: sample.candidate.text == "a boat")
    sample.close()
    again = start()
    again.press("Ctrl+N")
    recent = entries(again, "Recent files")
    recent[f"a&&b.csv  ({tmp_path.name[:29]}…)"].trigger()
    again.dialog().accept()
    again.until(lambda: again.candidate.text == "a boat")
    entries(again, "Recent files")["Clear this list"].trigger()
    assert list(entries(again, "Recent files")) == ["None yet"]


def test_zoom_reaches_every_text_and_is_remembered(start, sample):
    usual = sample.candidate.font().pointSizeF()
    sample.press("Ctrl+=", "Ctrl+=")
    sample.close()
    again = start()
    again.press("Ctrl+R")
    assert again.find("outputPicker").font().pointSizeF() == pytest.approx(usual * 1.12**2)
    again.press("Ctrl+0")
    assert again.candidate.font().pointSizeF() == pytest.approx(usual)


def test_the_layout_can_be_reset(sample):
    sample.press("F6", "F7", "F8")
    sample.window.panels.comparison.texts.widget(1).setSizes([1, 9_000])
    sample.window.commands["resetLayout"].trigger()
    sample.until(lambda: abs(sample.reference.width() - sample.candidate.width()) <= 2)
    shown = [
        sample.find(name).isVisible() for name in ("segmentTable", "score_bleu", "detailsDock")
    ]
    assert shown == [False, True, True]


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_scrolling_the_list_reads_only_new_rows_and_leaves_no_trace(blank, monkeypatch, theme):
    window, read = blank.window, set()
    window.theme.choose(theme)
    texts = [f"Row {n}" for n in range(60)]
    window.files.start(Job("Rows", [Column("", r, texts) for r in (Role.REFERENCE, Role.SYSTEM)]))
    window.panels.segment_list.unfold()
    blank.until(lambda: is_idle(window))
    QApplication.processEvents()
    table = blank.find("segmentTable")
    monkeypatch.setattr(table.model(), "_score", lambda segment: read.add(segment) or "100.0")
    table.verticalScrollBar().setValue(2)
    QApplication.processEvents()
    assert 2 <= len(read) <= 3 < table.verticalScrollBar().pageStep()

    def picture():
        QApplication.processEvents()
        area = table.rect().translated(table.mapTo(window, QPoint())).getRect()
        return window.screen().grabWindow(window.winId(), *area).toImage()

    scrolled = picture()
    table.viewport().update()
    assert picture() == scrolled
    middle = table.viewport().geometry().center()
    assert scrolled.pixelColor(1, middle.y()).name() == window.theme.colours.paper


def test_a_small_screen_goes_to_the_texts(start, home):
    app = start(MainWindow(home, QSize(960, 400)))
    assert not app.find("detailsDock").isVisible()
    app.press("F8")
    assert app.find("detailsDock").isVisible()


def test_a_key_can_be_changed_but_not_to_one_that_is_taken(start, sample):
    sample.press("Ctrl+/")
    dialog = sample.dialog()
    dialog.table.selectRow([row[1] for row in sample.cells("keysTable")].index("Next segment"))
    for keys, problem in (
        ("Ctrl+U", "belongs to “Flag”"),
        ("J", "typing"),
        ("Ctrl+C", "typing"),
        ("Ctrl+Shift+Left", "typing"),
        ("Alt+F", "typing"),
        ("Ctrl+Shift+Y", ""),
    ):
        sample.press("Return", keys)
        sample.until(dialog.table.hasFocus)
        assert problem in dialog.problem.text()
    assert ["Segment", "Next segment", "Ctrl+Shift+Y"] in sample.cells("keysTable")
    assert dialog.table.horizontalHeader().length() == dialog.table.viewport().width()
    dialog.accept()
    sample.close()
    again = start()
    again.press("Ctrl+Down", "Ctrl+Shift+Y")
    assert again.window.state.place.segment == 1
    again.window.keymap.reset()
    again.press("Ctrl+Down", "Ctrl+Shift+Y")
    assert again.window.state.place.segment == 2


def test_a_chosen_key_stays_when_a_new_command_has_it_by_default(start):
    app = start()
    app.window.stored.put("keys", {"next": "Ctrl+D"})
    app.close()
    again = start()
    again.press("Ctrl+D")
    assert (again.window.state.place.segment, bool(again.job.work)) == (1, False)


def test_letters_that_no_font_has_are_reported_with_the_fix(sample):
    sample.window.files.start(small_job(Alder=["배", "قارب", "Mühle", "नाव"]))
    assert sample.notice() == ""
    sample.window.files.start(small_job(Alder=["\U00030001"] * 4))
    assert "CJK letters" in sample.notice()
    assert sys.platform != "linux" or "apt install fonts-noto-cjk" in sample.notice()


def test_a_fault_saves_the_work_and_logs_none_of_it(start, sample, home):
    sample.type("confidential")
    try:
        try:
            {}[sample.candidate.text]
        except KeyError as error:
            raise ValueError(sample.candidate.text) from error
    except ValueError as error:
        startup.survive(sample.window, error)
    assert not sample.window.state.autosave.is_saving
    assert f"{home / 'faults.log'}. Your work is saved." in sample.notice()
    heard = []
    sample.window.state.workers.quick.submit(
        "x", call(int, "confidential"), on_failure=heard.append
    )
    sample.until(lambda: heard)
    log = (home / "faults.log").read_text()
    assert ("confidential" in log, log.count("ValueError"), "KeyError" in log) == (False, 2, True)
    assert ("test_comforts.py" in log, "faults.log" in str(heard[0])) == (True, True)


def test_a_log_that_cannot_be_written_is_not_promised(home):
    home.write_text("")
    assert "log" not in str(log_fault(KeyError()))
