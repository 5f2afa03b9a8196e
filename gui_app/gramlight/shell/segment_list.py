"""Whether the list of segments is shown, and the button that folds it away."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QDockWidget

from gramlight.shell.app_state import AppState
from gramlight.state.place import View
from gramlight.state.updates import Topic
from gramlight.ui.commands import Command, Commands, Group, When
from gramlight.ui.widgets import tool_button
from gramlight.ui.wording import tr

_ROOM_BESIDE_THE_EDITORS = 90  # line heights of the window's width
_VIEWS = View.COMPARE, View.RATE


class SegmentListSwitch(QObject):
    """Until the user chooses, Compare has the list only where the texts can spare its room."""

    def __init__(self, dock: QDockWidget, state: AppState) -> None:
        super().__init__(dock)
        self._dock, self._state = dock, state
        self._chosen: dict[View, bool] = {}
        self.button = tool_button(tip=tr("Show or hide the list of segments"), checkable=True)
        self.button.clicked.connect(self._toggle)
        state.updates.watch(self._follow, Topic.JOB, Topic.VIEW)
        state.segment_filter.changed.connect(self._count)

    @property
    def applies(self) -> bool:
        return self._state.place.view in _VIEWS

    def commands(self) -> Commands:
        name, title = self._dock.objectName(), self._dock.windowTitle()
        toggle = Command(name, title, self._toggle, "F6", When.ALWAYS, lambda: self.applies)
        return {Group.PANELS: [toggle]}

    def unfold(self) -> None:
        self._choose(True)

    def reset_layout(self) -> None:
        self.restore("")

    def state(self) -> str:
        return " ".join(
            f"{'+' if is_shown else '-'}{view}" for view, is_shown in self._chosen.items()
        )

    def restore(self, state: str) -> None:
        self._chosen = {view: f"+{view}" in state for view in _VIEWS if view in state}
        self._follow()

    def _toggle(self) -> None:
        self._choose(self._dock.isHidden())

    def _choose(self, is_shown: bool) -> None:
        if self.applies:
            self._chosen[self._state.place.view] = is_shown
            self._follow()
            self._dock.setVisible(is_shown)

    def _follow(self) -> None:
        view, window = self._state.place.view, self._dock.window()
        has_room = window.width() > _ROOM_BESIDE_THE_EDITORS * window.fontMetrics().height()
        is_shown = self._chosen.get(view, has_room or view is View.RATE)
        self._dock.setVisible(self.applies and is_shown and len(self._state.document.job) > 1)
        self.button.setVisible(self.applies)
        self.button.setChecked(is_shown)

    def _count(self) -> None:
        """The button shows that a filter is on, even while the list is folded away."""
        listed, job = len(self._state.segment_filter.segments), self._state.document.job
        filtered = tr("Segments: {count:,}").format(count=listed)
        self.button.setText(filtered if listed < len(job) else tr("Segments"))
