"""How the texts and the bottom panel share the height, in a window of 1366 by 768."""

import pytest
from PySide6.QtCore import QPoint, QSize, Qt
from PySide6.QtTest import QTest

from gramlight_core.job.columns import Column, Role
from gramlight_core.job.job import Job

SENTENCE = "Nach {} trockenen Sommern pflanzen die Winzer im Tal genügsamere Reben."
SHORT, PARAGRAPH = 0, 1  # segments


def paragraph(words):
    return " ".join(" ".join(SENTENCE.format(n) for n in range(words)).split()[:words])


def ask_for(app, height):
    """As the search does when it has more or fewer lanes."""
    search = app.window.panels.search
    search.sizeHint = lambda: QSize(600, height)
    search.updateGeometry()
    app.qtbot.wait(10)
    app.settle()


def go_to(app, segment):
    app.window.state.place.go_to(segment)
    app.settle()


def are_whole(app):
    editors = app.reference, app.candidate, app.find("sourceEditor")
    return not any(each.verticalScrollBar().maximum() for each in editors)


def divider(app):
    return app.find("detailsDock").y()


@pytest.fixture
def app(no_sample, start):
    app = start()
    app.window.resize(1366, 768)
    roles = Role.SOURCE, Role.REFERENCE, Role.SYSTEM
    texts = [paragraph(8), paragraph(150)]
    app.window.files.start(Job("", [Column(role.title(), role, texts) for role in roles]))
    ask_for(app, 350)
    return app


def test_the_search_has_the_whole_width_and_what_short_texts_can_spare(app):
    panels = app.window.panels
    assert panels.search.height() == 350
    assert app.find("detailsDock").geometry().right() == app.find("scoresDock").geometry().right()
    ask_for(app, 380)
    assert panels.search.height() == 380
    app.window.resize(1920, 1080)
    app.until(lambda: panels.search.height() > 480)
    assert are_whole(app)


def test_a_paragraph_comes_first_and_gives_the_height_back(app):
    go_to(app, PARAGRAPH)
    assert are_whole(app)
    assert app.window.size().toTuple() == (1366, 768)
    assert 100 < app.window.panels.search.height() < 350
    go_to(app, SHORT)
    assert app.window.panels.search.height() == 350


def test_nothing_moves_while_typing_and_then_a_longer_text_gets_its_room(app):
    before, seen = divider(app), set()
    app.candidate.setFocus()
    for _ in range(10):
        app.candidate.insert_parts([paragraph(15) + " "])
        app.qtbot.wait(5)
        seen.add(divider(app))
    assert seen == {before}
    app.settle()
    assert are_whole(app)
    grown = divider(app)
    app.press(*["Ctrl+Backspace"] * 30)
    app.settle()
    assert divider(app) == grown > before


def test_a_preview_is_whole_and_a_shorter_one_does_not_move_the_lanes(app):
    app.window.state.place.show_preview(paragraph(100))
    app.settle()
    assert are_whole(app)
    before = divider(app)
    app.window.state.place.show_preview(paragraph(20))
    app.settle()
    assert divider(app) == before


def test_a_lane_less_does_not_move_the_divider_but_many_do(app):
    before = divider(app)
    ask_for(app, 320)
    assert divider(app) == before
    ask_for(app, 150)
    assert divider(app) > before


def test_a_chosen_score_gets_room_for_its_formula(app):
    app.paste(app.candidate, "Nach zwei trockenen Sommern pflanzen die Winzer")
    app.settle()
    before = app.find("whyPane").height()
    app.find("score_bleu").click()
    app.settle()
    assert app.find("whyPane").height() > before + 100
    app.find("score_bleu").click()
    app.settle()
    assert app.window.panels.search.height() == 350


def test_a_dragged_divider_stays_until_the_layout_is_reset(app, start):
    handle, left = app.window.windowHandle(), Qt.MouseButton.LeftButton
    automatic = divider(app)
    grip, down = QPoint(400, automatic - 4), QPoint(0, 60)
    QTest.mousePress(handle, left, pos=grip)
    QTest.mouseMove(handle, grip + down)
    app.until(lambda: divider(app) == automatic + 60)
    QTest.mouseRelease(handle, left, pos=grip + down)
    for segment in (PARAGRAPH, SHORT):
        go_to(app, segment)
        assert divider(app) == automatic + 60
    height = app.find("detailsDock").height()
    app.close()

    again = start()
    again.window.resize(1366, 768)
    ask_for(again, 350)
    assert again.find("detailsDock").height() == height
    again.window.commands["resetLayout"].trigger()
    again.until(lambda: again.window.panels.search.height() == 350)
