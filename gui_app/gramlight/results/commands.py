"""The command for Words and time. Its dialog is imported late, for the start."""

from gramlight.files.exporter import Exporter
from gramlight.files.feature import WindowParts
from gramlight.ui.commands import Command, Commands, Group
from gramlight.ui.wording import tr


def effort_commands(parts: WindowParts, exporter: Exporter) -> Commands:
    def show() -> None:
        from gramlight.results.effort_dialog import EffortDialog

        parts.state.updates.leaving.emit()
        parts.files.open_dialog(EffortDialog(parts, exporter))

    return {Group.SUM_UP: [Command("wordsAndTime", tr("&Words and time…"), show)]}
