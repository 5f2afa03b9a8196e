"""Imports pyqtgraph without a pause in typing: done at once, it takes a third of a second."""

import sys
from collections.abc import Generator
from importlib import import_module
from threading import Thread

from PySide6.QtCore import QObject, Signal

from gramlight.process.pause import Pause
from gramlight.process.tuning import uncollected

_QT_MODULES = ("QtCore", "QtGui", "QtWidgets", "QtSvg", "QtTest", "QtOpenGL", "QtOpenGLWidgets")
_CLASSES_AT_A_TIME = 12
_TURN_MS = 1


class PlotLoader(QObject):
    loaded = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._steps = _importing()
        self._timer = Pause(self, self._advance, _TURN_MS)

    @property
    def is_loading(self) -> bool:
        return self._timer.isActive()

    def is_ready(self) -> bool:
        """If pyqtgraph is not imported yet, this starts the import, and `loaded` follows."""
        if "pyqtgraph" not in sys.modules and not self.is_loading:
            self._timer.start()
        return not self.is_loading

    def _advance(self) -> None:
        try:
            next(self._steps)
            self._timer.start()
        except StopIteration:
            self.loaded.emit()


def _importing() -> Generator[None, None, None]:
    # PySide builds each class on first use, and pyqtgraph touches them all. That is not safe on
    # another thread, so it is done here, a few at a time. The rest is plain Python.
    for name in _QT_MODULES:
        module = import_module(f"PySide6.{name}")
        for number, member in enumerate(dir(module) if name in _QT_MODULES[:3] else [""]):
            getattr(module, member, None)
            if not number % _CLASSES_AT_A_TIME:
                yield
    thread = Thread(target=uncollected, args=[lambda: import_module("pyqtgraph")])
    thread.start()
    while thread.is_alive():
        yield
