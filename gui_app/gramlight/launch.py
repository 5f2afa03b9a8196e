"""Starts the app on the user's own layout and work."""

import gc
import os
import signal
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from platformdirs import user_data_path

from gramlight.display import check_display, start_qt

if TYPE_CHECKING:
    from gramlight.window import MainWindow

_TITLE_BAR = 30


def launch(files: Sequence[Path]) -> None:
    _window = open_window(files)
    from gramlight.window import application

    # Python's own handler would wait for Qt's loop to end. Work is saved as it is done.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    application().exec()


def open_window(files: Sequence[Path]) -> "MainWindow":
    check_display()
    start_qt()
    from gramlight.window import MainWindow

    home = os.environ.get("GRAMLIGHT_HOME") or user_data_path("Gramlight", appauthor=False)
    window = MainWindow(Path(home))
    room = window.screen().availableGeometry()
    if window.height() + _TITLE_BAR > room.height() or window.width() > room.width():
        window.showMaximized()
    else:
        window.show()
    # What is here by now stays, and need not be looked through at each collection.
    gc.freeze()
    if files:
        window.files.open(files, ask=False)
    return window
