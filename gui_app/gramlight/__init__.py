"""Gramlight's window and command line. Importing this package does not load Qt."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Iterable
    from os import PathLike

    from PySide6.QtWidgets import QMainWindow

__all__ = ["create_window"]


def create_window(files: "Iterable[str | PathLike[str]]" = ()) -> "QMainWindow":
    """The main window, not yet shown, on these files or else on an empty comparison.

    It leaves the user's own layout and saved work alone. A QApplication is made if there is none.
    """
    from pathlib import Path

    from gramlight.process.application import application
    from gramlight.shell.window import MainWindow

    application()
    window = MainWindow(home=None)
    # Asking for the plot builds it, so that a script can find it by name at once.
    _ = window.panels.search.lanes.plot
    window.importer.open([Path(each) for each in files], ask=False)
    return window
