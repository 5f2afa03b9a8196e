"""Whoever judges an answer sees the conversation that led to it."""

import json

import pytest

from gramlight.compare.view import ComparisonView
from gramlight.segments.model import SCORE
from gramlight.state.place import View
from gramlight_core.formats.loading import load
from gramlight_core.rating.package_contents import make_package
from gramlight_core.rating.packages import make_keys
from gramlight_core.rating.shares import StudyPlan
from support.cafe import CASES, json_lines
from support.files import imported
from support.rubric import with_rubric

SHOWN = (
    "System prompt: Answer briefly.\nUser: I write in Python.\nAssistant: Good. What do you need?"
)


@pytest.mark.parametrize("in_package", [False, True])
def test_a_rater_reads_the_earlier_turns_above_the_prompt(sample, in_package):
    job = with_rubric(imported(load(CASES / "chat-turns.jsonl")).job())
    if in_package:
        job = make_package(job, *make_keys(job, StudyPlan(("only",))))
    sample.window.resize(1280, 720)
    sample.window.files.start(job)
    if not in_package:
        sample.window.commands["rate"].trigger()
    view = sample.window.panels.rating.part
    sample.until(view.turns.isVisible)
    assert view.turns.toPlainText() == SHOWN
    assert view.source.picker.text == "How do I add up a list?"
    sample.window.state.place.rate(sample.window.state.session.output._replace(segment=1))
    assert view.turns.toPlainText() == "User: My train leaves at 9:40.\nAssistant: Noted."


def test_so_does_whoever_compares_an_answer_with_its_reference(sample):
    records = map(json.loads, (CASES / "chat-turns.jsonl").read_bytes().splitlines())
    content = json_lines(each | {"reference": each["response_a"]} for each in records)
    sample.window.files.start(imported(("a.jsonl", content)).job())
    place, turns = sample.window.state.place, sample.window.findChild(ComparisonView).turns
    place.show_view(View.COMPARE)
    sample.until(turns.isVisible)
    assert turns.toPlainText() == SHOWN
    place.go_to(1)
    assert turns.toPlainText().startswith("User: My train")


@pytest.mark.parametrize("lines", [1, 200])
def test_the_turns_take_no_more_room_than_they_need(sample, lines):
    content = (CASES / "chat-turns.jsonl").read_text("utf-8")
    content = content.replace("I write in Python.", "\\n".join(["I write in Python."] * lines))
    sample.window.resize(1280, 720)
    sample.window.files.start(imported(("a.jsonl", content)).job())
    sample.window.commands["rate"].trigger()
    view, segments = sample.window.panels.rating.part, sample.find("segmentTable")
    sample.until(lambda: view.turns.isVisible() and segments.isColumnHidden(SCORE))
    sample.settle()
    assert view.turns.document().blockCount() == 3
    assert view.turns.verticalScrollBar().isVisible() == (lines > 1)
    assert view.turns.height() <= view.source.height() * (1.1 if lines > 1 else 0.4)
    sample.press("Return")
    sample.until(lambda: not segments.isColumnHidden(SCORE))
