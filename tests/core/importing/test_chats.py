"""The turns of a chat that come before its prompt."""

import pytest

from gramlight_core.formats.loading import load
from gramlight_core.job.conversation import earlier_turns
from gramlight_core.job.repeats import open_repeats
from gramlight_core.job.work import Output
from gramlight_core.rating.own_ratings import OwnRatings
from gramlight_core.rating.package_contents import make_package
from gramlight_core.rating.packages import make_keys
from gramlight_core.rating.ratings import Method
from gramlight_core.rating.shares import StudyPlan
from gramlight_core.store.files import read_job
from gramlight_core.store.saved_job import SavedJob, new_job_rows
from support.cafe import ALDER, BIRCH, CASES, ENGLISH, json_lines, texts_by_role
from support.files import imported

IN_THE_CASE = [
    (
        ("system", "Answer briefly."),
        ("user", "I write in Python."),
        ("assistant", "Good. What do you need?"),
    ),
    (("user", "My train leaves at 9:40."), ("assistant", "Noted.")),
]
EARLIER = (("system", "Translate."), ("user", "Good morning."), ("assistant", "Guten Morgen."))


def saved(job):
    return SavedJob.of_rows(new_job_rows(job)).job


def messages(*turns):
    return [{"role": speaker, "content": text} for speaker, text in turns]


def test_a_job_keeps_them():
    job = saved(imported(load(CASES / "chat-turns.jsonl")).job())
    assert [earlier_turns(job, n) for n in range(2)] == IN_THE_CASE
    assert job.source_text(0) == "How do I add up a list?"


def test_a_job_that_was_saved_without_them_gets_them_from_its_file():
    job = read_job(CASES.parents[1] / "store/format-3/chat.gramlight").job
    assert [earlier_turns(job, n) for n in range(2)] == IN_THE_CASE


@pytest.mark.parametrize("blind", [True, False])
def test_so_does_a_package(blind):
    job = imported(load(CASES / "chat-turns.jsonl")).job()
    for key in make_keys(job, StudyPlan(("first", "second"), overlap=0, blind=blind)):
        (segment,) = key.assignment.segments
        assert earlier_turns(saved(make_package(job, key)), 0) == IN_THE_CASE[segment]


LAYOUTS = {
    "whole": lambda asked, said: {
        "messages": messages(*EARLIER, ("user", asked), ("assistant", said))
    },
    "system apart": lambda asked, said: {
        "system": "Translate.",
        "messages": messages(*EARLIER[1:], ("user", asked)),
        "response": said,
    },
    "context": lambda asked, said: {
        "context": messages(*EARLIER, ("user", asked)),
        "response": said,
    },
    "history": lambda asked, said: {
        "history": messages(*EARLIER),
        "prompt": asked,
        "response": said,
    },
    "pairs": lambda asked, said: {
        "system": "Translate.",
        "history": [["Good morning.", "Guten Morgen."]],
        "instruction": asked,
        "output": said,
    },
    "parts": lambda asked, said: {
        "messages": [
            each | {"content": [{"type": "text", "text": each["content"]}]}
            for each in messages(*EARLIER, ("user", asked), ("assistant", said))
        ]
    },
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_they_are_found_in_each_usual_layout(layout):
    job = imported(("a.jsonl", json_lines(map(LAYOUTS[layout], ENGLISH, ALDER)))).job()
    assert texts_by_role(job) == (ENGLISH, [], [ALDER])
    assert {earlier_turns(job, n) for n in range(5)} == {EARLIER}


def test_a_model_s_name_is_no_system_prompt():
    records = (
        {"system": "Alder 2.1", "messages": messages(("user", asked), ("assistant", said))}
        for asked, said in zip(ENGLISH, ALDER, strict=True)
    )
    assert earlier_turns(imported(("a.jsonl", json_lines(records))).job(), 0) == ()


@pytest.mark.parametrize("step", [1, -1])
def test_rivals_earlier_answers_are_all_shown_in_an_order_that_names_no_system(step):
    def log(earlier, answers):
        opening = ("user", "Good morning."), ("assistant", earlier)
        return json_lines(
            {"messages": messages(*opening, ("user", asked), ("assistant", said))}
            for asked, said in zip(ENGLISH, answers, strict=True)
        )

    files = [("a.jsonl", log("Moin.", ALDER)), ("b.jsonl", log("Guten Morgen.", BIRCH))]
    turns = earlier_turns(imported(*files[::step]).job(), 0)
    assert [each.text for each in turns] == ["Good morning.", "Guten Morgen.", "Moin."]


def test_one_prompt_in_two_conversations_is_no_repeat():
    def record(earlier, answer):
        turns = ("user", earlier), ("assistant", "Noted."), ("user", "Is it even?")
        return {"messages": messages(*turns), "response": answer}

    rows = [("Take 4.", "Yes."), ("Take 5.", "Yes."), ("Take 4.", "Yes."), ("Take 7.", "No.")]
    job = imported(("a.jsonl", json_lines(record(*each) for each in rows))).job()
    first, *others = (Output(n, job.systems[0]) for n in range(4))
    assert OwnRatings(job, "me", Method.ESA).repeats(first, others) == [others[1]]
    assert open_repeats(job, 0) == []
