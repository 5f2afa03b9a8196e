import subprocess
import sys

import pytest
from lxml import etree
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QGuiApplication, QWheelEvent
from PySide6.QtWidgets import QApplication, QFileDialog

from gramlight.compare.search.examples import SEARCH_EXAMPLES

WORDS = [f"w{n}" for n in range(150)]


@pytest.fixture
def searched(sample):
    sample.settle()
    return sample


def search_of(app):
    return app.window.panels.search


def lit(editor):
    return [editor.text[start:end] for start, end in (editor.hover.spans if editor.hover else ())]


def chips(lane):
    return [f"{lane.text[slice(*chip.span)]} {chip.figure}".strip() for chip in lane.chips]


def test_the_sample_shows_where_hypotheses_part_and_why_one_won(searched):
    lanes, said = searched.lanes(), searched.lanes_say()
    assert [*lanes] == [1, 2, 3, 4, 5, "Greedy", "Reference", "Translation"]
    assert said.startswith("No. 1 beats No. 2 at “storm” (51%) against “gale” (49%).")
    assert (chips(lanes[2]), chips(lanes[5])) == (["gale 49%"], ["early 36%"])
    assert chips(lanes["Translation"]) == ["Due to 30%", "departs one 32%"]
    assert " 2 gale 49% −0.161 85.9 " in said
    assert said.endswith("Greedy search finds No. 1 too. The reference is No. 1.")
    assert searched.find("beamPlot").width() > 0.95 * searched.window.width()


def test_width_penalty_exhaustive_and_mbr_redraw_and_show_what_moved(searched):
    controls = search_of(searched).controls
    controls.limits.beam_width.setValue(2)
    searched.settle()
    assert len(before := searched.hypotheses()) == 2
    assert "No rank has moved since width 5, length penalty 1." in searched.lanes_say()
    controls.limits.beam_width.setValue(3)
    searched.settle()
    assert " 3 new " in searched.lanes_say()
    controls.limits.penalty.setValue(0)
    searched.settle()
    assert searched.hypotheses()[0].score != before[0].score
    controls.mbr.trigger()
    controls.exhaustive.trigger()
    searched.settle()
    assert len(searched.hypotheses()) > 20
    assert "most like the others" in searched.lanes_say()
    searched.press("Ctrl+Down")
    searched.settle()
    assert {lane.earlier_rank for lane in searched.hypotheses()} == {None}


def test_a_lane_is_previewed_and_replaces_the_candidate_only_on_request(searched):
    original, job, second = searched.candidate.text, searched.job, searched.lanes()[2]
    searched.click_lane(2)
    assert searched.candidate.text == second.text != original
    assert second.figures == [searched.score("chrf").split()[1]]
    searched.type("x", into=searched.candidate)
    searched.press("Esc")
    assert (searched.candidate.text, bool(job.work)) == (original, False)

    searched.find("beamPlot").setFocus()
    searched.press("Down", "Down")
    searched.click("Use it")
    assert job.translation(0) == searched.candidate.text == second.text
    searched.settle()
    assert chips(searched.lanes()[2]) == ["gale 49%"]
    assert searched.candidate.hasFocus()
    searched.press("Ctrl+Z")
    assert searched.candidate.text == original


def test_a_click_on_a_word_offers_the_others_and_decodes_on_from_one(searched):
    searched.click_lane(1, "Because of")
    menu = QApplication.activePopupWidget()
    assert menu.actions()[-1].text() == "Due\t30%"
    menu.actions()[-1].trigger()
    menu.close()
    searched.settle()
    prefix = search_of(searched).prompt_bar.prefix
    assert (prefix.isVisible(), prefix.text()) == (True, "Due")
    assert all(each.text.startswith("Due to") for each in searched.hypotheses())
    searched.activate(searched.window)
    searched.press("Ctrl+Down")
    searched.settle()
    assert (prefix.isVisible(), searched.hypotheses()[0].text[:6]) == (False, "Please")


def test_pointing_at_a_lane_lights_its_words_or_their_place(searched):
    plot = searched.find("beamPlot")
    searched.move_mouse(plot, searched.place_in_lanes(3, "departs one"))
    assert (lit(searched.candidate), lit(searched.reference)) == (["departs one"], [])
    searched.move_mouse(plot, searched.place_in_lanes(4))
    assert lit(searched.candidate) == ["storm", "departs one"]
    assert "Because of the gale, the last ferry" in search_of(searched).lanes.caption.text()
    QApplication.sendEvent(plot, QEvent(QEvent.Type.Leave))
    assert lit(searched.candidate) == []


def test_pointing_at_the_candidates_word_gives_its_figure_and_the_alternatives(searched):
    caption = search_of(searched).lanes.caption
    searched.point_at(searched.candidate, "departs")
    assert caption.text() == "“departs” (42%). Also considered: leaves 58%"
    QApplication.sendEvent(searched.candidate, QEvent(QEvent.Type.Leave))
    assert caption.text().startswith("Click a lane")


def test_two_texts_give_the_edits_that_raise_the_score_and_follow_the_typing(blank):
    search = search_of(blank)
    blank.settle()
    assert "Type a reference and a translation" in search.message.text()
    assert not search.retry.isVisible()
    blank.compare("the dog sat on a mat all night", "the cat sat on the mat all day")
    blank.settle()
    assert blank.lanes_say().startswith("These 3 phrases cost ")
    assert "Closer wording is not a better translation." in blank.lanes_say()
    assert [*blank.lanes()][-2:] == ["Greedy", "Exhaustive"]
    for key, name in (("bleu", "BLEU"), ("chrf", "chrF")):
        blank.choose(search.controls.raised, name)
        blank.settle()
        blank.click_lane(2)
        assert blank.score(key) == f"{name} {blank.lanes()[2].score:.1f}"
        blank.click("Back")
    blank.candidate.setFocus()
    blank.press("End", *["Backspace"] * 5)
    blank.type("day")
    blank.settle()
    assert blank.lanes_say().startswith("These 2 phrases cost ")


def test_a_lane_of_an_outdated_search_cannot_be_previewed(blank):
    blank.compare("a b c", "a x c")
    blank.settle()
    blank.type(" d", into=blank.candidate)
    blank.click_lane(1)
    assert blank.candidate.text == "a b c d"


def test_a_paragraphs_costliest_places_are_shown_and_the_rest_scroll(blank):
    changed = [f"{word}-and-more" if n % 10 == 5 else word for n, word in enumerate(WORDS)]
    blank.compare(" ".join(changed), " ".join(WORDS))
    search_of(blank).controls.edits.setValue(10)
    blank.settle()
    lanes, plot = search_of(blank).lanes, blank.find("beamPlot")
    count = len(blank.lanes()["Translation"].chips)
    assert f"The costliest {len(plot.shown.shown)} of {count} places" in lanes.position.text()
    assert "more" in blank.lanes_say()
    none = Qt.MouseButton.NoButton, Qt.KeyboardModifier(0), Qt.ScrollPhase.NoScrollPhase, False
    turn = QWheelEvent(QPointF(300, 60), QPointF(), QPoint(), QPoint(-50 * 120, 0), *none)
    for _ in range(count):
        QApplication.sendEvent(plot.viewport(), turn)
    assert plot.shown.shown[-1] == count - 1
    plot.setFocus()
    blank.press("Left")
    assert plot.shown.shown[-1] < count - 1


def test_the_steps_replay_and_name_only_what_is_pointed_at(searched):
    search = search_of(searched)
    search.tabs.setCurrentIndex(1)
    steps, plot = search.steps, searched.find("stepsPlot")
    assert plot.curves["winner"].getData()[1][-1] == pytest.approx(15 * searched.lanes()[1].score)
    steps.slider.setValue(4)
    assert (max(plot.curves["live"].getData()[0]), len(plot.curves["winner"].xData)) == (4, 0)
    assert steps.story.text().startswith("Kept: “Because of the storm” (36%)")
    assert not plot.label.isVisible()
    plot.grab()
    due = plot.mapFromScene(plot.getViewBox().mapViewToScene(QPointF(2, -1.2)))
    searched.move_mouse(plot, QPointF(due))
    assert plot.label.toPlainText() == "“Due to”: log-probability −1.21 after step 2"
    steps.slider.setValue(14)
    searched.click("Replay")
    searched.until(lambda: steps.slider.value() == 15 and steps.play.text() == "Replay")


def test_a_copied_or_saved_picture_stands_alone(searched, tmp_path, monkeypatch):
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "a.svg"), ""))
    copy, save = search_of(searched).lanes.actions()
    copy.trigger()
    save.trigger()
    assert QGuiApplication.clipboard().image().width() > 3_000
    said = " ".join(each.text for each in etree.parse(tmp_path / "a.svg").iter("{*}text"))
    texts = searched.job.source_text(0), searched.reference.text, searched.candidate.text
    assert all(each in said for each in (*texts, "3 outputs, width 5", searched.lanes()[2].text))
    assert "Click" not in said


@pytest.mark.parametrize(
    ("number", "winners", "box", "value", "then"),
    [
        (0, ["It rains", "Rain falls", "Rain falls"], "beam_width", 1, "It rains"),
        (1, ["We know", "They wonder", "Nobody knows"], "beam_width", 3, "Nobody knows"),
        (2, ["Thanks", *["Thanks for your help"] * 2], "penalty", 0, "Thanks"),
    ],
)
def test_each_worked_example_shows_what_it_says(searched, number, winners, box, value, then):
    search_of(searched).tabs.setCurrentIndex(1)
    searched.click("Worked examples…")
    dialog = searched.dialog()
    dialog.tabs.setCurrentIndex(number)

    def found():
        return [line.split("“")[1].split("”")[0] for line in dialog.outcomes.text().split("\n\n")]

    assert found() == winners
    assert all(
        sum(row.values()) == pytest.approx(1) for row in SEARCH_EXAMPLES[number].table.values()
    )
    stories = [dialog.steps.story.text()]
    while dialog.steps.slider.value() < dialog.steps.slider.maximum():
        searched.click("Next step", dialog)
        stories.append(dialog.steps.story.text())
    assert stories[0].startswith("Kept:")
    assert f"Finished: “{winners[1]} </s>”" in stories[-1]
    getattr(dialog.limits, box).setValue(value)
    assert found()[1] == then
    dialog.reject()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    searched.window.theme.choose("dark")


def test_the_first_plot_comes_without_importing_its_library_on_the_windows_thread():
    script = """
import sys, threading, time
from PySide6.QtWidgets import QApplication
from gramlight.process.application import application
from gramlight.shell.window import MainWindow
class Watch:
    def find_spec(self, name, *_):
        if name == "pyqtgraph":
            print(threading.current_thread() is threading.main_thread())
sys.meta_path.insert(0, Watch())
application()
window = MainWindow(None)
window.show()
window.lessons.open_sample()
while not (plots := [w for w in QApplication.allWidgets() if w.objectName() == "beamPlot"]):
    QApplication.processEvents()
    time.sleep(0.002)
print(bool(plots[0].shown.labels))
window.shut_down()
"""
    done = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, timeout=120
    )
    assert done.stdout.split() == ["False", "True"], done.stderr
