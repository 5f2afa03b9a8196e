"""A job of 100,000 segments and three systems, beside one of 1,000: does the window keep up?"""

import tempfile
import time
from itertools import cycle, islice
from pathlib import Path

import numpy as np
from inputs import wmt22
from PySide6.QtCore import QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from typing_speed import wait

from gramlight.window import MainWindow, application
from gramlight_core.review.selection import Query


def longest_stall(act, done):
    """Seconds until done, and the longest that the window went without answering."""
    ticks = [time.perf_counter()]
    timer = QTimer(interval=5, timeout=lambda: ticks.append(time.perf_counter()))
    timer.start()
    act()
    wait(done)
    timer.stop()
    ticks.append(time.perf_counter())
    return ticks[-1] - ticks[0], np.diff(ticks).max()


def each(act, times=60):
    seconds = []
    for _ in range(times):
        start = time.perf_counter()
        act()
        QApplication.processEvents()
        seconds.append(time.perf_counter() - start)
        QTest.qWait(30)
    return np.percentile(seconds, 95), max(seconds)


def measure(count, folder):
    paths = []
    for name, lines in wmt22().items():
        paths.append(folder / name)
        paths[-1].write_text("\n".join(islice(cycle(lines), count)), "utf-8")
    window = MainWindow(folder / "home")
    window.show()
    workspace, bar = window.workspace, window.segments.table.verticalScrollBar()

    def query(**fields):
        return longest_stall(
            lambda: workspace.set_query(Query(**fields)), lambda: window.listing.is_settled
        )

    yield (
        "import",
        longest_stall(
            lambda: window.files.open(paths, ask=False), lambda: len(workspace.job) == count
        ),
    )
    yield "scroll a page", each(lambda: bar.setValue(bar.value() + 9))
    yield "next segment", each(window.commands["next"].trigger)
    yield "type", each(lambda: QTest.keyClicks(window.comparison.candidate.editor, "a"))
    yield "confirm", each(window.commands["confirm"].trigger)
    yield "rest of scoring", longest_stall(lambda: None, lambda: not window.scoreboard.owed())
    yield "sort by chrF", query(order="least_first")
    yield "sort by BLEU", query(order="least_first", score="bleu")
    yield "filter by text", query(text="Haus")
    path = window.keeper.path
    window.files.new()
    yield (
        "reopen",
        longest_stall(lambda: window.files.reopen(path), lambda: not window.scoreboard.owed()),
    )
    window.close()


def main():
    application()
    results = []
    for count in (1_000, 100_000):
        with tempfile.TemporaryDirectory() as folder:
            results.append(dict(measure(count, Path(folder))))
    print("ms (95th percentile or total; longest stall) at 1,000 and at 100,000 segments")
    for name, small in results[0].items():
        large = results[1][name]
        figures = "".join(f"{seconds * 1e3:9.0f}" for seconds in (*small, *large))
        print(f"{name:16}{figures}  {large[0] / small[0]:6.1f}x")


if __name__ == "__main__":
    main()
