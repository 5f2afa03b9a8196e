import pytest
from PySide6.QtCore import QObject

from gramlight.workers.worker import Worker, is_idle
from support.driver import PATIENCE_MS


@pytest.fixture
def owner(qtbot):
    """Stands for the window, as the parent of workers and of what asks them."""
    yield (owner := QObject())
    for worker in owner.findChildren(Worker):
        worker.stop()


@pytest.fixture
def settle(qtbot, owner):
    return lambda: qtbot.waitUntil(lambda: is_idle(owner), timeout=PATIENCE_MS)
