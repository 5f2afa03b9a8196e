"""Own rubrics, practice and checks in the real window. Raters here use only the mouse."""

from dataclasses import replace
from itertools import pairwise
from types import SimpleNamespace

import numpy as np
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QSlider

from gramlight_core.job.columns import Column, Role
from gramlight_core.job.job import Job
from gramlight_core.job.work import Output
from gramlight_core.rating.package_contents import make_package
from gramlight_core.rating.ratings import ErrorSpan, Method, ratings_of
from gramlight_core.rating.rubric import RUBRICS, Rubric, Spans
from gramlight_core.rating.rubric_file import read_rubric
from gramlight_core.rating.scheme import scheme_of
from gramlight_core.rating.shares import StudyPlan
from gramlight_core.rating.study import plan_study
from gramlight_core.rating.trials import KNOWN, KnownSegment, TrialUse
from support.rubric import RUBRIC, USEFUL, answer, with_rubric
from support.study import ALDER, BIRCH, TEXTS, human_scores, rate, small_job

LEFT = Qt.MouseButton.LeftButton


def begin(app, job):
    app.window.resize(1280, 720)
    app.window.files.start(job)
    if not app.window.state.place.is_rating:
        app.window.commands["rate"].trigger()
    app.qtbot.wait(20)
    return app.window.panels.rating.part, app.window.state.session


def click_word(app, picker, word):
    QTest.mouseClick(picker.viewport(), LEFT, pos=app.box_of(picker, word).center().toPoint())


def test_a_study_of_summaries_catches_a_careless_rater(sample, data, tmp_path, monkeypatch):
    app, window, clock = sample, sample.window, SimpleNamespace(now=0.0)
    fake = SimpleNamespace(monotonic=lambda: clock.now, time=lambda: clock.now)
    monkeypatch.setattr("gramlight.rate.session.time", fake)
    reference, first, second = (
        (data / "corpora/summaries" / f"sum.{name}.eng").read_text("utf-8").splitlines()
        for name in ("ref", "sys1", "sys2")
    )
    phrases = {pair for line in first + second for pair in pairwise(line.split())}

    def with_file(path, act):
        paths = list(map(str, path if isinstance(path, list) else [path]))
        monkeypatch.setattr(QFileDialog, "getOpenFileNames", lambda *_: (paths, ""))
        monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (paths[0], ""))
        act()

    def careful(guide, text):
        clock.now += 8
        words = text.split()
        point = 1 + round(4 * sum(each in guide.split() for each in words) / len(words))
        labels = {1: "1 none", 5: "5 all"}
        reads_well = set(pairwise(words)) <= phrases
        length = "too short" if len(words) < 6 else "right"
        return labels.get(point, str(point)), "Yes" if reads_well else "No", length

    def careless(*_):
        clock.now += 0.3
        return "4", "Yes", "right"

    def rate_output(judge):
        view = window.panels.rating.part
        for label in judge(view.source.picker.text, view.output.picker.text):
            app.click(label, view.form)
        if window.state.session.owes_feedback:
            app.click("See the answer")
            feedback.append(view.practice.text())
        app.click("Next", view)

    systems = [Column("sys1", Role.SYSTEM, first), Column("sys2", Role.SYSTEM, second)]
    begin(app, Job("headlines", [Column("reference", Role.REFERENCE, reference), *systems]))
    with_file(lead := tmp_path / "lead.gramlight", lambda: app.press("Ctrl+S"))
    window.commands["preferences"].trigger()
    app.give_name("lead")
    window.commands["study"].trigger()
    dialog = app.dialog()
    app.choose(dialog.spans, "No error spans")
    dialog.translation.click()
    for name, kind, answers in (
        ("Facts", "Scale", "1 = none; 5 = all"),
        ("Reads well", "Yes or no", ""),
        ("Length", "Choice", "too short; right; too long"),
    ):
        app.click("Add a criterion", dialog)
        app.type(name)
        app.choose(dialog.criteria.rows[-1].kind, kind)
        dialog.criteria.rows[-1].answers.setText(answers)
    dialog.instructions.setPlainText("Judge each headline by the **reference**.")
    with_file(saved := tmp_path / "a.rubric.json", lambda: app.click("Save…", dialog))
    app.click("Apply", dialog)
    app.activate(window)
    assert read_rubric(saved) == scheme_of(app.job)

    feedback = []
    app.qtbot.wait(20)
    for _ in systems:
        rate_output(careful)
    window.state.place.go_to(0)
    window.commands["practice"].trigger()
    window.commands["split"].trigger()
    dialog = app.dialog()
    app.type("first, second, hasty")
    for box, value in ((dialog.sample, 8), (dialog.overlap, 100), (dialog.checks, 2)):
        box.setValue(value)
    app.until(lambda: "practice: 1, and hidden checks: 2" in dialog.summary.text())
    app.click("Write the packages", dialog)
    app.activate(window)
    app.until(lambda: "package-hasty" in app.notice())

    for rater, judge in (("first", careful), ("second", careful), ("hasty", careless)):
        with_file(tmp_path / f"package-{rater}.gramlight", lambda: app.press("Ctrl+O"))
        app.until(lambda rater=rater: window.state.place.rater == rater)
        assert app.find("raterGuide").toPlainText().startswith("Judge each headline by the ref")
        for _ in range((1 + 8 + 2) * 2):
            rate_output(judge)
        with_file(tmp_path / f"back-{rater}.gramlight", lambda: app.click("Hand back…"))
    assert ["✗" in each for each in feedback] == [False] * 4 + [True] * 2

    with_file(lead, lambda: app.press("Ctrl+O"))
    app.until(lambda: window.state.place.rater == "lead")
    window.commands["team"].trigger()
    with_file(sorted(tmp_path.glob("back-*")), lambda: app.click("Merge…"))
    panel = window.panels.raters.part
    app.until(lambda: [row[1] for row in app.cells("ratersTable")].count("16 / 16") == 3)
    warnings = panel.warnings.text()
    assert "hasty got 4 of 4 answers wrong in the attention checks." in warnings
    assert (warnings.count("attention checks"), warnings.count("too little to read")) == (1, 1)
    assert "Agreement on Facts is low" in panel.agreement.text()

    app.analysis()
    assert app.worth_knowing()[0].endswith("careless: hasty.")
    window.commands["team"].trigger()
    before = app.job.work.as_changes()
    panel.raters.setFocus()
    app.click("Leave out")
    assert app.job.work.as_changes() == before
    place = panel.raters.visualRect(panel.raters.model().index(1, 0)).center()
    QTest.mouseClick(panel.raters.viewport(), LEFT, pos=place)
    app.click("Leave out")
    app.until(lambda: "Agreement on Facts: Krippendorff's alpha 1.000" in panel.agreement.text())
    assert app.cells("ratersTable")[1][0] == "hasty (left out)"
    window.commands["errors"].trigger()
    app.until(lambda: app.cells("errorsTable"))
    means = [f"{np.nanmean(own):.2f}" for own in human_scores(app.job).values()]
    assert [row[1] for row in sorted(app.cells("errorsTable"))] == means
    window.commands["undo"].trigger()
    assert app.job.work.as_changes() == before


def test_criteria_are_answered_by_keys_and_undone(sample):
    _, session = begin(sample, with_rubric(small_job()))
    sample.press("Return", "4", "Return")
    assert session.output == (0, ALDER)
    sample.press("2", "3")
    sample.type("no 1")
    sample.press("Return")
    assert session.output == (0, BIRCH)
    sample.press("PgUp")
    assert [session.answer(each) for each in RUBRIC.criteria] == [4, 0, "rude", "no 1"]
    sample.press("Ctrl+Z", "Ctrl+Z")
    assert [session.answer(each) for each in RUBRIC.criteria] == [4, 0, None, None]
    assert not session.own_ratings.has_rated(session.output)


def test_esa_works_by_mouse_with_its_slider(sample):
    view, session = begin(sample, with_rubric(small_job(), RUBRICS[Method.ESA]))
    click_word(sample, view.output.picker, "boat")
    sample.click("Major")
    slider = view.findChild(QSlider)
    for share in (0.2, 0.75):
        QTest.mouseClick(slider, LEFT, pos=QPoint(round(slider.width() * share), 5))
    assert 74 <= session.rating.score <= 77
    sample.click("Next", view)
    assert session.output == (0, BIRCH)
    sample.press("Ctrl+Z")
    assert (session.rating.score, [each.span for each in session.marks]) == (None, [(8, 12)])


def test_mqm_practice_by_mouse_with_the_guide_in_view(sample):
    job = with_rubric(small_job(), RUBRICS[Method.MQM], instructions="Mind the <b>boats</b>.")
    rate(job, 1, ALDER, "lead", ErrorSpan("Major", "Accuracy/Mistranslation", span=(6, 10)))
    job.apply(KNOWN.at(1, KnownSegment(TrialUse.PRACTICE, "lead")))
    (key,) = plan_study(job, StudyPlan(("one",), systems=(ALDER,)))
    view, session = begin(sample, make_package(job, key))
    assert "Mind the <b>boats</b>.\nNeutral: Not an error" in view.guide.toPlainText()
    sample.click("No errors, next")
    assert "✗ Your lead marked: Major · Accuracy/Mistranslation “barn”" in view.practice.text()
    click_word(sample, view.output.picker, "barn")
    sample.click("Major")
    sample.click("Accuracy")
    assert view.guide.toPlainText().startswith("Mistranslation: Says something else. For example")
    sample.click("Mistranslation")
    assert view.practice.text().startswith("✓")
    sample.click("Next", view)
    assert (session.output.segment, view.practice.isVisible()) == (1, False)
    sample.press("F1")
    assert sample.dialog().contents.currentItem().text() == "Rating"


def test_long_outputs_are_all_on_screen_side_by_side(sample):
    columns = [Column(name, Role.SYSTEM, [f"{name} word " * 300]) for name in "abcd"]
    job = Job("", [Column("", Role.SOURCE, ["Wort " * 300]), *columns])
    view, session = begin(sample, with_rubric(job, RUBRICS[Method.BETTER]))
    window = sample.window
    boxes = [QRect(each.mapTo(window, QPoint()), each.size()) for each in view.preference.cards]
    assert (window.height(), len({box.top() for box in boxes})) == (720, 1)
    assert all(window.rect().contains(box) and box.height() > 250 for box in boxes)
    text = view.preference.cards[0].text
    usual = text.fontMetrics().height()
    window.zoom.step(3)
    assert text.fontMetrics().height() > usual
    sample.click("c is best")
    assert session.preferred() == [(0, 3)]


def test_a_disputed_pick_is_ruled_blind_for_the_whole_segment(sample):
    job = with_rubric(small_job(), RUBRICS[Method.BETTER])
    for rater, best in (("one", ALDER), ("two", BIRCH)):
        for column in (ALDER, BIRCH):
            answer(job, 0, column, rater, 100.0 * (column == best))
    begin(sample, job)
    sample.window.commands["rule"].trigger()
    dialog = sample.dialog()
    cards = dialog.compared.cards
    assert [each.button.text() for each in cards] == ["1: Picked by two", "2: Picked by one"]
    assert dialog.title.text() == "Dispute 1 of 1: segment 1"
    sample.click("1: Picked by two", dialog)
    assert [own[0] for own in human_scores(job).values()] == [0, 100]


def test_markdown_is_formatted_loads_nothing_and_can_be_marked(sample, tmp_path):
    picture = QImage(200, 200, QImage.Format.Format_RGB32)
    picture.fill(Qt.GlobalColor.magenta)
    picture.save(str(path := tmp_path / "a.png"))
    address = path.as_posix()
    text = f'---\nkept\n---\n\n**Bold** ![a]({address}) <img src="{address}"> [more](a.html)'
    job = small_job(Alder=[text, *TEXTS["Alder"][1:]])
    rubric = Rubric((USEFUL,), Spans.SEVERITY, is_translation=False, is_markdown=True)
    view, session = begin(sample, with_rubric(job, rubric))
    shown = view.output.formatted
    assert "kept" in shown.toPlainText()
    assert f'Bold [picture: {address}] <img src="{address}"> more (a.html)' in shown.toPlainText()
    assert "href" not in shown.toHtml()
    image = shown.grab().toImage()
    pixels = ((x, y) for x in range(0, image.width(), 9) for y in range(0, image.height(), 9))
    assert all(image.pixelColor(*each) != Qt.GlobalColor.magenta for each in pixels)
    assert not sample.window.state.meanings.could_help
    sample.click("5 very")
    sample.click("Mark errors")
    sample.qtbot.wait(20)
    click_word(sample, view.output.picker, "Bold")
    sample.click("Minor")
    (rating,) = ratings_of(job, Output(0, ALDER), Method.OWN)
    assert (rating.marks[0].words(job, session.output), rating.is_complete) == ("Bold", True)


def test_the_dialog_names_presets_and_says_what_is_wrong(sample):
    begin(sample, with_rubric(small_job()))
    sample.window.commands["study"].trigger()
    dialog = sample.dialog()
    sample.choose(dialog.method, "ESA: spans and a score from 0 to 100")
    assert dialog.criteria.rows[0].answers.text().startswith("0 = no meaning kept; 33")
    assert dialog.method.currentData() == Method.ESA
    sample.choose(dialog.method, "Your own")
    dialog.criteria.rows[0].answers.setText("poor to good")
    sample.click("Apply", dialog)
    assert dialog.problem.text().startswith("Criterion 1: write its points")
    dialog.criteria.rows[0].answers.setText("0; 3 = a;; b")
    sample.click("Apply", dialog)
    changed = replace(USEFUL, low=0, high=3, labels={"3": "a; b"})
    assert scheme_of(sample.job).rubric.criteria == (changed, *RUBRIC.criteria[1:])
