"""The window's zoom, and the texts whose size follows it."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent, QWheelEvent
from PySide6.QtWidgets import QTextEdit, QWidget

ZOOM = "zoom"  # a property of the main window
_STEP = 1.12
_LEVELS = range(-3, 9)


class ZoomedText(QTextEdit):
    """A text whose size follows the window's zoom."""

    def apply_zoom(self, zoom: float) -> None:
        raise NotImplementedError

    def follow_zoom(self) -> None:
        self.apply_zoom(self.window().property(ZOOM) or 1.0)

    def showEvent(self, event: QShowEvent) -> None:
        self.follow_zoom()
        super().showEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        # Qt would zoom this text alone.
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            event.ignore()
        else:
            super().wheelEvent(event)


class Zoom:
    """The size of the texts under review. The rest of the window follows the system's own scale."""

    def __init__(self, window: QWidget) -> None:
        self._window, self.level = window, 0

    def step(self, distance: int) -> None:
        self.choose(self.level + distance)

    def choose(self, level: int) -> None:
        if level in _LEVELS:
            self.level = level
            self._window.setProperty(ZOOM, _STEP**level)
            for text in self._window.findChildren(ZoomedText):
                text.follow_zoom()
