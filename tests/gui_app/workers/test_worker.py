import os
import signal
import sys
import time

import pytest
from PySide6.QtCore import QObject

from gramlight.workers.protocol import SentOnce, call, steps
from gramlight.workers.worker import DIED, STOPPED, Worker
from support import dying

pytestmark = pytest.mark.fresh_workers


@pytest.fixture
def ask(qtbot):
    owner = QObject()
    worker = Worker(owner, patience_ms=1500)
    heard = []

    def ask(function, *arguments, wait=True):
        worker.submit(
            "test", call(function, *arguments), on_result=heard.append, on_failure=heard.append
        )
        if wait:
            qtbot.waitUntil(lambda: worker.is_idle, timeout=60_000)
        return heard

    ask.worker = worker
    yield ask
    worker.stop()


def test_only_the_newest_request_is_answered(ask):
    for number in range(20):
        ask(abs, -number, wait=False)
    assert ask(abs, -99) == [99]


def test_a_worker_stuck_on_a_superseded_request_is_replaced(ask, qtbot):
    numbers = SentOnce([1, 2, 3])
    ask(dying.sum_of, numbers)
    ask(time.sleep, 600, wait=False)
    qtbot.wait(300)
    assert ask(dying.sum_of, numbers) == [6, 6]


def test_a_dead_worker_is_reported_and_the_next_request_served(ask):
    assert "process stopped" in str(ask(os._exit, 1)[0])
    assert ask(print, "stray output")[-1] is None


@pytest.mark.skipif(sys.platform == "win32", reason="Qt writes from a thread of its own there")
def test_a_flushed_request_is_carried_out_while_the_window_is_busy(ask, tmp_path):
    heard, sign = ask(abs, -1), tmp_path / "done"
    ask(os.mkdir, sign, wait=False)
    ask.worker.flush()
    for _ in range(3_000):
        if not sign.exists():
            time.sleep(0.01)
    assert sign.exists()
    assert heard == [1]


def request(worker, channel, task, **options):
    heard = []
    worker.submit(channel, task, on_step=heard.append, on_failure=heard.append, **options)
    return heard


def test_a_deadly_request_is_tried_three_times_and_harms_no_other(ask, qtbot, tmp_path):
    log = tmp_path / "tries"
    ask(abs, 1)
    deadly = request(ask.worker, "deadly", call(dying.die, log))
    assert ask(dying.sum_of, SentOnce([1, 2])) == [1, 3]
    assert deadly == [DIED]
    assert log.read_text() == "xxx"


@pytest.mark.parametrize(("repeatable", "expected"), [(False, [1, DIED]), (True, [1, 1, 2])])
def test_results_come_twice_only_where_that_is_harmless(ask, qtbot, tmp_path, repeatable, expected):
    heard = request(
        ask.worker, "a", steps(dying.die_midway, tmp_path / "tries"), repeatable=repeatable
    )
    qtbot.waitUntil(lambda: ask.worker.is_idle, timeout=60_000)
    assert heard == expected


def test_replacing_a_stuck_process_repeats_no_result(ask, qtbot):
    heard = request(ask.worker, "a", steps(dying.hang_midway))
    qtbot.waitUntil(lambda: bool(heard), timeout=60_000)
    ask(abs, -1, wait=False)
    ask(abs, -2, wait=False)
    qtbot.waitUntil(lambda: len(heard) == 2, timeout=60_000)
    assert heard == [1, STOPPED]


def test_a_process_that_cannot_start_is_given_up(ask, monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "gone"))
    assert ask(abs, -1) == [DIED]


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl+C cannot be sent to one process there")
def test_ctrl_c_leaves_a_worker_alone_from_its_start(ask, qtbot, capfd):
    heard = ask(os.getpid, wait=False)
    pid = ask.worker._process.processId()

    def has_answered():
        os.kill(pid, signal.SIGINT)
        return bool(heard)

    qtbot.waitUntil(has_answered, timeout=60_000)
    assert ask(os.getpid) == [pid, pid]
    assert "Traceback" not in capfd.readouterr().err
