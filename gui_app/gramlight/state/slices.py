"""Long work on the window's own thread, a few milliseconds at a time."""

from collections.abc import Callable, Generator
from typing import Any

from PySide6.QtCore import QObject

from gramlight.process.pause import Pause


class Slices(QObject):
    """For work that has to see the job as it is this moment, such as filtering while typing."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._running: tuple[Generator[None, None, Any], Callable[[Any], None]] | None = None
        self._timer = Pause(self, self._advance)

    @property
    def is_running(self) -> bool:
        return self._running is not None

    def run(self, steps: Generator[None, None, Any], done: Callable[[Any], None]) -> None:
        """Replaces what is running. The first step, all that a small job needs, is taken now."""
        self._running = steps, done
        self._advance()

    def cancel(self) -> None:
        self._running = None
        self._timer.stop()

    def _advance(self) -> None:
        if not self._running:
            return
        steps, done = self._running
        try:
            next(steps)
            self._timer.start()
        except StopIteration as finished:
            self.cancel()
            done(finished.value)
