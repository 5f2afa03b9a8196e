"""From starting Python to a window that has painted a typed letter."""

import os
import tempfile
import time
from contextlib import suppress

from harness import duration, fresh, peak_megabytes, row, typical


def _type_into(window, editor, started):
    from PySide6.QtTest import QTest
    from PySide6.QtWidgets import QApplication

    QTest.qWaitForWindowExposed(window)
    QTest.keyClicks(editor, "x")
    QApplication.processEvents()
    seconds = time.time() - started
    if "x" not in editor.toPlainText():
        raise SystemExit("The letter did not arrive")
    return {"seconds": seconds, "megabytes": peak_megabytes()}


def gramlight(started, home):
    os.environ["GRAMLIGHT_HOME"] = home
    from gramlight import cli

    result = {}

    def open_and_type(files):
        from gramlight.startup import open_window

        window = open_window(files)
        result.update(_type_into(window, window.panels.comparison.candidate.editor, started))
        from waiting import longest_stall

        _, result["pause"] = longest_stall(
            lambda: None,
            lambda: window.state.beam_search.result and window.panels.search.lanes.is_drawn,
        )
        window.close()

    # The real entry point, up to where it would hand over to Qt's loop.
    cli._open_window.callback = open_and_type
    with suppress(SystemExit):
        cli.main()
    return result


def empty(started, _home):
    import pyqtgraph
    from PySide6.QtWidgets import QTextEdit

    pyqtgraph.mkQApp()
    editor = QTextEdit()
    editor.resize(1280, 720)
    editor.show()
    return _type_into(editor, editor, started)


def main(turns=25):
    runs = {"gramlight": [], "empty": []}
    for _ in range(turns):
        for name, own in runs.items():
            with tempfile.TemporaryDirectory() as home:
                own.append(fresh(f"starting.{name}", time.time(), home))
    pause = duration(typical(runs["gramlight"], "pause"))
    row(
        f"Start, on the sample (then a pause of {pause} for the first plot)",
        runs["gramlight"],
        "an empty window that imports pyqtgraph",
        runs["empty"],
    )
