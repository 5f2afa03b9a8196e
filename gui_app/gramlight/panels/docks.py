"""Where the panels sit around the editors."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDockWidget, QMainWindow, QTabWidget, QWidget

from gramlight.widgets import column, framed
from gramlight.wording import tr

_AREA = Qt.DockWidgetArea


class Docks:
    def __init__(
        self, window: QMainWindow, segments: QWidget, scores: QWidget, tabs: dict[str, QWidget]
    ) -> None:
        self._window = window
        self.tabs = QTabWidget()
        for title, panel in tabs.items():
            self.tabs.addTab(panel, title)
        details = framed(column(self.tabs, margin=5), "card")
        window.setCorner(Qt.Corner.BottomRightCorner, _AREA.RightDockWidgetArea)
        self.segments = self._dock("segments", tr("Segments"), segments, _AREA.LeftDockWidgetArea)
        self.scores = self._dock("scores", tr("Scores"), scores, _AREA.RightDockWidgetArea)
        self.details = self._dock(
            "details", tr("Search, outputs and systems"), details, _AREA.BottomDockWidgetArea
        )
        self.reset()

    def reset(self) -> None:
        line = self._window.fontMetrics().height()
        sides = [self.segments, self.scores]
        self._window.resizeDocks(sides, [14 * line, 16 * line], Qt.Orientation.Horizontal)
        self._window.resizeDocks([self.details], [16 * line], Qt.Orientation.Vertical)

    def next_tab(self) -> None:
        if self.details.isVisible():
            self.tabs.setCurrentIndex((self.tabs.currentIndex() + 1) % self.tabs.count())
        self.details.show()

    def focus_segments(self, field: QWidget) -> None:
        self.segments.show()
        field.setFocus(Qt.FocusReason.ShortcutFocusReason)

    def _dock(self, name: str, title: str, panel: QWidget, area: Qt.DockWidgetArea) -> QDockWidget:
        dock = QDockWidget(title)
        dock.setObjectName(f"{name}Dock")
        dock.setFeatures(QDockWidget.DockWidgetFeature.DockWidgetClosable)
        dock.setTitleBarWidget(QWidget())
        dock.setWidget(panel)
        self._window.addDockWidget(area, dock)
        return dock
