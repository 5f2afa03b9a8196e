"""The language-model server that the user set up, and whether the open job may be sent to it."""

from PySide6.QtCore import QObject, Signal

from gramlight.state.document import Document
from gramlight.state.updates import Update
from gramlight_core.models.chat.server import Server


class ModelServer(QObject):
    changed = Signal()  # `usable` or `chosen` may be another

    def __init__(self, document: Document) -> None:
        super().__init__(document.updates)
        self._document = document
        self.chosen: Server | None = None
        self._allowed_hosts: set[str] = set()  # for the open job

    @property
    def usable(self) -> Server | None:
        """The server that the open job's texts may be sent to now. Send them to no other."""
        host = self.chosen and self.chosen.remote_host
        return self.chosen if host is None or host in self._allowed_hosts else None

    def choose(self, server: Server | None) -> None:
        self.chosen = server
        self._document.updates.notify(self.changed)

    def follow(self, update: Update) -> None:
        if update.saved_place is not None and not update.is_same_file and self._allowed_hosts:
            self._allowed_hosts.clear()
            self._document.updates.notify(self.changed)
