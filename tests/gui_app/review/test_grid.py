import random

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from gramlight.review.grid.scrolling import STEPS, RowScroll
from gramlight.state.place import View
from gramlight.ui.editors.marks import inserted_look
from gramlight.workers.worker import is_idle
from gramlight_core import MatchKind, compare
from gramlight_core.job.work import Output
from gramlight_core.scoring.source import TRANSLATION
from support.reviewer import TRADOS, Reviewer

LONG = "source\toutput\n" + "".join(
    f"{'Quelle ' * (1 + n % 7 * 9)}{n}\tword{' and more' * (n % 5 * 9)} {n}\n" for n in range(300)
)


@pytest.fixture
def long(review):
    return review({"long.tsv": LONG})


def turn_wheel(widget, notches):
    none = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier, Qt.ScrollPhase.NoScrollPhase
    event = QWheelEvent(QPointF(), QPointF(), QPoint(), QPoint(0, -120 * notches), *none, False)
    QApplication.sendEvent(widget, event)


def test_a_job_without_references_shows_nothing_that_needs_one(long):
    window = long.app.window
    assert long.state.place.views == [View.REVIEW, View.RATE, View.RESULTS]
    toolbar, panels = window.toolbar, window.panels
    parts = toolbar.tokenizer, toolbar.view, window.status.signature, panels.comparison.legend
    assert not any(each.isVisible() for each in (*parts, panels.scores, panels.search))
    assert "HTER" not in long.details()
    long.type("x")
    long.app.until(lambda: "Changes: 1 · HTER 50.0" in long.details())


def test_the_texts_take_most_of_a_small_window(start, data):
    folder = data / "corpora" / "wmt22" / "en-de"
    own = Reviewer(start(), folder / "source.en", folder / "sys.OpenNMT.de")
    own.app.window.notice.hide()
    own.app.settle()
    height = own.grid.viewport().height()
    assert own.app.window.size().toTuple() == (1280, 720)
    assert sum(each.width for each in own.grid.heading.titles) * height >= 0.6 * 1280 * 720
    assert sum(each.box.bottom() <= height for each in own.grid.shown) >= 8


def test_the_current_row_is_always_whole_in_view_and_under_its_editor(long):
    rng, area = random.Random(1), long.grid.viewport().rect()
    for _ in range(80):
        long.press(rng.choice(["Ctrl+Down", "Ctrl+Return", "PgDown", "PgDown", "Ctrl+Up", "PgUp"]))
        box = long.row(long.segment).box
        assert area.contains(box)
        assert (long.editor.y(), long.editor.text) == (
            box.top(),
            long.job.translation(long.segment),
        )
        assert long.editor.document().size().height() <= long.editor.height() + 1
    assert long.segment > 30


def test_scrolling_leaves_the_place_alone_and_typing_comes_back_to_it(long):
    turn_wheel(long.grid.viewport(), 30)
    assert long.grid.shown[0].segment > 5
    bar = long.grid.verticalScrollBar()
    bar.triggerAction(bar.SliderAction.SliderToMaximum)
    last = long.grid.shown[-1]
    assert (last.segment, last.box.bottom()) == (299, long.grid.viewport().rect().bottom())
    assert bar.value() == bar.maximum()
    long.type("a")
    assert (long.grid.shown[0].segment, long.job.translation(0)) == (0, "aword 0")


def test_a_click_puts_the_cursor_where_it_points_also_behind_struck_words(long):
    long.select("word")
    long.type("new")
    long.press("Ctrl+Down")
    assert [each.look for each in long.row(0).marks[TRANSLATION]] == [
        inserted_look(long.app.window.theme.colours)
    ]
    assert long.cell(0)._document.toPlainText().replace("\u200a", "|") == "word|new 0"
    long.click(0, x=300)
    long.type("!")
    assert (long.segment, long.written()) == (0, "new 0!")


def test_a_reference_column_lights_the_scores_own_evidence_in_every_row(sample):
    own = Reviewer(sample)
    job, reference = own.job, own.job.references[0]
    own.type("zzz ")
    own.app.settle()
    assert len(own.grid.shown) > 3
    for row in own.grid.shown:
        text = job.translation(row.segment)
        evidence = compare(text, job.text(Output(row.segment, reference)))["rougeL"].evidence
        expected = [list(each.candidate) for each in evidence if each.kind is MatchKind.LCS]
        underlined = (each for each in row.marks[TRANSLATION] if each.look.underline)
        assert next(each for each in underlined if not each.look.fill).spans.tolist() == expected
    own.state.place.set_columns([job.systems[1]])
    own.app.settle()
    assert [each.column for each in own.grid.heading.titles] == [
        job.source,
        TRANSLATION,
        job.systems[1],
    ]
    assert not own.row(1).marks[TRANSLATION]


def test_another_systems_output_can_be_taken_and_that_undone(sample):
    own = Reviewer(sample)
    first, second = own.job.systems[:2]
    own.follow_link("Use it")
    assert (own.job.base(0), own.editor.text) == (second, own.job.text(Output(0, second)))
    own.press("Ctrl+Down")
    assert (own.editor.text, own.cell(0).plain) == (
        own.job.text(Output(1, first)),
        own.job.text(Output(0, second)),
    )
    own.press("Ctrl+Z")
    assert (own.segment, own.editor.text) == (0, own.job.text(Output(0, first)))


def test_place_filter_and_undo_are_shared_between_the_views(sample):
    own = Reviewer(sample)
    own.press("Ctrl+Down")
    own.type("Yes ")
    assert own.show_only("Edited") == [1]
    sample.click("Compare")
    sample.settle()
    assert QApplication.focusWidget() is sample.candidate
    assert sample.candidate.text.startswith("Yes ")
    assert sample.window.panels.segments.filters.showing.currentText() == "Edited"
    sample.click("Results")
    sample.window.commands["undo"].trigger()
    assert own.state.place.view is View.COMPARE
    assert not sample.candidate.text.startswith("Yes ")


def test_zoom_reaches_the_rows_that_are_only_painted(long):
    before = long.cell(1).height
    long.press("Ctrl++", "Ctrl++", "Ctrl++")
    assert long.cell(1).height > before


def test_zoom_keeps_the_marks_in_a_text_with_tags(review):
    own = review({"a.sdlxliff": TRADOS})
    own.press("End")
    own.type(" Neu")
    own.app.settle()
    before = [each.spans.tolist() for each in own.editor.marks]
    own.press("Ctrl++")
    assert any(before)
    assert [each.spans.tolist() for each in own.editor.marks] == before


@pytest.mark.parametrize("seed", range(20))
def test_scrolling_agrees_with_a_list_whose_heights_are_all_known(seed):
    rng = random.Random(seed)
    heights = [rng.choice([30, 55, 120, 900]) for _ in range(rng.randrange(1, 40))]
    scroll, y = RowScroll(heights.__getitem__), 0
    scroll.count, scroll.room = len(heights), 500
    for _ in range(50):
        scroll.offset += (distance := rng.randrange(-1_500, 1_500))
        y = max(min(y + distance, sum(heights) - 500), 0)
        tops = [sum(heights[:n]) - y for n in range(len(heights))]
        rows = zip(range(len(heights)), tops, heights, strict=True)
        assert (placed := scroll.placed()) == [r for r in rows if r[1] < 500 and r[1] + r[2] > 0]
        assert sum(scroll.bar_range(placed)) <= len(heights) * STEPS
    scroll.reveal(row := rng.randrange(len(heights)), 0, 30, 60)
    assert 0 <= next(y for each, y, _ in scroll.placed() if each == row) <= 470


def test_a_script_can_still_type_into_the_candidate_editor(long):
    long.press("Ctrl+Down")
    long.app.candidate.insertPlainText("So ")
    assert long.editor.text == long.job.translation(1) == "So word" + " and more" * 9 + " 1"


def test_a_double_click_selects_the_word_that_was_under_the_pointer(review):
    own = review({"a.tsv": "source\toutput\nEins\tthe elderly mill stands\nZwei\ttwo"})
    own.select("the elderly")
    own.type("that")
    own.press("Ctrl+Down")
    x = next(x for x in range(400) if own.cell(0).offset_at(QPoint(x, 15)) == 2)
    own.click(0, x=x)
    QTest.mouseDClick(own.editor.viewport(), Qt.MouseButton.LeftButton, pos=QPoint(x, 15))
    assert own.editor.selection().plain == "that"


def test_a_hidden_grid_forgets_the_rows_of_the_last_job(long):
    grid = long.grid
    long.state.place.go_to(250)
    long.app.window.commands["new"].trigger()
    long.app.until(lambda: len(long.state.document.job) == 1)
    grid.scroll_by(0)
    long.app.until(lambda: is_idle(long.app.window))
    assert not grid.shown


@pytest.mark.parametrize("button", ["Go on", "Dismiss"])
def test_typing_goes_to_the_translation_after_a_click_in_the_notice(review, button):
    own = review({"a.sdlxliff": TRADOS})
    own.app.window.panels.filters.order.setFocus()
    own.app.window.notice.tell("News", ("Go on", own.state.segment_filter.refresh))
    own.app.click(button, own.app.window.notice)
    own.type("xyz")
    assert "xyz" in own.job.translation(0)
