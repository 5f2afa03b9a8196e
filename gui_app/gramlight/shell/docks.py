"""Where the panels sit around the editors, and how much room they get."""

from functools import partial
from itertools import islice

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QDockWidget, QMainWindow, QTabWidget, QWidget

from gramlight.compare.search.controller import MODEL
from gramlight.process.pause import Pause
from gramlight.shell.app_state import AppState
from gramlight.state.place import View
from gramlight.state.updates import Topic
from gramlight.ui.commands import Command, Commands, Group, When
from gramlight.ui.widgets import column, framed
from gramlight.ui.wording import no_mnemonic, tr
from gramlight_core.job.work import Output

_AREA = Qt.DockWidgetArea
_ROOM_FOR_DETAILS = 33  # line heights
_SHORT_TEXT_BYTES = 300
_SAMPLED_SEGMENTS = 50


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
        window.setCorner(Qt.Corner.BottomRightCorner, _AREA.RightDockWidgetArea)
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
            [self.details], [self._usual_heights()[0]], Qt.Orientation.Vertical
        )

    def share_height(self, texts_are_short: bool) -> None:
        """The search gets the room that the texts do not need, unless the user has dragged it."""
        low, high = self._usual_heights()
        if min(abs(self.details.height() - each) for each in (low, high)) <= 2:
            has_room = self._window.height() >= 2 * high
            wanted = [high if texts_are_short and has_room else low]
            self._window.resizeDocks([self.details], wanted, Qt.Orientation.Vertical)

    def _usual_heights(self) -> tuple[int, int]:
        line = self._window.fontMetrics().height()
        return 15 * line, 20 * line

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


class SearchHeight(QObject):
    """Gives the search plot more height where the texts are short enough to spare it."""

    def __init__(self, state: AppState, docks: Docks) -> None:
        super().__init__(docks.details)
        self._state, self._docks = state, docks
        self._soon = Pause(self, self._adjust)
        state.beam_search.subject_changed.connect(self.adjust_soon)
        state.updates.watch(self._follow_segment, Topic.POSITION)

    def adjust_soon(self) -> None:
        self._soon.start()

    def _follow_segment(self) -> None:
        if self._state.beam_search.subject == MODEL:
            self.adjust_soon()

    def _adjust(self) -> None:
        job = self._state.document.job
        # A neural search has more to show, and is slow enough for the panel to follow the segment.
        if self._state.beam_search.subject == MODEL:
            are_short = _is_short(self._state.place.shown_text())
        else:
            texts = (
                job.text(Output(n, job.systems[0])) for n in islice(job.sample(), _SAMPLED_SEGMENTS)
            )
            are_short = not job.is_scratch and all(map(_is_short, texts))
        self._docks.share_height(are_short)


def _is_short(text: str) -> bool:
    """In UTF-8, which counts more for scripts that need more room."""
    return len(text.encode(errors="replace")) <= _SHORT_TEXT_BYTES
