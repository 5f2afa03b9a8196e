"""Settings of a whole process: garbage collection, threads and memory."""

import gc
import os
import sys
from collections.abc import Callable
from threading import Lock, get_ident
from typing import TypeVar

_OBJECTS_BETWEEN_COLLECTIONS = 100_000
_LARGEST_REUSED_BLOCK = 8_000_000
_THREAD_TURN_SECONDS = 0.0001

_Result = TypeVar("_Result")
_uncollected_threads: set[int] = set()
_switching = Lock()


def uncollected(work: Callable[[], _Result]) -> _Result:
    """Runs without garbage collections. On another thread, one could free a widget and crash."""
    with _switching:
        _uncollected_threads.add(get_ident())
        gc.disable()
    try:
        return work()
    finally:
        with _switching:
            _uncollected_threads.remove(get_ident())
            if not _uncollected_threads:
                gc.enable()


def tune_process() -> None:
    # Importing and counting make very many small objects and few cycles.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    # One repaint calls Python hundreds of times, and each call waits out the file thread's turn.
    sys.setswitchinterval(_THREAD_TURN_SECONDS)
    # glibc reuses blocks up to the largest size yet freed (see mallopt). Above that, it would
    # fetch and return the pages of each array.
    bytes(_LARGEST_REUSED_BLOCK)


def paint_without_display() -> None:
    """To be called before Qt starts, by a process that only writes a PDF or a picture."""
    # Elsewhere the usual platform needs no display, and the offscreen one finds no fonts.
    if sys.platform not in ("win32", "darwin"):
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
