"""The two ways to the server's dialog: a command, and a button for the status bar."""

from gramlight.files.feature import Feature, WindowParts
from gramlight.state.updates import Topic
from gramlight.ui.commands import Command, Commands, Group
from gramlight.ui.widgets import tool_button
from gramlight.ui.wording import tr


class ServerActions(Feature):
    def __init__(self, parts: WindowParts) -> None:
        super().__init__(parts)
        self._server = parts.state.model_server
        self.destination = tool_button()  # shown only for a server on another computer
        self.destination.clicked.connect(self.open_dialog)
        self._server.changed.connect(self._show_destination)
        parts.state.updates.watch(self._show_destination, Topic.JOB)

    def commands(self) -> Commands:
        return {Group.CHECK: [Command("server", tr("L&anguage model server…"), self.open_dialog)]}

    def open_dialog(self) -> None:
        from gramlight.models.server_dialog import ServerDialog

        dialog = ServerDialog(self._window, self._server)
        # A tick in it is meant for the job that it was opened on.
        self._state.updates.watch(dialog.reject, Topic.JOB)
        dialog.open()

    def _show_destination(self) -> None:
        host = self._server.chosen and self._server.chosen.remote_host
        text = tr("Texts go to {host}") if self._server.usable else tr("Not sent to {host}")
        self.destination.setText(text.format(host=host))
        self.destination.setVisible(host is not None and not self._place.assignment)
