import pytest

from gramlight.workers.protocol import call, steps
from gramlight.workers.query import LiveQuery
from gramlight.workers.worker import DIED, Worker, is_idle
from support import dying

AN_HOUR_MS = 3_600_000


class Shouter:
    """A feature whose question is its text in capitals. It notes each answer that it is told of."""

    def __init__(self, owner, worker=None, **options):
        self.text, self.heard = "", []
        self.query = LiveQuery(owner, worker or Worker(owner), self.task, **options)
        self.query.answered.connect(lambda: self.heard.append(self.query.answer))

    def task(self):
        return call(str.upper, self.text) if self.text else None

    def ask(self, text):
        self.text = text
        self.query.ask()


@pytest.fixture
def shouter(owner):
    return Shouter(owner)


def test_only_the_newest_question_is_answered(shouter, settle):
    for text in ("one", "two", "three"):
        shouter.ask(text)
    assert shouter.query.answer is None
    settle()
    assert shouter.heard == ["THREE"]


def test_an_answer_shows_only_while_the_inputs_are_its_own(shouter, settle):
    shouter.ask("one")
    settle()
    shouter.text = "two"
    assert shouter.query.answer is None
    shouter.text = "one"
    assert shouter.query.answer == "ONE"


def test_an_answer_stays_while_its_subject_does(owner, settle):
    row = [1]
    shouter = Shouter(owner, subject=lambda: row[0])
    shouter.ask("one")
    settle()
    shouter.ask("one more")
    assert shouter.query.answer == "ONE"
    row[0] = 2
    assert shouter.query.answer is None
    settle()
    assert shouter.query.answer is None


def test_the_same_question_is_asked_again_only_after_cancel_or_forget(shouter, owner, settle):
    shouter.ask("one")
    settle()
    shouter.ask("one")
    assert is_idle(owner)
    shouter.query.cancel()
    assert shouter.query.answer == "ONE"
    shouter.ask("one")
    settle()
    shouter.query.forget()
    assert shouter.query.answer is None
    shouter.ask("one")
    settle()
    assert shouter.heard == ["ONE"] * 3


@pytest.mark.parametrize("drop", [lambda each: each.ask(""), lambda each: each.query.cancel()])
def test_a_dropped_question_is_never_answered(owner, settle, drop):
    worker = Worker(owner)
    dropped, other = Shouter(owner, worker), Shouter(owner, worker)
    dropped.ask("one")
    other.ask("two")
    drop(dropped)
    settle()
    assert (dropped.heard, other.heard) == ([], ["TWO"])


def test_a_pause_counts_as_work_and_takes_the_inputs_at_its_end(owner, settle):
    shouter = Shouter(owner, pause_ms=AN_HOUR_MS)
    shouter.text = "one"
    shouter.query.ask_soon()
    assert not is_idle(owner)
    shouter.query.ask_soon(0)
    shouter.query.ask_shortly()  # which must not put it off by an hour
    shouter.text = "two"
    settle()
    assert shouter.heard == ["TWO"]


def test_a_failure_is_told_and_lasts_until_the_next_question(owner, settle):
    tasks, told = [call(dying.die)], []
    query = LiveQuery(owner, Worker(owner), lambda: tasks[-1])
    query.failed.connect(told.append)
    query.ask()
    settle()
    assert (told, query.failure, query.answer) == ([DIED], DIED, None)
    tasks.append(call(abs, -1))
    query.ask()
    assert query.failure is None
    settle()
    assert query.answer == 1


def test_steps_start_over_after_a_crash(owner, settle, tmp_path):
    task, heard = steps(dying.die_midway, tmp_path / "tries"), []
    query = LiveQuery(owner, Worker(owner), lambda: task, on_step=heard.append)
    query.ask()
    settle()
    assert (heard, query.failure) == ([1, 1, 2], None)
