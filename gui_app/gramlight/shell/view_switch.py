"""The switch between the four views."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame

from gramlight.state.place import Place, View
from gramlight.state.updates import Topic, Updates
from gramlight.ui.commands import Command, Commands, Group
from gramlight.ui.widgets import row, tool_button
from gramlight.ui.wording import tr


class ViewSwitch(QFrame):
    def __init__(self, place: Place, updates: Updates) -> None:
        super().__init__()
        self.setProperty("role", "switch")
        self._place = place
        self._buttons = {
            View.COMPARE: tool_button(tr("Compare"), tr("One pair, scored as you type"), True),
            View.REVIEW: tool_button(tr("Review"), tr("Read and correct the document"), True),
            View.RATE: tool_button(tr("Rate"), tr("Mark errors and rate outputs"), True),
            View.RESULTS: tool_button(tr("Results"), tr("Systems, errors and raters"), True),
        }
        for view, button in self._buttons.items():
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            button.clicked.connect(partial(self._choose, view))
        self.setLayout(row(*self._buttons.values(), spacing=0))
        updates.watch(self._follow, Topic.JOB, Topic.VIEW, Topic.MODELS)

    def commands(self) -> Commands:
        return {
            Group.VIEWS: [
                Command(
                    f"{view}View",
                    button.text(),
                    partial(self._choose, view),
                    f"Ctrl+Shift+F{number}",
                    applies=partial(self._is_offered, view),
                )
                for number, (view, button) in enumerate(self._buttons.items(), 1)
            ]
        }

    def _is_offered(self, view: View) -> bool:
        return view in self._place.views

    def _choose(self, view: View) -> None:
        self._place.show_view(view)
        self._follow()

    def _follow(self) -> None:
        for view, button in self._buttons.items():
            button.setVisible(self._is_offered(view))
            button.setChecked(view is self._place.view)
