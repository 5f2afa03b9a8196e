"""Starts the app on the user's own layout and work."""

import gc
import sys
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from gramlight.process.display import start_qt
from gramlight.process.faults import log_fault
from gramlight.process.tuning import uncollected
from gramlight.startup.shutdown import catch_signals, close_when_told
from gramlight_core.home import home_folder
from gramlight_core.messages import Message

if TYPE_CHECKING:
    from gramlight.shell.window import MainWindow

_TITLE_BAR = 30


def launch(files: Sequence[Path]) -> None:
    signals = catch_signals()
    window = open_window(files)
    from gramlight.process.application import Application, application

    close_when_told(window, signals)
    if isinstance(app := application(), Application):
        app.open_files_with(partial(window.importer.open, ask=False))
    app.exec()


def open_window(files: Sequence[Path]) -> "MainWindow":
    # Nearly all that the start makes stays, so a collection would find nothing, now or later.
    window = uncollected(_show_window)
    gc.freeze()
    if files:
        window.importer.open(files, ask=False)
    return window


def _show_window() -> "MainWindow":
    start_qt()
    from PySide6.QtGui import QGuiApplication

    from gramlight.preferences.language import install_language
    from gramlight.preferences.store import PreferenceStore
    from gramlight.process.application import application
    from gramlight.shell.window import MainWindow

    install_language(application(), PreferenceStore(home_folder()).text("language"))
    room = QGuiApplication.primaryScreen().availableSize()
    window = MainWindow(home_folder(), room)
    sys.excepthook = lambda _kind, error, _trace: survive(window, error)
    if window.height() + _TITLE_BAR > room.height() or window.width() >= room.width():
        window.showMaximized()
    else:
        window.show()
    return window


def survive(window: "MainWindow", error: BaseException) -> None:
    """Qt goes on after an exception in a slot, and so can the user."""
    fault, saved = log_fault(error), False
    with suppress(Exception):
        window.state.autosave.save_all()
        saved = not window.state.autosave.failure
    template = (
        "{fault} Your work is saved."
        if saved
        else "{fault} Your latest work could not be saved: try Save As."
    )
    # The window itself may be gone by now.
    with suppress(RuntimeError):
        window.notice.tell(Message(template, fault=fault))
