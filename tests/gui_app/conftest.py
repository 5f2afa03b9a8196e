import sys

import pytest
from PySide6.QtGui import QGuiApplication
from shiboken6 import isValid

import gramlight
from gramlight.shell.window import MainWindow
from support.driver import Driver
from support.fork_server import running_server


@pytest.fixture(scope="session")
def fork_server():
    with running_server() as client_arguments:
        yield client_arguments


@pytest.fixture(autouse=True)
def _forked_workers(request, monkeypatch):
    """Only Linux forks safely beside the system's libraries."""
    is_wanted = not request.node.get_closest_marker("fresh_workers")
    if sys.platform == "linux" and is_wanted and "qtbot" in request.fixturenames:
        arguments = request.getfixturevalue("fork_server")
        monkeypatch.setattr("gramlight.workers.worker.CHILD_ARGUMENTS", arguments)


@pytest.fixture
def start(qtbot, home):
    """Starts the app as a user would, on this test's own home folder."""
    drivers = []

    def start(window=None):
        drivers.append(Driver(qtbot, window or MainWindow(home)))
        return drivers[-1]

    yield start
    for driver in drivers:
        if isValid(driver.window):
            # Or closing would ask about an export that is just ending, and wait for ever.
            driver.window.exporter.cancel()
            driver.close()
    QGuiApplication.clipboard().clear()


@pytest.fixture
def all_jobs_large(monkeypatch):
    monkeypatch.setattr("gramlight.state.document.SMALL_JOB_BYTES", -1)


@pytest.fixture
def blank(start):
    return start(gramlight.create_window())


@pytest.fixture
def no_sample(monkeypatch):
    """For a test that opens its own files, which scoring the sample would only hold up."""
    monkeypatch.setattr("gramlight.help.lessons.Lessons.open_sample", lambda _: None)


@pytest.fixture
def sample(start):
    return start()
