import subprocess
import sys

import pytest
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QMouseEvent, QWheelEvent
from PySide6.QtWidgets import QApplication

from gramlight.compare.search.examples import SEARCH_EXAMPLES
from gramlight_core.scoring.differences import Change

WORDS = [f"w{n}" for n in range(150)]


@pytest.fixture
def paragraph(blank):
    changed = [{40: "other", 110: "else"}.get(n, word) for n, word in enumerate(WORDS)]
    blank.compare(" ".join(changed), " ".join(WORDS))
    blank.settle()
    return blank


def search_of(app):
    return app.window.panels.search


def placed(plot):
    plot.grab()
    return list(plot.labels.placed(plot.labels.sceneTransform()))


def headings(app):
    drawing = app.find("beamPlot").drawing
    return [
        len(c.columns) if c.is_folded else drawing.heading(c.columns[0])[0] for c in drawing.cells
    ]


def point_at(plot, in_scene):
    place, none = QPointF(plot.mapFromScene(in_scene)), Qt.MouseButton.NoButton
    event = QMouseEvent(QEvent.Type.MouseMove, place, place, none, none, Qt.KeyboardModifier(0))
    QApplication.sendEvent(plot.viewport(), event)


def lit(editor):
    return [editor.text[start:end] for start, end in (editor.hover.spans if editor.hover else ())]


def marked(sentence):
    return [text for change, text in sentence.pieces if change is Change.INSERTED and text]


def test_the_sample_shows_where_hypotheses_part_and_why_one_won(sample):
    sample.settle()
    rows, plot = sample.hypotheses(), sample.find("beamPlot")
    assert [each.words for each in rows] == [each.whole for each in rows]
    assert (len(rows), marked(rows[1])) == (5, ["gale"])
    assert all(sample.drawn(name) for name in ("greedy", "pruned", "finished"))
    assert {"storm", "leaves", "earlier"} <= set(headings(sample))
    labels = placed(plot)
    assert {"2: gale 49%", "5: early 36%", "candidate: Due to 30%"} <= {
        label.text for label, _ in labels
    }
    boxes = [box for _, box in labels]
    assert not any(box.intersects(other) for n, box in enumerate(boxes) for other in boxes[:n])
    assert "“storm” 51% against “gale” 49%" in search_of(sample).figure.caption.text()
    assert sample.window.panels.docks.tabs.tabText(0) == "Beam search: Mix of your outputs"


def test_the_quality_plot_stars_the_closest_and_covers_no_dot(sample):
    sample.settle()
    search_of(sample).results.setCurrentIndex(2)
    plot, qualities = sample.find("qualityPlot"), sample.window.state.beam_search.result.qualities
    assert ["(highest)" in row.figures for row in sample.hypotheses()] == [
        q == max(qualities) for q in qualities
    ]
    assert plot.best.getData()[1][0] == max(qualities)
    labels, to_pixels = placed(plot), plot.labels.sceneTransform()
    assert len(labels) == 6
    for marks in (plot.best, plot.dots):
        for mark in marks.points():
            centre, reach = to_pixels.map(QPointF(mark.pos())), mark.size() / 2 - 1
            for label, box in labels:
                assert not box.adjusted(-reach, -reach, reach, reach).contains(centre), label.text


def test_one_certain_hypothesis_gives_no_impossible_tick(blank, tmp_path):
    (path := tmp_path / "same.tsv").write_text("reference\tA\tB\n" + "ja nein\t" * 2 + "ja nein\n")
    blank.window.importer.open([path], ask=False)
    blank.until(lambda: len(blank.job.systems) == 2)
    blank.settle()
    search = search_of(blank)
    blank.choose(search.figure.axis, "Log-probability")
    search.results.setCurrentIndex(2)

    def ticks(name, side):
        return [value for value, _ in blank.find(name).getAxis(side)._tickLevels[0]]

    assert max(ticks("beamPlot", "left")) == 0
    assert (ticks("qualityPlot", "bottom"), ticks("qualityPlot", "left")) == ([0], [100])
    assert search.figure.caption.text() == "This search gives one hypothesis."


def test_width_penalty_strategy_and_mbr_redraw(sample):
    controls, results = search_of(sample).controls, search_of(sample).results
    controls.limits.beam_width.setValue(2)
    sample.settle()
    assert len(before := sample.hypotheses()) == 2
    controls.limits.penalty.setValue(0)
    sample.settle()
    assert sample.hypotheses()[0].figures != before[0].figures
    results.mbr.click()
    sample.choose(controls.strategy, "Exhaustive")
    sample.settle()
    assert len(sample.hypotheses()) > 20
    assert "expected\xa0chrF" in sample.hypotheses()[0].figures
    assert "most like the others" in search_of(sample).figure.caption.text()


def test_the_three_strategies_stand_side_by_side_and_follow_the_text(sample):
    sample.settle()
    results = search_of(sample).results
    results.setCurrentWidget(results.strategies)
    sample.until(lambda: len(results.strategies.sentences) == 3)
    rows = results.strategies.sentences
    assert [each.name for each in rows] == ["Greedy", "Beam", "Exhaustive"]
    greedy, beam, exhaustive = (int(each.figures.split()[-1]) for each in rows)
    assert 15 == greedy < beam < exhaustive
    sample.press("Ctrl+Down")
    sample.until(lambda: len(results.strategies.sentences) == 3)
    assert results.strategies.sentences[0].whole.startswith("Please")


def test_the_slider_steps_through_the_search(sample):
    sample.settle()
    figure = search_of(sample).figure
    figure.slider.setValue(4)
    assert (
        max(sample.drawn("live"))[0] == max(sample.drawn("greedy"))[0] == figure.tree.drawing.x(4)
    )
    assert not sample.drawn("finished")
    assert figure.caption.text().startswith("Kept: “the storm”")


def test_a_hypothesis_is_previewed_and_replaces_the_candidate_only_on_request(sample):
    sample.settle()
    original, job, hypotheses = sample.candidate.text, sample.job, sample.find("hypothesisList")
    hypotheses.choose(1)
    preview = sample.candidate.text
    assert preview == sample.hypotheses()[1].whole != original
    assert sample.hypotheses()[1].figures.endswith(sample.score("chrf").split()[1])
    assert "the last ferry leaves" in sample.marked(sample.candidate, "ngram", 4)
    sample.type("x", into=sample.candidate)
    sample.press("Esc")
    assert (sample.candidate.text, bool(job.work)) == (original, False)

    hypotheses.choose(1)
    sample.click("Use it")
    assert job.translation(0) == sample.candidate.text == preview
    sample.candidate.setFocus()
    sample.press("Ctrl+Z")
    assert sample.candidate.text == original


def test_the_panel_says_what_it_cannot_show(blank):
    search = search_of(blank)
    blank.settle()
    assert "Type a reference and a candidate" in search.message.text()
    blank.compare("a b c", "x b z")
    blank.settle()
    assert "only illustrates" in search.figure.about.text()
    assert not search.results.isTabVisible(2)


def test_a_paragraph_is_folded_around_its_forks(paragraph):
    shown = headings(paragraph)
    assert sum(each if isinstance(each, int) else 1 for each in shown) == 151
    assert {"other", "else"} <= set(shown)
    assert max(each for each in shown if isinstance(each, int)) > 60
    labels = [label.text[3:] for label, _ in placed(paragraph.find("beamPlot"))]
    assert {"w40 50%", "w110 50%"} == set(labels)
    assert sorted(map(marked, paragraph.hypotheses()[1:])) == [["w110"], ["w40"], ["w40", "w110"]]


def test_a_click_on_a_fold_and_the_wheel_zoom_to_single_tokens(paragraph):
    plot = paragraph.find("beamPlot")
    fold = max(plot.drawing.cells, key=lambda each: len(each.columns))
    paragraph.click_plot(plot, fold.middle, 0)
    assert set(fold.columns) < set(plot.drawing.columns) != set(plot.drawing.all_columns)
    none = Qt.MouseButton.NoButton, Qt.KeyboardModifier(0), Qt.ScrollPhase.NoScrollPhase, False
    turn = QWheelEvent(QPointF(300, 60), QPointF(), QPoint(), QPoint(0, 5 * 120), *none)
    QApplication.sendEvent(plot.viewport(), turn)
    columns = plot.drawing.columns
    assert headings(paragraph) == WORDS[columns.start - 1 : columns.stop - 1]

    paragraph.window.theme.choose("dark")
    paragraph.type("x", into=paragraph.candidate)
    paragraph.settle()
    assert plot.drawing.columns == columns
    plot.setFocus()
    paragraph.press("Left")
    assert plot.drawing.columns.start < columns.start
    paragraph.click(f"{plot.drawing.columns[0]}–{plot.drawing.columns[-1]} shown. Show all")
    assert plot.drawing.columns == plot.drawing.all_columns


def test_pointing_at_a_branch_lights_its_words_or_their_place(sample):
    sample.settle()
    plot, figure = sample.find("beamPlot"), search_of(sample).figure
    boxes = {label.text: box for label, box in placed(plot)}
    point_at(plot, boxes["3: departs one 32%"].center())
    assert (lit(sample.candidate), lit(sample.reference)) == (["departs one"], [])
    assert sample.drawn("pointed")
    point_at(plot, boxes["2: gale 49%"].center())
    assert lit(sample.candidate) == ["storm"]
    assert "Because of the gale, the last ferry" in figure.caption.text()
    QApplication.sendEvent(plot.viewport(), QEvent(QEvent.Type.Leave))
    assert (lit(sample.candidate), sample.drawn("pointed")) == ([], [])


def test_pointing_at_a_word_shows_its_step_and_the_alternatives(sample):
    sample.settle()
    figure = search_of(sample).figure
    sample.point_at(sample.candidate, "departs")
    assert figure.caption.text().startswith("Step 9: “departs” 42%. Also considered: “leaves” 58%")
    assert figure.tree.margins.pointed == figure.tree.drawing.x(9)
    sample.point_at(sample.candidate, "Due")
    assert figure.caption.text().startswith("Step 1: “Due” 30%. Also considered: “Because” 70%")
    sample.candidate.setPlainText("Because of the tempest, the last ferry is late.")
    sample.settle()
    sample.point_at(sample.candidate, "late")
    assert figure.caption.text().startswith("No hypothesis has “late” here. At step")
    QApplication.sendEvent(sample.candidate, QEvent(QEvent.Type.Leave))
    assert figure.caption.text().startswith("No. 1")


@pytest.mark.parametrize(
    ("number", "winners", "box", "value", "then"),
    [
        (0, ["It rains", "Rain falls", "Rain falls"], "beam_width", 1, "It rains"),
        (1, ["We know", "They wonder", "Nobody knows"], "beam_width", 3, "Nobody knows"),
        (2, ["Thanks", *["Thanks for your help"] * 2], "penalty", 0, "Thanks"),
    ],
)
def test_each_worked_example_shows_what_it_says(sample, number, winners, box, value, then):
    sample.settle()
    sample.click("Examples…")
    dialog = sample.dialog()
    dialog.tabs.setCurrentIndex(number)
    assert [each.whole for each in dialog.outcomes.sentences] == winners
    assert all(
        sum(row.values()) == pytest.approx(1) for row in SEARCH_EXAMPLES[number].table.values()
    )
    stories = [dialog.story.text()]
    while dialog.tree.drawing.view.step < dialog.tree.drawing.branches.trace.steps:
        sample.click("Next step", dialog)
        stories.append(dialog.story.text())
    assert stories[0].startswith("Kept:")
    assert f"Finished: “{winners[1]} </s>”" in stories[-1]
    getattr(dialog.limits, box).setValue(value)
    assert dialog.outcomes.sentences[1].whole == then
    dialog.reject()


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
print(bool(plots[0].drawing.lines))
window.shut_down()
"""
    done = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, timeout=120
    )
    assert done.stdout.split() == ["False", "True"], done.stderr
