from PySide6.QtWidgets import QWidget

from gramlight.ui.editors.zoomed_text import ZOOM, ZoomedText

_STEP, _LEVELS = 1.12, range(-3, 9)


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
