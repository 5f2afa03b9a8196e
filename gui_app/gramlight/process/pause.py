"""A call that waits a moment, so that a burst of changes costs only one."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer


class Pause(QTimer):
    """`start` begins the wait anew. With no time given, it ends when the window is next idle."""

    def __init__(self, parent: QObject, then: Callable[[], object], milliseconds: int = 0) -> None:
        super().__init__(parent, singleShot=True, interval=milliseconds)
        self.timeout.connect(then)

    def start_unless_running(self) -> None:
        """For a redraw, which a steady stream of changes must not put off for ever."""
        if not self.isActive():
            self.start()
