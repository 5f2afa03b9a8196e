"""The Review grid at 100,000 segments, beside a job of 1,000 and Qt's own table."""

import tempfile
import time
from itertools import cycle
from pathlib import Path

import numpy as np
from harness import duration, fresh
from inputs import wmt22
from large_job import write_texts
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QHeaderView, QTableWidget, QTableWidgetItem
from waiting import wait

from gramlight.process.application import application
from gramlight.process.tuning import tune_process
from gramlight.shell.window import MainWindow
from gramlight.state.place import View
from gramlight.workers.worker import is_idle

_TIMES, _SECONDS_APART = 150, 0.15


def painted(act):
    """The 95th percentile from an action until all that it changed is painted."""
    seconds = []
    for _ in range(_TIMES):
        start = time.perf_counter()
        act()
        QApplication.sendPostedEvents()
        seconds.append(time.perf_counter() - start)
        wait(lambda start=start: time.perf_counter() > start + _SECONDS_APART)
    return np.percentile(seconds, 95)


def turn_page(view):
    bar = view.verticalScrollBar()
    bar.triggerAction(bar.SliderAction.SliderPageStepAdd)


def in_window(count, with_reference):
    tune_process()
    application()
    with tempfile.TemporaryDirectory() as name:
        source, reference, system, *_ = write_texts(count, folder := Path(name).resolve())
        (window := MainWindow(folder / "home")).show()
        state, letters = window.state, cycle("noch ein Wort ")
        window.importer.open([source, *[reference] * with_reference, system], ask=False)
        wait(lambda: len(state.document.job) == count and not state.autosave.is_saving)
        wait(lambda: not state.corpus_scorer.pending())
        state.place.show_view(View.REVIEW)
        state.place.go_to(count // 2)
        view, control = window.panels.review.part, Qt.KeyboardModifier.ControlModifier
        window.activateWindow()  # as nothing else does where there is no window manager
        wait(lambda: is_idle(window) and window.isActiveWindow())
        results = {
            "A typed letter": painted(lambda: QTest.keyClicks(view.editor, next(letters))),
            "Confirm and go on": painted(
                lambda: QTest.keyClick(view.editor, Qt.Key.Key_Return, control)
            ),
        }
        assert state.place.segment == count // 2 + _TIMES
        state.place.go_to(0)
        results["A scrolled page"] = painted(lambda: turn_page(view.grid))
        window.close()
    return results


def in_table():
    """Wrapped plain text, with no tags, marks or editor."""
    application()
    source, _, system, *_ = wmt22().values()
    table = QTableWidget(len(source), 2)
    table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
    for row, texts in enumerate(zip(source, system, strict=True)):
        for column, text in enumerate(texts):
            table.setItem(row, column, QTableWidgetItem(text))
    table.resize(1000, 600)
    table.show()
    QTest.qWait(300)
    table.resizeRowsToContents()
    return {"page": painted(lambda: turn_page(table))}


def main():
    jobs = (1_000, False), (100_000, False), (100_000, True)
    results = [fresh("review.in_window", *job) for job in jobs]
    print("\n| Action | 1,000 segments | 100,000 | 100,000, with a reference column |")
    print("|---" * 4 + "|")
    for name in (each for each in results[0] if each != "megabytes"):
        print(f"| {name} | {' | '.join(duration(each[name]) for each in results)} |")
    print(f"\nA page of Qt's own table: {duration(fresh('review.in_table')['page'])}")
