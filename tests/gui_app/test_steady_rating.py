"""What a rater is shown: buttons that stay in place, no hints when blind, a pick among criteria."""

from collections import defaultdict
from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QAbstractButton, QSlider

from gramlight.state.findings import CheckedText
from gramlight_core.job.work import Output
from gramlight_core.rating.package_contents import make_package
from gramlight_core.rating.ratings import Method
from gramlight_core.rating.rubric import RUBRICS, Rubric, Spans
from gramlight_core.rating.shares import StudyPlan
from gramlight_core.rating.study import plan_study
from gramlight_core.rating.trials import KNOWN, KnownSegment, TrialUse
from support.rubric import BEST_ONE, RUBRIC, USEFUL, WHY, answer, with_rubric
from support.study import ALDER, BIRCH, TEXTS, human_scores, small_job


def begin(app, job):
    app.window.resize(1280, 720)
    app.window.files.start(job)
    if not app.window.state.place.is_rating:
        app.window.commands["rate"].trigger()
    app.qtbot.wait(20)
    return app.window.panels.rating.part, app.window.state.session


def places(view):
    """Where each control is. A button of the key bar goes by its key, as its words change."""
    for control in (*view.findChildren(QAbstractButton), *view.findChildren(QSlider)):
        name = getattr(control, "choice", control)
        if name and control.isVisible() and not view.marking.asks_category:
            yield getattr(name, "key", name), control.mapTo(view.window(), QPoint()).toTuple()
    for index in range(view.tabs.count()) if view.tabs.isVisible() else ():
        yield index, view.tabs.mapTo(view.window(), view.tabs.tabRect(index).topLeft()).toTuple()
    yield "bar", view.keys.mapTo(view.window(), QPoint()).toTuple()


@pytest.mark.parametrize(
    ("rubric", "keys"),
    [
        (RUBRICS[Method.MQM], "1 Right 1 A M N Return Return Del Return Return"),
        (RUBRICS[Method.ESA], "Right 1 N Return End 2 Return 6 6 Return Return Space"),
        (RUBRICS[Method.BETTER], "1 D Return Return T"),
        (replace(RUBRIC, spans=Spans.SEVERITY, is_markdown=True), "4 1 V Right 1 Return 2 Return"),
        (Rubric((BEST_ONE, USEFUL)), "1 Return Return 4 Return Return 2 P Return"),
    ],
    ids=["mqm", "esa", "pick", "own", "pick and scale"],
)
def test_no_control_moves_through_practice_and_a_rating(sample, rubric, keys):
    job = with_rubric(small_job(), rubric)
    for column in (ALDER, BIRCH):
        answers = (each.options[0] if each.options else each.high for each in rubric.criteria[:3])
        answer(job, 1, column, "lead", *answers)
    job.apply(KNOWN.at(1, KnownSegment(TrialUse.PRACTICE, "lead")))
    (key,) = plan_study(job, StudyPlan(("one",)))
    view, session = begin(sample, make_package(job, key))
    first, seen = session.output, defaultdict(set)
    for press in (*keys.split(), "Ctrl+Down", "Ctrl+Down"):
        for name, place in places(view):
            seen[name].add(place)
        sample.press(press)
        sample.qtbot.wait(1)
    assert (session.own_ratings.has_rated(first), len(seen) > 4) == (True, True)
    assert {name: found for name, found in seen.items() if len(found) > 1} == {}


def test_the_token_for_omissions_is_framed_and_explained(sample):
    view, _ = begin(sample, with_rubric(small_job(), RUBRICS[Method.ESA]))
    picker = view.output.picker
    assert [each.spans.tolist() for each in picker.marks] == [[list(picker.token_span)]]
    assert view.guide.toPlainText().startswith("[MISSING]: Not part of the translation.")


@pytest.mark.parametrize(
    ("plan", "has_hints"), [({}, False), ({"with_hints": True}, True), ({"blind": False}, True)]
)
def test_blind_raters_get_hints_only_if_the_lead_asks(sample, plan, has_hints):
    job = small_job(Alder=["the (red boat", *TEXTS["Alder"][1:]])
    (key,) = plan_study(job, StudyPlan(("one",), systems=(ALDER,), **plan))
    view, session = begin(sample, make_package(job, key))
    state = sample.window.state
    sample.until(lambda: state.job_checks.store.to_show(CheckedText(session.output, True)))
    assert bool(view.marking.suggestions()) == state.meanings.could_help == has_hints
    assert not sample.window.commands["checks"].isEnabled()


def test_a_pick_is_followed_by_the_other_criteria_and_can_be_changed(sample):
    view, session = begin(sample, with_rubric(small_job(), Rubric((BEST_ONE, USEFUL))))
    sample.press("2", "Return", "3", "Return", "5", "P", "1", "2", "Return", "Return")
    assert (session.output, view.preference.isVisible()) == ((1, ALDER), True)
    given = [session.own_ratings.rating(Output(0, n)).answers for n in (ALDER, BIRCH)]
    assert [(each[BEST_ONE.key], each[USEFUL.key]) for each in given] == [(100, 3), (0, 5)]
    sample.press("1", "Return")
    assert view.form.isVisible()
    sample.press("Ctrl+Z")
    assert (view.preference.isVisible(), session.rating) == (True, None)


def test_a_pick_alone_does_not_call_the_outputs_faultless(sample):
    _, session = begin(sample, with_rubric(small_job(), Rubric((BEST_ONE, WHY), Spans.CATEGORY)))
    sample.press("1", "Return")
    assert session.own_ratings.count_rated() == 0
    sample.press("Return", "Right", "2", "S", "Return")
    assert (session.own_ratings.count_rated(), session.output) == (2, (1, ALDER))


def test_differences_are_shaded_in_the_texts_as_they_are_shown(sample):
    job = small_job(Alder=["😀 the **red** boat"] * 4, Birch=["😀 the blue boat sails"] * 4)
    view, _ = begin(sample, with_rubric(job, Rubric((BEST_ONE,), is_markdown=True)))

    def shaded():
        selections = (card.text.extraSelections() for card in view.preference.cards)
        return ["".join(each.cursor.selectedText() for each in found) for found in selections]

    sample.click("Show the differences")
    assert shaded() == ["red", "blue sails"]
    sample.press("D")
    assert shaded() == ["", ""]


def test_a_ruling_upholds_a_raters_pick_with_their_other_answers(sample):
    job = with_rubric(small_job(), Rubric((USEFUL, BEST_ONE)))
    for rater, given in (("one", [(5, 100), (2, 0)]), ("two", [(4, 0), (3, 100)])):
        for column, answers in zip((ALDER, BIRCH), given, strict=True):
            answer(job, 0, column, rater, *answers)
    begin(sample, job)
    sample.window.commands["rule"].trigger()
    dialog = sample.dialog()
    assert dialog.compared.cards[0].button.text() == "1: Picked by two"
    sample.click("two is right", dialog)
    assert [own[0] for own in human_scores(job).values()] == [4, 3]
