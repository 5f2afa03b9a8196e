"""Selecting rows, deciding about them together, and the list of all findings."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QColor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QListWidget, QListWidgetItem

from gramlight.state.place import View
from gramlight_core.job.job import CONFIRMED, EDIT, FLAGGED
from gramlight_core.rating.ratings import RATINGS
from gramlight_core.scorecard.card import scorecard_of
from support.reviewer import TRADOS

LEFT = Qt.MouseButton.LeftButton
SHIFT, CTRL = Qt.KeyboardModifier.ShiftModifier, Qt.KeyboardModifier.ControlModifier


def table(rows):
    return {"job.tsv": "\n".join(["source\ttarget", *map("\t".join, rows)])}


def boats(count):
    return table((f"Boat {n} is red.", f"Boot {n} ist rot.") for n in range(count))


def selected(reviewer):
    return sorted(reviewer.state.selection.segments)


def confirmed(reviewer):
    return sorted(reviewer.job.work[CONFIRMED])


def test_63_rows_read_and_6_fixed_are_judged_as_63(review):
    reviewer = review(boats(80))
    for segment in range(6):
        reviewer.state.place.go_to(segment)
        reviewer.press("End")
        reviewer.type("!")
    reviewer.app.window.commands["scorecard"].trigger()
    panel = reviewer.app.window.panels.scorecard.part
    reviewer.app.until(lambda: "6 of 80" in panel.coverage.text())
    assert panel.unread.isVisible()
    reviewer.app.click("Select all listed rows")
    assert (reviewer.state.place.view, len(selected(reviewer))) == (View.REVIEW, 80)

    reviewer.state.place.go_to(62)
    reviewer.press("Home", "Ctrl+Shift+Home", "Ctrl+Return")
    assert confirmed(reviewer) == list(range(63))
    assert scorecard_of(reviewer.job).coverage.segments == 63
    reviewer.press("Ctrl+Z")
    assert (confirmed(reviewer), len(reviewer.job.work[EDIT])) == ([], 6)


def test_rows_confirmed_together_are_rated_like_those_confirmed_singly(review):
    reviewer = review(boats(4))
    reviewer.select("rot")
    reviewer.press("F4")
    reviewer.in_menu("1", "Return")
    reviewer.press("Ctrl+Down")
    reviewer.type("Das ")
    reviewer.press("Ctrl+Shift+B", "Ctrl+Return")
    ratings = reviewer.job.work[RATINGS]
    assert {at.segment: len(each[0].errors) for at, each in ratings.items()} == {0: 1, 2: 0, 3: 0}


def test_keys_select_the_text_first_and_then_rows(review):
    reviewer = review(boats(5))
    bar = reviewer.app.window.panels.selection_bar
    reviewer.press("Shift+Down")
    assert (reviewer.editor.selection().plain, selected(reviewer)) == ("Boot 0 ist rot.", [])
    reviewer.press("Shift+Down", "Shift+Down", "Shift+Down", "Shift+Up")
    assert (selected(reviewer), bar.label.text()) == ([0, 1, 2], "Selected rows: 3")
    assert [row.is_selected for row in reviewer.grid.shown] == [True] * 3 + [False] * 2
    reviewer.press("Ctrl+U")
    assert (sorted(reviewer.job.work[FLAGGED]), bar.isVisible()) == ([0, 1, 2], False)
    for key in ("Esc", "Down", "X"):
        reviewer.press("Ctrl+Shift+B")
        assert len(selected(reviewer)) == 5
        reviewer.press(key)
        assert not selected(reviewer)

    assert reviewer.show_only("Flagged") == [0, 1, 2]
    reviewer.editor.setFocus()
    reviewer.press("Ctrl+Shift+B", "Ctrl+U")
    assert not reviewer.job.work[FLAGGED]
    reviewer.show_only("Any status")
    reviewer.press("Ctrl+Shift+B")
    reviewer.app.click("Revert them")
    assert not reviewer.job.work[EDIT]


def test_the_mouse_selects_in_the_grid(review):
    reviewer = review(boats(6))
    viewport = reviewer.grid.viewport()

    def at(segment, x=100):
        return QPoint(x, reviewer.row(segment).box.center().y())

    QTest.mouseClick(viewport, LEFT, SHIFT, at(2))
    QTest.mouseClick(viewport, LEFT, CTRL, at(4))
    QTest.mouseClick(viewport, LEFT, CTRL, at(1))
    assert selected(reviewer) == [0, 2, 4]
    QTest.mouseClick(reviewer.editor.viewport(), LEFT, CTRL)
    assert selected(reviewer) == [0, 2]
    QTest.mousePress(viewport, LEFT, pos=at(5, x=5))
    assert not selected(reviewer)
    QTest.mouseMove(viewport, at(3, x=5))
    QTest.mouseRelease(viewport, LEFT, pos=at(3, x=5))
    assert selected(reviewer) == [3, 4, 5]


def test_rows_are_selected_in_the_list_beside_compare(sample):
    sample.window.state.place.show_view(View.COMPARE)
    sample.window.panels.segment_list.unfold()
    rows = sample.find("segmentTable")
    rows.setFocus()
    sample.press("Shift+Down")
    place = rows.visualRect(rows.model().index(3, 0)).center()
    QTest.mouseClick(rows.viewport(), LEFT, CTRL, place)
    assert sorted(each.row() for each in rows.selectionModel().selectedRows()) == [0, 1, 3]
    sample.press("Ctrl+Return")
    assert sorted(sample.job.work[CONFIRMED]) == [0, 1, 3]


def test_locked_and_empty_rows_are_passed_over_counted_and_listed(review):
    reviewer = review({"guide.sdlxliff": TRADOS})
    reviewer.press("Ctrl+Shift+B", "Ctrl+Return")
    assert confirmed(reviewer) == [0, 3]
    assert reviewer.app.notice() == "Confirmed: 2. Passed over: 1 locked, 1 empty."
    assert reviewer.app.window.status.confirmed.text() == "2 of 3 confirmed · 1 locked"
    assert reviewer.show_only("Unfinished") == [2]
    reviewer.app.click("List them")
    assert reviewer.listed() == [1, 2]


def test_a_change_stops_a_long_decision(review, monkeypatch):
    monkeypatch.setattr("gramlight_core.qa.bulk._ROWS_IN_A_SLICE", 1)
    reviewer = review(boats(50))
    reviewer.press("Ctrl+Shift+B", "Ctrl+Return", "Del")
    reviewer.app.settle()
    assert not confirmed(reviewer)


def test_confirming_passes_locked_rows_and_the_key_takes_the_offered_repeats(review):
    reviewer = review({"guide.sdlxliff": TRADOS})
    reviewer.select("Retten")
    reviewer.type("Sichern")
    reviewer.press("Ctrl+Return")
    assert reviewer.segment == 2
    reviewer.press("Ctrl+Shift+R")
    assert (reviewer.written(3), reviewer.app.notice()) == (reviewer.written(0), "")


def test_a_corrected_repeat_gets_the_marked_error_if_it_had_the_same_words(review):
    cars = [("A car.", "Ein Haus."), ("A car.", "Ein Haus."), ("A car.", "Der Wagen.")]
    reviewer = review(table(cars))
    reviewer.select("Haus")
    reviewer.type("Auto")
    reviewer.press("F4")
    reviewer.in_menu("2", "Return")
    reviewer.press("Ctrl+Return", "Ctrl+Shift+R", "Ctrl+Shift+B", "Ctrl+Return")
    card = scorecard_of(reviewer.job)
    assert (card.points, card.unclassified_segments) == (10, [2])


def test_replace_all_offers_to_keep_rows_confirmed(review):
    reviewer = review(boats(4))
    reviewer.press("Ctrl+Return", "Ctrl+Return", "Ctrl+F")
    reviewer.type("rot")
    reviewer.type("blau", into=reviewer.app.window.panels.find_bar.new)
    reviewer.press("Alt+L")
    reviewer.app.until(lambda: reviewer.written(0) == "Boot 0 ist blau.")
    assert not confirmed(reviewer)
    reviewer.press("Alt+K")
    reviewer.app.until(lambda: confirmed(reviewer))
    assert (confirmed(reviewer), reviewer.written(0)) == ([0, 1], "Boot 0 ist blau.")
    assert not reviewer.app.window.panels.find_bar.keep_confirmed.isVisible()


def test_all_findings_are_listed_by_kind_to_go_to_or_dismiss(review):
    rows = [("A boat.", "Ein Boot."), ("Two boats.", "Zwei (Boote.")]
    rows += [("Some boats.", "Boote: 47 oder 58."), ("Red boats.", "Rote 99 Boote.")]
    reviewer = review(table(rows))

    def listed():
        reviewer.app.settle()
        return [number or words for number, words in reviewer.app.cells("jobFindings")]

    reviewer.press("Ctrl+K")
    everything = ["Numbers (3)", "3", "3", "4", "Unpaired brackets and quotes (1)", "2"]
    assert listed() == everything
    reviewer.press("Down", "Down")
    assert (reviewer.segment, reviewer.editor.selection().plain) == (2, "58")
    reviewer.press("Shift+Down", "Del")
    assert listed() == ["Numbers (1)", "3", *everything[4:]]
    reviewer.press("Return")
    assert QApplication.focusWidget() is reviewer.editor
    assert (reviewer.segment, reviewer.editor.selection().plain) == (1, "(")
    reviewer.press("Ctrl+Z")
    assert listed() == everything
    reviewer.press("Ctrl+K", "End", "Left", "Left", "Del")
    assert listed() == everything[4:]


def test_the_findings_leave_the_current_row_in_view_on_a_low_screen(review):
    reviewer = review(boats(40))
    reviewer.app.window.resize(1280, 640)
    reviewer.app.settle()
    reviewer.click(reviewer.grid.shown[-2].segment)
    reviewer.press("Ctrl+K")
    reviewer.app.settle()
    assert reviewer.grid.viewport().rect().contains(reviewer.row(reviewer.segment).box)


@pytest.mark.parametrize("colours", ["light", "dark"])
def test_an_unticked_item_has_a_box(blank, colours):
    blank.window.theme.choose(colours)
    items = QListWidget(blank.window)
    QListWidgetItem("", items).setCheckState(Qt.CheckState.Unchecked)
    picture = items.grab().toImage()
    inks = {picture.pixelColor(x, y).name() for x in range(3, 24) for y in range(3, 24)}
    assert QColor(blank.window.theme.colours.quiet).name() in inks


def test_a_row_that_lost_a_tag_is_passed_over(review):
    reviewer = review({"guide.sdlxliff": TRADOS})
    reviewer.press("End", "Left", "Backspace", "Ctrl+Shift+B", "Ctrl+Return")
    assert (confirmed(reviewer), "1 with wrong tags" in reviewer.app.notice()) == ([3], True)
