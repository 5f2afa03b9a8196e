import os
import sys
import time

import pytest
from PySide6.QtCore import QObject

from gramlight.workers.protocol import Kept
from gramlight.workers.tasks import once
from gramlight.workers.worker import Worker


@pytest.fixture
def ask(qtbot):
    owner = QObject()
    worker = Worker(owner, patience_ms=1500)
    heard = []

    def ask(function, *arguments, wait=True):
        worker.submit(
            "test", once, function, *arguments, on_result=heard.append, on_failure=heard.append
        )
        if wait:
            qtbot.waitUntil(lambda: worker.is_idle, timeout=60_000)
        return heard

    ask.worker = worker
    yield ask
    worker.stop()


def test_only_the_newest_order_is_answered(ask):
    for number in range(20):
        ask(abs, -number, wait=False)
    assert ask(abs, -99) == [99]


def test_a_worker_stuck_on_a_superseded_order_is_replaced(ask, qtbot):
    kept = Kept([1, 2, 3])
    ask(len, kept)
    ask(time.sleep, 600, wait=False)
    qtbot.wait(300)
    assert ask(sum, kept) == [3, 6]


def test_a_dead_worker_is_reported_and_the_next_order_served(ask):
    assert "process stopped" in str(ask(os._exit, 1)[0])
    assert ask(print, "stray output")[-1] is None


@pytest.mark.skipif(sys.platform == "win32", reason="Qt writes from a thread of its own there")
def test_a_flushed_order_is_carried_out_while_the_window_is_busy(ask, tmp_path):
    heard, sign = ask(abs, -1), tmp_path / "done"
    ask(os.mkdir, sign, wait=False)
    ask.worker.flush()
    for _ in range(3_000):
        if not sign.exists():
            time.sleep(0.01)
    assert sign.exists()
    assert heard == [1]
