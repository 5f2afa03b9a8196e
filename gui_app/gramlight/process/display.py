"""Plain messages for a desktop that Qt cannot start on. Left alone, Qt aborts."""

import builtins
import ctypes
import os
import sys
from pathlib import Path

from gramlight_core.messages import InputError, Message

_DEBIAN_PACKAGES = (
    "libegl1 libgl1 libglib2.0-0 libfontconfig1 libdbus-1-3 libxkbcommon-x11-0 libxcb-cursor0 "
    "libxcb-icccm4 libxcb-keysyms1 libxcb-shape0"
)
_NO_DISPLAY = (
    "There is no display to open the window on ({cause}). Start Gramlight from a desktop, or "
    "with `ssh -X`. `gramlight score` works without one."
)


def _check_display() -> None:
    variables = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    if sys.platform == "linux" and not any(map(os.environ.get, variables)):
        raise InputError(_NO_DISPLAY, cause="DISPLAY is not set")


def _import_qt() -> None:
    usual_import = builtins.__import__
    try:
        import PySide6.QtWidgets  # noqa: F401
    except ImportError as error:
        raise InputError(_missing_library(error)) from error
    # PySide hooks every later import and reads the module's source, for the sake of its
    # `from __feature__ import`. We use no such feature, and the hook slows the start.
    builtins.__import__ = usual_import


def start_qt() -> None:
    _check_display()
    _import_qt()
    from PySide6.QtCore import QLibraryInfo, QtMsgType, qInstallMessageHandler

    from gramlight.process.application import application

    def explain(kind: QtMsgType, _context: object, text: str) -> None:
        if kind != QtMsgType.QtFatalMsg:
            return
        platform = os.environ.get("QT_QPA_PLATFORM") or os.environ.get("DISPLAY")
        message = Message(_NO_DISPLAY, cause=f"Qt cannot use {platform or 'it'}")
        plugins = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath))
        for plugin in plugins.glob("platforms/libqxcb.so"):
            try:
                ctypes.CDLL(str(plugin))
            except OSError as error:
                message = _missing_library(error)
        os.write(2, f"gramlight: {message}\n".encode())
        # Qt aborts as soon as this handler returns, and no exception can pass through it.
        os._exit(2)

    previous = qInstallMessageHandler(explain)
    application()
    qInstallMessageHandler(previous)


def _missing_library(error: Exception) -> Message:
    return Message(
        "Qt needs a system library that is missing ({cause}). On Debian or Ubuntu, run:\n"
        "  sudo apt install {packages}",
        cause=error,
        packages=_DEBIAN_PACKAGES,
    )
