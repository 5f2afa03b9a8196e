"""Panels that cost nothing until they are looked at."""

from collections.abc import Callable
from typing import Generic, TypeVar

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from gramlight.process.pause import Pause
from gramlight.ui.widgets import column

_REDRAW_MS = 250


_Part = TypeVar("_Part", bound=QWidget)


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
