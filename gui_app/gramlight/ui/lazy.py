"""Panels and plots that cost nothing until they are looked at."""

import sys
from collections.abc import Callable, Generator
from importlib import import_module
from threading import Thread
from typing import Generic, TypeVar

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from gramlight.process.pause import Pause
from gramlight.process.tuning import uncollected
from gramlight.ui.widgets import column

_REDRAW_MS = 250


_Part = TypeVar("_Part", bound=QWidget)
_QT_MODULES = ("QtCore", "QtGui", "QtWidgets", "QtSvg", "QtTest", "QtOpenGL", "QtOpenGLWidgets")
_CLASSES_AT_A_TIME = 12
_TURN_MS = 1


class Lazy(QWidget, Generic[_Part]):
    """Builds its part when it is first shown or asked for."""

    def __init__(self, build: Callable[[], _Part]) -> None:
        super().__init__()
        self._build, self._layout = build, column()
        self.setLayout(self._layout)
        self._part: _Part | None = None

    @property
    def part(self) -> _Part:
        if self._part is None:
            self._part = self._build()
            self._layout.addWidget(self._part)
            self.setFocusProxy(self._part)
        return self._part

    def showEvent(self, event: QShowEvent) -> None:
        self.part.show()
        self._layout.activate()


class FollowingPanel(QWidget):
    """Redraws a few times a second at most, and only while it is visible."""

    def __init__(self) -> None:
        super().__init__()
        self._soon = Pause(self, self.refresh, _REDRAW_MS)

    def refresh(self) -> None:
        raise NotImplementedError

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def refresh_soon(self) -> None:
        if self.isVisible():
            self._soon.start_unless_running()


class PlotLoader(QObject):
    """Imports pyqtgraph between keys: done at once, it takes a third of a second."""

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
