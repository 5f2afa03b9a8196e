"""Letting a window run until it is done."""

import time

import numpy as np
from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication


def wait(condition):
    ticking = QTimer(interval=2)
    ticking.start()
    while not condition():
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
    QApplication.processEvents()


def longest_stall(act, done):
    """Seconds until done, and the longest that the window went without answering."""
    ticks = [time.perf_counter()]
    timer = QTimer(interval=10, timeout=lambda: ticks.append(time.perf_counter()))
    timer.start()
    act()
    wait(done)
    timer.stop()
    ticks.append(time.perf_counter())
    return ticks[-1] - ticks[0], np.diff(ticks).max()
