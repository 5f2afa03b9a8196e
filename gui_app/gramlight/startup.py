"""Starts the window on the user's own layout and work, and closes it when the system asks.

The system asks on Ctrl+C, `kill`, a closed terminal or logging out.
"""

import gc
import signal
import socket
import sys
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from gramlight.process.display import start_qt
from gramlight.process.faults import log_fault
from gramlight.process.tuning import uncollected
from gramlight_core.home import home_folder
from gramlight_core.messages import Message

if TYPE_CHECKING:
    from gramlight.shell.window import MainWindow

_TITLE_BAR = 30
_ENDING = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")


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

    from gramlight.preferences.looks import install_language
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


def catch_signals() -> tuple[socket.socket, socket.socket]:
    """A signal then only writes a byte to the second socket, for the first to read.

    Python may run a handler in the middle of a save, and never while Qt waits, so the handler
    itself does not close anything.
    """
    reader, writer = socket.socketpair()
    writer.setblocking(False)
    signal.set_wakeup_fd(writer.fileno())
    for number in (getattr(signal, name) for name in _ENDING if hasattr(signal, name)):
        # As under nohup.
        if signal.getsignal(number) is not signal.SIG_IGN:
            signal.signal(number, _let_second_interrupt_through)
    return reader, writer


def _let_second_interrupt_through(number: int, _frame: object) -> None:
    """So that Ctrl+C, pressed twice, still ends a window that hangs."""
    if number == signal.SIGINT:
        signal.signal(number, signal.SIG_DFL)


def close_when_told(window: "MainWindow", sockets: tuple[socket.socket, socket.socket]) -> None:
    from PySide6.QtCore import QSocketNotifier
    from PySide6.QtGui import QGuiApplication

    app = QGuiApplication.instance()
    assert isinstance(app, QGuiApplication)
    notifier = QSocketNotifier(sockets[0].fileno(), QSocketNotifier.Type.Read, window)

    def end() -> None:
        notifier.setEnabled(False)
        window.shut_down()
        # Not quit(), which an open dialog can refuse.
        app.exit()

    notifier.activated.connect(end)
    # Logging out can still be cancelled at this point, so the window stays.
    app.commitDataRequest.connect(lambda _manager: window.state.autosave.save_all())
    app.aboutToQuit.connect(window.shut_down)
