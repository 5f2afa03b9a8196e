"""Where the panels sit around the editors."""

from functools import partial

from PySide6.QtCore import QByteArray, Qt
from PySide6.QtWidgets import QDockWidget, QMainWindow, QTabWidget, QWidget

from gramlight.state.place import View
from gramlight.ui.commands import Command, Commands, Group, When
from gramlight.ui.widgets import column, framed
from gramlight.ui.wording import no_mnemonic, tr

USUAL_DETAILS_LINES = 15
_AREA = Qt.DockWidgetArea
_ROOM_FOR_DETAILS = 27  # line heights


class Docks:
    def __init__(
        self, window: QMainWindow, segments: QWidget, scores: QWidget, tabs: dict[str, QWidget]
    ) -> None:
        self._window = window
        self._view = View.COMPARE
        self._wanted: dict[QDockWidget, bool] = {}  # what Compare had open when it was left
        self.tabs = QTabWidget()
        for title, panel in tabs.items():
            self.tabs.addTab(panel, title)
        details = framed(column(self.tabs, margin=3), "card")
        self._set_corners()
        self.segments = self._dock("segments", tr("Segments"), segments, _AREA.LeftDockWidgetArea)
        self.scores = self._dock("scores", tr("Scores"), scores, _AREA.RightDockWidgetArea)
        self.details = self._dock(
            "details", tr("Bottom panel"), details, _AREA.BottomDockWidgetArea
        )
        self.reset_layout()

    def commands(self) -> Commands:
        docks = (
            (self.scores, "F7", When.LEADING, (View.COMPARE,)),
            (self.details, "F8", When.LEADING, (View.COMPARE, View.REVIEW, View.RATE)),
        )
        toggles = (
            Command(
                dock.objectName(),
                dock.windowTitle(),
                dock.toggleViewAction().trigger,
                key,
                when,
                partial(self._is_in, views),
            )
            for dock, key, when, views in docks
        )
        return {Group.PANELS: list(toggles)}

    def reset_layout(self) -> None:
        self.scores.show()
        # On a small screen the texts come first, and F8 brings the panel.
        self.details.setVisible(
            self._window.height() > _ROOM_FOR_DETAILS * self._window.fontMetrics().height()
        )
        line = self._window.fontMetrics().height()
        sides = [self.segments, self.scores]
        self._window.resizeDocks(sides, [14 * line, 15 * line], Qt.Orientation.Horizontal)
        self._window.resizeDocks(
            [self.details], [USUAL_DETAILS_LINES * line], Qt.Orientation.Vertical
        )

    def restore(self, state: QByteArray) -> None:
        self._window.restoreState(state)
        # Qt stores the corners too, though the user cannot choose them.
        self._set_corners()

    def _set_corners(self) -> None:
        """The bottom panel reaches under the scores, and the list of segments to the bottom."""
        self._window.setCorner(Qt.Corner.BottomLeftCorner, _AREA.LeftDockWidgetArea)
        self._window.setCorner(Qt.Corner.BottomRightCorner, _AREA.BottomDockWidgetArea)

    def arrange(self, view: View) -> None:
        """Compare gets back its panels. Elsewhere, scores would take room or bias a rater."""
        if view is self._view:
            return
        if self._view is View.COMPARE:
            self._wanted = {each: not each.isHidden() for each in (self.scores, self.details)}
            self._compare_tab = self.tabs.currentIndex()
        self._view, is_compare = view, view is View.COMPARE
        # While the tabs change, nothing is shown: to see the Checks tab starts the job's checks.
        for dock in self._wanted:
            dock.hide()
        # The last tab, the checks, is the only one that other views have.
        last = self.tabs.count() - 1
        self.tabs.setCurrentIndex(self._compare_tab if is_compare else last)
        for index in range(last):
            self.tabs.setTabVisible(index, is_compare)
        for dock, was_open in self._wanted.items():
            dock.setVisible(is_compare and was_open)

    def _is_in(self, views: tuple[View, ...]) -> bool:
        return self._view in views

    def bring_up(self, panel: QWidget) -> None:
        self.tabs.setCurrentWidget(panel)
        self.details.show()
        panel.setFocus(Qt.FocusReason.ShortcutFocusReason)

    def rename(self, panel: QWidget, title: str) -> None:
        place = self.tabs.indexOf(panel)
        if self.tabs.tabText(place) != (title := no_mnemonic(title)):
            self.tabs.setTabText(place, title)

    def next_tab(self) -> None:
        if self.details.isVisible() and self._view is View.COMPARE:
            self.tabs.setCurrentIndex((self.tabs.currentIndex() + 1) % self.tabs.count())
        self.details.show()

    def _dock(self, name: str, title: str, panel: QWidget, area: Qt.DockWidgetArea) -> QDockWidget:
        dock = QDockWidget(title)
        dock.setObjectName(f"{name}Dock")
        dock.setFeatures(QDockWidget.DockWidgetFeature.DockWidgetClosable)
        dock.setTitleBarWidget(QWidget())
        dock.setWidget(panel)
        self._window.addDockWidget(area, dock)
        return dock
