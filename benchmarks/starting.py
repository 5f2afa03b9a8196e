"""From starting Python to a window that has painted a typed letter."""

import os
import tempfile
import time

from harness import fresh, row


def _type_into(window, editor, started):
    from PySide6.QtTest import QTest
    from PySide6.QtWidgets import QApplication

    QTest.qWaitForWindowExposed(window)
    QTest.keyClicks(editor, "x")
    QApplication.processEvents()
    seconds = time.time() - started
    if "x" not in editor.toPlainText():
        raise SystemExit("The letter did not arrive")
    window.close()
    return {"seconds": seconds}


def gramlight(started, home):
    os.environ["GRAMLIGHT_HOME"] = home
    from gramlight import cli, launch  # noqa: F401

    window = launch.open_window([])
    return _type_into(window, window.comparison.candidate.editor, started)


def empty(started, _home):
    import pyqtgraph
    from PySide6.QtWidgets import QTextEdit

    pyqtgraph.mkQApp()
    editor = QTextEdit()
    editor.resize(1280, 720)
    editor.show()
    return _type_into(editor, editor, started)


def main():
    runs = {"gramlight": [], "empty": []}
    for _ in range(9):
        for name, own in runs.items():
            with tempfile.TemporaryDirectory() as home:
                own.append(fresh(f"starting.{name}", time.time(), home))
    row(
        "Start, on the sample",
        runs["gramlight"],
        "an empty window that imports pyqtgraph",
        runs["empty"],
    )
